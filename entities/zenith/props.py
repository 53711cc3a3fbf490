"""The things in the yard. Each is made to fill a width, a depth and a height, round (0, 0)."""

import itertools
import math
from collections.abc import Callable
from functools import cache, wraps

import numpy as np

from entities.zenith import colors as c
from lanterne.world import Mesh, Triple, ball, box, branch, lathe, merged, rod

type Maker = Callable[[float, float, float], Mesh]
type Brick = tuple[float, float, float, float]  # x, y, width, height
KINDS: dict[str, Maker] = {}
STRAWS = 22  # on each face of a bale


def kind(make: Maker) -> Maker:
    """Let levels use it by name. It is written lying east to west, and turned when need be."""

    @cache
    @wraps(make)
    def fitted(width: float, depth: float, height: float) -> Mesh:
        mesh = make(max(width, depth), min(width, depth), height)
        return (mesh if width >= depth else mesh.turned(90)).darker_below(0.9, 0.6)

    KINDS[make.__name__] = fitted
    return fitted


def courses(width: float, height: float, size: tuple[float, float]) -> list[Brick]:
    """Bricklaying, with bricks of about this size. Every other row is shifted by half of one."""
    rows, count = min(max(round(height / size[1]), 1), 12), min(max(round(width / size[0]), 1), 60)
    bricks, tall = [], height / rows
    for row in range(rows):
        joints = np.unique(np.clip(np.arange(count + 2) - row % 2 / 2, 0, count)) * width / count
        for left, right in itertools.pairwise(joints):
            bricks.append(((left + right - width) / 2, (row + 0.5) * tall, right - left, tall))
    return bricks


def bays(width: float, size: float) -> list[tuple[float, float]]:
    """A width cut into equal parts of about this size: the middle and the length of each."""
    return [(x, long) for x, _, long, _ in courses(width, 1, (size, 1))]


def face(width: float, height: float, tint: str, at: Triple = (0, 0, 0)) -> Mesh:
    """Only the side of a box that looks toward -z: two triangles."""
    return box((width, height, 0), tint, at).only(slice(2))


def flat(mesh: Mesh, ways: tuple[Triple, ...] = ((0, 0, 1), (0, 0, -1))) -> Mesh:
    """The low preset shows only its faces that look these ways. The others are almost hidden."""
    return mesh.on_joint(np.max([mesh.facing(way) for way in ways], axis=0) < 0.8)


def plain(mesh: Mesh) -> Mesh:
    """Without what `flat` has marked. A prop has no joints, so that number is free for a mark."""
    return mesh.only(mesh.joints[::3] == 0)


@kind
def wall(width: float, depth: float, height: float) -> Mesh:
    """Each stone is only its two faces, just proud of the mortar."""
    rng, stones = np.random.default_rng(1), []
    faces = box((1, 1, depth), c.STONE).keeping(lambda at: np.abs(at[:, 2]) > depth * 0.49)
    for x, y, long, tall in courses(width, height - 0.12, (0.8, 0.33)):
        stone = faces.scaled((long - 0.04, tall - 0.04, 1)).moved(x, y)
        stones.append(stone.painted(c.EARTH, rng.uniform(0, 0.5)).shaded(rng.uniform(0.75, 1.2)))
    mortar = box((width, height - 0.1, depth - 0.03), "#6f6a5e", (0, height / 2 - 0.05, 0))
    caps = merged(
        box((long - 0.03, 0.13, depth + 0.08), c.STONE, (x, height - 0.06, 0), taper=0.92)
        for x, long in bays(width + 0.1, 1.6)
    )
    return merged(stones) + mortar + caps.topped(c.GRASS, 0.4).speckled(0.2, 12)


