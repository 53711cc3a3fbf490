"""The voyage of the rams, at dawn. See levels.py, which has the island."""

from dataclasses import replace

from . import levels

START = (-1.2, -3.6)
CREW = [(-1.4, 8.6), (-0.4, 9.4), (-1.6, 9.6)]
GIANT = (5.3, -4.6)
PROVISIONS = (2.0, -7.4)  # back in the cave
# The rams take this one.
PATH = [
    (2, -7.5),
    (0.8, -4.6),
    (-1.9, -2.7),
    (-0.6, 0),
    (3.2, 1.4),
    (3.4, 4.2),
    (0.4, 6.6),
    (-1, 9),
]
PAR = 55  # seconds

DAYLIGHT = replace(
    levels.DAYLIGHT,
    sun_from=105,
    sun_height=22,
    sun="#ffc9a8",
    sun_strength=2.3,
    sky="#b4a8d0",
    fog="#8c8fb0",
)
