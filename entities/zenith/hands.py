"""The rifle as its owner sees it: it sways, kicks, flashes and is reloaded."""

import math
from functools import cache

import numpy as np

from entities.zenith import colors as c
from entities.zenith.soldier import FOOTSTEP, Soldier
from lanterne import Model, ball, box, clamp, lathe, rod
from lanterne.world import Figure, Mesh, Part, Triple, Vec3, branch, merged, slab

# It is drawn small and very near, within the soldier's own radius, so it never pokes into a wall.
SIZE = 0.25
REST = Vec3(0.21, -0.225, 0.56)
MUZZLE = (0, 0.046, 0.92)
WALNUT = "#63432b"
FLASH_SECONDS = 0.06
# Through a reload, from 0 to 1: how far the rifle is tilted, and how far above it and to its right
# the hand is. The hand comes up beside the rifle, presses the clip in, and leaves without it.
TILT = ((0, 0.18, 0.8, 1), (0, 1, 1, 0))
ABOVE = ((0.2, 0.38, 0.46, 0.58, 0.68, 0.85), (-0.5, 0.11, 0.11, 0.01, 0.04, -0.5))
ASIDE = ((0.2, 0.36, 0.46, 0.6, 0.68, 0.85), (0.16, 0.09, 0, 0, 0.08, 0.16))
CLIP_IS_IN = 0.6


@cache
def rifle() -> Mesh:
    underside = [(-0.42, -0.13), (-0.12, -0.06), (0.1, -0.04), (0.72, -0.005)]
    top = [(0.72, 0.028), (-0.06, 0.028), (-0.16, 0.005), (-0.42, 0.02)]
    wood = slab(underside + top, 0.052, WALNUT).turned(-90)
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
    return wood.speckled(0.08, 2) + merged(steel).shiny(0.8) + left_hand()


def finger(stops: list[Triple], width: float = 0.0125) -> Mesh:
    """With a knuckle at each bend."""
    bones = branch(stops, (width * 1.15, width * 0.95), c.SKIN, 6)
    return bones + merged(ball(width * 2.1, c.SKIN, stop, smooth=True, detail=0) for stop in stops)


def sleeve(wrist: Triple, elbow: Triple) -> Mesh:
    def at(part: float) -> Triple:
        return tuple(np.add(wrist, np.subtract(elbow, wrist) * part))

    cloth = rod(at(0.1), at(0.22), (0.043, 0.047), c.OLIVE, 6).shaded(0.62)  # its cuff
    cloth += rod(at(0.22), at(0.5), (0.044, 0.062), c.OLIVE, 6)
    cloth += rod(at(0.48), elbow, (0.056, 0.08), c.OLIVE, 7).shaded(0.85)
    return rod(at(-0.06), at(0.14), (0.028, 0.031), c.SKIN, 6) + cloth.speckled(0.1, 2)


def left_hand() -> Mesh:
    """It cups the wood from below: the thumb along one side, and the fingers round the other."""
    palm = box((0.095, 0.034, 0.11), c.SKIN).turned(28, roll=22).moved(-0.014, -0.04, 0.345)
    palm += ball((0.05, 0.055, 0.075), c.SKIN, (-0.042, -0.02, 0.325), detail=0)
    thumb = finger([(-0.046, -0.012, 0.33), (-0.043, 0.022, 0.365), (-0.031, 0.045, 0.41)], 0.015)
    bends = [(0.02, -0.04, 0), (0.044, 0.004, 0.012), (0.036, 0.05, 0.02), (0.014, 0.07, 0.024)]
    shades = {0.31: 0.86, 0.338: 1, 0.366: 0.9, 0.394: 1}  # by how far along the rifle each is
    fingers = merged(finger(bends).moved(z=z).shaded(shade) for z, shade in shades.items())
    return palm + thumb + fingers + sleeve((-0.045, -0.055, 0.29), (-0.36, -0.27, -0.02))