@kind
def sandbags(width: float, depth: float, height: float) -> Mesh:
    bag = lathe([(0, -0.56), (0.62, -0.36), (0.62, 0.36), (0, 0.56)], c.SACKING, 6).turned(roll=90)
    bags = merged(
        bag.scaled((long, tall, depth * (0.82 - 0.14 * y / height)))
        .turned(7 * math.sin(x * 9 + y * 5))
        .moved(x, y)
        for x, y, long, tall in courses(width, height, (0.95, 0.33))
    )
    core = box((width - 0.3, height - 0.15, depth * 0.45), c.MUD, (0, height / 2 - 0.08, 0))
    return bags.speckled(0.18, bag.triangles) + core


@kind
def checkpoint(width: float, depth: float, height: float) -> Mesh:
    """Slabs of concrete, with a warning stripe and a raised barrier."""
    slabs = merged(
        box((long - 0.05, height, depth), c.CONCRETE, (x, height / 2, 0), 0.97)
        for x, long in bays(width, 2)
    )
    stripe = merged(
        box((long, 0.26, depth + 0.01), c.GOLD if i % 2 else c.STEEL, (x, height * 0.72, 0))
        for i, (x, long) in enumerate(bays(width - 0.3, 0.5))
    )
    pole = merged(
        rod((0, i * 0.6, 0), (0, i * 0.6 + 0.6, 0), 0.07, c.CREAM if i % 2 else c.RED)
        for i in range(6)
    )
    barrier = pole.turned(roll=24).moved(width / 2 - 0.3, height - 0.2)
    spike = rod((0, 0, 0), (0, 0.5, 0.12), 0.02, c.STEEL, 3)
    wire = merged(spike.moved(x) for x in np.linspace(0.2 - width / 2, width / 2 - 0.2, 5))
    wire += rod((-width / 2, 0.42, 0.1), (width / 2, 0.42, 0.1), 0.012, c.STEEL, 3)
    return slabs.speckled(0.1, 12) + flat(stripe) + wire.moved(y=height) + barrier


@cache
def unit_crate(tint: str) -> Mesh:
    """Every side is the same: planks, a brace and a frame, each laid over the last."""
    planks = merged(face(0.96, 0.25, tint, (0, y, -0.48)) for y in (-0.265, 0, 0.265))
    edge = face(0.89, 0.11, tint, (0.055, 0.445, -0.5))
    frame = merged(edge.turned(roll=90 * i) for i in range(4))
    brace = face(0.11, 1.15, tint, (0, 0, -0.49)).turned(roll=45)
    side = planks.speckled(0.2, 2) + (frame + brace).shaded(0.62)
    sides = merged(side.turned(90 * i) for i in range(4)) + side.turned(pitch=90)
    return (sides + box((0.94, 0.94, 0.94), c.DARK_WOOD)).moved(y=0.5)


@kind
def crate(width: float, depth: float, height: float) -> Mesh:
    return unit_crate(c.PALE_WOOD).scaled((width, height, depth))


@kind
def crates(width: float, depth: float, height: float) -> Mesh:
    """Four big ones as high as `height`, and a small one on top."""
    tints = (c.PALE_WOOD, c.OLIVE, c.WOOD, c.PALE_WOOD)
    corners = [(x * width / 4, z * depth / 4) for x in (-1, 1) for z in (-1, 1)]
    size = (width * 0.49, height / 2, depth * 0.49)
    stack = []
    for layer, (i, (x, z)) in itertools.product((0, 1), enumerate(corners)):
        big = unit_crate(tints[(i + layer) % 4]).scaled(size)
        stack.append(big.turned(3 * (i - 1.5) * layer).moved(x, layer * height / 2, z))
    return merged(stack) + unit_crate(c.PALE_WOOD).scaled(0.9).turned(25).moved(0.3, height, -0.2)


