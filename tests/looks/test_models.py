"""Where a model goes, when its parent is an actor that moves and turns."""

import math

from pytest import approx

from lanterne.world import on_map

GAME = """
from lanterne import Actor, Game, Model, Player, ball

class Hero(Player):
    def build(self):
        self.carried, self.stood, self.moved = (Model(self, ball(1, "red")) for _ in range(3))

    def draw(self):
        self.carried.put((0, 1, 2), yaw=90)
        self.stood.stand(self.place, facing=0, height=3)
        self.moved.move_to((7, 8, 9))

class Yard(Game):
    canvas_size = None

    def set_up(self):
        self.hero = self.add(Hero((4, 5), speed=5, radius=1, rotation_z=90))
        self.camera.follow(self.hero)
"""


def opened(pack, folder):
    (folder / "yard.py").write_text(GAME, "utf-8")
    pack = pack("yard", size=(100, 100), scenes=[folder], quality="low")
    pack.frames(2)
    return pack


def test_put_counts_from_the_actor_but_stand_and_move_to_from_the_world(pack, tmp_path):
    hero = opened(pack, tmp_path).game.hero  # who faces south
    for model, spot, nose in (
        (hero.carried, on_map((4, 7), 1), on_map((3, 7), 1)),
        (hero.stood, on_map((4, 5), 3), on_map((5, 5), 3)),
        (hero.moved, (7, 8, 9), (7, 8, 8)),
    ):
        assert tuple(model.spot_of()) == approx(tuple(spot), abs=1e-4)
        assert tuple(model.spot_of((0, 0, 1))) == approx(tuple(nose), abs=1e-4)


def test_between_two_ticks_an_actor_has_turned_part_way_by_the_shorter_side(pack, tmp_path):
    pack = opened(pack, tmp_path)
    hero, view = pack.game.hero, pack.scene.view
    hero.look_along(math.radians(170))
    view.draw(0.5)
    view.before_tick()
    hero.look_along(math.radians(-170))
    view.draw(0.5)
    assert tuple(hero.carried.spot_of()) == approx(tuple(on_map((2, 5), 1)), abs=1e-4)
