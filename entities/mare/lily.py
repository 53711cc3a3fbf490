"""A lily sings when a ring reaches it. The larger it is, the lower."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from entities.mare.shore import afloat
from lanterne.algorithms import Point, clamp
from lanterne.looks import Pen
from lanterne.looks.tints import Mask, Pixels, tint
from lanterne.pixel import Canvas, Lightmap, PixelEntity, frames, tints
from lanterne.pixel.canvas import corner_of
from lanterne.pixel.patterns import distances, eroded
from lanterne.rules import TICK, Game, ticks_in
from lanterne.sound import note

SCALE = ["D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5"]  # D major pentatonic
LARGEST = 15  # px: a lily of this radius sings the first note, and each px less is the next
STRUCK_AT = "D5"  # the note of the recipe, which is played faster or slower
FINGERTIP = 10  # px: a smaller lily can still be picked up from this far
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


@dataclass
class LilyState:
    place: Point
    sang_at: int | None = None  # a tick
    volume: float = 0  # of that song


class Lily(PixelEntity):
    """Emits "note" each time that it sings, and "bell" when that is to be heard."""

    state: LilyState
    layer = 2

    def __init__(self, place: Point, radius: float, index: int) -> None:
        super().__init__()
        self.radius, self.index = radius, index
        self.degree = round(clamp(LARGEST - radius, 0, len(SCALE) - 1))
        self.hertz = note(SCALE[self.degree])
        self.state = LilyState(afloat(place, radius))

    def sing(self, game: Game, volume: float) -> None:
        game.emit("note", lily=self.index, hertz=self.hertz)
        self.strike(game, volume)

    def strike(self, game: Game, volume: float) -> None:
        state = self.state
        if state.sang_at is None or game.ticks - state.sang_at >= ticks_in(RESTS):
            state.sang_at, state.volume = game.ticks, volume
            game.emit("bell", at=state.place, pitch=self.hertz / note(STRUCK_AT), volume=volume)

    def covers(self, place: Point) -> bool:
        return place.distance_to(self.state.place) <= max(self.radius, FINGERTIP)

    def move_to(self, place: Point) -> None:
        self.state.place = afloat(place, self.radius)

    def settle(self) -> None:
        self.move_to(self.state.place)

    # Its looks

    def build(self) -> None:
        self.light = tint(LIGHTS[self.degree % len(LIGHTS)])

    @property
    def glow(self) -> float:
        if self.state.sang_at is None:
            return 0
        age = max(self.game.view.time - self.state.sang_at * TICK, 0)
        return math.sqrt(self.state.volume) * math.exp(-age / SHINES)

    def shine(self, lights: Lightmap) -> None:
        if (glow := self.glow) > 0.02:
            lights.add(self.state.place, 26 + 2 * self.radius, self.light * (3 * glow))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, glow = self.game.view.time, self.glow
        place = self.smooth("place") + (0, math.sin(time * 0.8 + self.index) * (0.6 + glow))
        mask, leaf = pad(round(self.radius), notch=self.index * 2.4)
        x, y = corner_of(mask, place)
        canvas.cover(mask, (x + 1, y + 2), tints.NIGHT, opacity=0.55)
        canvas.cover(mask, (x, y), leaf * (lights.at(place) * 0.3 + 0.44))
        if glow > 0.02:
            canvas.glow(place, 5 + self.radius, self.light * (0.45 * glow))
        flower = FLOWER if glow > 0.4 else HALF_OPEN if glow > 0.12 else BUD
        canvas.stamp(flower, place, light=self.light * (0.75 + 0.2 * glow) + 0.3 * glow)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.state.place, self.radius, pen.BODY)
        pen.text(self.state.place, f"{SCALE[self.degree]} {self.hertz:.0f} Hz")


@cache
def pad(radius: int, notch: float) -> tuple[Mask, Pixels]:
    """A round leaf with a slice missing, veins, and a rim that catches the moon."""
    away = distances(radius)
    down, across = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    turn = (np.arctan2(down, across) - notch) % math.tau - math.pi
    mask = (away <= radius + 0.3) & ((np.abs(turn) > 0.24) | (away < 2))
    is_vein = np.abs(np.sin(turn * 4.5)) * away < 2.3
    is_rim = mask & ~np.pad(eroded(mask)[1:-1, 1:-1], 1)
    shade = np.where(is_rim, np.where(across > down, 1.5, 0.75), np.where(is_vein, 1.2, 1))
    return mask, (tint("#4fb060") * shade * np.where(away < radius * 0.55, 0.88, 1)).astype("f4")
