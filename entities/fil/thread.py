"""The thread: the path so far, with the firefly at its head."""

import itertools
import math

from entities import pixel_art
from entities.fil.board import Board
from lanterne import Game
from lanterne.algorithms import Cell, Puzzle, beside
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.rules import Event, cell_under, middle_of

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# The tune of a path, in semitones of the pentatonic scale: it winds its way up.
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28)
WINDING = (0, 1, 2, 3, 2, 1)


class Thread(PixelEntity):
    """Emits "lit" for a step on, "unwound" for going back, and "bump" for a step that cannot be."""

    layer = 1
    pointer: Cell | None = None  # where the pointer was being held, a tick ago

    def __init__(self, puzzle: Puzzle, path: list[Cell]) -> None:
        super().__init__()
        self.puzzle, self.path = puzzle, path
        self.settle()

    def step(self, game: Game) -> None:
        for name, (across, down) in ARROWS.items():
            if game.pressed(name):
                self.step_to((self.head[0] + across, self.head[1] + down), game)
        if game.pressed("undo"):
            self.unwind(len(self.path) - 1, game)
        if game.pressed("reset"):
            self.unwind(1, game)

        place = game.actions.drag or game.actions.tap
        was = None if game.actions.tap else self.pointer
        self.pointer = cell_under(place) if place else None
        if self.pointer and self.pointer != was:
            self.follow_pointer(self.pointer, was, game)

    def step_to(self, cell: Cell, game: Game) -> None:
        if self.is_free(cell):
            self.path.append(cell)
            game.emit("lit", at=cell, pitch=pitch_of(len(self.path)))
        elif self.path[-2:-1] == [cell]:
            self.unwind(len(self.path) - 1, game)
        else:
            game.emit("bump", at=cell)

    def unwind(self, length: int, game: Game) -> None:
        """Keep only the first cells."""
        if 1 <= length < len(self.path):
            del self.path[length:]
            game.emit("unwound", at=self.head, pitch=pitch_of(length))

    def follow_pointer(self, cell: Cell, was: Cell | None, game: Game) -> None:
        """The pointer has come to a new cell. `was` is None if it has only just been pressed."""
        head = self.head
        if cell in self.path:
            # Brushing against the side of the thread must not undo half of it.
            has_leapt = was == head and cell not in beside(head)
            if was is None or has_leapt or self.path[-2:-1] == [cell]:
                self.unwind(self.path.index(cell) + 1, game)
        elif was == head or (self.is_free(cell) and (cell[0] == head[0] or cell[1] == head[1])):
            self.run_toward(cell, game)

    def run_toward(self, goal: Cell, game: Game) -> None:
        """A fast drag skips cells: go through them one by one, for as long as there is a way."""
        while True:
            gap = math.dist(self.head, goal)
            steps = [c for c in beside(self.head) if self.is_free(c) and math.dist(c, goal) < gap]
            if not steps:
                return
            self.step_to(min(steps, key=lambda cell: math.dist(cell, goal)), game)

    @property
    def head(self) -> Cell:
        return self.path[-1]

    def is_free(self, cell: Cell) -> bool:
        return cell in self.puzzle.floor and cell not in self.path

    @property
    def is_complete(self) -> bool:
        return len(self.path) == len(self.puzzle.floor)

    @property
    def is_stuck(self) -> bool:
        return not self.is_complete and not any(map(self.is_free, beside(self.head)))

    def settle(self) -> None:
        """An edit may have changed the cave: keep as much of the path as still fits it."""
        old, self.path = self.path, [self.puzzle.start]
        for before, cell in itertools.pairwise(old):
            if before != self.head or not self.is_free(cell):
                break
            self.path.append(cell)

    def build(self) -> None:
        self.board = Board(self.game)
        self.flier = self.board.middle_of(self.head)  # it glides after the head

    def react(self, event: Event) -> None:
        if event.name == "bump" and event.at:
            self.flier += (event.at - self.head) * 4

    def shine(self, lights: Lightmap) -> None:
        catch_up = 1 - math.exp(-22 * self.game.view.dt) if self.game.view.dt else 1
        self.flier += (self.board.middle_of(self.head) - self.flier) * catch_up
        lights.add(self.flier, 40, tints.GLOW * 0.9)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        self.board.paint_line(canvas, self.path, tints.GOLD, time)
        place = self.flier + (5, -8 + 1.5 * math.sin(time * 4))
        canvas.glow(place + (0, 2), 9, tints.GLOW * 0.5)
        canvas.stamp(pixel_art.flapping(pixel_art.FIREFLY, time), place)

    def xray(self, pen: Pen) -> None:
        pen.line([middle_of(cell) for cell in self.path], pen.BODY, width=3)


def pitch_of(length: int) -> float:
    """The note of the lantern that makes the path this long, as a multiple of the lowest."""
    lap, turn = divmod(max(length - 2, 0), len(WINDING))
    return 2 ** (SCALE[(lap + WINDING[turn]) % len(SCALE)] / 12)
