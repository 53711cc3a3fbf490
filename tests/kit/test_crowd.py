"""A crowd is drawn in batches. It must look, play and rewind as it would without them."""

import gc
import os
from random import Random

import numpy as np
import pytest
from helpers.command import lanterne
from helpers.small_games import shown
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from lanterne.app.commands.check.disturbed import state_of
from lanterne.catalog.catalog import Catalog
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from lanterne.showing.crowd import Roster

GAME = """
from lanterne import Actor, Game
from lanterne.looks.shapes import Disc, Star, Style

COUNT = 300
REPLACED = 0

class Own(Actor):
    def build(self):
        Star(self, 9, Style(fill="cyan", outline="red", outline_width=2), at=(2, 0))

class Bead(Actor):
    def step(self, game):
        self.x += 0.1
        self.rotation_z += 0.5
    def build(self):
        self.disc = Disc(self, 6, Style(fill="gold"))

KINDS = [
    lambda x, y, n: Actor(x, y, texture="coin", size=18 + n % 5, vx=n % 7, flip_x=n % 2),
    lambda x, y, n: Actor(x, y, texture="hero", size=22, rotation_z=n, color=(255, n % 255, 90)),
    lambda x, y, n: Actor(x, y, model="diamond", size=(18, 12), color="orange", scale_y=1.3),
    lambda x, y, n: Actor(x, y, model="circle", size=14, color="lime", visible=n % 4 > 0, vy=-5),
    lambda x, y, n: Own(x, y, rotation_z=n),
    lambda x, y, n: Bead((x, y)),
]

class Many(Game):
    made = 0

    def set_up(self):
        self.roof = self.add(Actor(100, 100, size=60, color="red", layer=2))
        self.step()

    def step(self):
        for oldest in self.cast[1 : 1 + REPLACED]:
            self.remove(oldest)
        while len(self.cast) <= COUNT:
            n, self.made = self.made, self.made + 1
            self.add(KINDS[n % 6](20 + n % 20 * 39, 20 + n // 20 % 15 * 39, n))
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "many.py").write_text(GAME, "utf-8")
    return tmp_path


def drawn_by_themselves(pack):
    return sum(each._kit.member is None for each in pack.game.cast)


def change_some(pack):
    coin, hero, diamond, circle, own, bead, *others = pack.game.cast[124:]
    coin.texture, hero.animation, diamond.color, circle.enabled = "gem", "run", "blue", False
    own.texture, others[0].scale = "key", 2
    bead.disc.resize(25, 25)
    others[1].layer, others[1].place = 3, (100, 100)


def pose_some(pack):
    """With the same cast from here on, so that nothing else has the batches made again."""
    type(pack.game).step = lambda game: None
    pack.frames(2)
    coin, hero, diamond, circle, own, *others = pack.game.cast[124:]
    coin.flip_y, hero.scale_x, diamond.rotation_z, circle.visible = True, 1.6, 40, False
    pack.frames(1)
    type(own).scale = 1.5
    others[1].enabled = False


@pytest.mark.parametrize(
    "meanwhile", [lambda pack: None, change_some, pose_some, lambda p: p.scene.rewind(0.2)]
)
def test_batches_draw_what_single_actors_do(pack, folder, monkeypatch, meanwhile):
    pictures, singles = [], []
    for crowd in (200, 10_000):
        monkeypatch.setattr("lanterne.showing.crowd.CROWD", crowd)
        game = pack("many", size=(800, 600), scenes=[folder], changes={"REPLACED": 1})
        game.frames(20)
        meanwhile(game)
        game.frames(9)
        pictures.append(game.pixels())
        singles.append(drawn_by_themselves(game))
    assert singles[0] < 50 and singles[1] == 301
    differ = np.abs(pictures[0] - pictures[1]).max(axis=2) > 24
    assert pictures[1].std() > 20 and differ.sum() < 60


HEAP = """
from lanterne import Actor, Game
from ursina import color
from lanterne.looks.shapes import Disc, Style

class Tile(Actor):
    size, color = 90, "green"

class Gem(Actor):
    size, texture, color = 64, "gem", color.rgba(1, 1, 1, 1)

class Own(Actor):
    def build(self):
        Disc(self, 40, Style(fill="cyan", outline="red", outline_width=4))

