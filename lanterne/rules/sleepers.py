"""In a large cast, an actor that has nothing to do falls asleep. Setting any attribute wakes it.

A sleeper has no turn, is not read again for a snapshot, and is not looked at for a frame. No game
can tell: it plays just as it would if all were awake.
"""

from bisect import insort
from collections.abc import Iterable, Iterator
from itertools import count, filterfalse
from typing import TYPE_CHECKING

from lanterne.rules.entity import GameEntity

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor


def is_idle(actor: "Actor") -> bool:
    """Whether its turn would change nothing."""
    return (
        not (actor.vx or actor.vy or actor.vz or actor.gravity or actor.keeps_apart)
        and not (actor._kit_once or actor._kit_repeating or actor._kit_tweens)
        and actor.lifetime is None
        and actor.hit_wall is not True
        and actor._kit_last_vy is None
        and getattr(actor.step, "__func__", None) is GameEntity.step
    )


class Sleepers:
    def __init__(self) -> None:
        self.asleep: set[GameEntity] = set()
        self.unread: set[GameEntity] = set()  # those that no snapshot has seen asleep
        self.unchanged: set[int] = set()  # the ids of those that the next one need not read
        self.woken: set[GameEntity] | None = None  # for a view, which empties it
        self._cast: list[GameEntity] = []  # a copy, as it last was
        self._places: dict[GameEntity, int] = {}  # in that
        self._awake: list[GameEntity] | None = None
        self._roused: list[GameEntity] = []  # during the turn of another

    def lull(self, cast: list[GameEntity]) -> None:
        """Send to sleep those that are idle."""
        for actor in [each for each in self.awake_in(cast) if each._kit_may_sleep]:
            if is_idle(actor):
                actor._kit.asleep_in, self._awake = self, None
                self.asleep.add(actor)
                self.unread.add(actor)

    def wake(self, actor: GameEntity) -> None:
        actor._kit.asleep_in = self._awake = None
        self.asleep.remove(actor)
        self.unread.discard(actor)
        self.unchanged.discard(id(actor))
        self._roused.append(actor)
        if self.woken is not None:
            self.woken.add(actor)

    def awake_in(self, cast: list[GameEntity]) -> list[GameEntity]:
        if not self.asleep:
            self._cast, self._places = [], {}
            return cast
        if self._cast != cast:
            self._cast, self._places, self._awake = list(cast), {}, None
        if self._awake is None:
            awake = list(filterfalse(self.asleep.__contains__, cast))
            if len(awake) + len(self.asleep) != len(cast):  # the game has made its own cast
                for actor in self.asleep.difference(cast):
                    self.wake(actor)
            self._awake = awake
        return self._awake

    def turns(self, cast: list[GameEntity]) -> Iterable[GameEntity]:
        """Those that step in this tick, in the order of the cast."""
        awake = self.awake_in(cast)
        self._roused.clear()
        if not self.asleep:
            return list(cast)
        self._places = self._places or dict(zip(cast, count()))
        return self._in_turn(self._cast, self._places, [self._places[each] for each in awake])

    def _in_turn(
        self, cast: list[GameEntity], places: dict[GameEntity, int], queue: list[int]
    ) -> Iterator[GameEntity]:
        """One that is woken before its turn would have come does not miss it."""
        for now in queue:  # it grows as it is read
            yield cast[now]
            while self._roused:
                if (place := places.get(self._roused.pop(), -1)) > now:
                    insort(queue, place)
