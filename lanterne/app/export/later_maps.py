"""Opens the maps of Tiled and the levels of LDtk that a few seconds of play do not come to."""

from collections.abc import Iterator
from pathlib import Path

from lanterne.app.export.imports import imports_of, reader_of
from lanterne.app.export.own_files import named_by
from lanterne.app.tracing.blanks import ANYTHING
from lanterne.app.tracing.folder import Folder
from lanterne.app.tracing.loads import MAP, loads_in
from lanterne.assets.game_files import GameFiles
from lanterne.assets.ldtk import levels_of
from lanterne.assets.map_files import read_document, reading
from lanterne.assets.map_sources import editors_map
from lanterne.catalog.entry import Entry
from lanterne.disk.files import BadFile
from lanterne.loading import sources
from lanterne.loading.problems import Problem

SUFFIXES = (".tmx", ".tmj", ".ldtk")


def problems_in(entry: Entry) -> Iterator[Problem]:
    own = GameFiles(entry.main_file)
    for path in sorted(maps_named_by(entry)):
        try:
            document = own.read(path, read_document)
            with reading(path.name, document.is_of_ldtk):
                count = len(levels_of(document.root)) if document.is_of_ldtk else 0
            for level in range(1, count + 1) or [None]:
                editors_map(own, path, {}, None, level)
        except BadFile as bad:
            yield Problem(path, 1, detail=str(bad))


def maps_named_by(entry: Entry) -> set[Path]:
    """But for those that only fit a name like f"{unknown}.tmx": they may be old drafts."""
    if not any(b"TileMap" in sources.content_of(file) for file in {entry.main_file, *entry.files}):
        return set()
    folder, code = Folder(entry), imports_of(entry, []).own
    sure, unsure = set[Path](), set[Path]()
    for load in loads_in(reader_of(code, folder)):
        is_sure = load.kind == MAP and ANYTHING not in load.name.removeprefix(f"{ANYTHING}/")
        (sure if is_sure else unsure).update(folder.files_for(load))
    named = named_by(code, folder)[0] - (unsure - sure)
    return {path for path in named if path.suffix.lower() in SUFFIXES}
