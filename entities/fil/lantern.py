"""Each cell of the floor has a lantern, which is lit while the thread goes through it."""

from entities import pixel_art
from entities.fil.board import Board
from entities.fil.thread import Thread
from lanterne import clamp
from lanterne.pixel import Canvas, Lightmap, PixelActor, frames, tint, tints
from lanterne.rules import Event, Tile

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


class Lantern(PixelActor, Tile):
    thread: Thread
    layer = 2

    def build(self) -> None:
        self.spot = Board(self.game).middle_of(self.cell)  # in the picture
        self.glow = float(self.cell in self.thread.path)

    def react(self, event: Event) -> None:
        if event.name == "won" or (event.name == "lit" and event.at == self.cell):
            self.game.sparks.burst(self.spot, 9, tints.GOLD, speed=38, drift=(0, -12))

    def shine(self, lights: Lightmap) -> None:
        is_lit = self.cell in self.thread.path
        if self.glow != is_lit:
            change = self.game.view.dt / KINDLING or 1  # while time stands still, at once
            self.glow = clamp(self.glow + (change if is_lit else -change))
        lights.keep(self.spot, self.game.tuning.light_radius, pixel_art.FLAME, self.glow)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if self.glow:
            canvas.glow(self.spot, 9, HALO if self.glow == 1 else HALO * self.glow)
        if self.cell in self.thread.path:
            flicker = int(self.game.view.time * 5 + self.spot.x * 0.37 + self.spot.y * 0.61) % 2
            is_hers = self.cell == self.thread.path[0]
            canvas.stamp((pixel_art.LIT_LANTERN if is_hers else LIT)[flicker], self.spot)
        else:
            canvas.stamp(DARK, self.spot)
