"""The files of a game's page, by their paths from its index.html."""

import gzip
import html
import io
import json
import re
import zlib
from string import Template
from typing import Any

from lanterne.app.export import icons
from lanterne.app.export.download import Tell
from lanterne.app.export.runtime import walk
from lanterne.app.export.systems import Files
from lanterne.app.export.web import parts, pyodide
from lanterne.assets.map_sources import TILED
from lanterne.browser.words import WORDS
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACKAGE
from lanterne.disk.program import Program
from lanterne.disk.version import VERSION
from lanterne.engine.pillow import Image
from lanterne.looks.colors import as_hex
from lanterne.messages.catalogue import languages

FORMAT = 1
PAGE = PACKAGE / "browser" / "page"
PICTURE, ICON = (640, 360), (128, 128)
NOTICE = f"""Pyodide {pyodide.VERSION} is under the Mozilla Public License 2.0.
Its licence and its source are at https://github.com/pyodide/pyodide
"""


def site_of(entry: Entry, about: Program, pack: Files, more: list[str], tell: Tell) -> Files:
    """`pack` is the game with Lanterne, and `more` are lines of its requirements.txt."""
    (ours, theirs), engine = parts.packages(more, tell), pyodide.folder(tell) / "package"
    code = [each for name, each in pack.items() if re.match(r"pack/(?!lanterne/).*\.py$", name)]
    named = b"".join([*code, *theirs.values()])
    tiled = bool(theirs) or any(
        n.startswith("pack/game/") and n.lower().endswith(TILED) for n in pack
    )
    ours = parts.without_ursinas_unused(ours, code)
    packages = parts.without_the_unused(ours, named, tiled) | theirs
    # Pyodide wants a zip. It is not compressed, so that importing need not unpack it.
    python = parts.stored(parts.without_the_unused(parts.standard_library(tell), named, tiled))
    small = {name: path.read_bytes() for name, path in walk(PAGE)} | pictures_of(entry)
    site = {f"pyodide/{name}": (engine / name).read_bytes() for name in pyodide.FOR_THE_PAGE}
    site |= parts.licences_of(packages) | {"licences/Pyodide.txt": NOTICE.encode()}
    bundles = [
        bundled(site, "python", {pyodide.STANDARD_LIBRARY: python}),
        bundled(
            site, "packages", {n: each for n, each in packages.items() if "/licenses/" not in n}
        ),
        bundled(site, "game", parts.lanterne(pack, tell)),
    ]
    build = f"{zlib.crc32(parts.recipe_of(site | small)):08x}"
    index, cover, worker = (small.pop(name) for name in ("index.html", "cover.js", "sw.js"))
    # A browser keeps these for good, so their folder's name changes when the game does.
    site |= {f"page-{build}/{name}": each for name, each in small.items()}
    game = entry.game_class()
    facts = {
        "version": FORMAT,
        "lanterne": VERSION,
        "build": build,
        "pyodide": pyodide.VERSION,
        "game": entry.id,
        "key": f"{about.name}-{about.born * 1e6:.0f}",  # what its saves are kept under
        "title": entry.title,
        "language": game.language,
        "bundles": bundles,
        "files": {
            name: len(each) for name, each in site.items() if not name.startswith("licences/")
        },
    }
    site[f"page-{build}/about.json"] = json.dumps(facts).encode()
    tints = {name: as_hex(getattr(game.theme, name)) for name in ("background", "text", "accent")}
    blanks = tints | {"title": entry.title, "language": game.language, "build": build}
    blanks["picture"] = "picture.jpg" if "picture.jpg" in small else "icon.png"
    blanks["words"] = json.dumps({each: WORDS[each] for each in languages()}, ensure_ascii=False)
    blanks["no_scripts"] = " ".join(WORDS[each]["no_scripts"] for each in languages())
    safe = {name: html.escape(str(text)) for name, text in blanks.items()}
    page = Template(index.decode()).substitute(safe, cover=cover.decode())
    return site | {"index.html": page.encode(), "sw.js": worker}


def bundled(site: Files, name: str, found: Files) -> dict[str, Any]:
    """One file after another, compressed together. The browser itself unpacks that."""
    found = dict(sorted(found.items()))
    content = gzip.compress(b"".join(found.values()), 9, mtime=0)
    path = f"{name}-{zlib.crc32(content):08x}.bin"  # a host may unpack a .gz on the way
    site[path] = content
    return {"name": name, "path": path, "files": [[n, len(each)] for n, each in found.items()]}


def pictures_of(entry: Entry) -> Files:
    """They are drawn again, which leaves out whatever a camera or an editor noted in them."""
    icon = icons.icon_of(entry).resize(ICON, Image.Resampling.BOX)
    found = {"icon.png": icons.as_file(icon, "PNG")}
    if entry.picture.is_file():
        with Image.open(entry.picture) as file:
            picture = file.convert("RGB")
        picture.thumbnail(PICTURE)
        picture.save(content := io.BytesIO(), "JPEG", quality=80)
        found["picture.jpg"] = content.getvalue()
    return found
