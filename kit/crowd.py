"""In a large, flat cast, sorts those that look alike into batches. Each batch is one draw call.

A member of a batch is not on the stage. Its place goes straight from its attributes to the graphics
card. As soon as its looks are particular to it, it is drawn by itself again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from kit.cast import CROWD
from kit.clock import TICK
from kit.entity import GameEntity
from kit.render.batches import Batch, ShapeBatch
from kit.render.flat import Group
from kit.render.layer_cache import version_of
from kit.render.shapes import Shape

FEWEST_ALIKE = 8  # so the hero, who is like no other, keeps its place in the order
MOST_LOOKS = 5000  # that are being counted


class Stamp(NamedTuple):
    """What an entity looks like."""

    look: Hashable  # the same for all that one batch can draw
    batch_in: Callable[[Group], Batch]
    details: tuple[float, ...] = ()  # what the batch needs to know of this one


def stamp_of_built_shape(entity: Any) -> Stamp | None:
    """For an entity whose own `build` has made one shape, and has done nothing else."""
    if entity.built_for is None or entity.get_num_children() != 1 or not entity.children:
        return None
    shape = entity.children[0]
    if not isinstance(shape, Shape) or shape.get_num_children() != 1:
        return None
    for each in (entity, shape):
        if each.animations or each.is_hidden() or not each.get_state().is_empty():
            return None
    if not entity.get_transform().is_identity():
        return None
    style: list[Any] = [
        tuple(x) if hasattr(x, "__len__") else x for x in vars(shape.style).values()
    ]
    look = (type(shape), shape.width, shape.height, shape._numbers, shape.get_transform(), *style)
    return Stamp(look, lambda group: ShapeBatch(group, shape, entity))


def table_of(rows: Iterable[Iterable[float]], count: int) -> np.ndarray:
    return np.fromiter(chain.from_iterable(rows), float).reshape(count, -1)


class Member:
    """An entity's place in a batch."""

    batch: Batch
    layer: float
    details: tuple[float, ...]  # when its animation began, and then those of its stamp

    def __init__(self, entity: Any, crowd: "Crowd") -> None:
        self.crowd = crowd
        self.roster: Roster | None = None
        self.row = 0  # in its roster
        self.is_stale = False
        self.version = 0  # of the shape that it has built, if any: nothing may touch that unseen
        self.animation, self.began = getattr(entity, "animation", None), entity._kit_born * TICK
        kind = type(entity)
        has_own_draw = entity._kit_fields and kind.draw is not GameEntity.draw
        self.is_quiet = kind.react is GameEntity.react and not has_own_draw

    def note_new_looks(self) -> None:
        self.is_stale, self.crowd.sorted_cast = True, None

    def note_rewind(self, entity: Any) -> None:
        self.roster, self.is_stale, self.crowd.sorted_cast = None, bool(entity._kit_fields), None

    def fits(self, entity: Any) -> bool:
        """Whether its own node is still as it was."""
        if self.version:
            is_as_built = version_of(entity) == self.version and entity.layer == self.layer
            return bool(is_as_built and entity._enabled)
        return bool(entity._enabled and not entity._children)


class Roster:
    """Those that one batch draws, in the order of the cast. It lasts until the cast changes."""

    def __init__(self, batch: Batch, entities: list[Any], tick: int) -> None:
        self.batch, self.entities = batch, entities
        # Not kept: a member that has left would hold this roster, and the roster it, in memory.
        members = [each._kit.member for each in entities]
        self.kinds = set(map(type, entities))
        self.has_shapes = any(map(attrgetter("version"), members))
        self.details = table_of(map(attrgetter("details"), members), len(entities))
        self.kept: Any = None  # whatever `_kit_poses` has no need to work out again
        self.now, self.tick = self.places(), tick  # where they were when it was last drawn
        olds = [each.roster for each in members]
        rows = np.array([each.row for each in members])
        self.before = self.now.copy()  # and before the latest tick
        for old in set(olds) - {None}:
            came = np.array([each is old for each in olds])
            self.before[came] = old.before[rows[came]]
        for row, member in enumerate(members):
            member.roster, member.row = self, row

    def places(self) -> np.ndarray:
        return self.entities[0]._kit_places(self.entities)

    def fits(self) -> bool:
        if self.has_shapes:
            return all(each._kit.member.fits(each) for each in self.entities)
        return all([each._enabled and not each._children for each in self.entities])  # noqa: C419

    def draw(self, view: Any) -> None:
        if self.tick != view.game.ticks or view.dt == 0:  # a tool may move one while time is still
            self.now, self.tick = self.places(), view.game.ticks
        seconds = np.maximum(view.time - self.details[:, 0], 0)
        self.batch.show(self.entities[0]._kit_poses(self, view), seconds, self.details[:, 1:])


class Crowd:
    def __init__(self, view: Any) -> None:
        self.view = view
        self.batches: dict[tuple[Any, float, Hashable], Batch] = {}  # by poser, layer and look
        self.met: Counter[Hashable] = Counter()
        self.rosters: list[Roster] = []
        # Copies of the cast: as it was when the rosters were made, and when `active` was.
        self.sorted_cast: list[Any] | None = None
        self.active_in: list[Any] | None = None
        self._active: list[Any] = []

    @property
    def is_wanted(self) -> bool:
        game = self.view.game
        return bool(len(game.cast) >= CROWD and game.canvas_size and not game.is_mostly_still)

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

    def note_change(self) -> None:
        """An entity has been given its looks, in a batch or by itself."""
        self.sorted_cast = self.active_in = None

    def take_in(self, entity: Any) -> bool:
        """Put it in a batch, if one can draw it."""
        if member := entity._kit.member:
            animation = getattr(entity, "animation", None)
            if animation != member.animation or self.view.time < member.began:
                member.animation, member.began = animation, self.view.time
        stamp = entity._kit_stamp and entity._enabled and entity._kit_stamp()
        if not (stamp and (batch := self._batch_for(entity, stamp))):
            return False
        if member is None:
            member = entity._kit.member = Member(entity, self)
            if entity.built_for:
                entity._kit_take_off_the_stage()
                member.version = version_of(entity)
        member.batch, member.layer, member.is_stale = batch, entity.layer, False
        member.details, entity.built_for = (member.began, *stamp.details), self.view
        return True

    def before_tick(self) -> None:
        for roster in self.rosters:
            roster.before = roster.now if roster.tick == self.view.game.ticks else roster.places()

    def draw(self) -> None:
        is_sorted = self.sorted_cast == self.view.game.cast
        if self.batches and not (is_sorted and all(each.fits() for each in self.rosters)):
            self._sort()
        for roster in self.rosters:
            roster.draw(self.view)

    def _sort(self) -> None:
        members: dict[Batch, list[Any]] = defaultdict(list)
        for entity in self.view.game.cast:
            if member := entity._kit.member:
                if member.fits(entity) and (not member.is_stale or self.take_in(entity)):
                    members[member.batch].append(entity)
                else:
                    self.view.show_by_itself(entity)
                    self.active_in = None
        for key in [key for key, batch in self.batches.items() if batch not in members]:
            self.batches.pop(key).close()
        self.rosters = [Roster(*each, self.view.game.ticks) for each in members.items()]
        self.sorted_cast = list(self.view.game.cast)

    def _batch_for(self, entity: Any, stamp: Stamp) -> Batch | None:
        key = entity._kit_poses, entity.layer, stamp.look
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
