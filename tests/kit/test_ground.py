import heapq
import itertools
import math
from random import Random

import numpy as np
import pytest
from pytest import approx

from lanterne.algorithms.geometry import Point, Rect, touches
from lanterne.algorithms.ground import Ground, Round
from lanterne.algorithms.path_finding import a_star
from lanterne.algorithms.rays import Block, Ray
from lanterne.algorithms.sight import Cone, all_in_cone, in_cone
from lanterne.algorithms.trip import Trip

AREA = Rect(0, 0, 20, 20)
# A wall across the map, with a gap of 1.6 in the middle and one of 4 at the far end.
WALLS = [Rect(0, 9.5, 9.2, 1), Rect(10.8, 9.5, 5.2, 1)]


def length_of(way):
    return sum(itertools.starmap(math.dist, itertools.pairwise(way)))


def dijkstra(free, start):
    costs, waiting = {}, [(0, start)]
    while waiting:
        cost, (x, y) = heapq.heappop(waiting)
        if (x, y) not in costs:
            costs[x, y] = cost
            for a, b in itertools.product((-1, 0, 1), repeat=2):
                if free[y + b, x + a] and free[y, x + a] and free[y + b, x]:
                    heapq.heappush(waiting, (cost + math.hypot(a, b), (x + a, y + b)))
    return costs


@pytest.mark.parametrize("seed", range(8))
def test_a_star_is_as_short_as_a_search_of_everything(seed):
    free = np.pad(np.random.default_rng(seed).random((18, 24)) > 0.3, 1)
    cells = [(x, y) for y, x in np.argwhere(free).tolist()]
    start = cells[len(cells) // 2]
    costs = dijkstra(free, start)
    for goal in cells[::7]:
        way = a_star(free.tobytes(), 26, start, goal)
        assert (way and length_of(way)) == (approx(costs[goal]) if goal in costs else None)


def test_a_small_body_takes_the_gap_and_a_large_one_goes_round():
    ground, start, goal = Ground(AREA, WALLS, Point(10, 3)), Point(8, 3), Point(8, 17)
    assert length_of([start, *ground.path(start, goal, 0.4)]) < 15.5
    wide = ground.path(start, goal, 1)
    assert wide[-1] == goal and max(corner.x for corner in wide) > 17


@pytest.mark.parametrize("goal", [(3, 10), (50, 4), (-1e9, 1e9), (3, 17)], ids=str)
def test_a_goal_that_cannot_be_reached_gives_the_nearest_place_that_can(goal):
    shut_in = [Rect(0, 14, 6, 0.5), Rect(6, 14, 0.5, 6)]
    ground = Ground(AREA, WALLS + shut_in, Point(10, 3))
    end = ground.path(Point(10, 3), Point(*goal), 0.4)[-1]
    assert ground.fits(end, 0.4) and not Rect(0, 14, 6, 6).contains(end)
    assert end.distance_to(AREA.nearest(Point(*goal))) < (7 if goal[1] > 16 else 1.4)


@pytest.mark.parametrize("seed", range(6))
def test_a_trip_among_random_obstacles_arrives_and_touches_nothing(seed):
    rng = Random(seed)
    boxes = [Rect(*(rng.uniform(0, 18) for _ in "xy"), rng.uniform(0.2, 5), 0.3) for _ in range(12)]
    trees = [Round(Point(rng.uniform(0, 20), rng.uniform(0, 20)), 0.5) for _ in range(12)]
    ground = Ground(AREA, boxes + trees, Point(10, 10))
    place = ground.nearest_free(Point(1, 1), 0.4)
    for _ in range(5):
        goal, trip = ground.nearest_free(Point(rng.uniform(0, 20), rng.uniform(0, 20)), 0.4), Trip()
        for _ in range(900):
            place = trip.step(place, goal, 0.1, 0.4, ground)
            assert not touches(place, 0.35, boxes)
            assert all(place.distance_to(tree.center) > 0.85 for tree in trees)
        assert place.distance_to(goal) < 0.1


def test_no_speed_jumps_a_thin_wall_and_a_body_slides_along_it():
    ground = Ground(AREA, [Rect(0, 10, 20, 0.1)], Point(5, 5))
    assert ground.slide(Point(5, 5), Point(4, 12), 0.4) == approx((9, 9.6), abs=0.05)


def test_a_ray_passes_over_what_is_lower_than_it():
    ray = Ray(Point(0, 0), 1.5, 0, 0, 50)
    blocks = [Block(Rect(4, -1, 1, 2), 1), Block(Rect(10, -1, 1, 2), 2)]
    assert ray.distance_to_blocks(blocks) == approx(10)
    assert ray._replace(slope=-0.2).distance_to_blocks(blocks) == approx(4)
    assert ray._replace(slope=-0.5).distance_to_blocks(blocks) == approx(3)
    assert ray._replace(slope=0.1).distance_to_blocks(blocks) == 50
    assert ray.distance_to_body(Point(5, 0), 0.5, 1.9) == approx(4.5)
    for place, height in (((5, 0.6), 1.9), ((-5, 0), 1.9), ((5, 0), 1.4)):
        assert ray.distance_to_body(Point(*place), 0.5, height) == math.inf


def test_seeing_many_places_at_once_agrees_with_seeing_each():
    x, y = np.random.default_rng(0).uniform(0, 20, (2, 400))
    cone = Cone(Point(9, 4), 1.4, 12, 1.8)
    expected = [in_cone(cone, Point(*place), WALLS) for place in zip(x, y, strict=True)]
    assert all_in_cone(cone, x, y, np.array(WALLS)).tolist() == expected
    assert 20 < sum(expected) < 200
