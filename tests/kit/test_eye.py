"""The camera in 3D, and what `pick` and `ray` meet."""

import json
import math
from random import Random

import numpy as np
import pytest
from helpers import small_games
from helpers.command import ROOT, lanterne, sim
from helpers.rules import play
from helpers.small_games import started, write_game
from pytest import approx

from lanterne import Actor, Point
from lanterne.algorithms.viewpoint import Viewpoint, arrow_of, place_for
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Sweep
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup
from lanterne.rules.shapes_3d import in_body

CAST = """
class Block(Actor):
    size, solid = (1, 1, 1), True

class Hero(Actor):
    size, gravity = (0.6, 0.6, 1.5), 30

    def step(self, game):
        self.velocity = game.camera.steering * 6
"""
AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
GROUND = "self.add(Meadow(Rect(-6, -6, 12, 12)))\nself.hero = self.add(Hero(0, 0))\n"


def world(folder, set_up="", settings=""):
    return started(folder, GROUND + set_up, CAST, f"canvas_size = None\n{settings}")


def shown(pack, folder, set_up, settings="", size=(240, 160)):
    file = write_game(folder, set_up, CAST, f"canvas_size = None\n{settings}")
    return pack(str(file), size=size, language="en", quality="low")


def test_looking_turns_the_actor_and_is_saved(tmp_path):
    run = world(tmp_path, "self.camera.first_person(self.hero)")
    run.tick(Actions(look=(90, 200)))
    text = save_file.sealed("".join(save_file.Writer().pieces(run.entry.id, run.park())))
    for each in (run, save_file.run_from(run.entry, json.loads(text))):
        each.take_back()
        game = each.game
        play(game, 30, "up")
        assert (game.hero.rotation_z, game.camera.pitch) == (90, 89)
        assert game.hero.place == approx((0, 3)) and game.pick().z == 0


def test_the_crosshair_picks_the_face_that_it_is_on(tmp_path):
    tower = "self.tower = [self.add(Block(4, 0, z=z)) for z in range(3)]\n"
    game = world(tmp_path, tower + "self.camera.first_person(self.hero)").game
    block = type(game.tower[0])
    assert game.pick() == ((3.5, 0), 3.5, game.tower[1], 1.35, (3, 0, 1))
    assert game.pick(reach=3) is None
    ghost = game.add(Actor(2, 0, size=2))
    assert game.pick().actor is ghost and game.pick(block).actor is game.tower[1]
    ghost.solid = True
    assert game.pick(block) is None
    ghost.visible = False
    assert game.pick(block).actor is game.tower[1] and game.ray(game.hero, (1, 0)).actor is ghost
    game.remove(game.hero)
    play(game, 2, look=(0, -5))
    assert game.pick(block).actor is game.tower[1]


def test_a_ray_finds_a_tile_in_its_own_cell_from_every_side(tmp_path):
    legend = '{"#": "stone", ".": Floor("road")}'
    set_up = f'self.map = self.add(TileMap(["...", ".#.", "..."], {legend}))'
    game = started(tmp_path, set_up, settings="canvas_size = None").game
    for x, y, z in [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)]:
        hit = game.ray((3 + 9 * x, 3 + 9 * y, 1 + 9 * z), (-x, -y, -z))
        assert (hit.distance, hit.actor, game.map.letter_at(hit.place)) == (8, None, "#")
        assert hit.beside == (3 + 2 * x, 3 + 2 * y, 2 * z)
    assert game.ray((1, 1, 5), (0, 0, -1)).beside == (1, 1, 0)
    assert game.ray((1, 1, 5), (0, 0, 1)) is None


