"""The `odysseus` slot, which the crew wear too."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from lanterne import ball, box, lathe, rod
from lanterne.world import Mesh, Part, merged, sheet, slab

LEG, ANKLE = 0.58, 0.05
CAPES = (c.TERRACOTTA, "#3f6f78", "#b98a3a", "#6a5a80")  # so that the hero stands out


def helmet(has_tall_crest: bool) -> Mesh:
    """Corinthian: a dome, cheek plates, a nose guard, and a crest from brow to nape."""
    outline = [(0.175, -0.02), (0.16, 0.08), (0.165, 0.2), (0.135, 0.29), (0.07, 0.335), (0, 0.345)]
    dome = lathe(outline, c.BRONZE, 10, smooth=True)
    dome = dome.keeping(lambda at: (at[:, 1] > 0.2) | (at[:, 2] < 0.1))
    cheek = box((0.07, 0.15, 0.03), c.BRONZE, taper=1.2).turned(35).moved(0.1, 0.05, 0.135)
    nose = box((0.028, 0.1, 0.02), c.BRONZE, (0, 0.17, 0.16))
    size = 0.37 if has_tall_crest else 0.28
    turns = np.radians(np.linspace(48, 205, 7))
    arc = [(math.cos(turn) * size, 0.2 + math.sin(turn) * size) for turn in turns]
    crest = slab([(0.08, 0.3), *arc, (-0.15, 0.12)], 0.065, c.CRIMSON).turned(-90).speckled(0.2, 2)
    return (dome + cheek.paired() + nose).shiny() + crest


def cape(top: float, bottom: float, length: float, tint: str) -> Mesh:
    """A curve of cloth with folds in it."""
    across = np.linspace(-1, 1, 7)
    folds = 0.022 * np.cos(across * 3 * math.pi)
    rows = [
        np.column_stack([across * half, [y] * 7, across**2 * 0.1 + folds * half * 4])
        for half, y in ((bottom, -length), (top, 0))
    ]
    return sheet(np.array(rows), tint).two_sided()


def hips() -> Mesh:
    skirt = lathe([(0.25, -0.24), (0.17, 0.04)], c.IVORY, 10).speckled(0.1, 2)
    strap = box((0.07, 0.17, 0.015), c.LEATHER).turned(pitch=-17).moved(0, -0.06, 0.185)
    straps = merged(strap.turned(turn) for turn in (-60, -30, 0, 30, 60))
    belt = lathe([(0.19, 0), (0.185, 0.06)], c.LEATHER, 8).scaled((1.05, 1, 0.88))
    hilt = box((0.04, 0.03, 0.16), c.BRONZE, (0, 0.06, 0))
    hilt += rod((0, 0.06, 0), (0, 0.19, 0), 0.02, c.BRONZE, 4)
    sword = box((0.045, 0.42, 0.07), c.LEATHER, (0, -0.16, 0), 1.3) + hilt.shiny()
    sword = sword.turned(pitch=48).moved(-0.23, 0, 0.03)
    return skirt.scaled((1.05, 1, 0.85)) + straps + belt + sword


def round_shield(number: int) -> Mesh:
    shield = lathe([(0, -0.01), (0.23, 0), (0.19, 0.03)], c.BRONZE, 10)
    shield += lathe([(0.07, 0.06), (0, 0.09)], c.BRONZE, 10)
    shield = shield.shiny()
    shield += lathe([(0.19, 0.03), (0.07, 0.06)], c.CRIMSON if number == 0 else c.WALNUT, 10)
    return shield.turned(roll=-90).turned(25).moved(-0.06, -0.11, 0.02)


def detailed(number: int) -> dict[str, Mesh]:
    face = ball((0.25, 0.28, 0.26), c.SKIN, (0, 0.14, 0.015), detail=0, smooth=True)
    face += ball((0.2, 0.2, 0.15), "#3a2518", (0, 0.02, 0.1), rough=0.1, detail=0)
    face += box((0.035, 0.025, 0.02), c.HAIR, (0.055, 0.165, 0.135)).paired()
    outline = [(0.17, 0), (0.155, 0.1), (0.205, 0.27), (0.19, 0.36), (0.07, 0.41)]
    cuirass = lathe(outline, c.BRONZE, 8, smooth=True).scaled((1.1, 1, 0.82)).speckled(0.14).shiny()
    clasps = ball((0.17, 0.09, 0.2), CAPES[number], (0.16, 0.38, -0.02), detail=0).paired()
    arm = rod((0, 0.03, 0), (0, -0.2, 0), (0.06, 0.05), c.SKIN, 5, smooth=True)
    sandal = box((0.1, 0.025, 0.2), c.LEATHER, (0, -0.037, 0.04))
    forearm = rod((0, 0.02, 0), (0, -0.17, 0), (0.05, 0.04), c.SKIN, 5, smooth=True)
    forearm += ball(0.1, c.SKIN, (0, -0.21, 0), detail=0)
    return {
        "hips": hips(),
        "body": cuirass + clasps,
        "head": face + helmet(has_tall_crest=number == 0),
        "cape": cape(0.19, 0.25, 0.34, CAPES[number]),
        "hem": cape(0.25, 0.31, 0.36, CAPES[number]),
        "arm": arm + rod((0, 0.04, 0), (0, -0.08, 0), 0.072, c.IVORY, 5),
        "forearm": forearm,
        "shield": round_shield(number),
        "thigh": rod((0, 0, 0), (0, -LEG / 2 - 0.02, 0), (0.085, 0.06), c.SKIN, 5, smooth=True),
        "shin": rod((0, 0, 0), (0, -LEG / 2, 0), (0.065, 0.042), c.BRONZE, 5, smooth=True).shiny(),
        "foot": sandal + box((0.08, 0.05, 0.16), c.SKIN, (0, -0.005, 0.04), 0.7),
    }


def simple(number: int) -> dict[str, Mesh]:
    sword = box((0.04, 0.05, 0.42), c.LEATHER, (-0.23, 0, -0.05))
    head = box((0.24, 0.2, 0.24), c.SKIN, (0, 0.1, 0))
    head += box((0.28, 0.14, 0.28), c.BRONZE, (0, 0.26, 0))
    return {
        "hips": box((0.42, 0.24, 0.32), c.IVORY, (0, -0.08, 0), 0.8) + sword,
        "body": box((0.36, 0.4, 0.26), c.BRONZE, (0, 0.2, 0), 1.1),
        "head": head + box((0.06, 0.14 if number else 0.2, 0.36), c.CRIMSON, (0, 0.4, -0.02)),
        "cape": box((0.42, 0.34, 0.02), CAPES[number], (0, -0.17, 0)),
        "hem": box((0.42, 0.3, 0.02), CAPES[number], (0, -0.15, 0)),
        "arm": box((0.1, 0.22, 0.1), c.SKIN, (0, -0.09, 0)),
        "forearm": box((0.09, 0.24, 0.09), c.SKIN, (0, -0.11, 0)),
        "shield": rod((-0.05, -0.1, 0), (-0.09, -0.1, 0), 0.21, c.BRONZE),
        "thigh": box((0.13, LEG / 2, 0.13), c.SKIN, (0, -LEG / 4, 0)),
        "shin": box((0.11, LEG / 2, 0.11), c.SKIN, (0, -LEG / 4, 0)),
        "foot": box((0.11, 0.06, 0.2), c.LEATHER, (0, -0.02, 0.04)),
    }


@cache
def parts(is_detailed: bool, number: int) -> dict[str, Part]:
    """Both models hang on the same joints, so that a pose fits either."""
    mesh = detailed(number) if is_detailed else simple(number)
    body = {
        "hips": Part(mesh["hips"], joint=(0, LEG + ANKLE, 0)),
        "body": Part(mesh["body"], "hips", (0, 0.04, 0)),
        "head": Part(mesh["head"], "body", (0, 0.42, 0)),
        "cape": Part(mesh["cape"], "body", (0, 0.39, -0.19)),
        "hem": Part(mesh["hem"], "cape", (0, -0.34, 0)),
    }
    for side, x in (("left", -1), ("right", 1)):
        forearm = mesh["forearm"] + mesh["shield"] if side == "left" else mesh["forearm"]
        body |= {
            f"{side}_arm": Part(mesh["arm"], "body", (x * 0.255, 0.33, 0)),
            f"{side}_forearm": Part(forearm, f"{side}_arm", (0, -0.2, 0)),
            f"{side}_thigh": Part(mesh["thigh"], "hips", (x * 0.1, 0, 0)),
            f"{side}_shin": Part(mesh["shin"], f"{side}_thigh", (0, -LEG / 2, 0)),
            f"{side}_foot": Part(mesh["foot"], f"{side}_shin", (0, -LEG / 2, 0)),
        }
    return body


@cache
def amphora() -> Mesh:
    belly = [(0, 0), (0.07, 0), (0.19, 0.3), (0.2, 0.42)]
    neck = [(0.07, 0.56), (0.07, 0.66), (0.1, 0.68), (0, 0.66)]
    pot = lathe(belly + neck, c.TERRACOTTA, 7, smooth=True)
    pot += lathe([(0.196, 0.33), (0.205, 0.4)], c.HAIR, 7)
    return pot + rod((0.07, 0.63, 0), (0.18, 0.46, 0), 0.02, c.TERRACOTTA, 3).paired()


def cheese() -> Mesh:
    return lathe([(0, 0), (0.24, 0), (0.27, 0.08), (0.24, 0.16), (0, 0.16)], "#d9b552", 9)


def basket() -> Mesh:
    grapes = ball((0.4, 0.24, 0.4), "#5a2f58", (0, 0.22, 0), rough=0.15, detail=0)
    return lathe([(0, 0), (0.16, 0), (0.24, 0.22)], c.ROPE, 7).speckled(0.2) + grapes


def load(number: int) -> Mesh:
    """What each of the crew carries away from the cave."""
    cheeses = cheese() + cheese().scaled(0.8).moved(y=0.16)
    return (Mesh(), cheeses, amphora().moved(y=-0.15), basket())[number]
