import gzip
import json
import math
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest
from helpers.command import sim
from helpers.rules import fly, play, press, random_actions, runs
from pytest import approx

from entities.cyclops.landscape import obstacles_of
from lanterne.algorithms.geometry import Point, heading
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions, hold
from lanterne.host import save_file
from lanterne.rules.game import Setup

ZONE = Point(-0.8, 8.7)


def start(seed=0, **changes):
    changes = {name.replace("__", "."): value for name, value in changes.items()}
    return Catalog().find("cyclops").game(Setup(seed=seed, changes=changes))


def on_the_beach(giant_at=None, **changes):
    """The camera looks north. With `giant_at`, he is already hunting from there."""
    game = start(**changes)
    game.hero.place, game.camera.yaw = ZONE, 0
    if giant_at:
        game.giant.place = Point(*giant_at)
        game.giant.switch_to("chasing")
    return game


def until(game, mode, *held):
    for _ in range(2000):
        play(game, 1, *held)
        if game.giant.mode == mode:
            return game.ticks
    raise AssertionError(f"the giant was never {mode}")


def with_provisions(game):
    game.hero.place = game.provisions + (0, 1)
    assert "taken" in press(game, "interact")
    return game


def test_how_it_begins():
    game = start()
    expected = {"hearts": 3, "stamina": 100, "stage": 1, "giant": "asleep", "boarded": 0}
    assert game.report().items() >= (expected | {"dodges": 0, "charged_dodges": 0}).items()
    island = game.island
    xs = [place.x for place in island.land.coast]
    assert max(xs) - min(xs) == approx(25, abs=1)
    assert len(island.map.olives) == 25 and len(game.crew) == 3
    assert all(who.place.y > 4 for who in (game.hero, *game.crew))
    assert game.giant.place.distance_to(island.map.cave) < 5.5 and island.map.cave[1] < -8
    assert island.mooring.x < -5 < 9 < island.mooring.y


@pytest.mark.parametrize(("held", "speed"), [((), 2.35), (("sprint",), 4.15)])
def test_speeds(held, speed):
    game = on_the_beach()
    play(game, 60, "right", *held)
    assert game.report()["player"] == approx([-0.8 + speed, 8.7])


def test_the_keys_go_by_the_camera():
    game = on_the_beach()
    play(game, 30, look=(3, 0))
    play(game, 60, "up")
    assert game.report()["player"] == approx([-0.8 + 2.35, 8.7])
    assert start().camera.yaw == approx(-math.degrees(math.atan(19 / 34)))


def test_a_sprint_drains_18_a_second_and_rest_gives_14_after_half_a_second():
    game = on_the_beach()
    play(game, 60, "right", "sprint")
    play(game, 30, "sprint")
    assert game.report()["stamina"] == approx(82)
    play(game, 30, "left")
    assert game.report()["stamina"] == approx(89)
    game.hero.stamina = 0.2
    before = game.hero.place.x
    play(game, 61, "left", "sprint")
    assert before - game.hero.place.x == approx(2.35 + 4.15 / 60)


def test_a_dodge_goes_2_4_in_0_34_s_costs_24_and_waits_1_25_s():
    game = on_the_beach()
    play(game, 1, "right", "dodge")
    play(game, 19)
    assert game.report()["player"] == approx([1.6, 8.7]) and game.report()["stamina"] == 76
    play(game, 53)
    assert "dodge" not in press(game, "dodge") and "dodge" in press(game, "dodge")
    play(game, 75)
    game.hero.stamina = 23
    assert "too_tired" in press(game, "dodge") and game.report()["dodges"] == 2


def test_neither_walking_nor_dodging_leaves_the_land():
    game = on_the_beach(player__dodge_cost=0)
    for _ in range(6):
        play(game, 80, "down", "dodge")
        play(game, 1)
    assert 0.3 < game.island.land.inland.at(*game.hero.place) < 0.9


