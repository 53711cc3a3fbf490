"""Body: the part of an Actor that touches others, and knows how far away they are."""

import math
from collections.abc import Iterable
from typing import Any, TypeVar, cast

from lanterne.algorithms import polygons
from lanterne.algorithms.geometry import Point, centered, new_tuple
from lanterne.errors import phrase
from lanterne.rules.boxes import Box, extent_of, is_a_disc
from lanterne.rules.entity import GameEntity
from lanterne.rules.nearby import FEW
from lanterne.rules.obstacles import SLACK
from lanterne.rules.places import squared_distance
from lanterne.rules.sheet import is_flat, is_on_sheet
from lanterne.rules.solids import is_solid
from lanterne.rules.timers import Timers

type Target = Body | tuple[float, float]
Kind = TypeVar("Kind", bound="Body")  # Jedi cannot follow `def touching[Kind]`

ROWS = (tuple, list)
REMOVE_ADVICE = phrase("to take an actor out of the game, write game.remove(self)")


def place_of(target: Any) -> Point:
    if type(target) is Point:
        return target
    if type(target) is tuple and len(target) == 2:
        return new_tuple(Point, target)
    if hasattr(target, "x") and not isinstance(target, type):
        return new_tuple(Point, (target.x, target.y))
    if isinstance(target, ROWS) and len(target) in (2, 3):
        return new_tuple(Point, (target[0], target[1]))
    raise TypeError(
        phrase("a target is one actor, or a place such as (100, 200), not {text}", repr(target))
    )


def z_of(target: Any, usual: Any) -> Any:
    """The height of a place that is three numbers."""
    return target[2] if isinstance(target, ROWS) and len(target) == 3 else usual


def overlap(first: Box, is_first_round: bool, second: Box, is_second_round: bool) -> bool:
    """A disc is a point with a margin, so this is whether two boxes are within the margins."""
    (x, y, width, height), (other_x, other_y, other_width, other_height) = first, second
    radius = min(width, height) / 2 if is_first_round else 0
    other_radius = min(other_width, other_height) / 2 if is_second_round else 0
    across = abs(x - other_x) - width / 2 + radius - other_width / 2 + other_radius
    down = abs(y - other_y) - height / 2 + radius - other_height / 2 + other_radius
    if across < 0 and down < 0:
        return True
    return math.hypot(0 if across < 0 else across, 0 if down < 0 else down) < radius + other_radius


def heights_of(body: Any) -> tuple[float, float]:
    """In 3D: of its underside and of its top."""
    if body._kit_is_pillar and not body.gravity:
        return -math.inf, math.inf
    return body.z, body.z + extent_of(body)[2]


def met_by[Other: Body](body: "Body", box: Box, others: Iterable[Other]) -> list[Other]:
    """Those that it touches. Most are far away, or else are plain boxes that overlap it well."""
    (x, y, width, height), found = box, []
    for other in others:
        if other is not body:
            notes = other._kit
            if (
                notes.sides
                and not notes.offset
                and abs(x - other.x) - (width + notes.sides[0]) / 2 > SLACK
            ):
                continue  # a quick look
            other_x, other_y, other_width, other_height = other._kit_box()
            across = abs(x - other_x) - (width + other_width) / 2
            if across > SLACK or (down := abs(y - other_y) - (height + other_height) / 2) > SLACK:
                continue
            is_sure = across < -SLACK > down and notes.is_a_box and body._kit.is_a_box
            if is_sure or meets(body, other, across, down):
                found.append(other)
    return found


def meets(body: "Body", other: "Body", across: float, down: float) -> bool:
    """Given the gaps between their boxes. To rest against what is solid is to touch it."""
    is_3d = not body.game.canvas_size
    if is_3d and is_on_sheet(body) != is_on_sheet(other):
        return False
    if body._kit_outline or other._kit_outline:
        return outline_meets(body, other) if body._kit_outline else outline_meets(other, body)
    above, is_round, is_other_round = -1.0, is_a_disc(body), is_a_disc(other)
    if is_3d:
        (low, high), (their_low, their_high) = heights_of(body), heights_of(other)
        above = max(low - their_high, their_low - high)
    if is_solid(body) or is_solid(other):
        return above <= SLACK and sorted([across, down, above])[1] < -SLACK
    if is_round or is_other_round:
        return above < 0 and overlap(body._kit_box(), is_round, other._kit_box(), is_other_round)
    return above < 0 and across < 0 and down < 0


