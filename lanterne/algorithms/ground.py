"""Ground: a map that knows, for every place, how far away the nearest obstacle is.

That one number, the clearance, tells where a body of any size can stand, which way to push it out
of a wall, and which cells A* may use for it.
"""

import itertools
import math
import zlib
from collections.abc import Iterable
from typing import Annotated, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect, heading
from lanterne.algorithms.path_finding import Notes, a_star
from lanterne.algorithms.relief import Relief
from lanterne.algorithms.search import Cell
from lanterne.errors import phrase
from lanterne.tuning import Between

FAR = 4.0  # units: past this, the exact clearance is of no use to anyone
SLACK = 0.02  # a body that leans on a wall may be this far into it
MOST_SAMPLES = 1_000_000

Radius = Annotated[float, Between(0.1, 3)]  # for the tuning of a body that walks on a ground


class Round(NamedTuple):
    """An obstacle such as a tree or a rock."""

    center: Point
    radius: float


class Grid(NamedTuple):
    """The cells that a body of one size can walk through."""

    is_free: bytes
    cells: list[Cell]
    places: np.ndarray  # of those cells


class Ground:
    def __init__(
        self,
        area: Rect,
        obstacles: Iterable[Rect | Round],
        home: Point,
        cell: float = 0.5,
        shore: Relief | None = None,
    ) -> None:
        """What cannot be reached from `home` is never a goal. `shore` is the distance inland."""
        self.area, self.home, self.cell = area, home, cell
        self._samples_per_cell = max(round(cell / 0.2), 1)
        step = cell / self._samples_per_cell
        if area.width * area.height / step**2 > MOST_SAMPLES:
            raise ValueError(
                phrase(
                    "a ground of {width} by {height} is too large",
                    f"{area.width:g}",
                    f"{area.height:g}",
                )
            )
        xs, ys = Relief.axes(area, step)
        field = np.minimum(-_distance_to_box(area, xs[None], ys[:, None]), FAR)
        if shore:
            field = np.minimum(field, shore.many(*np.meshgrid(xs, ys)))
        for obstacle in obstacles:
            box, radius = _as_rounded_box(obstacle)
            near = box.grown(radius + FAR)
            columns = slice(*np.searchsorted(xs, [near.x, near.right]))
            rows = slice(*np.searchsorted(ys, [near.y, near.bottom]))
            distance = _distance_to_box(box, xs[None, columns], ys[rows, None]) - radius
            field[rows, columns] = np.minimum(field[rows, columns], distance)
        self.relief = Relief(area, step, field)
        self.clearance = self.relief.at  # how far the nearest obstacle is: below zero inside one
        self.fingerprint = zlib.crc32(field.round(2).tobytes())
        self._grids: dict[float, Grid] = {}
        self.columns = field[0, :: self._samples_per_cell].size

    def fits(self, place: Point, radius: float) -> bool:
        return self.clearance(*place) >= radius - SLACK

    def slide(self, place: Point, move: Point, radius: float) -> Point:
        """Move a body. What it bumps into pushes it aside, so that it slides round."""
        hops = math.ceil(move.length / (radius / 2))  # never far enough to jump a thin wall
        for _ in range(hops):
            x, y = place.x + move.x / hops, place.y + move.y / hops
            for _ in range(3):
                depth = radius - self.clearance(x, y)
                if depth <= 0:
                    break
                out_x = self.clearance(x + 0.05, y) - self.clearance(x - 0.05, y)
                out_y = self.clearance(x, y + 0.05) - self.clearance(x, y - 0.05)
                push = depth / (math.hypot(out_x, out_y) or 1)
                x, y = x + out_x * push, y + out_y * push
            if depth <= 0 or self.clearance(x, y) >= radius - SLACK / 2:
                place = Point(x, y)
        return place

    def keep_apart(self, place: Point, radius: float, others: Iterable[Round]) -> Point:
        """Push a body out of other bodies, but never into a wall."""
        for center, its_radius in others:
            if (overlap := radius + its_radius - math.dist(place, center)) > 0:
                place = self.slide(place, heading((place - center).angle) * overlap, radius)
        return place

    def is_clear(self, start: Point, end: Point, radius: float) -> bool:
        """Can a body go straight? At each place, it is safe to jump ahead by the clearance."""
        length, gone = start.distance_to(end), 0.0
        while gone < length:
            part = gone / length
            x, y = start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part
            spare = self.clearance(x, y) - radius
            if spare < -SLACK:
                return False
            gone += max(spare, 0.1)
        return self.fits(end, radius)

    def path(self, start: Point, goal: Point, radius: float) -> list[Point]:
        """The corners of a way to the goal, or to the nearest place that can be reached."""
        if self.is_clear(start, goal, radius):
            return [goal]
        goal = self.area.nearest(goal)
        places = [self._place_of(cell) for cell in self.cells_between(start, goal, radius)]
        if places and self.is_clear(places[-1], goal, radius):
            places.append(goal)
        # Pull the way tight, like a string: keep only the places where it has to bend.
        corners = [start]
        for place, after in itertools.pairwise(places):
            if not self.is_clear(corners[-1], after, radius):
                corners.append(place)
        return corners[1:] + places[-1:]

    def cells_between(
        self, start: Point, goal: Point, radius: float, notes: Notes | None = None
    ) -> list[Cell]:
        """The way that A* finds across the grid."""
        grid = self.grid(radius)
        if not grid.cells:
            return []
        ends = self._cell_near(start, radius), self._cell_near(goal, radius)
        return a_star(grid.is_free, self.columns, *ends, notes) or []

    def settled(self, place: Point, radius: float) -> Point:
        """After an edit: the same place, unless something now stands there."""
        return place if self.fits(place, radius) else self.nearest_free(place, radius)

    def nearest_free(self, place: Point, radius: float) -> Point:
        """The place itself if a body can stand there and walk home, or the nearest that will do."""
        if not self.grid(radius).cells:
            return place
        near = self._place_of(self._cell_near(self.area.nearest(place), radius))
        return place if self.is_clear(near, place, radius) else near

    def shortfall(self, place: tuple[float, float], radius: float) -> float:
        """How far short of a place a body stops, coming from home. It is 0 if it gets there."""
        return self.nearest_free(Point(*place), radius).distance_to(place)

    def grid(self, radius: float) -> Grid:
        if radius not in self._grids:
            every = self._samples_per_cell
            # A little more than the radius, so that the way between two free cells is free too.
            has_room = self.relief.values[::every, ::every] >= radius + self.cell / 5
            has_room[[0, -1]] = has_room[:, [0, -1]] = False
            floor = np.argwhere(has_room)[:, ::-1]
            from_home = np.hypot(*(floor * self.cell + self.area[:2] - self.home).T)
            reached = flooded(has_room, floor[from_home.argmin()]) if len(floor) else floor
            cells = list(zip(*reached.T.tolist(), strict=True))
            is_free = np.zeros_like(has_room)
            is_free[reached[:, 1], reached[:, 0]] = True
            self._grids[radius] = Grid(
                is_free.tobytes(), cells, reached * self.cell + self.area[:2]
            )
        return self._grids[radius]

    def _cell_near(self, place: Point, radius: float) -> Cell:
        """The nearest free cell: if possible, one on this side of any wall."""
        grid = self.grid(radius)
        distances = np.hypot(grid.places[:, 0] - place.x, grid.places[:, 1] - place.y)
        few = np.nonzero(distances <= distances.min() + self.cell * 2)[0]
        cells = [grid.cells[index] for index in few[distances[few].argsort(kind="stable")]]
        in_reach = (cell for cell in cells if self.is_clear(place, self._place_of(cell), radius))
        return next(in_reach, cells[0])

    def _place_of(self, cell: Cell) -> Point:
        return Point(self.area.x + cell[0] * self.cell, self.area.y + cell[1] * self.cell)


def flooded(has_room: np.ndarray, start: Iterable[int]) -> np.ndarray:
    """Rows of (column, row): the cells that can be walked to from this one, the nearest first."""
    column, row = map(int, start)
    width = has_room.shape[1] + 2
    is_dry = np.pad(has_room, 1).ravel().tolist()  # in one list, row after row, with a wall round
    reached = [(row + 1) * width + column + 1]
    is_dry[reached[0]] = False
    for cell in reached:  # the list grows as we go along it
        for near in (cell - width, cell - 1, cell + 1, cell + width):
            if is_dry[near]:
                is_dry[near] = False
                reached.append(near)
    return np.column_stack(np.divmod(reached, width)[::-1]) - 1


def _as_rounded_box(obstacle: Rect | Round) -> tuple[Rect, float]:
    if isinstance(obstacle, Round):
        return Rect(*obstacle.center, 0, 0), obstacle.radius
    return obstacle, 0


def _distance_to_box(box: Rect, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Below zero inside it."""
    across = np.abs(x - box.center.x) - box.width / 2
    along = np.abs(y - box.center.y) - box.height / 2
    outside = np.hypot(np.maximum(across, 0), np.maximum(along, 0))
    return outside + np.minimum(np.maximum(across, along), 0)