class Heap(Game):
    def set_up(self):
        dice = self.rng
        kinds = [Tile, Gem, Own, lambda x, y: Tile(x, y, model="star", size=[80, 80])]
        chosen = dice.choices(kinds, k=220)
        for kind in sorted(chosen, key=kinds.index) if dice.random() < 0.4 else chosen:
            self.add(kind(dice.uniform(0, 800), dice.uniform(0, 600)))
        self.add(Actor(400, 300, size=120, color="red"))
        self.kinds = kinds
"""
CHOICES = {
    "color": ["blue", "gold", (250, 0, 200, 120)],
    "size": [48, (128, 64)],
    "layer": [0, 1, 1.5, 2],
    "texture": [None, "coin"],
    "model": ["circle", "diamond"],
    "rotation_z": [0, 45],
    "scale": [1, 2],
    "visible": [False, True, True],
    "vx": [-300, 200],
}


def change_at_random(pack, dice):
    game, name = pack.game, dice.choice([*CHOICES])
    value, kind = dice.choice(CHOICES[name]), dice.choice(game.kinds[:3])
    some = dice.sample(game.cast, dice.choice([1, 4, 60]))
    match dice.randrange(12):
        case 0 | 1:
            setattr(kind, name, value)
        case 2:
            for each in some:
                game.remove(each)
                game.add(dice.choice([each, kind(each.x, each.y)]))
        case 3:
            for each in some:
                each.enabled = not each.enabled
        case 4:
            game.cast.sort(key=lambda each: each.y)
        case 5:
            pack.scene.rewind(0.1)
        case 6:
            for each in game.cast:
                if isinstance(each.size, list):
                    each.size[0] *= 1.3
                if not isinstance(each.color, str | tuple):
                    each.color[1] *= 0.99
        case 7:
            for each in game.cast:
                for own in vars(each).keys() & {"color", "layer", "model", "rotation_z"}:
                    delattr(each, own)
        case 8:
            some[0].set_alpha_scale(0.3)
        case _:
            for each in some:
                setattr(each, name, value)


@pytest.mark.parametrize("seed", range(150 if os.environ.get("LANTERNE_LONG") else 4))
def test_a_heap_looks_the_same_in_batches_whatever_changes(pack, tmp_path, monkeypatch, seed):
    films, singles = [], []
    for crowd in (200, 10_000):
        monkeypatch.setattr("lanterne.showing.crowd.CROWD", crowd)
        (tmp_path / f"heap{crowd}.py").write_text(HEAP, "utf-8")  # each has classes of its own
        game, dice = pack(f"heap{crowd}", (400, 300), [tmp_path], seed=seed), Random(seed)
        singles.append(drawn_by_themselves(game))
        films.append([game.pixels()])
        for _ in range(12):
            change_at_random(game, dice)
            game.frames(1)
            films[-1].append(game.pixels())
        assert not game.scene.is_halted
    assert singles[0] < 50 and singles[1] == 221 and films[1][0].std() > 20
    differ = (np.abs(np.subtract(*films)).max(axis=3) > 24).sum(axis=(1, 2))
    assert differ.max() < 30, differ


def test_a_rewind_brings_back_the_looks_of_those_in_a_batch(pack, tmp_path):
    set_up = 'for n in range(200): self.add(Actor(n % 20 * 10, n // 20 * 15, size=8, color="red"))'
    game = shown(pack, tmp_path, set_up)
    game.frames(5)
    before, saved = game.pixels(), game.scene.run.save()
    game.game.cast[50].color, game.game.cast[70].size = (0, 255, 0), 14
    game.frames(2)
    assert (game.pixels() != before).any()
    game.scene.run.go_to(saved)
    game.frames(2)
    assert (game.pixels() == before).all()


def test_the_last_added_is_on_top_of_tiles_that_change_colour(pack, tmp_path):
    (tmp_path / "heap.py").write_text(HEAP, "utf-8")
    game = pack("heap", (400, 300), [tmp_path])
    before = game.color_at(400, 300)
    for each in game.game.cast[:-1]:
        each.color = "blue"
    game.frames(1)
    assert before[0] > 200 and (game.color_at(400, 300) == before).all()


@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize("between", [0, 0.3, 0.5])
def test_pixel_art_at_its_own_size_keeps_every_pixel(pack, tmp_path, count, between):
    art = np.random.default_rng(0).choice([40, 140, 240], (7, 9, 3)).astype(np.uint8)
    Image.fromarray(art).save(tmp_path / "art.png")
    (tmp_path / "sharp.py").write_text(
        "from lanterne import Actor, Game\n"
        "class Sharp(Game):\n"
        "    def set_up(self):\n"
        f"        for n in range({count}):\n"
        f"            x, y = 100 + n % 30 * 20 + {between}, 200 + n // 30 * 20 + {between}\n"
        "            self.add(Actor(x, y, texture='art.png', flip_x=n == 1, flip_y=n == 2))\n"
    )
    pixels = pack("sharp", size=(800, 600), scenes=[tmp_path]).pixels()[:, :, :3]
    for x, expected in ((100, art), (120, art[:, ::-1]), (140, art[::-1])):
        places = sliding_window_view(pixels[190:210, x - 10 : x + 10], art.shape)
        assert (places == expected).all(axis=(3, 4, 5)).sum() == 1


def test_a_wrong_value_in_a_batch_is_named(pack, folder):
    game = pack("many", scenes=[folder], size=(200, 150))
    game.game.cast[200].rotation_z = "left"
    game.frames(2)
    assert any("rotation_z must be a number" in text for text in game.texts())


def test_a_crowd_that_is_gone_leaves_nothing(pack, folder):
    game = pack("many", scenes=[folder], size=(200, 150), changes={"REPLACED": 5})
    game.frames(80)
    game.scene.timeline.history.clear()  # it keeps those that a rewind would bring back
    before = game.counts()
    game.frames(120)
    game.scene.timeline.history.clear()
    after = game.counts()
    assert (
        abs(after["nodes"] - before["nodes"]) < 10 and after["entities"] < before["entities"] + 10
    )


def test_a_changing_crowd_does_not_wait_for_the_garbage_collector(pack, folder):
    game = pack("many", scenes=[folder], size=(200, 150), changes={"REPLACED": 5})
    gc.collect()
    gc.disable()
    try:
        game.frames(40)
        rosters = [each for each in gc.get_objects() if type(each) is Roster]
    finally:
        gc.enable()
    assert 0 < len(rosters) == len(game.game.view.crowd.rosters)


def test_a_crowd_that_comes_and_goes_rewinds_exactly(folder):
    run = Run(Catalog([folder]).find("many"), Setup(changes={"REPLACED": 3}))

    def states_over(ticks):
        for _ in range(ticks):
            run.tick()
        return state_of(run)

    states_over(5)
    saved, future = run.save(), states_over(30)
    survivor = run.game.cast[100]
    run.go_to(saved)
    assert survivor in run.game.cast and states_over(30) == future
    run.close()


def test_all_and_remove_keep_the_order_of_a_large_cast_even_when_it_is_sorted(folder):
    run = Run(Catalog([folder]).find("many"), Setup())
    game, kind = run.game, type(run.game.cast[5])
    for turn in range(12):
        if turn == 6:
            game.cast.sort(key=lambda each: -each.y)
        run.tick()
        gone, expected = game.all(kind)[turn * 3], list(game.cast)
        expected.remove(gone)
        game.remove(gone)
        expected.append(game.add(kind(1, 2)))
        assert game.cast == expected
        assert game.all(kind) == [each for each in expected if type(each) is kind]
    run.close()


def test_the_cast_is_limited_to_twenty_thousand(tmp_path):
    (tmp_path / "many.py").write_text(
        "from lanterne import Actor, Game\n"
        "class Many(Game):\n"
        "    def step(self):\n"
        "        for _ in range(5000):\n"
        "            self.add(Actor())\n"
    )
    assert lanterne("sim", "many", "--scenes", tmp_path, "--ticks", 4).status == 0
    answer = lanterne("sim", "many", "--scenes", tmp_path, "--ticks", 5)
    assert answer.status == 2 and "at most 20,000" in answer.err and "many.py:5" in answer.err


def test_x_ray_outlines_the_part_of_a_crowd_that_is_under_the_pointer(pack, folder):
    game = pack("many", scenes=[folder], size=(800, 600))
    game.press("f3")
    xray, coin = game.director.studio.xray, game.game.cast[229]
    xray.draw(0, game.on_canvas(coin.x, coin.y))
    xray.click(game.on_canvas(coin.x, coin.y))
    assert xray.chosen == coin.name and 60 <= len(xray.shapes) < 150
