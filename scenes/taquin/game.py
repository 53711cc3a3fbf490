"""The cast and the flow of Taquin: shuffling, counting, undoing, hinting and winning."""

from dataclasses import dataclass, field
from typing import Any

from entities.taquin.pieces import Hole, NumberTile
from lanterne.algorithms import Rect, sliding_puzzle
from lanterne.algorithms.search import Cell
from lanterne.clock import TICKS_PER_SECOND
from lanterne.errors import phrase
from lanterne.looks import Pen
from lanterne.rules import Event, Game, Mode, Result, clock_text
from lanterne.rules.ready_made.tile import middle_of

from . import hud, layout
from .pictures import PictureChooser
from .pilot import solver
from .tuning import Tuning
from .words import WORDS

MOST_WIPED = 50  # rounds that undo can bring back
PAR_SECONDS, PAR_MOVES = 1.8, 2.2  # times the cube of the size, as the work grows that fast


@dataclass
class Round:
    """One go at the puzzle, from a shuffle or a reset."""

    is_timed: bool = False  # the clock waits for the first move, shuffle or reset
    is_shuffled: bool = False
    is_hinted: bool = False
    ticks: int = 0
    trail: list[Cell] = field(default_factory=list)  # where the hole was before each move


@dataclass
class TaquinState:
    round: Round = field(default_factory=Round)
    wiped: list[tuple[Round, list[int]]] = field(default_factory=list)  # each with its board
    plan: list[Cell] = field(default_factory=list)  # the solver's moves, the next one first
    size: int = 0  # of the board that these were played on, once it has been touched


class Taquin(Game):
    title = "Taquin 10×10"
    order = 2
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
    controls = {
        "arrows": True,  # and not WASD, as S shuffles
        "shuffle": ["letter s", "gamepad y"],
        "reset": ["letter r", "gamepad left shoulder"],
        "hint": ["letter h", "gamepad x"],
        "undo": ["letter u", "backspace", "gamepad b"],
    }
    view_controls = {"change_picture": ["letter p", "gamepad right shoulder"]}
    sounds = {
        "slid": "taquin_slide",
        "home": "taquin_home",
        "row": "taquin_row",
        "hint": "taquin_hint",
        "shuffled": "taquin_shuffle",
        "reset": "taquin_reset",
        "restored": "taquin_reset",
        "won": "taquin_bravo",
    }
    pilots = {"solver": solver}
    modes = {
        "10x10": Mode(),
        **{f"{side}x{side}": Mode({"board.size": side}) for side in (3, 4, 5, 6)},
        "picture": Mode({"board.size": 4, "board.bravo_delay": 2.5}),  # time to see it whole
    }
    medals = {
        "unaided": lambda game: game.result() is not None,
        "under_par": lambda game: game.result() and game.clock <= game.size**3 * PAR_SECONDS,
        "few_moves": lambda game: game.result() and game.moves <= game.size**3 * PAR_MOVES,
    }
    blanks = {"tiles": 99}
    theme = hud.THEME
    is_mostly_still = True
    has_title_screen = False
    again_action = "shuffle"
    tuning: Tuning = Tuning()
    state: TaquinState = TaquinState()

    def set_up(self) -> None:
        self.size = self.tuning.board.size
        self.canvas_size = (self.size, self.size)
        self.ending_delay = self.tuning.board.bravo_delay
        self.blanks = {"tiles": self.size**2 - 1}
        *homes, last = sliding_puzzle.cells(self.size)
        self.hole = self.add(Hole(last))
        self.tiles = [
            self.add(NumberTile(number, home, self.hole, self.tuning.tile))
            for number, home in enumerate(homes, start=1)
        ]

    def step(self) -> None:
        if self.state.round.is_timed and self.outcome == "playing":
            self.state.round.ticks += 1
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
        state = self.state
        state.round.is_timed, state.size = True, self.size
        state.round.trail.append(tile.state.cell)
        # The plan is kept while it is followed. A new one at each hint could go round in circles.
        followed = state.plan and state.plan[0] == self.hole.state.cell
        state.plan = state.plan[1:] if followed else []
        if self.is_solved:
            self.win()
        elif tile.is_home and all(t.is_home for t in self.tiles[: tile.number]):
            self.emit("row" if tile.number % self.size == 0 else "home", at=tile.middle)

    def give_hint(self) -> None:
        """Play the solver's next move."""
        if not self.is_solved:
            self.state.plan = self.state.plan or sliding_puzzle.solve(self.board)
            self.state.round.is_hinted = True
            self.tile_at(self.state.plan[0]).slide(self, why="hint")
            self.emit("hint")

    def undo(self) -> None:
        """Take back a move or, when there is none, the shuffle or reset that wiped a round."""
        state = self.state
        state.plan = []
        if state.round.trail:
            self.tile_at(state.round.trail.pop()).slide(self, why="undo")
            if self.is_solved:
                self.win()
        elif state.wiped:
            state.round, board = state.wiped.pop()
            self.lay_out(board)
            self.emit("restored")
            if self.is_solved and state.round.trail:
                self.win()

    def begin_round(self, new: Round, board: list[int]) -> None:
        state = self.state
        if len(state.wiped) == MOST_WIPED:
            state.wiped.remove(min(state.wiped, key=lambda wiped: len(wiped[0].trail)))
        state.wiped.append((state.round, self.board))
        state.round, state.plan, state.size = new, [], self.size
        self.lay_out(board)
        self.outcome = "playing"  # this also calls off a "Bravo !" that is on its way

    def lay_out(self, board: list[int]) -> None:
        pieces = [self.hole, *self.tiles]  # so that pieces[number] is that number's piece
        for cell, number in zip(sliding_puzzle.cells(self.size), board, strict=True):
            pieces[number].state.cell = cell

    def tile_at(self, cell: Cell) -> NumberTile:
        return next(tile for tile in self.tiles if tile.state.cell == cell)

    @property
    def board(self) -> list[int]:
        numbers = {tile.state.cell: tile.number for tile in self.tiles}
        return [numbers.get(cell, sliding_puzzle.HOLE) for cell in sliding_puzzle.cells(self.size)]

    @property
    def is_solved(self) -> bool:
        return all(tile.is_home for tile in self.tiles)

    @property
    def moves(self) -> int:
        return len(self.state.round.trail)

    @property
    def clock(self) -> int:
        """The whole seconds that this round has lasted."""
        return self.state.round.ticks // TICKS_PER_SECOND

    def result(self) -> Result | None:
        if self.state.round.is_hinted or not self.state.round.is_shuffled:
            return None
        return Result(self.moves, lower_is_better=True, details={"time": clock_text(self.clock)})

    def report(self) -> dict[str, Any]:
        return {"board": self.board, "moves": self.moves, "seconds": self.clock}

    def settle(self) -> str:
        return "" if self.state.size in (0, self.size) else phrase("the board is of another size")

    # The looks are in layout.py and hud.py.

    def place_canvas(self, area: Rect) -> Rect:
        board = layout.alone(area) if self.setup.demo == "card" else layout.arrange(area).board
        return layout.inside(board)

    def build(self) -> None:
        self.hud = hud.Hud(self)

    def draw(self) -> None:
        self.hud.draw()

    def react(self, event: Event) -> None:
        if event.name == "change_picture" and self.setup.mode == "picture":
            PictureChooser(self.view)

    def xray(self, pen: Pen) -> None:
        """The next moves of the plan that hints follow."""
        way = [self.hole.state.cell, *self.state.plan[:8]]
        pen.line([middle_of(cell) for cell in way], pen.PLAN, width=4)
