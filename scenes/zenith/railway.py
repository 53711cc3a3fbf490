"""Mission 03: long lanes between the trains, in a night that shortens all sight. See levels.py."""

from math import radians

from entities.zenith.countryside import Setting
from entities.zenith.yard import Prop
from lanterne import Rect
from lanterne.rules import Beat
from lanterne.world import Daylight

from .levels import Mission, Objective

YARD = Rect(-27, -27, 54, 54)
START = (-22, 24)
AMMO = (23, 2)

OBJECTIVES = [
    Objective("signals", place=(21, 3), radius=3.5),
    Objective("codebook", place=(-19, -13), radius=3),
    Objective("points", place=(-23, 12), radius=3),
    Objective("train", place=(15, -22), radius=3.5),
]

PACE, SIGHT, CONE = 1.6, 12, radians(100)  # units/s; units; from one edge to the other
OFFICER = Beat([(-20, -9), (-8, -11)], PACE, SIGHT, CONE)
GUARDS = [
    Beat([(14, 12), (-10, 12)], PACE, SIGHT, CONE),
    Beat([(4, 21), (22, 21)], PACE, SIGHT, CONE),
    Beat([(-18, 3), (12, 3)], PACE, SIGHT, CONE),
    Beat([(18, -6), (-4, -6)], PACE, SIGHT, CONE),
    Beat([(0, -14), (20, -14)], PACE, SIGHT, CONE),
    Beat([(-22, -23), (-2, -23)], PACE, SIGHT, CONE),
    Beat([(22, -23), (6, -23)], PACE, SIGHT, CONE),
    Beat([(-20, 12), (-12, 12)], PACE, SIGHT, CONE),
    Beat([(8, -9), (19, -9)], PACE, SIGHT, CONE),
]

PROPS = [
    # Four trains, from the south
    Prop("wagon", (-17, 15.2, 8, 2.6), 3.8),
    Prop("wagon", (-8.4, 15.2, 9, 2.6), 3.8),
    Prop("tanker", (6, 15.2, 8, 2.6), 3.6),
    Prop("tanker", (-22, 6.2, 8, 2.6), 3.6),
    Prop("wagon", (-8, 6.2, 10, 2.6), 3.8),
    Prop("wagon", (2.6, 6.2, 8, 2.6), 3.8),
    Prop("wagon", (-14, -2.8, 9, 2.6), 3.8),
    Prop("tanker", (1, -2.8, 8, 2.6), 3.6),
    Prop("wagon", (9.6, -2.8, 7, 2.6), 3.8),
    Prop("engine", (3, -19.8, 9, 2.6), 4),
    Prop("wagon", (12.6, -19.8, 8, 2.6), 3.8),
    # Buildings and stores
    Prop("house", (19, 5, 6, 5), 5.8),
    Prop("house", (-25, -20, 12, 5), 3.6),
    Prop("tower", (-6, -16.5, 3.2, 3.2), 11),
    Prop("radio", (-19.8, -14, 1.6, 1.2), 0.95),
    Prop("crates", (-3, -11, 2.6, 2.6), 2.2),
    Prop("crates", (10, -11.5, 2.6, 2.6), 2.2),
    Prop("crates", (-12, 21, 2.6, 2.6), 2.2),
    Prop("crates", (22, -11, 2.6, 2.6), 2.2),
    Prop("sandbags", (-25, -6, 4.4, 0.9), 1.65),
    Prop("checkpoint", (-25.5, 11.6, 2, 0.6), 0.9),
    Prop("barrel", (17.6, 9.6, 0.9, 0.9), 1.15),
    Prop("barrel", (-12.4, -16.4, 0.9, 0.9), 1.15),
    Prop("barrel", (-18.6, 20.4, 0.9, 0.9), 1.15),
    Prop("crate", (-9, 22, 1.1, 1.1), 1.0),
    # Lamps
    Prop("lamp", (-19.5, 19.5, 0.3, 0.3), 4.6),
    Prop("lamp", (3, 13.6, 0.3, 0.3), 4.6),
    Prop("lamp", (-11, 10, 0.3, 0.3), 4.6),
    Prop("lamp", (18, 4.4, 0.3, 0.3), 4.6),
    Prop("lamp", (-2, 1, 0.3, 0.3), 4.6),
    Prop("lamp", (-17, -13.6, 0.3, 0.3), 4.6),
    Prop("lamp", (6, -9, 0.3, 0.3), 4.6),
    Prop("lamp", (17, -23.6, 0.3, 0.3), 4.6),
    Prop("lamp", (17, 19, 0.3, 0.3), 4.6),
]

# Paint, and rails.
ROADS = [
    [(-36, 16.5), (36, 16.5)],
    [(-36, 7.5), (18, 7.5)],
    [(-36, -1.5), (36, -1.5)],
    [(-12, -18.5), (36, -18.5)],
]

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
        par=110,
    ),
]

SETTING = Setting(
    road="#77736e",
    ruts="#5c5853",
    road_width=9.5,
    is_paved=True,
    has_rails=True,
    zenith="#0c1430",
    glow="#a8c0ee",
    clouds=("#1e2944", "#55688f"),
)
DAYLIGHT = Daylight(
    sun_from=130,
    sun_height=38,
    sun="#a9c2ff",
    sun_strength=0.95,
    sky="#6f7fb0",
    bounce="#5a5260",
    sky_strength=0.85,
    fog="#27324f",
    fog_start=4,
    fog_half=34,
    vignette=0.3,
    reach=42,
)
