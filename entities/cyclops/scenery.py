"""Dresses the island: paints its ground, sows its grass, and adds its fixtures and its gulls."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from entities.cyclops import colors as c
from entities.cyclops.landscape import Landscape, Map, Place, landscape_of
from entities.cyclops.models import cave, fixtures, plants
from lanterne import GameEntity, Point, Rect, box, heading, lathe
from lanterne.algorithms import rounded
from lanterne.world import (
    Baked,
    Figure,
    Mesh,
    Painting,
    Part,
    Pose,
    baked,
    blades,
    merged,
    ramp,
    scattered,
    sheet,
    yaw_of,
)

PAINTED = Rect(-15, -15, 30, 30)

type Mask = np.ndarray  # a number for each pixel of a painting


@lru_cache(maxsize=1)
def painted_ground(island: Map) -> Painting:
    painting = trodden_ground(bare(island))[0].copy()
    trees = [[Point(x, z)] for x, z, _ in island.olives + island.cypresses + island.boulders]
    painting.coat("#3d4a2a", painting.mask(trees, width=1.3, blur=0.45) * 0.5)
    return painting


def bare(island: Map) -> Map:
    """What is made from this need not be made again when an edit moves a tree."""
    return replace(island, olives=(), cypresses=(), boulders=())


@lru_cache(maxsize=1)
def trodden_ground(island: Map) -> tuple[Painting, Baked]:
    """The painting with the earth round the cave, and the grass that grows on it."""
    land = landscape_of(island.coast, island.beach)
    painting, soil, sand = bare_ground(land, island.path)
    painting, mouth = painting.copy(), Point(*island.cave)
    trodden = [[mouth + (-2.5, 1), mouth + (3, 2.6)], [Point(*island.fire)]]
    painting.coat(c.EARTH, painting.mask(trodden, 2.2, 0.6) * 0.55)
    dark = painting.mask([[mouth + (0, -1), mouth + (0, -2)]], width=4.2, blur=0.55)
    painting.coat("#0e0a08", dark)
    return painting, baked(grass(land, painting, soil / 255 * (1 - dark), sand / 255))


@lru_cache(maxsize=2)
def terrain(land: Landscape, step: float) -> Baked:
    x, z = np.meshgrid(np.arange(-15, 15, step), np.arange(15, -15, -step))
    mesh = sheet(np.stack([x, land.heights.many(x, z), -z], axis=2), "#ffffff", smooth=True)
    is_dry = mesh.places[:, 1].reshape(-1, 3).max(axis=1) > -0.02
    return baked(mesh.only(is_dry))


@lru_cache(maxsize=1)
def bare_ground(land: Landscape, path: tuple[Place, ...]) -> tuple[Painting, Mask, Mask]:
    """The painting, and masks of its soil and its sand, from 0 to 255."""
    painting = Painting(PAINTED, 640, c.GRASS)
    inland, gentle, height = (painting.spread(field) for field in land[1:])
    broad, mottle = painting.clouds(5, 4), painting.clouds(1.1, 5, 2)
    fine = painting.clouds(0.16, 6, 2)
    painting.coat(c.DRY_GRASS, ramp(broad + mottle * 0.45 + fine * 0.2, -0.15, 0.75))
    painting.coat(c.DEEP_GRASS, ramp(broad - mottle * 0.4 + fine * 0.2, -0.15, -0.95))
    painting.coat("#a3a252", ramp(fine, 0.3, 0.9) * 0.3)
    stone = ramp(inland + mottle * 0.4 + fine * 0.12, 1.05, 0.8) * (1 - gentle)
    stone = np.maximum(stone, ramp(mottle - broad * 0.3 + fine * 0.2, 0.92, 1.02) * 0.8)
    painting.coat(c.LIMESTONE, stone)
    painting.coat(c.DARK_STONE, stone * ramp(np.sin(height * 13 + mottle * 2), 0, 1) * 0.7)

    way = painting.mask([rounded(rounded([Point(*stop) for stop in path]))], width=1.7, blur=0.35)
    shore = np.maximum(way, gentle * ramp(inland, 6.4, 3.6)) + mottle * 0.13 + fine * 0.09
    sand = ramp(shore, 0.46, 0.56)
    painting.coat(c.EARTH, ramp(shore, 0.22, 0.48) * 0.55)
    painting.coat(c.SAND, sand)
    painting.coat(c.PATH, sand * ramp(way + mottle * 0.25, 0.7, 1.1))
    ripples = ramp(np.sin(inland * 7 + mottle * 2), 0.4, 1) * 0.14 * (1 - way)
    painting.coat(c.WET_SAND, sand * (ramp(fine, 0.3, 1) * 0.3 + ripples))
    painting.coat("#85775a", ramp(height + mottle * 0.02, 0.11, 0.04) * 0.75)
    soil, sand = (1 - sand) * (1 - stone) * ramp(inland, 0.7, 1), sand * ramp(inland, 0.3, 0.6)
    return painting, (soil * 255).astype(np.uint8), (sand * 255).astype(np.uint8)


@lru_cache(maxsize=2)
def fixtures_of(island: Map, is_rich: bool) -> Baked:
    land = landscape_of(island.coast, island.beach)

    def stood(mesh: Mesh, place: Place, yaw: float = 0) -> Mesh:
        return mesh.placed(place, yaw, land.heights.at(*place))

    start, end = (Point(*place) for place in island.jetty)
    seaward = end - start
    meshes = [
        fixtures.jetty(seaward.length).placed(start, yaw_of(seaward.angle)),
        stood(fixtures.cargo(), start + heading(seaward.angle + 1.9) * 2.3, 30),
        stood(cave.inside(detail=int(is_rich)), island.cave),
        stood(fixtures.hearth(), island.fire),
        *(stood(fixtures.column(height), (x, z), 20) for x, z, height in island.columns),
        *(stood(fixtures.sheep(), place, place[0] * 170) for place in island.sheep),
    ]
    return baked(merged(meshes))


def grass(land: Landscape, painting: Painting, soil: Mask, sand: Mask) -> Mesh:
    rng = np.random.default_rng(7)
    drifts = painting.clouds(3, 9, layers=1)

    def sown(mesh: Mesh, count: int, mask: Mask) -> Mesh:
        places = rng.uniform(-14, 14, (count, 2))
        x, z = places[painting.at(mask, places) > rng.random(count)].T
        spots = np.column_stack([x, land.heights.many(x, z), -z])
        return scattered(mesh, spots, rng.uniform(0.6, 1.3, len(x)))

    def flower(tint: str) -> Mesh:
        top = box((0.1, 0, 0.1), tint, (0, 0.2, 0)).only(slice(8, 10))
        return top.glowing(0.2).swaying(0.04)

    edge = painting.spread(land.inland) < 2.4
    tuft = blades(3, 0.27, 0.075, c.GRASS, "#b7b565")
    mesh = sown(tuft, 2300, soil * (0.65 + drifts * 0.5))
    mesh += sown(flower("#d23a22"), 1500, soil * ramp(drifts, 0.35, 0.7))
    mesh += sown(flower("#f3e8c0"), 1100, soil * ramp(drifts, -0.4, -0.7))
    mesh += sown(plants.bush(c.DEEP_GRASS, "#9a7cc0"), 190, soil * edge)
    mesh += sown(plants.bush("#5b6f35", "#e0c040"), 130, soil * edge)
    return mesh + sown(lathe([(0.1, 0), (0, 0.07)], c.PALE_STONE, 4), 420, sand)


class Birds(Figure):
    """Gulls that wheel over the island. Each circles a joint of its own."""

    COUNT = 5

    def __init__(self, parent: GameEntity) -> None:
        body, wing = (mesh.scaled(0.8) for mesh in fixtures.gull())
        parts = {}
        for i in range(self.COUNT):
            radius, middle = 3.5 + i * 1.3, (-7 + i * 3.2, 5.5 + i % 3, -5 + i % 2 * 4)
            parts[f"orbit {i}"] = Part(body.moved(-radius), joint=middle)
            parts[f"right {i}"] = Part(wing, f"orbit {i}", (-radius, 0, 0))
            parts[f"left {i}"] = Part(wing.mirrored(), f"orbit {i}", (-radius, 0, 0))
        super().__init__(parent, parts, casts_shadow=False)
        self.draw_in_turn(-1)

    def fly(self, time: float) -> None:
        pose: Pose = {}
        for i in range(self.COUNT):
            flap = 32 * math.sin(time * 9 + i) * max(math.sin(time * 0.8 + i * 2), 0) - 8
            pose[f"orbit {i}"] = (0, time * (26 - 3 * i) + i * 97, 0)
            pose[f"right {i}"], pose[f"left {i}"] = (0, 0, flap), (0, 0, -flap)
        self.pose(pose)
