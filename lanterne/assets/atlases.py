"""Reads an atlas: the JSON of Aseprite or TexturePacker, or the XML of Kenney's packs."""

import json
import math
import pyexpat
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from lanterne.assets import pictures
from lanterne.assets.pictures import Animations
from lanterne.assets.reels import MOST_FRAMES, Shot
from lanterne.disk import files, storage
from lanterne.disk.files import BadFile
from lanterne.errors import phrase, quoted

SUFFIXES = (".json", ".xml")
MOST_MEGABYTES = 8
# Most of Kenney's atlases name one of these, whatever their picture is called.
PLACEHOLDERS = ("sheet.png", "sprites.png")

type Node = dict[str, Any]  # of JSON
type Box = tuple[int, int, int, int]


class Region(NamedTuple):
    """Where a frame is in the picture."""

    name: str
    picture: str
    area: Box  # as it lies there
    is_turned: bool  # by a quarter, clockwise
    box: Box  # where it goes once it is upright, in a frame of this width and height
    seconds: float = 0

    def shot_in(self, rows: np.ndarray, atlas: Path) -> Shot:
        x, y, width, height = self.area
        if min(self.area) < 0 or x + width > rows.shape[1] or y + height > len(rows):
            raise BadFile(
                "the frame {frame} of {name} is outside its picture, which is {size}",
                quoted(self.name),
                atlas.name,
                f"{rows.shape[1]}×{len(rows)}",
            )
        if max(self.box[2:]) > pictures.MOST_PIXELS:
            raise pictures.too_large(atlas)
        part = np.rot90(rows[y : y + height, x : x + width], self.is_turned)
        box = (*self.box[:2], max(self.box[2], 1), max(self.box[3], 1))
        return Shot(part, box, self.name, self.seconds)


class Atlas(NamedTuple):
    regions: list[Region]
    tags: Animations
    once: tuple[str, ...] = ()


def read_atlas(path: Path) -> Atlas:
    files.refuse_if_larger(path, MOST_MEGABYTES)
    text = storage.decode(path.read_bytes())[0].lstrip("\ufeff \t\r\n")
    try:
        atlas = from_xml(text) if text.startswith("<") else from_json(json.loads(text), path)
    except BadFile:
        raise
    except (pyexpat.ExpatError, json.JSONDecodeError) as error:
        cause = phrase("{name} is not a whole atlas: see line {line}", path.name, error.lineno)
        raise BadFile(cause) from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        atlas = Atlas([], {})
    if not atlas.regions:
        raise BadFile(
            "{name} is not an atlas: it must list frames, each with its place and size,"
            " as Aseprite's JSON or Kenney's XML does",
            path.name,
        )
    return atlas


def whole(*numbers: str | float) -> Box:
    x, y, width, height = (round(float(each)) for each in numbers)
    return x, y, width, height


def from_xml(text: str) -> Atlas:
    parser, regions = pyexpat.ParserCreate(), []  # a page may not have the package `xml`
    elements: list[tuple[str, dict[str, str]]] = []
    parser.StartElementHandler = lambda tag, node: elements.append((tag, node))
    parser.Parse(text, True)
    picture = elements[0][1].get("imagePath", "")
    for node in (node for tag, node in elements if tag == "SubTexture"):
        area = whole(node["x"], node["y"], node["width"], node["height"])
        is_turned = node.get("rotated", "").lower() in ("true", "1")
        upright = (area[3], area[2]) if is_turned else area[2:]
        x, y, *size = whole(*(node.get(f"frame{n}") or 0 for n in ("X", "Y", "Width", "Height")))
        box = whole(-x, -y, *size) if all(size) else (0, 0, *upright)
        regions.append(Region(node["name"], picture, area, is_turned, box))
    return Atlas(regions, {})


def from_json(root: Node, path: Path) -> Atlas:
    meta, regions = root.get("meta") or {}, []
    for page in root.get("textures") or [root]:  # it may have several pictures
        picture, listed = str(page.get("image") or meta.get("image") or ""), page["frames"]
        named = (
            listed.items() if isinstance(listed, dict) else ((n.get("filename"), n) for n in listed)
        )
        regions += [region_of(str(name or ""), picture, node) for name, node in named]
    numbers = {region.name: number for number, region in enumerate(regions)}
    lists = (root.get("animations") or {}).items()
    tags: Animations = {name: tuple(numbers[n] for n in each) for name, each in lists if each}
    once = []
    for tag in meta.get("frameTags") or ():
        if not 0 <= int(tag["from"]) <= int(tag["to"]) < len(regions):
            raise BadFile(
                "the tag {tag} of {name} has frames that are not there: the last is {last}",
                quoted(tag["name"]),
                path.name,
                len(regions) - 1,
            )
        if (name := str(tag["name"])) not in tags:
            tags[name] = played(tag)
            once += [name] * (int(tag.get("repeat") or 0) > 0)
    return Atlas(regions, tags, tuple(once))


def region_of(name: str, picture: str, node: Node) -> Region:
    x, y, width, height = whole(*(node["frame"][key] for key in "xywh"))
    is_turned = node.get("rotated") in (True, "true")
    area = (x, y, height, width) if is_turned else (x, y, width, height)
    inside = node.get("spriteSourceSize") or {"x": 0, "y": 0}
    size = node.get("sourceSize") or node["frame"]
    box = whole(inside["x"], inside["y"], size["w"], size["h"])
    seconds = float(node.get("duration") or 0) / 1000
    return Region(name, picture, area, is_turned, box, seconds if 0 < seconds < math.inf else 0)


def played(tag: Node) -> tuple[int, ...]:
    """The order of a tag's frames. For its `repeat`, there and back counts as twice."""
    way, direction = tuple(range(int(tag["from"]), int(tag["to"]) + 1)), tag.get("direction") or ""
    way = way[::-1] if direction.endswith("reverse") else way
    times = min(int(tag.get("repeat") or 0), MOST_FRAMES)
    if not direction.startswith("pingpong"):
        return way * max(times, 1)
    there_and_back = way + way[-2:0:-1]
    return (there_and_back * times)[: times * (len(way) - 1) + 1] if times > 0 else there_and_back


def picture_of(atlas: Path, name: str) -> Path | None:
    """Atlases get moved and renamed, so it may be beside it, or be called as the atlas is."""
    files.refuse_if_a_link(name)
    twins = [atlas.stem + suffix for suffix in pictures.SUFFIXES]
    named = PureWindowsPath(name)
    own = [named.name, name] if named.anchor else [name, named.name]
    names = twins + own if name in PLACEHOLDERS else own + twins
    return next(filter(None, (files.path_to(each, atlas.parent) for each in names)), None)
