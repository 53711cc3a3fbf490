"""A film must show what its algorithm really did."""

import itertools
import math
from random import Random

import numpy as np
import pytest

from lanterne.algorithms.caves import dig, grid_of
from lanterne.algorithms.full_path import make_puzzle
from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.ground import Ground
from lanterne.algorithms.search import beside, distance_map
from lanterne.films.puzzles import CaveFilm, SearchFilm
from lanterne.films.ways import AStarFilm, DistanceFilm, FloodFilm
from lanterne.films.words import WORDS
from lanterne.looks.film import Ink

TRIP = (Point(2, 10), Point(18, 10), 0.4)


def yard():
    return Ground(Rect(0, 0, 20, 20), [Rect(9, 3, 1, 14)], Point(2, 2))


def shots(film):
    """They are all of one size, and all that they say exists in French."""
    every = [film.shot(index) for index in range(film.length)]
    said = {film.title, film.invitation, *film.legend.values(), *(s.caption for s in every)}
    assert said - {""} <= WORDS["fr"].keys()
    assert len({shot.inks.shape for shot in every}) == 1
    return every


def cells(shot, ink):
    return {(x, y) for y, x in np.argwhere(shot.inks == ink).tolist()}


def test_a_star_tries_one_waiting_cell_at_a_time_and_ends_on_the_way_that_walkers_take():
    ground = yard()
    every = shots(AStarFilm(ground, *TRIP))
    for before, shot in itertools.pairwise(every):
        [new] = cells(shot, Ink.DONE) - cells(before, Ink.DONE)
        assert new in cells(before, Ink.NEW) and shot.line[-1] == new
        assert all(math.dist(new, c) < 1.5 for c in cells(shot, Ink.NEW) - cells(before, Ink.NEW))
    left, top = every[-1].origin
    assert [(x + left, y + top) for x, y in every[-1].line] == ground.cells_between(*TRIP)
    assert len(every[-1].line) < len(every) < len(ground.grid(0.4).cells) / 2


def test_pointing_at_a_cell_moves_the_goal_there_or_as_near_as_there_is_room():
    film = AStarFilm(yard(), *TRIP)
    film.point_at((19, 20))
    assert film.way[-1] in [(17, 20), (21, 20)]
    film.point_at((8, 20))
    assert film.way[-1] == (8, 20) and film.length == 5


@pytest.mark.parametrize("kind", [AStarFilm, FloodFilm])
def test_a_body_too_large_for_the_ground_has_a_film_too(kind):
    assert shots(kind(yard(), Point(2, 10), Point(18, 10), 30))


def test_the_distance_map_grows_ring_by_ring_and_the_hunter_goes_down_it():
    floor = dig(30, 20, 0.42, Random(1)).floor
    distances = distance_map(floor[:1], floor, most=12)
    hunter = list(distances)[-1]
    *rings, last = shots(DistanceFilm(distances, floor, [hunter, (0, 0)]))
    for steps, shot in enumerate(rings):
        assert [shot.numbers[cell] for cell in cells(shot, Ink.NEW)] == [
            far for far in distances.values() if far == steps
        ]
    assert [last.numbers[cell] for cell in last.line] == list(range(12, -1, -1))


def test_each_generation_of_the_cave_follows_the_rule_and_the_last_is_the_cave():
    digging = dig(30, 20, 0.46, Random(2), rounds=3)
    every = shots(CaveFilm(digging))
    rocks = [shot.inks == Ink.ROCK for shot in every[::2]]
    assert len(rocks) == 5 and (rocks[-1] == ~grid_of(digging.floor, 30, 20)).all()
    for before, after in itertools.pairwise(rocks[:-1]):
        for y, x in itertools.product(range(2, 18), range(2, 28)):
            assert after[y, x] == (before[y - 1 : y + 2, x - 1 : x + 2].sum() >= 5)
    assert (every[1].inks == Ink.BAD).sum() == (rocks[1] & ~rocks[0]).sum() > 0


def test_the_search_backs_up_from_each_trouble_and_ends_on_a_solution():
    captions = set()
    for number in (2, 5, 14):
        puzzle = make_puzzle(number, 7, range(4, 8), 36, 8, 3000)
        every = shots(SearchFilm(puzzle.floor, [puzzle.start], 7))
        for shot, after in itertools.pairwise(every):
            assert after.line[:-1] == shot.line[: len(after.line) - 1]
            assert after.line[-1] in beside(after.line[-2])
            assert (len(after.line) <= len(shot.line)) == bool(cells(shot, Ink.BAD))
        assert every[-1].line == puzzle.solutions[0]
        captions |= {shot.caption for shot in every}
    assert len(captions) == 6


def test_the_search_goes_on_from_the_players_path_and_says_when_it_is_hopeless():
    floor = frozenset(itertools.product(range(3), repeat=2))
    good, bad = [(0, 0), (1, 0)], [(0, 0), (1, 0), (1, 1), (1, 2)]
    assert shots(SearchFilm(floor, good, 3))[-1].line[:2] == good
    assert "cannot be finished" in shots(SearchFilm(floor, bad, 3))[-1].caption
