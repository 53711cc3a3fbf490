import math
from math import pi

import pytest
from helpers.rules import play, press, random_actions
from pytest import approx

from entities.echo.shadow import Shadow
from lanterne.algorithms.geometry import Point, angle_between, heading, touches
from lanterne.catalog.catalog import Catalog
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from scenes.echo import Echo


def echo(level=1, shadows=True, at=None, **setup):
    game = Echo(Setup(level=level, **setup))
    if not shadows:
        for shadow in game.all(Shadow):
            game.remove(shadow)
    if at:
        put(game, at)
    return game


def put(game, place):
    game.spark.place = Point(*place)


def take(game, *fragments):
    for index in fragments:
        put(game, game.fragments[index].place)
        play(game, 1)


# fmt: off
ROOMS = {
    1: ((120, 300), (680, 300), [(280, 180), (520, 420)], [],
        [([(400, 140), (400, 460)], 65, 125, pi / 2.6)]),
    2: ((100, 300), (700, 300), [(220, 160), (400, 480), (580, 160)],
        [(220, 90, 360, 14), (220, 496, 360, 14), (140, 180, 14, 240), (646, 180, 14, 240),
         (340, 260, 120, 14), (340, 326, 120, 14)],
        [([(260, 300), (540, 300)], 58, 135, pi / 2.3),
         ([(400, 160), (400, 440)], 52, 115, pi / 2.5)]),
    3: ((80, 300), (720, 300), [(180, 140), (620, 460)],
        [(140, 80, 520, 12), (140, 508, 520, 12), (140, 80, 12, 200), (140, 320, 12, 200),
         (648, 80, 12, 200), (648, 320, 12, 200), (260, 180, 12, 120), (260, 300, 12, 120),
         (380, 180, 12, 120), (380, 300, 12, 120), (500, 180, 12, 120), (500, 300, 12, 120),
         (200, 280, 80, 12), (520, 280, 80, 12)],
        [([(200, 200), (200, 400)], 48, 105, pi / 2.1),
         ([(320, 220), (480, 380)], 55, 110, pi / 2.4),
         ([(600, 200), (600, 400)], 50, 100, pi / 2.2)]),
}
# fmt: on


@pytest.mark.parametrize("level", ROOMS)
def test_the_three_rooms(level):
    game = echo(level)
    assert (game.levels, game.canvas_size) == (3, (800, 600))
    assert ROOMS[level] == (
        game.spark.place,
        game.crystal.place,
        [fragment.place for fragment in game.fragments],
        game.walls,
        [(s.route, s.beat.speed, s.beat.reach, s.beat.cone) for s in game.all(Shadow)],
    )


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        ("right", (1, 0)),
        ("left", (-1, 0)),
        ("up", (0, -1)),
        ("down", (0, 1)),
        ("left right", (0, 0)),
    ],
)
def test_the_spark_walks_145_px_a_second(keys, way):
    game = echo(shadows=False, at=(400, 300))
    play(game, 60, *keys.split())
    assert game.spark.place == approx((400 + 145 * way[0], 300 + 145 * way[1]))


def test_a_diagonal_is_no_faster_and_half_a_stick_is_half_as_fast():
    for ticks, held, extra in [
        (60, ["up", "right"], {}),
        (60, [], {"move": (1, 1)}),
        (120, [], {"move": (0.5, 0)}),
        (60, [], {"drag": (700, 0)}),
    ]:
        game = echo(shadows=False)
        play(game, ticks, *held, **extra)
        assert math.dist(game.spark.place, (120, 300)) == approx(145)


def test_a_drag_stops_under_the_pointer():
    game = echo()
    play(game, 60, drag=(130, 310))
    assert game.spark.place == approx((130, 310))


def test_the_spark_stops_7_px_from_a_wall_and_slides_along_it():
    game = echo(2)
    play(game, 30, "right")
    x, _ = game.spark.place
    assert 132.6 < x <= 133
    play(game, 30, "right", "down")
    assert game.spark.place == approx((133, 300 + 145 / 2 / math.sqrt(2)), abs=0.4)


@pytest.mark.parametrize(("keys", "corner"), [("up left", (7, 7)), ("down right", (793, 593))])
def test_the_spark_stays_on_the_canvas(keys, corner):
    game = echo(shadows=False)
    play(game, 600, *keys.split())
    assert game.spark.place == corner


@pytest.mark.parametrize("seed", range(12))
def test_the_spark_never_ends_inside_a_wall(seed):
    speed = [145, 145, 900, 5000][seed % 4]
    game = echo(2 + seed % 2, shadows=False, at=(320, 140), changes={"player.speed": speed})
    for actions in random_actions(game, seed, 1500):
        game.tick(actions)
        assert not touches(game.spark.place, 7 - 1e-9, game.walls)


def test_a_fast_spark_cannot_jump_a_wall():
    game = echo(2, changes={"player.speed": 9000})
    play(game, 3, "right")
    assert game.spark.place.x <= 133


def test_a_pulse_lights_1250_px_for_a_second_and_a_half():
    game = echo(shadows=False)
    assert game.light.radius == 95
    assert play(game, 90, "pulse") == ["pulse"]
    assert game.light.radius == 1250
    play(game, 1)
    assert game.light.radius == 95


