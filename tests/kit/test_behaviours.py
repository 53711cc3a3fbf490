"""Routes, sight, leaders and modes on any actor; and the ready-made pieces, which are actors."""

import math

import pytest
from helpers.command import lanterne
from helpers.disturbing import continued, edited, played, rewound
from helpers.small_games import started, write_game

from lanterne.controls.actions import hold
from lanterne.loading.problems import Problem

WALL = "self.add(Room(walls=[Rect(300, 0, 20, 600)]))\n"
FLOOR = 'self.add(TileMap([" " * 20] * 9 + ["#" * 20], {"#": "brick"}))\n'
GUARD = """
class Guard(Actor):
    modes = ("walking", "chasing", "resting")

    def step(self, game):
        if self.mode == "walking":
            self.walk_route([(100, 100), (200, 100)], 60)
            if self.sees(game.hero, reach=150):
                self.switch_to("chasing")
        elif self.mode == "chasing":
            self.follow(game.hero, 120, gap=30)
            if self.seconds_in_mode >= 2:
                self.mode = "resting"
"""


def guarded(folder, hero="340, 100", more="", guard=""):
    set_up = (
        f"{more}self.hero = self.add(Actor({hero}))\nself.guard = self.add(Guard(100, 100{guard}))"
    )
    return started(folder, set_up, GUARD)


def test_a_route_is_walked_round_and_round(tmp_path):
    guard = (run := guarded(tmp_path, "700, 500")).game.guard
    played(run, 101)
    assert guard.place == pytest.approx((200, 100)) and guard.next_stop == 0
    played(run, 50)
    assert guard.x == pytest.approx(150) and guard.facing == pytest.approx((-1, 0))
    assert abs(guard.rotation_z) == pytest.approx(180)


def test_a_picture_is_mirrored_and_not_turned_upside_down(tmp_path):
    guard = played(guarded(tmp_path, "700, 500", guard=', texture="bat"'), 151).game.guard
    assert (guard.rotation_z, guard.flip_x) == (0, True)
    assert guard.facing == pytest.approx((-1, 0))
    guard.rotation_z = 90
    assert guard.gaze == math.pi / 2


def test_it_sees_follows_and_counts_the_time_of_each_mode(tmp_path):
    guard = (run := guarded(tmp_path)).game.guard
    assert played(run, 85).game.guard.mode == "walking"
    assert played(run, 10).game.guard.mode == "chasing"
    played(run, 150)
    assert guard.x == pytest.approx(310) and guard.mode == "resting"
    assert 30 <= guard.ticks_in_mode <= 35


@pytest.mark.parametrize("hero, more", [("340, 100", WALL), ("150, 230", "")])
def test_it_sees_nothing_behind_a_wall_or_outside_its_cone(tmp_path, hero, more):
    assert played(guarded(tmp_path, hero, more), 100).game.guard.mode == "walking"


@pytest.mark.parametrize("disturbed", [rewound, continued, edited])
@pytest.mark.parametrize("ticks", [60, 130])
def test_all_of_it_is_state(tmp_path, disturbed, ticks):
    def facts(run):
        guard = run.game.guard
        return guard.place, guard.gaze, guard.mode, guard.ticks_in_mode, guard.next_stop

    wanted = facts(played(guarded(tmp_path), 240))
    assert facts(played(disturbed(played(guarded(tmp_path), ticks)), 240 - ticks)) == wanted


def test_one_that_falls_walks_along_the_ground_and_turns_at_a_wall(tmp_path):
    top = """
    class Slime(Actor):
        gravity = 900
        def step(self, game):
            self.walk_route([(500, 0), (100, 0)], 120)
    """
    run = started(tmp_path, FLOOR + WALL + "self.it = self.add(Slime(200, 100))", top)
    xs = [played(run, 1).game.it.x for _ in range(200)]
    assert (max(xs), min(xs)) == pytest.approx((284, 100)) and run.game.it.on_ground


def test_an_imagined_actor_leaves_the_real_one_alone(tmp_path):
    run = started(
        tmp_path, "self.it = self.add(Patrol([(0, 0), (50, 0)], self.add(Actor(700, 0))))"
    )
    twin = run.game.it.imagined()
    for _ in range(70):
        twin.walk()
    assert run.game.it.place == (0, 0) and len(run.game.cast) == 2 and not twin
    assert played(run, 70).game.it.sight == twin.sight


def test_a_mode_that_it_lacks_is_named(tmp_path):
    with pytest.raises(Problem, match=r"'chassing' is not one of its modes.*chasing"):
        started(tmp_path, 'self.add(Guard()).switch_to("chassing")', GUARD)


def test_an_actor_keeps_its_own_use_of_those_names(tmp_path):
    top = """
    class Own(Actor):
        mode, modes, gaze, follow, sees = 1, 3, "sad", None, []
        def step(self, game):
            self.mode += 1
            self.sees.append(self.gaze)
    """
    it = played(started(tmp_path, "self.it = self.add(Own())", top), 2).game.it
    assert (it.mode, it.sees) == (3, ["sad", "sad"]) and type(it).sees == []


