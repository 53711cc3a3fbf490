"""The properties, the colours and the shapes of Tiled, as a game has them."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps
from lanterne.assets.map_files import Node
from lanterne.assets.outlines import pieces_of

STOPS = {"ladder": maps.LADDER, "one_way": maps.ONE_WAY, "solid": maps.SOLID}


def class_of(raw: Node) -> str:
    return str(raw.get("type") or raw.get("class") or "")


def properties_of(raw: Node) -> dict[str, Any]:
    """Before version 1.2, JSON had them by name."""
    given = raw.get("properties") or {}
    return dict(given) if isinstance(given, dict) else {p["name"]: value_of(p) for p in given}


def value_of(raw: Node) -> Any:
    """A class is a dictionary of the members that were set."""
    value = raw.get("value", "")
    if raw.get("type") == "list":
        return [*map(value_of, value)]
    if raw.get("type") == "color":
        return as_hex(value) if value else None  # it has not been set
    return value


def as_hex(tint: str) -> str:
    """Tiled writes the opacity first."""
    return f"#{tint[-6:]}{tint.lstrip('#')[:-6] or 'ff'}".lower()


def switches_in(properties: dict[str, Any]) -> dict[str, bool]:
    """A property counts unless it is false, whether it was made as a bool or as text."""
    return {
        name.casefold().strip(): str(value).casefold() not in ("false", "0", "no")
        for name, value in properties.items()
    }


def stops_of(properties: dict[str, Any]) -> int:
    switches = switches_in(properties)
    return next((stops for name, stops in STOPS.items() if switches.get(name)), maps.OPEN)


def is_said_open(properties: dict[str, Any]) -> bool:
    return switches_in(properties).get("solid") is False and not stops_of(properties)


def corners_of(raw: Node, frame: Rect, zoom: float = 1) -> list[Point]:
    """The points of an object's line, or else those of its frame. It turns round its place."""
    line = raw.get("polygon") or raw.get("polyline")
    arrows = [Point(each["x"], each["y"]) * zoom for each in line] if line else frame.corners
    start, angle = Point(raw.get("x", 0), raw.get("y", 0)) * zoom, raw.get("rotation", 0)
    return [start + arrow.turned(math.radians(angle)) for arrow in arrows]


def shapes_of(raw: Node, corners: list[Point]) -> list[maps.Shape]:
    """An ellipse counts as its frame."""
    corners = [Point(round(x, 6), round(y, 6)) for x, y in corners]
    return pieces_of(corners, "polyline" not in raw) if len(set(corners)) > 1 else []
