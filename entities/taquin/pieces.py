"""The numbered tiles, and the hole that they slide into."""

import math
from dataclasses import dataclass, replace

from entities.taquin import colors
from lanterne.algorithms import Point, centered, clamp
from lanterne.algorithms.geometry import ease_out
from lanterne.algorithms.search import Cell
from lanterne.controls.table import DIRECTIONS
from lanterne.engine.discard import discard
from lanterne.engine.pixels import Pixels
from lanterne.looks import Box, Disc, Font, Group, Label, Pen, Style, faded
from lanterne.looks.picture import Picture
from lanterne.rules import Event, Game, Seconds
from lanterne.rules.ready_made.tile import Tile, middle_of

# Sizes are in cells.
FACE = centered(Point(0, 0), 0.91, 0.91)
CORNER = 0.17
ICE = Style(
    fill=colors.ICE_TOP,
    fill_bottom=colors.ICE_BOTTOM,
    glow=faded(colors.BLACK, 0.7),
    glow_width=0.06,
    glow_drop=0.035,
)
MOVABLE = replace(ICE, outline=colors.DEEP_MINT, outline_width=0.06)
FLASH = replace(ICE, fill=colors.WHITE, fill_bottom=colors.MINT)
HINTED = replace(ICE, fill=colors.WHITE, fill_bottom=colors.GOLD)
HOLLOW = Style(fill=colors.HOLE, inset=faded(colors.BLACK, 0.9), inset_width=0.3)
HOME = Style(colors.DEEP_MINT, outline=colors.WHITE, outline_width=0.012)
RIPPLE_SECONDS = 0.3  # for a ripple to cross the whole board


@dataclass(frozen=True)
class TileTuning:
    slide_seconds: Seconds
    flash_seconds: Seconds


class Hole(Tile):
    layer = -1

    def build(self) -> None:
        Box(self, FACE, HOLLOW, CORNER)


class NumberTile(Tile):
    """Slides into the hole when it is tapped, or when an arrow pushes it. Emits "slid"."""

    def __init__(self, number: int, home: Cell, hole: Hole, tuning: TileTuning) -> None:
        super().__init__(home)
        self.number = number
        self.home = home
        self.hole = hole
        self.tuning = tuning

    def step(self, game: Game) -> None:
        if self.can_slide(game) and (self.is_tapped(game) or self.is_pushed(game)):
            self.slide(game)

    def can_slide(self, game: Game) -> bool:
        return self.is_beside(self.hole) and game.outcome == "playing" and not game.happened("slid")

    def is_pushed(self, game: Game) -> bool:
        """Was the arrow pressed that points from this tile to the hole?"""
        way = self.hole.middle - self.middle
        return any(game.pressed(name) and arrow == way for name, arrow in DIRECTIONS.items())

    def slide(self, game: Game, why: str = "move") -> None:
        self.state.cell, self.hole.state.cell = self.hole.state.cell, self.state.cell
        game.emit("slid", at=self.middle, number=self.number, why=why)

    @property
    def is_home(self) -> bool:
        return self.state.cell == self.home

    def build(self) -> None:
        self.face = Box(self, FACE, ICE, CORNER)
        self.front = Group(self)
        Label(self.front, str(self.number), font=Font(0.42, 800), tint=colors.NAVY, fit=0.74)
        self.mark = Disc(self, 0.05, HOME, (0.33, -0.33)) if self.game.setup.mode else None
        self.flash = FLASH
        self.flashed_at = -math.inf  # the start of the animation, in game time
        self.came_from = Point(0, 0)  # the way back to where it slid from
        self.shown: object = None

    def wear(self, part: Pixels) -> None:
        """A part of a picture, with its number small in a corner."""
        discard(self.front)
        self.front = Group(self)
        self.front.reparent_to(self, -1)
        self.face.reparent_to(self, -2)
        Picture(self.front, FACE.grown(-0.025), part, CORNER - 0.025)
        Disc(self.front, 0.115, Style(faded(colors.NAVY, 0.8)), (-0.28, -0.28))
        Label(self.front, str(self.number), (-0.28, -0.28), Font(0.14, 700), colors.WHITE)

    def react(self, event: Event) -> None:
        time = self.game.view.time
        if event.name == "slid" and event.details["number"] == self.number:
            self.flash = HINTED if event.details["why"] == "hint" else FLASH
            self.flashed_at, self.came_from = time, self.hole.middle - self.middle
        elif event.name in ("shuffled", "reset", "restored", "won"):
            self.flash = FLASH if event.name == "won" else ICE
            delay = RIPPLE_SECONDS * sum(self.middle) / sum(self.game.canvas_size or ())
            self.flashed_at, self.came_from = time + delay, Point(0, 0)

    def draw(self) -> None:
        age = self.game.view.time - self.flashed_at
        is_animated = 0 <= age < max(self.tuning.flash_seconds, self.tuning.slide_seconds)
        is_movable = self.is_beside(self.hole) and self.game.outcome == "playing"
        # Most tiles are still, and it saves a lot of time to leave them alone.
        look = (self.state.cell, is_movable, age if is_animated else None)
        if look == self.shown:
            return
        self.shown = look
        if self.mark:
            self.mark.visible = self.is_home
        flash = clamp(age / max(self.tuning.flash_seconds, 0.001))
        way_left = 1 - ease_out(age / max(self.tuning.slide_seconds, 0.001))
        self.face.style = self.flash if 0 < flash < 1 else MOVABLE if is_movable else ICE
        self.position = self.middle + self.came_from * way_left
        if not self.game.view.settings.reduced_flashing:
            self.scale = 1 - 0.14 * math.sin(flash * math.pi)

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        if self.is_beside(self.hole):
            pen.box(centered(self.middle, 0.9, 0.9), pen.BODY)
            pen.line([self.middle, middle_of(self.home)], pen.DANGER)  # its way home
