"""Makes a link, a hand-in or a site of a game, and runs none of its code (sharing.js)."""

import contextlib
import io
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne import messages
from lanterne.app import files
from lanterne.app.course.hand_ins import zip_of
from lanterne.app.export.own_files import OwnFiles, files_of
from lanterne.app.export.systems import Files
from lanterne.app.export.web import assembly, parts
from lanterne.app.link import Shared
from lanterne.browser.sharing.opening import as_program
from lanterne.browser.words import WORDS
from lanterne.catalog.catalog import entry_at
from lanterne.catalog.entry import Entry
from lanterne.looks.theme import Theme
from lanterne.messages.catalogue import languages


@contextlib.contextmanager
def on_disk(game: Shared) -> Iterator[Entry]:
    with tempfile.TemporaryDirectory() as top:
        for name, content in game["files"].items():
            files.write(Path(top, game["name"], name), content)
        yield entry_at(game["name"], Path(top, game["name"]))


def named_files(game: Shared) -> list[str]:
    """Those that its code names. It may open others in play."""
    with on_disk(game) as entry:
        carried = files_of(entry, may_run=False).carried
        return [path.relative_to(entry.path).as_posix() for path in carried]


def hand_in(game: Shared, pupil: str) -> tuple[str, bytes]:
    with on_disk(game) as entry:
        own = OwnFiles({entry.path / name for name in game["files"]}, set(), set(), set())
        return f"{files.file_name(pupil)}.zip", zip_of(entry, own)


def site(
    game: Shared, born: float, ours: Files, workshop: dict[str, Any], given: Files
) -> tuple[str, bytes]:
    """`ours` is what it needs of the pack's games. `given` are files of the workshop's own site."""
    with zipfile.ZipFile(io.BytesIO(given.pop("game-page.zip"))) as archive:
        page = {name: archive.read(name) for name in archive.namelist()}
    small = parts.without(page, "^licences/") | {"icon.png": given.pop("icon.png")}
    large = given | parts.without(page, "^(?!licences/)")
    program = ours | as_program(game, born=born)
    own = {name.removeprefix("/program/"): each for name, each in program.items()}
    facts = {
        "game": game["name"],
        "key": f"{game['name']}-{born * 1e6:.0f}",
        "title": game["title"],
        "language": messages.language,
        "bundles": [*workshop["bundles"], assembly.bundled(large, "own", own)],
    }
    words = {language: WORDS[language] for language in languages()}
    whole = assembly.put_together(large, small, facts, Theme(), words)
    return f"{game['name']}-web.zip", parts.stored(whole, zipfile.ZIP_DEFLATED)
