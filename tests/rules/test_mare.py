"""La Mare's rules."""

import math

import numpy as np
import pytest
from helpers.rules import play, press
from helpers.sanity import lilies_of
from pytest import approx

from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup
from lanterne.sound.synth import note

OPEN_WATER = (160, 84)


def mare(**setup):
    return Catalog().find("mare").game(Setup(**setup))


def touches(game, seconds):
    """When drops fell, in seconds, and how loud."""
    fallen = []
    for _ in range(round(seconds * 60)):
        play(game, 1)
        fallen += [(game.seconds, e.details["volume"]) for e in game.events if e.name == "plop"]
    return np.array(fallen).reshape(-1, 2).T


@pytest.mark.parametrize("place", [OPEN_WATER, (30, 90), (280, 80), (150.5, 140.25)])
def test_each_lily_sings_once_in_order_of_distance_and_on_time(place):
    game = mare()
    play(game, 1, tap=place)
    play(game, 500)
    state = game.report()
    gaps = [math.dist(place, lily[:2]) for lily in state["lilies"]]
    assert [index for _, index, _ in state["notes"]] == list(np.argsort(gaps))
    assert all(abs(tick - 1 - gaps[index] / 60 * 60) <= 1 for tick, index, _ in state["notes"])
    assert state["drops"] == 0


def test_large_lilies_are_low_in_d_major_pentatonic():
    lilies = sorted(lilies_of(mare()), key=lambda lily: -lily.radius)
    names = ["D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5"]
    assert [lily.hertz for lily in lilies] == approx(list(map(note, names)))


def test_a_lily_dragged_back_and_forth_across_a_ring_sings_once():
    game = mare()
    play(game, 1, tap=OPEN_WATER)
    play(game, 1)
    for x in [128, *[150, 60] * 5]:
        play(game, 8, drag=(x, 98))
    assert [index for _, index, _ in game.report()["notes"]].count(5) == 1
    assert game.report()["drops"] == 1  # taking a lily in hand lets no drop fall


@pytest.mark.parametrize("place", [(0, 0), (160, 179), (900, 84), (-1e308, 1e308)])
def test_a_lily_dragged_ashore_stays_afloat_and_the_shore_takes_no_drop(place):
    from entities.mare.shore import how_far_out

    game = mare()
    play(game, 1, drag=(72, 112))
    play(game, 1, drag=place)
    x, y, radius = game.report()["lilies"][0]
    turns = np.linspace(0, math.tau, 40)
    assert 0.93 < how_far_out(x + radius * np.cos(turns), y + radius * np.sin(turns)).max() < 1.03
    assert play(game, 1) == ["moved", "remember"] and play(game, 1, tap=place) == []


def test_the_cursor_drops_and_carries():
    game = mare()
    assert press(game, "confirm") == ["touch", "plop"]
    play(game, 17, "left")
    play(game, 7, move=(0, 1))
    play(game, 1, "confirm")
    play(game, 12, "confirm", "up")
    assert game.report()["lilies"][5][:2] == approx([128, 98 - 22], abs=0.02)


def test_remembered_places_are_used_and_put_afloat():
    lilies = mare(memory={"x0": 100, "y0": 70.5, "x1": -5000, "other": 1}).report()["lilies"]
    assert lilies[0] == [100, 70.5, 15] and 20 < lilies[1][0] < 50 and lilies[2][:2] == [118, 44]


def test_it_dreams_every_2_to_4_seconds_until_it_is_woken():
    game = mare()
    press(game, "dream")
    times, _ = touches(game, 40)
    assert times[0] < 1 and np.diff(times).min() >= 2 and np.diff(times).max() <= 4
    press(game, "dream")
    assert not touches(game, 10).size


def test_after_a_minute_untouched_it_dreams_by_itself_slowly_and_softly():
    game = mare()
    play(game, 600)
    play(game, 1, tap=(0, 0))
    times, volumes = touches(game, 100)
    assert 70 < times[0] < 71 and np.diff(times).min() >= 5 and np.diff(times).max() <= 9
    assert volumes.max() <= game.tuning.dream.volume / 2
    press(game, "left")
    assert not touches(game, 10).size


def test_a_touch_on_every_tick_keeps_few_drops_and_64_notes():
    game, events = mare(), []
    for tick in range(300):
        events += play(game, 1, tap=(150 + tick % 20, 80))
    assert (game.report()["drops"], len(game.report()["notes"])) == (24, 64)
    assert events.count("plop") <= 75 and events.count("bell") < events.count("note")


def test_the_smallest_lily_can_be_picked_up_by_a_fingertip_that_just_misses_it():
    game = mare()
    lily = min(lilies_of(game), key=lambda lily: lily.radius)
    start = lily.place
    play(game, 1, drag=start + (lily.radius + 2, 0))
    play(game, 1, drag=start + (lily.radius - 18, 0))
    assert lily.place == start - (20, 0)


def test_confirm_alone_brings_back_the_cursor():
    game = mare()
    play(game, 1, tap=OPEN_WATER)
    assert not game.hand.has_cursor
    play(game, 1, "confirm")
    assert game.hand.has_cursor
