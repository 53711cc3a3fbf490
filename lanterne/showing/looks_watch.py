"""What `build`, `draw` and `react` set is looks, and no part of the state.

Unless the rules read it: then a game that is drawn would differ from one that is not.
"""

from collections.abc import Iterable
from functools import cached_property
from operator import is_, is_not
from typing import Any

from lanterne.errors import phrase
from lanterne.loading import usage
from lanterne.state import lapses
from lanterne.state.attributes import Stateful
from lanterne.state.capture import Capture
from lanterne.state.contents import fields_in
from lanterne.state.kinds import Namespace
from lanterne.state.snapshot import trails_in

DEEP_EVERY = 29  # showings. A prime, so that it falls on each kind of them in turn
MOST_FOR_DEEP = 1500  # things in the state


class LooksWatch:
    """Notes what is changed before `end`. Now and then, that includes what is changed in place."""

    def __init__(self, game: Any, things: Iterable[Stateful], showings: int) -> None:
        self.game, keeper = game, game._kit_keeper
        keeper.files.hand_to(game)
        self.watched = [(thing, vars(thing).copy()) for thing in things]
        is_deep = showings % DEEP_EVERY == 0 and len(keeper.capturer.latest) < MOST_FOR_DEEP
        self.before = keeper.capture(game)[0] if is_deep and is_a_makers(game) else None

    def end(self) -> None:
        for thing, before in self.watched:
            own = vars(thing)
            if len(own) != len(before) or any(map(is_not, own.values(), before.values())):
                if getattr(thing, "_kit_is_ready_made", False) and thing._kit.drawing:
                    _move_only_its_looks(thing, before)
                known = thing._kit.looks | thing._kit.disputed | thing._kit_names
                for name in own.keys() - known:
                    if own[name] is not before.get(name, before):
                        self._note(thing, name)
        if self.before:
            self._compare(self.before)

    def _note(self, thing: Stateful, name: str) -> None:
        is_the_kits = name in thing._kit_fields or name in thing._kit_kept or name == "state"
        if name.startswith("_kit") or name == "name" or _is_a_memo(thing, name):
            thing._kit.disputed |= {name}
        elif is_the_kits or self._do_rules_read(name, type(thing)):
            thing._kit.disputed |= {name}
            self._complain(name, type(thing).__name__)
        else:
            thing._kit.looks |= {name}

    def _compare(self, before: Capture) -> None:
        (after, changed), old = self.game._kit_keeper.capture(self.game), before.by_id()
        if len(after.contents) == len(before.contents) and all(
            map(is_, after.contents, before.contents)
        ):
            return
        trails, first = trails_in(after, changed), self.game._kit_keeper.files.contents
        for thing, content in zip(after.things, after.contents, strict=True):
            was = old.get(id(thing)) or first.get(id(thing), content)
            if content is was or isinstance(thing, Stateful):
                continue
            trail, olds = trails.to(thing), fields_in(was)
            fields = [n for n, v in fields_in(content).items() if v is not olds.get(n, olds)]
            fields = [name for name in fields if not _is_a_memo(thing, name)]
            home = self.game._kit_keeper.files.homes.get(id(thing), ())[1:]
            way = [
                name for name in (*home, *(step.name for step in trail)) if str(name).isidentifier()
            ]
            if content[0] or was[0]:
                self._note_inside(thing, trail, fields)
            elif way and not (isinstance(thing, dict) and way[-1][0] == "_"):  # a cache, surely
                self._note_inside(thing, trail, way[-1:])

    def _note_inside(self, thing: Any, trail: list[Any], names: list[str]) -> None:
        owner: Any
        owner, attribute = trail[0] if trail else (None, "")
        is_read = not isinstance(owner, Stateful) or attribute in (*owner._kit_kept, "state")
        if not (
            is_read or attribute.startswith("_kit") or self._do_rules_read(attribute, type(owner))
        ):
            owner._kit.looks |= {attribute}
            return
        kind = thing.owner if isinstance(thing, Namespace) else type(owner)
        for name in names:
            if name == "rng" or self._do_rules_read(name, None):
                self._complain(name, kind.__name__)

    def _do_rules_read(self, name: str, kind: type | None) -> bool:
        known, key = self.game._kit_keeper.files.read_by_rules, (name, kind)
        if key not in known:
            known[key] = is_a_makers(self.game) and usage.do_rules_read(name, kind, type(self.game))
        return known[key]

    def _complain(self, name: str, kind: str) -> None:
        place = usage.line_that_changes(name, kind, type(self.game), usage.LOOKS)
        cause = phrase(
            "the rules read {name}, so build, draw and react must not change it: do that in step",
            name,
        )
        lapses.note(self.game, place, cause)


def _move_only_its_looks(actor: Any, before: dict[str, Any]) -> None:
    """In the `draw` of a Player, a Patrol or a Tile, `self.y -= 5` is as it is in Ursina."""
    if (actor.x, actor.y) != (before["x"], before["y"]):
        actor.set_pos(actor.x, actor.y, 0)
        actor._kit.drawing.still_as = None
        actor.x, actor.y = before["x"], before["y"]


def is_a_makers(game: Any) -> bool:
    """The pack's own games are spared the cost, until they are edited."""
    return game._kit_keeper.files.is_a_makers


def _is_a_memo(thing: object, name: str) -> bool:
    return isinstance(getattr(type(thing), name, None), cached_property)
