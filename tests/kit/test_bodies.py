"""Gravity, solid things and the camera, with no window."""

import math
from random import Random

import pytest
from helpers.rules import play, runs
from pytest import approx

from lanterne import Actor, Game, Meadow, OneWay, Player, Point, Rect, Room, Text, TileMap
from lanterne.rules import body
from lanterne.saving import carry_over
from lanterne.state import snapshot

LEGEND = {"#": "red", "=": OneWay("red")}
CAGE = ["#" * 10, *["#        #"] * 3, "#   #    #", *["#        #"] * 4, "#" * 10]


class World(Game):
    canvas_size = None


@pytest.fixture
def game():
    yield (game := Game())
    game.close()


def test_it_falls_lands_and_is_on_the_ground_only_there(game):
    game.add(TileMap(["", "", "", "###"], LEGEND))
    actor = game.add(Actor(48, 0, gravity=1500))
    assert not actor.on_ground
    play(game, 40)
    assert (actor.y, actor.vy, actor.on_ground, actor.hit_wall) == (80, 0, True, False)
    actor.vx = 200
    play(game, 30)
    assert actor.y > 80 and not actor.on_ground and actor.vx == 200  # no seam has caught it


@pytest.mark.parametrize("seed", range(4))
def test_nothing_goes_through_a_wall_at_any_speed(game, seed):
    dice, cage = Random(seed), game.add(TileMap(CAGE, LEGEND))
    actor = game.add(Actor(64, 64, size=dice.choice([1, 8, 30]), bounciness=dice.random()))
    for _ in range(150):
        actor.velocity = [dice.uniform(-1, 1) * 10 ** dice.uniform(1, 9) for _ in "xy"]
        play(game, 1)
        assert all(cage.letter_at(corner) == " " for corner in actor.area.grown(-0.01).corners)


def test_a_step_that_adds_to_x_is_stopped_and_a_leap_is_not(game):
    class Walker(Actor):
        def step(self, game):
            self.x += 200 if game.pressed("confirm") else 5

    game.add(Room(walls=[Rect(100, 0, 2, 100)]))
    walker = game.add(Walker(0, 50))
    play(game, 40)
    assert walker.x == 84 and walker.hit_wall
    play(game, 1, "confirm")
    assert walker.x == 284


@pytest.mark.parametrize("ledge", ["tile", "actor"])
def test_a_one_way_ledge_is_passed_from_below_and_stood_on(game, ledge):
    game.add(TileMap(["", "", "=" * (ledge == "tile"), "", "#"], LEGEND))
    if ledge == "actor":
        game.add(Actor(16, 80, one_way=True))
    actor = game.add(Actor(16, 112, gravity=1500, vy=-600))
    play(game, 90)
    assert actor.y == 48 and actor.on_ground


@pytest.mark.parametrize("velocity", [(90, 0), (0, -90), (0, 300), (-60, 60)])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_solid_actor_carries_what_stands_on_it(game, velocity, is_first):
    lift, rider = Actor(0, 100, size=(96, 16), solid=True), Actor(10, 76, gravity=1500)
    for actor in (lift, rider) if is_first else (rider, lift):
        game.add(actor)
    lift.velocity = velocity
    play(game, 60)
    assert rider.place - lift.place == approx((10, -24)) and rider.on_ground
    assert lift.place == approx(Point(0, 100) + velocity) and rider.touching(lift)


def test_a_solid_actor_pushes_but_never_into_a_wall(game):
    game.add(Room(walls=[Rect(200, -50, 10, 100)]))
    crate, _ = game.add(Actor(100, 0)), game.add(Actor(0, 0, solid=True, vx=120))
    play(game, 78)
    assert crate.x == approx(184)


def test_a_ball_bounces_lower_each_time_and_comes_to_rest(game):
    game.add(Room(walls=[Rect(-50, 216, 100, 10)]))
    ball, heights = game.add(Actor(0, 0, gravity=1000, bounciness=0.5)), []
    for _ in range(200):
        play(game, 1)
        heights.append(200 - ball.y)
    assert max(heights[45:]) == approx(50, abs=5) and set(heights[-20:]) == {0}


def test_touching_agrees_with_looking_at_every_pair_and_does_not_do_so(game, monkeypatch):
    dice = Random(1)
    crowd = [game.add(Actor(size=dice.choice([4, 20, 20, 20, 300]))) for _ in range(200)]
    for _ in range(3):
        for actor in crowd:
            actor.place = dice.uniform(-2000, 2000), dice.uniform(-2000, 2000)
        game.remove(crowd.pop())
        for actor in crowd:
            others = [
                each for each in crowd if each is not actor and each.area.overlaps(actor.area)
            ]
            assert actor.touching(Actor) == others
    pairs, met_by = [], body.met_by
    monkeypatch.setattr(body, "met_by", lambda *given: pairs.extend(given[2]) or met_by(*given))
    crowd[0].model = "circle"  # so that each that is near has to be looked at
    for actor in crowd:
        actor.touching(Actor)
    assert 0 < len(pairs) < len(crowd) * 5


