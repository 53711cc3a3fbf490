"""In a large, flat cast, sorts those that look alike into batches, which are quick to draw.

A member of a batch is not on the stage. Its place goes straight from its attributes to the graphics
card. As soon as its looks are particular to it, it is drawn by itself again. Either way, it
keeps its place in the order: see lanterne/showing/stacking.py.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Hashable
from operator import is_
from typing import TYPE_CHECKING, Any

import numpy as np

from lanterne.clock import TICK
from lanterne.engine.buffers import version_of
from lanterne.looks.batches import Batch
from lanterne.looks.flat import Group
from lanterne.rules.actor import Actor
from lanterne.rules.cast import CROWD
from lanterne.rules.changes import STYLING, TILTS
from lanterne.rules.entity import GameEntity
from lanterne.showing.actor_batches import Stamp, Stances, places_of, poses_of, recolor, stamp_of
from lanterne.showing.stacking import Stack
from lanterne.showing.wings import Wings
from lanterne.state import nodes

if TYPE_CHECKING:
    from lanterne.showing.view import View

FEWEST_ALIKE = 8  # for fewer, a batch costs more than it saves
MOST_LOOKS = 5000  # that are being counted
OF_A_CLASS = (*STYLING, *TILTS, "draw", "react")
STYLE = (*STYLING, *TILTS)
UNSET = (...,) * len(STYLE)


class Member:
    """An entity's place in a batch."""

    batch: Batch
    layer: float
    details: bytes  # numbers, packed: when its animation began, and then those of its stamp
    changeable: tuple[tuple[Any, Any], ...]
    style: tuple[Any, ...] = ()  # the attributes that its stamp was made from
    is_quiet: bool  # it has no `draw` or `react` to call

    def __init__(self, entity: Actor, crowd: "Crowd") -> None:
        self.crowd = crowd
        self.roster: Roster | None = None
        self.row = 0  # in its roster
        self.is_stale = False
        self.version = 0  # of the shape that it has built, if any: nothing may touch that unseen
        self.animation, self.began = entity.animation, entity._kit_born * TICK

    def note_new_looks(self) -> None:
        self.is_stale, self.crowd.sorted_cast = True, None
        if self.roster:
            self.roster.stances.unread.add(self.row)

    def note_new_color(self, entity: Actor) -> None:
        self.style = ()
        if self.is_stale or not recolor(entity, self):
            self.note_new_looks()

    def note_rewind(self, entity: Actor) -> None:
        """Most look just as they did, and need no new stamp."""
        is_alike = not self.changeable and all(map(is_, self.style, style_of(entity)))
        self.is_stale |= not (self.style and is_alike and self.began <= entity.game.seconds - TICK)
        self.roster, self.crowd.sorted_cast = None, None

    def fits(self, entity: Actor) -> bool:
        """Whether its own node is still as it was."""
        if self.version:
            is_as_built = version_of(entity) == self.version and entity.layer == self.layer
            return bool(is_as_built and entity._enabled)
        return bool(entity._enabled and is_bare(entity))


def is_bare(entity: Actor) -> bool:
    return not entity._children and entity.get_state().is_empty()


def style_of(entity: Actor) -> tuple[Any, ...]:
    return type(entity), *map(entity.__dict__.get, STYLE, UNSET)


def looks_of_class(kind: type) -> list[Any]:
    """What its entities look like, unless they say otherwise."""
    return [getattr(kind, name, None) for name in OF_A_CLASS]


class Roster:
    """Those that one batch draws, in the order of the cast. It lasts until the cast changes."""

    def __init__(self, batch: Batch, entities: list[Actor], tick: int) -> None:
        self.batch, self.entities = batch, entities
        # Not kept: a member that has left would hold this roster, and the roster it, in memory.
        members = [each._kit.member for each in entities]
        self.kinds = set(map(type, entities))
        self.has_shapes = bool(members[0].version)  # those of one batch are alike in that
        details = np.frombuffer(bytearray().join([each.details for each in members]))
        self.details = details.reshape(len(members), -1)
        self.changeable = [*{id(p[0]): p for each in members for p in each.changeable}.values()]
        self.stances = Stances(len(entities))
        self.now, self.tick = self.places(), tick  # where they were when it was last drawn
        self.before = self.now.copy()  # and before the latest tick
        olds = np.array([each.roster for each in members], object)
        rows = np.array([each.row for each in members], int)
        for old in set(olds.tolist()) - {None}:
            came = olds == old
            self.before[came] = old.before[rows[came]]
            self.stances.take_from(old.stances, came, rows[came])
        for row, member in enumerate(members):
            member.roster, member.row = self, row

    def places(self) -> np.ndarray:
        return places_of(self.entities)

    def draw(self, view: "View") -> None:
        if self.tick != view.game.ticks or view.dt == 0:  # a tool may move one while time is still
            self.now, self.tick = self.places(), view.game.ticks
        seconds = np.maximum(view.time - self.details[:, 0], 0)
        self.batch.pose(poses_of(self, view), seconds, self.details[:, 1:])


