"""Reads the files of Tiled and of LDtk into dictionaries, and unpacks the cells of their layers."""

import base64
import contextlib
import json
import math
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.assets import maps
from lanterne.disk import storage
from lanterne.disk.files import BadFile, refuse_if_larger

MOST_LAYERS = 50  # of the largest size. There may be more of a smaller one
BULKY = ("intGridCsv", "gridTiles", "autoLayerTiles", "autoRuleGroups", "data")  # no links

type Node = dict[str, Any]


@dataclass(eq=False)
class Document:
    root: Node
    nodes: list[Node]  # all that it holds, at any depth

    @property
    def is_of_ldtk(self) -> bool:
        return "defs" in self.root or "layerInstances" in self.root


@contextlib.contextmanager
def reading(name: str, is_of_ldtk: bool = False) -> Iterator[None]:
    try:
        yield
    except BadFile:
        raise
    except Exception as error:  # each decoder has its own
        editor = "LDtk" if is_of_ldtk or ".ldtk" in name.lower() else "Tiled"
        raise BadFile(
            "{name} is not a whole file of {editor}'s: save it again there", name, editor
        ) from error


def read_document(path: Path) -> Document:
    refuse_if_larger(path, maps.MOST_MEGABYTES)
    text = storage.read_text(path, maps.MOST_MEGABYTES * 2**20).strip()
    with reading(path.name, '"defs"' in text):
        if text.startswith("<"):
            from lanterne.assets.tiled_xml import as_json  # a page may have no XML

            root = as_json(text)
        else:
            root = json.loads(text)
        if (kind := root.get("orientation", "orthogonal")) != "orthogonal":
            raise BadFile("{name} is {kind}, and only orthogonal maps can be used", path.name, kind)
        nodes = list(nodes_in(root))
        for node in nodes:
            tidy_numbers(node, path.name)
        if "layers" in root and not root.get("infinite"):
            maps.refuse_if_too_many(root.get("width", 0), root.get("height", 0), path.name)
        unpack(list(grids_in(root)), path.name)
        return Document(root, nodes)


def tidy_numbers(node: Node, name: str) -> None:
    """Other programs write 25 as 25.0. The value of a property is the maker's, and is left."""
    for key, value in node.items():
        if isinstance(value, float) and key not in ("value", "__value"):
            if not math.isfinite(value):
                raise BadFile("in {file}, {name} is not a number", name, repr(key))
            node[key] = int(value) if value.is_integer() else value


def nodes_in(root: Node) -> Iterator[Node]:
    waiting: list[Any] = [root]
    while waiting:
        if isinstance(each := waiting.pop(), dict):
            yield each
            waiting += [part for key, part in each.items() if key not in BULKY]
        elif isinstance(each, list):
            waiting += each


def grids_in(group: Node) -> Iterator[tuple[Node, Node]]:
    """Each block of cells, with its layer. An infinite map comes in chunks."""
    for layer in group.get("layers") or []:
        yield from grids_in(layer)
        yield from ((grid, layer) for grid in layer.get("chunks") or [layer] if "data" in grid)


def unpack(grids: list[tuple[Node, Node]], name: str) -> None:
    for grid, _ in grids:
        maps.refuse_if_too_many(grid["width"], grid["height"], name)
    if sum(grid["width"] * grid["height"] for grid, _ in grids) > MOST_LAYERS * maps.MOST_CELLS:
        raise BadFile("{name} has over {count} million cells in its layers", name, MOST_LAYERS)
    for grid, layer in grids:
        data, count = grid["data"], grid["width"] * grid["height"]
        if isinstance(data, str) and layer.get("encoding") == "base64":
            data = np.frombuffer(inflated(base64.b64decode(data), layer, 4 * count), "<u4")
        elif isinstance(data, str):
            data = data.replace(",", " ").split()
        cells = np.array(data, np.uint32)
        grid["data"] = cells.reshape((grid["height"], grid["width"]) if cells.size else (0, 0))


def inflated(packed: bytes, layer: Node, most: int) -> bytes:
    if layer.get("compression") == "zstd":
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
        return bytes(zstd.ZstdDecompressor().decompress(packed, most))
    if layer.get("compression"):
        return zlib.decompressobj(wbits=47).decompress(packed, most or 1)  # zlib or gzip
    return packed
