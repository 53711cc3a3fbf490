"""What is the same in both worlds: the jetty, the ruin, the flock, the fire, the provisions."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from entities.cyclops.landscape import BERTH, DECK, PLANK
from entities.cyclops.models import greek
from lanterne import ball, box, lathe, rod
from lanterne.world import Mesh, merged


@cache
def jetty(length: float) -> Mesh:
    """From (0, 0), along z, with a gangplank on its right."""
    gangplank = box((BERTH - 1.1, 0.05, 0.5), c.ROPE).turned(roll=-14)
    gangplank = gangplank.moved(BERTH / 2, DECK + 0.14, length - PLANK)
    planks, piles = Mesh(), Mesh()
    for z in np.arange(0, length + 0.2, 0.31):
        plank = box((1.25, 0.07, 0.27), c.WOOD).turned(2.5 * math.sin(z * 11))
        planks += plank.moved(0.04 * math.sin(z * 7), DECK - 0.035, z)
    for z in np.linspace(0.6, length, 4):
        piles += rod((0.62, -0.5, z), (0.64, DECK + 0.38, z), 0.085, c.WALNUT)
        piles += lathe([(0.1, 0), (0.1, 0.09)], c.ROPE, 6).moved(0.64, DECK + 0.17, z)
    beam = box((0.1, 0.12, length), c.WALNUT, (0.5, DECK - 0.13, length / 2))
    return gangplank + planks.speckled(0.25, 12) + (piles + beam).paired()


@cache
def column(height: float) -> Mesh:
    """Doric. One under 2 units high has lost its top, which lies beside it."""
    shaft = [(0.27, 0.15), (0.25, height * 0.5), (0.21, height), (0, height + 0.04)]
    mesh = box((0.72, 0.5, 0.72), c.PALE_STONE, (0, -0.08, 0))
    mesh += lathe(shaft, c.IVORY, 10).speckled(0.12, 2)
    if height < 2:
        return mesh + rod((0.5, 0.05, -0.4), (0.85, 0.03, 0.05), 0.2, c.IVORY, 8)
    mesh += lathe([(0.21, height), (0.33, height + 0.13)], c.IVORY, 10)
    return mesh + box((0.7, 0.13, 0.7), c.IVORY, (0, height + 0.19, 0))


@cache
def sheep() -> Mesh:
    fleece = ball((0.62, 0.55, 0.85), "#ddd5c0", (0, 0.44, 0), rough=0.1).speckled(0.08)
    head = ball((0.2, 0.24, 0.3), "#3a302a", (0, 0.34, 0.5), detail=0)
    head += box((0.14, 0.04, 0.07), "#3a302a", (0.13, 0.42, 0.43)).paired()
    legs = merged(rod((0.15, 0.3, z), (0.15, -0.05, z), 0.04, "#3a302a", 3) for z in (-0.22, 0.22))
    return fleece + head.swaying(0.05) + legs.paired()


@cache
def hearth() -> Mesh:
    stone = ball((0.28, 0.22, 0.24), c.DARK_STONE, (0, 0.04, 0.42), 0.15, 0)
    log = rod((0.3, 0.02, 0), (-0.05, 0.3, 0), 0.05, c.WALNUT, 4)
    stones = merged(stone.turned(i * 45) for i in range(8))
    logs, flames = merged(log.turned(i * 90 + 20) for i in range(4)), Mesh()
    for i in range(3):
        flame = lathe([(0, 0.05), (0.16, 0.2), (0, 0.75 - i * 0.14)], "#ff8a1e", 4)
        flames += flame.moved(0.08 * i).turned(i * 120)
    return stones + logs + flames.glowing(4).swaying(0.09)


@cache
def provisions() -> Mesh:
    cheeses = greek.cheese().scaled(1.3)
    cheeses += greek.cheese().moved(0.04, 0.21, 0)
    cheeses += greek.cheese().scaled(0.7).moved(0, 0.37, 0.03)
    pots = greek.amphora().scaled(1.4).moved(-0.5, 0, 0.25)
    pots += greek.amphora().scaled(1.15).turned(roll=12).moved(-0.1, 0, 0.5)
    basket = greek.basket().scaled(1.2).moved(-0.3, 0, -0.35)
    return (cheeses.moved(0.35, 0, -0.05) + pots + basket).glowing(0.25)


@cache
def cargo() -> Mesh:
    """Waiting at the foot of the jetty."""
    chest = box((0.55, 0.4, 0.42), c.WOOD, (0, 0.2, 0))
    chest += box((0.57, 0.42, 0.06), c.WALNUT, (0, 0.2, 0))
    leaning = greek.amphora().turned(roll=-14).moved(0.55, 0, 0)
    return chest + leaning + greek.amphora().turned(roll=75).moved(0.1, 0.1, 0.5)


def gull() -> tuple[Mesh, Mesh]:
    """Its body, and its right wing."""
    body = ball((0.13, 0.11, 0.42), "#f0ece0", detail=0)
    hip, shoulder, tip = (0, 0, -0.09), (0, 0, 0.1), (0.58, 0, -0.1)
    wrist, behind = (0.3, 0.06, 0.1), (0.28, 0.06, -0.04)
    triangles = [(hip, wrist, shoulder), (behind, tip, wrist), (hip, behind, wrist)]
    wing = Mesh.of(np.array(triangles), "#f0ece0")
    wing = wing.painted("#4a4f55", wing.places[:, 0] > 0.5)
    return body.glowing(0.3), wing.glowing(0.3).two_sided()
