"""The farm. Places are (x, z), with x to the east and z to the south.

A prop's area is (x, z, width, depth), from its north-west corner. Its height follows: from 1.6
up, it hides you. `rotation_z=90` turns it a quarter, clockwise, within that area.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import radians

from entities.zenith.countryside import Setting
from entities.zenith.yard import Prop
from lanterne import Rect
from lanterne.rules import Beat
from lanterne.world import Daylight

YARD = Rect(-27, -27, 54, 54)
START = (0, 23)
AMMO = (14, -18)


@dataclass(frozen=True)
class Objective:
    name: str  # its sentences in words.py begin with this
    place: tuple[float, float]
    radius: float


@dataclass(frozen=True)
class Mission:
    yard: Rect
    start: tuple[float, float]
    ammo: tuple[float, float]
    objectives: list[Objective]
    officer: Beat
    guards: list[Beat]
    props: list[Prop]
    roads: Sequence[Sequence[tuple[float, float]]]
    par: float  # seconds


OBJECTIVES = [
    Objective("barn", place=(14, -16), radius=9),
    Objective("dossier", place=(-8, -10), radius=4),
    Objective("extraction", place=(12, 14), radius=5),
]

PACE, SIGHT, CONE = 1.5, 18, radians(100)  # units/s; units; from one edge to the other
OFFICER = Beat([(10, -9), (18, -9)], PACE, SIGHT, CONE)
GUARDS = [
    Beat([(-14, -6), (-4, -6)], PACE, SIGHT, CONE),
    Beat([(-6, -2), (6, -2)], PACE, SIGHT, CONE),
    Beat([(20, 4), (20, -6)], PACE, SIGHT, CONE),
    Beat([(-20, 2), (-20, -12)], PACE, SIGHT, CONE),
    Beat([(-2, -20), (-2, -10)], PACE, SIGHT, CONE),
]

PROPS = [
    Prop("barn", (8, -21, 12, 10), 4.4),
    Prop("wall", (-4, 0, 8, 0.8), 1.65),
    Prop("sandbags", (-18, 10, 8, 1), 1.65),
    Prop("checkpoint", (17, -2, 0.8, 8), 2.1),
    Prop("crates", (-12, 15, 3, 3), 2.4),
    Prop("radio", (-8.8, -10.6, 1.6, 1.2), 0.95),
    # Hay and stores
    Prop("hay", (8.7, -20.3, 4, 1.8), 2.6),
    Prop("hay", (17.3, -20.3, 2, 4.2), 1.9),
    Prop("hay", (1.5, -15.5, 1.8, 4.2), 1.95),
    Prop("hay", (-14, -16, 4.2, 1.8), 1.95),
    Prop("hay", (9.5, 2.5, 2.8, 1.8), 1.95),
    Prop("crate", (-8.4, 17.2, 1.1, 1.1), 1.0),
    Prop("crate", (-11, -11.6, 1.2, 1.2), 1.2),
    Prop("crate", (18.1, 5.3, 1.1, 1.1), 1.1),
    Prop("barrel", (6.7, -12.6, 0.9, 0.9), 1.15),
    Prop("barrel", (6.9, -13.7, 0.9, 0.9), 1.15),
    Prop("barrel", (-13.4, 16.4, 0.9, 0.9), 1.15),
    Prop("cart", (-6.8, 9.5, 3.2, 1.8), 1.55),
    Prop("well", (2.6, -7.4, 1.8, 1.8), 0.95),
    # Low walls and defences
    Prop("wall", (3.2, 18, 5.5, 0.6), 0.85),
    Prop("wall", (-24, -19, 7, 0.6), 0.85),
    Prop("wall", (16, 19, 0.6, 5), 0.85),
    Prop("stakes", (-6.6, 18.6, 3.6, 1), 1.2),
    Prop("stakes", (21, 9, 4.2, 1), 1.2),
    Prop("stakes", (-24.5, 8, 4.2, 1), 1.2),
    Prop("post", (2.6, 18.1, 0.36, 0.36), 2.1),
    Prop("post", (-2.8, 18.8, 0.36, 0.36), 2.1),
    Prop("post", (-9.7, 10.3, 0.36, 0.36), 2.1),
    Prop("post", (-18.7, 10.3, 0.36, 0.36), 2.1),
    Prop("post", (17.2, -3, 0.36, 0.36), 2.4),
    Prop("post", (22.8, 6, 0.36, 0.36), 2.4),
    # Trees along the fence
    Prop("tree", (-23, 22, 0.7, 0.7), 8.2),
    Prop("tree", (-15, 24.5, 0.6, 0.6), 7),
    Prop("tree", (9.5, 24.5, 0.6, 0.6), 7.6),
    Prop("tree", (23, 22, 0.7, 0.7), 8.8),
    Prop("tree", (24.5, 13.5, 0.6, 0.6), 7),
    Prop("tree", (24.5, -15, 0.7, 0.7), 9.4),
    Prop("tree", (3.5, -25, 0.7, 0.7), 8.8),
    Prop("tree", (-9, -24.5, 0.6, 0.6), 7.6),
    Prop("tree", (-22.5, -23.5, 0.7, 0.7), 8.2),
    Prop("tree", (-25.2, -5, 0.6, 0.6), 7),
    Prop("tree", (-25, 14, 0.6, 0.6), 7.6),
]

# Only paint.
ROADS = [
    [(0, 34), (0, 20), (1.5, 14), (5.5, 8), (7, 1), (9.5, -4), (13.5, -8), (14, -13)],
    [(9.5, -4), (0, -4), (-8, -7), (-16, -6)],
    [(1.5, 14), (12, 14), (20, 9), (20.5, -4), (14, -8)],
]

# The level editor adds its new missions here. They are played one after the other.
MISSIONS = [
    Mission(
        yard=YARD,
        start=START,
        ammo=AMMO,
        objectives=OBJECTIVES,
        officer=OFFICER,
        guards=GUARDS,
        props=PROPS,
        roads=ROADS,
        par=70,
    ),
]

SETTING = Setting()
DAYLIGHT = Daylight(
    sun_from=243,
    sun_height=26,
    sun="#ffdca6",
    sun_strength=2.2,
    sky="#9db2cf",
    bounce="#8c7d60",
    fog="#adb6bd",
    fog_start=4,
    fog_half=54,
    vignette=0.18,
    reach=42,
)