@pytest.mark.parametrize("given", ["", ", walls=[Rect(300, 0, 20, 600)]"])
@pytest.mark.parametrize("speed, keys", [(0, ["right"]), (200, [])])
def test_a_wall_stops_a_player_however_it_moves(tmp_path, given, speed, keys):
    set_up = WALL * (not given) + f"self.it = self.add(Player((200, 100), vx={speed}{given}))"
    run = played(started(tmp_path, set_up), [hold(*keys)] * 90)
    assert run.game.it.x == pytest.approx(290, abs=0.4)


def test_a_player_has_a_picture_and_falls(tmp_path):
    set_up = FLOOR + 'self.it = self.add(Player((200, 100), texture="hero", gravity=900))'
    it = played(started(tmp_path, set_up), [hold("left", "up")] * 60).game.it
    assert it.on_ground and it.area.bottom == pytest.approx(288) and it.area.height > 20
    assert it.x < 110 and it.flip_x


def test_a_player_that_falls_stands_on_the_edge_of_its_room(tmp_path):
    set_up = "self.it = self.add(Player((50, 50), room=Rect(0, 0, 100, 200), gravity=900))"
    it = played(started(tmp_path, set_up), [hold("right")] * 90).game.it
    assert it.place == pytest.approx((90, 190)) and it.on_ground


@pytest.mark.parametrize("more, is_seen", [("", True), (WALL, False)])
def test_a_patrol_that_was_given_no_walls_heeds_those_of_the_game(tmp_path, more, is_seen):
    patrol = "self.add(Patrol([(250, 100), (280, 100)], self.add(Player((340, 100)))))"
    assert played(started(tmp_path, more + patrol), 1).game.happened("spotted") == is_seen


def test_a_game_that_asks_for_every_actor_does_not_get_its_player(tmp_path):
    set_up = (
        "self.it, self.one, self.two = map(self.add, [Player((9, 9)), Actor(9, 9), Actor(9, 9)])"
    )
    game = started(tmp_path, set_up).game
    kind = type(game.one)
    assert isinstance(game.it, kind) and game.all(kind) == [game.one, game.two]
    assert game.one.touching(kind) == [game.two] and game.one.touching(type(game.it)) == [game.it]


def test_a_player_looks_the_way_that_it_last_went(tmp_path):
    run = started(tmp_path, 'self.it = self.add(Player(300, 100, texture="hero"))')
    it = played(played(run, [hold("left")] * 5), 5).game.it
    assert it.flip_x and it.facing == pytest.approx((-1, 0))
    assert it.sees((200, 100)) and not it.sees((400, 100))


def test_speed_reach_and_cone_are_plain_attributes_too(tmp_path):
    top = "class Hero(Player):\n    speed = 600\nclass Owl(Patrol):\n    reach, cone = 500, 20"
    set_up = """
    self.a, self.b = self.add(Hero((0, 0))), self.add(Hero((0, 0), speed=60))
    self.owl = self.add(Owl([(0, 300), (700, 300)], Hero))
    self.owl.speed *= 2
    """
    game = played(started(tmp_path, set_up, top), [hold("right")] * 6).game
    assert (game.a.x, game.b.x, game.owl.x) == pytest.approx((60, 6, 12))
    assert game.owl.sees((400, 330)) and not game.owl.sees((400, 400))
    assert game.owl.sees((400, 400), cone=90) and not game.owl.sees((400, 330), reach=50)


def test_a_patrol_does_not_see_one_that_was_removed(tmp_path):
    run = started(tmp_path, "self.add(Patrol([(0, 0), (90, 0)], self.add(Player((60, 0)))))")
    assert played(run, 1).game.happened("spotted")
    run.game.remove(run.game.cast[0])
    assert not played(run, 1).game.happened("spotted")


def test_in_3d_the_usual_sizes_and_speeds_are_in_metres(tmp_path):
    set_up = "self.it = self.add(Walker((0, 0)))\n"
    set_up += "self.eye = self.add(Patrol([(9, 0), (99, 0)], self.it))"
    game = played(started(tmp_path, set_up, "", "canvas_size = None"), [hold("down")] * 60).game
    assert (game.it.y, game.eye.x) == pytest.approx((10, 14))
    assert game.it.size == game.eye.size == (2, 2, 3)
    game.it.move_by(1, 0, 5)
    assert (game.it.x, game.it.z) == (1, 5)


def test_to_switch_to_the_same_mode_changes_nothing(tmp_path):
    guard = played(guarded(tmp_path, "700, 500"), 30).game.guard
    guard.switch_to("walking")
    assert guard.ticks_in_mode == 30


def test_check_names_a_misspelt_mode(tmp_path):
    file = write_game(tmp_path, top=GUARD.replace('== "chasing"', '== "chassing"'))
    assert "did you mean 'chasing'" in lanterne("check", file).out
