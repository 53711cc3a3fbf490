"""The voyage of the stake, by night. See levels.py, which has the island."""

from dataclasses import replace

from . import levels

START = (2.3, 4.7)
CREW: list[tuple[float, float]] = []
GIANT = (5.3, -4.6)
PROVISIONS = (7.6, -5.2)  # behind his back
STAKE = (-6.3, -0.1)
PAR = 60  # seconds

DAYLIGHT = replace(
    levels.DAYLIGHT,
    sun_from=140,
    sun_height=48,
    sun="#9db8ff",
    sun_strength=1.0,
    sky="#5c6ea6",
    bounce="#4a4460",
    sky_strength=0.8,
    fog="#0e2238",
    vignette=0.42,
)
