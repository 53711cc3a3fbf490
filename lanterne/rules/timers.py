"""Doing something every so often, or after a while. Timers are state, so they rewind and save."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from lanterne.clock import ticks_in
from lanterne.errors import phrase
from lanterne.rules.calls import Call, call_of
from lanterne.rules.entity import GameEntity
from lanterne.rules.tweens import Tweening
from lanterne.state.attributes import Stateful

NO_METHOD: Any = object()


class Timer(NamedTuple):
    since: int  # the age of its owner when it was set, in ticks
    ticks: int
    thing: Any  # the game or the entity whose method it calls
    method: str
    arguments: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...] = ()


class Timers(Tweening, Stateful):
    """A game counts from the start of its level, and an entity from when it was added."""

    _kit_born = 0  # the game's tick at that moment
    _kit_once: tuple[Timer, ...] = ()
    _kit_repeating: tuple[Timer, ...] = ()

    def every(
        self, seconds: float, method: Callable[..., object] = NO_METHOD, *arguments: Any
    ) -> bool:
        """True once every so many seconds: `if self.every(2):`, in `step`.

        With a method, it is called that often instead: `self.every(2, self.drop_rock)`.
        """
        age, ticks = self._kit_age(), _whole_ticks(seconds)
        if method is NO_METHOD:
            return age > 0 and age % ticks == 0
        timer = Timer(age, ticks, *call_of(method, *arguments))
        alike = [old for old in self._kit_repeating if old[2:] == timer[2:]]
        others = [old for old in self._kit_repeating if old not in alike]
        self._kit_repeating = (*others, timer._replace(since=(alike or [timer])[0].since))
        return False

    def after(
        self, seconds: float, method: Callable[..., object] = NO_METHOD, *arguments: Any
    ) -> bool:
        """True once, when it is so many seconds old: `if self.after(2):`, in `step`.

        With a method, it is called that long from now instead: `self.after(2, self.explode)`.
        """
        age, ticks = self._kit_age(), _whole_ticks(seconds)
        if method is NO_METHOD:
            return age == ticks
        self._kit_once += (Timer(age, ticks, *call_of(method, *arguments)),)
        return False

    def _kit_age(self) -> int:
        """An entity that has not been added has no age yet."""
        game: Any = self.__dict__.get("game") if isinstance(self, GameEntity) else self
        return 0 if game is None else game.ticks - self._kit_born


def stand_still(things: Iterable[Stateful], ticks: int) -> None:
    """Their timers and their tweens are not to count that many ticks."""
    for thing in things:
        if isinstance(thing, Timers):
            thing.__dict__["_kit_born"] = thing._kit_born + ticks


def ring(owner: Timers) -> None:
    """Call the methods that are due."""
    age = owner._kit_age()
    due = [timer for timer in owner._kit_once if age - timer.since >= timer.ticks]
    if due:
        owner._kit_once = tuple(t for t in owner._kit_once if age - t.since < t.ticks)
    due += [t for t in owner._kit_repeating if age > t.since and (age - t.since) % t.ticks == 0]
    for timer in due:
        Call(*timer[2:]).make()


def _whole_ticks(seconds: float) -> int:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float):
        raise TypeError(phrase("the number of seconds comes first, not {text}", repr(seconds)))
    return max(ticks_in(seconds), 1)
