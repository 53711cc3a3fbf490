"""Looks into a .glb file before anything is built from it, and says what is wrong with it."""

import json
import struct
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

MOST_BYTES = 100 * 2**20
MOST_TRIANGLES = 1_000_000
MOST_NODES = 20_000
MOST_SECONDS_OF_CLIPS = 600
# What a file may require and still be drawn well enough.
HARMLESS = ("KHR_materials_", "KHR_lights_", "KHR_texture_transform")
COMPRESSIONS = {"KHR_draco_mesh_compression": "draco", "EXT_meshopt_compression": "meshopt"}

type Contents = dict[str, Any]


class BadModel(Exception):
    """`cause` is the name of a sentence in words.py, and `detail` fills its blank."""

    def __init__(self, cause: str, detail: object = "") -> None:
        super().__init__(cause, str(detail)[:60])
        self.cause, self.detail = cause, str(detail)[:60]


def inspect(path: Path) -> int:
    """Returns its number of triangles, or raises BadModel."""
    try:
        contents = _table_of_contents(path)
        _check_extensions(contents)
        _check_links(contents, path)
        return _count_triangles(contents)
    except OSError as error:
        raise BadModel("unreadable", error.strerror) from None
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise BadModel("damaged") from None


def _table_of_contents(path: Path) -> Contents:
    size = path.stat().st_size
    if not path.is_file():
        raise BadModel("not_gltf")
    if size == 0:
        raise BadModel("empty")
    if size > MOST_BYTES:
        raise BadModel("too_large", MOST_BYTES // 2**20)
    with path.open("rb") as file:
        header = file.read(20)
        if not b"glTF".startswith(header[:4]):
            raise BadModel("not_gltf")
        if len(header) < 20:
            raise BadModel("cut_short")
        _, version, length, json_length, _ = struct.unpack("<4sIII4s", header)
        if version != 2:
            raise BadModel("version", version)
        if max(length, 20 + json_length) > size:
            raise BadModel("cut_short")
        contents = json.loads(file.read(json_length))
    inside = (buffer["byteLength"] for buffer in contents.get("buffers", []) if "uri" not in buffer)
    if sum(inside) > size - 20 - json_length:
        raise BadModel("cut_short")
    return contents


def _check_extensions(contents: Contents) -> None:
    for name in contents.get("extensionsRequired", []):
        if name in COMPRESSIONS:
            raise BadModel("compressed", COMPRESSIONS[name].title())
        if not name.startswith(HARMLESS):
            raise BadModel("extension", name)


def _check_links(contents: Contents, path: Path) -> None:
    folder, size = path.parent.resolve(), path.stat().st_size
    for part in contents.get("buffers", []) + contents.get("images", []):
        uri = part.get("uri", "data:")
        if uri.startswith("data:"):
            continue
        if "://" in uri or uri.startswith("//"):
            raise BadModel("url", uri)
        for name in {uri, unquote(uri)}:
            # It is judged as Windows would read it too, so that every system gives the same answer.
            is_rooted = PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts
            if is_rooted or "$" in name or not (folder / name).resolve().is_relative_to(folder):
                raise BadModel("outside", uri)
        if not (folder / unquote(uri)).is_file():
            raise BadModel("missing", uri)
        size += (folder / unquote(uri)).stat().st_size
    if size > MOST_BYTES:
        raise BadModel("too_large", MOST_BYTES // 2**20)


def _count_triangles(contents: Contents) -> int:
    accessors, nodes = contents.get("accessors", []), contents.get("nodes", [])
    scenes = contents.get("scenes") or [{}]
    waiting, triangles, visited = list(scenes[contents.get("scene", 0)].get("nodes", [])), 0, 0
    while waiting:
        node, visited = nodes[waiting.pop()], visited + 1
        if visited > len(nodes):
            raise BadModel("damaged")  # a node is inside itself
        waiting += node.get("children", [])
        for shape in contents["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
            if shape.get("mode", 4) >= 4 and "POSITION" in shape["attributes"]:
                corners = accessors[shape.get("indices", shape["attributes"]["POSITION"])]["count"]
                if type(corners) is not int or corners < 0:
                    raise BadModel("damaged")
                triangles += corners // 3 if shape.get("mode", 4) == 4 else corners - 2
    if triangles <= 0:
        raise BadModel("no_geometry")
    if triangles > MOST_TRIANGLES:
        raise BadModel("too_detailed", f"{MOST_TRIANGLES:,}")
    if visited > MOST_NODES:
        raise BadModel("too_many_parts", f"{MOST_NODES:,}")
    clips = [clip["samplers"] for clip in contents.get("animations", [])]
    lengths = (
        max(accessors[s["input"]].get("max", [0])[0] for s in clip) for clip in clips if clip
    )
    if sum(lengths) > MOST_SECONDS_OF_CLIPS:
        raise BadModel("too_long", MOST_SECONDS_OF_CLIPS)
    return triangles
