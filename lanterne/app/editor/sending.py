"""Takes one level out of a game, and adds one that was sent."""

import ast
import contextlib
import itertools
from pathlib import Path
from typing import Any

from lanterne import messages
from lanterne.app.editor import level_data, only_level
from lanterne.app.editor.changes import Change, Draft
from lanterne.app.editor.document import Document
from lanterne.app.editor.letters import MOST_ACTORS
from lanterne.app.editor.level_data import Data, data_of, parts_of, shown
from lanterne.app.editor.level_file import SentLevel, level_in
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.source import Refusal
from lanterne.app.studio.style import short_name
from lanterne.assets.text_maps import TextMap, read_rows, rows_in
from lanterne.catalog.modes import modes_of
from lanterne.controls.actions import Actions
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading.problems import Problem
from lanterne.messages.words import Narrator

ITS_MAP = {"same as": "its map"}  # in a list, in place of the name of that file
TICKS = 30  # that a level must last, to be kept


def signs_of(document: Document) -> list[str]:
    """A copy has another title, but keeps most of these."""
    sources = {at.source for at in (*document.files.classes, *document.finder.by_level.values())}
    nodes = [node for source in sources for node in source.tree.body]
    signs = {node.name for node in nodes if isinstance(node, ast.ClassDef)} - {"MyGame"}
    if letters := document.letters:
        signs |= {f"{letter} {letters.name_of(letter)}" for letter in letters.legend()}
    return sorted(signs)


def map_file_of(levels: Levels) -> Path | None:
    """The file of this level's map, if it has a number or the level's item names it."""
    letters = levels.document.letters
    return (
        letters.source.path if letters and not letters.holder and levels.has_map(letters) else None
    )


def replaced(data: Data, is_old: Any, new: Data) -> Data:
    if is_old(data):
        return new
    if isinstance(data, dict):
        return {key: replaced(each, is_old, new) for key, each in data.items()}
    return [replaced(each, is_old, new) for each in data] if isinstance(data, list) else data


def can_send(document: Document) -> bool:
    """Of several levels that are in no list, nothing says which data is whose."""
    is_alone = document.run.game.levels == 1 and (document.letters or only_level.lists_of(document))
    return Levels(document).can_grow or bool(is_alone)


def items_of(levels: Levels, index: int) -> Any:
    """Those of one level, in each list of levels."""
    document = levels.document
    return {
        name: data_of(document.finder.items[name][index], document.files.modules[at.source])
        for name, at in levels.named.items()
    }


def sent(document: Document) -> bytes:
    levels, game, letters = Levels(document), document.run.game, document.letters
    maps = [each._kit_map for each in game.cast if hasattr(each, "_kit_map")]
    if not all(isinstance(each, TextMap) for each in maps):
        raise Refusal("from_tiled")
    if not can_send(document):
        raise Refusal("cannot_send" if game.levels > 1 else "no_level")
    if levels.can_grow:
        lists = items_of(levels, levels.index)
        rows = [*rows_in(letters.source.text)] if letters and map_file_of(levels) else []
        lists = replaced(lists, letters.is_called, {**ITS_MAP}) if letters and rows else lists
    else:
        lists, rows = only_level.data_in(document), letters.rows if letters else []
    title, is_flat = document.entry.title, bool(game.canvas_size)
    content = SentLevel(title, signs_of(document), is_flat, game.setup.mode, rows, lists).as_bytes()
    level_in(content)  # it must be within the limits
    return content


def not_sent(document: Document, say: Narrator) -> str:
    """A sentence, if a game's only level has things that do not go with it."""
    if Levels(document).can_grow:
        return ""
    for thing in only_level.left_out(document):
        return say("not_sent", file=short_name(thing.source.path), line=thing.line)
    return say("one_room") if document.run.game._kit_rooms else ""


def require_its_game(document: Document, level: SentLevel) -> None:
    """The document is then in the level's mode."""
    game, theirs = type(document.run.game), set(level.signs)
    another = Refusal("another_game", title=level.game, own=document.entry.title)
    if level.is_flat != bool(game.canvas_size) or (level.mode and level.mode not in game.modes):
        raise another
    document.go_to_room(document.first_room)
    if level.mode != document.setup.mode:
        document.go_to_mode(level.mode or next(iter(modes_of(game))))
    levels, ours = Levels(document), set(signs_of(document))
    is_a_copy = theirs == ours or 2 * len(theirs & ours) > min(len(theirs), len(ours))
    names = levels.named if levels.can_grow else only_level.lists_of(document)
    has_map = map_file_of(levels) if levels.can_grow else document.letters
    is_kept_alike = level.lists.keys() == names.keys() and bool(level.map) == bool(has_map)
    if not (is_a_copy and is_kept_alike and can_send(document)):
        raise another


