"""The `ship` slot. Her bow is toward +z, and the waterline is at 0."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from entities.cyclops.wardrobe import Changing
from lanterne import Model, ball, box, rod
from lanterne.world import Mesh, branch, merged, sheet, slab

HALF, BEAM, DECK, MAST = 3.2, 0.88, 0.36, 4.7  # units
BRACED = -58  # degrees: the sail is turned to the wind, and so is seen from the side too


def hull() -> Mesh:
    along = np.linspace(-1, 1, 13)
    width, sheer = BEAM * (1 - np.abs(along) ** 2.4), 0.68 + 0.5 * along**4
    strakes = []
    levels = ((0.55, -0.3), (0.86, 0.25), (0.97, 0.6), (1, 0.82), (1.02, 1), (0.88, 1), (0.82, 0.5))
    tints = (c.WALNUT, "#5a3c27", c.TERRACOTTA, c.WALNUT, c.ROPE, c.WALNUT)
    for tint, *pair in zip(tints, levels, levels[1:], strict=False):
        rows = [np.column_stack([width * out, sheer * up, along * HALF]) for out, up in pair]
        strakes.append(sheet(np.array(rows), tint).speckled(0.12, 2))
    deck = np.full_like(along, DECK)
    rows = [np.column_stack([width * out, deck, along * HALF]) for out in (0.9, 0.45, 0)]
    return (merged(strakes) + sheet(np.array(rows), c.WOOD).speckled(0.15, 2)).paired()


def sail() -> Mesh:
    """Bellied out by the wind, in strips, with a pale border and a sun."""
    up, across = np.meshgrid(np.linspace(0, 1, 9), np.linspace(-1, 1, 11), indexing="ij")
    belly = np.sin(up * 2.6 + 0.5) * (1 - 0.55 * across**2) * 0.62
    height = 1.9 + 2.4 * up + 0.25 * across**2 * (1 - up)
    grid = np.stack([across * (1.55 + 0.2 * up), height, belly], axis=2)
    cloth = sheet(grid, c.TERRACOTTA, smooth=True)
    row, strip = np.divmod(np.arange(len(cloth.rows)) // 6, 10)
    cloth = cloth.painted("#962f22", strip % 2 * 0.7).painted(c.IVORY, (row == 1) * 0.9)
    cloth = cloth.swaying(np.maximum(cloth.places[:, 2], 0) * 0.12).glowing(0.22)
    return cloth.two_sided() + rod((-1.95, 4.32, 0.05), (1.95, 4.32, 0.05), 0.055, c.WOOD)


def prow_and_stern() -> Mesh:
    """Each curls up from its end of the hull."""
    curl = [(0, 0.3, -0.15), (0, 1.2, 0.05), (0, 1.75, 0.3), (0, 2.05, 0.15)]
    prow = branch(curl, (0.17, 0.07), c.WALNUT).moved(z=HALF)
    curl = [(0, 0.5, 0.2), (0, 1.3, -0.15), (0, 1.95, -0.1), (0, 2.3, 0.35), (0, 2.15, 0.7)]
    stern = branch(curl, (0.19, 0.06), c.WALNUT).moved(z=-HALF)
    bronze = rod((0, 0.1, HALF - 0.4), (0, 0.08, HALF + 0.85), (0.24, 0.07), c.BRONZE, 4)
    bronze += ball(0.24, c.BRONZE, (0, 2.08, HALF + 0.13), detail=0)
    bronze += ball(0.22, c.BRONZE, (0, 2.13, 0.72 - HALF), detail=0)
    return prow + stern + bronze


def flanks() -> Mesh:
    """On each side: an eye, and six oars, each with a shield and a bench."""
    eye = ball((0.06, 0.22, 0.42), c.CREAM, detail=0) + ball((0.1, 0.15, 0.15), c.HAIR, detail=0)
    side = eye.turned(-24).moved(0.4, 0.5, HALF * 0.78)
    blade = box((0.5, 0.03, 0.16), c.WOOD).turned(13, roll=35)
    for z in np.linspace(-1.75, 1.75, 6):
        out, tint = BEAM * (1 - abs(z / HALF) ** 2.4), c.BRONZE if z > 0 else c.IVORY
        side += rod((out - 0.4, 0.8, z + 0.08), (out + 0.62, 0.08, z - 0.25), 0.03, c.WOOD, 4)
        side += blade.moved(out + 0.66, 0.05, z - 0.26)
        side += rod((out, 0.66, z + 0.35), (out + 0.07, 0.67, z + 0.35), (0.19, 0.13), tint, 7)
        side += box((out, 0.05, 0.18), c.WALNUT, (out / 2, 0.52, z + 0.15))
    return side.paired()


def rigging() -> Mesh:
    top, turn = (0, MAST - 0.15, 0), math.radians(BRACED)
    ends = [(0, 1.7, HALF + 0.25), (0, 1.9, -HALF - 0.1), (BEAM, 0.7, -0.7), (-BEAM, 0.7, -0.7)]
    ropes = [rod(top, end, 0.016, c.ROPE, 3) for end in ends]
    for x in (-1.55, 1.55):
        clew = (x * math.cos(turn), 2.15, -x * math.sin(turn))
        ropes.append(rod(clew, (math.copysign(0.7, x), 0.75, clew[2] - 0.9), 0.014, c.ROPE, 3))
    pennant = slab([(0, 0), (0.9, 0.1), (0, 0.24)], 0.01, c.CREAM)
    pennant = pennant.swaying(pennant.places[:, 0] * 0.25).turned(BRACED - 90).moved(y=MAST - 0.05)
    mast = rod((0, 0.3, 0), (0, MAST + 0.2, 0), (0.1, 0.05), c.WOOD)
    return merged([mast, *ropes, pennant])


@cache
def detailed() -> Mesh:
    return merged([hull(), prow_and_stern(), flanks(), rigging(), sail().turned(BRACED)])


@cache
def simple() -> Mesh:
    right = [(0, -HALF), (BEAM, -HALF / 2), (BEAM, HALF / 2)]
    left = [(0, HALF + 0.5), (-BEAM, HALF / 2), (-BEAM, -HALF / 2)]
    body = slab(right + left, 0.8, c.WALNUT).turned(pitch=90).moved(y=DECK - 0.4).topped(c.WOOD)
    mast = rod((0, 0, 0), (0, MAST, 0), 0.08, c.WOOD)
    cloth = box((3, 2.2, 0.04), c.TERRACOTTA, (0, 3.1, 0.1)).turned(BRACED)
    return body + mast + cloth + rod((0, 0.2, HALF), (0, 1.5, HALF + 0.5), 0.13, c.WALNUT, 4)


class Ship(Changing):
    def make(self, style: str) -> Model:
        if style == "imported":
            return self.wardrobe.model(self, "ship", lengthwise=True)
        return Model(self, detailed() if style == "detailed" else simple())

    def rock(self, time: float) -> None:
        model = self.wear()
        keel = -0.25 if model is self.made.get("imported") else 0  # an import stands on its own
        model.put((0, keel, 0), pitch=-0.9 * math.sin(time * 0.9), roll=2.4 * math.sin(time * 1.1))
