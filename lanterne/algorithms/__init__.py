"""Geometry, searches and generators. None of them needs the engine."""

from lanterne.algorithms.bouncing import bounce, fence
from lanterne.algorithms.caves import dig
from lanterne.algorithms.full_path import make_puzzle
from lanterne.algorithms.geometry import (
    Point,
    Rect,
    centered,
    clamp,
    heading,
    slide,
    touches,
    turn_toward,
)
from lanterne.algorithms.ground import Ground, Round
from lanterne.algorithms.path_finding import a_star
from lanterne.algorithms.rays import Block, Ray
from lanterne.algorithms.search import beside, distance_map, downhill, shortest_path
from lanterne.algorithms.sight import Cone, in_cone, in_sight
from lanterne.algorithms.sliding_puzzle import solve
from lanterne.algorithms.trip import Trip

# fmt: off
__all__ = [
    "Block", "Cone", "Ground", "Point", "Ray", "Rect", "Round", "Trip", "a_star", "beside",
    "bounce", "centered", "clamp", "dig", "distance_map", "downhill", "fence", "heading",
    "in_cone", "in_sight", "make_puzzle", "shortest_path", "slide", "solve", "touches",
    "turn_toward",
]
