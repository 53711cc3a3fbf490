"""What a batch needs to know of actors: what `Looks` works out for one, for many at once."""

import math
import struct
from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lanterne.clock import TICK
from lanterne.engine.panda import LVecBase4f
from lanterne.looks.batches import Batch, PictureBatch, Poses, ShapeBatch
from lanterne.looks.colors import as_color, numbers_of
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Shape
from lanterne.rules.actor import Actor
from lanterne.rules.background import Background
from lanterne.rules.boxes import sides_of
from lanterne.rules.buttons import Button
from lanterne.rules.changes import POSING
from lanterne.rules.darkness import Darkness
from lanterne.rules.known_looks import require_known_looks
from lanterne.rules.outlines import Outlined
from lanterne.rules.text import Text
from lanterne.showing.actor_looks import FIXED, LONGEST_STEP, flat_shape, shades_of

if TYPE_CHECKING:
    from lanterne.showing.crowd import Member, Roster
    from lanterne.showing.view import View

DRAWN_ALONE = (Text, Background, Button, Darkness, Outlined)


class Stamp(NamedTuple):
    """What an entity looks like."""

    look: Hashable  # the same for all that one batch can draw
    batch_in: Callable[[Group], Batch]
    details: tuple[float, ...] = ()  # what the batch needs to know of this one
    changeable: tuple[tuple[Any, Any], ...] = ()  # each value that can change in place, and a copy


def stamp_of_built_shape(entity: Actor) -> Stamp | None:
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


def stamp_of(actor: Actor) -> Stamp | None:
    """None if no batch can draw it. Its details begin with its width and its height."""
    if (
        isinstance(actor, DRAWN_ALONE)
        or actor.parallax != 1
        or actor.rotation_x
        or actor.rotation_y
    ):
        return None
    if not (actor._kit_traits.has_plain_looks and actor.get_state().is_empty()):
        return None
    loose = [each for each in (actor.size, actor.color) if not isinstance(each, FIXED)]
    if not all(isinstance(each, list | LVecBase4f) for each in loose):
        return None
    stamp = usual_stamp_of(actor) if type(actor).build is Actor.build else own_stamp_of(actor)
    return stamp and stamp._replace(changeable=tuple((each, copy(each)) for each in loose))


def own_stamp_of(actor: Actor) -> Stamp | None:
    stamp = None if actor.texture else stamp_of_built_shape(actor)
    return stamp and stamp._replace(details=tuple(map(abs, sides_of(actor)[:2])))


def usual_stamp_of(actor: Actor) -> Stamp | None:
    if actor._children:
        return None
    if actor._kit.member:
        require_known_looks(actor)
    tint, (width, height) = as_color(actor.color), map(abs, sides_of(actor)[:2])
    if not actor.texture:

        def batch_in(group: Group) -> ShapeBatch:
            pattern = flat_shape(group, actor.model, width, height, tint)
            pattern.hide()
            return ShapeBatch(group, pattern.children[0], group, has_own_inks=True)

        return Stamp(
            (actor.model, width, height), batch_in, (width, height, *paint_of(actor, tint))
        )
    animation = actor.animation
    frames = actor.game._kit_files().frames(actor.texture, animation)
    return Stamp(
        (id(frames), animation),
        lambda group: PictureBatch(group, frames.bitmap, partial(frames.cells_after, animation)),
        (width, height, *paint_of(actor, tint)),
    )


def paint_of(actor: Actor, tint: Sequence[float]) -> Sequence[float]:
    """The last of its details: those that its colour gives."""
    if actor.texture:
        return tint
    return [n for r, g, b, a in shades_of(*tint) for n in (r * a, g * a, b * a, a)]


def recolor(actor: Actor, member: "Member") -> bool:
    """A tween does it at every tick, so the actor keeps its place. False if it cannot."""
    if type(actor.color) is not tuple or not member.roster or member.version or member.changeable:
        return False
    row = member.roster.details[member.row]
    row[3:] = paint_of(actor, numbers_of(actor.color))
    member.details = row.tobytes()
    return True


def rows_of(numbers: list[float], actors: list[Actor]) -> np.ndarray:
    """A row for each actor. If one is no number, the mistake says which."""
    try:
        return np.frombuffer(struct.pack(f"{len(numbers)}d", *numbers)).reshape(len(actors), -1)
    except struct.error:
        for actor in actors:
            require_known_looks(actor)
        raise


def places_of(actors: list[Actor]) -> np.ndarray:
    return np.hstack(
        [rows_of([a.x for a in actors], actors), rows_of([a.y for a in actors], actors)]
    )


class Stances:
    """How each of a roster is turned and scaled. Only those that have changed are read again."""

    def __init__(self, count: int) -> None:
        self.rows = np.zeros((count, 7))
        self.is_known = np.zeros(count, bool)
        self.unread: set[int] = set()  # the rows of those that have changed since
        self.of_classes: dict[type, list[object]] = {}
        self.kept: tuple[np.ndarray, np.ndarray, np.ndarray] | None = None

    def take_from(self, old: "Stances", came: np.ndarray, rows: np.ndarray) -> None:
        old.is_known[list(old.unread)] = False
        self.rows[came], self.is_known[came] = old.rows[rows], old.is_known[rows]
        self.of_classes |= old.of_classes

    def of(self, roster: "Roster") -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """How each is turned, how it is scaled, and its longest side."""
        was, self.of_classes = (
            self.of_classes,
            {kind: [getattr(kind, name) for name in POSING] for kind in roster.kinds},
        )
        for kind, usual in self.of_classes.items():  # `Rock.scale = 2`, or else a property
            if usual != was.get(kind) or any(hasattr(each, "__get__") for each in usual):
                self.is_known[:] = False
        self.is_known[list(self.unread)], self.unread = False, set()
        if len(unknown := np.flatnonzero(~self.is_known)):
            self._read([roster.entities[row] for row in unknown.tolist()], unknown)
        if len(unknown) or not self.kept:
            rows = self.rows
            scales = rows[:, 1:2] * rows[:, 2:4] * rows[:, 4:5] * rows[:, 5:7]
            sides = roster.details[:, 1:3] * np.abs(rows[:, 1:2] * rows[:, 2:4])
            self.kept = rows[:, 0].copy(), scales, np.maximum(*sides.T)
        return self.kept

    def _read(self, actors: list[Actor], rows: np.ndarray) -> None:
        numbers: list[float] = []
        for a in actors:
            numbers += a.rotation_z, a.scale, a.scale_x, a.scale_y, 1.0 if a.visible else 0.0
            numbers += -1.0 if a.flip_x else 1.0, -1.0 if a.flip_y else 1.0
        self.rows[rows], self.is_known[rows] = rows_of(numbers, actors), True


def poses_of(roster: "Roster", view: "View") -> Poses:
    now, (turns, scales, longest) = roster.now, roster.stances.of(roster)
    step, blend = np.hypot(*(now - roster.before).T), np.full((len(now), 1), view.blend)
    for row in np.flatnonzero(step > LONGEST_STEP * longest).tolist():  # it may have jumped
        actor = roster.entities[row]
        if step[row] > LONGEST_STEP * longest[row] + math.hypot(actor.vx, actor.vy) * TICK:
            blend[row] = 1
    return Poses(roster.before + (now - roster.before) * blend, turns, scales)
