"""Which files are this game? Export, hand-in, `mark` and `new` all ask here.

A file belongs if its name reaches a place that loads it, if a trial of the game opens it, or if a
map or a model that belongs links to it. The game's folder may be the maker's whole Desktop.
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from lanterne.app.export.imports import imports_of, reader_of
from lanterne.app.tracing import links, trial
from lanterne.app.tracing.folder import MOST_FILES, Folder
from lanterne.app.tracing.loads import MODULE, PICTURE, READ, UNCUT, WRITTEN, loads_in
from lanterne.catalog.entry import Entry
from lanterne.disk.files import folded
from lanterne.errors import Mistake

MOST_MEGABYTES = 1000
CREDITS = re.compile(r"(licen[cs]e|copying|credits)([-_ ].*)?(\.txt|\.md)?")
NEEDS_FFMPEG = {".mp3", ".m4a", ".mp4", ".avi", ".mov", ".webm", ".mkv"}


class OwnFiles(NamedTuple):
    carried: set[Path]
    left_out: set[Path]  # all others in a game's own folder. Round a lone file, the doubtful
    written: set[Path]  # the game writes them and never reads them
    stranded: set[Path]  # it uses them, but they are hidden or outside its folder


def own_files(entry: Entry, code: set[Path]) -> OwnFiles:
    """For a program, which must have them all."""
    folder = entry.main_file.parent
    if len(Folder(entry).near) > MOST_FILES:
        raise Mistake(
            "{folder} holds over {count} files. Give the game its own folder.", folder, MOST_FILES
        )
    own = files_of(entry, code)
    for path in sorted(own.stranded):
        if is_inside(path, folder):
            raise Mistake(
                "{name} uses {path}, which is hidden. Give it another name.", entry.id, path
            )
        raise Mistake(
            "{name} uses {path}, from outside its folder. Copy it there.", entry.id, path.resolve()
        )
    for path in sorted(own.carried):
        if entry.kind == "script" and path.suffix.lower() in NEEDS_FFMPEG:
            raise Mistake(
                "an exported script cannot play {name}. It can play .ogg and .wav.", path.name
            )
    if sum(path.stat().st_size for path in own.carried) > MOST_MEGABYTES * 2**20:
        raise Mistake(
            "the files of {name} are over the limit of {size} MB.", entry.id, MOST_MEGABYTES
        )
    return own


def files_of(entry: Entry, code: set[Path] | None = None, may_run: bool = True) -> OwnFiles:
    """The game may have a mistake in it. `code` is its Python files, if they are known."""
    folder, code = Folder(entry), code or imports_of(entry, []).own
    used, written = named_by(code, folder)
    used |= {p for p in folder.near if CREDITS.fullmatch(folded(p.name)) and folder.is_alone(p)}
    others = folder.near.keys() - {entry.picture, folder.path / "icon.png"}
    if may_run and entry.kind == "game" and others - used:
        used |= trial.opened_in_play(entry) & folder.near.keys()
    stranded = {path for path in used if not can_go(path, folder.path)}
    left_out = (others if entry.path.is_dir() else folder.doubtful) - used - written
    # A hidden file that the game writes for itself can be made again on the friend's computer.
    return OwnFiles(used - stranded, left_out, written & others - used, stranded - written)


def named_by(code: set[Path], folder: Folder) -> tuple[set[Path], set[Path]]:
    """The files that it loads, and those that it writes."""
    reader, known = reader_of(code, folder), set[Path]()
    while True:
        found = [
            (e.kind, p) for e in loads_in(reader) if e.kind != MODULE for p in folder.files_for(e)
        ]
        linked = links.with_links({path for kind, path in found if may_link(kind, path)})
        properties = [each for path in linked - known for each in links.properties_in(path)]
        if not properties:
            read = {path for kind, path in found if kind != WRITTEN}
            return code | linked | read, {path for kind, path in found if kind == WRITTEN}
        known |= linked
        for name, value in properties:  # one may name a texture, or the next map
            reader.origins.attributes[name].append(("", ast.Constant(value)))


def may_link(kind: str, path: Path) -> bool:
    """A .json is a map only if it is loaded as one."""
    return kind not in (WRITTEN, PICTURE, UNCUT) and (kind, path.suffix.lower()) != (READ, ".json")


def can_go(path: Path, folder: Path) -> bool:
    return is_inside(path, folder) and "/." not in f"/{path.relative_to(folder).as_posix()}"


def is_inside(path: Path, folder: Path) -> bool:
    return path.is_relative_to(folder) and path.resolve().is_relative_to(folder.resolve())
