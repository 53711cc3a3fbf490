"""Attributes that glide, and the steps that follow."""

import pytest
from helpers.rules import play
from helpers.small_games import shown, started
from pytest import approx

from lanterne import Actor, Point
from lanterne.algorithms.easing import EASES
from lanterne.loading.problems import Problem

ONE = "self.one = self.add(Actor(0, 0))\nself.notes = []"
NOTE = "def note(self, what):\n    self.notes.append((what, self.ticks))"


@pytest.fixture
def game(tmp_path):
    return started(tmp_path, ONE, settings=NOTE).game


@pytest.mark.parametrize("ease", EASES)
def test_it_moves_on_the_way_and_ends_exactly(game, ease):
    one = game.one
    one.tween(0.5, ease, x=0.3, scale=2, color="red", velocity=(0, 0), size=(10, 20))
    seen = [(play(game, 1), one.x)[1] for _ in range(30)]
    assert len(set(seen)) > 25 and abs(seen[0]) < 0.1 and seen[-2] == approx(0.3, abs=0.04)
    assert (max(seen) > 0.31) == (ease in ("back", "elastic"))
    assert (one.x, one.scale, one.color, one.size) == (0.3, 2, "red", (10, 20))
    assert not one._kit_tweens


def test_steps_follow_each_other_to_the_tick(game):
    steps = game.one.tween(0.5, "linear", x=30).then(game.note, "there").wait(1)
    steps.tween(0.5, "linear", place=(0, 60)).then(game.note, "back")
    play(game, 10)
    assert game.one.x == approx(10)
    play(game, 95)
    assert game.one.place == approx((15, 30))
    play(game, 30)
    assert game.notes == [("there", 30), ("back", 120)] and game.one.place == Point(0, 60)


def test_the_game_and_its_camera_have_them_too(game):
    game.fuel = 10
    game.camera.follow(game.one)
    game.tween(1, "linear", fuel=0)
    game.camera.tween(1, zoom=2, place=(500, 500))
    play(game, 60)
    assert (game.fuel, game.camera.zoom, game.camera.place) == (0, 2, (500, 500))
    play(game, 90)
    assert game.camera.place == approx((0, 0), abs=0.01)


def test_a_newer_one_takes_over_and_a_repeated_one_goes_on(game):
    game.one.tween(1, x=100, y=100)
    for _ in range(30):
        game.one.tween(0.5, x=-50)
        play(game, 1)
        assert len(game.one._kit_tweens) <= 2
    assert game.one.x == -50
    play(game, 30)
    assert game.one.place == (-50, 100)


def test_it_ends_with_stop_or_with_its_actor(game):
    other = game.add(Actor(0, 0))
    first, _ = (each.tween(1, "linear", x=60).then(game.note, 1) for each in (game.one, other))
    play(game, 10)
    first.stop()
    game.remove(other)
    play(game, 90)
    assert [game.one.x, other.x] == approx([10, 10]) and not game.notes


def test_a_solid_actor_carries_its_rider(game):
    lift = game.add(Actor(100, 200, size=(80, 20), solid=True))
    rider = game.add(Actor(100, 174, gravity=900))
    lift.tween(1, x=400, y=100)
    play(game, 61)
    assert lift.place == (400, 100) and rider.place == approx((400, 74)) and rider.on_ground


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("self.one.tween(texture='coin')", "only numbers, points and colours"),
        ("self.one.tween(visible=False)", "only numbers, points and colours"),
        ("self.one.tween(x=float('nan'))", "only numbers, points and colours"),
        ("self.one.tween(x=(1, 2))", "cannot be tweened to"),
        ("self.one.tween(scal=2)", "did you mean 'scale'"),
        ("self.one.tween(color='blurple')", "not a colour"),
        ("self.one.tween(ease='bouncy')", "did you mean 'bounce'"),
        ("self.one.tween(-1, x=1)", "number of seconds"),
        ("self.one.tween(x=1).wait(1).tween(lol=2)", "no attribute lol"),
        ("self.one.tween(x=1).then(lambda: 1)", "lambda cannot be saved"),
        ("self.one.animate_x(500, duration=0.5)", "tween(x=500, seconds=0.5)"),
        ("self.one.animate('y', 3, 2)", "tween(y=3, seconds=2)"),
        ("self.one.fade_out()", "tween(alpha=0"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, line, said):
    with pytest.raises(Problem) as caught:
        started(tmp_path, f"{ONE}\n{line}")
    assert said in str(caught.value) and "small.py:6" in str(caught.value)


def test_only_a_part_may_be_tweened_by_the_looks(pack, tmp_path):
    top = """
        class Lamp(Actor):
            def build(self):
                self.bulb = Actor(0, 0, color="red", parent=self)
                self.bulb.tween(0.2, x=60)
        """
    opened = shown(pack, tmp_path, "self.add(Lamp(50, 50))", top)
    opened.frames(20)
    assert opened.color_at(110, 50)[0] > 200 > opened.color_at(50, 50)[0]
    opened = shown(pack, tmp_path, "self.add(Lamp(50, 50))", top.replace("bulb.tween", "tween"))
    assert "small.py:5" in str(opened.director.studio.problem)


@pytest.mark.parametrize("count", [2, 220])
@pytest.mark.parametrize("texture", [None, "brick"])
def test_a_colour_is_drawn_as_if_it_had_been_set(pack, tmp_path, count, texture):
    cast = f"for n in range({count}):\n    self.add(Actor(n * 9, 50, texture={texture!r}, %s))%s"
    tweened = shown(
        pack, tmp_path, cast % ("", ".tween(0.2, color='lime').tween(9, 'in', alpha=0)")
    )
    tweened.frames(16)
    picture = tweened.pixels()
    assert abs(picture - shown(pack, tmp_path, cast % ("color='lime'", "")).pixels()).max() <= 2


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_flash_fades_and_heeds_the_player(pack, tmp_path, is_calm):
    opened = shown(pack, tmp_path)
    opened.choose(reduced_flashing=is_calm)
    before = opened.color_at(50, 100)[0]
    opened.game.camera.flash("red")
    opened.frames(1)
    assert (opened.color_at(50, 100)[0] > 150) != is_calm
    opened.frames(20)
    assert opened.color_at(50, 100)[0] == before