def outline_meets(outlined: Any, other: "Body") -> bool:
    if not (is_flat(outlined) or outlined._kit_is_level_with(other)):
        return False
    corners, (x, y, width, height) = outlined._kit_outline(), other._kit_box()
    if other._kit_outline:
        return polygons.overlap(corners, other._kit_outline())
    if is_a_disc(other) and width == height:
        return polygons.distance_from(Point(x, y), corners) < width / 2
    return polygons.overlap(corners, centered(Point(x, y), width, height).corners)


class Body(Timers, GameEntity):
    x: float
    y: float
    _kit_has_body = True  # in 3D, it takes up room in the world
    _kit_is_pillar = False  # see lanterne/rules/ready_made/round_actor.py
    _kit_walls: Any = None  # a method that has its say on what stops it
    _kit_outline: Any = None  # a method that gives its corners, if it is no box or disc

    def touching(self, kind: type[Kind] | Kind | tuple[float, float] | None) -> list[Kind]:
        """The others of this class that overlap it. It also takes one actor, or a place."""
        if isinstance(kind, type):
            nearby = self.game._kit_nearby()
            if neighbours := nearby.neighbours.get(kind):
                if nearby.moved:
                    nearby.catch_up()
                others, is_sure = neighbours.near(self)
                return others if is_sure else nearby.in_order(met_by(self, self._kit_box(), others))
            if Body in kind.__mro__:
                members = (nearby.selections.get(kind) or nearby.of_class(kind)).members
                if len(members) <= FEW:
                    return met_by(self, self._kit_box(), members)
                nearby.add_neighbours(kind)
                return Body.touching(self, kind)
        if kind is None:
            return []
        box = self._kit_box()
        if isinstance(kind, tuple) and not isinstance(kind[0], type):
            if self._kit_outline:
                return [cast(Kind, kind)] * polygons.contains(self._kit_outline(), *kind[:2])
            return [cast(Kind, kind)] * overlap(
                box, is_a_disc(self), (kind[0], kind[1], 0, 0), False
            )
        if not isinstance(kind, Body):
            raise TypeError(
                phrase(
                    "touching takes a class of Actor, as in touching(Coin), not {text}", repr(kind)
                )
            )
        return met_by(self, box, [cast(Kind, kind)]) if kind else []

    def nearest(self, kind: type[Kind]) -> Kind | None:
        """The nearest other of this class, from middle to middle. None if there is no other."""
        nearby = self._kit.nearby or self.game._kit_nearby()
        if (known := nearby.selections.get(kind)) is None:
            if not (isinstance(kind, type) and issubclass(kind, Body)):
                raise TypeError(
                    phrase("nearest takes a class, as in nearest(Coin), not {text}", repr(kind))
                )
            known = nearby.of_class(kind)
        if len(known.members) == 1:  # a crowd that chases one hero
            [only] = known.members
            return None if only is self else only
        if len(known.members) > FEW:
            return nearby.select(kind).nearest(self)
        others = [other for other in known.members if other is not self]
        return min(others, key=lambda other: squared_distance(self, other), default=None)

    def remove(self) -> None:  # Panda3D's would take it off the screen alone
        raise TypeError(REMOVE_ADVICE)

    def distance_to(self, target: Target) -> float:
        """From its middle to another's, or to a place."""
        there: Any = (
            target if type(target) is Point or hasattr(target, "_kit") else place_of(target)
        )
        return math.dist((self.x, self.y), (there.x, there.y))

    def direction_to(self, target: Target) -> Point:
        """An arrow of length 1 that points there."""
        there: Any = target if hasattr(target, "_kit") else place_of(target)
        across, down = there.x - self.x, there.y - self.y
        part = 1 / (math.hypot(across, down) or 1)
        return new_tuple(Point, (across * part, down * part))

    def _kit_box(self) -> Box:
        raise NotImplementedError
