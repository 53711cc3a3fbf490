"""A camera outside its actor, and places with a height."""

import json
import math

import pytest
from helpers.rules import play
from helpers.small_games import started, write_game
from pytest import approx

from lanterne import Actor, Point
from lanterne.algorithms.rays import spot_along
from lanterne.app.live.editor import summed_up
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Sweep
from lanterne.host import save_file

IN_3D = "canvas_size = None\n"
WALK = "self.velocity = game.camera.steering * 8"
FACES = f"{WALK}; self.face(self.place + self.velocity)"
DRIFTS = "self.velocity += (game.camera.steering * 8 - self.velocity) / 9"
DRIFTS += "; self.face(self.place + self.velocity)"


def chased(folder, step):
    cast = f"class Hero(Actor):\n    def step(self, game):\n        {step}"
    return started(
        folder, "self.hero = self.add(Hero())\nself.camera.behind(self.hero)", cast, IN_3D
    )


def saved_and_opened(run):
    text = save_file.sealed("".join(save_file.Writer().pieces(run.entry.id, run.park())))
    again = save_file.run_from(run.entry, json.loads(text))
    again.take_back()
    return again


@pytest.mark.parametrize("step", [FACES, DRIFTS])
@pytest.mark.parametrize(("key", "way"), [("down", (-1, 0)), ("right", (0, 1)), ("left", (0, -1))])
def test_a_hero_that_faces_where_it_walks_gets_somewhere(tmp_path, step, key, way):
    game = chased(tmp_path, step).game
    play(game, 60, key)
    assert game.hero.x * way[0] + game.hero.y * way[1] > 6
    yaw = game.camera.yaw
    assert yaw == approx(90 + 45 * way[1], abs=6)
    play(game, 60)
    assert game.camera.yaw == yaw


@pytest.mark.parametrize("step", [WALK, "self.velocity = self.facing * 8"])
def test_one_that_turns_by_itself_is_still_chased(tmp_path, step):
    game = chased(tmp_path, f"{step}; self.rotation_z += 3 * (game.ticks <= 40)").game
    play(game, 120, "up")
    assert game.camera.yaw == approx(210, abs=1)


def test_a_saved_chase_goes_on_as_it_would_have(tmp_path):
    run = chased(tmp_path, FACES)
    for _ in range(9):
        run.tick(Actions(move=(0, 1)))
    game = saved_and_opened(run).game
    play(game, 30)
    assert game.camera.yaw == approx(90)


@pytest.mark.parametrize("mode", ["behind", "orbit"])
@pytest.mark.parametrize("has_roof", [False, True])
def test_in_a_corridor_the_hero_is_seen_from_some_way_off(tmp_path, mode, has_roof):
    set_up = 'self.add(TileMap(["########", "#......#", "########"], {"#": "stone"}))\n'
    set_up += "self.add(Actor(8, 3, 2, size=(16, 6, 1), solid=True))\n" * has_roof
    set_up += f"self.hero = self.add(Actor(9, 3, size=1.6))\nself.camera.{mode}(self.hero)"
    game = started(tmp_path, set_up, settings=IN_3D).game
    for x, turn in [(9, 0)] if has_roof else [(3, 0), (5, 0), (5, -90), (9, 45), (13, 180)]:
        game.hero.x, game.hero.rotation_z, game.camera.yaw = x, turn, turn + 90
        play(game, 40)
        eye = game.camera.viewpoint().eye
        assert math.dist(eye, (x, 3, 1.4)) > 3.5
        for z in (0.5, 1.5):
            assert game.ray(eye, spot_along((x, 3, z), eye, -1), Actor).actor is game.hero


def test_an_orbit_goes_round_a_place_as_fast_with_either_button(pack, tmp_path):
    file = write_game(tmp_path, "self.camera.orbit((1, 2, 3), 9)", settings=IN_3D)
    opened = pack(str(file), size=(240, 160), language="en", quality="low")
    for phase, place in (("down", (100, 90)), ("move", (120, 100)), ("up", (120, 100))):
        opened.touch(phase, place)
    assert opened.game.camera.viewpoint() == approx((1, 2, 3, 30, 45, 9))
    opened.services.devices._signals.append(Sweep(Point(20, 10)))
    opened.frames(2, drawn=True)
    assert opened.game.camera.viewpoint() == approx((1, 2, 3, 60, 60, 9))


def test_a_meadow_with_nobody_on_it_is_seen_from_above(pack, tmp_path):
    file = write_game(tmp_path, "self.add(Meadow(Rect(-9, -9, 18, 18)))", settings=IN_3D)
    opened = pack(str(file), size=(240, 160), language="en", quality="low")
    opened.frames(2, drawn=True)
    red, green, blue = opened.pixels()[95, 120][:3]
    assert green > max(red, blue, 80)


def test_a_third_number_is_a_height(tmp_path):
    set_up = (
        "self.hero = Actor(1, 2, 3)\nself.camera.first_person(self.hero)\nself.add(self.hero)\n"
    )
    run = started(tmp_path, set_up + "self.aim = -self.camera.forward * 2", settings=IN_3D)
    game = saved_and_opened(run).game
    hero = game.hero
    assert (0, 1, 1) + game.aim / 2 == approx((-1, 1, 1))
    above = game.add(Actor(game.ray((1, 2, 9), (0, 0, -1), Actor).beside))
    assert (hero.z, above.place, above.z) == (3, (1, 2), 5)
    game.camera.pitch = -30
    hero.place, hero.velocity = (0, 0, 7), game.camera.forward * 2
    play(game, 60)
    assert (hero.x, hero.z) == approx((math.sqrt(3), 8))
    hero.place, hero.velocity = (0, 0), (0, 0)
    assert (hero.z, hero.vz, hero.distance_to((3, 4, 50))) == approx((8, 1, 5))


def test_an_edit_counts_many_actors_of_one_kind():
    names = {"hero-1", *(f"block-{n}" for n in range(300))}
    assert summed_up("−", names) == ["− 300 × block", "− hero-1"]


def test_x_ray_shows_heights_and_rays(pack, tmp_path):
    set_up = "self.add(Actor(-8, 0, size=(2, 2, 6), color='black'))\nself.camera.zoom = 1"
    step = "def step(self):\n    self.ray((0, 0, 6), (1, 0, 0), reach=8)"
    file = write_game(tmp_path, set_up, settings=IN_3D + step)
    opened = pack(str(file), size=(640, 400), language="en", quality="low")
    opened.press("f2")
    opened.frames(2, drawn=True)
    for spot in ((4, 6, 0), (-8, 6, -1)):
        x, y = opened.on_screen(*spot)
        around = opened.pixels()[y - 2 : y + 3, x - 2 : x + 3, 0]
        assert around.max() > around.min() + 30
