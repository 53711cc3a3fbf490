"""The pond's bed, its bank and its reeds."""

from functools import cache

import numpy as np

from entities.mare.shore import how_far_out
from lanterne.looks.tints import tint
from lanterne.pixel import Canvas, Lightmap, ground
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.pixel.patterns import dithered, eroded, noise

NIGHT = (2, 3, 5)  # the red, green and blue left in the dark, out of 8
BANK = ground.Palette(floor="#33583a", growth="#3c7040", rock="#8a92a4")
SHALLOWS, DEEP, SHORE = tint("#46747c"), tint("#343448"), tint("#86c0c8")
# Each clump of reeds: x, y, and how many.
CLUMPS = ((14, 128, 9), (32, 164, 11), (22, 44, 8), (296, 150, 12), (268, 172, 7), (306, 92, 6))
STEM, HEAD = tint("#24543a"), tint("#6a4430")


def lightmap() -> Lightmap:
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    out = how_far_out(columns, rows)
    is_stone = noise(HEIGHT, WIDTH, size=8, seed=6) - 3.2 * np.abs(out - 1.06) > 0.52
    is_water = (out < 1) & ~is_stone
    bank = ground.painted(ground.shades_of(is_stone), BANK.inks) / 255

    depth = (1 - out) * 2.6 + 0.5 * (noise(HEIGHT, WIDTH, size=20, seed=2) - 0.5)
    water = SHALLOWS + (DEEP - SHALLOWS) * dithered(depth.clip(0, 1), shades=5)
    pixels = np.where(is_water, np.where(eroded(is_water), water, SHORE), bank)
    # It fades to black at its edges, so that it has no frame in a window of another shape.
    edge = np.minimum(np.minimum(rows, rows[::-1]), np.minimum(columns, columns[:, ::-1]))
    pixels *= dithered((edge / 12).clip(0, 1), shades=4)
    return Lightmap((pixels * 255).astype(np.uint8))


def reeds() -> np.ndarray:
    """For each pixel of each reed: the x and y of its foot, its height, and its reed's."""
    rng, pixels = np.random.default_rng(2), []
    for x, y, count in CLUMPS:
        for across, down, height in rng.normal((x, y, 24), (6, 3, 5), (count, 3)):
            pixels += [(across, down, up, height) for up in range(int(height))]
    return np.array(pixels).T


REEDS = reeds()


@cache
def reed_dots() -> tuple[np.ndarray, ...]:
    """For each dot: its reed's foot, its side, its height, its share of the lean, and its tint."""
    x, y, up, height = REEDS
    is_head = (height - up < 8) & (height - up > 3) & (height > 23)
    tints = np.where(is_head, HEAD[:, 0] * 0.6, STEM[:, 0] * (0.25 + 0.75 * up / height))
    dots = np.vstack([x, y, 0 * x, up, (up / height) ** 2, tints])
    beside = dots[:, is_head]  # a head is two dots wide
    beside[2], beside[5:] = 1, HEAD[:, 0] * 0.9
    return tuple(np.split(np.hstack([dots, beside]), [2, 3, 4, 5]))


def paint_reeds(canvas: Canvas, time: float) -> None:
    feet, side, height, bend, tints = reed_dots()
    x = feet[0]
    lean = np.sin(x * 9) * 4 + np.sin(time * 0.8 + x * 0.08) * 2.2  # its own way, and the wind's
    xs, ys = feet + np.outer(canvas.right, lean * bend + side) + np.outer(canvas.up, height)
    canvas.dots(xs, ys, tints)
