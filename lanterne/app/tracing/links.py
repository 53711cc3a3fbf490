"""The files that a map, a model or a shader needs. No other text in one is taken for a name."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lanterne.assets import glb
from lanterne.assets.map_files import read_document
from lanterne.assets.map_sources import OF_EDITORS
from lanterne.disk import files, storage
from lanterne.loading import sources

OF_MAPS = (*OF_EDITORS, ".tsx", ".tsj", ".tx", ".tj")
LINKS = ("source", "image", "template", "relPath", "externalRelPath", "bgRelPath")
INCLUDE = r'(?m)^\s*#(?:pragma )?include\s+"(.+)"'
IN_TEXT = {
    ".obj": r"(?m)^mtllib +(.+)",
    ".mtl": r"(?m)^\s*map_\w+ +(?:-\w+(?: +[-\d.]+)+ +)*(.+)",
    ".egg": r'<(?:Texture|File)>[^{]*\{\s*"?([^"\n]+)',
    **dict.fromkeys((".frag", ".vert", ".geom", ".glsl"), INCLUDE),
}


def with_links(paths: set[Path]) -> set[Path]:
    found, to_read = set(paths), list(paths)
    while to_read:
        path = to_read.pop()
        for name in names_in(path):
            with contextlib.suppress(files.BadFile):  # it is a link to the web
                if (link := files.path_to(name, path.parent)) and link not in found:
                    found.add(link)
                    to_read.append(link)
    return found


def names_in(path: Path) -> list[str]:
    suffix = path.suffix.lower()
    if suffix in glb.SUFFIXES:
        with contextlib.suppress(glb.BadModel), glb.errors_as_causes():
            contents = glb.read(path)[0]
            parts = contents.get("buffers", []) + contents.get("images", [])
            return [
                unquote(part["uri"]) for part in parts if len(part.get("uri", "")) in range(1, 260)
            ]
    if suffix in IN_TEXT:
        names = re.findall(IN_TEXT[suffix], storage.decode(sources.content_of(path))[0])
        return names + [f"{path.stem}.mtl"] * (suffix == ".obj")  # Ursina looks for that one
    links = (node.get(key) for node in nodes_of(path) for key in LINKS)
    return [link for link in links if isinstance(link, str)]


def properties_in(path: Path) -> Iterator[tuple[str, str]]:
    """Those of a map's objects become the attributes of their actors."""
    for node in nodes_of(path):
        name = node.get("name", node.get("__identifier"))
        if isinstance(name, str) and (value := node.get("value", node.get("__value"))):
            yield name, str(value)


def nodes_of(path: Path) -> list[Any]:
    """All that is in a file of Tiled's or of LDtk's, if it is one."""
    if path.suffix.lower() in OF_MAPS:
        with contextlib.suppress(files.BadFile):
            return files.read(path, read_document).nodes
    return []
