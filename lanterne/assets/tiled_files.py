"""Reads Tiled's maps, tilesets and templates, in XML or in JSON. pytiled-parser decodes them.

It is never left to open a file itself: a link may be in another letter case, or be to the web.
"""

import base64
import contextlib
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import tileset as xml_tileset

from lanterne.assets import maps
from lanterne.disk import storage
from lanterne.disk.files import BadFile, refuse_if_a_link, refuse_if_larger
from lanterne.errors import phrase

LAYERS = ("layer", "objectgroup", "imagelayer", "group")
# What Tiled always writes, and older versions and other programs leave out.
ZEROS = "id x y width height offsetx offsety rotation margin spacing tilecount columns"
USUAL = dict.fromkeys(ZEROS.split(), 0) | {"opacity": 1, "visible": 1}
USUAL |= {"name": "", "compression": "", "draworder": "topdown"}  # type: ignore[dict-item]


def decoded(data: str, compression: str, layer_width: int) -> Any:
    """The library's own goes byte by byte, and takes half a second over a large layer."""
    if compression not in ("zlib", "gzip"):
        return _decoded_slowly(data, compression, layer_width)
    unpacker = zlib.decompressobj(wbits=47)  # which takes either
    numbers = unpacker.decompress(base64.b64decode(data), 4 * maps.MOST_CELLS)
    return np.frombuffer(numbers, "<u4").reshape(-1, layer_width)


_decoded_slowly = xml_layer._decode_tile_layer_data
xml_layer._decode_tile_layer_data = json_layer._decode_tile_layer_data = decoded


@dataclass(eq=False)
class Document:
    """Its `root` is an XML element or a dictionary. Both have `get`."""

    name: str
    text: str

    def __post_init__(self) -> None:
        self.root, self.nodes = self.parsed()

    def parsed(self) -> tuple[Any, list[Any]]:
        """A new copy of it, and all that it holds at any depth."""
        if self.text.startswith("<"):
            root = ElementTree.fromstring(self.text)
            return root, list(root.iter())
        nodes: list[Any] = []
        return json.loads(self.text, object_hook=lambda node: nodes.append(node) or node), nodes  # type: ignore[func-returns-value]

    def children(self, tag: str) -> list[Any]:
        if not isinstance(self.root, dict):
            return self.root.findall(tag)
        return self.root.get(f"{tag}s") or ([self.root[tag]] if tag in self.root else [])


@contextlib.contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except BadFile:
        raise
    except Exception as error:  # each decoder has its own
        raise BadFile(
            phrase("{name} is not a whole file of Tiled's: save it again in Tiled", name)
        ) from error


def read_document(path: Path) -> Document:
    refuse_if_larger(path, maps.MOST_MEGABYTES)
    text = storage.read_text(path, maps.MOST_MEGABYTES * 2**20).strip()
    with reading(path.name):
        document = Document(path.name, text)
        if (kind := document.root.get("orientation", "orthogonal")) != "orthogonal":
            raise BadFile(
                phrase("{name} is {kind}, and only orthogonal maps can be used", path.name, kind)
            )
        for node in document.nodes:
            for link in filter(None, map(node.get, ("source", "image", "template"))):
                refuse_if_a_link(str(link))
        for node in [document.root, *filter(has_cells, document.nodes)]:
            maps.refuse_if_too_many(
                int(node.get("width", 0)), int(node.get("height", 0)), path.name
            )
    return document


def has_cells(node: Any) -> bool:
    return "data" in node if isinstance(node, dict) else node.tag in ("layer", "chunk")


def with_usual_values(node: Any) -> None:
    own = attributes_of(node)
    own |= USUAL | own


def attributes_of(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else node.attrib


@lru_cache(maxsize=16)
def tileset_in(document: Document, index: int | None = None) -> Any:
    """That of a file of its own, or one of those that are inside a map."""
    copy = Document(document.name, document.text)
    for node in copy.nodes:
        with_usual_values(node)
    raw = copy.root if index is None else copy.children("tileset")[index]
    return (json_tileset if isinstance(raw, dict) else xml_tileset).parse(raw, 1, "utf-8")


@lru_cache(maxsize=4)
def layers_in(document: Document, templates: tuple[tuple[str, Document, int], ...]) -> list[Any]:
    """Each template has its link, and what to add to the number of its tile."""
    (root, nodes), by_link = document.parsed(), {link: rest for link, *rest in templates}
    for node in nodes:
        if link := attributes_of(node).pop("template", None):
            fill_from_template(node, *by_link[link])  # type: ignore[arg-type]
        with_usual_values(node)
    if isinstance(root, dict):
        return [json_layer.parse(layer, "utf-8") for layer in root["layers"]]
    return [xml_layer.parse(layer, "utf-8") for layer in root if layer.tag in LAYERS]


def fill_from_template(node: Any, template: Document, shift: int) -> None:
    model = Document(template.name, template.text).children("object")[0]
    own, usual = attributes_of(node), attributes_of(model)
    if "gid" in usual:
        usual["gid"] = int(usual["gid"]) + shift
    if isinstance(node, dict):
        own["properties"] = usual.get("properties", []) + own.get("properties", [])
    else:
        node.extend(model)  # its shape, and its properties
        for properties in node.findall("properties")[1:]:
            node.find("properties")[:0] = properties
    own |= usual | own