@cache
def right_hand() -> Mesh:
    """Its fingers hold the clip's far side, and its thumb presses on the top round."""
    back = box((0.036, 0.085, 0.1), c.SKIN).turned(-12, roll=-12).moved(0.066, 0.05, -0.005)
    thumb = finger([(0.06, 0.075, -0.045), (0.032, 0.092, -0.035), (0.003, 0.074, -0.012)], 0.0145)
    fingers = merged(
        finger([(0.06, y, 0.04), (0.04, y, 0.078), (0.004, y - 0.003, 0.072)], 0.0105).shaded(shade)
        for y, shade in ((0.082, 1), (0.06, 0.88), (0.038, 1), (0.017, 0.88))
    )
    return back + thumb + fingers + sleeve((0.082, 0.04, -0.06), (0.33, -0.16, -0.36))


@cache
def clip() -> Mesh:
    bullet = lathe([(0, 0), (0.0075, 0), (0.0075, 0.06), (0.005, 0.07), (0, 0.1)], "#c99a3a", 6)
    lying = bullet.turned(pitch=90)
    rounds = merged(lying.moved(0.005 * (-1) ** row, 0.008 * row, -0.04) for row in range(8))
    steel = box((0.029, 0.066, 0.032), c.STEEL, (0, 0.028, -0.027))
    return (rounds + steel).shiny()


@cache
def flash() -> Mesh:
    spike = lathe([(0, 0), (0.022, 0.03), (0, 0.13)], "#ff9a30", 4)
    star = merged(spike.turned(pitch=25).turned(roll=turn) for turn in range(10, 370, 72))
    return (star + spike.scaled(1.9).turned(pitch=90)).glowing(5)


class RifleInHand(Figure):
    def __init__(self, owner: Soldier) -> None:
        self.owner, self.view = owner, owner.game.view
        parts = {"rifle": Part(rifle()), "hand": Part(right_hand()), "clip": Part(clip(), "hand")}
        super().__init__(self.view.rig.mount, parts, casts_shadow=False)
        self.scale = SIZE
        self.flame = Model(self, flash(), casts_shadow=False)
        self.lowered, self.reloaded = 0.0, -1.0

    def act(self, since_shot: float, reloaded: float) -> None:
        view, owner = self.view, self.owner
        self.visible = owner.is_alive and not view.is_xray
        is_lowered = owner.is_sprinting and since_shot > 0.5
        self.lowered = low = self.lowered + (is_lowered - self.lowered) * min(view.dt * 10, 1)
        kick, tilt = math.exp(-since_shot * 14), reloaded and float(np.interp(reloaded, *TILT))
        step, breath = owner.smooth("walked") * math.pi / FOOTSTEP, math.sin(view.time * 1.6)
        sway = Vec3(math.sin(step) * 0.012, math.cos(2 * step) * 0.007 + breath * 0.002, 0)
        narrow = clamp(view.stage.area.width / view.stage.area.height, 0.5, 1)
        spot = Vec3(REST.x * narrow, REST.y, REST.z) + sway * (1 + low)
        spot += Vec3(-0.04 * tilt, 0.02 * tilt - 0.04 * low, -0.09 * kick)
        yaw, pitch = -3 - 22 * tilt - 30 * low, -2 - 7 * kick - 12 * tilt + 10 * low
        self.put(spot * SIZE, yaw, pitch, roll=-20 * tilt)
        if reloaded != self.reloaded:
            self.reloaded = reloaded
            x, y = (float(np.interp(reloaded, *way)) for way in (ASIDE, ABOVE))
            self.move_joint("hand", (x, y, 0.11), size=1 if 0.2 < reloaded < 0.85 else 0.001)
            self.move_joint("clip", (0, 0, 0), size=1 if reloaded < CLIP_IS_IN else 0.001)
            self.pose({})
        self.flame.visible = since_shot < FLASH_SECONDS and not view.settings.reduced_flashing
        self.flame.put(MUZZLE, roll=view.time * 4000)