@pytest.mark.parametrize(
    "target", [(-9, -4.3), (9.8, -0.6), (2, -9), (30, 2), (4.9, 7.6), (-1e12, 5)], ids=str
)
def test_a_click_walks_round_obstacles_to_the_nearest_place_that_can_be_reached(target):
    game = start(sleep__nearness=0)
    obstacles = obstacles_of(game.island.map)
    goal = game.island.ground.nearest_free(Point(*target), 0.32)
    play(game, 1, tap=target)
    for _ in range(700):
        play(game, 1)
        place = game.hero.place
        assert all(place.distance_to(center) > radius + 0.28 for center, radius in obstacles)
    assert place.distance_to(goal) < 0.1 and game.hero.goal is None
    reachable = game.island.ground.grid(0.32).places
    nearest = min(
        math.dist(spot, game.island.ground.area.nearest(Point(*target))) for spot in reachable
    )
    assert place.distance_to(game.island.ground.area.nearest(Point(*target))) <= nearest + 0.1


def test_a_click_on_the_giant_walks_up_to_him_and_stops():
    game = start(sleep__nearness=0)
    play(game, 1, tap=game.giant.place)
    play(game, 400)
    assert game.hero.is_near(game.giant.place, 1.25) and not game.hero.is_moving


def test_a_click_sprints_only_during_the_chase():
    for is_hunted, speed in ((False, 2.35), (True, 4.15)):
        game = on_the_beach()
        if is_hunted:
            game.giant.wake()
        play(game, 1, tap=(4, 8.7))
        play(game, 29)
        assert game.hero.place.x == approx(-0.8 + speed / 2)


def test_the_giant_needs_more_room_than_the_hero():
    ground, grove = start().island.ground, Point(-9.3, 1.3)
    assert ground.nearest_free(grove, 0.32) == grove
    assert ground.nearest_free(grove, 0.85).distance_to(grove) > 2


@pytest.mark.parametrize(
    ("distance", "held", "rate"),
    [(7.5, ("sprint",), 40), (8.6, ("sprint",), -10), (3.2, (), 15), (3.9, (), -10)],
)
def test_suspicion(distance, held, rate):
    game = on_the_beach()
    game.giant.place, game.giant.suspicion = ZONE - (0, distance), 50
    for way in ("left", "right") * 3:
        play(game, 10, way, *held)
    assert game.report()["suspicion"] == approx(50 + rate)


def test_a_noisy_sprint_wakes_him_early_and_a_walk_does_not():
    for held, mode in (((), "asleep"), (("sprint",), "waking")):
        game = start()
        play(game, 1, *held, tap=(2, -5))
        play(game, 150, *held)
        for way in ("left", "right") * 6:
            play(game, 10, way, *held)
        assert game.report()["giant"] == mode and game.report()["stage"] < 3


@pytest.mark.parametrize(("distance", "stage"), [(5.4, 2), (5.6, 1)])
def test_the_second_stage_begins_5_5_units_from_the_provisions(distance, stage):
    game = start()
    game.hero.place = game.provisions + heading(1.9) * distance
    play(game, 1)
    assert game.report()["stage"] == stage


def test_the_provisions_are_taken_only_from_close_by_and_that_wakes_him():
    game = start()
    game.hero.place = game.provisions + (0, 1.7)
    assert "too_far" in press(game, "interact")
    play(game, 1)
    assert (game.report()["stage"], game.report()["giant"]) == (2, "asleep")
    with_provisions(game)
    assert (game.report()["stage"], game.report()["giant"]) == (3, "waking")


def test_he_wakes_chases_to_3_6_and_goes_through_his_modes_on_time():
    game = on_the_beach(player__hearts=9)
    game.giant.wake()
    modes, places = [], []
    for _ in range(480):
        play(game, 1)
        modes.append(game.report()["giant"])
        places.append(game.giant.place)
    lengths = [(mode, len(list(ticks))) for mode, ticks in groupby(modes)]
    assert lengths[0] == ("waking", 89) and lengths[1][0] == "chasing" and lengths[1][1] > 150
    assert lengths[2:5] == [("winding_up", 67), ("impact", 9), ("recovering", 27)]
    assert places[100].distance_to(places[101]) == approx(3.4 / 60)
    assert 3.6 - 3.4 / 60 < places[modes.index("winding_up")].distance_to(ZONE) <= 3.6


