"""The `boulder` and `cave` slots, and the dark inside, which is the same whatever the arch."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from lanterne import ball, box, lathe
from lanterne.world import Mesh, Triple, merged


def rock(size: Triple, at: Triple = (0, 0, 0), detail: int = 1, moss: float = 0) -> Mesh:
    """Limestone: a rough ball, squared off, in layers, pale on top."""
    lump = ball(2, c.LIMESTONE, rough=0.13 + sum(at) % 0.03 + sum(size) % 0.02, detail=detail)
    lump = lump.bent(lambda points: np.clip(points * 1.12, -0.92, (0.95, 0.8, 0.95)))
    mesh = lump.turned(sum(at) * 97).scaled((size[0] / 2, size[1] / 2, size[2] / 2)).moved(*at)
    middles = mesh.places.reshape(-1, 3, 3).mean(axis=1).repeat(3, axis=0)
    layers = 0.25 + 0.3 * np.sin(middles[:, 1] * 4.5)
    mesh = mesh.painted(c.DARK_STONE, layers).topped(c.PALE_STONE, 0.8)
    patches = np.sin(middles[:, 0] * 1.7 + 1) * np.sin(middles[:, 2] * 2.1) > 0.25
    return mesh.painted(c.MOSS, moss * patches * (mesh.facing((0, 1, 0)) > 0.75)).speckled(0.08)


@cache
def boulder(style: str, variant: int) -> Mesh:
    if style == "simple":
        return ball((1.15, 1, 1.1), c.LIMESTONE, (0, 0.22, 0), detail=0)
    size = (1.3 - variant * 0.1, 0.75 + variant * 0.22, 0.95)
    detail, moss = int(style == "detailed"), 0.5 * (variant == 1)
    mesh = rock(size, (0, 0.2 + variant / 100, 0), detail, moss)
    return mesh.only(mesh.facing((0, 1, 0))[::3] > -0.6).darker_below(0.3, 0.55)


@cache
def arch(style: str, variant: int) -> Mesh:
    """It stands free, and can be seen through. Its mouth is to the south."""
    if style == "simple":
        pillar = box((2.4, 4, 2.3), c.LIMESTONE, (3, 1.8, 0), 0.85)
        return pillar.paired() + box((7.6, 1.5, 2.4), c.LIMESTONE, (0, 4.4, 0), 0.8)
    stones, detail = [], int(style == "detailed")
    for index, turn in enumerate(np.radians(np.linspace(4, 176, 9))):
        at = (3.0 * math.cos(turn), 0.35 + 4.25 * math.sin(turn) ** 0.8, 0.12 * (-1) ** index)
        width = 2.6 - 0.45 * math.sin(turn)
        stones.append(rock((width, 2.2 - 0.3 * math.sin(turn), 2.6), at, detail, moss=0.75))
    for at in ((-3.7, 0.3, -0.7), (3.9, 0.3, -0.5)):
        stones.append(rock((1.5, 1.3, 1.4), at, detail, moss=0.5))
    stones.append(rock((2.3, 1.3, 1.9), (-0.9, 5.5, 0.5), detail, moss=0.8))
    stones.append(rock((1.3, 0.9, 1.2), (1.1, 5.5, 0.3), detail, moss=0.8))
    teeth = merged(
        lathe([(0, -length), (0.16, 0)], c.DARK_STONE, 4).moved(x, 3.85 - abs(x) * 0.35, -0.6)
        for x, length in ((-0.9, 0.5), (-0.45, 0.3), (0.7, 0.55))
    )
    mesh = (merged(stones) + teeth).darker_below(1.5, 0.6)
    inward = (np.abs(mesh.places[:, 0]) < 2.2) & (mesh.places[:, 1] < 4)
    return mesh.shaded(np.where(inward, np.interp(mesh.places[:, 2], (-1.2, 0.8), (0.9, 0.12)), 1))


@cache
def inside(detail: int) -> Mesh:
    """A hill behind the arch, and the black hollow in it."""
    hill = Mesh()
    for index, turn in enumerate(np.radians(np.linspace(18, 162, 6))):
        at = (3.1 * math.cos(turn), 1.0, 0.9 + 2.7 * math.sin(turn))
        hill += rock((2.9, 4.6 + 0.6 * (index % 2), 2.7), at, detail, moss=0.7)
    for at in ((-1.3, 4.1, 2), (1.3, 3.9, 2.1), (0, 3.8, 3)):
        hill += rock((3.2, 2.4, 3.0), at, detail, moss=0.9)
    hollow = ball((4.7, 7.6, 5), "#0c0908", (0, 0, 0.3), detail=1).inside_out()
    hollow = hollow.keeping(lambda at: (at[:, 2] > 0.35) & (at[:, 1] > -0.6))
    depth = np.linalg.norm((hill.places - (0, 0, 1)) / (2.4, 3.6, 2.2), axis=1)
    return hill.darker_below(1, 0.6).shaded(np.interp(depth, (0.95, 1.2), (0.02, 1))) + hollow
