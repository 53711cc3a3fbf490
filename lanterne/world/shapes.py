"""The shapes that models are made of. `at` is the middle of a shape."""

import itertools
import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from lanterne.looks.sketch import SQUARE
from lanterne.world.mesh import NORMAL, PLACE, Mesh, Tint, Triple, merged

ORIGIN = (0.0, 0.0, 0.0)


def box(size: Triple, tint: Tint, at: Triple = ORIGIN, taper: float = 1) -> Mesh:
    """Its width, height and depth. With a `taper` below 1, the top is smaller than the bottom."""
    corners, normals = _cube()
    places = corners * size
    if taper != 1:
        places[:, ::2] *= np.where(corners[:, 1:2] > 0, taper, 1)
    return Mesh.of(places + at, tint, normals if taper == 1 else None)


def ball(
    size: float | Triple,
    tint: Tint,
    at: Triple = ORIGIN,
    rough: float = 0,
    detail: int = 1,
    smooth: bool = False,
) -> Mesh:
    """It has 20 faces at detail 0, 80 at 1, and 320 at 2. A rough one is a rock or a bush."""
    points, faces = _sphere(detail)
    sizes = np.ones(3) * size / 2
    if rough:  # the same lumps each time, and different ones for each size and place
        seed = int(abs(sum(at) * 977 + sizes.sum() * 5113))
        points = points + np.random.default_rng(seed).uniform(-rough, rough, points.shape)
    return Mesh.of(points[faces] * sizes + at, tint, points[faces] / sizes if smooth else None)


def lathe(
    outline: Sequence[tuple[float, float]], tint: Tint, sides: int = 8, smooth: bool = False
) -> Mesh:
    """A pot, a barrel or a helmet: spin (radius, height) pairs, from the bottom up, round y."""
    radii, heights = np.array(outline, float).T[:, :, None]
    turns = (np.arange(sides + 1) + 0.5) * math.tau / sides
    grid = np.stack([radii * np.cos(turns), heights + 0 * turns, radii * np.sin(turns)], axis=2)
    return sheet(grid, tint, smooth)


def rod(
    start: Triple,
    end: Triple,
    radius: float | tuple[float, float],
    tint: Tint,
    sides: int = 6,
    smooth: bool = False,
) -> Mesh:
    """A post, a branch or an arm. Two radii make it thinner at one end."""
    first, last = radius if isinstance(radius, tuple) else (radius, radius)
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    length = math.hypot(x, y, z)
    upright = lathe([(0, 0), (first, 0), (last, length), (0, length)], tint, sides)
    if smooth:
        upright.rows[:, NORMAL] = upright.rows[:, PLACE] * (1, 0, 1) + (0, 1e-4, 0)
    pitch = math.degrees(math.atan2(math.hypot(x, z), y))
    return upright.turned(math.degrees(math.atan2(x, z)), pitch).moved(*start)


def branch(stops: Sequence[Triple], radii: tuple[float, float], tint: Tint, sides: int = 5) -> Mesh:
    """Rods end to end, from the first radius to the last."""
    widths = np.linspace(*radii, len(stops))
    pieces = enumerate(itertools.pairwise(stops))
    return merged(rod(a, b, (widths[i], widths[i + 1]), tint, sides) for i, (a, b) in pieces)


def slab(outline: Sequence[tuple[float, float]], depth: float, tint: Tint) -> Mesh:
    """An (x, y) outline, anticlockwise, given a depth. All of it must be in view of its middle."""
    ring = np.array([*outline, outline[0]], float)
    middle = ring[:-1].mean(axis=0) + 0 * ring
    layers = [(middle, 1), (ring, 1), (ring, -1), (middle, -1)]
    grid = [np.column_stack([flat, [side * depth / 2] * len(ring)]) for flat, side in layers]
    return sheet(np.array(grid), tint)


def sheet(grid: np.ndarray, tint: Tint, smooth: bool = False) -> Mesh:
    """A cloth or a landscape: rows of points. From its front, each row is above the one before."""
    order = triangles_of_grid(*grid.shape[:2])
    corners = grid.reshape(-1, 3)[order]
    normals = None
    if smooth:
        normals = np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1))
        normals[np.abs(normals).sum(axis=2) < 1e-12] = (0, 1, 0)  # at the tip of a lathe
        normals = (normals / np.abs(normals).sum(axis=2, keepdims=True)).reshape(-1, 3)[order]
    rows = Mesh.of(corners, tint, normals).rows
    a, b, c = corners[0::3], corners[1::3], corners[2::3]
    has_area = (a != b).any(axis=1) & (b != c).any(axis=1) & (a != c).any(axis=1)
    return Mesh(rows[has_area.repeat(3)])


def blades(count: int, height: float, width: float, foot: Tint, tip: Tint) -> Mesh:
    """A tuft of grass. It is lit like the ground. Show it with `double_sided = True`."""
    blade = np.array(
        [(-width / 2, 0, width / 3), (width / 2, 0, width / 3), (0, height, height / 2.5)]
    )
    mesh = Mesh.of(blade, foot).painted(tip, np.array([0, 0, 1]))
    tuft = merged(mesh.scaled(1 - 0.14 * i).turned(i * 137) for i in range(count))
    tuft.rows[:, NORMAL] = (0, 1, 0)
    return tuft.swaying(height / 6)


@cache
def triangles_of_grid(rows: int, columns: int) -> np.ndarray:
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return (first + np.array([0, 1, columns + 1, 0, columns + 1, columns])).ravel()


@cache
def _cube() -> tuple[np.ndarray, np.ndarray]:
    front = Mesh.of(np.column_stack([SQUARE, [-1] * 6]) / 2, "#ffffff")
    sides = [front.turned(yaw) for yaw in (0, 90, 180, 270)]
    rows = merged([*sides, front.turned(pitch=90), front.turned(pitch=-90)]).rows.round(3)
    return rows[:, PLACE], rows[:, NORMAL]


@cache
def _sphere(detail: int) -> tuple[np.ndarray, np.ndarray]:
    """Points one unit from the middle, and the three points of each face."""
    if detail == 0:  # the corners of three golden rectangles; a face is any three neighbours
        golden = (1 + math.sqrt(5)) / 2
        points = np.array(
            [np.roll((0, a, b * golden), i) for a in (1, -1) for b in (1, -1) for i in range(3)]
        )
        triangles = np.array(
            [
                three if np.linalg.det(three) < 0 else three[::-1]
                for three in map(np.array, itertools.combinations(points, 3))
                if np.linalg.norm(three - np.roll(three, 1, axis=0), axis=1).max() < 2.1
            ]
        )
    else:  # cut each face into four
        points, faces = _sphere(detail - 1)
        a, b, c = points[faces].swapaxes(0, 1)
        ab, bc, ca = (a + b) / 2, (b + c) / 2, (c + a) / 2
        quarters = [(a, ab, ca), (ab, b, bc), (ca, bc, c), (ab, bc, ca)]
        triangles = np.concatenate([np.stack(quarter, axis=1) for quarter in quarters])
    corners = triangles.reshape(-1, 3) / np.linalg.norm(triangles, axis=2).reshape(-1, 1)
    points, which = np.unique(corners.round(5) + 0.0, axis=0, return_inverse=True)
    return points, which.reshape(-1, 3)
