"""The flow of le Fil: which cave is open, and what solving it earns."""

from datetime import date

from entities.fil.hint import Hint
from entities.fil.lantern import Lantern
from entities.fil.thread import Thread
from lanterne import TICK, Result
from lanterne.algorithms import Cell
from lanterne.pixel import PixelGame

from . import calendar, days
from .levels import cave_number
from .tuning import Tuning


class FilRules(PixelGame):
    controls = {
        "undo": ["letter u", "backspace", "gamepad b"],
        "hint": ["letter h", "gamepad x"],
        "reset": ["letter r", "gamepad left shoulder"],
        "another": ["letter n", "gamepad y"],
        "earlier": ["page up", "gamepad left stick"],
        "later": ["page down", "gamepad right stick"],
        "calendar": ["letter c", "gamepad right shoulder"],
    }
    tuning: Tuning = Tuning()

    number = 0  # of the cave that is open
    browsing: int | None = None  # the day that is pointed at, while the calendar is open
    # Each of these has the number of a cave, as text, for its key.
    wins: days.Solved = {}  # since this go began
    paths: dict[str, list[Cell]] = {}  # left unfinished
    spent: dict[str, int] = {}  # ticks
    helped: dict[str, list[str]] = {}  # with "hint", "unwound" or both
    old_names = {"solved": "wins", "ticks": "spent", "helps": "helped"}  # in old saves

    @classmethod
    def seed_of_the_day(cls, today: date) -> int:
        return max(days.number_of(today), 1)

    def set_up(self) -> None:
        self.number = self.number or self.setup.seed
        self.today = days.number_of(self.setup.today)  # when this go began, even after midnight
        self.is_daily = 1 <= self.number <= self.today
        self.canvas_size = (self.tuning.cave.size, self.tuning.cave.size)
        self.ending_delay = self.tuning.bravo_delay
        self.puzzle = cave_number(self.number, self.tuning.cave)
        self.thread = self.add(Thread(self.puzzle, self.paths.get(str(self.number), [])))
        self.hint = self.add(Hint(self.thread))
        for cell in sorted(self.puzzle.floor):
            self.add(Lantern(cell, thread=self.thread))

    @property
    def cast_is_still(self) -> bool:
        return self.outcome != "playing" or self.browsing is not None

    def step(self) -> None:
        self.keep_count()
        if self.browsing is not None:
            self.browse(self.browsing)
        elif self.pressed("calendar") and self.today:
            self.browsing = self.number if self.is_daily else self.today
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
        cave = str(self.number)
        if not self.cast_is_still:
            self.spent[cave] = self.spent.get(cave, 0) + 1
        for name in filter(self.happened, ("hint", "unwound")):
            self.helped[cave] = sorted({*self.helps, name})

    def browse(self, day: int) -> None:
        day, is_picked = calendar.browse(self, day, self.today)
        self.browsing = None if is_picked or self.pressed("undo") else day
        if is_picked and day != self.number:
            self.open_cave(day)

    def open_cave(self, number: int) -> None:
        if self.thread.is_complete:  # it starts afresh
            self.spent.pop(str(self.number), None)
            self.helped.pop(str(self.number), None)
        self.paths[str(self.number)] = [] if self.thread.is_complete else self.thread.path
        self.number, self.outcome = number, "playing"
        self.load_level(1)
        self.emit("opened")

    def credit_the_day(self) -> None:
        if self.is_daily:
            how = days.ON_ITS_DAY if self.number == self.today else days.LATE
            self.wins[str(self.number)] = max(how, self.solved.get(str(self.number), how))
            self.remember(self.wins)

    @property
    def clock(self) -> float:
        """The seconds spent in this cave."""
        return self.spent.get(str(self.number), 0) * TICK

    @property
    def helps(self) -> list[str]:
        return self.helped.get(str(self.number), [])

    @property
    def solved(self) -> days.Solved:
        return self.setup.memory | self.wins

    @property
    def streak(self) -> int:
        return days.streak(self.solved, self.today)

    def result(self) -> Result | None:
        return Result(self.streak) if self.is_daily and self.number == self.today else None

    def report(self) -> dict[str, object]:
        side = range(self.tuning.cave.size)
        marks = dict.fromkeys(self.puzzle.floor, ".") | {self.puzzle.start: "S"}
        return {
            "cave": ["".join(marks.get((column, row), "#") for column in side) for row in side],
            "path": [list(cell) for cell in self.thread.path],
            "number": self.number,
            "solutions": len(self.puzzle.solutions),
            "streak": self.streak,
            "hint": list(self.hint.cell) if self.hint.is_shown else None,
        }