def change_for(document: Document, level: SentLevel) -> Change:
    """What would make it the last level of its mode, or the only one."""
    require_its_game(document, level)
    levels, known = Levels(document), document.letters.map.numbers if document.letters else {}
    refuse_a_crowd(document, level)
    for letter in sorted(set("".join(level.map)) - known.keys()):
        raise Refusal("unknown_letter", text=shown(repr(letter)))
    require_lone_letters(levels, level)
    if not levels.can_grow:
        return only_level.replacing(document, level)
    levels.require_own_count()
    change, lists = with_its_map(levels, level) if level.map else ({}, level.lists)
    draft = Draft(None)
    for name, (source, node) in levels.named.items():
        part = document.writer_for(source).written(lists[name], document.finder.items[name], name)
        text = level_data.laid_out(part, source.indent_at(source.span(node.elts[-1])[0]))
        text = text.replace("\n", source.newline)
        draft.splices[source] += source.inserting(node, levels.count, [text], True)
    return change | levels.counted(draft, 1)


def twin_of(document: Document, level: SentLevel) -> int:
    """The number of a level of the list that is just the same, or else 0."""
    levels, letters = Levels(document), document.letters

    def is_its_map(name: object) -> bool:
        if not (letters and level.map and isinstance(name, str | Path)):
            return False
        with contextlib.suppress(Mistake, OSError, ValueError):
            return [*read_rows(letters.source.path.with_name(Path(name).name))] == level.map
        return False

    for index in range(levels.count * levels.can_grow):
        with contextlib.suppress(Refusal):  # it may hold what is not data
            is_alike = replaced(items_of(levels, index), is_its_map, {**ITS_MAP}) == level.lists
            if is_alike and (not levels.file or is_its_map(levels.file_of(index))):
                return index + 1
    return 0


def refuse_a_crowd(document: Document, level: SentLevel) -> None:
    texts = "".join([*level.map, *(part for part in parts_of(level.lists) if type(part) is str)])
    if document.letters and sum(map(texts.count, document.letters.map.makers)) > MOST_ACTORS:
        raise Refusal("too_many_actors", most=MOST_ACTORS)


def require_lone_letters(levels: Levels, level: SentLevel) -> None:
    """Its map has all that the editor would not let be deleted, and one player."""
    document = levels.document
    if not ((letters := document.letters) and (level.map or levels.has_map(letters))):
        return
    texts, known = parts_of(level.lists), {*letters.map.numbers, "\n"}
    rows = level.map or [text for text in texts if type(text) is str and set(text) <= known]
    for letter in sorted(document.lone_letters()) if rows else ():
        count, name = "".join(rows).count(letter), letters.name_of(letter)
        if count == 0:
            raise Refusal("lacks", name=name)
        if count > 1 and letter == document.players_letter():
            raise Refusal("has_several", name=name, count=count)


def with_its_map(levels: Levels, level: SentLevel) -> tuple[Change, Any]:
    """Its new file, and its items, which may name that file."""
    letters = levels.document.letters
    assert letters
    old, numbers = letters.source.path, itertools.count(levels.count + 1)
    free = (new for n in numbers if not (new := old.with_stem(f"level{n}")).exists())
    path = levels.file_of(levels.count) if levels.file else next(free)
    if path.exists():
        raise Refusal("in_the_way", file=short_name(path))
    name = str(letters.given).removesuffix(old.name).removesuffix(old.stem) + path.name
    content = "".join(row + letters.source.newline for row in level.map).encode()
    lists = replaced(level.lists, lambda data: data == ITS_MAP, level_data.OwnText(name))
    return {path: (None, content)}, lists


def add(document: Document, level: SentLevel) -> None:
    """If it is refused, the document and its files are as they were."""
    before, undone = document.setup, document.history.undone
    try:
        if not (change := change_for(document, level)):
            raise Refusal("has_it", level=1)
        document.commit(change, document.run.game.levels + 1)
        try:
            with contextlib.closing(Run(document.entry, document.setup)) as run:
                for _ in range(TICKS):
                    run.tick(Actions())
        except Problem as problem:
            document.undo()
            raise Refusal("would_stop", cause=problem.cause(messages.language)) from None
    except Refusal:
        document.setup, document.history.undone = before, undone
        document.reload(set())
        raise


def what_came(document: Document, say: Narrator) -> str:
    """Just after `add`."""
    if Levels(document).can_grow:
        return say("added", level=document.setup.level)
    kept = [path.name for path, (old, _) in document.history.done[-1][0].items() if old is None]
    return say("replaced", file=", ".join(kept))