def test_the_next_pulse_waits_5_seconds():
    game = echo(shadows=False)
    play(game, 1, "pulse")
    assert game.light.charge == 0
    play(game, 150)
    assert game.light.charge == 0.5
    play(game, 148)
    assert play(game, 1, "pulse") == []
    assert play(game, 1) == ["ready"]
    assert play(game, 400, "pulse").count("pulse") == 1  # holding the key does not repeat it


def test_a_pulse_lures_for_2_6_seconds_to_where_it_went_off():
    game = echo()
    play(game, 1, "pulse")
    shadow = game.all(Shadow)[0]
    start = shadow.place
    play(game, 156, "left", "down")
    lured_to = start.toward(Point(120, 300), 65 * 2.6)
    assert shadow.place == approx(lured_to)
    play(game, 30)
    assert shadow.place == approx(lured_to.toward(Point(400, 460), 65 / 2))


def test_a_pulse_lures_every_shadow():
    game = echo(3)
    press(game, "pulse")
    assert [shadow.lured_to for shadow in game.all(Shadow)] == [(80, 300)] * 3


@pytest.mark.parametrize("level", ROOMS)
def test_shadows_walk_there_and_back_at_their_own_speed_even_through_walls(level):
    for index, ((start, end), speed, _, _) in enumerate(ROOMS[level][4]):
        game = echo(level, at=(7, 7))
        shadow = game.all(Shadow)[index]
        assert heading(shadow.gaze) == approx((Point(*end) - start).at_most(1))
        play(game, 60)
        assert math.dist(shadow.place, start) == approx(speed)
        one_way = math.ceil(math.dist(start, end) / speed * 60)
        play(game, one_way - 60)
        assert math.dist(shadow.place, end) < speed / 59
        play(game, one_way)
        assert math.dist(shadow.place, start) < 2 * speed / 59


@pytest.mark.parametrize(("held", "speed"), [([], 2), (["pulse"], 5)])
def test_shadows_turn_gradually_and_faster_when_lured(held, speed):
    game = echo()
    shadow = game.all(Shadow)[0]
    play(game, 1, *held)
    shadow.look_along(-0.9)
    play(game, 12)
    assert abs(angle_between(-0.9, shadow.gaze)) == approx(speed * 12 / 60)


@pytest.mark.parametrize(
    ("distance", "turn", "is_seen"),
    [
        (124, 0, True),
        (126, 0, False),
        (80, 0.49, True),
        (80, -0.49, True),
        (80, 0.51, False),
        (20, 2, False),
    ],
)
def test_a_cone_has_a_reach_and_a_full_angle(distance, turn, is_seen):
    eye = Point(400, 140 + 65 / 60)
    game = echo(at=eye + heading(pi / 2 + turn * pi / 2.6) * distance)
    assert ("caught" in play(game, 1)) == is_seen


def test_a_wall_blocks_sight():
    game = echo(2)
    shadow = game.all(Shadow)[1]
    shadow.place = Point(400, 230)
    assert shadow.sees(Point(400, 250))
    assert not shadow.sees(Point(400, 300))


def test_a_shadow_inside_a_wall_sees_nothing():
    shadow = echo(2).all(Shadow)[1]
    shadow.place = Point(400, 273)
    assert not shadow.sees(Point(400, 300))
    shadow.place = Point(400, 275)
    assert shadow.sees(Point(400, 300))


def test_being_seen_restarts_this_level_at_once():
    game = echo(2)
    fresh = game.report()
    take(game, 0)
    press(game, "pulse")
    put(game, (300, 300))
    assert play(game, 1).count("caught") == 1
    assert game.report() == fresh | {"detections": 1}
    assert game.outcome == "playing"


@pytest.mark.parametrize(("distance", "taken"), [(17.9, 1), (18, 0)])
def test_a_fragment_is_taken_within_18_px_and_only_once(distance, taken):
    game = echo(at=(280 - distance, 180))
    assert play(game, 5).count("fragment") == taken
    assert game.report()["fragments"] == taken


def test_the_crystal_needs_two_fragments_and_a_touch_within_22_px():
    game = echo(2, shadows=False)
    take(game, 0)
    put(game, (700, 300))
    assert play(game, 5) == []
    put(game, game.fragments[2].place)
    assert play(game, 1) == ["fragment", "unlocked"]
    put(game, (722, 300))
    assert play(game, 1) == []
    put(game, (721.9, 300))
    assert play(game, 1) == ["crystal", "next_level"]
    assert game.report() == echo(3).report()


def test_the_third_crystal_wins():
    game = echo(3, shadows=False)
    take(game, 0, 1)
    put(game, game.crystal.place)
    assert "won" in play(game, 1)
    assert game.is_over


def test_with_one_level_the_first_loss_ends_the_game():
    game = echo(at=(400, 200), one_level=True)
    play(game, 1)
    assert (game.outcome, game.is_over) == ("lost", True)


@pytest.mark.parametrize("changes", [{}, {"player.speed": 110}, {"player.speed": 290}])
def test_the_pilot_wins_all_three_levels_unseen_with_keys_alone(changes):
    run = Run(Catalog().find("echo"), Setup(changes=changes), pilot="")
    while not run.game.is_over and run.game.ticks < 4000:
        run.tick()
    assert (run.game.outcome, run.game.level, run.game.detections) == ("won", 3, 0)
    assert not any(actions.move or actions.drag for actions in run.recording)
