"""The `polyphemus` slot: one eye, a black beard, a pelt and a club."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from lanterne import ball, box, lathe, rod
from lanterne.world import Mesh, Part, Triple, merged

LEG, ANKLE = 1.56, 0.18
CLUB_HEAD = (0, -1.65, 0)  # from the hand
SKIN = c.GIANT_SKIN


def limb(radii: Triple, length: float) -> Mesh:
    """Thickest a third of the way down, with round ends."""
    top, middle, bottom = radii
    lower = [(0, -length - bottom * 0.8), (bottom, -length), (middle, -length * 0.35)]
    upper = [(top, 0), (top * 0.6, top * 0.75), (0, top)]
    return lathe(lower + upper, SKIN, 8, smooth=True)


def curls(places: list[Triple], size: float) -> Mesh:
    heap = merged(ball(size, c.HAIR, place, rough=0.14, detail=0) for place in places)
    return heap.speckled(0.5).topped("#3d322b", 0.6)


def head() -> Mesh:
    skull = ball((0.92, 1.0, 0.92), SKIN, (0, 0.42, 0.05), smooth=True)
    features = ball((0.24, 0.24, 0.26), SKIN, (0, 0.31, 0.5), detail=0, smooth=True).shaded(0.9)
    features += ball((0.12, 0.26, 0.18), SKIN, (0.48, 0.42, 0.02), detail=0).paired()
    eye = ball(0.38, "#f2ead6", (0, 0.57, 0.38), smooth=True).glowing(0.35)
    eye += ball((0.21, 0.21, 0.08), "#c9701c", (0, 0.56, 0.545), detail=0).glowing(0.7)
    eye += ball((0.1, 0.1, 0.06), "#000000", (0, 0.56, 0.57), detail=0)
    brow = rod((0, 0.75, 0.53), (0.3, 0.83, 0.4), (0.06, 0.07), c.HAIR, 5).paired()
    mouth = box((0.3, 0.08, 0.1), "#3a1512", (0, 0.13, 0.53))
    mouth += box((0.05, 0.1, 0.04), c.IVORY, (0.1, 0.15, 0.58), 0.3).paired()
    turns = np.radians(np.arange(-90, 91, 30))
    beard = [
        (0.42 * math.sin(turn), 0.24 - 0.27 * math.cos(turn), 0.08 + 0.36 * math.cos(turn))
        for turn in turns
    ]
    beard += [(-0.16, -0.24, 0.46), (0.16, -0.24, 0.46), (0, -0.44, 0.5)]
    # Each ring of hair: its radius, its height, the degrees left for the face, and its curls.
    rings = [(0.42, 0.3, 125, 4), (0.44, 0.62, 80, 6), (0.3, 0.88, 30, 6), (0, 0.95, 0, 1)]
    hair = [
        (radius * math.sin(turn), y, -0.04 + radius * math.cos(turn))
        for radius, y, gap, count in rings
        for turn in np.radians(np.linspace(gap, 360 - gap, count))
    ]
    return skull + features + eye + brow + mouth + curls(beard, 0.38) + curls(hair, 0.44)


def trunk() -> Mesh:
    belly = [(0.66, -0.1), (0.78, 0.25), (0.76, 0.6)]
    chest = [(0.88, 1.0), (0.76, 1.32), (0.32, 1.55), (0.26, 1.7)]
    torso = lathe(belly + chest, SKIN, 12, smooth=True).scaled((1.08, 1, 0.76))
    torso += ball((0.86, 0.6, 0.5), SKIN, (0.38, 1.03, 0.44), smooth=True).paired()
    torso += ball((1.2, 0.8, 0.8), SKIN, (0, 0.56, 0.28), smooth=True)
    strap = lathe([(1.0, -0.1), (1.0, 0.1)], c.LEATHER, 12).scaled((1.03, 1, 0.76))
    strap = strap.turned(roll=48).moved(-0.05, 0.8, 0.02)
    pelt = ball((1.0, 0.55, 1.15), c.FUR, (-0.72, 1.42, 0), rough=0.16).speckled(0.35)
    return torso + strap + pelt


def ragged(at: np.ndarray) -> np.ndarray:
    """Move the hem up and down, eight times on the way round."""
    is_hem, turn = at[:, 1] < -0.7, np.arctan2(at[:, 0], at[:, 2])
    return at + np.outer(is_hem * np.cos(8 * turn + 1.57), (0, 0.15, 0))


def hips() -> Mesh:
    skirt = lathe([(0.98, -0.72), (0.96, -0.2), (0.92, 0.2), (0.86, 0.42)], c.FUR, 16)
    skirt = skirt.bent(ragged)
    belt = lathe([(0.95, 0.22), (0.93, 0.46), (0.7, 0.5)], c.LEATHER, 12)
    belt += ball((0.36, 0.32, 0.16), c.IVORY, (0, 0.33, 0.96), detail=0)
    return (skirt.speckled(0.35).two_sided() + belt).scaled((1.05, 1, 0.84))


def fur_on_the_thigh() -> Mesh:
    """It goes with the leg, so that he is as well covered seated as standing."""
    outline = [(0.45, -0.42), (0.47, -0.2), (0.45, 0.05), (0.3, 0.36), (0, 0.45)]
    return lathe(outline, c.FUR, 8).speckled(0.35)


def club() -> Mesh:
    end = [(0, -2.1), (0.3, -1.98), (0.4, -1.6), (0.27, -1.0)]
    handle = [(0.12, -0.3), (0.12, 0.3), (0.17, 0.38), (0, 0.42)]
    wood = lathe(end + handle, "#6b4a2c", 7).speckled(0.25, 2)
    knot = lathe([(0.11, 0.28), (0, 0.52)], c.LIMESTONE, 4).turned(roll=90)
    return wood + merged(knot.turned(i * 137).moved(y=-1.85 + i * 0.09) for i in range(7))


def detailed() -> dict[str, Mesh]:
    fist = ball((0.5, 0.5, 0.52), SKIN, (0, -0.8, 0), detail=0, smooth=True)
    bracer = lathe([(0.25, -0.6), (0.29, -0.38)], c.LEATHER, 8)
    toes = merged(
        ball((0.15, 0.15, 0.2), SKIN, (x, -0.1, 0.58), detail=0, smooth=True)
        for x in (-0.18, -0.06, 0.06, 0.18)
    )
    lid = lathe([(0.25, 0), (0.23, 0.1), (0.18, 0.18), (0.1, 0.235), (0, 0.255)], SKIN, 10, True)
    lashes = lathe([(0.25, -0.015), (0.262, 0.0), (0.25, 0.022)], c.HAIR, 10)
    lid = (lid.shaded(0.8) + lashes).turned(pitch=-42)
    return {
        "hips": hips(),
        "body": trunk(),
        "head": head(),
        "eyelid": lid,
        "arm": limb((0.36, 0.36, 0.25), 0.8),
        "forearm": limb((0.25, 0.3, 0.19), 0.68) + fist + bracer,
        "club": club(),
        "thigh": limb((0.4, 0.42, 0.3), LEG / 2) + fur_on_the_thigh(),
        "shin": limb((0.29, 0.34, 0.21), LEG / 2),
        "foot": ball((0.56, 0.36, 0.9), SKIN, (0, -0.03, 0.18), smooth=True) + toes,
    }


def simple() -> dict[str, Mesh]:
    face = box((0.85, 0.9, 0.8), SKIN, (0, 0.45, 0.05))
    face += box((0.9, 0.25, 0.86), c.HAIR, (0, 0.95, 0.03))
    face += box((0.8, 0.5, 0.3), c.HAIR, (0, 0, 0.38), 1.1)
    face += ball(0.38, c.CREAM, (0, 0.57, 0.38), detail=0)
    face += box((0.13, 0.13, 0.05), c.HAIR, (0, 0.57, 0.56))
    return {
        "hips": box((1.7, 0.75, 1.25), c.FUR, (0, -0.25, 0), 0.85),
        "body": box((1.4, 1.5, 1.0), SKIN, (0, 0.75, 0), 1.2),
        "head": face,
        "eyelid": box((0.44, 0.04, 0.44), SKIN, (0, 0.22, 0)).turned(pitch=-38),
        "arm": box((0.52, 1.0, 0.52), SKIN, (0, -0.3, 0)),
        "forearm": box((0.46, 1.0, 0.46), SKIN, (0, -0.48, 0)),
        "club": rod((0, 0.3, 0), (0, -2.05, 0), (0.11, 0.36), c.WOOD),
        "thigh": box((0.62, LEG / 2, 0.62), SKIN, (0, -LEG / 4, 0)),
        "shin": box((0.52, LEG / 2, 0.52), SKIN, (0, -LEG / 4, 0)),
        "foot": box((0.54, 0.26, 0.9), SKIN, (0, -0.05, 0.18)),
    }


@cache
def parts(is_detailed: bool) -> dict[str, Part]:
    mesh = detailed() if is_detailed else simple()
    body = {
        "hips": Part(mesh["hips"], joint=(0, LEG + ANKLE, 0)),
        "body": Part(mesh["body"], "hips", (0, 0.05, 0)),
        "head": Part(mesh["head"], "body", (0, 1.55, 0.16)),
        "eyelid": Part(mesh["eyelid"], "head", (0, 0.57, 0.39)),
    }
    for side, x in (("left", -1), ("right", 1)):
        body |= {
            f"{side}_arm": Part(mesh["arm"], "body", (x * 1.03, 1.2, 0)),
            f"{side}_forearm": Part(mesh["forearm"], f"{side}_arm", (0, -0.8, 0)),
            f"{side}_thigh": Part(mesh["thigh"], "hips", (x * 0.42, 0, 0)),
            f"{side}_shin": Part(mesh["shin"], f"{side}_thigh", (0, -LEG / 2, 0)),
            f"{side}_foot": Part(mesh["foot"], f"{side}_shin", (0, -LEG / 2, 0)),
        }
    return body | {"club": Part(mesh["club"], "right_forearm", (0, -0.8, 0))}
