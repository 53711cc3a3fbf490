"""A lily sings when a ring reaches it. The larger it is, the lower."""

import math
from functools import cache

import numpy as np

from entities.mare.shore import afloat
from lanterne import Game, Point, clamp
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelActor, corner_of, frames, patterns, tint, tints
from lanterne.rules import ticks_in
from lanterne.sound import note

SCALE = ["D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5"]  # D major pentatonic
LARGEST = 15  # px: a lily of this radius sings the first note, and each px less is the next
STRUCK_AT = "D5"  # the note of the recipe, which is played faster or slower
RESTS = 0.15  # seconds: a lily that is reached again sooner is still ringing, and is not struck
SHINES = 1.1  # seconds for its light to fall to a third
# From the lowest note to the highest.
LIGHTS = ("ff7a9c", "ff8f6b", "ffab54", "ffd25e", "e4f06a", "9cf0a0", "7fe4ff", "a8b4ff", "e0a4ff")
BUD, HALF_OPEN, FLOWER = frames(
    """
    .........  .........  ....X....
    .........  ....X....  .o.oXo.o.
    ....X....  ..o.X.o..  .XooXooX.
    ...oXo...  ..XoXoX..  ooXoYoXoo
    ...oXo...  .ooXYXoo.  .XXYYYXX.
    ....d....  ...ddd...  ..ddddd..
    """,
    X=tints.WHITE,
    o=tint("#d0c0cc"),
    d=tint("#8a7890"),
    Y=tints.GOLD * 1.3,
)


class Lily(PixelActor):
    """Emits "note" each time that it sings, and "bell" when that is to be heard."""

    model = "circle"  # for `touching`
    layer = 2
    sang_at: int | None = None  # a tick
    volume = 0.0  # of that song

    def __init__(self, place: Point, radius: float, index: int) -> None:
        super().__init__(afloat(place, radius), size=2 * radius)
        self.radius, self.index = radius, index
        self.degree = round(clamp(LARGEST - radius, 0, len(SCALE) - 1))  # its place in the scale
        self.hertz = note(SCALE[self.degree])

    def sing(self, game: Game, volume: float) -> None:
        game.emit("note", lily=self.index, hertz=self.hertz)
        self.strike(game, volume)

    def strike(self, game: Game, volume: float) -> None:
        if self.sang_at is None or game.ticks - self.sang_at >= ticks_in(RESTS):
            self.sang_at, self.volume = game.ticks, volume
            game.emit("bell", at=self, pitch=self.hertz / note(STRUCK_AT), volume=volume)

    def move_to(self, place: Point) -> None:
        self.place = afloat(place, self.radius)

    def settle(self) -> None:
        """An edit may have moved the shore."""
        self.move_to(self.place)

    def build(self) -> None:
        self.tint = tint(LIGHTS[self.degree % len(LIGHTS)])

    def glow(self) -> float:
        """From 1, as it sings at its loudest, down to 0."""
        return math.sqrt(self.volume) * math.exp(-self.since(self.sang_at or 0) / SHINES)

    def shine(self, lights: Lightmap) -> None:
        glow = self.glow()
        if glow > 0.02:
            lights.add(self.place, 26 + 2 * self.radius, self.tint * (3 * glow))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, glow = self.game.view.time, self.glow()
        place = self.smooth("place") + (0, math.sin(time * 0.8 + self.index) * (0.6 + glow))
        shape, greens = leaf(round(self.radius), notch=self.index * 2.4)
        x, y = corner_of(shape, place)
        canvas.cover(shape, (x + 1, y + 2), tints.NIGHT, opacity=0.55)  # its shadow
        canvas.cover(shape, (x, y), greens * (lights.at(place) * 0.3 + 0.44))
        if glow > 0.02:
            canvas.glow(place, 5 + self.radius, self.tint * (0.45 * glow))
        flower = FLOWER if glow > 0.4 else HALF_OPEN if glow > 0.12 else BUD
        canvas.stamp(flower, place, light=self.tint * (0.75 + 0.2 * glow) + 0.3 * glow)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.radius, pen.BODY)
        pen.text(self.place, f"{SCALE[self.degree]} {self.hertz:.0f} Hz")


@cache  # each is worked out only once
def leaf(radius: int, notch: float) -> tuple[np.ndarray, np.ndarray]:
    """The mask and the pixels of a round leaf with a slice missing, veins, and a moonlit rim."""
    away = patterns.distances(radius)
    down, across = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    turn = (np.arctan2(down, across) - notch) % math.tau - math.pi
    mask = (away <= radius + 0.3) & ((np.abs(turn) > 0.24) | (away < 2))
    is_vein = np.abs(np.sin(turn * 4.5)) * away < 2.3
    is_rim = mask & ~np.pad(patterns.eroded(mask)[1:-1, 1:-1], 1)
    shade = np.where(is_rim, np.where(across > down, 1.5, 0.75), np.where(is_vein, 1.2, 1))
    return mask, (tint("#4fb060") * shade * np.where(away < radius * 0.55, 0.88, 1)).astype("f4")
