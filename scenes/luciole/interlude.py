"""What is painted between two flights: the fall to the next cave, or the light going out."""

import math

import numpy as np

from entities import pixel_art
from lanterne import clamp
from lanterne.pixel import Canvas, tint, tints

from . import levels
from .rules import INTERLUDE, LucioleRules

FADE = 0.55  # seconds, out of a cave and into the next
STREAKS = np.random.default_rng(0).random((3, 46))  # of the descent: across, down, and speed


def paint(game: LucioleRules, canvas: Canvas, seconds: float) -> None:
    interlude, say = game.interlude, game.view.say
    if not interlude:
        if game.since and not game.view.is_xray:
            canvas.dissolve(tints.BLACK, 1 - seconds / FADE)
        return
    canvas.dissolve(tints.BLACK, seconds / FADE)
    opacity = clamp(min(seconds - FADE / 2, INTERLUDE - 0.05 - seconds) / 0.3)
    if interlude == "descent":
        paint_fall(game, canvas, seconds, opacity)
    if game.setup.demo:
        return
    middle = canvas.area.center
    if interlude == "descent":
        biome = levels.biome_at(game.level + 1)
        depth = say("depth", depth=game.level + 1, depths=levels.DEPTHS)
        canvas.write(depth, middle + (0, 14), tints.MIST, opacity=opacity)
        canvas.write(say(biome.name), middle + (0, 28), tints.CREAM, opacity=opacity)
    else:
        canvas.write(say("lost"), middle - (0, 12), tints.AMBER, opacity=opacity)
        canvas.write(say("retry"), middle + (0, 4), tints.MIST, opacity=opacity)


def paint_fall(game: LucioleRules, canvas: Canvas, seconds: float, opacity: float) -> None:
    """She falls down a shaft, which shows as specks of the next biome's rock going up."""
    rock = tint(levels.biome_at(game.level + 1).palette.rock)
    across, down, speed = STREAKS
    xs = across * canvas.width
    ys = (down * canvas.height - seconds * (90 + 190 * speed)) % canvas.height
    for tail in range(5):
        canvas.dots(xs, ys + tail, rock[:, 0] * speed * opacity * (0.7 - tail / 8))
    for rank in range(game.firefly.companions, -1, -1):
        place = canvas.area.center + (5 * math.sin(seconds * 3 - rank * 0.8), -12 - 8 * rank)
        canvas.glow(place, 5 if rank else 14, (tints.GOLD if rank else tints.GLOW) * opacity * 0.5)
        art = pixel_art.GOLDEN_FIREFLY if rank else pixel_art.FIREFLY
        canvas.stamp(pixel_art.flapping(art, seconds + rank), place, opacity=opacity)