def test_the_squares_never_hide_an_actor_from_a_ray(tmp_path):
    game, dice = started(tmp_path, settings="canvas_size = None").game, Random(1)

    def numbers(low, high):
        return tuple(dice.uniform(low, high) for _ in range(3))

    for n in range(150):
        x, y, z = numbers(-20, 20)
        game.add(Actor(x, y, z=z / 4, size=numbers(0.2, 2 + n % 7), solid=n % 2 == 0))
    for _ in range(150):
        turned = dice.choice(game.cast)
        setattr(turned, f"rotation_{dice.choice('xyz')}", dice.uniform(0, 360))
        start, way = numbers(-30, 30), arrow_of(dice.uniform(0, 360), dice.uniform(-30, 30))
        nearest = min(in_body(start, way, each).distance for each in game.cast)
        hit = game.ray(start, way, Actor)
        assert (hit.distance if hit else math.inf) == approx(nearest, abs=1e-6)


def test_any_line_of_sight_is_found_again_from_its_place():
    dice = Random(2)
    for _ in range(300):
        view = Viewpoint(3, 4, dice.uniform(-9, 9), 30, 20, dice.uniform(0, 9))
        way = arrow_of(dice.uniform(0, 360), dice.uniform(-89, 89))
        found = view.way_to(Point(*(round(each, 3) for each in place_for(view.eye, way))))
        assert np.divide(found, math.hypot(*found)) == approx(way, abs=2e-3)


@pytest.mark.parametrize(
    ("camera", "size"),
    [
        ("zoom = 3", (240, 160)),
        ("orbit(self.hero, 9, 5)", (200, 300)),
        ("behind(self.hero)", (400, 100)),
    ],
)
def test_a_click_picks_what_is_drawn_there_and_so_does_its_replay(pack, tmp_path, camera, size):
    set_up = f"""
        self.hero, self.seen = self.add(Actor(0, 0, size=1, color="black", rotation_z=-70)), []
        self.add(Actor(0, -1, z=1, size=(5, 1, 1), color="red", rotation_z=30, rotation_y=25))
        self.add(Actor(1, 1, z=-1, size=(2, 3, 2), color="blue", model="sphere", rotation_x=50))
        self.camera.{camera}"""
    step = "def step(self):\n    if self.actions.tap:\n"
    step += "        self.seen += [(hit := self.pick()) and hit.actor.color]"
    opened = shown(pack, tmp_path, set_up, step, size)
    opened.press("e")  # a player with only a mouse gets a stick, which takes the clicks under it
    opened.frames(2, drawn=True)
    pixels, dice = opened.pixels(), Random(3)
    inks = {"red": pixels[..., 0] > 2 * pixels[..., 1:].max(2) + 30}
    inks["blue"] = pixels[..., 2] > 2 * pixels[..., :2].max(2) + 30
    inks[None] = ~inks["red"] & ~inks["blue"]
    wanted = []
    for name, ink in inks.items():
        around = [np.roll(ink, (y, x), (0, 1)) for x in (-2, 0, 2) for y in (-2, 0, 2)]
        spots = np.argwhere(np.all(around, 0)[:, : size[0] - 60]).tolist()
        for y, x in dice.sample(spots, 6):
            opened.click(Point(x + 0.5, y + 0.5))
            wanted.append(name)
    assert [None if each == "black" else each for each in opened.game.seen] == wanted
    run = opened.scene.run
    replay = Run(run.entry, Setup())
    for actions in run.recording:
        replay.tick(actions)
    assert replay.game.seen == run.game.seen


def test_actor_at_sees_the_tower_and_not_the_ground_behind_it(tmp_path):
    tower = "self.tower = [self.add(Block(0, 3, z=z)) for z in range(4)]\nself.camera.zoom = 2"
    game = world(tmp_path, tower).game
    block = type(game.tower[0])
    behind = game.add(block(0, 0, z=-1))
    play(game, 1, tap=(0, 0))
    assert game.actor_at(game.actions.tap, block) is game.tower[2]
    play(game, 1)
    assert (game.actor_at((0, 0), block), game.actor_at((0, 3), block)) == (behind, game.tower[3])


