"""One level of a game, as its files have it. Each change is written, and the level loaded again."""

import ast
import contextlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from lanterne import messages
from lanterne.algorithms.geometry import Point
from lanterne.app.editor import history, other_rooms, players
from lanterne.app.editor.changes import Change, Draft, Kind
from lanterne.app.editor.finding import Finder, place_of, singular
from lanterne.app.editor.letters import Letters, letters_of
from lanterne.app.editor.level_data import Writer
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.reading import At, Files
from lanterne.app.editor.source import Refusal, Source
from lanterne.app.editor.things import Shape, Slot, Thing, Written
from lanterne.app.live import reloader
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import in_mode
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Game, Setup


def for_editing(setup: Setup) -> Setup:
    return replace(setup, one_level=False, memory={}, last_level=0)


class Document:
    letters: Letters | None
    run: Run

    def __init__(self, catalog: Catalog, entry: Entry, setup: Setup) -> None:
        self.catalog, self.history = catalog, history.History()
        self.models: dict[
            tuple[object, str], Thing
        ] = {}  # for the palette: even of what is gone by now
        self.before_closing: Callable[[], None] = lambda: None  # a run's looks must go first
        self._player_key = ""
        self.ways: dict[str, other_rooms.Way] = {}  # to this level's other rooms, by their names
        self.room = self.first_room = ""  # it is "" while the first is shown
        self.rooms_of = setup.mode, setup.level
        self.version = 0  # counts the loads
        self.setup = for_editing(setup)
        self.load(entry, setup.level)

    def load(self, entry: Entry, level: int) -> None:
        """If it raises a Problem, all stays as it was."""
        count = entry.game_class().levels_in(self.setup.mode)
        setup = replace(self.setup, level=max(min(level, count), 1))
        with guarded(entry.main_file):
            game_class = entry.game_class(setup.changes)
        files = Files(entry, game_class, getattr(self, "files", None))
        with files.record.watching():
            run = Run(entry, setup)
            first_room = other_rooms.room_now(run.game)
            if (setup.mode, setup.level) != self.rooms_of:
                self.ways, self.room = {}, ""
            self.enter_its_room(run)
        if self.version:
            self.close()
        self.first_room, self.rooms_of = first_room, (setup.mode, setup.level)
        self.entry, self.setup, self.run, self.version = entry, setup, run, self.version + 1
        self.files: Files = files
        self.finder = finder = Finder(files, run.game)
        self.letters = letters_of(run.game, files, finder.here)
        self.things = [thing for thing in finder.things if thing.is_here]
        self.things += self.letters.actors(finder.bodies) if self.letters else []
        self.things += finder.computed({p for thing in self.things for p in thing.shape.points})
        for thing in sorted(finder.things, key=lambda thing: thing.is_here):
            if thing.slot:
                self.models[thing.slot.key, thing.name] = thing

    def enter_its_room(self, run: Run) -> None:
        try:
            if self.room:
                other_rooms.enter(run, self.ways[self.room])
        except Problem:
            run.close()
            raise

    def go_to_room(self, name: str) -> None:
        before, self.room = self.room, name if name in self.ways else ""
        try:
            if self.room != before:
                self.load(self.entry, self.setup.level)
        except Problem as problem:  # its method may need something that only play gives
            self.room = before
            raise Refusal("room_needs_play", cause=problem.cause(messages.language)) from None

    def learn_rooms(self, game: Game) -> None:
        self.ways |= other_rooms.ways_in(game)
        self.ways.pop(self.first_room, None)

    def close(self) -> None:
        self.before_closing()
        self.run.close()

    def reload(self, changed: set[Path], level: int | None = None) -> None:
        entry, catalog = self.entry, self.catalog
        if code := {path for path in changed if path.suffix.lower() == ".py"}:
            catalog.load(reloader.scenes_touched(catalog, code), only=entry.id)
        if entry.id not in catalog.entries:
            raise Problem(entry.main_file, 1, "deleted")
        self.load(catalog.entries[entry.id], level or self.setup.level)

    def go_to_mode(self, mode: str) -> None:
        before = self.setup
        try:
            self.setup = in_mode(before, self.entry.game_class(), mode)
            self.models = {}
            self.load(self.entry, 1)
        except Problem:
            self.setup = before
            raise

    def is_up_to_date(self, changed: set[Path]) -> bool:
        """True of the files that it has just written itself."""
        is_latest = self.catalog.entries.get(self.entry.id) is self.entry
        known = self.entry.files
        return is_latest and all(p.is_file() and known.get(p) == p.read_bytes() for p in changed)

    def written_parts(self) -> set[object]:
        """Where its things are in the syntax of its files, and the lists that could hold more."""
        return {thing.node for thing in self.things} | {slot.node for slot in self.finder.slots}

    def writer_for(self, source: Source) -> Writer:
        """For a level that was sent, and is to go in that file."""
        modules, letters = self.files.modules, self.letters.map.numbers if self.letters else ()
        own = [vars(module).get(name) for each, module in modules.items() for name in each.values]
        return Writer(modules[source], own, letters, source.encoding)

    def draft(self) -> Draft:
        return Draft(self.letters)

    def commit(self, change: Change, level: int | None = None) -> None:
        """`level` is the one to show afterward."""
        if change:
            before = self.setup
            written = self.apply(change, replace(before, level=level or before.level))
            self.history.note(written, before, self.setup)

    def apply(self, change: Change, setup: Setup) -> Change:
        """If the game could not start with it, it is taken back."""
        written, before = history.write(change), self.setup
        try:
            self.setup = setup
            self.reload(set(written))
        except Problem as problem:
            self.setup = before
            history.write(history.backward(written))
            with contextlib.suppress(Problem):
                self.reload(set(written))
            raise Refusal("would_break", cause=problem.cause(messages.language)) from None
        return written

    def undo(self) -> None:
        if self.history.done:
            change, before, _ = self.history.done[-1]
            self.apply(history.backward(change), before)
            self.history.undone.append(self.history.done.pop())

    def redo(self) -> None:
        if self.history.undone:
            change, _, after = self.history.undone[-1]
            self.apply(change, after)
            self.history.done.append(self.history.undone.pop())

    def kinds(self) -> list[Kind]:
        """What can be added to this level."""
        slots = {slot.key: slot for slot in self.finder.slots}
        slot: Slot | None
        for slot in slots.values():
            is_empty = slot.field or not getattr(slot.node, "elts", True)
            if is_empty and not any(key == slot.key for key, _ in self.models):
                self.models[slot.key, singular(slot.name)] = self.first_of(slot)
        kinds = []
        for model in self.models.values():
            assert model.slot
            same = [t.slot for t in self.things if t.slot and t.name == model.name]
            if slot := next(
                (s for s in same[::-1] if s.key == model.slot.key), slots.get(model.slot.key)
            ):
                kinds.append(Kind(model.name, model, slot))
        lists = Counter(kind.slot.key for kind in kinds if kind.slot.key != ("add",))
        kinds = [
            k._replace(group=singular(k.slot.name)) if lists[k.slot.key] > 1 else k for k in kinds
        ]
        in_lists = {kind.name for kind in kinds if kind.slot.key != ("add",)}
        kinds = [k for k in kinds if k.slot.key != ("add",) or k.name not in in_lists]
        return sorted(kinds, key=lambda kind: (kind.group, kind.name))

    def first_of(self, slot: Slot) -> Thing:
        """A model for a list that is empty in every level."""
        is_area = any(word in slot.name for word in ("wall", "platform"))
        numbers = (0, 0, *((80, 14) if self.run.game.canvas_size else (4, 1)) * is_area)
        maker = "Rect" * (is_area and "Rect" in vars(self.files.modules[slot.source]))
        source = Source(slot.source.path, f"[{maker}{numbers}]".encode())
        node = source.tree.body[0].value.elts[0]  # type: ignore[attr-defined]
        x, y, *sides = map(Written, numbers, [source] * 4, node.args if maker else node.elts)
        written = dict(zip(self.finder.sides, sides, strict=False))
        shape = Shape((Point(0, 0),), {name: each.value for name, each in written.items()})
        thing = Thing(
            (), singular(slot.name), "area" if is_area else "place", shape, source, 1, node
        )
        thing.xy, thing.written, thing.slot, thing.sides = (
            [(x, y)],
            written,
            slot,
            self.finder.sides,
        )
        return thing

    @property
    def player_key(self) -> str:
        """In this level the player may be stuck in a wall: then the first level is asked."""
        for level in (self.setup.level, 1):
            with contextlib.suppress(Problem):
                setup = replace(self.setup, level=level)
                self._player_key = self._player_key or players.player_key(self.entry, setup)
        return self._player_key

    def lone_letters(self) -> set[str]:
        """The player's, and any that every level has just once: to paint one is to move it."""
        if not (letters := self.letters):
            return set()
        others = [path.read_bytes() for path in Levels(self).files()]
        once = {each for each in letters.legend() if len(letters.cells_of(each)) == 1}
        in_all = {e for e in once if others[1:] and all(o.count(e.encode()) == 1 for o in others)}
        return once & {self.players_letter()} | in_all

    def players_letter(self) -> str:
        """The one that it starts on, if that makes it, or if `places_of` looks for it."""
        player = players.player_in(self.run.game, self.player_key)
        place = player and place_of(player)
        letter = self.letters.map.letter_at(place) if self.letters and place else ""
        makers = self.letters.map.makers if self.letters else {}
        return letter if letter in makers or letter in self.letters_sought() else ""

    def letters_sought(self) -> list[object]:
        return [
            self.files.value(At(source, node.args[0]))
            for source in self.files.modules
            for node in source.nodes
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "places_of"
            if node.args
        ]

    def with_lone_letters(self, draft: Draft) -> Draft:
        """Painting one moves it, and nothing wipes it out."""
        if (letters := self.letters) and (draft.cells or draft.erased):
            for letter in self.lone_letters():
                [old], new = (
                    letters.cells_of(letter),
                    [c for c in draft.cells if draft.cells[c] == letter],
                )
                if new:
                    draft.cells = {c: e for c, e in draft.cells.items() if c not in new[:-1]}
                    draft.erased.add(old)
                elif old in draft.cells or old in draft.erased:
                    if len(draft.cells) + len(draft.erased) == 1:
                        raise Refusal("needed", name=letters.name_of(letter))
                    draft.cells[old] = letter
        return draft
