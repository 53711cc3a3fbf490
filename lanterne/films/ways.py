"""Films of the two ways to find a way: A*, and the distance map."""

from collections.abc import Collection

import numpy as np

from lanterne.algorithms.caves import grid_of
from lanterne.algorithms.geometry import Point
from lanterne.algorithms.ground import Ground
from lanterne.algorithms.path_finding import Notes, way_to
from lanterne.algorithms.search import Cell, distance_map, downhill
from lanterne.looks.film import Film, Ink, Shot, inks_of, paint
from lanterne.looks.pen import Pen

SECONDS = 10  # that a long film is hurried into


class AStarFilm(Film):
    title = "A*"
    legend = {Ink.DONE: "tried", Ink.NEW: "waiting", Ink.ROCK: "no room"}
    invitation = "Click a cell to move the goal."

    def __init__(self, ground: Ground, start: Point, goal: Point, radius: float) -> None:
        self.ground, self.start, self.radius = ground, start, radius
        self.grid, self.width = ground.grid(radius), ground.columns
        self.floor = inks_of(np.frombuffer(self.grid.is_free, bool).reshape(-1, self.width))
        self.search(goal)

    def point_at(self, cell: Cell) -> None:
        self.search(Point(*cell) * self.ground.cell + self.ground.area.corners[0])

    def search(self, goal: Point) -> None:
        self.notes = Notes()
        self.way = self.ground.cells_between(self.start, goal, self.radius, self.notes)
        self.tried = list(self.notes.tried)
        self.found_at, self.tried_at = (  # their places in the grid, counted row after row
            [y * self.width + x for x, y in cells] for cells in (self.notes.came_from, self.tried)
        )
        self.length = max(len(self.tried), 1)
        self.pace = max(self.length / SECONDS, 8)

    def shot(self, index: int) -> Shot:
        inks = self.floor.copy()
        if not self.way:
            return Shot(inks, "There is no way.")
        cell, following = self.tried[index], self.tried[min(index + 1, self.length - 1)]
        inks.flat[self.found_at[: self.notes.tried[following]]] = Ink.NEW
        inks.flat[self.tried_at[: index + 1]] = Ink.DONE
        caption = "Cell {tried}: the one with the least of way behind plus guess ahead."
        if index == self.length - 1:
            caption = "There! It tried {tried} of the {all} free cells."
        blanks: dict[str, float] = {"tried": index + 1, "all": int(np.count_nonzero(self.floor))}
        line = way_to(cell, self.notes.came_from)
        return Shot(inks, caption, blanks, line, [self.way[0], self.way[-1]]).cropped(
            self.grid.cells
        )


class DistanceFilm(Film):
    title = "Distance map"
    legend = {Ink.NEW: "the edge", Ink.NEAR: "near", Ink.FAR: "far"}
    invitation = "Click a cell to set out from there."

    def __init__(
        self, distances: dict[Cell, int], floor: Collection[Cell], hunters: list[Cell]
    ) -> None:
        columns, rows = np.max([*floor, *distances], axis=0) + 2
        self.floor, self.distances = inks_of(grid_of(list(floor), columns, rows)), distances
        self.hunters = sorted(distances.keys() & hunters, key=self.steps_from)
        self.farthest = max(distances.values())
        self.length = self.farthest + 2
        self.pace = max(self.length / SECONDS, 3)

    def point_at(self, cell: Cell) -> None:
        self.hunters = [cell] if cell in self.distances else self.hunters

    def steps_from(self, cell: Cell) -> int:
        return self.distances[cell]

    def shot(self, index: int) -> Shot:
        known = {cell: steps for cell, steps in self.distances.items() if steps <= index}
        inks, scale = self.floor.copy(), (Ink.FAR - Ink.NEAR) / max(self.farthest, 1)
        for cell, steps in known.items():
            paint(inks, [cell], Ink.NEW if steps == index else Ink.NEAR + int(steps * scale))
        shot = Shot(inks, "", {"steps": index}, rings=self.hunters, numbers=known)
        if index == 0:
            shot.caption = "The goal is 0 steps from itself."
        elif index <= self.farthest:
            shot.caption = "Each free cell beside the edge gets the next number: {steps}."
        else:
            shot.caption = "From anywhere, step to a smaller number: that is a shortest way."
            shot.line = self.hunters[-1:] or [max(known, key=self.steps_from)]
            while known[shot.line[-1]]:
                shot.line.append(downhill(shot.line[-1], known))
        return shot.cropped(self.distances)


class FloodFilm(DistanceFilm):
    """The distance map that would do the work of an `AStarFilm`, to set beside it."""

    def __init__(self, ground: Ground, start: Point, goal: Point, radius: float) -> None:
        floor = set(ground.grid(radius).cells)
        way = ground.cells_between(start, goal, radius) or [(0, 0)]
        super().__init__(distance_map(way[-1:], floor), floor, way[:1])


def offer_ways(pen: Pen, ground: Ground, start: Point, goal: Point, radius: float) -> None:
    """For the `xray` of whoever walks on a Ground: both searches, for the same trip."""
    for film in (AStarFilm, FloodFilm):
        pen.offer(film, ground, start, goal, radius)
