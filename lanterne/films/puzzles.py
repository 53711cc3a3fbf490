"""Films of making and solving: a cave that settles, and a search that backs up."""

from collections.abc import Sequence

import numpy as np

from lanterne.algorithms.caves import Digging, grid_of
from lanterne.algorithms.full_path import CELLS, Diary, cells_in, cut_off, full_paths
from lanterne.algorithms.search import Cell
from lanterne.looks.film import Film, Ink, Shot, inks_of, paint


class CaveFilm(Film):
    title = "Cave automaton"
    legend = {Ink.ROCK: "rock", Ink.FLOOR: "floor", Ink.BAD: "new rock", Ink.NEW: "new floor"}
    pace = 1.2

    def __init__(self, digging: Digging) -> None:
        rows, columns = digging.generations[0].shape
        self.stages = [*digging.generations, ~grid_of(digging.floor, columns, rows)]
        self.length = 2 * len(self.stages) - 1

    def shot(self, index: int) -> Shot:
        """Each stage has two shots: the tiles that change, and then the result."""
        stage = (index + 1) // 2
        rock, before = self.stages[stage], self.stages[max(stage - 1, 0)]
        inks = inks_of(~rock)
        if index % 2:
            inks[rock & ~before], inks[before & ~rock] = Ink.BAD, Ink.NEW
        if stage == 0:
            caption = "Static: the dice say which tiles are rock."
        elif stage < len(self.stages) - 1:
            caption = "Generation {n}: each tile follows most of its 3×3 block. Changed: {changed}."
        elif index % 2:
            caption = "Only the largest room is kept. Filled in: {changed}."
        else:
            caption = "The cave. Every tile of its floor can be reached from every other."
        return Shot(inks, caption, {"n": stage, "changed": int(np.sum(rock != before))})


class SearchFilm(Film):
    """The search for a path through every cell, from a path that is already begun."""

    title = "Search"
    legend = {Ink.DONE: "on the path", Ink.FLOOR: "left", Ink.BAD: "why it gives up"}

    def __init__(self, floor: frozenset[Cell], begun: Sequence[Cell], size: int) -> None:
        self.floor, self.begun = inks_of(grid_of(list(floor), size, size)), list(begun)
        self.diary: Diary = []
        next(full_paths(floor - set(begun[:-1]), begun[-1], self.diary), None)
        self.length = len(self.diary)
        self.pace = max(self.length / 150, 2)

    def path_at(self, index: int) -> list[Cell]:
        """The fewer cells are left, the longer the path: so the diary shows where it backed up."""
        path, all_left = self.begun[:-1], self.diary[0][1].bit_count()
        for head, left, _ in self.diary[: index + 1]:
            path[len(self.begun) - 1 + all_left - left.bit_count() :] = [CELLS[head]]
        return path

    def shot(self, index: int) -> Shot:
        (head, left, trouble), path = self.diary[index], self.path_at(index)
        inks = self.floor.copy()
        paint(inks, path, Ink.DONE if left else Ink.GOOD)
        paint(inks, cells_in(trouble), Ink.BAD)
        back = len(self.path_at(index - 1)) - len(path) + 1 if index else 0
        if not left:
            caption = "A solution, at try {tries}."
        elif trouble and index == self.length - 1:
            caption = "Nothing is left to try: this path cannot be finished."
        elif trouble and trouble == cut_off(head, left):
            caption = "These cells are cut off from the path: back up."
        elif trouble.bit_count() > 1:
            caption = "A path has only one end, and these are all dead ends: back up."
        elif trouble:
            caption = "On a chessboard, this dead end has the wrong colour to be last: back up."
        elif back:
            caption = "Back by {back}, to the last choice that has another way."
        else:
            caption = "All is well so far: go on to a free cell."
        return Shot(inks, caption, {"tries": index + 1, "back": back}, path, path[-1:])
