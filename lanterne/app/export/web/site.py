"""The files of a game's page, by their paths from its index.html."""

import io
import json
import re

from lanterne.app.export import icons
from lanterne.app.export.download import Tell
from lanterne.app.export.runtime import walk
from lanterne.app.export.systems import Files
from lanterne.app.export.web import parts, pyodide
from lanterne.app.export.web.assembly import Bundle, bundled, put_together
from lanterne.assets.map_sources import TILED
from lanterne.browser.offers import ONLY_IN_THE_WORKSHOP
from lanterne.browser.words import WORDS
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACKAGE
from lanterne.disk.program import Program
from lanterne.engine.pillow import Image
from lanterne.messages.catalogue import languages

PAGE = PACKAGE / "browser" / "page"
PICTURE, ICON = (640, 360), (128, 128)
NOTICE = f"""Pyodide {pyodide.VERSION} is under the Mozilla Public License 2.0.
Its licence and its source are at https://github.com/pyodide/pyodide
"""


def site_of(entry: Entry, about: Program, pack: Files, more: list[str], tell: Tell) -> Files:
    """`pack` is the game with Lanterne, and `more` are lines of its requirements.txt."""
    ours, theirs = parts.packages(more, tell)
    code = [each for name, each in pack.items() if re.match(r"pack/(?!lanterne/).*\.py$", name)]
    named = b"".join([*code, *theirs.values()])
    tiled = bool(theirs) or any(
        n.startswith("pack/game/") and n.lower().endswith(TILED) for n in pack
    )
    ours = parts.without_ursinas_unused(ours, code)
    packages = parts.without_the_unused(ours, named, tiled) | theirs
    python = parts.without_the_unused(parts.standard_library(tell), named, tiled)
    pack = parts.lanterne(parts.without(pack, ONLY_IN_THE_WORKSHOP), tell)
    large, bundles = large_files(python, packages, pack, tell)
    small = {name: path.read_bytes() for name, path in walk(PAGE)} | pictures_of(entry)
    game = entry.game_class()
    facts = {
        "game": entry.id,
        "key": f"{about.name}-{about.born * 1e6:.0f}",  # what its saves are kept under
        "title": entry.title,
        "language": game.language,
        "bundles": bundles,
    }
    words = {language: WORDS[language] for language in languages()}
    return put_together(large, small, facts, game.theme, words)


def large_files(
    python: Files, packages: Files, pack: Files, tell: Tell
) -> tuple[Files, list[Bundle]]:
    """All that Python starts from, with the licences."""
    engine = pyodide.folder(tell) / "package"
    site = {f"pyodide/{name}": (engine / name).read_bytes() for name in pyodide.FOR_THE_PAGE}
    site |= parts.licences_of(packages) | {"licences/Pyodide.txt": NOTICE.encode()}
    return site, [
        # Pyodide wants a zip. It is not compressed, so that importing need not unpack it.
        kept_bundle(site, "python", {pyodide.STANDARD_LIBRARY: parts.stored(python)}),
        kept_bundle(site, "packages", parts.without(packages, "/licenses/")),
        bundled(site, "game", pack),
    ]


def kept_bundle(site: Files, name: str, found: Files) -> Bundle:
    """It takes a second to compress, and is the same from one export to the next."""

    def made() -> Files:
        files: Files = {}
        bundle = json.dumps(bundled(files, name, found)).encode()
        return files | {"bundle": bundle}

    site |= parts.kept(f"bundle.{name}", parts.recipe_of(dict(sorted(found.items()))), made)
    return json.loads(site.pop("bundle"))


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