@kind
def radio(width: float, depth: float, height: float) -> Mesh:
    case = box((0.7, 0.48, 0.4), c.OLIVE, (0, 0.24, 0))
    case += box((0.6, 0.38, 0.02), c.STEEL, (0, 0.25, -0.2))
    knobs = merged(rod((x, 0.15, -0.2), (x, 0.15, -0.25), 0.04, c.CREAM) for x in (-0.18, 0, 0.18))
    dial = box((0.3, 0.09, 0.03), c.GOLD, (-0.08, 0.33, -0.21))
    dial += box((0.05, 0.05, 0.03), c.RED, (0.2, 0.33, -0.21))
    mast = rod((-0.25, 0.4, 0.1), (-0.25, 4.2, 0.1), (0.03, 0.012), c.STEEL, 4)
    for arm, y in ((0.45, 3.5), (0.3, 3.9)):
        mast += rod((-0.25 - arm, y, 0.1), (-0.25 + arm, y, 0.1), 0.014, c.STEEL, 3)
    wireless = (case + knobs + dial.glowing(3) + mast).moved(-0.25, height, 0.15)
    return unit_crate(c.OLIVE).scaled((width, height, depth)) + wireless


def straws() -> Mesh:
    """Thin triangles, light and dark, that lie along the faces of a bale of side 1."""
    dice, faces = np.random.default_rng(1), []
    for pitch, yaw in ((0, 0), (0, 180), (90, 0), (0, 90), (0, 270)):
        middles = dice.uniform((-0.3, -0.47, -0.506), (0.3, 0.47, -0.506), (STRAWS, 1, 3))
        halves = dice.uniform((0.08, -0.06, -0.004), (0.24, 0.06, 0.004), (STRAWS, 1, 3))
        corners = middles + halves * [[-1], [1], [1]] + [(0, 0, 0), (0, 0.018, 0), (0, -0.018, 0)]
        faces.append(Mesh.of(corners[:, ::-1], c.STRAW).speckled(0.55).turned(yaw, pitch))
    return merged(faces)


@kind
def hay(width: float, depth: float, height: float) -> Mesh:
    outline = [(0, -0.5), (0.6, -0.5), (0.71, -0.38), (0.71, 0.38), (0.6, 0.5), (0, 0.5)]
    twine = merged(lathe([(0.73, y), (0.73, y + 0.012)], c.MUD, 4) for y in (-0.24, 0.22))
    bale = (lathe(outline, c.HAY, 4).speckled(0.13) + twine).turned(roll=90) + straws()
    bales = merged(
        bale.scaled((long, tall * 0.95, depth * (0.95 + 0.04 * math.sin(x * 5 + y * 9))))
        .turned(3 * math.sin(x * 7 + y * 3))
        .moved(x, y)
        for x, y, long, tall in courses(width, height, (1.4, 0.65))
    )
    core = box((width - 0.25, height - 0.2, depth - 0.3), c.MUD, (0, height / 2 - 0.1, 0))
    return bales.speckled(0.14, bale.triangles) + core


@kind
def barrel(width: float, depth: float, height: float) -> Mesh:
    staves = [(0.42, 0), (0.52, 0.35), (0.52, 0.65), (0.42, 1), (0.38, 0.95), (0, 0.95)]
    hoops = merged(lathe([(0.52, y), (0.52, y + 0.06)], c.STEEL, 9) for y in (0.2, 0.74))
    return (lathe(staves, c.WOOD, 9).speckled(0.15, 2) + hoops).scaled((width, height, depth))


@kind
def cart(width: float, depth: float, height: float) -> Mesh:
    bed = box((width, 0.12, depth - 0.3), c.WOOD, (0, 0.62, 0))
    board, edge = box((width, 0.15, 0.06), c.BLUE_GREY), depth / 2 - 0.17
    boards = merged(board.moved(0, y, z) for y in (0.8, 1.0) for z in (-edge, edge))
    rim = [(0.44, -0.04), (0.54, -0.04), (0.54, 0.04), (0.44, 0.04), (0.44, -0.04)]
    spokes = merged(box((0.95, 0.05, 0.05), c.PALE_WOOD).turned(yaw) for yaw in (0, 60, 120))
    wheel, axle = (lathe(rim, c.DARK_WOOD, 10) + spokes).turned(pitch=90), depth / 2 - 0.05
    wheels = merged(wheel.moved(x * width, 0.53, z) for x in (-0.3, 0.3) for z in (-axle, axle))
    load = ball((width * 0.95, (height - 0.8) * 2, depth * 0.8), c.HAY, (0, 0.85, 0), rough=0.08)
    load = load.keeping(lambda at: at[:, 1] > 0.7).speckled()
    return bed + boards.speckled(0.15, 12) + wheels + load


