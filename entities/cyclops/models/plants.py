"""The `olive` and `cypress` slots. A style is "simple", "detailed", or "plain" for less of that."""

import math
from functools import cache

import numpy as np

from entities.cyclops import colors as c
from lanterne import ball, heading, lathe, rod
from lanterne.world import Mesh, Triple, branch, merged


def softened(mesh: Mesh, middle: Triple, amount: float) -> Mesh:
    """Light a heap of leaves partly as one round mass, which is how the eye reads a tree."""
    outward = unit(mesh.places - middle)
    return mesh.with_normals(unit(mesh.normals) * (1 - amount) + outward * amount)


def unit(arrows: np.ndarray) -> np.ndarray:
    return arrows / (np.linalg.norm(arrows, axis=1, keepdims=True) + 1e-9)


def sprigs(crown: Mesh, count: int, size: float, tint: str, rng: np.random.Generator) -> Mesh:
    """Small leaves that stand out of a crown, and break up its outline."""
    faces = crown.places.reshape(-1, 3, 3)
    chosen = rng.choice(np.nonzero(crown.facing((0, 1, 0))[::3] > -0.2)[0], count)
    out = unit(crown.normals[::3][chosen])
    roots = (faces[chosen] * rng.dirichlet((1, 1, 1), count)[:, :, None]).sum(axis=1)
    middles = roots + out * size * 0.25
    across = unit(np.cross(out, rng.normal(size=(count, 3))))
    tips = middles + (np.cross(across, out) + out * 0.5) * size * 1.2
    corners = np.stack([middles - across * size / 2, middles + across * size / 2, tips], axis=1)
    return Mesh.of(corners, tint).speckled(0.25)


@cache
def olive(style: str, variant: int) -> Mesh:
    if style == "simple":
        crown = ball((2.1, 1.5, 2.1), c.SAGE, (0, 1.8, 0), detail=0).swaying(0.05)
        return rod((0, -0.2, 0), (0, 1.4, 0), (0.22, 0.14), c.BARK, 5) + crown
    rng = np.random.default_rng(variant + 11)
    lean = rng.uniform(0.1, 0.25)
    fork = (lean, 0.85, 0.0)
    bends = [(0, -0.2, 0), (-0.08, 0.3, 0.06), (0.12, 0.58, -0.06), fork]
    wood = branch(bends if style == "detailed" else bends[::3], (0.3, 0.17), c.BARK)
    clumps = [ball((1.25, 0.85, 1.25), c.SAGE, (lean, 2.2, 0), rough=0.2, detail=0)]
    limbs, wide = (4, 1) if style == "detailed" else (3, 1.15)
    for turn in rng.uniform(0, 1) + np.arange(limbs) * math.tau / limbs:
        x, z, far = math.cos(turn), math.sin(turn), rng.uniform(0.62, 0.85)
        tip = (lean + x * far, rng.uniform(1.5, 1.9), z * far)
        wood += rod(fork, tip, (0.12, 0.05), c.BARK, 3)
        size = (rng.uniform(1, 1.3) * wide, 0.75, 1.1 * wide)
        clumps.append(ball(size, c.SAGE, tip, rough=0.22, detail=0))
        if style == "detailed":
            wood += rod((0, 0.25, 0), (z * 0.52, -0.06, -x * 0.52), (0.14, 0.04), c.BARK, 3)
            x, z = heading(turn + 0.8) * 0.95
            beside = (lean + x, rng.uniform(1.3, 2.05), z)
            clumps.append(ball((0.7, 0.5, 0.7), c.SAGE, beside, rough=0.2, detail=0))
    crown = merged(clump.shaded(rng.uniform(0.8, 1.2)) for clump in clumps)
    crown = crown.only(crown.facing((0, 1, 0))[::3] > -0.78)  # never seen from below
    leaves = crown.topped(c.SILVER_SAGE, 0.4).speckled(0.12)
    if style == "detailed":
        leaves += sprigs(crown, 130, 0.17, "#869a6c", rng)
    else:
        wood = wood.only(abs(wood.facing((0, 1, 0))[::3]) < 0.75)  # its ends are hidden
    leaves = softened(leaves, (lean, 1.3, 0), 0.45).darker_below(2.1, 0.55)
    return wood.speckled(0.25, 2) + leaves.swaying(0.07)


@cache
def cypress(style: str, variant: int) -> Mesh:
    trunk = rod((0, -0.2, 0), (0, 0.5, 0), 0.11, c.BARK, 4)
    if style == "simple":
        return trunk + lathe([(0, 0.4), (0.55, 0.4), (0, 3.7)], c.CYPRESS, 6).swaying(0.08)
    rng = np.random.default_rng(variant)
    heights = np.linspace(0, 1, 10 if style == "detailed" else 6)
    radii = 0.52 * np.sin(heights**0.6 * math.pi).round(6) ** 0.8
    flame = lathe(list(zip(radii, 0.3 + 3.5 * heights, strict=True)), c.CYPRESS, 7).bent(
        lambda at: at + 0.075 * np.sin(at[:, (1, 2, 0)] * 9 + at[:, (2, 0, 1)] * 13 + variant)
    )
    leaves = flame.speckled(0.22).topped("#4d6b38", 0.8)
    if style == "detailed":
        leaves += sprigs(flame, 50, 0.13, "#3d5c34", rng)
    return trunk + leaves.darker_below(2.2, 0.6).swaying(0.11)


def bush(tint: str, bloom: str) -> Mesh:
    mound = ball((0.8, 0.6, 0.75), tint, (0, 0.12, 0), rough=0.2, detail=0)
    mound = mound.keeping(lambda at: at[:, 1] > 0)
    flowers = sprigs(mound, 16, 0.09, bloom, np.random.default_rng(1))
    return (mound.speckled(0.2) + flowers).swaying(0.02)
