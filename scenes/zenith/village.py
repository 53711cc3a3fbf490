"""Mission 02: streets round a square, where one whistle is heard by all. See levels.py."""

from math import radians

from entities.zenith.countryside import Setting
from entities.zenith.yard import Prop
from lanterne import Rect
from lanterne.rules import Beat
from lanterne.world import Daylight

from .levels import Mission, Objective

YARD = Rect(-27, -27, 54, 54)
START = (0, 24)
AMMO = (-22, -3)

OBJECTIVES = [
    Objective("wire", place=(22, -18), radius=3),
    Objective("cafe", place=(-21, -1), radius=3.5),
    Objective("letters", place=(8, -14), radius=3),
    Objective("lorry", place=(21, 24), radius=4),
]

PACE, SIGHT, CONE = 1.5, 16, radians(100)  # units/s; units; from one edge to the other
OFFICER = Beat([(1, -12), (13, -11)], PACE, SIGHT, CONE)
GUARDS = [
    Beat([(-5, 3), (5, 3), (5, -6), (-5, -6)], PACE, SIGHT, CONE),
    Beat([(-22, 9), (-8, 9)], PACE, SIGHT, CONE),
    Beat([(-12, -18), (-12, -4)], PACE, SIGHT, CONE),
    Beat([(22, -8), (22, 9)], PACE, SIGHT, CONE),
    Beat([(8, 9), (18, 9)], PACE, SIGHT, CONE),
    Beat([(-25, -7), (-25, 1)], PACE, SIGHT, CONE),
]

PROPS = [
    # The south street
    Prop("house", (-12, 12, 8, 7), 5.6),
    Prop("house", (4, 12, 10, 7), 5.9),
    Prop("house", (-24, 12, 8, 8), 3.4),
    # Round the square
    Prop("house", (-19, -5, 5, 10), 5.7),
    Prop("house", (10, -6, 8, 11), 6.1),
    Prop("church", (-7, -24, 14, 8), 6.4),
    Prop("house", (11, -23, 10, 7), 5.5),
    Prop("house", (-24, -22, 9, 12), 5.8),
    Prop("well", (-1.1, -2.6, 2.2, 2.2), 0.95),
    Prop("radio", (7.2, -14.9, 1.6, 1.2), 0.95),
    Prop("cart", (-9.5, -1, 1.8, 3.2), 1.7),
    Prop("crates", (1, -9.6, 2.2, 2.2), 1.9),
    Prop("sandbags", (-6, 6.2, 4.4, 0.9), 1.65),
    Prop("wall", (-24, 3.5, 3, 0.6), 1.7),
    Prop("wall", (17, 13, 0.6, 4), 1.7),
    Prop("hay", (22, -14, 3.6, 1.8), 1.95),
    Prop("cart", (22.5, 21, 3.2, 1.8), 1.55),
    Prop("post", (22.4, -18.6, 0.36, 0.36), 6),
    Prop("barrel", (-20.2, -3.8, 0.9, 0.9), 1.15),
    Prop("barrel", (-20.2, 1.8, 0.9, 0.9), 1.15),
    Prop("crate", (2.6, 14, 1.1, 1.1), 1.0),
    # Lamps and trees
    Prop("lamp", (-3.2, 18, 0.3, 0.3), 3.6),
    Prop("lamp", (3, 10.6, 0.3, 0.3), 3.6),
    Prop("lamp", (-7.4, -9, 0.3, 0.3), 3.6),
    Prop("lamp", (7.6, 0, 0.3, 0.3), 3.6),
    Prop("lamp", (-20, 0, 0.3, 0.3), 3.6),
    Prop("lamp", (19, 6, 0.3, 0.3), 3.6),
    Prop("lamp", (9.4, -15, 0.3, 0.3), 3.6),
    Prop("lamp", (19, 19, 0.3, 0.3), 3.6),
    Prop("tree", (-8, 23, 0.6, 0.6), 7),
    Prop("tree", (10, 24, 0.7, 0.7), 8.2),
    Prop("tree", (24.5, -22, 0.7, 0.7), 8.8),
    Prop("tree", (-11, -24, 0.6, 0.6), 7.6),
]

# Only paint.
ROADS = [
    [(0, 34), (0, 9), (-4, 4), (-4, -7), (0, -13), (4, -7), (4, 4), (0, 9)],
    [(-22, -7), (-22, 8), (21, 8), (21, -10), (-12, -11), (-12, 8)],
    [(21, 8), (21, 34)],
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
        par=120,
    ),
]

SETTING = Setting(
    road="#8e8680",
    ruts="#767070",
    road_width=6.5,
    is_paved=True,
    zenith="#3d4a86",
    glow="#ffb066",
    clouds=("#7a628c", "#ffb48a"),
)
DAYLIGHT = Daylight(
    sun_from=290,
    sun_height=13,
    sun="#ff9c58",
    sun_strength=2.3,
    sky="#8585bd",
    bounce="#87645a",
    sky_strength=1.25,
    fog="#c98f84",
    fog_start=6,
    fog_half=70,
    vignette=0.24,
    reach=42,
)
