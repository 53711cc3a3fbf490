"""The voyage of the boulders, in the evening. See levels.py, which has the island."""

from dataclasses import replace

from . import levels

START = (0.4, 7.0)
CREW = [(-1.4, 8.6), (-0.4, 9.4), (-1.6, 9.6)]
GIANT = (1.6, -4.4)
PROVISIONS = (3.2, 1.2)  # dropped on the path
ROPES = [(-3.2, 7.8), (1.2, 11.0), (3.4, 8.4), (-2.2, 11.2)]
PAR = 55  # seconds

DAYLIGHT = replace(
    levels.DAYLIGHT,
    sun_from=262,
    sun_height=21,
    sun="#ffab66",
    sun_strength=2.6,
    sky="#a79ab4",
    fog="#a07f7a",
)
