"""What a flat game can show, a 3D game can too."""

import numpy as np
import pytest

from lanterne import Actor, Background, Button, Darkness, Line, Meadow, Polygon, Rect, Sparks, Text

FLOOR = """
from lanterne import Actor, Game

class Floor(Game):
    canvas_size = None

    def set_up(self):
        self.add(Actor(0, 0, z=-1, size=(30, 30, 1), color="gray"))
        self.hero = self.add(Actor(0, 0, size=1, visible=False))
        self.camera.orbit(self.hero, distance=10)
"""


@pytest.fixture
def floor(pack, tmp_path):
    (tmp_path / "floor.py").write_text(FLOOR, "utf-8")
    opened = pack("floor", size=(400, 300), scenes=[tmp_path])  # half of the HUD's sheet
    opened.frames(2)
    yield opened
    assert not opened.director.studio.problem


def seen(pack):
    pack.frames(2)
    return pack.pixels().astype(int)


def change_by(pack, *actors):
    """For each pixel, how much these change it."""
    before = seen(pack)
    for actor in actors:
        pack.game.add(actor)
    after = seen(pack)
    for actor in actors:
        pack.game.remove(actor)
    return np.abs(after - before).max(axis=2)


def middle_of(change):
    rows, columns = np.nonzero(change > 24)
    return columns.mean(), rows.mean()


@pytest.mark.parametrize("smallest_cast", [1, 50])
def test_alpha_fades_every_kind_of_looks_alone_or_in_a_batch(floor, monkeypatch, smallest_cast):
    monkeypatch.setattr("lanterne.showing.crowd_3d.SMALLEST_CAST", smallest_cast)
    empty = seen(floor)
    for looks in ({"color": "red"}, {"texture": "crate"}, {"texture": "coin"}, {"model": "robot"}):
        actor, shown = floor.game.add(Actor(0, 0, **looks)), []
        for alpha in (1, 0.5, 0, 1):
            actor.alpha = alpha
            shown.append(np.abs(seen(floor) - empty).sum())
        assert bool(actor._kit.member) == (smallest_cast == 1 and "model" not in looks)
        assert 0.15 < shown[1] / shown[0] < 0.8 and shown[2] < shown[0] / 100
        assert shown[3] == pytest.approx(shown[0], rel=0.05)
        floor.game.remove(actor)


@pytest.mark.parametrize("smallest_cast", [1, 50])
def test_a_ball_with_a_picture_is_round_and_a_far_lamp_glows(floor, monkeypatch, smallest_cast):
    monkeypatch.setattr("lanterne.showing.crowd_3d.SMALLEST_CAST", smallest_cast)
    monkeypatch.setattr("lanterne.showing.lighting.MOST_LIGHTS", 0)
    floor.game.add(Darkness(1))
    plain, wrapped, cube, unlit = (
        (change_by(floor, Actor(0, 0, **looks)) > 12).sum()
        for looks in (
            {"model": "sphere", "light": 3},
            {"model": "sphere", "light": 3, "texture": "stone"},
            {"light": 3, "texture": "stone"},
            {},
        )
    )
    assert unlit == 0 and wrapped == pytest.approx(plain, rel=0.1) and cube > 1.4 * plain


def test_lines_polygons_sparks_and_texts_are_at_their_spots_in_the_world(floor):
    x, y = middle_of(change_by(floor, Line(floor.game.hero, (4, 0, 4), color="red")))
    assert x > 230 and y < 145
    x, y = middle_of(change_by(floor, Polygon([(-4, 1), (-2, 1), (-3, 3)], color="red")))
    assert x < 130 and y > 170
    x, y = middle_of(change_by(floor, Text("over", floor.game.hero)))
    assert x == pytest.approx(200, abs=4) and 110 < y < 140
    assert not change_by(floor, Text("behind", (0, 30, 9))).any()
    assert middle_of(change_by(floor, Text("east", (4, 0, 0))))[0] > 280
    before = seen(floor)
    floor.game.add(Sparks(pop="red"))
    floor.game.after(0.01, floor.game.emit, "pop", (0, 0))
    floor.frames(6)
    assert (np.abs(seen(floor) - before).max(axis=2) > 24).sum() > 100


@pytest.mark.parametrize("smallest_cast", [1, 50])
def test_parallax_0_puts_an_actor_on_the_hud_and_1_takes_it_off(floor, monkeypatch, smallest_cast):
    monkeypatch.setattr("lanterne.showing.crowd_3d.SMALLEST_CAST", smallest_cast)
    for actor in (
        Actor(100, 500, texture="heart", size=40, parallax=0),
        Button("", 100, 500, texture="crate", size=40),
    ):
        change = change_by(floor, actor)
        assert middle_of(change) == pytest.approx((50, 250), abs=3) and change[250, 50] > 24
    empty, key = seen(floor), floor.game.add(Actor(0, 0, color="red"))
    in_the_world = seen(floor)
    key.parallax, key.place = 0, (700, 400)
    assert middle_of(np.abs(seen(floor) - empty).max(axis=2)) == pytest.approx((350, 200), abs=2)
    key.parallax, key.place = 1, (0, 0)
    assert np.abs(seen(floor) - in_the_world).mean() < 0.1
    with pytest.raises(ValueError, match="HUD needs a texture"):
        floor.game.add(Actor(model="robot", parallax=0))


def test_there_is_a_sky_where_the_camera_sees_the_horizon(floor):
    floor.game.add(Meadow(Rect(-9, -9, 18, 18)))
    floor.game.camera.first_person(floor.game.hero)
    assert seen(floor)[2, 200].min() > 100
    floor.game.add(Background("black"))
    assert seen(floor)[2, 200].max() < 20