@pytest.mark.parametrize("mode", ["behind", "orbit"])
def test_no_wall_comes_between_the_camera_and_its_actor(tmp_path, mode):
    walls = 'self.add(TileMap(["#####", "#...#", "#.#.#", "#...#", "#####"], {"#": "stone"}))\n'
    roof = "self.add(Block(5, 5, z=2, size=(4, 10, 1)))\nself.hero.place = (3, 3)\n"
    game = world(tmp_path, f"{walls}{roof}self.camera.{mode}(self.hero)").game
    dice, lengths = Random(4), []
    for _ in range(25):
        game.hero.rotation_z, turn = (
            dice.uniform(0, 360),
            (dice.uniform(-9, 9), dice.uniform(-3, 3)),
        )
        for _ in range(12):
            play(game, 1, "up", look=turn)
            head = (game.hero.x, game.hero.y, game.hero.z + 1.35)
            way = np.subtract(game.camera.viewpoint().eye, head).tolist()
            lengths.append(math.hypot(*way))
            assert not game.ray(head, way, reach=lengths[-1] + 0.1)
    assert min(lengths) < 1 < 3 < max(lengths)


def test_a_first_person_actor_goes_from_room_to_room(tmp_path):
    rooms = "def hall(self):\n    self.camera.first_person(self.hero)\n"
    rooms += "def cellar(self):\n    pass\ndef shop(self):\n    pass"
    game = world(tmp_path, "self.go_to(self.hall, keep=self.hero)", rooms).game
    for room in (game.cellar, game.hall):
        game.go_to(room, keep=game.hero)
        play(game, 1, look=(10, 10))
    assert (game.camera.yaw, game.camera.pitch, game.camera.mode) == (110, 20, "first_person")
    game.go_to(game.shop)
    play(game, 1)
    assert (game.camera.yaw, game.camera.pitch, game.camera.mode) == (0, 40, "above")
    game.go_to(game.hall)
    play(game, 1)
    game.tell("Wait.")
    play(game, 5, look=(10, 10))
    assert (game.camera.yaw, game.camera.pitch, game.camera.mode) == (110, 20, "first_person")


def test_the_mouse_the_keys_the_stick_and_a_finger_all_look_around(pack, tmp_path):
    set_up = GROUND + "self.camera.first_person(self.hero)\nself.digs = 0"
    settings = "controls = {'dig': 'left mouse', 'kick': 'k'}\n"
    settings += "def step(self):\n    self.digs += self.pressed('dig')"
    opened = shown(pack, tmp_path, set_up, settings)
    devices, hero = opened.services.devices, opened.game.hero
    devices._signals.append(Sweep(Point(100, 0)))
    opened.frames(2)
    assert hero.rotation_z == 12
    opened.press("j", "k", frames=20)
    assert hero.rotation_z < 0 and opened.game.camera.pitch == 0
    opened.pointer, before = "touch", hero.rotation_z
    for phase, x in (("down", 100), ("move", 120), ("up", 124)):
        opened.touch(phase, (x, 70))
    opened.click(Point(100, 70))
    assert (hero.rotation_z - before, opened.game.digs) == (approx(15), 1)
    before = hero.rotation_z
    devices._axes = lambda: [(0, dict.fromkeys(AXES, 0) | {"right_x": 1})]
    opened.frames(10)
    del devices._axes
    assert hero.rotation_z - before == approx(25, abs=3)


