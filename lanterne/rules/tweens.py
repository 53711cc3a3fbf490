"""Tweens: attributes that glide to new values, one step after another. They are state."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any, NamedTuple, Self

from ursina.color import Color

from lanterne.algorithms.easing import EASES
from lanterne.algorithms.geometry import Point, clamp
from lanterne.clock import ticks_in
from lanterne.errors import phrase, suggest
from lanterne.looks.colors import as_color
from lanterne.rules.boxes import sides_of
from lanterne.rules.calls import Call, call_of

type Numbers = float | tuple[float, ...]

ELSEWHERE = {"duration": "seconds", "time": "seconds", "curve": "ease", "opacity": "alpha"}
IN_LOOKS = phrase("a tween changes the game, so build, draw and react cannot start one: use step")


class Step(NamedTuple):
    ticks: int = 0
    ease: str = "linear"
    goals: tuple[tuple[str, Any], ...] = ()  # each attribute, and its last value
    call: Call | None = None


class Glide(NamedTuple):
    """One attribute, on its way."""

    name: str
    start: Numbers
    end: Numbers
    goal: Any  # the end as it was written: "red", say


class Tweening:
    """The game, its camera, and its actors."""

    _kit_tweens: tuple["Tween", ...] = ()

    def tween(self, seconds: float = 1, ease: str = "in_out", **attributes: Any) -> "Tween":
        """Take numbers, points and colours smoothly to new values: `self.tween(x=400, scale=2)`.

        `ease` is also "linear", "in", "out", "back", "bounce" or "elastic".
        """
        game = vars(self).get("game", self)
        if getattr(game, "_kit_showing", None) is not None and self._kit_rules():
            raise TypeError(IN_LOOKS)
        return Tween(self).tween(seconds, ease, **attributes)

    def _kit_age(self) -> int:
        """In ticks."""
        raise NotImplementedError

    def _kit_rules(self) -> bool:
        """False of an actor that is only a part of another's looks."""
        return "parent" not in getattr(self, "made_with", ((), {}))[1]


@dataclass(eq=False, repr=False)
class Tween:
    """What `tween` returns. Each of its methods adds a step, to follow those before."""

    owner: Any
    since: int = 0  # the age of its owner when its first step began
    steps: tuple[Step, ...] = ()  # those that are not over
    glides: tuple[Glide, ...] = ()  # of the first

    def tween(self, seconds: float = 1, ease: str = "in_out", **attributes: Any) -> Self:
        if not (isinstance(ease, str) and ease in EASES):
            advice = suggest(str(ease).removeprefix("ease_"), EASES)
            raise ValueError(phrase("there is no ease called {name}: {advice}", repr(ease), advice))
        goals = tuple((name, goal_for(self.owner, name, to)) for name, to in attributes.items())
        return self._add(Step(whole_ticks(seconds), ease, goals))

    def wait(self, seconds: float) -> Self:
        return self._add(Step(whole_ticks(seconds)))

    def then(self, method: Callable[..., object], *arguments: Any, **named: Any) -> Self:
        """Call a method of the game or of an actor: `.then(game.remove, self)`."""
        if not self.owner._kit_rules():
            raise TypeError(IN_LOOKS)
        return self._add(
            Step(call=call_of(partial(method, **named) if named else method, *arguments))
        )

    def stop(self) -> None:
        """All stays where it is, and the steps that were to follow are dropped."""
        self.steps = self.glides = ()
        self.owner._kit_tweens = tuple(t for t in self.owner._kit_tweens if t is not self)

    def _add(self, step: Step) -> Self:
        was_over, self.steps = not self.steps, (*self.steps, step)
        if was_over and self not in self.owner._kit_tweens:
            self.owner._kit_tweens += (self,)
            self.since = self.owner._kit_age()
            begin_step(self)
        return self


def advance(owner: Any) -> None:
    """Put each attribute where it should be by now."""
    age = owner._kit_age()
    for tween in owner._kit_tweens:
        while tween.steps and age - tween.since >= tween.steps[0].ticks:
            end_step(tween)
        if not tween.steps:
            tween.stop()
        elif tween.glides and age > tween.since:
            step = tween.steps[0]
            part = EASES[step.ease]((age - tween.since) / step.ticks)
            for glide in tween.glides:
                setattr(owner, glide.name, between(glide, part))


