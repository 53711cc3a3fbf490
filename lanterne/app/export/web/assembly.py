"""Puts a site together from its files. The workshop's page does it too, to export a game."""

import gzip
import html
import json
import zlib
from string import Template
from typing import Any

from lanterne.app.export.systems import Files
from lanterne.app.export.web import parts, pyodide
from lanterne.disk.version import VERSION
from lanterne.looks.colors import as_hex
from lanterne.looks.theme import Theme
from lanterne.messages.words import Words, with_firm_spaces

FORMAT = 1

type Bundle = dict[str, Any]  # its name, its path, and the name and the size of each file in it


def put_together(
    large: Files, small: Files, facts: dict[str, Any], theme: Theme, words: Words
) -> Files:
    build = f"{zlib.crc32(parts.recipe_of(large | small) + repr(words).encode()):08x}"
    index, cover, worker = (small.pop(name) for name in ("index.html", "cover.js", "sw.js"))
    # A browser keeps these for good, so their folder's name changes when the game does.
    site = large | {f"page-{build}/{name}": each for name, each in small.items()}
    sizes = {name: len(each) for name, each in parts.without(site, "^licences/").items()}
    versions = {"version": FORMAT, "lanterne": VERSION, "build": build, "pyodide": pyodide.VERSION}
    site[f"page-{build}/about.json"] = json.dumps(versions | facts | {"files": sizes}).encode()
    tints = {name: as_hex(getattr(theme, name)) for name in ("background", "text", "accent")}
    blanks = tints | {"title": facts["title"], "language": facts["language"], "build": build}
    blanks["picture"] = "picture.jpg" if "picture.jpg" in small else "icon.png"
    blanks["words"] = with_firm_spaces(json.dumps(words, ensure_ascii=False))
    blanks["no_scripts"] = " ".join(each["no_scripts"] for each in words.values())
    safe = {name: html.escape(str(text)) for name, text in blanks.items()}
    page = Template(index.decode()).substitute(safe, cover=cover.decode())
    return site | {"index.html": page.encode(), "sw.js": worker}


def bundled(site: Files, name: str, found: Files) -> Bundle:
    """One file after another, compressed together. The browser itself unpacks that."""
    found = dict(sorted(found.items()))
    content = gzip.compress(b"".join(found.values()), 9, mtime=0)
    path = f"{name}-{zlib.crc32(content):08x}.bin"  # a host may unpack a .gz on the way
    site[path] = content
    return {"name": name, "path": path, "files": [[n, len(each)] for n, each in found.items()]}
