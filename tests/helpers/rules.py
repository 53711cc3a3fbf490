"""Playing a game's rules with no window."""

import os
from dataclasses import replace
from itertools import islice
from random import Random

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import hold
from lanterne.controls.actions import random_actions as mash


def play(game, ticks, *held, **places):
    """Hold some actions, and return the names of the events."""
    actions = replace(hold(*held), **{name: Point(*at) for name, at in places.items()})
    events = []
    for _ in range(ticks):
        game.tick(actions)
        events += [event.name for event in game.events]
    return events


def press(game, *names):
    return [event for name in names for event in play(game, 1, name) + play(game, 1)]


def random_actions(game, seed, ticks):
    return list(islice(mash(game.known_actions, game.canvas_size, Random(seed)), ticks))


def runs(usual, in_depth):
    """How many seeds a test tries. LANTERNE_LONG=1 asks for the number in the docs."""
    return range(in_depth if os.environ.get("LANTERNE_LONG") else usual)


def fly(game, pilot, most_ticks=20_000):
    """Let a pilot play to the end, and return the names of the events."""
    events = []
    for actions in islice(pilot(game), most_ticks):
        game.tick(actions)
        events += [event.name for event in game.events]
        if game.outcome != "playing":
            break
    return events