def test_pick_in_a_flat_game_gives_what_is_on_top(tmp_path):
    set_up = 'self.add(Background("sky"))\nself.add(TileMap(["#"], {"#": "brick"}))\n'
    game = started(tmp_path, set_up + "self.cards = [self.add(Actor(99, 99)) for _ in 'ab']").game
    found = []
    for place in ((99, 99), (9, 9), (300, 300)):
        play(game, 1, tap=place)
        found.append(game.pick())
    assert (found[0].actor, found[1][:3], found[2]) == (game.cards[1], ((9, 9), 0, None), None)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.camera.first_person(Hero)", "first_person takes actors"),
        ("self.camera.behind(self.hero, float('nan'))", "distance must be a number"),
        ("self.camera.yaw = float('nan')", "yaw must be a number"),
        ("self.camera.place = (0, 1e300)", "y must be a number"),
        ("self.camera.pitch_range = 40", "pitch_range must be 2 numbers"),
        ("self.camera.orbit(self.hero, distance=-3)", "distance must be more than 0"),
        ("self.camera.first_person(Actor(0, 0))", "not in the game"),
        ("self.camera.fov = 100", "use camera.zoom"),
        ("self.hero.velocity = (1, 0, 3) * 5", "velocity is"),
        ("self.pick(self.hero)", "pick takes a class"),
        ("self.ray((0, 0, None), (1, 0, 0))", "must be a number"),
        ("self.canvas_size = (9, 9); self.camera.orbit(self.hero)", "orbit is for 3D games"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, line, words):
    with pytest.raises(Problem, match=words) as caught:
        world(tmp_path, line)
    assert line in (tmp_path / "small.py").read_text().splitlines()[caught.value.line - 1]


def test_the_maze_is_short_and_its_crate_is_dug_through():
    file = ROOT / "examples" / "maze.py"
    assert len(file.read_text("utf-8").splitlines()) <= 45
    game = Run(Catalog().find(str(file)), Setup()).game
    for held in ("dig", "up", "dig", "up", "up"):
        play(game, 90, held)
    assert game.score == 1 and not game.map.places_of("%")


def test_a_flat_actor_narrows_as_it_tilts_even_in_a_crowd(pack, tmp_path):
    set_up = "self.card = self.add(Actor(60, 60, size=80, color='red'))\n"
    set_up += "for _ in range(300):\n    self.add(Actor(190, 140, size=80, color='red'))"
    opened = small_games.shown(pack, tmp_path, set_up)
    opened.frames(2, drawn=True)
    assert opened.color_at(92, 60)[0] > 200
    opened.game.card.rotation_y = 70
    opened.frames(2, drawn=True)
    assert opened.color_at(92, 60)[0] < 100 < opened.color_at(60, 92)[0]


def test_the_ghost_of_a_3d_game_is_a_pale_copy_of_its_actor(pack, tmp_path):
    set_up = "self.car = self.add(Actor(0, 0, color='red'))"
    rules = "keeps_best_time = True\ndef ghost_place(self):\n    return self.car\n"
    rules += "def step(self):\n    self.car.vx = self.car.vz = 30 * self.held('right')\n"
    rules += "    if self.car.x > 7:\n        self.win()"
    write_game(tmp_path, set_up, settings=f"canvas_size = None\n{rules}")
    opened = pack(size=(240, 160), scenes=[tmp_path], language="en", quality="low")
    opened.director.switch_to("small")
    opened.press("enter")
    opened.press("d", frames=20)
    opened.settle()
    opened.click("Play again")
    opened.frames(9, drawn=True)
    x, y = opened.on_screen(opened.scene.view.ghost.x, opened.scene.view.ghost.x + 1, 0)
    assert opened.scene.view.ghost.x > 3 and opened.pixels()[y, x].min() > 120


def test_a_drag_turns_an_orbit_and_a_walker_goes_by_it(pack, tmp_path):
    opened = shown(pack, tmp_path, "self.camera.orbit(self.add(Walker((0, 0), speed=6, radius=1)))")
    for phase, x in (("down", 100), ("move", 160), ("up", 160)):
        opened.touch(phase, (x, 90))
    opened.press("w", frames=30)
    assert opened.game.camera.yaw == 90 and opened.game.cast[0].state.place == approx((3, 0))


def test_a_game_may_keep_the_new_names_for_things_of_its_own(tmp_path):
    file = write_game(tmp_path, "self.pick, self.ray = 1, 2")
    assert lanterne("check", file).status == 0 and sim(file)["state"] == {"pick": 1, "ray": 2}