class Crowd:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.batches: dict[tuple[float, Hashable], Batch] = {}  # by layer and look
        self.met: Counter[Hashable] = Counter()
        self.rosters: list[Roster] = []
        self.stack: Stack | None = None
        self.classes: dict[type, list[Any]] = {}  # the looks of each, when it was last seen
        self.latest: dict[type, tuple[tuple[Any, ...], Stamp]] = {}  # of each, and its style
        self.wings = Wings()
        # Copies of the cast: as it was when the rosters were made, and when `active` was.
        self.sorted_cast: list[Any] | None = None
        self.active_in: list[Any] | None = None
        self._active: list[Any] = []

    @property
    def is_wanted(self) -> bool:
        game = self.view.game
        return bool(len(game.cast) >= CROWD and not game.is_mostly_still)

    @property
    def active(self) -> list[Any]:
        """The cast, less those that a batch draws and that have no `draw` or `react` to call."""
        cast = self.view.game.cast
        if not self.batches:
            return cast
        if self.active_in != cast:
            self._active = [e for e in cast if not ((member := e._kit.member) and member.is_quiet)]
            self.active_in = list(cast)
        return self._active

    def unbuilt(self) -> list[GameEntity]:
        view, cast = self.view, self.view.game.cast
        doubtful = self.active if self.sorted_cast == cast else cast
        return [entity for entity in doubtful if entity.built_for is not view]

    def note_change(self) -> None:
        """An entity has been given its looks, in a batch or by itself."""
        self.sorted_cast = self.active_in = None

    def take_in(self, entity: Any) -> bool:
        """Put it in a batch, if one can draw it."""
        if member := entity._kit.member:
            animation = entity.animation
            if animation != member.animation or self.view.time < member.began:
                member.animation, member.began = animation, self.view.time
        style = style_of(entity)
        stamp = entity._kit_fields and entity._enabled and self._stamp_of(entity, style)
        if not (stamp and (batch := self._batch_for(entity, stamp))):
            return False
        if member is None:
            member = entity._kit.member = Member(entity, self)
            if entity.built_for:
                nodes.take_off_the_stage(entity)
            self.wings.take_in(entity)
            member.version = version_of(entity) if entity.built_for else 0
        if (kind := type(entity)) not in self.classes:
            self.classes[kind] = looks_of_class(kind)
        member.is_quiet = kind.react is GameEntity.react and kind.draw is GameEntity.draw
        member.batch, member.layer, member.is_stale = batch, entity.layer, False
        member.changeable, member.style = stamp.changeable, style
        member.details = array("d", (member.began, *stamp.details)).tobytes()
        entity.built_for = self.view
        return True

    def before_tick(self) -> None:
        for roster in self.rosters:
            roster.before = roster.now if roster.tick == self.view.game.ticks else roster.places()

    def draw(self) -> None:
        self._look_for_new_looks()
        stack, is_sorted = self.stack, self.sorted_cast == self.view.game.cast
        if (misfits := self._misfits()) or not (stack and is_sorted) or stack.is_outdated:
            stack = self._sort(misfits)
        for roster in self.rosters:
            roster.draw(self.view)
        stack.draw()

    def _look_for_new_looks(self) -> None:
        """Those that no entity tells of: `Tile.color = "blue"`, or `self.size[0] += 1`."""
        was, self.classes = self.classes, {kind: looks_of_class(kind) for kind in self.classes}
        is_same = all(all(map(is_, was[kind], self.classes[kind])) for kind in was)
        if not is_same or any(a != b for each in self.rosters for a, b in each.changeable):
            self.latest = {}
            for entity in self.view.game.cast:
                if entity._kit.member:
                    entity._kit.member.is_stale = True
            self.note_change()

    def _misfits(self) -> set[Actor]:
        """The members whose own nodes are no longer as they were."""
        shaped = [each for roster in self.rosters if roster.has_shapes for each in roster.entities]
        doubtful = [*self.wings.touched(), *shaped]
        return {each for each in doubtful if (member := each._kit.member) and not member.fits(each)}

    def _sort(self, misfits: set[Actor]) -> Stack:
        cast, singles = self.view.game.cast, {}
        ranks: dict[Batch, list[int]] = defaultdict(list)
        for rank, entity in enumerate(cast):
            member = entity._kit.member
            if member and entity not in misfits and (not member.is_stale or self.take_in(entity)):
                ranks[member.batch].append(rank)
            else:
                singles[rank] = entity
                if member:
                    self.view.show_by_itself(entity)
                    self.active_in = None
        for key in [key for key, batch in self.batches.items() if batch not in ranks]:
            self.batches.pop(key).close()
        tick = self.view.game.ticks
        self.rosters = [Roster(batch, [cast[n] for n in ranks[batch]], tick) for batch in ranks]
        if self.stack:
            self.stack.close()
        self.sorted_cast, self.stack = list(cast), Stack(self.view.stage.canvas, singles, ranks)
        return self.stack

    def _stamp_of(self, actor: Actor, style: tuple[Any, ...]) -> Stamp | None:
        """Most look just like the last of their class."""
        was, stamp = self.latest.get(kind := type(actor), ((), None))
        if stamp and all(map(is_, was, style)) and is_bare(actor):
            return stamp
        stamp = stamp_of(actor)
        if stamp and not stamp.changeable and kind.build is Actor.build and kind in self.classes:
            self.latest[kind] = style, stamp
        return stamp

    def _batch_for(self, entity: Actor, stamp: Stamp) -> Batch | None:
        key = entity.layer, stamp.look
        if key not in self.batches:
            if len(self.met) > MOST_LOOKS:
                self.met.clear()
            self.met[key] += 1
            if self.met[key] < FEWEST_ALIKE:
                return None
            group = Group(self.view.stage.canvas)
            group.reparent_to(group.parent, int(entity.layer))
            self.batches[key] = stamp.batch_in(group)
        return self.batches[key]
