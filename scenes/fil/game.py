"""The flow of le Fil: which cave is open, and what solving it earns."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from entities.fil.board import Board
from entities.fil.hint import Hint
from entities.fil.lantern import Lantern
from entities.fil.thread import Thread
from lanterne.algorithms import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.films.puzzles import SearchFilm
from lanterne.looks import Pen
from lanterne.looks.stage import Stage
from lanterne.menus.screen import Page
from lanterne.pixel import Canvas, PixelGame
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.rules import TICK, Result

from . import calendar, days
from .hud import Hud
from .levels import cave_number
from .pilot import weaver
from .scenery import Scenery
from .tuning import Tuning
from .words import WORDS

PAR = 90  # seconds


@dataclass
class FilState:
    number: int | None = None  # of the cave, once another than the seed's has been opened
    solved: days.Solved = field(default_factory=dict)  # since this go began
    paths: dict[str, list[Cell]] = field(default_factory=dict)  # left unfinished in other caves
    ticks: dict[str, int] = field(default_factory=dict)  # spent in each cave
    helps: dict[str, list[str]] = field(default_factory=dict)  # in each: "hint", "unwound"
    browsing: int | None = None  # the day that is pointed at, while the calendar is open


class Fil(PixelGame):
    title = "Le Fil"
    order = 6
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
    controls = {
        "undo": ["letter u", "backspace", "gamepad b"],
        "hint": ["letter h", "gamepad x"],
        "reset": ["letter r", "gamepad left shoulder"],
        "another": ["letter n", "gamepad y"],
        "earlier": ["page up", "gamepad left stick"],
        "later": ["page down", "gamepad right stick"],
        "calendar": ["letter c", "gamepad right shoulder"],
    }
    sounds = {
        "lit": "fil_lantern",
        "unwound": "fil_unwind",
        "bump": "fil_bump",
        "hint": "fil_hint",
        "opened": "fil_cave",
        "won": "fil_bravo",
    }
    pilots = {"weaver": weaver}
    medals = {
        "unaided": lambda game: "hint" not in game.helps,
        "under_par": lambda game: game.clock <= PAR,
        "one_stroke": lambda game: not game.helps,
    }
    has_title_screen = False
    tuning: Tuning = Tuning()
    state: FilState = FilState()

    @classmethod
    def seed_of_the_day(cls, today: date) -> int:
        return max(days.number_of(today), 1)

    def set_up(self) -> None:
        self.canvas_size = (self.tuning.cave.size, self.tuning.cave.size)
        self.ending_delay = self.tuning.bravo_delay
        self.puzzle = cave_number(self.number, self.tuning.cave)
        self.thread = self.add(Thread(self.puzzle, self.state.paths.get(str(self.number), [])))
        self.hint = self.add(Hint(self.thread))
        for cell in sorted(self.puzzle.floor):
            self.add(Lantern(cell, self.thread, self.tuning.light_radius))

    @property
    def cast_is_still(self) -> bool:
        return self.outcome != "playing" or self.state.browsing is not None

    def step(self) -> None:
        self.keep_count()
        if self.state.browsing is not None:
            self.browse(self.state.browsing)
        elif self.pressed("calendar") and self.today:
            self.state.browsing = self.number if self.is_daily else self.today
            if self.outcome == "won":
                self.open_cave(self.number)
        elif self.thread.is_complete and self.outcome == "playing":
            self.credit_the_day()
            self.win()
        elif self.pressed("another"):
            self.open_cave(self.rng.choice(days.RANDOM_CAVES))
        elif self.pressed("earlier") or self.pressed("later"):
            wanted = self.number + (1 if self.pressed("later") else -1)
            wanted = max(min(wanted, self.today), 1)  # from a random cave, both lead to today's
            if wanted != self.number:
                self.open_cave(wanted)
            else:
                self.emit("bump")
        elif self.pressed("reset") and self.outcome == "won":
            self.open_cave(self.number)

    def keep_count(self) -> None:
        state, cave = self.state, str(self.number)
        if not self.cast_is_still:
            state.ticks[cave] = state.ticks.get(cave, 0) + 1
        for name in filter(self.happened, ("hint", "unwound")):
            state.helps[cave] = sorted({*self.helps, name})

    def browse(self, day: int) -> None:
        day, is_picked = calendar.browse(self, day)
        self.state.browsing = None if is_picked or self.pressed("undo") else day
        if is_picked and day != self.number:
            self.open_cave(day)

    def open_cave(self, number: int) -> None:
        if self.thread.is_complete:  # it starts afresh
            self.state.ticks.pop(str(self.number), None)
            self.state.helps.pop(str(self.number), None)
        self.state.paths[str(self.number)] = [] if self.thread.is_complete else self.thread.path
        self.state.number, self.outcome = number, "playing"
        self.load_level(1)
        self.emit("opened")

    def credit_the_day(self) -> None:
        if self.is_daily:
            how = days.ON_ITS_DAY if self.number == self.today else days.LATE
            self.state.solved[str(self.number)] = max(how, self.solved.get(str(self.number), how))
            self.remember(self.state.solved)

    @property
    def number(self) -> int:
        return self.setup.seed if self.state.number is None else self.state.number

    @property
    def clock(self) -> float:
        """The seconds spent in this cave."""
        return self.state.ticks.get(str(self.number), 0) * TICK

    @property
    def helps(self) -> list[str]:
        return self.state.helps.get(str(self.number), [])

    @property
    def today(self) -> int:
        """The day on which this go began: midnight changes nothing."""
        return days.number_of(self.setup.today)

    @property
    def is_daily(self) -> bool:
        return 1 <= self.number <= self.today

    @property
    def solved(self) -> days.Solved:
        return self.setup.memory | self.state.solved

    @property
    def streak(self) -> int:
        return days.streak(self.solved, self.today)

    def result(self) -> Result | None:
        return Result(self.streak) if self.is_daily and self.number == self.today else None

    def report(self) -> dict[str, Any]:
        side = range(self.tuning.cave.size)
        marks = dict.fromkeys(self.puzzle.floor, ".") | {self.puzzle.start: "S"}
        return {
            "cave": ["".join(marks.get((column, row), "#") for column in side) for row in side],
            "path": [list(cell) for cell in self.thread.path],
            "number": self.number,
            "solutions": len(self.puzzle.solutions),
            "streak": self.streak,
            "hint": list(self.hint.cell) if self.hint.state.is_shown else None,
        }

    # The looks are in scenery.py and hud.py.

    def picture_size(self) -> tuple[int, int]:
        area = self.view.stage.area
        return (HEIGHT, WIDTH) if area.height > area.width else (WIDTH, HEIGHT)

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Board(self).area)

    def build(self) -> None:
        super().build()
        self.scenery, self.hud = Scenery(self), Hud(self)
        self.view.speaker.set_echo(0.3, 0.3)

    def paint(self, canvas: Canvas) -> None:
        self.scenery.paint()
        self.hud.paint(canvas)
        if self.state.browsing is not None:
            calendar.paint(self, self.state.browsing, canvas)

    def dress_page(self, name: str, page: Page) -> None:
        self.hud.dress(name, page)

    def build_poster(self, stage: Stage) -> Rect:
        return self.hud.room_for_buttons if self.outcome == "won" else stage.area

    def xray(self, pen: Pen) -> None:
        """Every solution, side by side. Those that the path can still become are bright."""
        for index, solution in enumerate(self.puzzle.solutions):
            is_open = self.hint.shared_with(solution) == len(self.thread.path)
            shift = 0.25 + 0.5 * (index + 0.5) / len(self.puzzle.solutions)
            places = [Point(*cell) + (shift, shift) for cell in solution]
            pen.line(places, pen.PLAN if is_open else pen.FAINT)
        pen.offer(SearchFilm, self.puzzle.floor, self.thread.path, self.tuning.cave.size)
