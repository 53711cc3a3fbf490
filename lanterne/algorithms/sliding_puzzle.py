"""Shuffling and solving a square sliding puzzle.

A board is a list of numbers, row by row, in which 0 is the hole. A move is the cell of the tile
that slides into the hole.
"""

import math
from collections.abc import Sequence
from random import Random

from lanterne.algorithms.beam_search import WIDTHS, short_way
from lanterne.algorithms.search import Cell, beside, shortest_path
from lanterne.errors import phrase

HOLE = 0


def solved(size: int) -> list[int]:
    return [*range(1, size * size), HOLE]


def cells(size: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(column, row) for row in range(size) for column in range(size)]


def shuffled(size: int, moves: int, rng: Random) -> list[int]:
    """Play random moves from the solved board, so that there is always a way back."""
    tiles = dict(zip(cells(size), solved(size), strict=True))
    hole, previous = (size - 1, size - 1), None
    # A small board can come back to where it began. That is no puzzle, so then we go on.
    while moves > 0 or list(tiles.values()) == solved(size):
        move = rng.choice([cell for cell in beside(hole) if cell in tiles and cell != previous])
        tiles[hole], tiles[move] = tiles[move], HOLE
        hole, previous = move, hole
        moves -= 1
    return list(tiles.values())


def solve(board: Sequence[int]) -> list[Cell]:
    """Moves that solve the board: the fewest up to 3×3, and nearly so on 4×4."""
    by_rows = solve_by_rows(board)
    short = short_way(board) if math.isqrt(len(board)) in WIDTHS else None
    return min(short or by_rows, by_rows, key=len)


def solve_by_rows(board: Sequence[int]) -> list[Cell]:
    """Moves that solve the board the way a person would, which is far from the shortest way.

    Finish the rows from the top until two are left, then those two from the left.
    """
    size = math.isqrt(len(board))
    solver = Solver(board, size)
    last = size - 1
    for row in range(size - 2):
        for column in range(size - 2):
            solver.place_one((column, row))
        corner = {(last - x, row + y) for x in range(2) for y in range(3)}
        solver.place_pair((last - 1, row), (last, row), corner)
    for column in range(size - 2):
        corner = {(column + x, last - y) for x in range(3) for y in range(2)}
        solver.place_pair((column, last - 1), (column, last), corner)
    solver.arrange([(last - 1, last - 1), (last, last - 1), (last - 1, last)], set(solver.free))
    return solver.moves


class Solver:
    """A board being solved. `free` holds the cells that are not finished yet."""

    def __init__(self, board: Sequence[int], size: int) -> None:
        self.number_at = dict(zip(cells(size), board, strict=True))
        self.cell_of = {number: cell for cell, number in self.number_at.items()}
        self.belongs_at = dict(zip(cells(size), solved(size), strict=True))
        self.free = set(cells(size))
        self.moves: list[Cell] = []

    def play(self, moves: list[Cell]) -> None:
        for cell in moves:
            hole, number = self.cell_of[HOLE], self.number_at[cell]
            self.number_at[hole], self.number_at[cell] = number, HOLE
            self.cell_of[number], self.cell_of[HOLE] = hole, cell
            self.moves.append(cell)

    def lead_hole(self, goals: set[Cell], avoiding: set[Cell]) -> None:
        """Take the hole to the nearest goal, leaving finished and avoided tiles where they are."""
        way = shortest_path(
            self.cell_of[HOLE],
            lambda cell: cell in goals,
            lambda cell: [
                near for near in beside(cell) if near in self.free and near not in avoiding
            ],
        )
        assert way is not None
        self.play(way)

    def push(self, number: int, target: Cell, near_enough: set[Cell]) -> None:
        """Walk one tile toward a cell: put the hole in front of it, slide it in, and repeat."""
        while (cell := self.cell_of[number]) not in near_enough:
            ahead = {n for n in beside(cell) if math.dist(n, target) < math.dist(cell, target)}
            self.lead_hole(ahead, avoiding={cell})
            self.play([cell])

    def place_one(self, home: Cell) -> None:
        self.push(self.belongs_at[home], home, {home})
        self.free.remove(home)

    def place_pair(self, first: Cell, second: Cell, corner: set[Cell]) -> None:
        """The last two tiles of a line block each other. Gather them in a corner of six cells."""
        one, other = self.belongs_at[first], self.belongs_at[second]
        if (self.cell_of[one], self.cell_of[other]) != (first, second):
            if any(self.cell_of[number] not in corner for number in (one, other, HOLE)):
                self.push(one, second, {second})
                self.free.remove(second)
                self.push(other, second, corner)
                self.lead_hole(corner, avoiding={self.cell_of[other]})
            self.arrange([first, second], corner)
        self.free -= {first, second}

    def arrange(self, homes: list[Cell], corner: set[Cell]) -> None:
        """A corner is small enough to try every order of moves until these tiles are home."""

        def after_one_move(places: tuple[Cell, ...]) -> list[tuple[Cell, ...]]:
            hole, *tiles = places
            return [
                (move, *(hole if tile == move else tile for tile in tiles))
                for move in beside(hole)
                if move in corner
            ]

        start = (self.cell_of[HOLE], *(self.cell_of[self.belongs_at[home]] for home in homes))
        way = shortest_path(start, lambda places: list(places[1:]) == homes, after_one_move)
        if way is None:
            raise ValueError(phrase("this board cannot be solved"))
        self.play([places[0] for places in way])
