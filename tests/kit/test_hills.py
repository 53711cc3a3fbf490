"""Ground that is not flat, in 3D: hills, ramps and low edges."""

import math
from random import Random

import numpy as np
import pytest
from helpers.rules import play
from helpers.small_games import started, write_game
from PIL import Image
from pytest import approx

from lanterne import Actor
from lanterne.loading.problems import Problem

HERO = "self.hero = self.add(Actor(1, 3, size=(1, 1, 1.5), gravity=30))"
HILLS = "self.hills = self.add(Hills([[0, 4, 0, 0, 30], [0, 4, 2, 0, 30]], Rect(0, 0, 40, 20)))\n"
RAMPS = """{".": Floor("road"), "#": "stone", "/": Slope("stone", 0, 1), "\\\\": Slope("red", 1, 0),
    "v": Slope("stone", 0, 1, along="y"), "^": Slope("stone", 1, 0, "y"),
    "_": Slope("red", 0.2, 0.2)}"""


def world(folder, set_up):
    return started(folder, set_up, settings="canvas_size = None").game


def walk(game, ticks, vx, vy=0):
    """The place and the height of the hero after each tick, if it is on the ground."""
    track = []
    for _ in range(ticks):
        game.hero.velocity = vx, vy
        play(game, 1)
        track.append((*game.hero.place, game.hero.z) if game.hero.on_ground else None)
    return track


def test_an_actor_walks_over_hills_up_to_a_cliff_and_falls_off_their_edge(tmp_path):
    game = world(tmp_path, HILLS + HERO)
    assert [game.hills.height_at(at) for at in ((5, 0), (20, 10), (99, 99))] == [2, 1, 30]
    for x, y, z in walk(game, 300, 8, 1):
        assert z == approx(game.hills.height_at((x, y)))
    assert game.hero.x == approx(30, abs=0.2) and game.hero.hit_wall
    assert walk(game, 60, 0, -12)[-1] is None and game.hero.z < -1
    walk(game, 30, 0, 12)
    assert game.hero.y < 0  # their side is a wall


def test_a_jump_lands_on_the_hill_and_a_shot_stops_at_it(tmp_path):
    game = world(tmp_path, HILLS + HERO)
    shot = game.add(Actor(1, 9, z=2, size=0.2, vx=900))
    walk(game, 1, 0)
    game.hero.vz = 9
    track = walk(game, 60, 6)
    assert track[5] is None and track[-1][2] == approx(2.8) and not game.hero.vz
    assert shot.x == approx(5, abs=0.5) and (shot.z, shot.vx) == (2, 0)


def test_one_with_no_gravity_can_keep_to_the_ground_by_itself(tmp_path):
    top = "class Slug(Actor):\n    def step(self, game):\n        self.x += 0.1\n"
    top += "        self.z = game.hills.height_at(self)"
    game = started(tmp_path, HILLS + "self.add(Slug(0, 0))", top, "canvas_size = None").game
    play(game, 150)
    assert (game.cast[1].x, game.cast[1].z) == approx((15, 2))


def test_a_ray_meets_the_hills_where_they_are(tmp_path):
    game, dice = world(tmp_path, HILLS), Random(1)
    for _ in range(40):
        way = (dice.uniform(-1, 1), dice.uniform(-0.2, 0.2), dice.uniform(-2, -1))
        hit = game.ray((20, 10, 12), way)
        assert hit.z == approx(game.hills.height_at(hit.place), abs=1e-5)
        assert math.dist((*hit.place, hit.z), (20, 10, 12)) == approx(hit.distance, abs=1e-5)
    assert game.ray((20, 10, 1), (0, 0, 1)) is None and game.ray((-5, 5, -1), (1, 0)).distance == 5


def test_a_chase_camera_stays_above_the_hills(tmp_path):
    game = world(tmp_path, HILLS + HERO + "\nself.camera.behind(self.hero, 12)")
    game.hero.place, game.hero.rotation_z = (29.5, 10), 180
    for _ in range(150):
        walk(game, 1, -6)
        x, y, z = game.camera.viewpoint().eye
        assert z > game.hills.height_at((x, y)) + 0.2


def test_hills_come_from_a_picture_of_any_size(tmp_path):
    Image.fromarray(np.tile(np.linspace(0, 255, 600), (300, 1)).astype("u1")).save(
        tmp_path / "h.png"
    )
    game = world(tmp_path, 'self.hills = self.add(Hills("h.png", Rect(-9, -9, 18, 18), height=6))')
    assert [game.hills.height_at((x, 0)) for x in (-9, 0, 9)] == approx([0, 3, 6], abs=0.05)


