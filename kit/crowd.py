"""In a large, flat cast, sorts those that look alike into batches. Each batch is one draw call.

A member of a batch is not on the stage. Its place goes straight from its attributes to the graphics
card. As soon as its looks are particular to it, it is drawn by itself again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from kit.clock import TICK
from kit.entity import GameEntity
from kit.game import CROWD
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


def where(entity: Any) -> tuple[float, float]:
    return (entity.x, entity.y) if entity._kit_fields else entity.state.place


class Member:
    """An entity's place in a batch."""

    batch: Batch
    layer: float
    details: tuple[float, ...]  # when its animation began, and then those of its stamp

    def __init__(self, entity: Any) -> None:
        self.before = where(entity)  # where it was one tick ago
        self.is_stale = False  # an attribute has been set, so it may look different
        self.version = 0  # of the shape that it has built, if any: nothing may touch that unseen
        self.animation, self.began = getattr(entity, "animation", None), entity._kit_born * TICK
        kind = type(entity)
        has_own_draw = entity._kit_fields and kind.draw is not GameEntity.draw
        self.is_quiet = kind.react is GameEntity.react and not has_own_draw

    def note_rewind(self, entity: Any) -> None:
        self.before, self.is_stale = where(entity), bool(entity._kit_fields)


class Crowd:
    def __init__(self, view: Any) -> None:
        self.view = view
        self.batches: dict[tuple[Any, float, Hashable], Batch] = {}  # by poser, layer and look
        self.met: Counter[Hashable] = Counter()

    @property
    def is_wanted(self) -> bool:
        game = self.view.game
        return bool(len(game.cast) >= CROWD and game.canvas_size and not game.is_mostly_still)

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
            member = entity._kit.member = Member(entity)
            if entity.built_for:
                entity._kit_take_off_the_stage()
                member.version = version_of(entity)
        member.batch, member.layer, member.is_stale = batch, entity.layer, False
        member.details, entity.built_for = (member.began, *stamp.details), self.view
        return True

    def before_tick(self) -> None:
        for entity in self.view.game.cast if self.batches else ():
            if member := entity._kit.member:
                member.before = where(entity)

    def draw(self) -> None:
        members: dict[Batch, list[Any]] = defaultdict(list)
        for entity in self.view.game.cast if self.batches else ():
            if member := entity._kit.member:
                if member.version:
                    fits = version_of(entity) == member.version and entity.layer == member.layer
                else:
                    fits = not entity._children
                if fits and entity._enabled and (not member.is_stale or self.take_in(entity)):
                    members[member.batch].append(entity)
                else:
                    self.view.show_by_itself(entity)
        for key, batch in list(self.batches.items()):
            if entities := members.get(batch):
                details = table_of([each._kit.member.details for each in entities], len(entities))
                seconds = np.maximum(self.view.time - details[:, 0], 0)
                batch.show(key[0](entities, self.view), seconds, details[:, 1:])
            else:
                self.batches.pop(key).close()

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
