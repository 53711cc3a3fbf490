"""Luciole's rules. Several are faults that the game has had once, and must not have again."""

import math
import os
from random import Random

import numpy as np
import pytest
from helpers.command import lanterne, sim
from helpers.luciole import NOBODY, STEADY, draw_cave, flood, luciole, put
from helpers.rules import play, press
from pytest import approx

from lanterne.algorithms.field import Field, blurred
from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import Actions
from lanterne.pixel import font

CORNER = "\n".join(["." * 14, *["." * 11 + "..."] * 2, *["#" * 11 + "..."] * 12])


@pytest.fixture
def alone(monkeypatch):
    """A game in an empty hall, with only what is asked for: `alone(2, shade__most=1)`."""

    def start(level, art=None, water=None, **changes):
        draw_cave(monkeypatch, *[art] if art else [], water=water)
        game = luciole(level, **{**NOBODY, **STEADY, "crystal.plenty": 0, **dotted(changes)})
        game.her = game.firefly
        return game

    return start


def dotted(changes):
    return {name.replace("__", "."): value for name, value in changes.items()}


def lake(cave):
    """Water over the right-hand side of the hall, from x = 240."""
    wet = np.zeros((cave.rows, cave.columns))
    wet[:, 30:] = 1
    return Field(blurred(wet), 8)


def watch(game, ticks, look, *held):
    """What `look` gives after each tick."""
    return [(play(game, 1, *held), look())[1] for _ in range(ticks)]


def fly(game, ticks):
    pilot = game.pilots["forager"](game)
    while game.ticks < ticks and not game.is_over:
        game.tick(next(pilot))


# Flying, and light as life


def test_she_flies_at_90_on_a_diagonal_too_and_follows_a_pointer(alone):
    game = alone(1)
    play(game, 30, "up", "left")
    assert game.her.momentum.length * 60 == approx(90, abs=0.1)
    play(game, 60)
    assert not game.her.is_moving
    play(game, 30, drag=(310, game.her.place.y - game.firefly.camera(game.her.place).y))
    assert game.her.momentum * 60 == approx((90, 0), abs=1)


def test_she_slides_along_a_slanting_wall_and_never_enters_it(alone):
    game = alone(1, "\n".join("." * (24 + row) + "#" * (24 - row) for row in range(24)))
    put(game.firefly, Point(190, 40))
    for _ in range(120):
        play(game, 1, "right")
        assert game.cave.rock.at(game.her.place) < 0.2
    assert game.her.place.y > 100


def test_the_drain_grows_to_depth_7_and_the_pollen_thins_to_depth_6():
    games = [luciole(depth) for depth in range(1, 11)]
    drains = [game.firefly.drain for game in games]
    assert (drains[0], drains[6]) == approx((0.025, 0.05))
    assert drains[:7] == sorted(set(drains)) and len(set(drains[6:])) == 1
    plenty = [len(game.pollen.places) / len(game.cave.floor) for game in games]
    assert plenty[:6] == sorted(plenty[:6], reverse=True) and plenty[4] > 1.2 * plenty[5]
    assert plenty[6:] == approx([plenty[5]] * 4, rel=0.05)
    assert [len(game.shades) for game in games] == [0, 1, 2, 3, 4, 5, 6, 6, 6, 6]
    assert [len(game.moths) for game in games] == [0, 0, 1, 2, 3, 4, 5, 5, 5, 5]
    assert [bool(game.lost) for game in games] == [False, *[True] * 8, False]


def test_an_extinction_retries_the_same_cave_and_loses_the_firefly_found_there():
    game = luciole(3, start__by_lost=True, start__companions=1, **NOBODY)
    floor, hiding = game.cave.floor, game.lost.place
    put(game.firefly, hiding)
    assert "found" in play(game, 1) and game.report()["companions"] == 2
    game.firefly.energy = 0.001
    assert play(game, 150).count("extinction") == 1
    report = game.report()
    assert (report["depth"], report["extinctions"], report["companions"]) == (3, 1, 1)
    assert game.cave.floor == floor and game.lost.place == hiding


