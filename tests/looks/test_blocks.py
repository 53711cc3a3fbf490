"""Batches and lights in 3D."""

import numpy as np
import pytest
from helpers.command import lanterne
from helpers.gltf import File

from lanterne import Actor, Darkness, Daylight, Model, TileMap, box
from lanterne.assets.clip_names import clip_named
from lanterne.showing.piles import Pile

YARD = """
from lanterne import Actor, Daylight, Game, Sheet, color

TURF = Sheet(["lawn", "grass", "earth"], top=0, side=1, bottom=2)

class Block(Actor):
    size = 1

class Top(Actor):
    def step(self, game):
        self.rotation_z += 2
        self.x += 0.01

KINDS = [
    lambda n: Block(texture=TURF, scale=1.4, rotation_x=n, rotation_y=2 * n, rotation_z=3 * n),
    lambda n: Actor(model="sphere", size=(1, 1.5, 2), color=color.rgb(n / 60, 0.5, 0.2)),
    lambda n: Actor(model="star", size=1, color="cyan", visible=n % 4 > 0),
    lambda n: Actor(texture="coin", size=1.5, flip_x=n % 4 > 1),
    lambda n: Top(size=(1.5, 0.5, 1), color="orange", scale_y=1.5),
]

class Yard(Game):
    canvas_size = None

    def set_up(self):
        self.add(Daylight(reach=16))
        self.camera.zoom, self.camera.yaw = 1.6, 20
        self.blocks = {
            (x, y, z): self.add(Block(x, y, z=z, texture=TURF if z == -1 else "stone"))
            for x in range(-8, 8) for y in range(-4, 4) for z in (-2, -1)
        }
        self.things = [KINDS[n % 5](n) for n in range(50)]
        self.things += [Actor(model="tile.glb", size=1, rotation_z=9 * n) for n in range(10)]
        for n, each in enumerate(self.things):
            self.add(each).place = n % 12 * 1.4 - 8, n // 12 * 1.6 - 4

    def cellar(self):
        for x in range(60):
            self.add(Block(x % 10, x // 10, color="red"))
"""
ROOM = """
from lanterne import Actor, Game

class Room(Game):
    canvas_size = None

    def set_up(self):
        self.add(Actor(0, 0, z=-1, size=(60, 60, 1), color='gray'))
        self.camera.pitch = 80
"""


@pytest.fixture
def opened(pack, tmp_path):
    (tmp_path / "yard.py").write_text(YARD, "utf-8")
    (tmp_path / "room.py").write_text(ROOM, "utf-8")
    (file := File()).material(doubleSided=True)
    file.save(tmp_path / "tile.glb")
    return lambda name, **more: pack(name, size=(480, 270), scenes=[tmp_path], **more)


def change_some(pack):
    game = pack.game
    for x in range(-3, 3):
        game.remove(game.blocks[x, 3, -1])
    game.blocks[4, 3, -1].visible, game.blocks[5, 3, -1].texture = False, "brick"
    game.blocks[-5, 3, -1].tween(0.05, z=2, rotation_x=30, color="red")
    game.blocks[-7, 3, -1].enabled = False
    Model(game.blocks[6, 3, -1], box((0.5, 6, 0.5), "blue"))
    game.view.world.refresh()
    game.things[51].model, game.things[45].z = "sphere", 3
    game.things[46].color[2] = 1.0
    game.add(type(game.blocks[0, 0, -1])(0, 4, z=-1, texture="crate"))


def change_a_class(pack):
    type(pack.game.blocks[0, 0, -1]).color = "yellow"


def go_back(pack):
    change_some(pack)
    pack.frames(12)
    pack.scene.rewind(0.3)


def leave_and_come_back(pack):
    for room in (pack.game.cellar, pack.game.set_up):
        pack.game.go_to(room, keep=[pack.game.cast[0]])
        pack.frames(2)


@pytest.mark.parametrize("meanwhile", [change_some, change_a_class, go_back, leave_and_come_back])
def test_batches_draw_what_single_actors_do(opened, monkeypatch, meanwhile):
    pictures, singles = [], []
    for smallest in (50, 10_000):
        monkeypatch.setattr("lanterne.showing.crowd_3d.SMALLEST_CAST", smallest)
        monkeypatch.setattr("lanterne.showing.crowd_3d.REST", 2)
        pack = opened("yard")
        pack.frames(9)
        pack.frames(1, drawn=True)
        meanwhile(pack)
        pack.frames(8)
        pictures.append(pack.pixels())
        singles.append(sum(each._kit.member is None for each in pack.game.cast))
        assert not pack.director.studio.problem
    assert singles[0] < 25 and singles[1] > 300
    differ = np.abs(pictures[0] - pictures[1]).max(axis=2) > 24
    assert pictures[1].std() > 20 and differ.sum() < 60


