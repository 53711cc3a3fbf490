"""The rifle as its owner sees it: it sways, kicks, flashes and is reloaded."""

import math
from functools import cache

import numpy as np
from ursina import Vec3, camera

from entities.zenith import colors as c
from kit.algorithms.geometry import clamp
from kit.render.world.figure import Figure, Part
from kit.render.world.mesh import Mesh, merged
from kit.render.world.model import Model
from kit.render.world.shapes import ball, box, lathe, rod, slab
from kit.view import View

# It is drawn small and very near, within the soldier's own radius, so it never pokes into a wall.
SIZE = 0.25
REST = Vec3(0.21, -0.225, 0.56)
MUZZLE = (0, 0.046, 0.92)
WALNUT = "#63432b"
FLASH_SECONDS = 0.06
# Through a reload, from 0 to 1: how far the rifle is tilted, and how high the clip is above it.
TILT = ((0, 0.18, 0.8, 1), (0, 1, 1, 0))
CLIP = ((0, 0.2, 0.42, 0.58, 0.66, 0.85, 1), (-0.5, -0.5, 0.09, 0.01, 0.01, -0.5, -0.5))


@cache
def rifle() -> Mesh:
    outline = [
        (-0.42, -0.13),
        (-0.12, -0.06),
        (0.1, -0.04),
        (0.72, -0.005),
        (0.72, 0.028),
        (-0.06, 0.028),
        (-0.16, 0.005),
        (-0.42, 0.02),
    ]
    wood = slab(outline, 0.052, WALNUT).turned(-90)
    wood += rod((0, 0.036, 0.24), (0, 0.04, 0.7), (0.026, 0.021), WALNUT, 8)
    steel = [
        rod((0, 0.034, -0.04), (0, 0.034, 0.24), 0.025, c.STEEL, 8),
        rod((0, 0.046, 0.7), MUZZLE, 0.0105, c.STEEL),
        rod((0, 0.018, 0.7), (0, 0.018, 0.86), 0.009, c.STEEL),
        *(rod((0, 0.028, z), (0, 0.028, z + 0.02), 0.036, c.STEEL, 8) for z in (0.46, 0.7)),
        box((0.005, 0.034, 0.014), c.STEEL, (0, 0.07, 0.88)),
        box((0.007, 0.034, 0.03), c.STEEL, (0.016, 0.066, 0)).paired(),
        rod((-0.034, 0.05, 0), (0.034, 0.05, 0), 0.011, c.STEEL),
        box((0.03, 0.014, 0.03), c.STEEL, (0.036, 0.04, 0.16)),
        box((0.016, 0.004, 0.06), "#a8843a", (0, 0.057, 0.11)),
    ]
    return merged(
        [
            wood.speckled(0.08, 2),
            merged(steel).shiny(0.8),
            arm((-0.004, -0.03, 0.36), (-0.3, -0.36, -0.12)),
        ]
    )


def arm(hand: tuple[float, float, float], elbow: tuple[float, float, float]) -> Mesh:
    x, y, z = hand
    wrist = (x + (elbow[0] - x) * 0.17, y + (elbow[1] - y) * 0.17, z + (elbow[2] - z) * 0.17)
    fingers = merged(
        box((0.016, 0.055, 0.021), c.SKIN, (x + 0.036, y + 0.025, z - 0.03 + i * 0.025))
        for i in range(4)
    )
    thumb = rod((x - 0.034, y + 0.01, z - 0.03), (x - 0.028, y + 0.05, z + 0.05), 0.013, c.SKIN, 5)
    palm = ball((0.085, 0.06, 0.125), c.SKIN, hand) + rod(hand, wrist, 0.03, c.SKIN)
    return palm + fingers + thumb + rod(wrist, elbow, (0.042, 0.07), c.OLIVE, 7).speckled(0.08)


@cache
def clip() -> Mesh:
    rounds = merged(
        rod((0, y / 70, -0.04), (0, y / 70, 0.05), (0.008, 0.004), c.GOLD, 4) for y in range(4)
    )
    return rounds.shiny().glowing(0.3) + arm((0.035, 0.045, -0.02), (0.24, -0.22, -0.3))


@cache
def flash() -> Mesh:
    spike = lathe([(0, 0), (0.022, 0.03), (0, 0.13)], "#ff9a30", 4)
    star = merged(spike.turned(pitch=25).turned(roll=turn) for turn in range(10, 370, 72))
    return (star + spike.scaled(1.9).turned(pitch=90)).glowing(5)


class RifleInHand(Figure):
    def __init__(self) -> None:
        super().__init__(
            camera, {"rifle": Part(rifle()), "clip": Part(clip(), "rifle")}, casts_shadow=False
        )
        self.set_scale(SIZE)
        self.flame = Model(self, flash(), casts_shadow=False)
        self.flame.set_pos(MUZZLE)
        self.lowered, self.reloaded = 0.0, -1.0

    def act(
        self, view: View, walked: float, is_sprinting: bool, since_shot: float, reloaded: float
    ) -> None:
        self.lowered += ((is_sprinting and since_shot > 0.5) - self.lowered) * min(view.dt * 10, 1)
        kick, tilt = math.exp(-since_shot * 14), reloaded and float(np.interp(reloaded, *TILT))
        step, breath = walked * math.pi / 1.9, math.sin(view.time * 1.6)
        sway = Vec3(math.sin(step) * 0.012, math.cos(2 * step) * 0.007 + breath * 0.002, 0)
        narrow = clamp(view.stage.area.width / view.stage.area.height, 0.5, 1)
        rest = Vec3(REST.x * narrow, REST.y, REST.z) + sway * (1 + self.lowered)
        self.set_pos(
            (rest + Vec3(-0.04 * tilt, 0.02 * tilt - 0.04 * self.lowered, -0.09 * kick)) * SIZE
        )
        self.rotation = (
            -2 - 7 * kick - 12 * tilt + 10 * self.lowered,
            -3 - 22 * tilt - 30 * self.lowered,
            -20 * tilt,
        )
        if reloaded != self.reloaded:
            self.reloaded, height = reloaded, float(np.interp(reloaded, *CLIP))
            self.joints["clip"].move((0, height, 0.11), size=1 if 0.2 < reloaded < 0.85 else 0.001)
            self.pose({})
        self.flame.visible = since_shot < FLASH_SECONDS and not view.settings.reduced_flashing
        if self.flame.visible:
            self.flame.rotation_z = view.time * 4000