def test_the_rift_opens_with_the_last_lantern_and_companions_go_down_with_her():
    game = luciole(2, **NOBODY, **STEADY)
    put(game.firefly, game.exit.place)
    assert "left" not in play(game, 5)
    for place in (game.lost.place, *(each.place for each in game.lanterns)):
        assert not game.exit.is_open
        put(game.firefly, place)
        events = play(game, 1)
    assert "opened" in events
    put(game.firefly, game.exit.place)
    play(game, 150)
    assert (game.level, game.report()["companions"], game.report()["lanterns_lit"]) == (3, 1, 0)


@pytest.mark.parametrize(("companions", "relief"), [(0, 0), (1, 0.06), (7, 0.42), (8, 0.45)])
def test_each_companion_cuts_the_drain(alone, companions, relief):
    game = alone(1, light__drain=0.02, start__companions=companions)
    play(game, 60)
    assert 1 - game.her.energy == approx(0.02 * (1 - relief))


def test_companions_follow_in_single_file_round_a_corner(alone):
    game = alone(1, CORNER, start__companions=4)
    file = game.cast[-4:]
    for entity in (game.firefly, *file):
        put(entity, Point(120, 44))
    game.her.trail = [game.her.place]
    for direction in ["right"] * 55 + ["down"] * 55:
        play(game, 1, direction)
        assert all(game.cave.rock.at(each.place) < 0.5 for each in file)
    heights = [each.place.y for each in (game.firefly, *file)]
    assert all(5 < gap < 20 for gap in -np.diff(heights))


# Shades


def test_a_strong_light_holds_a_shade_off_and_a_weak_one_lets_it_bite(alone):
    game = alone(2, shade__most=1)
    [shade] = game.shades
    put(shade, game.her.place + (100, 0))
    assert "bite" not in play(game, 400)
    assert shade.place.distance_to(game.her.place) == approx(46, abs=2)
    game.her.energy = 0.35
    assert "bite" in play(game, 90)


def test_a_shade_keeps_half_its_distance_half_way_down_to_30_percent(alone):
    game = alone(2, shade__most=1)
    for energy, distance in ((0.65, 23), (0.3, 0)):
        game.her.energy = energy
        assert game.shades[0].respect == approx(distance)


def test_a_bite_takes_12_percent_at_once_and_then_nothing_for_two_seconds(alone):
    game = alone(2, shade__most=1, shade__speed=0)  # so it is touching her all the time
    put(game.shades[0], game.her.place + (8.9, 0))
    energies = watch(game, 122, lambda: game.her.energy)
    assert energies == approx([0.88] * 121 + [0.76])
    put(game.shades[0], game.her.place + (9.1, 0))
    assert "bite" not in play(game, 200)


def test_a_shade_comes_round_a_corner(alone):
    game = alone(2, CORNER, shade__most=1)
    put(game.firefly, Point(204, 108))
    put(game.shades[0], Point(140, 44))
    game.her.energy = 0.2
    assert "bite" in play(game, 150)


@pytest.mark.parametrize("has_water", [True, False])
def test_a_shade_will_not_cross_water(alone, has_water):
    game = alone(3, water=lake if has_water else None, shade__most=1)
    put(game.firefly, Point(256, 100))
    put(game.shades[0], Point(180, 90))
    game.her.energy = 0.2
    assert ("bite" in play(game, 150)) != has_water


# The flash


def test_a_flash_costs_8_percent_waits_3_seconds_and_never_puts_her_out(alone):
    game = alone(1)
    assert press(game, *["flash"] * 90).count("flash") == 1
    assert press(game, "flash") == ["flash"] and game.her.energy == approx(0.84)
    game.her.energy = 0.08
    assert press(game, *["flash"] * 100) == []


def test_a_flash_drives_off_those_in_sight_and_is_stopped_by_rock(alone):
    game = alone(4, CORNER, shade__most=3, moth__most=1, shade__speed=0, moth__speed=0)
    put(game.firefly, Point(204, 76))
    (near, hidden, far), [moth] = game.shades, game.moths
    for creature, place in ((near, (204, 96)), (hidden, (160, 52)), (far, (204, 148))):
        put(creature, Point(*place))
    put(moth, Point(204, 44))
    modes = watch(game, 200, lambda: (near.mode, moth.mode), "flash")
    assert [sum(mode in both for both in modes) for mode in ("dazzled", "scattered")] == [180, 150]
    assert near.place.y > 120
    assert (hidden.place, far.place) == ((160, 52), (204, 148))