def end_step(tween: Tween) -> None:
    step = tween.steps[0]
    for glide in tween.glides:
        setattr(tween.owner, glide.name, glide.goal)
    tween.since, tween.steps, tween.glides = tween.since + step.ticks, tween.steps[1:], ()
    if step.call:
        step.call.make()
    if tween.steps:
        begin_step(tween)


def begin_step(tween: Tween) -> None:
    """It takes its attributes away from any older tween.

    The same step, asked for again at each tick, goes on from where it was.
    """
    owner, step = tween.owner, tween.steps[0]
    tween.glides = tuple(glide_of(owner, name, goal) for name, goal in step.goals)
    names = {glide.name for glide in tween.glides}
    for other in owner._kit_tweens:
        if other is not tween and any(glide.name in names for glide in other.glides):
            if other.steps[0] == step and len(other.glides) == len(names):
                tween.since, tween.glides = other.since, other.glides
            other.glides = tuple(glide for glide in other.glides if glide.name not in names)
            if not other.glides and len(other.steps) == 1:
                other.stop()


def between(glide: Glide, part: float) -> Any:
    start: Any
    end: Any
    name, start, end, goal = glide
    if not isinstance(end, tuple):
        return start + (end - start) * part
    if len(end) == 4 and not 0 <= part <= 1 and is_a_colour(name, goal):
        part = clamp(part)  # some eases go too far, which a colour cannot
    numbers = [first + (last - first) * part for first, last in zip(start, end, strict=True)]
    return Point(*numbers) if len(numbers) == 2 else tuple(numbers)


def goal_for(owner: Any, name: str, goal: Any) -> Any:
    """A mistake is found at once, so that it is named at its own line."""
    if not hasattr(owner, name):
        known = [n for n in dir(owner) if n[0] != "_" and is_tweenable(owner, n)]
        advice = suggest(ELSEWHERE.get(name, name), [*known, "seconds", "ease"])
        raise AttributeError(
            phrase("there is no attribute {name} to tween: {advice}", name, advice)
        )
    if hasattr(goal, "_kit_box"):  # an actor, for its place
        goal = Point(goal.x, goal.y)
    if not isinstance(goal, Color | str | tuple | Real) and hasattr(goal, "__len__"):
        goal = tuple(goal)
    is_a_point = isinstance(getattr(owner, name), Point) and type(goal) is tuple and len(goal) == 2
    glide_of(owner, name, goal)
    return Point(*goal) if is_a_point else goal


def glide_of(owner: Any, name: str, goal: Any) -> Glide:
    now = getattr(owner, name)
    if is_a_colour(name, goal):
        return Glide(name, tuple(as_color(now)), tuple(as_color(goal)), goal)
    start, end = numbers_of(name, now), numbers_of(name, goal)
    if name == "size" and isinstance(start, tuple) != isinstance(end, tuple):
        start = max(start) if isinstance(start, tuple) else sides_of(owner)[: len(goal)]
    if isinstance(start, tuple) != isinstance(end, tuple) or (
        isinstance(start, tuple) and len(start) != len(goal)
    ):
        raise TypeError(
            phrase("{name} is {value}, and cannot be tweened to {goal}", name, now, goal)
        )
    return Glide(name, start, end, goal)


def is_a_colour(name: str, goal: object) -> bool:
    is_named = name in ("sun", "sky", "bounce", "fog") and isinstance(goal, str)  # a Daylight's
    return is_named or name.endswith(("color", "colour", "tint")) or isinstance(goal, Color)


def is_a_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def is_tweenable(owner: object, name: str) -> bool:
    value = vars(owner).get(name, getattr(type(owner), name, None))
    return is_a_number(value) or name in ("color", "alpha", "place", "size")


def numbers_of(name: str, value: Any) -> Numbers:
    if is_a_number(value):
        return value
    if not isinstance(value, str) and hasattr(value, "__len__") and all(map(is_a_number, value)):
        return tuple(value)
    raise TypeError(
        phrase(
            "only numbers, points and colours can be tweened, and {name} would be {value}",
            name,
            repr(value),
        )
    )


def whole_ticks(seconds: Any) -> int:
    if not (is_a_number(seconds) and seconds >= 0):
        raise TypeError(phrase("the number of seconds comes first, not {text}", repr(seconds)))
    return ticks_in(seconds)
