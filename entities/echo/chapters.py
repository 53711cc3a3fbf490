"""Each chapter's own neon, and the pattern of its floor."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from entities.echo.colors import CYAN, PALE_BLUE
from lanterne import Point, Rect, color, heading
from lanterne.looks import Color

RULING = 40  # px between the lines, which show that the spark is moving
type Lines = Iterator[list[Point]]


def squares(room: Rect) -> Lines:
    for x in range(RULING, int(room.width), RULING):
        yield [Point(x, 0), Point(x, room.height)]
    for y in range(RULING, int(room.height), RULING):
        yield [Point(0, y), Point(room.width, y)]


def tiles_of(room: Rect, width: float, height: float) -> Iterator[Point]:
    """Their middles. Every other row is shifted by half of one."""
    for row in range(int(room.height / height) + 2):
        for column in range(int(room.width / width) + 2):
            yield Point((column - row % 2 / 2) * width, row * height)


def honeycomb(room: Rect) -> Lines:
    """Each cell draws three of its sides, and its neighbours draw the others."""
    for at in tiles_of(room, 28 * math.sqrt(3), 28 * 1.5):
        yield [at + heading(math.radians(angle)) * 28 for angle in (-90, -30, 30, 90)]


def diamonds(room: Rect) -> Lines:
    for at in tiles_of(room, 72, 36):
        yield [at + heading(quarter * math.pi / 2) * 28 for quarter in range(5)]


def bricks(room: Rect) -> Lines:
    for at in tiles_of(room, 64, 30):
        yield [at + (0, 30), at, at + (64, 0)]


class Chapter(NamedTuple):
    neon: Color  # never near the red of a cone, the yellow of a door or the pink of a fragment
    floor: Color
    pattern: Callable[[Rect], Lines]
    strength: float = 0.17  # of the floor's colour
    ruling: float = 0.36  # and of its lines


CHAPTERS = [
    Chapter(
        CYAN, PALE_BLUE, squares, 0.085, 0.09
    ),  # the first three rooms, and the room of the day
    Chapter(color.hex("#4a8cff"), color.hex("#3070ff"), honeycomb),
    Chapter(color.hex("#b080ff"), color.hex("#9a4dff"), diamonds),
    Chapter(color.hex("#5af05a"), color.hex("#2cb85a"), bricks),
]
