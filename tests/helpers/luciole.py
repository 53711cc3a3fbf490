"""Luciole in caves that are drawn by hand."""

import importlib

from lanterne.algorithms.search import distance_map
from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup

HALL = "\n".join(["." * 50] * 24)
NOBODY = {"shade.most": 0, "moth.most": 0, "pollen.plenty": 0, "pollen.thinning": 0}
STEADY = {"light.drain": 0}


def luciole(level=1, seed=0, one_level=False, **changes):
    """`luciole(2, shade__speed=0)` sets shade.speed."""
    changes = {name.replace("__", "."): value for name, value in changes.items()}
    return Catalog().find("luciole").game(Setup(seed, level, changes, one_level))


def part(name):
    """A module of the game, as the catalog has it now."""
    Catalog()
    return importlib.import_module(name)


def draw_cave(monkeypatch, art=HALL, water=None):
    """From now on every depth is this cave. # is rock. `water(cave)` gives its Field."""
    rows = art.split()
    dug = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"]
    cave = part("entities.luciole.cave").Cave(dug, len(rows[0]), len(rows), "by hand")
    if water:
        cave.water = water(cave)
    start, corner = cave.floor[len(cave.floor) // 2 + len(rows) // 2], cave.floor[-1]
    layout = part("scenes.luciole.layout").Layout(
        cave, start, [cave.floor[0]], corner, cave.floor[1], distance_map([start], cave.tiles)
    )
    monkeypatch.setattr(part("scenes.luciole.rules"), "lay_out", lambda *_: layout)
    return cave


def put(entity, place):
    entity.place = place
    entity.before = {}


def flood(game):
    """Every place that the firefly's own body can fly to, on a 4 px grid."""
    most, (x, y) = 0.5 - game.tuning.player.radius / 8, game.firefly.place
    # The body is blocked least at the middles of tiles and between them, so that is where to look.
    values = game.cave.rock.values
    free = {(2 * c, 2 * r) for c, r in zip(*(values <= most).nonzero()[::-1], strict=True)}
    free |= {(c + 1, r) for c, r in free if (c + 2, r) in free}
    free |= {(c, r + 1) for c, r in free if (c, r + 2) in free and c % 2 == 0}
    reached = distance_map([(int(x // 8) * 2, int(y // 8) * 2)], free)
    return {(4 * c + 4, 4 * r + 4) for c, r in reached}
