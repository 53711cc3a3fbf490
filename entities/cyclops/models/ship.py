"""The `ship` slot. Her bow is toward +z, and the waterline is at 0."""

import math
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from entities.cyclops import colors as c
from entities.cyclops.wardrobe import SLOTS, Changing
from lanterne.algorithms import Point
from lanterne.assets.converter import Imported
from lanterne.assets.imported_model import ImportedModel
from lanterne.engine.panda import BoundingVolume, NodePath
from lanterne.world import Mesh, Model, ball, box, branch, merged, on_map, rod, sheet, slab
from lanterne.world.mesh import yaw_of
from lanterne.world.model import MOVING

if TYPE_CHECKING:
    from entities.cyclops.wardrobe import Wardrobe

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
    rows = [
        np.column_stack([width * out, 0 * along + DECK, along * HALF]) for out in (0.9, 0.45, 0)
    ]
    return (merged(strakes) + sheet(np.array(rows), c.WOOD).speckled(0.15, 2)).paired()


def sail() -> Mesh:
    """Bellied out by the wind, in strips, with a pale border and a sun."""
    up, across = np.meshgrid(np.linspace(0, 1, 9), np.linspace(-1, 1, 11), indexing="ij")
    belly = np.sin(up * 2.6 + 0.5) * (1 - 0.55 * across**2) * 0.62
    grid = np.stack(
        [across * (1.55 + 0.2 * up), 1.9 + 2.4 * up + 0.25 * across**2 * (1 - up), belly], axis=2
    )
    cloth = sheet(grid, c.TERRACOTTA, smooth=True)
    row, strip = np.divmod(np.arange(len(cloth.rows)) // 6, 10)
    cloth = cloth.painted("#962f22", strip % 2 * 0.7).painted(c.IVORY, (row == 1) * 0.9)
    cloth = cloth.swaying(np.maximum(cloth.places[:, 2], 0) * 0.12).glowing(0.22)
    return cloth.two_sided() + rod((-1.95, 4.32, 0.05), (1.95, 4.32, 0.05), 0.055, c.WOOD)


def prow_and_stern() -> Mesh:
    prow = branch(
        [
            (0, 0.3, HALF - 0.15),
            (0, 1.2, HALF + 0.05),
            (0, 1.75, HALF + 0.3),
            (0, 2.05, HALF + 0.15),
        ],
        (0.17, 0.07),
        c.WALNUT,
    )
    stern = branch(
        [
            (0, 0.5, 0.2 - HALF),
            (0, 1.3, -HALF - 0.15),
            (0, 1.95, -HALF - 0.1),
            (0, 2.3, 0.35 - HALF),
            (0, 2.15, 0.7 - HALF),
        ],
        (0.19, 0.06),
        c.WALNUT,
    )
    bronze = rod((0, 0.1, HALF - 0.4), (0, 0.08, HALF + 0.85), (0.24, 0.07), c.BRONZE, 4)
    bronze += ball(0.24, c.BRONZE, (0, 2.08, HALF + 0.13), detail=0)
    bronze += ball(0.22, c.BRONZE, (0, 2.13, 0.72 - HALF), detail=0)
    return prow + stern + bronze


def flanks() -> Mesh:
    """On each side: an eye, and six oars, each with a shield and a bench."""
    eye = ball((0.06, 0.22, 0.42), c.CREAM, detail=0) + ball((0.1, 0.15, 0.15), c.HAIR, detail=0)
    side = [eye.turned(-24).moved(0.4, 0.5, HALF * 0.78)]
    for z in np.linspace(-1.75, 1.75, 6):
        out = BEAM * (1 - abs(z / HALF) ** 2.4)
        oar = rod((out - 0.4, 0.8, z + 0.08), (out + 0.62, 0.08, z - 0.25), 0.03, c.WOOD, 4)
        side.append(
            merged(
                [
                    oar,
                    box((0.5, 0.03, 0.16), c.WOOD)
                    .turned(13, roll=35)
                    .moved(out + 0.66, 0.05, z - 0.26),
                ]
            )
        )
        side.append(
            rod(
                (out, 0.66, z + 0.35),
                (out + 0.07, 0.67, z + 0.35),
                (0.19, 0.13),
                c.BRONZE if z > 0 else c.IVORY,
                7,
            )
        )
        side.append(box((out, 0.05, 0.18), c.WALNUT, (out / 2, 0.52, z + 0.15)))
    return merged(side).paired()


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
    outline = [
        (0, -HALF),
        (BEAM, -HALF / 2),
        (BEAM, HALF / 2),
        (0, HALF + 0.5),
        (-BEAM, HALF / 2),
        (-BEAM, -HALF / 2),
    ]
    body = slab(outline, 0.8, c.WALNUT).turned(pitch=90).moved(y=DECK - 0.4).topped(c.WOOD)
    cloth = box((3, 2.2, 0.04), c.TERRACOTTA, (0, 3.1, 0.1)).turned(BRACED)
    return merged(
        [
            body,
            rod((0, 0, 0), (0, MAST, 0), 0.08, c.WOOD),
            cloth,
            rod((0, 0.2, HALF), (0, 1.5, HALF + 0.5), 0.13, c.WALNUT, 4),
        ]
    )


class Ship(Changing):
    def __init__(self, parent: NodePath, wardrobe: "Wardrobe") -> None:
        super().__init__(parent, wardrobe, "ship")

    def make(self, choice: Imported | str) -> Model:
        if isinstance(choice, str):
            model = Model(self, detailed() if choice == "detailed" else simple())
            model.shape.node().set_bounds_type(BoundingVolume.BT_box)  # less shadow to draw again
            return model
        imported = ImportedModel(self, choice, SLOTS["ship"])
        width, _, depth = choice.high - choice.low
        imported.shape.set_pos_hpr(
            (0, -0.25, 0), (90 if width > depth else 0, 0, 0)
        )  # keel in the water
        return imported

    def stand(self, place: Point, facing: float, height: float) -> None:
        self.set_pos_hpr(on_map(place, height), (-yaw_of(facing), 0, 0))

    def set_casts_shadow(self, casts_shadow: bool) -> None:
        (self.show if casts_shadow else self.hide)(MOVING)

    def rock(self, time: float) -> None:
        model = self.wear(self.wardrobe.choice("ship"))
        model.set_hpr(0, 0.9 * math.sin(time * 0.9), 2.4 * math.sin(time * 1.1))