def test_a_flash_lights_crystals_that_her_glow_does_not_reach(alone):
    game = alone(6, crystal__plenty=300)
    put(game.firefly, Point(200, 84))  # 64 px from the crystals of the top wall
    assert "crystal" not in play(game, 10)
    assert press(game, "flash").count("crystal") > 2


# Moths


def test_moths_orbit_drink_and_steal_pollen(alone):
    game = alone(7, moth__most=5, start__moths_near=True)
    play(game, 60)
    before, gaps = game.her.energy, []
    for _ in range(120):
        play(game, 1)
        gaps += [moth.place.distance_to(game.her.place) for moth in game.moths]
    assert (min(gaps), max(gaps)) == approx((8, 16), abs=0.3)
    assert before - game.her.energy == approx(5 * 0.018 * 2)
    worths = []
    for moth in game.moths:
        worths.append(game.pollen.worth)
        moth.mode = "roaming"
    assert worths == approx([0.025, 0.025, 0.025, 0.05, 0.075])


def test_a_lantern_draws_a_moth_for_7_seconds_and_is_then_ignored_for_14(alone):
    game = alone(3, moth__most=1, moth__thirst=0, start__all_lit=True)
    [moth], [lantern] = game.moths, game.lanterns
    put(game.firefly, lantern.place + (50, 30))
    put(moth, lantern.place + (12, 0))
    modes = "".join(watch(game, 22 * 60, lambda: moth.mode[0]))
    assert modes.index("r") == approx(7 * 60, abs=2) and "d" in modes
    assert modes.index("a", 8 * 60) == approx(21 * 60, abs=2)

    put(game.firefly, lantern.place + (115, 0))
    put(moth, lantern.place + (91, 0))
    assert "moth" in play(game, 30)


@pytest.mark.parametrize("memory", [4, 0])
def test_a_moth_finds_her_round_a_corner_only_thanks_to_its_memory(alone, memory):
    game = alone(3, CORNER, moth__most=1, moth__memory=memory)
    put(game.firefly, Point(196, 44))
    put(game.moths[0], Point(120, 44))
    play(game, 1)
    put(game.firefly, Point(204, 120))
    assert ("moth" in play(game, 130)) == bool(memory)


# Water and mist


def test_three_seconds_of_zigzag_along_a_shore_make_at_most_three_plips(alone):
    def plips(swing, **changes):
        game = alone(3, water=lake, **changes)
        put(game.firefly, Point(240, 30))
        ways = ([(0.9, 0.4)] * swing + [(-0.9, 0.4)] * 2 * swing + [(0.9, 0.4)] * swing) * 90
        return sum(play(game, 1, move=way).count("plip") for way in ways[:180])

    assert all(plips(swing) <= 3 for swing in (2, 4, 6, 10, 14)) and plips(6) > 0
    assert plips(2, pool__enters_at=0.5, pool__leaves_at=0.5, pool__between_plips=0) > 10


def test_the_mist_drinks_her_light():
    game = luciole(9, **NOBODY, **STEADY)
    play(game, 30)
    assert game.firefly.energy == 1
    thickest = max(game.cave.clearings, key=lambda cell: game.cave.mist.values[cell[::-1]])
    put(game.firefly, Point(*thickest) * 8 + (4, 4))
    play(game, 60)
    assert 1 - game.firefly.energy == approx(game.tuning.mist.thirst)


# Messages


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_message_fits_the_picture_in_letters_that_the_font_has(language):
    words = luciole().words[language]
    painted = {name for name in words if not name.startswith("xray_")} - {"goal", "pointer"}
    for name in painted:
        blanks = dict.fromkeys(("count", "lost", "depth", "depths", "score"), 100)
        text = words[name].format(key_flash="ESPACE", key_confirm="ESPACE", time="100:00", **blanks)
        assert font.width_of(text) <= 312, text
        assert all(map(font.has, text.replace("\n", ""))), text


# Nuit noire


