"""Rays, lines and polygons; `nearest` and `keeps_apart`."""

import itertools
import math
from random import Random

import pytest
from helpers.rules import play, runs
from helpers.small_games import shown, started
from pytest import approx

from lanterne import Actor, Line, OneWay, Point, Polygon, Slope, TileMap, heading


class Bat(Actor):
    size, keeps_apart = 10, 20


class Ball(Actor):
    model, size = "circle", 40


@pytest.fixture
def game(tmp_path):
    return started(tmp_path).game


@pytest.mark.parametrize("seed", runs(3, 50))
def test_a_ray_stops_where_small_steps_would(game, seed):
    dice = Random(seed)
    rows = ["".join(dice.choice("#/" + "." * 18) for _ in range(30)) for _ in range(20)]
    tiles = game.add(TileMap(rows, {"#": "red", "/": Slope("red", 0, 1)}))
    for _ in range(15):
        start, way = (
            Point(dice.uniform(-99, 999), dice.uniform(0, 640)),
            heading(dice.uniform(0, 7)),
        )
        hit = game.ray(start, way * 3)
        steps = range(0, int(hit.distance) if hit else 1300, 2)
        assert not any(tiles.is_solid(start + way * step) for step in steps)
        assert not hit or (tiles.is_solid(hit.place + way * 1e-4) and hit.actor is None)


def test_what_a_ray_meets(game):
    game.add(TileMap(["", "", "......#", "", "="], {"#": "red", "=": OneWay("red")}))
    eye, ball = game.add(Ball(20, 80)), game.add(Ball(100, 92))
    assert game.ray(eye, (1, 0)) == ((192, 80), 172, None)
    assert game.ray(eye, (1, 0), Ball)[:3] == ((84, 80), 64, ball)
    assert game.ray(eye, ball, Ball).actor is ball and game.ray((300, 80), eye, Ball).actor is None
    crate = game.add(Actor(60, 80, solid=True))
    assert game.ray(eye, (1, 0), Ball).actor is crate and game.ray(crate, (1, 0)).distance == 132
    assert game.ray(eye, (0, 1)).place == (20, 128) and game.ray((20, 300), (0, -1)) is None
    assert game.ray(eye, (0, 0)) is game.ray(eye, (1, 0), reach=5) is game.ray(eye, (-1, 0)) is None
    assert game.ray((192, 80), (0.1, 0)).distance == 0 and game.ray((192, 80), (-1, 0)).actor
    with pytest.raises(ValueError, match="must be a number"):
        game.ray(eye, (math.nan, 0))


def test_lines_and_polygons_touch_only_where_they_are(game):
    hero = game.add(Actor(100, 100, size=10))
    line = game.add(Line((0, 0), hero))
    roof = game.add(Polygon([(200, 100), (300, 0), (400, 100), (300, 30)]))
    probe = game.add(Actor(80, 20, size=10))
    assert not probe.touching(Line) and not roof.touching((300, 80)) and roof.touching((300, 15))
    hero.y = 25
    assert probe.touching(Line) == [line] and line.touching(probe)
    roof.rotation_z, roof.vx = 180, 60
    play(game, 60)
    assert roof.touching((360, 85)) and game.ray((360, 0), (0, 1), Polygon).distance == approx(70)
    with pytest.raises(ValueError, match="from 3 to 500"):
        Polygon([(0, 0), (1, 1)])


def test_lines_and_polygons_are_drawn_where_they_are(pack, tmp_path):
    set_up = """
        self.hero = self.add(Actor(20, 140, size=2))
        self.add(Line((20, 20), self.hero, color="lime", width=6))
        self.add(Polygon([(60, 120), (110, 20), (160, 120), (110, 60)], color="red"))
        """
    opened = shown(pack, tmp_path, set_up)
    assert opened.color_at(20, 80)[1] > 200 and opened.color_at(110, 45)[0] > 200
    opened.game.hero.x = 60
    opened.frames(2)
    assert opened.color_at(40, 80)[1] > 200 > opened.color_at(20, 80)[1]
    assert opened.color_at(110, 90)[0] < 50


@pytest.mark.parametrize("count", [1, 5, 60])
def test_nearest_is_right_as_they_move_come_and_go(game, count):
    dice = Random(count)
    for _ in range(count):
        game.add(Ball(dice.uniform(0, 500), dice.uniform(0, 500), vx=dice.uniform(-300, 300)))
    for turn in range(200):
        one = dice.choice(game.cast)
        assert one.nearest(Bat) is None
        others = [each for each in game.cast if each is not one]
        assert one.nearest(Ball) is min(others, key=one.distance_to, default=None)
        one.y = dice.uniform(0, 500)
        play(game, turn % 7 == 0)
        if turn % 11 == 0:
            game.remove(one)
            game.add(Ball(dice.uniform(0, 500), 9))


def test_a_heap_drifts_apart_and_then_rests(game):
    bats, ball = [game.add(Bat(50, 50)) for _ in range(60)], game.add(Ball(50, 50))
    play(game, 1)
    assert max(bat.distance_to((50, 50)) for bat in bats) < 5
    play(game, 400)
    assert min(a.distance_to(b) for a, b in itertools.combinations(bats, 2)) >= 20
    places = [bat.place for bat in bats]
    play(game, 5)
    assert places == [bat.place for bat in bats] and ball.place == (50, 50)


def test_walls_hold_those_that_keep_apart(game):
    game.add(TileMap(["####", "#..#", "####"], {"#": "red"}))
    bats = [game.add(Bat(64, 48)) for _ in range(20)]
    play(game, 60)
    assert all(37 <= bat.x <= 91 and 37 <= bat.y <= 59 for bat in bats)
