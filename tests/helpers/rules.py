"""Playing a game's rules with no window."""

from dataclasses import replace
from itertools import islice
from random import Random

from kit.algorithms.geometry import Point
from kit.controls.actions import hold
from kit.controls.actions import random_actions as mash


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
