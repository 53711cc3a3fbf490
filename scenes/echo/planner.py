"""Finds key presses that take the spark to the crystal unseen.

Shadows always walk the same way, so we can work out where they will be. Then we search through
sequences of keys, the most promising first, and drop any that a shadow would see.
"""

import heapq
import itertools
import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from entities.echo.shadow import Shadow
from entities.echo.treasure import Fragment
from lanterne import TICK, Actions, Point, Rect, clamp, hold
from lanterne.algorithms import Cell, Cone, distance_map, in_cone, touches

from .levels import ROOM
from .rules import EchoRules

STEP = 14.5  # px walked on each choice of keys
GRID = 20  # px between the points at which we measure the way round the walls
HASTE = 8  # how much more the way that is left counts than the time already spent
KEYS = [hold(*x, *y) for x in ([], ["left"], ["right"]) for y in ([], ["up"], ["down"])]
CHOICES = {keys: keys.direction for keys in KEYS}  # eight ways to walk, and standing still


class Moment(NamedTuple):
    """A moment in an imagined future."""

    ticks: int  # from now
    place: Point
    goals_done: int
    choices: tuple[Actions, ...]  # the keys that led here


class Planner:
    def __init__(self, game: EchoRules, pulse: bool = False) -> None:
        """With `pulse`, imagine that one has just been sent."""
        self.game = game
        self.start = game.spark.place
        self.stride = game.tuning.player.speed * TICK
        self.held_for = round(clamp(STEP / max(self.stride, 0.01), 1, 30))  # ticks for each choice
        self.longest_escape: tuple[Actions, ...] = ()  # the keys that stay unseen the longest
        self.shadows = [shadow.imagined() for shadow in game.all(Shadow)]
        self.forecast = [[shadow.sight for shadow in self.shadows]]  # their cones, tick by tick
        if pulse:
            self.lure_shadows()

    def lure_shadows(self) -> None:
        for shadow in self.shadows:
            shadow.lure(self.start, self.game.tuning.pulse.lure_seconds)

    def move_shadows(self, tick: int) -> list[Cone]:
        """Imagine one more tick, and return what they then watch."""
        for shadow in self.shadows:
            shadow.walk()
        return [shadow.sight for shadow in self.shadows]

    def is_seen(self, place: Point, ticks: int) -> bool:
        while len(self.forecast) <= ticks:
            self.forecast.append(self.move_shadows(len(self.forecast)))
        return any(in_cone(cone, place, self.game.walls) for cone in self.forecast[ticks])

    def safe_wait(self, ticks: int) -> int:
        """That many ticks, if the spark can stand still for twice as long. If not, none."""
        return 0 if any(self.is_seen(self.start, tick) for tick in range(2 * ticks)) else ticks

    def search(self, start_in: int) -> Iterator[list[Actions] | None]:
        """Yield None after each try, so that the work can be spread out, and at last the plan."""
        number = itertools.count()  # settles ties, in the order that the tries were thought of
        first = Moment(start_in, self.start, 0, ())
        waiting = [(0.0, next(number), first, choice) for choice in CHOICES]
        visited: set[tuple[float, ...]] = set()
        while waiting:
            _, _, before, choice = heapq.heappop(waiting)
            if choice.held and likeness(self.guess(before, choice)) in visited:
                continue
            moment = self.imagine(before, choice)
            if moment and moment.goals_done == len(self.goals):
                yield self.tick_by_tick(moment.choices)[: moment.ticks - start_in]
                return
            yield None
            if moment is None:
                continue
            # Standing still leads to a like moment at first, but must be allowed to go on.
            key = likeness(moment) if choice.held else (*moment.place, moment.ticks)
            if key in visited:
                continue
            visited.add(key)
            if len(moment.choices) > len(self.longest_escape):
                self.longest_escape = moment.choices
            for choice in CHOICES:
                way_left = self.way_left(self.guess(moment, choice).place, moment.goals_done)
                cost = moment.ticks * self.stride + HASTE * way_left
                heapq.heappush(waiting, (cost, next(number), moment, choice))

    def tick_by_tick(self, choices: tuple[Actions, ...]) -> list[Actions]:
        return [choice for choice in choices for _ in range(self.held_for)]

    def guess(self, before: Moment, choice: Actions) -> Moment:
        """Where holding these keys would lead if there were no walls and no shadows."""
        place = before.place + CHOICES[choice] * (self.stride * self.held_for)
        return Moment(before.ticks + self.held_for, place, before.goals_done, ())

    def imagine(self, before: Moment, choice: Actions) -> Moment | None:
        """Where holding these keys leads, or None if a shadow would see us on the way."""
        ticks, place, done, choices = before
        move = CHOICES[choice] * self.stride
        for _ in range(self.held_for):
            ticks, place = ticks + 1, self.after_move(place, move, ticks + 1)
            if self.is_seen(place, ticks):
                return None
            if place.distance_to(self.goals[done]) < self.reach_of(done):
                done += 1
                if done == len(self.goals):
                    break
        return Moment(ticks, place, done, (*choices, choice))

    def after_move(self, place: Point, move: Point, ticks: int) -> Point:
        return self.game.spark.after_move(place, move)

    def reach_of(self, goal: int) -> float:
        tuning = self.game.tuning
        return tuning.crystal.reach if goal == len(self.goals) - 1 else tuning.fragment.reach

    @cached_property
    def goals(self) -> list[Point]:
        """The fragments that make the shortest trip, then the crystal."""
        crystal = self.game.crystal
        left = [fragment.place for fragment in self.game.all(Fragment)]
        needed = min(max(crystal.tuning.fragments_needed - crystal.fragments_taken, 0), len(left))
        trips = itertools.islice(itertools.permutations(left, needed), 1000)
        best = min(trips, key=lambda trip: length([self.start, *trip, crystal.place]))
        return [*best, crystal.place]

    @cached_property
    def steps_to_goals(self) -> list[dict[Cell, int]]:
        """For each goal, how many steps it is from each point of the grid."""
        walls, radius = tuple(self.game.walls), self.game.tuning.player.radius
        return [steps_to(goal, walls, radius) for goal in self.goals]

    def way_left(self, place: Point, goals_done: int) -> float:
        """A guess at the px still to walk."""
        steps = self.steps_to_goals[goals_done]
        ways = [
            steps[point] * GRID + place.distance_to(Point(*point) * GRID)
            for point in around(place)
            if point in steps
        ]
        straight = place.distance_to(self.goals[goals_done])
        round_walls = min(ways, default=straight + 10 * GRID)
        return round_walls + straight / 10 + 2 * length(self.goals[goals_done:])


@lru_cache(maxsize=16)
def steps_to(goal: Point, walls: tuple[Rect, ...], radius: float) -> dict[Cell, int]:
    floor = floor_of(walls, radius)
    return distance_map(floor.intersection(around(goal)), floor)


@lru_cache(maxsize=4)
def floor_of(walls: tuple[Rect, ...], radius: float) -> set[Cell]:
    points = itertools.product(range(int(ROOM.width / GRID)), range(int(ROOM.height / GRID)))
    return {point for point in points if not touches(Point(*point) * GRID, radius, walls)}


def likeness(moment: Moment) -> tuple[float, ...]:
    """Moments that are nearly alike count as one, or there would be no end to them."""
    x, y = moment.place
    return x // 10, y // 10, moment.ticks // 24, moment.goals_done


def around(place: Point) -> list[Cell]:
    """The four points of the grid that surround a place."""
    column, row = int(place.x // GRID), int(place.y // GRID)
    return [(column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)]


def length(trip: list[Point]) -> float:
    return sum(itertools.starmap(math.dist, itertools.pairwise(trip)))
