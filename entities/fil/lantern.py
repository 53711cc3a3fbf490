"""Each cell of the floor has a lantern, which is lit while the thread goes through it."""

from entities import pixel_art
from entities.fil.board import Board
from entities.fil.thread import Thread
from lanterne.algorithms import clamp
from lanterne.algorithms.search import Cell
from lanterne.looks.tints import tint
from lanterne.pixel import Canvas, Lightmap, PixelEntity, frames, tints
from lanterne.rules import Event
from lanterne.rules.ready_made.tile import Tile

KINDLING = 0.2  # seconds, to light up or go out
HALO = tints.AMBER * 0.5
ART = """
    ...m...  ...m...
    ..MMM..  ..MMM..
    .MmmmM.  .MmmmM.
    .mgfgm.  .mfggm.
    .mfFfm.  .mfFfm.
    .mfFfm.  .mFFfm.
    .MMMMM.  .MMMMM.
    ..mmm..  ..mmm..
"""
LIT = frames(ART, m=tint("#6a361c"), M=tint("#c8802e"), g=tints.AMBER, f=tints.GOLD, F=tints.WHITE)
DARK = frames(ART, m=tint("#6c6a90"), M=tint("#a09ec0"), g=tints.INK, f=tints.INK, F=tints.SLATE)[0]


class Lantern(PixelEntity, Tile):
    layer = 2

    def __init__(self, cell: Cell, thread: Thread, radius: float) -> None:
        super().__init__(cell)
        self.thread = thread
        self.radius = radius

    @property
    def is_lit(self) -> bool:
        return self.state.cell in self.thread.path

    def build(self) -> None:
        self.place = Board(self.game).middle_of(self.state.cell)
        self.glow = float(self.is_lit)

    def react(self, event: Event) -> None:
        if event.name == "won" or (event.name == "lit" and event.at == self.state.cell):
            self.game.sparks.burst(self.place, 9, tints.GOLD, speed=38, drift=(0, -12))

    def shine(self, lights: Lightmap) -> None:
        change = self.game.view.dt / KINDLING or 1  # while time stands still, at once
        self.was_lit = self.is_lit
        self.glow = clamp(self.glow + (change if self.was_lit else -change))
        lights.keep(self.place, self.radius, pixel_art.FLAME, self.glow)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        is_hers = self.state.cell == self.thread.path[0]
        flicker = int(self.game.view.time * 5 + self.place.x * 0.37 + self.place.y * 0.61) % 2
        if self.glow:
            canvas.glow(self.place, 9, HALO if self.glow == 1 else HALO * self.glow)
        lit = pixel_art.LIT_LANTERN if is_hers else LIT
        canvas.stamp(lit[flicker] if self.was_lit else DARK, self.place)
