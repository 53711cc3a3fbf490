"""Geometry, searches and generators. None of them needs the engine."""

from lanterne.algorithms import sliding_puzzle
from lanterne.algorithms.bouncing import bounce, fence
from lanterne.algorithms.caves import Digging, cells_of, dig, farthest_points, grid_of, scatter
from lanterne.algorithms.field import Field, blurred, stretched
from lanterne.algorithms.full_path import Puzzle, make_puzzle
from lanterne.algorithms.geometry import (
    Point,
    Rect,
    along,
    angle_between,
    centered,
    clamp,
    ease_in_out,
    ease_out,
    heading,
    rounded,
    slide,
    touches,
    turn_toward,
)
from lanterne.algorithms.ground import Ground, Round, flooded
from lanterne.algorithms.path_finding import a_star
from lanterne.algorithms.rays import Block, Ray
from lanterne.algorithms.relief import Relief, distance_inside
from lanterne.algorithms.search import Cell, beside, distance_map, downhill, shortest_path
from lanterne.algorithms.sight import Cone, all_in_cone, cone_edge, in_cone, in_sight
from lanterne.algorithms.sliding_puzzle import solve
from lanterne.algorithms.trip import Trip

# fmt: off
__all__ = [
    "Block", "Cell", "Cone", "Digging", "Field", "Ground", "Point", "Puzzle", "Ray", "Rect",
    "Relief", "Round", "Trip", "a_star", "all_in_cone", "along", "angle_between", "beside",
    "blurred", "bounce", "cells_of", "centered", "clamp", "cone_edge", "dig", "distance_inside",
    "distance_map", "downhill", "ease_in_out", "ease_out", "farthest_points", "fence", "flooded",
    "grid_of", "heading", "in_cone", "in_sight", "make_puzzle", "rounded", "scatter",
    "shortest_path", "slide", "sliding_puzzle", "solve", "stretched", "touches", "turn_toward",
]
