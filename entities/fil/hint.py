"""The hint shows the next step or, when the path has gone wrong, how far to go back."""

import math

from entities.fil.board import Board
from entities.fil.thread import Thread
from lanterne import Game
from lanterne.algorithms import Cell
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints


class Hint(PixelEntity):
    """Emits "hint". It stays until the next step forward."""

    layer = 3
    is_shown = False

    def __init__(self, thread: Thread) -> None:
        super().__init__()
        self.thread = thread

    def step(self, game: Game) -> None:
        if game.happened("lit") or game.pressed("reset"):
            self.is_shown = False
        if game.pressed("hint") and not self.thread.is_complete:
            self.is_shown = True
            game.emit("hint")

    @property
    def solution(self) -> list[Cell]:
        """The one that the path follows for longest. There are so few that we can try them all."""
        return max(self.thread.puzzle.solutions, key=self.shared_with)

    def shared_with(self, solution: list[Cell]) -> int:
        path = self.thread.path
        return next((n for n, cell in enumerate(path) if cell != solution[n]), len(path))

    @property
    def steps_back(self) -> int:
        return len(self.thread.path) - self.shared_with(self.solution)

    @property
    def cell(self) -> Cell:
        """Where to go: on to the next cell, or back to the last good one."""
        good = self.shared_with(self.solution)
        return self.solution[good - 1 if self.steps_back or self.thread.is_complete else good]

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if self.is_shown:
            board, time, back = Board(self.game), self.game.view.time, self.steps_back
            tint = tints.ROSE if back else tints.SKY
            canvas.glow(board.middle_of(self.cell), 12, tint * 0.5)
            canvas.ring(board.middle_of(self.cell), 9 + math.sin(time * 6), tint)
            for cell in self.thread.path[len(self.thread.path) - back :]:
                canvas.ring(board.middle_of(cell), 7, tints.RED * 0.6)