def test_the_black_night_is_darker_hungrier_and_quicker(alone):
    def measures(night):
        game = alone(3, shade__most=1, moth__most=1, light__drain=0.02, night=night)
        hunters = [*game.shades, *game.moths]
        for hunter in hunters:
            put(hunter, game.her.place + (100, 0))
        light = game.firefly.reach, game.firefly.drain
        play(game, 1)
        return *light, *(60 * (game.her.place.x + 100 - each.place.x) for each in hunters)

    reach, drain, shade, moth = measures(False)
    assert (reach, shade, moth) == approx((72, 55, 82), abs=0.1)
    assert measures(True) == approx((72 * 0.72, drain * 1.15, 63, 90), rel=0.002)


# Caves


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("cave.rock=1", "cave.rock is 1: that leaves no floor"),
        ("cave.lanterns=900", "cave.lanterns is 900: depth 1 needs 900 lanterns"),
        ("cave.width=0", "cave.width must be between 1 and"),
        ("cave.height=1", "cave.height is 1: a cave needs at least 10 tiles"),
    ],
)
def test_an_impossible_cave_is_refused_by_name(setting, words):
    answer = lanterne("sim", "luciole", "--set", setting)
    assert answer.status == 2 and words in answer.err and answer.err.count("\n") == 1


@pytest.mark.parametrize("depth", [1, 5, 7, 9])
def test_a_tiny_cave_takes_what_pollen_it_has_room_for(depth):
    tiny = {"width": 12, "height": 12, "rock": 0.1, "lanterns": 1}
    tiny |= {"width_per_depth": 0, "height_per_depth": 0, "lanterns_per_depth": 0}
    game = luciole(depth, 0, True, pollen__plenty=9000, **{f"cave.{k}": v for k, v in tiny.items()})
    places = game.pollen.places
    assert 40 < len(set(places)) == len(places) < len(game.cave.floor)
    fly(game, 900)
    assert game.outcome == "won"


CAVES = 1200 if os.environ.get("LANTERNE_LONG") else 10


@pytest.mark.parametrize("number", range(CAVES))
def test_all_can_be_reached_and_flashing_all_the_time_breaks_nothing(number):
    game, rng = luciole(number % 10 + 1, number, night=number % 7 == 0), Random(number)
    reached = flood(game)
    wanted = [game.exit.place, *(lantern.place for lantern in game.lanterns), *game.pollen.places]
    assert {*wanted, *([game.lost.place] if game.lost else [])} <= reached
    if game.lost:
        assert game.cave.water.at(game.lost.place) < 0.4
        assert min(math.dist(game.lost.place, x.place) for x in game.lanterns) > 24
    for tick in range(600):
        if tick % 20 == 0:
            stick = Point(rng.uniform(-1, 1), rng.uniform(-1, 1))
        game.tick(Actions(frozenset(["flash"] * (tick % 2)), move=stick))
        for flier in (game.firefly, *game.shades, *game.moths):
            assert game.cave.rock.at(flier.place) < 0.2
        assert all(game.cave.water.at(each.place) <= 0.5 for each in game.shades)
    game.close()


def test_more_pollen_or_another_speed_leaves_the_cave_as_it_is():
    first, second = luciole(4), luciole(4, pollen__plenty=50, player__speed=60, pool__share=0.1)
    assert first.cave.floor == second.cave.floor != luciole(4, seed=1).cave.floor
    assert first.exit.place == second.exit.place


# The pilot


def test_the_pilot_takes_about_20_seconds_over_the_first_cave():
    reports = [sim("luciole", "--autopilot", "--one-level", "--seed", seed) for seed in range(5)]
    assert {report["outcome"] for report in reports} == {"won"}
    assert np.mean([report["ticks"] for report in reports]) / 60 == approx(20, abs=4)


def test_the_pilot_wakes_the_source_with_nothing_but_the_stick():
    game = luciole(10, start__companions=8, **NOBODY, **STEADY, mist__thirst=0)
    pilot, used = game.pilots["forager"](game), set()
    while not game.is_over and game.ticks < 6000:
        game.tick(actions := next(pilot))
        used |= actions.held
    assert game.outcome == "won" and not used
    assert game.result().category == "best" and game.result().score == approx(
        game.ended_at / 60, 0.01
    )
