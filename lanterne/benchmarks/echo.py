"""What the `bench` command measures in this game."""

from dataclasses import replace

from lanterne.rules.game import Setup
from scenes.echo.levels import LEVELS

MOVED = ("levels.LEVELS", 0, "crystal", 0)


def patrols(times: int) -> Setup:
    beats = LEVELS[-1].patrols
    beats *= times
    return Setup(level=len(LEVELS))


def walls(times: int) -> Setup:
    """Each wall is cut into pieces, so that the room can still be crossed."""
    pieces = [
        (x + i * width / times, y, width / times, height)
        if width > height
        else (x, y + i * height / times, width, height / times)
        for x, y, width, height in LEVELS[-1].walls
        for i in range(times)
    ]
    LEVELS[-1] = replace(LEVELS[-1], walls=pieces)
    return Setup(level=len(LEVELS))


CROWDS = {"patrols": patrols, "walls": walls}
