"""Tiled saves the same things in XML and in JSON. This gives its XML the shape of its JSON."""

from typing import Any
from xml.etree.ElementTree import Element, fromstring

NUMERIC = """
    id gid firstgid tileid tilewidth tileheight margin spacing infinite visible repeatx repeaty
    x y width height rotation opacity offsetx offsety duration
    parallaxx parallaxy parallaxoriginx parallaxoriginy
"""
NUMBERS = frozenset(NUMERIC.split())
LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
LISTS = ("tileset", "tile", "object")


def as_json(text: str) -> dict[str, Any]:
    root = fromstring(text)
    node: dict[str, Any] = {"layers": []} if root.tag == "map" else {}
    node |= node_of(root)
    if root.tag == "template":
        node = {tag: node[f"{tag}s"][0] for tag in LISTS if f"{tag}s" in node}
    return node


def number_of(text: str) -> float:
    number = float(text or 0)
    return int(number) if number.is_integer() else number


def node_of(element: Element) -> dict[str, Any]:
    node: dict[str, Any] = {
        name: number_of(value) if name in NUMBERS else value for name, value in element.items()
    }
    for child in element:
        match child.tag:
            case tag if tag in LAYERS and element.tag != "tile":
                node.setdefault("layers", []).append(node_of(child) | {"type": LAYERS[tag]})
            case tag if tag in LISTS:
                node.setdefault(f"{tag}s", []).append(node_of(child))
            case "objectgroup" | "tileoffset" | "point" | "text":
                node[child.tag] = node_of(child)
            case "properties":
                node.setdefault("properties", []).extend(map(property_of, child))
            case "animation":
                node["animation"] = [*map(node_of, child)]
            case "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.get("points", "").split())
                node[child.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
            case "image":
                node |= {"image": child.get("source", ""), "embedded": child.findtext("data")}
                node["transparentcolor"] = child.get("trans")
            case "data":
                chunks = [node_of(each) | {"data": cells_of(each)} for each in child.iter("chunk")]
                node |= child.attrib | {"chunks": chunks, "data": cells_of(child)}
    return node


def cells_of(data: Element) -> str | list[int]:
    """The oldest maps have an element for each cell."""
    return [int(tile.get("gid", 0)) for tile in data.findall("tile")] or (data.text or "").strip()


def property_of(element: Element) -> dict[str, Any]:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    value: Any = text
    match kind:
        case "int" | "object":
            value = round(float(text or 0))
        case "float":
            value = float(text or 0)
        case "bool":
            value = text in ("true", "1")
        case "list":
            value = [*map(property_of, element)]
        case "class":
            members = map(property_of, element.findall("properties/property"))
            value = {each["name"]: each["value"] for each in members}
    return {"name": element.get("name"), "type": kind, "value": value}
