"""The three rooms. Places are (x, y) in px, with y down; walls are (x, y, width, height)."""

from dataclasses import dataclass, field
from math import pi

from lanterne import Rect
from lanterne.rules import Beat

ROOM = Rect(0, 0, 800, 600)


@dataclass(frozen=True)
class Pulse:
    """A hint for the pilot: where to send one, once it has taken this many fragments."""

    place: tuple[float, float]
    taken: int = 0


@dataclass(frozen=True)
class Level:
    start: tuple[float, float]
    crystal: tuple[float, float]
    fragments: list[tuple[float, float]]
    walls: list[tuple[float, float, float, float]]
    patrols: list[Beat]
    # These are for the rooms of rooms.py.
    watchers: list[Beat] = field(default_factory=list)
    doors: list[tuple[float, float, float, float]] = field(default_factory=list)
    lamps: list[tuple[float, float]] = field(default_factory=list)
    pulses: list[Pulse] = field(default_factory=list)
    par: float = 15  # seconds
    name: str = ""  # it is shown under the room


LEVELS = [
    Level(
        start=(120, 300),
        crystal=(680, 300),
        fragments=[(280, 180), (520, 420)],
        walls=[],
        patrols=[
            Beat(route=[(400, 140), (400, 460)], speed=65, reach=125, cone=pi / 2.6),
        ],
    ),
    Level(
        start=(100, 300),
        crystal=(700, 300),
        fragments=[(220, 160), (400, 480), (580, 160)],
        walls=[
            (220, 90, 360, 14),
            (220, 496, 360, 14),
            (140, 180, 14, 240),
            (646, 180, 14, 240),
            (340, 260, 120, 14),
            (340, 326, 120, 14),
        ],
        patrols=[
            Beat(route=[(260, 300), (540, 300)], speed=58, reach=135, cone=pi / 2.3),
            Beat(route=[(400, 160), (400, 440)], speed=52, reach=115, cone=pi / 2.5),
        ],
    ),
    Level(
        start=(80, 300),
        crystal=(720, 300),
        fragments=[(180, 140), (620, 460)],
        walls=[
            # The outer walls, with a door on each side
            (140, 80, 520, 12),
            (140, 508, 520, 12),
            (140, 80, 12, 200),
            (140, 320, 12, 200),
            (648, 80, 12, 200),
            (648, 320, 12, 200),
            # Three partitions
            (260, 180, 12, 120),
            (260, 300, 12, 120),
            (380, 180, 12, 120),
            (380, 300, 12, 120),
            (500, 180, 12, 120),
            (500, 300, 12, 120),
            # Two ledges
            (200, 280, 80, 12),
            (520, 280, 80, 12),
        ],
        patrols=[
            Beat(route=[(200, 200), (200, 400)], speed=48, reach=105, cone=pi / 2.1),
            Beat(route=[(320, 220), (480, 380)], speed=55, reach=110, cone=pi / 2.4),
            Beat(route=[(600, 200), (600, 400)], speed=50, reach=100, cone=pi / 2.2),
        ],
    ),
]
