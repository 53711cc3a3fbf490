"""Checks lesson 5: `way_to_lantern()` gives the shortest way to a lantern that is still dark."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from entities.luciole.cave import cell_of, middle_of
from lanterne.algorithms.search import Cell, beside, distance_map
from lanterne.lessons.goals import Goal, Trials, Wrong

SEEDS, PLACES = 2, 24  # caves, and places in each


def flights(trials: Trials) -> Iterator[Any]:
    """The game, with the firefly in one place after another."""
    for seed in range(SEEDS):
        game = trials.start({"start.all_lit": False}, seed)
        for cell in game.cave.floor[:: max(len(game.cave.floor) // PLACES, 1)]:
            game.firefly.place = middle_of(cell)
            if cell not in dark_lanterns(game):
                yield game


def dark_lanterns(game: Any) -> list[Cell]:
    return [cell_of(lantern.place) for lantern in game.lanterns if not lantern.is_lit]


def way_of(game: Any) -> list[Cell]:
    """From the firefly's own cell, whether or not the answer has it."""
    if not callable(getattr(game, "way_to_lantern", None)):
        raise Wrong("The class `Luciole`, in game.py, has no method `way_to_lantern(self)`.")
    way, here = game.way_to_lantern(), cell_of(game.firefly.place)
    if not isinstance(way, list) or not all(isinstance(c, tuple) and len(c) == 2 for c in way):
        raise Wrong(
            "It returned {way!r:.50}, which is not a list of (column, row). `shortest_path` "
            "gives None when it finds no goal: is it looking for cells, or for pixels?",
            way=way,
        )
    return way if way[:1] == [here] else [here, *way]


def leads_to_a_lantern(trials: Trials) -> None:
    for game in flights(trials):
        way = way_of(game)
        if way[-1] not in dark_lanterns(game) or any(b not in beside(a) for a, b in pairwise(way)):
            raise Wrong(
                "It must go from the firefly to a lantern, one side of a cell at a time. "
                "`cell_of` turns a place into a cell, which has four neighbours."
            )


def avoids_rock(trials: Trials) -> None:
    for game in flights(trials):
        if rock := [cell for cell in way_of(game) if cell not in game.cave.tiles]:
            raise Wrong(
                "It goes through the rock at {rock}. Keep only the cells in `self.cave.tiles`.",
                rock=rock[0],
            )


def is_shortest(trials: Trials) -> None:
    for game in flights(trials):
        way = way_of(game)
        least = distance_map(dark_lanterns(game), game.cave.tiles)[way[0]]
        if len(way) - 1 > least:
            raise Wrong(
                "It takes {steps} steps where {least} would do. The nearest lantern as the crow "
                "flies may be behind rock: make every lantern a goal of one search.",
                steps=len(way) - 1,
                least=least,
            )


def skips_lit_lanterns(trials: Trials) -> None:
    game = trials.start({"start.all_lit": False})
    for lantern in game.lanterns[:-1]:
        game.firefly.place = lantern.place
        trials.play(1)
        if way_of(game)[-1] not in dark_lanterns(game):
            raise Wrong("It leads to a lantern that is lit already. Look at `lantern.is_lit`.")


def ends(trials: Trials) -> None:
    if (way := trials.start({"start.all_lit": True}).way_to_lantern()) != []:
        raise Wrong(
            "It returned {way!r:.50}. `something or []` gives [] when something is None.", way=way
        )


GOALS = [
    Goal(leads_to_a_lantern, "The way leads to a lantern."),
    Goal(avoids_rock, "It goes round the rock."),
    Goal(is_shortest, "No lantern has a shorter one."),
    Goal(skips_lit_lanterns, "It skips those that are lit."),
    Goal(ends, "When all are lit, it is []."),
]
