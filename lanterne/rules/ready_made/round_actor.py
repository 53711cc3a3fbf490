"""What the Player, a Patrol and a Squad have in common: they are as wide as their tuning says."""

from dataclasses import replace
from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.rules.actor import Actor
from lanterne.rules.shapes_3d import foot_of
from lanterne.rules.tweens import is_a_number
from lanterne.state.attributes import Default


def with_given[Numbers](numbers: Numbers, **given: float | None) -> Numbers:
    """A dataclass, with those of its numbers replaced that were given by name."""
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(numbers, **changes) if changes else numbers  # type: ignore[type-var]


def number_or(own: Any, usual: float) -> float:
    """A game may have a use of its own for a name such as `speed`."""
    return own if type(own) in (int, float) else usual


class RoundActor(Actor):
    """A disc. In 3D it is a pillar, which with no gravity is on the ground however high that is."""

    tuning: Any
    model = "circle"
    stays_upright: bool | None = True
    _kit_is_pillar = _kit_is_ready_made = True

    @Default
    def state(self) -> Any:
        """Its attributes are its state: `player.state.place` is `player.place`."""
        return self

    @Default
    def size(self) -> Any:
        width = 2 * self.tuning.radius
        if not hasattr(self, "game"):
            return width
        if self.game.canvas_size is None:
            return width, width, getattr(self, "height", 1.5 * width)
        is_usual = self.tuning.radius == getattr(type(self.tuning), "radius", None)
        return super().size if self.texture and is_usual else width

    @property
    def _kit_is_in_3d(self) -> bool:
        return hasattr(self, "game") and self.game.canvas_size is None

    def _kit_take(self, **given: float | None) -> None:
        """A number that was given by name counts for more than that of its class."""
        for name, value in given.items():
            if value is not None and is_a_number(getattr(type(self), name, None)):
                setattr(self, name, value)

    @property
    def _kit_radius(self) -> float:
        is_plain = not (self.texture or self.hit_box) and self.scale == 1
        if is_plain and type(self).size is RoundActor.size and "size" not in vars(self):
            return self.tuning.radius  # the same, but a pilot asks thousands of times
        return min(self._kit_box()[2:]) / 2

    @property
    def _kit_is_dressed(self) -> bool:
        """Whether it has been given a picture, a shape or a colour, in place of its own looks."""
        return bool(self.texture) or (self.model, self.color) != ("circle", "white")

    @property
    def _kit_lift(self) -> float:
        """In 3D: how far above its own `z` its looks must stand."""
        return foot_of(self)[2] - self.z


def walls_in(actor: Actor, area: Rect) -> list[Rect]:
    """Those of the game's maps and rooms, for one that was not given any."""
    low, high = (area.x, area.y, actor.z + 0.1), (area.right, area.bottom, actor.z + 0.9)
    found = (
        each for t in actor.game._kit_nearby().terrains for each in t._kit_obstacles(low, high)
    )
    return [
        Rect(*each.low[:2], *Point(*each.high[:2]) - each.low[:2])
        for each in found
        if each.high[2] > low[2] and not each.is_one_way
    ]
