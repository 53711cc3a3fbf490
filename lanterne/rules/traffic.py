"""Actors move one after another. These notes of one tick let them seem to move all at once."""

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

type Ride = tuple[Actor, int, bool]  # who is moved, along which axis, and whether forward


class HeldUp(NamedTuple):
    """An actor that was stopped by a solid one, which may yet move on."""

    actor: "Actor"
    axis: int
    rest: float  # of its move
    speed: float  # as it was before
    stopped: list[int]  # along each axis


class Traffic:
    def __init__(self, events: object) -> None:
        self.events = events  # each tick has a new list of them, even after a rewind
        self.behind: dict[Actor, list[HeldUp]] = defaultdict(list)
        self.moved: dict[Ride, float] = defaultdict(float)
        self.offered: dict[tuple[Ride, Actor], float] = defaultdict(float)

    def share_of(self, carrier: "Actor", ride: Ride, distance: float) -> float:
        """What stands on two carriers goes as far as the faster one, and not as far as both."""
        self.offered[ride, carrier] += distance
        owed = self.offered[ride, carrier] - self.moved[ride]
        return distance if owed > distance - 1e-9 else max(owed, 0)


def traffic_of(actor: "Actor") -> Traffic:
    nearby, events = actor.game._kit_nearby(), actor.game.events
    if not nearby.traffic or nearby.traffic.events is not events:
        nearby.traffic = Traffic(events)
    return nearby.traffic