@kind
def well(width: float, depth: float, height: float) -> Mesh:
    outline = [(0.53, 0), (0.53, 0.33), (0.53, 0.66), (0.55, 1), (0.4, 1), (0.4, 0.5)]
    water = lathe([(0.4, 0.5), (0, 0.5)], c.BLUE_GREY, 10)
    ring = (lathe(outline, c.STONE, 10).speckled(0.25, 2) + water).scaled((width, height, depth))
    posts = box((0.13, 2.3, 0.13), c.DARK_WOOD, (width * 0.43, 1.3, 0)).paired()
    slope = box((width * 1.15, 0.07, depth * 0.62), c.WOOD, (0, 0, depth * 0.28)).turned(pitch=35)
    winch = rod((-width * 0.43, 1.85, 0), (width * 0.43, 1.85, 0), 0.08, c.PALE_WOOD)
    rope = rod((0, 1.85, 0), (0, 0.8, 0), 0.015, c.SACKING, 3)
    return ring + posts + (slope + slope.turned(180)).moved(y=2.7) + winch + rope


@kind
def stakes(width: float, depth: float, height: float) -> Mesh:
    """Sharpened posts, crossed in pairs on a beam."""
    length, lean = math.hypot(height, depth), math.degrees(math.atan2(depth, height))
    stake = lathe([(0.08, 0), (0.075, 0.82), (0, 1)], c.WOOD, 5).scaled((1, length, 1))
    stake = stake.painted(c.DUST, stake.places[:, 1] > height * 1.1)
    pair = stake.turned(pitch=lean).moved(z=-depth / 2)
    pair += stake.turned(pitch=-lean).moved(0.14, 0, depth / 2)
    row = merged(pair.turned(6 * math.sin(x * 5)).moved(x) for x, _ in bays(width, 0.7))
    beam = rod((-width / 2, height / 2, 0), (width / 2, height / 2, 0), 0.09, c.DARK_WOOD)
    return row.speckled(0.2, stake.triangles) + beam


@kind
def post(width: float, depth: float, height: float) -> Mesh:
    pole = lathe([(0.6, 0), (0.55, 0.86), (0, 1)], c.WOOD, 6).speckled(0.15, 2)
    band = lathe([(0.62, 0.62), (0.62, 0.67)], c.SACKING, 6)
    return (pole.painted(c.DUST, pole.places[:, 1] > 0.9) + band).scaled((width, height, depth))


@kind
def tree(width: float, depth: float, height: float) -> Mesh:
    """Only its trunk is in the way. Its height also decides its lean and its colour."""
    rng = np.random.default_rng(round(height * 100))
    leaves, fork = c.LEAVES[rng.integers(len(c.LEAVES))], (rng.uniform(-0.2, 0.2), height * 0.4, 0)
    mesh = branch([(0, 0, 0), (0, 0.5, 0.03), fork], (width * 0.62, width * 0.34), c.DARK_WOOD, 6)
    large, small = np.array([(0.56, 0.42, 0.56), (0.44, 0.34, 0.44)]) * height
    crown, spread = ball(large, leaves, (0, height * 0.8, 0), rough=0.12), height * 0.22
    for turn in rng.uniform(0, 1) + np.arange(3) * 2.1:
        tip = (math.cos(turn) * spread, height * rng.uniform(0.55, 0.68), math.sin(turn) * spread)
        mesh += rod(fork, tip, (width * 0.26, width * 0.1), c.DARK_WOOD, 4)
        crown += ball(small, leaves, tip, rough=0.16, detail=0)
    crown = crown.speckled(0.14).topped("#a3a352", 0.35).darker_below(height * 0.8, 0.6)
    return mesh + crown.swaying(0.07)
