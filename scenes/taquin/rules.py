"""The cast and the flow of Taquin: shuffling, counting, undoing, hinting and winning."""

from dataclasses import dataclass, field
from typing import Any

from entities.taquin.pieces import Hole, NumberTile
from lanterne import Game, Result
from lanterne.algorithms import Cell, sliding_puzzle
from lanterne.rules import TICKS_PER_SECOND, clock_text, phrase

from .tuning import Tuning

MOST_WIPED = 50  # rounds that undo can bring back


@dataclass
class Round:
    """One go at the puzzle, from a shuffle or a reset."""

    is_timed: bool = False  # the clock waits for the first move, shuffle or reset
    is_shuffled: bool = False
    is_hinted: bool = False
    ticks: int = 0
    trail: list[Cell] = field(default_factory=list)  # where the hole was before each move


class TaquinRules(Game):
    controls = {
        "arrows": True,  # and not WASD, as S shuffles
        "shuffle": ["letter s", "gamepad y"],
        "reset": ["letter r", "gamepad left shoulder"],
        "hint": ["letter h", "gamepad x"],
        "undo": ["letter u", "backspace", "gamepad b"],
    }
    tuning: Tuning = Tuning()
    played_size = 0  # the size at the last move: if an edit changes it, the game starts again
    old_names = {"size": "played_size"}

    def set_up(self) -> None:
        self.round = Round()
        self.wiped: list[tuple[Round, list[int]]] = []  # each with its board
        self.plan: list[Cell] = []  # the solver's moves, the next one first
        self.size = self.tuning.board.size
        self.canvas_size = (self.size, self.size)
        self.ending_delay = self.tuning.board.bravo_delay
        self.blanks = {"tiles": self.size**2 - 1}
        *homes, last = sliding_puzzle.cells(self.size)
        self.hole = self.add(Hole(last))
        self.tiles = [
            self.add(
                NumberTile(home, number=number, home=home, hole=self.hole, tuning=self.tuning.tile)
            )
            for number, home in enumerate(homes, start=1)
        ]

    def step(self) -> None:
        if self.round.is_timed and self.outcome == "playing":
            self.round.ticks += 1
        if self.pressed("hint") and not self.happened("slid"):
            self.give_hint()
        for event in list(self.events):
            if event.name == "slid":
                self.count_move(self.tiles[event.details["number"] - 1])

        if self.pressed("shuffle"):
            board = sliding_puzzle.shuffled(self.size, self.tuning.board.shuffle_moves, self.rng)
            self.begin_round(Round(is_timed=True, is_shuffled=True), board)
            self.emit("shuffled")
        elif self.pressed("reset"):
            self.begin_round(Round(is_timed=True), sliding_puzzle.solved(self.size))
            self.emit("reset")
        elif self.pressed("undo") and self.outcome == "playing":
            self.undo()
        for event in self.events:
            if event.name in ("shuffled", "reset", "restored", "won"):
                for tile in self.tiles:
                    tile.ripple("won" if event.name == "won" else "")

    def count_move(self, tile: NumberTile) -> None:
        self.round.is_timed, self.played_size = True, self.size
        self.round.trail.append(tile.cell)
        # The plan is kept while it is followed. A new one at each hint could go round in circles.
        followed = self.plan and self.plan[0] == self.hole.cell
        self.plan = self.plan[1:] if followed else []
        if self.is_solved:
            self.win()
        elif tile.is_home and all(t.is_home for t in self.tiles[: tile.number]):
            self.emit("row" if tile.number % self.size == 0 else "home", at=tile.middle)

    def give_hint(self) -> None:
        """Play the solver's next move."""
        if not self.is_solved:
            self.plan = self.plan or sliding_puzzle.solve(self.board)
            self.round.is_hinted = True
            self.tile_at(self.plan[0]).slide(self, why="hint")
            self.emit("hint")

    def undo(self) -> None:
        """Take back a move or, when there is none, the shuffle or reset that wiped a round."""
        self.plan = []
        if self.round.trail:
            self.tile_at(self.round.trail.pop()).slide(self, why="undo")
            if self.is_solved:
                self.win()
        elif self.wiped:
            self.round, board = self.wiped.pop()
            self.lay_out(board)
            self.emit("restored")
            if self.is_solved and self.round.trail:
                self.win()

    def begin_round(self, new: Round, board: list[int]) -> None:
        if len(self.wiped) == MOST_WIPED:
            self.wiped.remove(min(self.wiped, key=lambda wiped: len(wiped[0].trail)))
        self.wiped.append((self.round, self.board))
        self.round, self.plan, self.played_size = new, [], self.size
        self.lay_out(board)
        self.outcome = "playing"  # this also calls off a "Bravo !" that is on its way

    def lay_out(self, board: list[int]) -> None:
        pieces = [self.hole, *self.tiles]  # so that pieces[number] is that number's piece
        for cell, number in zip(sliding_puzzle.cells(self.size), board, strict=True):
            pieces[number].cell = cell

    def tile_at(self, cell: Cell) -> NumberTile:
        return next(tile for tile in self.tiles if tile.cell == cell)

    @property
    def board(self) -> list[int]:
        numbers = {tile.cell: tile.number for tile in self.tiles}
        return [numbers.get(cell, sliding_puzzle.HOLE) for cell in sliding_puzzle.cells(self.size)]

    @property
    def is_solved(self) -> bool:
        return all(tile.is_home for tile in self.tiles)

    @property
    def moves(self) -> int:
        return len(self.round.trail)

    @property
    def clock(self) -> int:
        """The whole seconds that this round has lasted."""
        return self.round.ticks // TICKS_PER_SECOND

    def result(self) -> Result | None:
        if self.round.is_hinted or not self.round.is_shuffled:
            return None
        return Result(self.moves, lower_is_better=True, details={"time": clock_text(self.clock)})

    def report(self) -> dict[str, Any]:
        return {"board": self.board, "moves": self.moves, "seconds": self.clock}

    def settle(self) -> str:
        if self.played_size not in (0, self.size):
            return phrase("the board is of another size")
        return super().settle()