@pytest.mark.parametrize(
    ("rows", "speed"),
    [(["......", "./#\\.."], (5, 0)), (["..", ".v", ".#", ".^", "..", ".."], (0, 5))],
)
def test_an_actor_walks_up_a_ramp_and_down_the_next(tmp_path, rows, speed):
    game = world(tmp_path, f"self.add(TileMap({rows}, {RAMPS}))\n{HERO}")
    game.hero.place = (1, 3) if speed[0] else (3, 1)
    heights = [z for *_, z in walk(game, 110, *speed)]
    assert max(heights) == approx(2) and heights[-1] == approx(0)
    assert np.abs(np.diff(heights)).max() < 5.01 / 60
    assert game.ray((2.5, 2.5, 9), (0, 0, -1)).z == approx(0.5)


def test_a_low_edge_is_stepped_up_and_a_high_one_is_a_wall(tmp_path):
    game = world(tmp_path, f"self.add(TileMap(['......', '._....'], {RAMPS}))\n{HERO}")
    for x, height in ((5, 0.8), (7, 1.2), (9, 1.8)):
        game.add(Actor(x, 3, size=(2, 2, height), solid=True))
    track = walk(game, 120, 6)
    assert sorted({round(z, 6) for *_, z in track}) == [0, 0.4, 0.8, 1.2] and game.hero.x == 7.5
    assert np.diff([x for x, *_ in track[:60]]) == approx(0.1)
    roof = game.add(Actor(8, 3, z=3, size=2, solid=True))
    game.hero.highest_step = 1
    assert walk(game, 5, 6)[-1] == approx((7.5, 3, 1.2))
    game.remove(roof)
    assert walk(game, 5, 6)[-1] == approx((8, 3, 1.8))


def test_a_floor_is_solid_only_as_a_platform_in_the_air(tmp_path):
    for rows, is_solid in ((["..#"], False), ([". #"], False), (["--#"], False), (["- #"], True)):
        legend = f'{{"#": "stone", "{rows[0][0]}": Floor("road")}}'
        level = world(tmp_path, f"self.map = self.add(TileMap({rows}, {legend}))").map
        assert (level.is_solid((1, 1)), level.is_solid((5, 1))) == (is_solid, True)


def test_hills_and_ramps_are_drawn_where_they_are_picked(pack, tmp_path):
    set_up = """
self.add(Hills([[0, 5, 0], [0, 0, 0]], Rect(-9, -6, 8, 9), color="blue"))
self.add(TileMap(["v/", "^ "], {n: Slope("red", *ends) for n, ends in ENDS.items()}, tile=3))
self.camera.yaw, self.camera.zoom, self.met = 30, 1.4, []"""
    top = 'ENDS = {"v": (0, 1, "y"), "^": (0.8, 0, "y"), "/": (1, 0)}'
    step = "def step(self):\n    if self.actions.tap:\n        self.met += [bool(self.pick())]"
    file = write_game(tmp_path, set_up, top, f"canvas_size = None\n{step}")
    opened = pack(str(file), size=(240, 160), language="en", quality="low")
    opened.press("e")  # a player with only a mouse gets a stick, which takes the clicks under it
    opened.frames(2, drawn=True)
    is_drawn = np.abs((pixels := opened.pixels()) - pixels[-1, 0]).sum(2) > 9
    near = [np.roll(is_drawn, (y, x), (0, 1)) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    far = [np.roll(is_drawn, (y, x), (0, 1)) for x in (-3, 0, 3) for y in (-3, 0, 3)]
    is_by_an_edge = (np.all(near, 0) == np.any(near, 0)) & (np.all(far, 0) != np.any(far, 0))
    is_by_an_edge[:60, 180:] = False  # the pause button
    spots = Random(1).sample(np.argwhere(is_by_an_edge).tolist(), 40)
    for y, x in spots:
        opened.click((x + 0.5, y + 0.5))
    assert opened.game.met == [is_drawn[y, x] for y, x in spots]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Hills([[0, 1], [0]], AREA)", "row 2 of the hills has 1 numbers"),
        ("Hills([[0, 1], [0, float('nan')]], AREA)", "not nan: see row 2, column 2"),
        ("Hills([[0, None]], AREA)", "not None: see row 1, column 2"),
        ("Hills([range(10**9)] * 10**6, AREA)", "at most 257 rows"),
        ("Hills([1, 2], AREA)", "rows of numbers"),
        ("Hills([[1]], Rect(0, 0, 1e9, 1))", "at most 100,000 wide"),
        ("Hills('nowhere.png', AREA)", "nowhere.png"),
        ("Slope('stone', along='z')", "along x or along y"),
    ],
)
def test_bad_ground_is_named_at_its_line(tmp_path, line, words):
    with pytest.raises(Problem, match=words) as caught:
        started(tmp_path, line, "AREA = Rect(0, 0, 9, 9)", "canvas_size = None")
    assert line in (tmp_path / "small.py").read_text().splitlines()[caught.value.line - 1]
