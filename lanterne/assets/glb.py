"""Looks into a .glb or .gltf file before anything is built, and says what is wrong with it."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple
from urllib.parse import unquote

SUFFIXES = (".glb", ".gltf")
MOST_BYTES = 100 * 2**20
MOST_TRIANGLES = 1_000_000
MOST_NODES = 20_000
MOST_DEPTH = 500  # nodes, each inside the last
MOST_SECONDS_OF_CLIPS = 600
TRIANGLES, STRIP, FAN = 4, 5, 6  # the modes below these are points and lines

COMPRESSIONS = {
    "KHR_draco_mesh_compression": "Draco",
    "EXT_meshopt_compression": "Meshopt",
    "KHR_meshopt_compression": "Meshopt",
}
UNDERSTOOD = (
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
)
# A model is still drawn without these, even if it requires them.
HARMLESS = ("KHR_materials_", "KHR_lights_", "KHR_xmp", "KHR_animation_pointer")
# These change nothing in a world with no reflections, or the file holds the same in another form.
NOT_MISSED = ("KHR_materials_specular", "KHR_materials_ior", "KHR_xmp", *COMPRESSIONS)

type Contents = dict[str, Any]


class BadModel(Exception):
    """`cause` is the name of a sentence in model_words.py, and `detail` fills its blank."""

    def __init__(self, cause: str, detail: object = "") -> None:
        super().__init__(cause, str(detail)[:60])
        self.cause, self.detail = cause, str(detail)[:60]


class Note(NamedTuple):
    """Something that is not drawn as the file asks. Its sentence is `note_` and the cause."""

    cause: str
    detail: str


@contextmanager
def errors_as_causes() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadModel("unreadable", error.strerror) from None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise BadModel("damaged") from None


def inspect(path: Path) -> int:
    """Returns its number of triangles, or raises BadModel."""
    with errors_as_causes():
        contents, binary = read(path)
        _check_extensions(contents)
        if sum(file.stat().st_size for file in (path, *linked_files(contents, path))) > MOST_BYTES:
            raise BadModel("too_large", MOST_BYTES // 2**20)
        for buffer in contents.get("buffers", [])[:1]:
            if "uri" not in buffer and buffer["byteLength"] > len(binary):
                raise BadModel("cut_short")
        _check_clips(contents)
        return _count_triangles(contents)


def read(path: Path) -> tuple[Contents, bytes]:
    """Its table of contents, and the binary data that a .glb has after it."""
    size = path.stat().st_size
    if not path.is_file():
        raise BadModel("not_gltf")
    if size == 0:
        raise BadModel("empty")
    if size > MOST_BYTES:
        raise BadModel("too_large", MOST_BYTES // 2**20)
    text, binary = path.read_bytes(), b""
    if b"glTF".startswith(text[:4]):
        text, binary = _chunks(text)
    elif b'"asset"' not in text or not text.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise BadModel("not_gltf")
    contents = json.loads(text.rstrip(b"\0"), parse_float=_number)
    version = str(contents.get("asset", {}).get("version", 2))
    if not version.startswith("2"):
        raise BadModel("version", version)
    meshes = range(len(contents.get("meshes", [])))
    contents.setdefault("nodes", [{"mesh": number} for number in meshes])
    return contents, binary


def _number(text: str) -> float:
    """A count or an index may be written 3.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**31 else number


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    if len(data) < 20:
        raise BadModel("cut_short")
    version, length, text_length = struct.unpack_from("<III", data, 4)
    if version != 2:
        raise BadModel("version", version)
    if max(length, 20 + text_length) > len(data):
        raise BadModel("cut_short")
    return data[20 : 20 + text_length], data[28 + text_length :]


def _check_extensions(contents: Contents) -> None:
    for name in contents.get("extensionsRequired", []):
        if name in COMPRESSIONS:
            raise BadModel("compressed", COMPRESSIONS[name])
        if not name.startswith(UNDERSTOOD + HARMLESS):
            raise BadModel("extension", name)


def ignored_extensions(contents: Contents) -> list[str]:
    used = contents.get("extensionsUsed", [])
    return [name for name in used if not name.startswith(UNDERSTOOD + NOT_MISSED)]


def linked_files(contents: Contents, path: Path) -> list[Path]:
    """The pictures and buffers beside it. Any other link is refused."""
    folder, files = path.parent.resolve(), []
    for part in contents.get("buffers", []) + contents.get("images", []):
        uri = part.get("uri", "data:")
        if uri.startswith("data:"):
            continue
        if "://" in uri or uri.startswith("//"):
            raise BadModel("url", uri)
        # It is judged as Windows would read it too, so that every system gives the same answer.
        on_windows, file = PureWindowsPath(unquote(uri)), folder / unquote(uri)
        if on_windows.anchor or ".." in on_windows.parts:
            raise BadModel("outside", uri)
        if not file.resolve().is_relative_to(folder):
            raise BadModel("outside", uri)
        if not file.is_file():
            raise BadModel("missing", uri)
        files.append(file)
    return list(dict.fromkeys(files))


def roots(nodes: list[Contents]) -> list[int]:
    children = {child for node in nodes for child in node.get("children", [])}
    return [number for number in range(len(nodes)) if number not in children]


def nodes_under(tops: list[int], nodes: list[Contents]) -> list[int]:
    """Each comes after its parent."""
    found: list[int] = []
    for _ in range(MOST_DEPTH):
        found += tops
        if len(found) > len(nodes):
            raise BadModel("damaged")  # a node is inside itself, or has two parents
        if len(found) > MOST_NODES:
            raise BadModel("too_many_parts", f"{MOST_NODES:,}")
        if not (tops := [child for top in tops for child in nodes[top].get("children", [])]):
            return found
    raise BadModel("too_deep", MOST_DEPTH)


def shapes_of(contents: Contents) -> Iterator[tuple[int, Contents]]:
    """Each primitive that the scene shows, after the number of its node."""
    nodes, scenes = contents["nodes"], contents.get("scenes")
    tops = scenes[contents.get("scene", 0)].get("nodes") if scenes else None
    for number in nodes_under(tops or roots(nodes), nodes):
        if "mesh" in nodes[number]:
            for shape in contents["meshes"][nodes[number]["mesh"]]["primitives"]:
                yield number, shape


def _count_triangles(contents: Contents) -> int:
    triangles = 0
    for _, shape in shapes_of(contents):
        mode, attributes = shape.get("mode", TRIANGLES), shape["attributes"]
        if mode >= TRIANGLES and "POSITION" in attributes:
            corners = contents["accessors"][shape.get("indices", attributes["POSITION"])]["count"]
            if type(corners) is not int or corners < 0:
                raise BadModel("damaged")
            triangles += corners // 3 if mode == TRIANGLES else corners - 2
    if triangles <= 0:
        raise BadModel("no_geometry")
    if triangles > MOST_TRIANGLES:
        raise BadModel("too_detailed", f"{MOST_TRIANGLES:,}")
    return triangles


def _check_clips(contents: Contents) -> None:
    seconds = 0
    for clip in contents.get("animations", []):
        times = (contents["accessors"][sampler["input"]] for sampler in clip["samplers"])
        seconds += max((each.get("max", [0])[0] for each in times), default=0)
    if seconds > MOST_SECONDS_OF_CLIPS:
        raise BadModel("too_long", MOST_SECONDS_OF_CLIPS)
