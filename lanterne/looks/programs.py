"""Shader files: reading them, checking that they compile, and reading them again after an edit."""

import re
from pathlib import Path
from typing import NamedTuple

from lanterne.engine.panda import Shader
from lanterne.engine.shaders import compiled
from lanterne.loading.problems import Problem
from lanterne.loading.sources import lines_of

SHADERS = Path(__file__).resolve().parent / "shaders"

# (vertex file, fragment file, options) → the last version that compiled
PROGRAMS: dict[tuple[str | Path, str | Path, tuple[str, ...]], Shader] = {}


class Line(NamedTuple):
    path: Path
    number: int
    text: str


def load_shader(vertex: str | Path, fragment: str | Path, options: tuple[str, ...] = ()) -> Shader:
    """Each is a full path, or a name in the kit's folder of shaders.

    Shader files can share code with `#include "file"`, from their own folder or from the kit's.
    Each of the `options` is a name that `#ifdef` can ask about.
    """
    if (vertex, fragment, options) not in PROGRAMS:
        PROGRAMS[vertex, fragment, options] = _compiled(vertex, fragment, options)
    return PROGRAMS[vertex, fragment, options]


def reload_shaders() -> None:
    """Compile again those that have changed. If one fails, they all stay as they were."""
    PROGRAMS.update({files: _compiled(*files, shader) for files, shader in PROGRAMS.items()})


def _compiled(
    vertex: str | Path, fragment: str | Path, options: tuple[str, ...], old: Shader | None = None
) -> Shader:
    stages = {
        Shader.ST_vertex: _lines(SHADERS / vertex),
        Shader.ST_fragment: _lines(SHADERS / fragment),
    }
    for lines in stages.values():
        lines[1:1] = [lines[0]._replace(text=f"#define {name}") for name in options]
    texts = ["\n".join(line.text for line in lines) + "\n" for lines in stages.values()]
    if old and texts == [old.get_text(stage) for stage in stages]:
        return old
    try:
        return compiled(*texts)
    except ValueError as error:
        said = str(error)
    lines = stages[Shader.ST_vertex if "vertex shader" in said else Shader.ST_fragment]
    # Drivers write a place as 0:12 or as 0(12).
    place = re.search(r"(?::(\d+)(?::\d+|\(\d+\))?:|\((\d+)\) ?:) *(?:error)?:? *(.*)", said)
    line = lines[min(int(place[1] or place[2]), len(lines)) - 1] if place else lines[0]
    why = place[3] if place else said.strip().rpartition("\n")[2]
    raise Problem(line.path, line.number, "shader", why)


def _lines(path: Path, depth: int = 0) -> list[Line]:
    texts = lines_of(path)
    if not "".join(texts).strip():
        raise Problem(path, 1, "empty" if texts else "deleted")
    lines = []
    for number, text in enumerate(texts, start=1):
        if (name := re.match(r'\s*#include\s+"(.+)"', text)) and depth < 8:
            beside = path.parent / name[1]
            lines += _lines(beside if beside.exists() else SHADERS / name[1], depth + 1)
        else:
            lines.append(Line(path, number, text))
    return lines
