"""Mesh: a heap of coloured triangles. Every method returns a new one, so they can be chained.

trunk = rod((0, 0, 0), (0, 2, 0), 0.2, BROWN)
tree = trunk + ball(2, GREEN, at=(0, 2.5, 0), rough=0.2).swaying(0.1)
"""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from ursina import Vec3
from ursina.color import Color

from lanterne.looks.colors import as_color

type Triple = tuple[float, float, float]
type Tint = str | Color  # "#rrggbb", or one of Ursina's colours

# Each corner of each triangle is one row of numbers.
PLACE, NORMAL, PAINT = slice(0, 3), slice(3, 6), slice(6, 9)
SWAY, JOINT, GLOW, SHINE = 9, 10, 11, 12
NUMBERS_PER_CORNER = 13


def on_map(place: tuple[float, float], height: float = 0) -> Vec3:
    """A place on the map, in the world."""
    return Vec3(place[0], height, -place[1])


def yaw_of(facing: float) -> float:
    """The `rotation_y` that makes a model look along an angle of the map. Models face +z."""
    return math.degrees(facing) + 90


def turned(spot: Triple, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Vec3:
    """Where that point of a mesh is, once the mesh has been `turned`."""
    return Vec3(*(spot @ _turning(yaw, pitch, roll)).tolist())


def linear(tint: Tint) -> Triple:
    """A colour as an amount of light. Screens store about its square root."""
    red, green, blue, _ = _from_text(tint) if isinstance(tint, str) else as_color(tint)
    return red * red, green * green, blue * blue


_from_text = lru_cache(maxsize=None)(as_color)


class Mesh:
    def __init__(self, rows: np.ndarray | None = None) -> None:
        self.rows = np.zeros((0, NUMBERS_PER_CORNER), np.float32) if rows is None else rows

    @classmethod
    def of(cls, corners: np.ndarray, tint: Tint, normals: np.ndarray | None = None) -> "Mesh":
        """Three corners to a triangle, anticlockwise from outside. No normals makes facets."""
        rows = np.zeros((corners.size // 3, NUMBERS_PER_CORNER), np.float32)
        rows[:, PLACE] = corners.reshape(-1, 3)
        rows[:, NORMAL] = (
            facet_normals(rows[:, PLACE]) if normals is None else normals.reshape(-1, 3)
        )
        rows[:, PAINT] = linear(tint)
        return cls(rows)

    @property
    def places(self) -> np.ndarray:
        return self.rows[:, PLACE]

    @property
    def normals(self) -> np.ndarray:
        """For each corner, the way that it faces, which decides how it is lit."""
        return self.rows[:, NORMAL]

    @property
    def joints(self) -> np.ndarray:
        return self.rows[:, JOINT]

    @property
    def triangles(self) -> int:
        return len(self.rows) // 3

    def facing(self, way: Triple) -> np.ndarray:
        """For each corner, how much it faces that way: from -1 for away, to 1."""
        return self.normals @ way / (np.linalg.norm(self.normals, axis=1) + 1e-9)

    def __add__(self, other: "Mesh") -> "Mesh":
        return merged([self, other])

    # Where it is

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self._with(PLACE, self.places + np.array((x, y, z), np.float32))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Mesh":
        """In degrees: roll leans it to the right, pitch leans it forward, yaw turns it right."""
        return self.transformed(_turning(yaw, pitch, roll))

    def scaled(self, size: float | Triple) -> "Mesh":
        return self.transformed(np.diag(np.maximum(np.ones(3) * size, 1e-4)))

    def transformed(self, matrix: np.ndarray) -> "Mesh":
        mesh = self._with(PLACE, self.places @ matrix)
        mesh.rows[:, NORMAL] = self.rows[:, NORMAL] @ np.linalg.inv(matrix).T
        return mesh

    def placed(self, place: tuple[float, float], yaw: float = 0, height: float = 0) -> "Mesh":
        """Stand it somewhere on the map."""
        return (self.turned(yaw) if yaw else self).moved(place[0], height, -place[1])

    def bent(self, bend: Callable[[np.ndarray], np.ndarray]) -> "Mesh":
        """Move each corner freely: `bend` gets rows of (x, y, z), and returns new ones."""
        places = bend(self.places.copy())
        return self._with(PLACE, places)._with(NORMAL, facet_normals(places))

    def mirrored(self) -> "Mesh":
        """Left for right."""
        return Mesh(self.transformed(np.diag([-1.0, 1, 1])).rows[::-1])

    def paired(self) -> "Mesh":
        """It, and its mirror image: two eyes from one."""
        return self + self.mirrored()

    def inside_out(self) -> "Mesh":
        return Mesh(self._with(NORMAL, -self.rows[:, NORMAL]).rows[::-1])

    def two_sided(self) -> "Mesh":
        """For cloth: a triangle is otherwise seen only from its front."""
        return self + self.inside_out()

    def keeping(self, is_kept: Callable[[np.ndarray], np.ndarray]) -> "Mesh":
        """Only some triangles: `is_kept` gets the middle of each, as rows of (x, y, z)."""
        return self.only(is_kept(self.places.reshape(-1, 3, 3).mean(axis=1)))

    def only(self, triangles: np.ndarray | slice) -> "Mesh":
        """These triangles: their numbers in the order wanted, or True or False for each."""
        rows = self.rows.reshape(-1, 3, NUMBERS_PER_CORNER)[triangles]
        return Mesh(rows.reshape(-1, NUMBERS_PER_CORNER))

    def without_undersides(self, height: float) -> "Mesh":
        """Leave out what faces straight down from below this height: nobody can see it."""
        faces_down = self.facing((0, -1, 0))[::3] > 0.99
        return self.keeping(lambda middles: ~faces_down | (middles[:, 1] > height))

    def coarser(self, size: float) -> "Mesh":
        """With fewer triangles, for afar: the corners in each cube of this size become one."""
        cubes = np.floor(self.places / size) @ (1, 1e4, 1e8)
        _, which, counts = np.unique(cubes, return_inverse=True, return_counts=True)
        middles = np.column_stack([np.bincount(which, axis) / counts for axis in self.places.T])
        a, b, c = which.reshape(-1, 3).T
        return self._with(PLACE, middles[which]).only((a != b) & (b != c) & (c != a))

    def are_loose(self) -> np.ndarray:
        """For each triangle: does it share no corner with another, as a straw or a leaf?"""
        _, which, uses = np.unique(
            self.places @ (1, 97.1, 9973.3), return_inverse=True, return_counts=True
        )
        return (uses[which] == 1).reshape(-1, 3).all(axis=1)

    # How it looks

    def speckled(self, amount: float = 0.1, faces_of: int = 1) -> "Mesh":
        """Make each triangle, or each few, a little lighter or darker than the next."""
        count = math.ceil(self.triangles / faces_of)
        change = np.random.default_rng(self.triangles).uniform(1 - amount, 1 + amount, count)
        return self.shaded(change.repeat(3 * faces_of)[: len(self.rows)])

    def shaded(self, light: float | np.ndarray) -> "Mesh":
        """Lighter or darker: by one number, or for each corner by one, or by (red, green, blue)."""
        by_corner = light if np.ndim(light) == 2 else np.reshape(light, (-1, 1))
        return self._with(PAINT, self.rows[:, PAINT] * by_corner)

    def darker_below(self, height: float, darkest: float = 0.5) -> "Mesh":
        """Less of the sky reaches the foot of a thing. Without this, it seems to float."""
        return self.shaded(
            np.interp(self.places[:, 1], (self.places[:, 1].min(), height), (darkest, 1))
        )

    def painted(self, tint: Tint, amount: float | np.ndarray = 1) -> "Mesh":
        """Go over it with another colour: all of it, or by an amount for each corner."""
        paint, part = self.rows[:, PAINT], np.clip(np.reshape(amount, (-1, 1)), 0, 1)
        return self._with(PAINT, paint + (linear(tint) - paint) * part)

    def topped(self, tint: Tint, amount: float = 1) -> "Mesh":
        """Colour what faces the sky, as moss, dust or sunlight on leaves would."""
        return self.painted(tint, np.clip(self.facing((0, 1, 0)) * 1.6 - 0.5, 0, 1) * amount)

    def swaying(self, amount: float | np.ndarray) -> "Mesh":
        """Its top moves this far in the wind. With an amount for each corner, each moves so far."""
        heights = self.places[:, 1] / max(self.places[:, 1].max(), 1e-6)
        return self._with(SWAY, amount * heights**2 if np.isscalar(amount) else amount)

    def glowing(self, strength: float = 1) -> "Mesh":
        return self._with(GLOW, strength)

    def shiny(self, strength: float = 1) -> "Mesh":
        return self._with(SHINE, strength)

    def with_normals(self, normals: np.ndarray) -> "Mesh":
        return self._with(NORMAL, normals)

    def on_joint(self, number: int | np.ndarray) -> "Mesh":
        return self._with(JOINT, number)

    def _with(self, columns: slice | int, values: float | np.ndarray) -> "Mesh":
        rows = self.rows.copy()
        rows[:, columns] = values
        return Mesh(rows)


def merged(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(np.concatenate([Mesh().rows, *(mesh.rows for mesh in meshes)]))


def scattered(mesh: Mesh, places: np.ndarray, sizes: np.ndarray, seed: int = 0) -> Mesh:
    """Many copies at once, each turned at random. `places` has rows of (x, y, z)."""
    rng = np.random.default_rng(seed)
    turns = rng.uniform(0, math.tau, (len(places), 1))
    cos, sin = np.cos(turns), np.sin(turns)
    rows = np.repeat(mesh.rows[None], len(places), axis=0)
    for x, z in ((0, 2), (3, 5)):  # of the place, then of the normal
        across, along = mesh.rows[:, x], mesh.rows[:, z]
        rows[:, :, x], rows[:, :, z] = across * cos + along * sin, along * cos - across * sin
    rows[:, :, PLACE] = rows[:, :, PLACE] * sizes[:, None, None] + places[:, None]
    rows[:, :, PAINT] *= rng.uniform(0.85, 1.15, (len(places), 1, 1))
    return Mesh(rows.reshape(-1, NUMBERS_PER_CORNER))


def facet_normals(places: np.ndarray) -> np.ndarray:
    """For each corner, the way that its triangle faces. The shader makes it one unit long."""
    a, b = places[2::3] - places[0::3], places[1::3] - places[0::3]
    across = a[:, (1, 2, 0)] * b[:, (2, 0, 1)] - a[:, (2, 0, 1)] * b[:, (1, 2, 0)]
    return (across / (np.abs(across).sum(axis=1, keepdims=True) + 1e-12)).repeat(3, axis=0)


def _turning(yaw: float, pitch: float, roll: float) -> np.ndarray:
    return _spin(roll, 1, 0) @ _spin(pitch, 1, 2) @ _spin(yaw, 2, 0)


def _spin(degrees: float, start: int, toward: int) -> np.ndarray:
    """The matrix that turns one axis toward another."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = np.eye(3)
    matrix[start, start] = matrix[toward, toward] = cos
    matrix[start, toward], matrix[toward, start] = sin, -sin
    return matrix
