"""What must be true of each game after every tick, whatever has been pressed."""

import dataclasses
import json
import math
from itertools import pairwise

from entities.mare.shore import is_water
from lanterne import Patrol
from lanterne.algorithms.geometry import touches
from lanterne.state.attributes import Unchanging, own_attributes


def echo(game):
    """Its shadows are meant to pass through walls."""
    spark = game.spark
    assert spark.room.contains(spark.place)
    assert not touches(spark.place, spark.tuning.radius - 0.01, game.walls)
    assert all(spark.room.contains(shadow.place) for shadow in game.all(Patrol))


def taquin(game):
    assert sorted(game.board) == list(range(game.size**2)) and game.moves >= 0


def zenith(game):
    solid = [block.area for block in game.yard.blocks]
    for who in (game.soldier, *game.guards, *game.allies):
        assert game.yard.area.contains(who.place), who.name
        assert not touches(who.place, 0.4, solid), who.name
    assert 0 <= game.rifle.magazine <= 8 and game.rifle.reserve >= 0


def cyclops(game):
    crew = [sailor for sailor in game.crew if not sailor.is_on_gangway]
    for who in (game.hero, game.giant, *crew) if game.outcome == "playing" else ():
        assert game.island.ground.fits(who.place, who.tuning.radius), who.name
    assert 0 <= game.hero.stamina <= 100


def luciole(game):
    for flier in (game.firefly, *game.shades, *game.moths):
        assert game.cave.rock.at(flier.place) < 0.2, flier.name
    assert 0 <= game.firefly.energy <= 1


def fil(game):
    path = game.thread.path
    assert len(set(path)) == len(path) and set(path) <= set(game.puzzle.floor)
    assert all(math.dist(a, b) == 1 for a, b in pairwise(path))


def lilies_of(game):
    return [each for each in game.cast if type(each).__name__ == "Lily"]


def mare(game):
    assert all(is_water(lily.place) for lily in lilies_of(game))


def check_places(run):
    if run.entry.is_ours:
        globals()[run.entry.id](run.game)


def check(run):
    """Also that no state holds a NaN, or grows for ever."""
    check_places(run)
    assert len(run.game.cast) < max(300, 1.1 * run.game.opening.first.in_cast)
    for thing in (run.game, *run.game.cast):
        text = json.dumps(own_attributes(thing), default=fields, allow_nan=False, skipkeys=True)
        assert len(text) < 200_000, thing


def fields(state):
    if isinstance(state, Unchanging) or not dataclasses.is_dataclass(state):
        return {}
    return {field.name: getattr(state, field.name) for field in dataclasses.fields(state)}
