"""Who, of one class, is near enough to touch an actor. A crowd asks it thousands of times a tick.

The world is cut into squares. An actor is listed in every square from which it could be touched,
so an asker of the usual size has only one list to read: that of the square that it is in.
"""

from bisect import insort
from collections.abc import Collection, Iterable
from math import floor
from operator import attrgetter
from typing import Any

MARGIN = 1e-4  # what is as near as this may be touching
FARTHEST = 1e9
MOST_SQUARES = 400  # that one actor is listed in
ROW = 4099  # a square's number is its column, plus this for each row. Far ones may share one

by_rank = attrgetter("rank")


class Spot:
    """An actor's box. Python reads slots several times as fast as an actor's own attributes."""

    __slots__ = "actor rank sides offset x y across down squares left right top bottom".split()  # noqa: SIM905

    def __init__(self, actor: Any, rank: int) -> None:
        self.actor, self.rank = actor, rank  # in the cast
        self.x, self.y, width, height = actor._kit_box()
        self.across, self.down = width / 2, height / 2
        self.sides, self.offset = actor._kit.sides, actor._kit.offset
        self.squares: list[list[Spot]] = []  # those that list it
        self.left = self.right = self.top = self.bottom = 0.0  # within these, they stay the same


class Neighbours:
    def __init__(self, members: Collection[Any], order: dict[Any, int]) -> None:
        self.members, self.order, self.made_for = members, order, len(members)
        halves = sorted(max(map(abs, each._kit_box()[2:])) / 2 for each in members)
        usual = halves[len(halves) * 3 // 4]
        self.reach = float(usual if 0 < usual < FARTHEST else 1)  # of the usual asker
        self.side = 4 * self.reach
        self.furthest = MARGIN  # that any box has reached, from its middle
        self.squares: dict[int, list[Spot]] = {}
        self.spots: dict[Any, Spot] = {}
        self.anywhere: set[Any] = set()  # too large to list, or able to move without a word
        self.odd: set[Any] = set()  # those, and any that may miss what its box meets: a disc, say
        self.update(members)

    def update(self, moved: Iterable[Any]) -> None:
        for actor in moved:
            if (spot := self.spots.get(actor)) and spot.sides is actor._kit.sides:
                x, y = actor.x, actor.y
                if spot.offset:
                    x, y = x + spot.offset[0], y + spot.offset[1]
                spot.x, spot.y = x, y
                if not (spot.left <= x < spot.right and spot.top <= y < spot.bottom):
                    self._list(spot)
            elif actor in self.members:
                self._put(actor)

    def take(self, actor: Any) -> None:
        self.anywhere.discard(actor)
        self.odd.discard(actor)
        if spot := self.spots.pop(actor, None):
            for square in spot.squares:
                square.remove(spot)

    def near(self, asker: Any) -> tuple[list[Any], bool]:
        """Those that may touch it. With True, they all do, and are in the order of the cast."""
        own = self.spots.get(asker) or Spot(asker, 0)
        x, y, across, down, reach, side = own.x, own.y, own.across, own.down, self.reach, self.side
        if across <= reach >= down and (own.squares or abs(x) + abs(y) < FARTHEST):
            spots: Iterable[Spot] = self.squares.get(floor(x / side) + floor(y / side) * ROW, ())
        else:
            spots = self._round(own)
        if not (is_sure := asker._kit.is_a_box and not self.odd):
            across, down = across + MARGIN, down + MARGIN
        wide, tall = across + self.furthest, down + self.furthest
        left, right, top, bottom = x - wide, x + wide, y - tall, y + tall
        found = [
            each.actor
            for each in spots
            if left < each.x < right and top < each.y < bottom and each is not own  # a quick look
            if abs(each.x - x) < across + each.across and abs(each.y - y) < down + each.down
        ]
        return found if is_sure else [*found, *self.anywhere], is_sure

    def _put(self, actor: Any) -> None:
        self.take(actor)
        spot = Spot(actor, self.order[actor])
        longest = max(abs(spot.across), abs(spot.down))
        if not actor._kit.is_a_box:
            self.odd.add(actor)
        if spot.sides and (2 * longest / self.side) ** 2 < MOST_SQUARES:
            self.spots[actor], self.furthest = spot, max(self.furthest, longest + MARGIN)
            self._list(spot)
        else:
            self._give_up(actor)

    def _give_up(self, actor: Any) -> None:
        self.take(actor)
        self.anywhere.add(actor)
        self.odd.add(actor)

    def _list(self, spot: Spot) -> None:
        if not abs(spot.x) + abs(spot.y) < FARTHEST:
            self._give_up(spot.actor)
            return
        for square in spot.squares:
            square.remove(spot)
        beyond, side, squares = self.reach + MARGIN, self.side, self.squares
        columns, spot.left, spot.right = spanned(spot.x, abs(spot.across) + beyond, side)
        rows, spot.top, spot.bottom = spanned(spot.y, abs(spot.down) + beyond, side)
        spot.squares = [squares.setdefault(c + r * ROW, []) for c in columns for r in rows]
        for square in spot.squares:
            insort(square, spot, key=by_rank)

    def _round(self, own: Spot) -> list[Spot]:
        """For an asker that is larger than usual, or very far away."""
        across, down = max(own.across - self.reach, 0), max(own.down - self.reach, 0)
        count = (2 * across / self.side + 1) * (2 * down / self.side + 1)
        if not (count < len(self.spots) and abs(own.x) + abs(own.y) < FARTHEST):
            return sorted(self.spots.values(), key=by_rank)
        columns, rows = spanned(own.x, across, self.side)[0], spanned(own.y, down, self.side)[0]
        squares = [self.squares.get(c + r * ROW, ()) for c in columns for r in rows]
        return sorted(set[Spot]().union(*squares), key=by_rank)

    @property
    def is_outgrown(self) -> bool:
        """Its class has many more actors now, or they have left many empty squares behind."""
        return len(self.members) > 2 * self.made_for or len(self.squares) > 200 * self.made_for


def spanned(middle: float, reach: float, side: float) -> tuple[range, float, float]:
    """The columns or rows that it reaches into, and between which middles they are the same."""
    first, last = floor((middle - reach) / side), floor((middle + reach) / side)
    one, other = first * side + reach, last * side - reach
    low, high = (one, other) if one > other else (other, one)
    return range(first, last + 1), low, high + side
