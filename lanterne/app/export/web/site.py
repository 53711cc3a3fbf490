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
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACKAGE
from lanterne.disk.program import Program
from lanterne.disk.version import VERSION
from lanterne.engine.pillow import Image
from lanterne.looks.colors import as_hex

FORMAT = 1
PAGE = PACKAGE / "browser" / "page"
PICTURE = (640, 360)
NOTICE = f"""Pyodide {pyodide.VERSION} is under the Mozilla Public License 2.0.
Its licence and its source are at https://github.com/pyodide/pyodide
"""


def site_of(entry: Entry, about: Program, pack: Files, more: list[str], tell: Tell) -> Files:
    """`pack` is the game with Lanterne, and `more` are lines of its requirements.txt."""
    (ours, theirs), engine = parts.packages(more, tell), pyodide.folder(tell) / "package"
    code = [each for name, each in pack.items() if re.match(r"pack/(?!lanterne/).*\.py$", name)]
    named = b"".join([*code, *theirs.values()])
    packages = parts.without_the_unused(ours, named) | theirs
    # Pyodide wants a zip. It is not compressed, so that importing need not unpack it.
    python = parts.stored(parts.without_the_unused(parts.standard_library(tell), named))
    site = {name: path.read_bytes() for name, path in walk(PAGE)}
    site |= {f"pyodide/{name}": (engine / name).read_bytes() for name in pyodide.FOR_THE_PAGE}
    site |= parts.licences_of(packages) | {"licences/Pyodide.txt": NOTICE.encode()}
    site |= pictures_of(entry)
    bundles = [
        bundled(site, "python", {pyodide.STANDARD_LIBRARY: python}),
        bundled(
            site, "packages", {n: each for n, each in packages.items() if "/licenses/" not in n}
        ),
        bundled(site, "game", parts.lanterne(pack, tell)),
    ]
    build = f"{zlib.crc32(parts.recipe_of(site)):08x}"
    game = entry.game_class()
    facts = {
        "version": FORMAT,
        "lanterne": VERSION,
        "build": build,
        "game": entry.id,
        "key": f"{about.name}-{about.born * 1e6:.0f}",  # what its saves are kept under
        "title": entry.title,
        "language": game.language,
        "bundles": bundles,
        "files": {
            name: len(each) for name, each in site.items() if not name.startswith("licences/")
        },
    }
    site["about.json"] = json.dumps(facts).encode()
    tints = {name: as_hex(getattr(game.theme, name)) for name in ("background", "text", "accent")}
    blanks = tints | {"title": entry.title, "language": game.language, "build": build}
    safe = {name: html.escape(str(text)) for name, text in blanks.items()}
    site["index.html"] = Template(site["index.html"].decode()).substitute(safe).encode()
    return site


def bundled(site: Files, name: str, found: Files) -> dict[str, Any]:
    """One file after another, compressed together. The browser itself unpacks that."""
    found = dict(sorted(found.items()))
    content = gzip.compress(b"".join(found.values()), 6, mtime=0)
    path = f"{name}-{zlib.crc32(content):08x}.bin"  # a host may unpack a .gz on the way
    site[path] = content
    return {"name": name, "path": path, "files": [[n, len(each)] for n, each in found.items()]}


def pictures_of(entry: Entry) -> Files:
    """They are drawn again, which leaves out whatever a camera or an editor noted in them."""
    icon = icons.icon_of(entry)
    found = {"icon.png": icons.as_file(icon, "PNG")}
    if entry.picture.is_file():
        with Image.open(entry.picture) as file:
            picture = file.convert("RGB")
        picture.thumbnail(PICTURE)
        picture.save(content := io.BytesIO(), "JPEG", quality=85)
        found["picture.jpg"] = content.getvalue()
    return found
