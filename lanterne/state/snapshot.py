"""One moment of one game, which that game can be put back to."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any

from lanterne.state import nodes
from lanterne.state.attributes import Stateful, parts_of
from lanterne.state.capture import Capture, Capturer, Trails, put_back
from lanterne.state.contents import FIXED, LOOKS
from lanterne.state.kinds import Kinds, Namespace, Player
from lanterne.state.variables import FileState, Home


@dataclass(eq=False)
class Opening:
    """A level as `set_up` made it, and what `set_up` started from."""

    level: int
    rules: tuple[type, Any]  # the game's class, which an edit changes, and its tuning
    before: "Snapshot | None"  # None for the first level of a go, which starts from nothing
    first: "Snapshot" = field(init=False)
    portable: Any = None  # the same as plain data, once that has been wanted

    @property
    def names(self) -> list[str]:
        return [content[1] for content in self.first.now.contents[1 : 1 + self.first.in_cast]]


@dataclass(eq=False)
class Snapshot:
    game: Any
    ticks: int
    opening: Opening
    now: Capture  # the game comes first, and then its cast
    in_cast: int
    waiting: list[Any]  # made, and not added yet. Any other that is not in the cast was removed
    changed: list[Any]  # what the game's files hold, and play has changed
    # If some of it cannot be copied: an earlier moment, from which to play the actions again.
    start: "Snapshot | None" = None

    @property
    def is_whole(self) -> bool:
        return not self.now.unseen

    @property
    def ticks_to_replay(self) -> int:
        return self.ticks - self.start.ticks if self.start else 0

    @property
    def cast(self) -> list[Any]:
        return self.now.things[1 : 1 + self.in_cast]


class Keeper:
    """Takes the snapshots of one game."""

    def __init__(self, game: Any) -> None:
        kind = type(game)
        if "_kit_file_state" not in vars(kind):
            kind._kit_file_state = FileState(kind._kit_modules)
        self.files: FileState = kind._kit_file_state
        self.kinds = Kinds()
        self.capturer = Capturer(self.kinds)
        # Whoever holds a part of the tuning gets the new one, after a slider or an edit.
        self.tuning = dict(parts_of_tuning(game.tuning, ("tuning",)))
        self.stops = self.files.contents.keys() | map(id, self.tuning.values())
        self.start: Snapshot | None = None  # the latest that can be gone back to with no replay

    def capture(self, game: Any) -> tuple[Capture, list[Any]]:
        self.files.hand_to(game)
        (sleepers := game._kit.sleepers).awake_in(game.cast)  # so that all of them are in the cast
        while True:
            changed = self.files.changed()
            others = [each for each in changed if not is_entity(each) or each not in game.cast]
            roots = [game, *game.cast, *others]
            capture = self.capturer.capture(roots, self.stops, sleepers.unchanged)
            pieces = [each for each in capture.unseen if self.kinds[type(each)] is LOOKS]
            if not pieces:
                latest, read, sleepers.unread = self.capturer.latest, sleepers.unread, set()
                sleepers.unchanged.update(at for at in map(id, read) if not latest[at][1])
                return capture, changed
            trails = trails_in(capture, changed)
            for piece in pieces:  # such as a list of shapes, which `build` has filled
                owner, name = trails.to(piece)[0]
                if isinstance(owner, Stateful):
                    owner._kit.looks |= {name}
                elif isinstance(owner, Namespace):
                    owner.looks.add(name)
                else:
                    self.files.looks.add(id(owner))

    def has_changed(self, thing: Any, game: Any) -> bool:
        """Whether it is a part of the state that play has made or changed."""
        if id(thing) in self.files.contents:
            return id(thing) in self.files.moving
        known, first = self.capturer.latest.get(id(thing)), getattr(game.opening, "first", None)
        return bool(known and first and not any(known[0] is each for each in first.now.contents))


def trails_in(capture: Capture, changed: list[Any]) -> Trails:
    roots = set(map(id, changed))
    return Trails(capture, lambda thing: isinstance(thing, Stateful) or id(thing) in roots)


def parts_of_tuning(tuning: object, home: Home) -> list[tuple[Home, Any]]:
    found = [(home, tuning)]
    for name, part in parts_of(tuning).items():
        found += parts_of_tuning(part, (*home, name)) if dataclasses.is_dataclass(part) else []
    return found


def take(game: Any) -> Snapshot:
    keeper: Keeper = game._kit_keeper
    now, changed = keeper.capture(game)
    others = now.things[1 + len(game.cast) :]
    waiting = [each for each in others if is_entity(each) and not each.is_empty()]
    game._kit_waiting.update(waiting)
    taken = Snapshot(game, game.ticks, game.opening, now, len(game.cast), waiting, changed)
    if taken.is_whole:
        keeper.start = taken
    else:
        taken.start = keeper.start
    return taken


def is_entity(thing: object) -> bool:
    return isinstance(thing, Stateful) and hasattr(thing, "made_with")


def rules_of(game: Any) -> tuple[type, Any]:
    """A live edit changes the first of these, and a slider the second."""
    return type(game), game.tuning


def begin_level(game: Any, is_first: bool) -> None:
    """Call this just before `set_up`."""
    before = None if is_first else take(game)
    game.opening = Opening(game.level, rules_of(game), before)
    if before:
        before.opening = game.opening  # or each level would keep the one before, for ever


def finish_level(game: Any) -> None:
    """And this just after it. To go back to here is to put back `before`, and set it up again."""
    opening = game.opening
    opening.first = first = take(game)
    opening.portable = None
    if opening.before is None:
        kinds = game._kit_keeper.kinds
        game._kit.born_with = {n: v for n, v in vars(game).items() if kinds[type(v)] is FIXED}
    older = set(map(id, opening.before.now.unseen)) if opening.before else set()
    if not first.is_whole and older.isdisjoint(map(id, first.now.unseen)):
        game._kit_keeper.start, first.start = first, None
    if opening.before:
        opening.before.start = None


def put_in_place(saved: Snapshot) -> None:
    """All that it has copied. If it is whole, the game is then exactly as it was."""
    game, keeper = saved.game, saved.game._kit_keeper
    keeper.files.hand_to(game)
    keeper.files.put_back()
    put_back(keeper.kinds, zip(saved.now.things, saved.now.contents, strict=True))
    recast(game, saved.cast, saved.waiting, saved.now.things[1 + saved.in_cast :])
    game.opening, keeper.start = saved.opening, saved.start or saved


def recast(game: Any, cast: list[Any], waiting: list[Any], others: list[Any]) -> None:
    """Every entity that is not in this cast is removed, unless it is waiting to be added."""
    here = {*cast, *waiting}
    for entity in {*game.cast, *game._kit_waiting, *here, *filter(is_entity, others)}:
        if entity not in here:
            nodes.leave(entity)
        if entity._kit_put_back:
            entity._kit_put_back()
    for entity in waiting:
        if entity.built_for:
            nodes.drop_looks(entity)
    for entity in here:
        if entity.is_empty():
            nodes.join(entity, game)
    for number, entity in enumerate(cast):
        entity.game, entity._kit.number, entity._kit.nearby = game, number, None
        entity.before.clear()
        if entity._kit.member:
            entity._kit.member.note_rewind(entity)
    game.cast, game._kit_waiting, game._kit_index, game.events = cast, set(waiting), None, []


def begin_again(game: Any, level: int = 0) -> None:
    """Make it a new game. It keeps its looks, and so its view."""
    game.close()
    kind = game._kit_keeper.kinds[type(game)]
    assert isinstance(kind, Player)
    for name in kind.state_names(game):
        del vars(game)[name]
    game._kit_keeper.files.hand_to(game)
    game._kit_keeper.files.put_back()
    game.__init__(dataclasses.replace(game.setup, level=level or game.setup.level))
    finish_game(game)


def finish_game(game: Any) -> None:
    """Its own `__init__` may have made more than `set_up` did."""
    if sum("__init__" in vars(kind) for kind in type(game).__mro__) > 2:
        finish_level(game)
