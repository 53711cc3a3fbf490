"""What can make a room unplayable. The `check` command asks."""

from collections.abc import Iterator

import numpy as np

from lanterne import Point, Rect
from lanterne.algorithms import Cone, flooded, in_cone, touches
from lanterne.rules import Fault, phrase

from . import rooms
from .levels import LEVELS, ROOM, Level
from .tuning import Tuning

GRID = 4  # px between the places that are tried


def faults(tuning: Tuning) -> Iterator[Fault]:
    for file, found in (("levels", LEVELS), ("rooms", rooms.LEVELS)):
        for index, level in enumerate(found):
            for cause, where in faults_in(level, tuning):
                said = phrase("level {level}: {cause}", index + 1, cause)
                yield Fault(said, (f"{file}.LEVELS", index, *where))


def faults_in(level: Level, tuning: Tuning) -> Iterator[Fault]:
    start, walls = Point(*level.start), [Rect(*wall) for wall in level.walls]
    for index, wall in enumerate(walls):
        if wall.width <= 0 or wall.height <= 0:
            yield Fault("a wall needs a width and a height above 0", ("walls", index))
    for index, beat in enumerate(level.patrols):
        stops = [Point(*stop) for stop in beat.route]
        if len(set(stops)) < 2:
            yield Fault("a route needs at least two points", ("patrols", index, "route"))
            continue
        if not all(map(ROOM.grown(1).contains, stops)):
            yield Fault("this route leaves the room", ("patrols", index, "route"))
        first_look = Cone(stops[0], (stops[1] - stops[0]).angle, beat.reach, beat.cone)
        if in_cone(first_look, start, walls):
            yield Fault("this patrol sees the start at once", ("patrols", index))
    needed = tuning.crystal.fragments_needed
    if len(level.fragments) < needed:
        yield Fault(phrase("the crystal needs {count} fragments", needed), ("fragments",))

    if not ROOM.contains(start):
        yield Fault("the start is off the canvas", ("start",))
    elif touches(start, tuning.player.radius, walls):
        yield Fault("the start is inside a wall", ("start",))
    else:
        places = reachable(start, tuning.player.radius, walls)
        if gap(places, level.crystal) >= tuning.crystal.reach:
            yield Fault("the crystal cannot be reached", ("crystal",))
        for index, fragment in enumerate(level.fragments):
            if gap(places, fragment) >= tuning.fragment.reach:
                yield Fault("this fragment cannot be reached", ("fragments", index))


def reachable(start: Point, radius: float, walls: list[Rect]) -> np.ndarray:
    """Rows of (x, y): the places of a fine grid that the spark can walk to."""
    y, x = np.mgrid[0 : ROOM.height + 1 : GRID, 0 : ROOM.width + 1 : GRID]
    has_room = np.ones(x.shape, bool)
    for wall in walls:
        to_wall = np.hypot(x - x.clip(wall.x, wall.right), y - y.clip(wall.y, wall.bottom))
        has_room &= to_wall >= radius
    return flooded(has_room, (round(start.x / GRID), round(start.y / GRID))) * GRID


def gap(places: np.ndarray, goal: tuple[float, float]) -> float:
    """From the goal to the nearest of the places."""
    return np.linalg.norm(places - goal, axis=1).min()
