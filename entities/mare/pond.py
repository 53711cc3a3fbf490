"""The surface of the water: the rings on it, and the moon and the stars that they shake.

It is only looks. With numpy, one sum works on many pixels at once.
"""

import numpy as np

from entities.mare.shore import map_of_the_pond
from lanterne import Point
from lanterne.pixel import HEIGHT, WIDTH, Canvas, Lightmap, PixelEntity, patterns, tint, tints

RINGS = (1, 0.6, 0.38)  # the strength of each
REACH = 370  # px: no ring is wider
MOON, MOON_RADIUS = Point(226, 52), 12
MOON_TINT, MOONLIGHT = tint("#c0b478"), tint("#9cc4ff")

type Rings = tuple[np.ndarray, list[int]]  # see `nearest_first`


class Pond(PixelEntity):
    """It has no rules. Each frame the drops add their rings to `swell`, and it paints them all."""

    layer = 1

    def build(self) -> None:
        self.swell = np.zeros(HEIGHT * WIDTH, "f4")  # the pixels in one list, row after row
        rng, wet = np.random.default_rng(5), np.argwhere(map_of_the_pond() < 0.94)
        self.stars = np.vstack([rng.choice(wet, 60).T[::-1], rng.random(60)])
        disc = np.argwhere(patterns.distances(MOON_RADIUS) < MOON_RADIUS - 0.4)
        self.moon = (disc[:, ::-1] - MOON_RADIUS + MOON).T  # a row of xs, and a row of ys

    def ripple(self, rings: Rings, radius: float, gap: float, strength: float) -> None:
        """Raise the water along a drop's rings. Each is a crest, with a lower slope inside it."""
        pixels, starts = rings
        for index, share in enumerate(RINGS):
            ring = round(radius - index * gap)
            if 0 < ring < REACH:
                inner, crest, end = starts[ring - 1 : ring + 2]
                self.swell[pixels[inner:crest]] += 0.35 * share * strength
                self.swell[pixels[crest:end]] += share * strength

    def shine(self, lights: Lightmap) -> None:
        lights.keep(MOON, 84, MOONLIGHT, 0.75)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        xs, ys, phase = self.stars
        twinkle = phase**2 * (0.4 + 0.2 * np.sin(time * 1.3 + phase * 80))
        canvas.dots(xs, ys, tints.CREAM[:, 0] * twinkle)
        self.paint_moon(canvas, time)
        self.paint_rings(canvas)

    def paint_moon(self, canvas: Canvas, time: float) -> None:
        xs, ys = self.moon
        shaken = 1.3 + 22 * float(self.swell[ys * WIDTH + xs].mean())
        rows = -np.dot(canvas.up, self.moon)  # each slides sideways: the water is never quite still
        slides = 0.5 + np.sin(rows * 0.9 + time * 2.2) * min(shaken, 4)
        xs, ys = self.moon + np.outer(canvas.right, slides)
        bands = np.where(np.sin(rows * 1.7 - time) > 0.75, 0.45, 1)
        canvas.dots(xs, ys, MOON_TINT[:, 0] * bands)

    def paint_rings(self, canvas: Canvas) -> None:
        where = np.flatnonzero(self.swell > 0)  # a small part of the picture
        dither = patterns.bayer(HEIGHT, WIDTH).take(where)
        crests = np.floor(np.minimum(self.swell.take(where), 1.3) * 5 + dither) * 0.24
        for channel, moonlight in zip(canvas.pixels.reshape(3, -1), MOONLIGHT.flat, strict=True):
            channel[where] += (channel[where] + moonlight * 0.45) * crests
        self.swell[where] = 0


def nearest_first(place: Point) -> Rings:
    """The water's pixels by their distance from a place, and where each whole distance starts."""
    water = np.flatnonzero(map_of_the_pond() < 1)
    across = np.arange(WIDTH, dtype="f4") - int(place.x)
    down = np.arange(HEIGHT, dtype="f4") - int(place.y)
    away = np.sqrt(across**2 + down[:, None] ** 2).take(water).round().astype(np.uint16)
    order = away.argsort(kind="stable")
    starts = np.searchsorted(away[order], np.arange(REACH + 1))
    return water[order].astype(np.uint16), starts.tolist()
