"""Renames a game, or puts it in the system's bin."""

import contextlib
import re
from collections.abc import Collection
from pathlib import Path

import send2trash

from lanterne.app import files
from lanterne.app.commands.new.command import refuse_if_taken
from lanterne.app.commands.new.names import Name, read_name
from lanterne.app.editor.source import Source
from lanterne.app.making import choices
from lanterne.app.making.retitling import retitled
from lanterne.catalog import cards, identity
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk.files import WATCHED, own_stock
from lanterne.loading import sources


def rename(entry: Entry, typed: str, catalog: Catalog) -> str:
    """Its key stays, and so its saves, its records and its lesson do. Returns its new id."""
    name, key, lesson = read_name(typed), entry.key, choices.load().lesson_of(entry)
    if entry.problem:
        raise entry.problem
    refuse_if_taken(name, entry.path.parent, catalog, but=entry)
    class_name = entry.game.__name__ if entry.game else ""
    old = {path: path.read_bytes() for path in entry.files or [entry.main_file]}
    new = {p: retitled(Source(p, old[p]), class_name, entry.title, name.title) for p in old}
    new = {path: content for path, content in new.items() if content != old[path]}
    files.check_writable(*new)
    moves = moves_for(entry, name, catalog)
    with contextlib.ExitStack() as undo:
        for path, content in new.items():
            files.write(path, content)
            undo.callback(files.write, path, old[path])
        for path, other in moves.items():
            undo.callback(path.rename(other).rename, path)
        undo.pop_all()
    stop_watching(moves)
    new_id = name.id if moves else entry.id
    identity.move(key, new_id, moves.get(entry.path, entry.path))
    sources.forget(f"scenes.{entry.id}")
    catalog.load({entry.id, new_id})
    if lesson:
        choices.load().set_lesson(catalog.entries[new_id], lesson)
    return new_id


def stop_watching(gone: Collection[Path]) -> None:
    """Or the pictures that were there would be said to be missing."""
    for path in [path for path in WATCHED if any(map(path.is_relative_to, gone))]:
        del WATCHED[path]


def moves_for(entry: Entry, name: Name, catalog: Catalog) -> dict[Path, Path]:
    """A game keeps its place if it was opened by its path, or if it is imported by its name."""
    imported = re.compile(
        rb"\b(scenes\.|from +scenes +import +)%b\b" % re.escape(entry.id.encode())
    )
    catalog.read_all()
    is_tied = entry.id in catalog.by_path or any(map(imported.search, sources.LOADED.values()))
    if is_tied or name.id == entry.id:
        return {}
    return {p: p.with_name(name.id + p.suffix * p.is_file()) for p in places_of(entry, catalog)}


def places_of(entry: Entry, catalog: Catalog) -> list[Path]:
    """What is this game's alone. A folder that was opened by its path may be a whole Desktop."""
    if entry.path.is_dir():
        return [entry.main_file if entry.id in catalog.by_path else entry.path]
    as_a_sprite = rf"""(?i)["']{re.escape(entry.picture.stem)}(\.png)?["']"""
    code = [text for text in sources.lines_of(entry.path) if not re.match(r"\s*title\b", text)]
    card = [] if re.search(as_a_sprite, "\n".join(code)) else [entry.picture]
    stock = [each for each in [own_stock(entry.path)] if each.name == entry.path.stem]
    return [entry.path, *filter(Path.exists, [*card, *stock])]


def remove(entry: Entry, catalog: Catalog) -> None:
    """Its saves and its records wait, in case it is taken out of the bin again."""
    key, card = entry.key, cards.taken_of(entry)
    send2trash.send2trash(places := places_of(entry, catalog))
    stop_watching(places)
    card.unlink(missing_ok=True)
    identity.retire(key)
    catalog.load({entry.id})