@pytest.mark.parametrize(("distance", "hearts"), [(2.4, 2), (2.5, 3)])
def test_the_mark_is_locked_and_the_blow_lands_once_within_2_45(distance, hearts):
    game = on_the_beach(giant_at=(-0.8, 5.4), player__immunity_seconds=0, player__knockback=0)
    began = until(game, "winding_up")
    game.hero.place = ZONE + (distance, 0)
    play(game, 66)
    assert (game.giant.mark, game.report()["hearts"]) == (ZONE, 3)
    assert "slam" in play(game, 1) and game.ticks == began + 67
    assert game.report()["hearts"] == hearts
    assert "hurt" not in play(game, 36)


def test_a_hit_knocks_back_1_5_and_gives_1_2_s_of_immunity():
    game = on_the_beach(giant_at=(-4, 8))
    until(game, "impact")
    play(game, 71)
    assert game.hero.place.distance_to(ZONE) == approx(1.5) and game.hero.is_immune
    play(game, 1)
    assert not game.hero.is_immune
    game = on_the_beach(giant_at=(-4, 8), player__immunity_seconds=3)
    assert play(game, 200).count("slam") == 2 and game.report()["hearts"] == 2


@pytest.mark.parametrize(("early", "hearts"), [(0, 3), (19, 3), (20, 2)])
def test_nothing_hurts_during_a_dodge(early, hearts):
    game = on_the_beach(giant_at=(-0.8, 5.4), player__dodge_distance=0)
    until(game, "winding_up")
    play(game, 66 - early)
    play(game, 30, "dodge")
    assert game.report()["hearts"] == hearts


def test_every_third_slam_is_charged_and_so_is_the_first_of_the_boarding():
    def wind_ups(game, ticks):
        return [name for name in play(game, ticks) if name in ("winding_up", "charging")]

    game = on_the_beach(giant_at=(-0.8, 5.4), player__hearts=99, player__knockback=0)
    assert wind_ups(game, 700) == ["winding_up", "winding_up", "charging"] * 2 + ["winding_up"]
    game.stage, game.hero.hurt_at = 3, 10**6
    for sailor in game.crew:
        sailor.frightened_at = -999
    assert wind_ups(game, 420) == ["charging", "winding_up", "winding_up", "charging"]


def charged_slam(hero_distance):
    game = on_the_beach(giant_at=(-0.8, 5.4), giant__speed=0)
    game.giant.charge_next()
    until(game, "winding_up")
    game.hero.place = ZONE + heading(-1.3) * hero_distance
    game.giant.place = Point(-9, 0)
    return game, until(game, "impact")


@pytest.mark.parametrize("distance", [5, 9])
def test_the_wave_hurts_only_when_its_edge_arrives(distance):
    game, began = charged_slam(distance)
    hits = [game.ticks - began for _ in range(130) if "hurt" in play(game, 1)]
    assert hits == [math.ceil((distance - 0.35) / 7 * 60)] and game.report()["hearts"] == 1


def test_behind_the_wave_and_beyond_its_reach_it_is_safe():
    game, _ = charged_slam(12.6)
    assert "hurt" not in play(game, 130)
    game, _ = charged_slam(9)
    play(game, 30)
    game.hero.place = ZONE + (1, 0)
    assert "hurt" not in play(game, 100)


@pytest.mark.parametrize(("way", "hearts", "counted"), [(1, 3, 1), (-1, 1, 0)])
def test_dodging_through_the_wave_counts_and_fleeing_before_it_does_not(way, hearts, counted):
    game, _ = charged_slam(5)
    play(game, 30 if way == 1 else 38)
    play(game, 90, "dodge", move=heading(-1.3) * -way)
    assert (game.report()["hearts"], game.report()["charged_dodges"]) == (hearts, counted)


def test_boarding_takes_11_s_in_all_within_2_7_of_the_jetty():
    game = with_provisions(start(giant__speed=0))
    for offset, ticks, boarded in ((2.6, 300, 5), (2.8, 200, 5), (-2.6, 359, 11 - 1 / 60)):
        game.hero.place = ZONE + (offset, 0)
        play(game, ticks)
        assert (game.report()["boarded"], game.outcome) == (approx(boarded), "playing")
    play(game, 1)
    assert (game.outcome, game.report()["giant"]) == ("won", "terminal")
    play(game, 240)
    assert game.is_over
    assert all(who.place.distance_to(game.island.mooring) < 2 for who in (game.hero, *game.crew))


