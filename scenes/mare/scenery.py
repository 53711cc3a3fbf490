"""The pond's bed, its bank and its reeds. They are only looks, worked out with numpy."""

from functools import cache

import numpy as np

from entities.mare.shore import map_of_the_pond
from lanterne.pixel import HEIGHT, WIDTH, Canvas, Lightmap, ground, patterns, tint

NIGHT = (2, 3, 5)  # the red, green and blue left in the dark, out of 8
BANK = ground.Palette(floor="#33583a", growth="#3c7040", rock="#8a92a4")
SHALLOWS, DEEP, SHORE = tint("#46747c"), tint("#343448"), tint("#86c0c8")
# Each clump of reeds: x, y, and how many.
CLUMPS = ((14, 128, 9), (32, 164, 11), (22, 44, 8), (296, 150, 12), (268, 172, 7), (306, 92, 6))
STEM, HEAD = tint("#24543a"), tint("#6a4430")


def lightmap() -> Lightmap:
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    out = map_of_the_pond()
    is_stone = patterns.noise(HEIGHT, WIDTH, size=8, seed=6) - 3.2 * np.abs(out - 1.06) > 0.52
    is_water = (out < 1) & ~is_stone
    bank = ground.painted(ground.shades_of(is_stone), BANK.inks) / 255

    depth = (1 - out) * 2.6 + 0.5 * (patterns.noise(HEIGHT, WIDTH, size=20, seed=2) - 0.5)
    water = SHALLOWS + (DEEP - SHALLOWS) * patterns.dithered(depth.clip(0, 1), shades=5)
    pixels = np.where(is_water, np.where(patterns.eroded(is_water), water, SHORE), bank)
    # It fades to black at its edges, so that it has no frame in a window of another shape.
    edge = np.minimum(np.minimum(rows, rows[::-1]), np.minimum(columns, columns[:, ::-1]))
    pixels *= patterns.dithered((edge / 12).clip(0, 1), shades=4)
    return Lightmap((pixels * 255).astype(np.uint8))


@cache  # they are worked out only once
def reeds() -> np.ndarray:
    """For each dot of each reed: the x and y of its foot, its side, height, bend and tint."""
    rng, dots = np.random.default_rng(2), []
    for across, down, count in CLUMPS:
        for x, y, height in rng.normal((across, down, 24), (6, 3, 5), (count, 3)):
            for up in range(int(height)):
                is_head = height > 23 and 3 < height - up < 8  # a head is two dots wide
                inks = [HEAD * 0.6, HEAD * 0.9] if is_head else [STEM * (0.25 + 0.75 * up / height)]
                for side, ink in enumerate(inks):
                    dots.append((x, y, side, up, (up / height) ** 2, *ink.flat))
    return np.array(dots).T.copy()


def paint_reeds(canvas: Canvas, time: float) -> None:
    x, y, side, height, bend = reeds()[:5]
    lean = np.sin(x * 9) * 4 + np.sin(time * 0.8 + x * 0.08) * 2.2  # its own way, and the wind's
    xs, ys = (x, y) + np.outer(canvas.right, lean * bend + side) + np.outer(canvas.up, height)
    canvas.dots(xs, ys, reeds()[5:])
