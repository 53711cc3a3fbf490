"""The ground of the yard, and what lies beyond its fence: hedges, hills, woods and a village."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from entities.zenith import colors as c
from entities.zenith import props
from entities.zenith.buildings import far_house
from lanterne import Point, Rect, ball, box, heading, lathe
from lanterne.world import (
    Baked,
    Mesh,
    Painting,
    baked,
    blades,
    merged,
    on_map,
    ramp,
    scattered,
    sheet,
)

PAINTED = Rect(-36, -36, 72, 72)
HORIZON = 190  # units
# For each kind of field, the grass's red, green and blue are multiplied by these.
CROPS = [(1, 1, 1), (2.2, 1.5, 0.9), (0.6, 0.8, 0.8), (1.5, 1.2, 0.9), (1.2, 0.8, 0.7)]

type Roads = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class Setting:
    """What makes one place unlike another, apart from its props and its light."""

    road: str = c.EARTH
    ruts: str = c.MUD
    road_width: float = 3.2
    is_paved: bool = False  # then nothing grows down the middle
    has_rails: bool = False  # along each road of two stops
    zenith: str = "#6f93b6"
    glow: str = "#ffe2ad"  # round the sun
    clouds: tuple[str, str] = ("#b9bec8", "#ffeccb")  # in the shade, and in the light


@lru_cache(maxsize=1)
def land(
    yard: Rect, roads: Roads, things: tuple[Rect, ...], setting: Setting, lamps: tuple[Point, ...]
) -> tuple[Painting, Baked]:
    """The ground and its grass: bare and dark round each thing, and bright under each lamp."""
    painting, grass, roughness = open_land(yard, roads, setting)
    painting = painting.copy()
    near = painting.mask(things, width=0.7, blur=0.5)
    painting.coat(setting.road, ramp(near * 0.9 + roughness * np.float32(0.13 / 64), 0.42, 0.62))
    painting.coat("#3c3a28", near * near * 0.55)
    if lamps:
        painting.coat("#ffd592", painting.mask([[at] for at in lamps], width=3.6, blur=1.3) * 0.9)
    grass = grass.keeping(lambda at: painting.at(near, at[:, ::2] * (1, -1)) < 0.45)
    return painting, baked(grass, tile=13)


@lru_cache(maxsize=1)
def open_land(yard: Rect, roads: Roads, setting: Setting) -> tuple[Painting, Mesh, np.ndarray]:
    """The painting and the grass with nothing on them, and some noise, from -64 to 64."""
    painting = Painting(PAINTED, 640, c.GRASS)
    broad, fine = painting.clouds(9, seed=1), painting.clouds(0.7, seed=2, layers=2)
    inside = painting.mask([yard], width=8, blur=1.5)
    painting.coat(c.DRY_GRASS, ramp(broad + fine * 0.3, -0.1, 0.8) * inside)
    painting.coat(c.DEEP_GRASS, ramp(broad - fine * 0.3, -0.2, -1) * inside)
    painting.coat(c.DEEP_GRASS, ramp(fine, 0.2, 0.7) * inside * 0.35)
    road = ramp(painting.mask(roads, setting.road_width, 0.5) + fine * 0.13, 0.42, 0.62) * inside
    middle = painting.mask(roads, 0.7, 0.3)
    painting.coat(setting.road, road)
    if setting.is_paved:
        cobbles = ramp(painting.clouds(0.22, 4, layers=1), -0.2, 0.5)
        painting.coat(setting.ruts, road * cobbles * 0.7)
    else:
        ruts = ramp(middle, 0.02, 0.2) * ramp(middle, 0.5, 0.2)
        painting.coat(setting.ruts, ruts * (0.45 + broad * 0.3) * inside)
        painting.coat(c.GRASS, ramp(middle + fine * 0.2, 0.6, 0.9) * 0.7)

    rng = np.random.default_rng(3)

    def sown(mesh: Mesh, count: int, soil: np.ndarray) -> Mesh:
        places = rng.uniform(-31, 31, (count, 2))
        x, z = places[painting.at(soil, places) > rng.random(count)].T
        return scattered(mesh, np.column_stack([x, 0 * x, -z]), rng.uniform(0.6, 1.4, len(x)))

    wild, stalk = 1 - road, blades(1, 0.42, 0.04, c.DEEP_GRASS, c.GRASS)
    poppy = stalk + box((0.07, 0.05, 0.07), c.RED, (0, 0.42, 0.17), 1.6).swaying(0.07)
    grass = sown(blades(3, 0.26, 0.1, c.GRASS, "#93964f"), 2200, wild * (0.55 + broad * 0.4))
    poppies = sown(poppy, 420, wild * ramp(broad, 0.3, 0.8))
    pebbles = sown(lathe([(0.09, 0), (0.05, 0.05), (0, 0.06)], c.STONE, 4), 900, road)
    return painting, grass + poppies + pebbles, (fine * 64).astype(np.int8)


def height_at(x: np.ndarray, z: np.ndarray) -> np.ndarray:
    waves = np.sin(x / 21 + 1) * np.cos(z / 27) + 0.6 * np.sin(x / 47 - z / 33)
    return ramp(np.hypot(x, z), 44, 150) * (11 + 6 * waves)


@cache
def hills(is_rich: bool = True) -> Baked:
    """Fine in the yard, where lamps light it, and coarse far away."""
    rings, lines = (9, 21) if is_rich else (5, 15)
    far = 30 + (HORIZON - 30) * (np.arange(1, rings + 1) / rings) ** 1.6
    x, z = np.meshgrid(*[np.concatenate([-far[::-1], np.linspace(-30, 30, lines), far])] * 2)
    mesh = sheet(np.stack([x, height_at(x, z), z], axis=2), "#ffffff")
    middles = mesh.places.reshape(-1, 6, 3).mean(axis=1)
    field = (middles[:, 0] // 31 * 7 + middles[:, 2] // 26 * 3).astype(int) % len(CROPS)
    is_field = np.abs(middles[:, ::2]).max(axis=1) > 36
    return baked(mesh.shaded(np.array(CROPS)[field * is_field].repeat(6, axis=0)))


def standing(mesh: Mesh, place: Point, yaw: float = 0) -> Mesh:
    return mesh.placed(place, yaw, float(height_at(np.array(place.x), np.array(-place.y))) - 0.2)


def fence(length: float, is_rich: bool) -> Mesh:
    bays, post = props.bays(length, 3), box((0.2, 1.35, 0.2), c.WOOD, (0, 0.65, 0), 0.8)
    posts = merged(post.moved(x - long / 2) for x, long in bays)
    rail = box((bays[0][1] + 0.1, 0.13, 0.06), c.PALE_WOOD)
    spots = [(x, y) for x, _ in bays for y in (0.5, 1.02)]
    rails = merged(rail.turned(roll=1.5 * math.sin(x * 3 + y * 9)).moved(x, y) for x, y in spots)
    mesh = (posts + rails).speckled(0.2, 12).shaded(0.8)
    # Nobody sees the outside, and `low` does without the edges too.
    return mesh.only(mesh.facing((0, 0, 1))[::3] < (0.5 if is_rich else -0.5))


@lru_cache(maxsize=1)
def surroundings(yard: Rect, is_rich: bool) -> Baked:
    rng, meshes = np.random.default_rng(5), []
    edge = yard.grown(0.1).corners
    for start, end in zip(edge, edge[1:] + edge[:1], strict=True):
        side = end - start
        meshes.append(
            fence(side.length, is_rich).placed(start + side * 0.5, math.degrees(side.angle))
        )
        outward = heading(side.angle - math.pi / 2)
        for part in np.arange(0, 1, 1 / 9):  # a hedge, with gaps, and a tree here and there
            place = start + side * (part + rng.uniform(0, 0.06)) + outward * rng.uniform(2, 3)
            size = (rng.uniform(3, 5.5), rng.uniform(2.4, 3.6), 2.6)
            bush = ball(size, c.LEAVES[rng.integers(2)], (0, 0.5, 0), rough=0.2, detail=0)
            meshes.append(bush.speckled(0.15).placed(place, math.degrees(side.angle)))
            if rng.random() < 0.4:
                tree = props.tree(0.7, 0.7, 7 + rng.integers(5) * 0.6)
                tree = tree if is_rich else tree.coarser(1.5)
                place += outward * rng.uniform(3, 9)
                meshes.append(standing(tree, place, rng.uniform(0, 360)))

    outline = [(0.2, 0), (0.2, 1.5), (1.2, 3), (1.4, 6), (0.7, 10), (0, 12)]
    poplar = lathe(outline, c.LEAVES[2], 5).speckled(0.15)
    west = [Point(-52 + i * 5.5, -40 - i * 2.2) for i in range(9)]
    east = [Point(44 + i, 30 - i * 7) for i in range(7)]
    meshes += [standing(poplar.scaled(rng.uniform(0.9, 1.2)), place) for place in west + east]
    for turn, distance in rng.uniform((0, 62), (math.tau, 150), (46 if is_rich else 24, 2)):
        size = (rng.uniform(9, 20), rng.uniform(8, 12), 9)
        wood = ball(size, c.LEAVES[2], (0, 2, 0), rough=0.2, detail=0)
        meshes.append(standing(wood, heading(turn) * distance, rng.uniform(0, 360)))
    village = Point(-14, -98)
    meshes.append(standing(far_house(4, 15, steep=2.2), village, 20))
    for x, z in ((-9, 3), (7, 4), (15, -2), (-18, 0)):
        meshes.append(standing(far_house(6, 4), village + (x, z), x * 9))
    mesh = merged(meshes).without_undersides(1)
    return baked(mesh if is_rich else seen_from(yard, mesh), tile=26)


def seen_from(yard: Rect, mesh: Mesh) -> Mesh:
    """Without the triangles that turn their backs on all of the yard."""
    eyes = np.array([on_map(corner, 1.6) for corner in yard.corners])
    ways = eyes[:, None] - mesh.places[::3]
    return mesh.only(((ways * mesh.normals[::3]).sum(axis=2) > 0).any(axis=0))