def test_a_hit_makes_the_crew_cower_for_6_s():
    game = on_the_beach(giant_at=(-0.8, 5.4), giant__charged_every=99, giant__recovery_seconds=9)
    until(game, "winding_up")
    game.stage = 3
    until(game, "impact")
    boarded, crew = game.report()["boarded"], game.report()["crew"]
    play(game, 359)
    assert (game.report()["boarded"], game.report()["crew"]) == (boarded, crew)
    play(game, 1)
    assert game.report()["boarded"] > boarded


def test_the_escape_stops_a_wave_that_is_on_its_way():
    game, _ = charged_slam(2.6)
    game.stage, game.boarded = 3, 659
    assert "hurt" not in play(game, 100) and game.outcome == "won"


def test_the_crew_follows():
    game = start()
    play(game, 1, tap=(-1.5, -2.5))
    play(game, 400)
    line = [game.report()["player"], *game.report()["crew"]]
    assert all(0.6 < gap < 1.2 for gap in map(math.dist, line, line[1:]))


def test_the_dodger_escapes_with_several_dodges_and_the_reckless_does_not():
    outcomes = {"dodger": [], "reckless": []}
    for name, seed in ((name, seed) for name in outcomes for seed in runs(7, 100)):
        game = start(seed)
        fly(game, game.pilots[name])
        outcomes[name].append(game.outcome == "won")
        if name == "dodger" and game.outcome == "won":
            assert game.report()["dodges"] >= 3 and game.report()["charged_dodges"] >= 1
        game.close()
    assert sum(outcomes["dodger"]) >= 0.85 * len(outcomes["dodger"])
    assert sum(outcomes["reckless"]) <= 0.05 * len(outcomes["reckless"])


def test_sidestepping_every_slam_and_taking_the_second_wave_does_not_win():
    report = sim("cyclops", "--inputs", Path(__file__).with_name("one-dodge.txt"))
    assert report["outcome"] != "won" and report["state"]["dodges"] == 1
    assert report["state"]["boarded"] > 8


def test_one_dodge_is_not_enough():
    def thrifty(game):
        for actions in game.pilots["dodger"](game):
            is_allowed = game.giant.is_charged and game.dodges == 0
            yield actions if is_allowed else replace(actions, held=actions.held - {"dodge"})

    game = start()
    fly(game, thrifty)
    assert (game.outcome, game.report()["charged_dodges"]) == ("lost", 1)


@pytest.mark.parametrize("radius", [0, 1.2, 2.4])
@pytest.mark.parametrize("held", [(), ("sprint",)])
def test_standing_or_circling_in_the_zone_loses(radius, held):
    def circling(game):
        yield Actions(tap=ZONE)
        while not game.is_in_zone:
            yield Actions()
        while True:
            goal = ZONE + heading((game.hero.place - ZONE).angle + 0.4) * radius
            way = (goal - game.hero.place).turned(-math.radians(game.camera.yaw))
            yield replace(hold(*held), move=(way * 9).at_most(1))

    game = with_provisions(start())
    fly(game, circling)
    assert (game.outcome, game.report()["hearts"], game.report()["giant"]) == (
        "lost",
        0,
        "terminal",
    )


@pytest.mark.parametrize("seed", runs(4, 100))
def test_in_random_play_everyone_keeps_to_the_ground_that_fits_them(seed):
    game = start(seed, player__hearts=999)
    game.giant.wake()
    ground = game.island.ground
    for actions in random_actions(game, seed, 1500):
        game.tick(actions)
        for who in (game.hero, game.giant, *game.crew):
            assert ground.fits(who.place, who.tuning.radius) or game.boarded, who.name
        assert 0 <= game.hero.stamina <= 100


def test_a_save_of_0_3_0_keeps_its_camera_and_the_tick_of_the_next_blow():
    stored = Path(__file__).parent.parent / "stored" / "cyclops-winding-up.json.gz"
    saved = json.loads(gzip.decompress(stored.read_bytes()))
    with closing(save_file.run_from(Catalog().find("cyclops"), saved)) as run:
        assert not run.restarted_because and run.game.report() == saved["report"]["state"]
        assert until(run.game, "impact") == 858
