"""What Taquin is: its name, its words, its sounds and its modes. Its rules are in rules.py."""

from lanterne import Rect
from lanterne.looks import Pen
from lanterne.rules import Event, Mode, middle_of

from . import hud, layout
from .pictures import PictureChooser
from .pilot import solver
from .rules import TaquinRules
from .words import WORDS

PAR_SECONDS, PAR_MOVES = 1.8, 2.2  # times the cube of the size, as the work grows that fast


class Taquin(TaquinRules):
    title = "Taquin 10×10"
    order = 2
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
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
        way = [self.hole.cell, *self.plan[:8]]
        pen.line([middle_of(cell) for cell in way], pen.PLAN, width=4)
