"""The one simulation of particles."""

import math

import numpy as np
from pytest import approx

from lanterne.looks.swarm import LOOKS, Swarm

USUAL = {"speed": 10, "life": 2, "variety": 0, "drag": 2}


def places_at(swarm, *times):
    for time in times:
        swarm.go_to(time)
    return swarm.places(swarm.ages())


def test_they_fly_out_slow_down_and_fall_the_same_at_any_frame_rate():
    swarms = Swarm(50, looks=1), Swarm(50, looks=1)
    for swarm in swarms:
        swarm.throw(8, (5, 6, 7), [0], **USUAL, ring=1, rise=4, gravity=6, push=(2, 0))
    xs, ys, heights = places = places_at(swarms[0], 1)
    assert places_at(swarms[1], *np.linspace(0, 1, 144)) == approx(places)
    travel = (1 - math.exp(-2)) / 2
    assert np.hypot(xs - 5 - 2 * travel, ys - 6) == approx([1 + 10 * travel] * 8)
    assert heights == approx([7 + 4 * travel - 3] * 8)


def test_the_oldest_make_room_each_dies_in_its_time_and_a_rewind_drops_the_future():
    swarm = Swarm(50, looks=1)
    for number in range(3):
        swarm.go_to(number / 10)
        swarm.throw(20, (0, 0), [number], **USUAL | {"variety": 0.5})
    assert np.bincount(swarm.columns[LOOKS][0].astype(int)).tolist() == [10, 20, 20]
    counts = [places_at(swarm, time).shape[1] for time in (0.15, 0.99, 1.6, 2.1)]
    assert counts[:2] == [30, 30] and 0 < counts[2] < 30 and counts[3] == 0
