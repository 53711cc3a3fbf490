"""The ending: the Source dazzles, and then it is night at the surface, among her own."""

import math
from functools import cache

import numpy as np

from entities import pixel_art
from lanterne import Point, clamp, heading
from lanterne.algorithms import ease_out
from lanterne.pixel import HEIGHT, WIDTH, Canvas, Pixels, patterns, tint, tints
from lanterne.rules import clock_text

from .levels import LOST_FIREFLIES
from .rules import LucioleRules

# Seconds from touching the Source.
DAZZLE, CLEAR, HEADING, TALLY, TOLD_BY = 1.5, 3.5, 4.5, 6.5, 9.0
GRASS = 146  # px down the picture
SPARK, DUSK = tint("#d4ff3c"), tint("#3a3450")
MOON, LOW_MOON = Point(272, 34), Point(128, 108)  # in a narrow picture, the words are up there
SWARM = np.random.default_rng(3).random((5, 72))  # across, height, phase, pace and size of each
STARS = np.random.default_rng(4).random((3, 90))


def dazzle(game: LucioleRules, canvas: Canvas, seconds: float) -> None:
    """Up to white in the cave, and down from white under the sky. Or to dusk, for calmer eyes."""
    amount = min(seconds / DAZZLE * 1.1, (CLEAR - seconds) / (CLEAR - DAZZLE) * 1.1)
    canvas.dissolve(DUSK if game.view.settings.reduced_flashing else tints.CREAM, amount, shades=8)


def paint(game: LucioleRules, canvas: Canvas, seconds: float) -> None:
    canvas.look_from((0, 0))
    canvas.pixels[:] = landscape(canvas.width)
    across, down, phase = STARS
    twinkle = phase**2 * (0.55 + 0.3 * np.sin(seconds * 1.7 + phase * 90))
    canvas.dots(across * canvas.width, down**1.4 * 92, tints.CREAM[:, 0] * twinkle)
    paint_swarm(canvas, seconds)

    # She comes up out of the ground, and those that she rescued dance round her.
    height = 178 - 58 * ease_out((seconds - DAZZLE) / 5)
    sway = Point(9 * math.sin(seconds * 0.7), 3 * math.sin(seconds * 1.3))
    her = sway + (canvas.width / 2, height)
    friends = game.firefly.companions
    for rank in range(friends):
        turn = heading(seconds * 0.9 + rank * math.tau / friends)
        place = her + (turn.x * 30, turn.y * 11)
        canvas.glow(place, 7, tints.GOLD * 0.45)
        canvas.stamp(pixel_art.flapping(pixel_art.GOLDEN_FIREFLY, seconds + rank * 0.77), place)
    canvas.glow(her + (0, 2), 20, tints.GOLD * 0.65)
    canvas.stamp(pixel_art.flapping(pixel_art.FIREFLY, seconds), her)

    paint_words(game, canvas, seconds)
    dazzle(game, canvas, seconds)


def paint_swarm(canvas: Canvas, seconds: float) -> None:
    across, height, phase, pace, size = SWARM
    xs = across * canvas.width + 14 * np.sin(seconds * (0.2 + 0.4 * pace) + phase * 40)
    ys = 166 - 70 * height**1.5 + 7 * np.sin(seconds * (0.7 - 0.4 * pace) + phase * 70)
    # Little by little they fall into step, one flash in each bar of the music, as real ones do.
    lateness = phase * (0.35 + 0.65 * math.exp(-seconds / 14)) + across * 0.3
    glows = 0.25 + 0.75 * np.sin((seconds / 3 - lateness) * math.pi) ** 8
    canvas.dots(xs, ys, SPARK[:, 0] * glows)
    for x, y, glow, radius in zip(xs, ys, glows, 3 + 5 * size**2, strict=True):
        if glow > 0.35:
            canvas.glow((x, y), radius, SPARK * (0.7 * float(glow)))


def paint_words(game: LucioleRules, canvas: Canvas, seconds: float) -> None:
    say = game.view.say
    time = say("time_at_night" if game.tuning.night else "time", time=clock_text(game.clock))
    tally = (
        time,
        say("extinctions", count=game.extinctions),
        say("pollen", count=game.gathered),
        say("rescued", count=game.firefly.companions, lost=len(LOST_FIREFLIES)),
    )
    middle = canvas.width / 2
    canvas.write(say("won"), (middle, 22), tints.GOLD, opacity=clamp((seconds - HEADING) / 1.5))
    for row, line in enumerate(tally):
        opacity = clamp((seconds - TALLY - 0.5 * row) / 0.8)
        canvas.write(line, (middle, 42 + 12 * row), tint("#cfd4f2"), opacity=opacity)


@cache
def landscape(width: int) -> Pixels:
    """The sky, the moon, two rows of hills, firs and grass."""
    canvas, rng = Canvas(width, HEIGHT), np.random.default_rng(7)
    rows, columns = np.mgrid[:HEIGHT, :width]
    noise = patterns.noise
    top, horizon = tint("#070a24"), tint("#3d4488")
    lowness = patterns.dithered(np.clip(rows / 125, 0, 1) ** 2.2, shades=9)
    canvas.pixels[:] = top + (horizon - top) * lowness
    moon = MOON if width == WIDTH else LOW_MOON
    canvas.glow(moon, 34, tint("#7080c0") * 0.5)
    disc = (patterns.distances(11) < 10.6).astype("f4")
    canvas.cover(disc, moon - (11, 11), tint("#f2f0dc"))
    canvas.cover(disc * (noise(23, 23, size=5, seed=3) > 0.58), moon - (11, 11), tint("#cfccc4"))

    for base, swell, size, ink in ((98, 30, 60, "#252c62"), (122, 18, 48, "#151c42")):
        ridge = base + swell * noise(1, width, size, seed=1) + 3 * noise(1, width, 8, seed=size)
        canvas.cover((rows > ridge).astype("f4"), (0, 0), tint(ink))
    for x in (*rng.uniform(-5, 78, 9), *rng.uniform(250, 325, 8)):
        below_tip = rows - (78 + 52 * (1 - abs(x - 160) / 165) + rng.uniform(0, 26))
        half_width = below_tip * 0.17 + below_tip % 6 * 0.5  # a saw's teeth make the boughs
        is_fir = (below_tip > 0) & (abs(columns - round(x * width / WIDTH)) <= half_width)
        canvas.cover(is_fir.astype("f4"), (0, 0), tint("#0a1128"))
    for base, ink in ((GRASS + 4, "#0b1c24"), (GRASS + 17, "#061016")):
        blades = base + 4 * noise(1, width, 40, seed=base) - 8 * rng.random(width) ** 3
        canvas.cover((rows > blades).astype("f4"), (0, 0), tint(ink))
    return canvas.pixels