ODDITIES = {
    "scale": [0, 0.5, 3, 60],
    "size": [4, (10, 70), [20, 20]],
    "hit_box": [None, 8, Rect(2, -12, 16, 9)],
    "flip_x": [True, False],
    "model": [None, "circle"],
    "solid": [True, False],
    "x": [0, 20, 40, 1e12, math.inf, math.nan],
}


@pytest.mark.parametrize("seed", runs(6, 100))
def test_a_crowd_touches_as_each_pair_does_whatever_changes(game, seed):
    dice = Random(seed)
    oddities = dice.sample(sorted(ODDITIES), seed % 4)

    def newcomer():
        x, y = (20 * dice.randrange(-6, 6) for _ in "xy")  # so, many are edge to edge
        return game.add(Actor(x, y, size=20, vx=dice.choice([0, 0, 300]), passes_walls=True))

    crowd = [newcomer() for _ in range(20)]
    for _ in range(20):
        game.remove(crowd.pop(dice.randrange(len(crowd))))
        crowd += [newcomer() for _ in range(3)]
        dice.choice(crowd).y += dice.uniform(-50, 50)
        for name in oddities:
            setattr(dice.choice(crowd), name, dice.choice(ODDITIES[name]))
        play(game, 1)
        for actor in crowd:
            assert actor.touching(Actor) == [each for each in crowd if actor.touching(each)]


def test_a_player_that_comes_late_is_no_more_an_actor_than_one_that_was_there(game):
    game.add(Player((0, 0)))
    actor = game.add(Actor(0, 0))
    assert game.all(Actor) == [actor]
    game.add(Player((0, 0)))
    assert game.all(Actor) == [actor] and not actor.touching(Actor)


@pytest.mark.parametrize(
    "change",
    [
        lambda ball: setattr(ball, "gravity", 600),
        lambda ball: setattr(type(ball), "gravity", 600),
        lambda ball: setattr(ball, "lifetime", 0.05),
        lambda ball: ball.after(0.05, ball.hide),
        lambda ball: ball.every(0.05, ball.hide),
        lambda ball: ball.tween(y=50, seconds=0.05),
        lambda ball: ball.game.add(Actor(30, 0, solid=True, size=10)),
    ],
)
def test_one_that_has_only_coasted_heeds_a_change_at_once(game, change):
    ball = game.add(type("Ball", (Actor,), {})(0, 0, vx=60))
    play(game, 5)
    change(ball)
    play(game, 5)
    assert not (ball and ball.visible and ball.place == approx((10, 0)))


def test_an_actor_goes_at_the_end_of_its_lifetime(game):
    shot = game.add(Actor())
    play(game, 60)
    shot.lifetime = 0.5
    play(game, 29)
    assert shot
    play(game, 1)
    assert not shot


def test_in_3d_it_falls_stands_on_boxes_and_touches_only_at_its_height():
    game = World()
    game.add(Meadow(Rect(-20, -20, 40, 40)))
    game.add(Actor(0, 0, size=(4, 4, 3), solid=True))
    actor, gem = game.add(Actor(0, 0, z=9, gravity=40)), game.add(Actor(0, 0, z=6))
    play(game, 60)
    assert actor.z == 3 and actor.on_ground and not actor.touching(gem)
    actor.vx = 5
    play(game, 90)
    assert actor.z == 0 and actor.on_ground
    actor.vx = -5
    play(game, 90)
    assert actor.x == 3
    game.close()


def test_the_camera_follows_within_the_map_and_is_rewound(game):
    game.add(TileMap(["." * 100] * 30))
    hero, sign = game.add(Actor(50, 50, vx=600)), game.add(Text("Hi", 400, 300))
    game.camera.follow(hero, lag=0)
    assert game.camera.area == (0, 0, 800, 600)
    play(game, 120)
    assert game.camera.area == approx((850, 0, 800, 600)) and sign.touching((1250, 300))
    saved = snapshot.take(game)
    game.camera.zoom = 2
    play(game, 300)
    assert game.camera.area == (2800, 0, 400, 300)
    carry_over.go_to(game, saved)
    assert game.camera.area == approx((850, 0, 800, 600)) and game.camera.targets[0] in game.cast


def test_the_camera_draws_back_to_show_two_actors(game):
    first, second = game.add(Actor(0, 0, vx=-300)), game.add(Actor(0, 0, vx=500, vy=100))
    game.camera.follow(first, second)
    for _ in range(5):
        play(game, 60)
        assert game.camera.area.contains(first.place) and game.camera.area.contains(second.place)
    assert game.camera.area.width < 1.5 * (second.x - first.x)


def test_a_path_goes_round_walls_or_along_a_road(game):
    level = game.add(
        TileMap(["a#b", "r r", "rrr"], {"#": "red", "r": None, "a": None, "b": None}, 2)
    )
    assert level.path((1, 1), (5, 1)) == [(1, 3), (3, 3), (5, 3), (5, 1)]
    assert level.path((1, 1), (5, 1), on="r") == [(1, 3), (1, 5), (3, 5), (5, 5), (5, 3), (5, 1)]
    assert level.path((1, 1), (3, 1)) == []
