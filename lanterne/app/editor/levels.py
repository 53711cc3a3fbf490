"""Adds, copies, deletes and reorders levels: items of a list, or numbered files."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from lanterne.app.editor.changes import Change, Draft
from lanterne.app.editor.letters import Letters
from lanterne.app.editor.level_data import parts_of
from lanterne.app.editor.reading import At
from lanterne.app.editor.source import Refusal, Source, Splice
from lanterne.app.editor.things import Slot, Thing
from lanterne.app.studio.style import short_name
from lanterne.assets.text_maps import EMPTY
from lanterne.catalog.modes import in_mode
from lanterne.loading import constants
from lanterne.rules.game import Game, Mode

if TYPE_CHECKING:
    from lanterne.app.editor.document import Document


class Levels:
    def __init__(self, document: "Document") -> None:
        self.document, game = document, document.run.game
        self.count, self.index = game.levels, game.level - 1
        found = document.finder.by_level.items()
        self.named = {name: at for name, at in found if len(at.node.elts) == self.count}
        self.lists = [*self.named.values()]
        self.written = self.written_count()
        letters = document.letters
        self.file = letters.source.path if letters and letters.holder is None else None
        if self.file and not (self.is_numbered() and all(map(Path.is_file, self.files()))):
            self.file = None

    def written_count(self) -> At | None:
        """The `levels` of its mode, or else that of its class."""
        game, files = self.document.run.game, self.document.files
        if not game.modes.get(game.setup.mode, Mode()).levels:
            return files.setting("levels")
        modes = files.setting("modes")
        mode = modes and files.parts_of(files.followed(modes), game.modes).get(game.setup.mode)
        count = mode and files.parts_of(*mode).get("levels")
        return count[0] if count else None

    def is_numbered(self) -> bool:
        """Its name has its level's number, which the game works out: f"level{self.level}.txt"."""
        assert self.file
        nodes = [node for each in self.document.files.classes for node in each.source.nodes]
        texts = [node for node in nodes if isinstance(node, ast.Constant)]
        is_spelled_out = any(str(text.value).endswith(self.file.name) for text in texts)
        return not is_spelled_out and self.file_of(self.index) == self.file != self.file_of(-2)

    def has_map(self, letters: Letters) -> bool:
        """Is it this level's own?"""
        items = [self.document.finder.items[name][self.index] for name in self.named]
        parts = [part for item in items for part in parts_of(item)]
        return bool(self.file) or any(p is letters.given or letters.is_called(p) for p in parts)

    def file_of(self, index: int) -> Path:
        assert self.file
        stem = re.sub(
            r"\d+(?=\D*$)", lambda n: f"{index + 1:0{len(n[0]) * (n[0][0] == '0')}}", self.file.stem
        )
        return self.file.with_stem(stem)

    def files(self) -> list[Path]:
        return [self.file_of(index) for index in range(self.count)] if self.file else []

    @property
    def can_grow(self) -> bool:
        count = self.written.node if self.written else None
        is_counted = count and (constants.is_number(count) or ast.unparse(count).startswith("len("))
        return bool(is_counted and (self.lists or self.file))

    def require(self) -> None:
        if not self.can_grow:
            raise Refusal("no_level_list", file=short_name(self.document.files.main.path))

    def require_own_count(self) -> None:
        """Another mode may share its count and not its rooms, and would then have too few."""
        self.require()
        document, game = self.document, type(self.document.run.game)
        own = game.modes.get(document.setup.mode, Mode())
        if any("levels_in" in vars(each) for each in game.__mro__ if each is not Game):
            return  # it counts each mode's levels by itself
        for name, mode in game.modes.items():
            if not (own.levels or mode.levels or mode.seed_of_the_day):
                setup = in_mode(document.setup, game, name)
                other = type(document)(document.catalog, document.entry, setup)
                is_alike = Levels(other).data() == self.data()
                other.close()
                if not is_alike:
                    raise Refusal("shared_levels")

    def data(self) -> object:
        return self.file, {(at.source.path, at.source.span(at.node)) for at in self.lists}

    def counted(self, draft: Draft, more: int) -> Change:
        """`levels = 2` follows, as `levels = len(LEVELS)` does by itself."""
        if self.written and constants.is_number(self.written.node):
            source, count = self.written
            draft.splices[source].append((*source.span(count), str(self.count + more)))
        return draft.change()

    def added(self, is_empty: bool) -> Change:
        """A last level: a copy of this one, or only what it cannot do without."""
        self.require_own_count()
        draft, letters = Draft(None), self.document.letters
        change: Change = {}
        emptying = self.emptying() if is_empty else {}
        for source, node in self.lists:
            text = self.spelled_out(At(source, node.elts[self.index]), emptying.get(source, []))
            draft.splices[source] += source.inserting(node, self.count, [text], True)
        if self.file and letters:
            new = letters.source.spliced(emptying.get(letters.source, []))
            if (path := self.file_of(self.count)).exists():
                raise Refusal("in_the_way", file=short_name(path))
            change = {path: (None, new.content)}
        return change | self.counted(draft, 1)

    def spelled_out(self, at: At, splices: list[Splice]) -> str:
        """Its text. In `Level(walls=WALLS)`, a copy must have walls of its own."""
        (source, node), more = at, []
        for name in (each for each in ast.walk(node) if isinstance(each, ast.Name)):
            start, end = source.span(name)
            there = self.document.files.followed(at.inner(name))
            is_cut = any(a <= start and end <= b for a, b, _ in splices)
            if there.source is source and not is_cut and self.is_its_own(name.id, there.node):
                text = self.spelled_out(there, splices)
                indent = "" if isinstance(there.node, ast.Constant) else source.indent_at(start)
                more.append((start, end, text.replace("\n", "\n" + indent)))
        return source.excerpt(node, [*splices, *more])

    def is_its_own(self, name: str, value: ast.AST) -> bool:
        """That value has something of this level's in it, and no other level uses its name."""
        document = self.document
        others = [e for at in self.lists for n, e in enumerate(at.node.elts) if n != self.index]
        if any(getattr(part, "id", "") == name for item in others for part in ast.walk(item)):
            return False
        parts = document.written_parts()
        return not {*parts, document.letters and document.letters.holder}.isdisjoint(
            ast.walk(value)
        )

    def emptying(self) -> dict[Source, list[Splice]]:
        document, splices = self.document, defaultdict(list)
        hints, things = document.finder.hints, document.things
        needed = [t for t in things if t.slot and hints.get(t.slot.name) in ("needed", "steps")]
        landmarks = {landmark_of(thing, things) for thing in needed}
        for slot in {thing.slot for thing in things if thing.slot} - {t.slot for t in needed}:
            if not isinstance(slot.node, ast.stmt):
                kept = [t.node for t in things if t.slot is slot and t in landmarks]
                splices[slot.source].append(with_only(slot, kept))
        if letters := document.letters:
            lone = [cell for each in document.lone_letters() for cell in letters.cells_of(each)]
            # What they stand on, or stand among, is kept too: as a floor across the map.
            under = {row + 1: letters.letter_at((column, row + 1)) for column, row in lone}
            floors = {
                r: each for r, each in under.items() if each not in (*EMPTY, *letters.map.makers)
            }
            width = letters.map.letters.shape[1]
            cells = {
                (column, row): floors.get(row, letters.blank)
                for row in range(len(letters.rows))
                for column in range(width)
                if (column, row) not in lone
            }
            splices[letters.source] += letters.painted(cells)
        return splices

    def deleted(self) -> Change:
        if self.count == 1:
            raise Refusal("last_level")
        self.require_own_count()
        draft, files = Draft(None), self.files()[self.index :]
        for source, node in self.lists:
            draft.removed[source].append(node.elts[self.index])
        contents: list[bytes | None] = [path.read_bytes() for path in files]
        moved = zip(files, contents, [*contents[1:], None], strict=False)
        return self.counted(draft, -1) | {path: (old, new) for path, old, new in moved}

    def swapped(self, other: int) -> Change:
        """With the level of that index."""
        self.require()
        draft, pair = Draft(None), (self.index, other)
        for source, node in self.lists:
            (a, b), (c, d) = (source.span(node.elts[index]) for index in pair)
            if all(source.rest_of_line(node.elts[index]) for index in pair):
                a, c = with_its_heading(source, a), with_its_heading(source, c)
            draft.splices[source] += [(a, b, source.text[c:d]), (c, d, source.text[a:b])]
        files = [self.file_of(index) for index in pair] if self.file else []
        contents = [path.read_bytes() for path in files]
        swaps = zip(files, contents, contents[::-1], strict=True)
        return draft.change() | {path: (old, new) for path, old, new in swaps}


def landmark_of(goal: Thing, things: list[Thing]) -> Thing | None:
    """The area that is nearest within its radius: "Reach the barn" needs a barn."""
    place = goal.shape.points[0]
    areas = [thing for thing in things if thing.slot and thing.kind == "area"]
    gaps = {thing: thing.area().nearest(place).distance_to(place) for thing in areas}
    near = [thing for thing in areas if gaps[thing] < goal.shape.numbers.get("radius", 0)]
    return min(near, key=gaps.__getitem__, default=None)


def with_only(slot: Slot, items: list[ast.AST]) -> Splice:
    source, (start, end) = slot.source, slot.source.span(slot.node)
    line = source.newline + source.indent_at(start)
    inside = "".join(f"{line}    {source.excerpt(item)}," for item in items)
    return start + 1, end - 1, inside and inside + line


def with_its_heading(source: Source, start: int) -> int:
    """The comments just above a level are about that level."""
    above = re.search(
        r"(?m)^[ \t]*((#[^\r\n]*\r?\n[ \t]*)+)\Z", source.text[max(start - 2000, 0) : start]
    )
    return start - len(above[1]) if above else start
