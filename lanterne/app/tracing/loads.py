"""The places in a game's code where a name is taken for that of a file, and of what kind."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from lanterne.app.tracing.origins import Origins
from lanterne.app.tracing.values import Reader
from lanterne.loading.syntax import last_name

PICTURE, SOUND, MAP, MODEL, FONT = "picture", "sound", "map", "model", "font"
SHADER, FRAMES, MODULE, READ, WRITTEN = "shader", "frames", "module", "read", "written"
UNCUT = "uncut"  # the picture of a Sheet that has no size of frame

ATTRIBUTES = {
    **dict.fromkeys(("texture", "icon", "heightmap"), PICTURE),
    **dict.fromkeys(("sounds", "music", "clip", "sound_file_name"), SOUND),
    **dict.fromkeys(("font", "default_font", "family", "heading_family"), FONT),
    **dict.fromkeys(("vertex", "fragment", "geometry"), SHADER),
    "model": MODEL,
}
# What the first thing that is given to each of these names. Ursina's and Panda3D's are here too.
CALLS = {
    **dict.fromkeys(("Sheet", "Background", "Floor", "OneWay", "Cutout", "Terrain"), PICTURE),
    **dict.fromkeys(("Slope", "Ladder", "Hills"), PICTURE),
    **dict.fromkeys(("Sprite", "SpriteSheetAnimation", "Texture", "load_texture"), PICTURE),
    **dict.fromkeys(("Audio", "loop", "loadSfx", "loadMusic", "play_music"), SOUND),
    **dict.fromkeys(("load_model", "loadModel", "Actor"), MODEL),
    **dict.fromkeys(("Animation", "FrameAnimation3d"), FRAMES),
    **dict.fromkeys(("import_module", "__import__"), MODULE),
    **dict.fromkeys(("write_text", "write_bytes", "save", "savetxt"), WRITTEN),
    "TileMap": MAP,
}
FIRST_NAMES = {"picture", "looks", "source", "sound", "file", "name", "path", "heights"}
FIRST_NAMES |= {"fname", "fp"}  # numpy's and Pillow's
WITH_SHADERS = {"Quad", "Shape", "load_shader", "use_shader"}
READS = re.compile(
    r"open|load(?!s$)\w*|read\w*|imread|(gen)?from_?(file|txt)|parse|truetype|fitted"
)
OF_PATHS = {"open", "read_text", "read_bytes", "write_text", "write_bytes"}


class Load(NamedTuple):
    kind: str
    name: str  # it may have blanks


def loads_in(reader: Reader) -> set[Load]:
    origins = reader.origins
    places = [place for call in origins.calls for place in places_in(call, reader)]
    for name, kind in ATTRIBUTES.items():
        given = [*origins.of_attribute(name), *origins.spread_as(name)]
        places += [(kind, value, name == "sounds") for value in given]
    return {Load(kind, name) for kind, node, deep in places for name in reader.texts(node, deep)}


def places_in(call: ast.Call, reader: Reader) -> Iterator[tuple[str, ast.expr, bool]]:
    """The kind of file, what names it, and whether that may be a collection of names."""
    origins = reader.origins
    given = arguments_of(call, origins)
    if not given or (isinstance(call.func, ast.Name) and origins.own_functions(call)):
        return
    for name in origins.names_called(call):
        if name == "Sheet":
            is_cut = len(given) > 1 or any(each.arg == "frame" for each in call.keywords)
            yield PICTURE if is_cut else UNCUT, given[0], True
        elif name in CALLS:
            yield CALLS[name], given[0], name == "play_music"
        elif name == "open":
            modes = [*given[1:2], *(each.value for each in call.keywords if each.arg == "mode")]
            texts = {text for mode in modes for text in reader.texts(mode)}
            is_read = not texts or not all(re.fullmatch(r"[wax][bt]?|w[bt]?\+b?", t) for t in texts)
            yield READ if is_read else WRITTEN, given[0], False
        elif READS.fullmatch(name) and not origins.own_functions(call):
            yield READ, given[0], False
        if name == "TileMap":
            legends = [*given[1:2], *(each.value for each in call.keywords if each.arg == "legend")]
            yield from ((PICTURE, legend, True) for legend in legends)
        if name == "Actor":  # Panda3D's is given the files of its animations
            yield from ((MODEL, each, True) for each in given[1:2] if isinstance(each, ast.Dict))
        if name in WITH_SHADERS:
            yield from ((SHADER, each, False) for each in given)


def arguments_of(call: ast.Call, origins: Origins) -> list[ast.expr]:
    """In `path.open("w")`, the path is the first."""
    match call.func:
        case ast.Attribute(path, name) if name in OF_PATHS and not origins.is_library(path):
            return [path, *call.args]
    given = [each for each in call.args if last_name(each) != "self"]
    return given or [each.value for each in call.keywords if each.arg in FIRST_NAMES]
