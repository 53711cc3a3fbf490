"""Playing a game's rules with no window."""

from dataclasses import replace
from random import Random

from kit.algorithms.geometry import Point
from kit.controls.actions import Actions, hold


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
    """Mash the keys and the pointer, holding each choice for a while."""
    rng, made = Random(seed), []
    names = sorted(game.known_actions)
    width, height = game.canvas_size or (10, 10)
    while len(made) < ticks:
        place = Point(round(rng.uniform(-1, width + 1), 2), round(rng.uniform(-1, height + 1), 2))
        stick = Point(round(rng.uniform(-1, 1), 2), round(rng.uniform(-1, 1), 2))
        extra = rng.choice([{}, {}, {}, {"tap": place}, {"drag": place}, {"move": stick}])
        held = frozenset(rng.sample(names, rng.randint(0, 3)))
        made += [Actions(held, **extra)] * rng.randint(1, 30)
    return made[:ticks]
