"""Lines, dots and filled shapes that change every frame, drawn together as one mesh."""

import itertools
from collections.abc import Sequence

import numpy as np
from ursina.color import Color

from lanterne.algorithms.geometry import Point
from lanterne.engine.geoms import refill
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import CLEAR, Group, ink
from lanterne.looks.programs import load_shader

COLUMNS = (("vertex", 2), ("stroke", 4), ("tint", 4))  # see sketch.frag
NUMBERS_PER_CORNER = 10
SOLID = (0, 0, 1, 1)  # the stroke of a corner that is inside a filled shape
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)])  # as two triangles


class Sketch(Group):
    """Call `line`, `fan` and `dots`, then `finish`: they replace what was there before."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._numbers: list[float] = []
        self._arrays: list[np.ndarray] = []
        self._frames = 0
        self._node = node_of(np.zeros((0, NUMBERS_PER_CORNER)), COLUMNS)
        shader = load_shader("sketch.vert", "sketch.frag")
        self.attach_new_node(self._node).set_shader(shader)
        self._pixel = 1 / self.pixels_per_unit

    def line(self, points: Sequence[Point], tint: Color, width: float, glow: float = 0) -> None:
        """Join the points. With `glow`, the line fades out over that distance on each side."""
        fade = glow + 1.5 * self._pixel
        reach = width / 2 + fade * 0.7
        paint = ink(tint)
        for start, end in itertools.pairwise(points):
            if length := start.distance_to(end):
                x, y = (end.y - start.y) * reach / length, (start.x - end.x) * reach / length
                a, b, c, d = (
                    (at.x + x * side, at.y + y * side, 0, reach * side, reach, fade, *paint)
                    for at, side in ((start, 1), (end, 1), (end, -1), (start, -1))
                )
                self._numbers += (*a, *b, *c, *a, *c, *d)

    def fan(self, center: Point, edge: Sequence[Point], inner: Color, outer: Color) -> None:
        """Fill between a centre and an edge, going from one colour to another."""
        hub, rim = (*center, *SOLID, *ink(inner)), (*SOLID, *ink(outer))
        for first, second in itertools.pairwise(edge):
            self._numbers += (*hub, *first, *rim, *second, *rim)

    def dots(self, places: np.ndarray, radii: np.ndarray, inks: np.ndarray) -> None:
        """Many soft dots at once: rows of (x, y), their radii, and rows of `ink(colour)`."""
        corners = np.empty((len(places), len(SQUARE), NUMBERS_PER_CORNER), np.float32)
        corners[:, :, 0:2] = places[:, None] + SQUARE * radii[:, None, None]
        corners[:, :, 2:4] = SQUARE
        corners[:, :, 4:6] = (1, 0.8)
        corners[:, :, 6:10] = inks[:, None]
        self._arrays.append(corners.ravel())

    @property
    def is_new(self) -> bool:
        return self._frames < 5

    def finish(self) -> None:
        if self.is_new and not self._numbers:  # have the shader compiled before it is needed
            self.fan(Point(0, 0), [Point(self._pixel, 0), Point(0, self._pixel)], CLEAR, CLEAR)
        self._frames += 1
        numbers = np.concatenate([np.array(self._numbers, np.float32), *self._arrays])
        self._numbers, self._arrays = [], []
        refill(self._node, numbers.reshape(-1, NUMBERS_PER_CORNER))
