"""The numbered tiles, and the hole that they slide into."""

import math
from dataclasses import dataclass, replace

from entities.taquin import colors
from lanterne import TICK, Box, Disc, Game, Point, Style
from lanterne.algorithms import Cell, centered
from lanterne.looks import Font, Group, Label, Pen, Picture, faded
from lanterne.menus import Photo
from lanterne.rules import Seconds, Tile, middle_of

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
FLASHES = {"move": FLASH, "undo": FLASH, "won": FLASH, "hint": HINTED, "": ICE}
ARROWS = {Point(0, -1): "up", Point(0, 1): "down", Point(-1, 0): "left", Point(1, 0): "right"}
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

    number: int
    home: Cell
    hole: Hole
    tuning: TileTuning
    glow = 0.0  # from 0 to 1, as it lights up and goes out
    why = ""  # why it is lighting up: one of the names in FLASHES

    def step(self, game: Game) -> None:
        is_asked = game.actions.tap or game.actions.held  # most of the time, nothing is
        if is_asked and self.can_slide(game) and (self.is_tapped(game) or self.is_pushed(game)):
            self.slide(game)

    def can_slide(self, game: Game) -> bool:
        return self.is_beside(self.hole) and game.outcome == "playing" and not game.happened("slid")

    def is_pushed(self, game: Game) -> bool:
        """Was the arrow pressed that points from this tile to the hole?"""
        return game.pressed(ARROWS[self.hole.middle - self.middle])

    def slide(self, game: Game, why: str = "move") -> None:
        """It changes places with the hole."""
        cell, self.hole.cell = self.hole.cell, self.cell
        self.slide_to(cell, max(self.tuning.slide_seconds - TICK, 0))  # with this tick
        self.light_up(why)
        game.emit("slid", at=self.middle, number=self.number, why=why)

    def light_up(self, why: str, delay: float = 0) -> None:
        self.why, self.glow = why, 0.0
        dark = self.tween(delay, glow=0)  # this also ends a flash that is under way
        dark.tween(self.tuning.flash_seconds, "linear", glow=1)

    def ripple(self, why: str = "") -> None:
        """All the tiles light up, one after another."""
        side = self.game.tuning.board.size
        self.light_up(why, RIPPLE_SECONDS * (self.middle.x + self.middle.y) / (2 * side))

    @property
    def is_home(self) -> bool:
        return self.cell == self.home

    def build(self) -> None:
        self.body = Group(self)
        self.slab = Box(self.body, FACE, ICE, CORNER)
        self.front = Group(self.body)
        Label(self.front, str(self.number), font=Font(0.42, 800), tint=colors.NAVY, fit=0.74)
        self.mark = Disc(self, 0.05, HOME, (0.33, -0.33)) if self.game.setup.mode else None
        self.shown: object = None

    def wear(self, part: Photo) -> None:
        """A part of a picture, with its number small in a corner."""
        self.front.remove()
        self.front = Group(self.body)
        Picture(self.front, FACE.grown(-0.025), part, CORNER - 0.025)
        Disc(self.front, 0.115, Style(faded(colors.NAVY, 0.8)), (-0.28, -0.28))
        Label(self.front, str(self.number), (-0.28, -0.28), Font(0.14, 700), colors.WHITE)

    def draw(self) -> None:
        is_movable = self.is_beside(self.hole) and self.game.outcome == "playing"
        # Most tiles are still, and it saves a lot of time to leave them alone.
        look = (self.cell, is_movable, self.glow)
        if look == self.shown:
            return
        self.shown = look
        if self.mark:
            self.mark.visible = self.is_home
        resting = MOVABLE if is_movable else ICE
        self.slab.style = FLASHES[self.why] if 0 < self.glow < 1 else resting
        if not self.game.view.settings.reduced_flashing:
            self.body.scale = 1 - 0.14 * math.sin(self.glow * math.pi)

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        if self.is_beside(self.hole):
            pen.box(centered(self.middle, 0.9, 0.9), pen.BODY)
            pen.line([self.middle, middle_of(self.home)], pen.DANGER)  # its way home