def test_hidden_faces_are_left_out_and_digging_fills_only_what_is_near(opened, monkeypatch):
    pack, filled, usual = opened("yard"), [], Pile.gather
    game = pack.game
    for each in game.things:
        game.remove(each)
    pack.frames(10)

    def faces():
        return sum(each._kit.member.faces.bit_count() for each in game.blocks.values() if each)

    assert faces() == 2 * (16 * 8 + 16 * 2 + 8 * 2)
    monkeypatch.setattr(
        Pile, "gather", lambda pile, blend: filled.append(pile) or usual(pile, blend)
    )
    pack.frames(10)
    assert not filled
    game.remove(game.blocks[4, 2, -1])
    pack.frames(1)
    assert faces() == 2 * (16 * 8 + 16 * 2 + 8 * 2) + 4
    assert [pile.square for pile in filled] == [(16, 0, 0)] * 2  # its turf, and its stone


def brightness(pack, x, y=0):
    across, down = pack.on_screen(x, 0, y)
    return pack.pixels()[down, across]


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_of_a_hundred_lights_the_nearest_eight_shine_in_the_dark(opened, quality):
    pack = opened("room", quality=quality)
    day, game = brightness(pack, 0), pack.game
    dark = game.add(Darkness(0.9))
    places = [(3 * x, 3 * y) for x in range(-10, 10) for y in range(-2, 3)]
    for place in places:
        game.add(Actor(place, z=0.3, size=0.1, visible=False, light=1.4, light_color="red"))
    game.camera.place = 0.4, 0.1
    pack.frames(2)
    pixels = pack.pixels()
    spots = {place: pack.on_screen(place[0], 0, place[1]) for place in places if abs(place[0]) < 10}
    lit = {place for place, (x, y) in spots.items() if pixels[y, x, 0] > 100 > pixels[y, x, 1]}
    assert lit == {(x, y) for x in (-3, 0, 3) for y in (-3, 0, 3)} - {(-3, -3)}
    assert 5 < brightness(pack, 9).max() < day.max() / 5
    for each in [dark, *game.cast[-100:]]:
        game.remove(each)
    pack.frames(1)
    assert np.abs(brightness(pack, 0) - day).max() < 6


@pytest.mark.parametrize("shadows", [True, False])
def test_a_solid_tile_shades_a_light(opened, shadows):
    pack = opened("room")
    pack.game.add(TileMap("...\n.#.\n...", {"#": "stone"}))
    pack.game.add(Darkness(1, shadows=shadows))
    pack.game.add(Actor(1, 2.5, size=0.5, light=9))
    pack.frames(2)
    assert brightness(pack, -3, 2.5).min() > 60 and (brightness(pack, 5.5, 3).max() < 15) == shadows


def test_the_shadow_of_a_map_goes_with_it(opened):
    pack = opened("room")
    pack.frames(20)
    before, walls = pack.pixels(), pack.game.add(TileMap(["#.#"], {"#": "stone"}))
    pack.frames(2, drawn=True)
    pack.game.remove(walls)
    pack.frames(2, drawn=True)
    assert (pack.pixels() == before)[60:].all()


def test_the_sun_moves_the_shadows_and_is_rewound(opened):
    pack = opened("room")
    day = pack.game.add(Daylight(sun_from=270, sun_height=30, reach=20))
    pack.game.add(Actor(0, 0, size=(2, 2, 4)))
    pack.frames(14)
    morning = brightness(pack, -4).sum(), brightness(pack, 4).sum()
    day.tween(0.05, sun_from=90)
    pack.frames(5)
    assert morning[0] > morning[1] + 60 and brightness(pack, -4).sum() + 60 < morning[0]
    assert abs(brightness(pack, 4).sum() - morning[0]) < 10
    pack.scene.rewind(0.1)
    pack.frames(1)
    assert abs(brightness(pack, 4).sum() - morning[1]) < 10


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("self.add(Daylight(sun_hieght=3))", "sun_height"),
        ("self.add(Daylight(fog='bleu'))", "'bleu' is not a colour"),
        ("self.add(Daylight()).sun_from = float('nan')", "sun_from must be a number"),
    ],
)
def test_a_wrong_daylight_is_named_at_its_line(tmp_path, line, said):
    text = f"{ROOM.replace('Game\n', 'Game, Daylight\n', 1)}        {line}\n"
    (file := tmp_path / "wrong.py").write_text(text, "utf-8")
    out = lanterne("check", "--quick", file).out
    assert "wrong.py:10" in out and said in out


def test_walk_finds_a_clip_called_move():
    assert clip_named("walk", ["1_idle", "2_move", "3_attack"]) == "2_move"
    assert clip_named("walk", ["Move", "Walk_Slow"]) == "Walk_Slow"
