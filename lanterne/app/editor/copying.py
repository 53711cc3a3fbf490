"""An installed game is not the designer's to change: the editor carries on in a copy of it."""

from pathlib import Path

from lanterne.app.commands.new import command, copies
from lanterne.app.editor import history
from lanterne.app.editor.changes import Change
from lanterne.app.editor.source import Refusal
from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.places import PACK


def is_installed(entry: Entry) -> bool:
    """In a checkout, the pack's own games are there to be changed."""
    return entry.path.parent == BUILT_IN and not (PACK / "pyproject.toml").exists()


def copy_with(change: Change, entry: Entry, title: str, catalog: Catalog) -> tuple[Entry, Change]:
    """The copy, and the same change for its files."""
    folder, name = storage.home() / "scenes", command.free_name(title, catalog)
    top = command.write(folder, copies.from_game(entry, name)).resolve()
    catalog.load({name.id}, only=name.id)
    moved: Change = {}
    for path, (old, new) in change.items():
        there: Path = top / path.relative_to(entry.path) if top.is_dir() else top
        now = there.read_bytes() if there.is_file() else None
        if now != old and (new := history.merged(old, new, now)) is None:
            raise Refusal("changed_meanwhile", file=there.name)
        moved[there] = now, new
    return catalog.entries[name.id], moved
