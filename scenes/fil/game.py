"""What le Fil is, and how it is shown. Its rules are in rules.py."""

from entities.fil.board import Board
from lanterne import Point, Rect
from lanterne.films import SearchFilm
from lanterne.looks import Pen, Stage
from lanterne.menus import Page
from lanterne.pixel import HEIGHT, WIDTH, Canvas

from . import calendar
from .hud import Hud
from .pilot import weaver
from .rules import FilRules
from .scenery import Cave
from .words import WORDS

PAR = 90  # seconds


class Fil(FilRules):
    title = "Le Fil"
    order = 6
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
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

    def set_up(self) -> None:
        super().set_up()
        self.cave = self.add(Cave())

    def picture_size(self) -> tuple[int, int]:
        area = self.view.stage.area
        return (HEIGHT, WIDTH) if area.height > area.width else (WIDTH, HEIGHT)

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Board(self).area)

    def build(self) -> None:
        super().build()
        self.hud = Hud(self)
        self.view.speaker.set_echo(0.3, 0.3)

    def paint(self, canvas: Canvas) -> None:
        self.paint_cast(self.cave.lights, self.cave.ambient())
        self.hud.paint(canvas)
        if self.browsing is not None:
            calendar.paint(self, self.browsing, self.today, self.solved)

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
