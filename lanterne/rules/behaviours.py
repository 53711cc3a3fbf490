"""What any actor can be given in a line: a gaze, a route, a leader, and modes."""

import copy
import dataclasses
import math
from collections.abc import Sequence
from typing import Any, Self

from lanterne.algorithms.geometry import Point, turn_toward
from lanterne.algorithms.sight import Cone, in_cone
from lanterne.clock import TICK
from lanterne.engine.panda import NodePath
from lanterne.errors import phrase, suggest
from lanterne.rules.body import Body, Target, place_of
from lanterne.rules.changes import put_at
from lanterne.rules.sheet import is_flat
from lanterne.rules.watched import Watched
from lanterne.state.attributes import Default

USUAL_TURN = 360  # degrees a second


class Behaviours(Watched):
    modes: Sequence[str]  # set it in the class. The actor starts in the first
    next_stop: int = 0  # the number of the stop of its route that it is walking to
    stays_upright: bool | None = None  # mirrored, and not turned. By default, a flat picture is
    _kit_gaze: tuple[float, float] | None = None  # a rotation_z, and the gaze that went with it
    _kit_mode: tuple[str, int] = ("", 0)  # and its age when that began

    @Default
    def gaze(self) -> float:
        """The angle that it looks along, in radians. It follows `rotation_z`."""
        return gaze_of(self)

    def look_along(self, angle: float) -> None:
        """Turn to this angle, in radians. A picture that stays upright is mirrored instead."""
        is_upright = self.texture if self.stays_upright is None else self.stays_upright
        if not (is_upright and (not hasattr(self, "game") or is_flat(self))):
            self.rotation_z = math.degrees(angle)
        elif self.texture and abs(across := math.cos(angle)) > 0.01:
            self.flip_x = across < 0
        self._kit_gaze = self.rotation_z, angle

    def turn_toward(self, target: Target, speed: float = USUAL_TURN) -> None:
        """Turn by one tick's worth toward an actor or a place, at so many degrees a second."""
        turn(self, place_of(target), math.radians(speed))

    def walk_route(
        self, route: Sequence[Target], speed: float, turn_speed: float = USUAL_TURN
    ) -> None:
        """Take one tick's step round a list of places. If a wall stops it, it goes to the next."""
        walk_round(self, route, speed, math.radians(turn_speed))

    def follow(self, leader: Target | None, speed: float, gap: float = 0) -> None:
        """Take one tick's step after a leader, and stay this far from its middle."""
        if leader is not None and (behind := self.distance_to(leader) - gap) > 0:
            walk(self, place_of(leader), min(speed, behind / TICK), math.radians(USUAL_TURN))

    def sees(
        self, target: Target | type[Body] | None, reach: float = 200, cone: float = 90
    ) -> bool:
        """Whether that is within a cone of so many degrees ahead, with nothing solid between."""
        sight = Cone(place_of(self), gaze_of(self), reach, math.radians(cone))
        return any(
            in_cone(sight, place_of(each), ()) and has_a_clear_line(self, each)
            for each in those_meant(self, target)
        )

    @Default
    def mode(self) -> str:
        """The one of its `modes` that it is in."""
        if isinstance(self.modes, str):
            raise TypeError(phrase("write {code}", f"modes = ({self.modes!r},)"))
        return next(iter(self.modes))

    def switch_to(self, mode: str, ago: int | None = None) -> None:
        """Begin one of its `modes`, unless it is in it. `ago` is how many ticks ago it began."""
        if mode not in (modes := getattr(self, "modes", [mode])):
            raise ValueError(not_a_mode(mode, modes))
        if ago is not None or mode != getattr(self, "mode", None):
            self.mode, self._kit_mode = mode, (mode, self._kit_age() - (ago or 0))

    @Default
    def ticks_in_mode(self) -> int:
        return self._kit_age() - self._kit_mode[1]

    @Default
    def seconds_in_mode(self) -> float:
        return self.ticks_in_mode / 60

    def _kit_note_mode(self) -> None:
        """`self.mode = "asleep"` starts the count too, unless it is asleep already."""
        if has_modes(self) and self.mode != (self._kit_mode[0] or next(iter(self.modes))):
            self._kit_mode = self.mode, self._kit_age()

    def imagined(self) -> Self:
        """A copy that is not in the cast: a pilot can walk it on, to see where it will be."""
        twin = type(self).__new__(type(self))
        NodePath.__init__(twin)  # as one that has been removed, it has no looks
        for name, value in vars(self).items():
            if name != "_kit":
                is_its_own = type(value) in (list, dict, set) or can_be_changed(value)
                twin.__dict__[name] = copy.copy(value) if is_its_own else value
        return twin


def can_be_changed(value: Any) -> bool:
    return dataclasses.is_dataclass(value) and type(value).__hash__ is None


def those_meant(actor: Any, target: Any) -> list[Any]:
    """Each other actor of a class; or one actor or place; or nothing, for one that was removed."""
    if isinstance(target, type):
        return [each for each in actor.game.all(target) if each is not actor]
    return [] if target is None or (isinstance(target, Body) and not target) else [target]


def not_a_mode(name: str, modes: Sequence[str]) -> str:
    return phrase("{name} is not one of its modes: {advice}", repr(name), suggest(name, modes))


def has_modes(actor: Any) -> bool:
    modes = getattr(actor, "modes", None)
    return isinstance(modes, tuple | list) and isinstance(actor.mode if modes else None, str)


def gaze_of(actor: Any) -> float:
    """Degrees and back would change its last digit, and with that the way that it turns round."""
    noted = actor._kit_gaze
    return noted[1] if noted and noted[0] == actor.rotation_z else math.radians(actor.rotation_z)


def turn(actor: Any, goal: Point, speed: float) -> None:
    """The speed is in radians a second."""
    across, down = goal.x - actor.x, goal.y - actor.y
    if across or down:
        actor.look_along(turn_toward(gaze_of(actor), math.atan2(down, across), speed * TICK))


def walk(actor: Any, goal: Point, speed: float, turn_speed: float) -> bool:
    """True once it is there, or can get no nearer. One that falls walks only left and right."""
    start = Point(actor.x, actor.y)
    goal = Point(goal.x, start.y) if actor.gravity and is_flat(actor) else goal
    turn(actor, goal, turn_speed)
    if actor.passes_walls and not actor.solid:
        put_at(actor, *(end := start.toward(goal, speed * TICK)))
        return end == goal
    actor.move_toward(goal, speed)
    end = Point(actor.x, actor.y)
    return end == goal or (speed > 0 and start.distance_to(end) < speed * TICK / 100)


def walk_round(actor: Any, route: Sequence[Target], speed: float, turn_speed: float) -> None:
    if not route:
        raise ValueError(phrase("a route is a list of places, such as [(100, 50), (300, 50)]"))
    if walk(actor, place_of(route[actor.next_stop % len(route)]), speed, turn_speed):
        actor.next_stop = (actor.next_stop + 1) % len(route)


def has_a_clear_line(actor: Any, target: Target) -> bool:
    way = target if isinstance(target, Body) else place_of(target) - place_of(actor)
    hit = actor.game.ray(actor, way, reach=actor.distance_to(target))
    return hit is None or hit.actor is target
