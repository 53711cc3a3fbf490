"""What stands in the village and in the railway yard. Each is a kind of prop, as in props.py."""

import numpy as np

from entities.zenith import barn
from entities.zenith import colors as c
from entities.zenith.props import bays, courses, face, flat, kind
from lanterne import Point
from lanterne.world import Mesh, box, lathe, merged, rod, slab, yaw_of

WALLS = ("#cdb48c", "#c79a78", "#b9b2a0", "#d2bf9c")
SHUTTERS = ("#4f7080", "#6a7a4a", "#8c4332")
TILES, SLATE, IRON, RUST, FLAME = "#96503a", "#4c5560", "#24272c", "#7a4030", "#ffc470"
GAUGE = 1.5  # units between two rails


def pitched(width: float, depth: float, rise: float, wall: str, tint: str) -> Mesh:
    """A roof in rows, with its gables. Its ridge runs along x, and its eaves are at height 0."""
    gable = flat(slab([(-depth / 2, 0), (depth / 2, 0), (0, rise)], width, wall)).turned(90)
    slope = Point(depth / 2, rise)
    step = slope.length / 4
    row = box((width + 0.6, 0.1, step + 0.15), tint, (0, 0.08, 0.6 * step))
    rows = merged(row.moved(z=i * step).shaded(1 - 0.07 * (i % 2)) for i in range(4))
    side = rows.turned(pitch=np.degrees(slope.angle)).moved(y=rise)
    return gable + side + side.turned(180)


def front(width: float, height: float, dice: np.random.Generator, has_door: bool) -> Mesh:
    """Rows of shuttered windows, some of them lit, on the plane z = 0."""
    parts, shutters = [], SHUTTERS[dice.integers(len(SHUTTERS))]
    sill = flat(box((1.0, 0.08, 0.16), c.STONE), ((0, 0, -1), (0, 1, 0)))
    columns = [x for x, _ in bays(width, 2.5)]
    for y in np.arange(1.7, height - 0.6, 2.5):
        for x in columns:
            if has_door and y < 2 and x == columns[len(columns) // 2]:
                parts += [face(1.4, 2.4, c.STONE, (x, 1.2, -0.05))]
                parts += [face(1.1, 2.2, c.DARK_WOOD, (x, 1.1, -0.08))]
                continue
            pane = face(0.7, 1.1, "#2e3640", (x, y, -0.06))
            parts += [face(1.5, 1.15, shutters, (x, y, -0.03))]
            parts += [face(0.06, 1.1, c.CREAM, (x, y, -0.09))]
            parts += [pane.painted(FLAME).glowing(1.6) if dice.random() < 0.4 else pane]
            parts += [sill.moved(x, y - 0.62, -0.08)]
    return merged(parts)


@kind
def house(width: float, depth: float, height: float) -> Mesh:
    """Its size also decides its colours."""
    dice = np.random.default_rng(round(width * 31 + depth * 7 + height * 100))
    plaster = WALLS[dice.integers(len(WALLS))]
    body = box((width, height, depth), plaster, (0, height / 2, 0))
    body += box((width + 0.06, 0.7, depth + 0.06), c.STONE, (0, 0.35, 0))
    for turn, (long, across) in enumerate([(width, depth), (depth, width)] * 2):
        body += front(long, height, dice, turn % 2 == 0).moved(z=-across / 2).turned(90 * turn)
    roof = pitched(width, depth, depth * 0.36, plaster, TILES if dice.random() < 0.7 else SLATE)
    chimney = box((0.7, depth * 0.36 + 0.9, 0.6), TILES, (width * 0.32, depth * 0.18 + 0.45, 0.4))
    return body + (roof + chimney).moved(y=height)


def far_house(width: float, height: float, steep: float = 0.5) -> Mesh:
    roof = slab([(-width * 0.6, 0), (width * 0.6, 0), (0, width * steep)], width * 1.5, "#6a4a3e")
    walls = box((width, height + 4, width * 1.4), c.PLASTER, (0, height / 2 - 2, 0))
    return walls + roof.moved(y=height)


@kind
def church(width: float, depth: float, height: float) -> Mesh:
    tall, side = height * 2.1, depth * 0.55
    nave = box((width, height, depth), c.STONE, (0, height / 2, 0))
    nave += pitched(width, depth, depth * 0.5, c.STONE, SLATE).moved(y=height)
    arch = slab([(-0.45, 0), (0.45, 0), (0.45, 1.9), (0, 2.5), (-0.45, 1.9)], depth + 0.1, FLAME)
    for x, _ in bays(width - 1, 2.6):
        nave += arch.moved(x, 2.2).glowing(0.9)
        nave += box((0.5, height * 0.8, depth + 0.16), c.DUST, (x + 1.3, height * 0.4, 0))
    tower = box((side, tall, side), c.STONE, (0, tall / 2, 0)).shaded(1.1)
    louvre = box((side * 0.3, 1.8, side + 0.1), c.DARK_WOOD, (0, tall - 1.6, 0))
    clock = rod((0, 0, -side / 2 - 0.05), (0, 0, side / 2 + 0.05), 0.7, c.CREAM, 10)
    for x, y in ((0, 0.55), (0.36, -0.18)):  # its hands
        for z in (-side / 2 - 0.07, side / 2 + 0.07):
            clock += rod((0, 0, z), (x, y, z), 0.05, IRON, 4)
    spire = lathe([(side * 0.78, tall), (0, tall + height)], SLATE, 4)
    tower += louvre + louvre.turned(90) + clock.moved(y=tall - 3.8) + spire
    return nave + tower.moved(side / 2 - width / 2 + 0.1)


@kind
def lamp(width: float, depth: float, height: float) -> Mesh:
    """The pool of its light is painted on the ground."""
    pole = lathe([(width / 2, 0), (0.07, 0.7), (0.05, height - 0.5)], "#4f6157", 5)
    glass = lathe([(0, height - 0.55), (0.14, height - 0.5), (0.24, height - 0.1)], FLAME, 4)
    return pole + glass.glowing(4) + lathe([(0.32, height - 0.1), (0, height + 0.15)], IRON, 4)


def chassis(width: float, depth: float) -> Mesh:
    axle = rod((0, 0.55, -GAUGE / 2 - 0.08), (0, 0.55, GAUGE / 2 + 0.08), 0.45, c.STEEL, 8)
    axle += box((0.26, 0.26, GAUGE + 0.5), RUST, (0, 0.55, 0))
    axle += box((0.9, 0.09, GAUGE + 0.4), c.CONCRETE, (0, 0.75, 0))  # its springs
    axles = merged(axle.moved(x * width) for x in (-0.36, -0.22, 0.22, 0.36))
    buffer = rod((width / 2, 1, 0), (width / 2 + 0.22, 1, 0), 0.1, c.STEEL, 5)
    buffer += rod((width / 2 + 0.2, 1, 0), (width / 2 + 0.26, 1, 0), 0.22, c.CONCRETE, 6)
    buffers = (buffer.moved(z=-0.8) + buffer.moved(z=0.8)).paired()
    under = box((width - 1, 0.8, GAUGE - 0.3), IRON, (0, 0.45, 0))  # nobody is seen under it
    return axles + buffers + under + box((width, 0.25, depth), IRON, (0, 0.98, 0))


def ladder(height: float) -> Mesh:
    """On the plane z = 0."""
    rungs = merged(face(0.44, 0.05, c.DUST, (0, y, -0.1)) for y in np.arange(0.2, height, 0.32))
    return rungs + box((0.05, height, 0.12), c.CONCRETE, (0.22, height / 2, -0.06)).paired()


def boarded(width: float, height: float, tint: str, count: int) -> Mesh:
    """A wall of planks on the plane z = 0, in so many bays of a riveted frame."""
    bay, rows = width / count, courses(1, height, (9, 0.24))
    planks = merged(face(bay, high - 0.035, tint, (0, y, -0.01)) for _, y, _, high in rows)
    lean, long = np.degrees(np.arctan2(bay, height)), np.hypot(bay, height) - 0.2
    brace = face(0.1, long, c.STEEL).turned(roll=lean).moved(bay / 2 - width / 2, height / 2, -0.04)
    post = flat(box((0.13, height, 0.1), c.STEEL, (0, height / 2, -0.03)), ((0, 0, -1),))
    post += merged(face(0.045, 0.045, c.DUST, (0, y, -0.09)) for _, y, _, _ in rows[::2])
    wall = merged(planks.moved(x) for x, _ in bays(width, bay)).speckled(0.3, 2)
    posts = merged(post.moved(x) for x in np.linspace(-width / 2, width / 2, count + 1))
    return wall.darker_below(1.2, 0.7) + posts + brace + brace.mirrored()


def stencil(gap: int) -> Mesh:
    """A black plate, with two rows of white marks that pass for its number and its load."""
    marks = [face(0.08, 0.17, c.CREAM, (0.13 * n - 0.32, 0.1, -0.01)) for n in range(6) if n != gap]
    marks += [
        face(0.6, 0.04, c.CREAM, (-0.05, -0.09, -0.01)),
        face(0.4, 0.04, c.CREAM, (-0.15, -0.17, -0.01)),
    ]
    return face(0.9, 0.54, IRON) + merged(marks).glowing(0.25)


@kind
def wagon(width: float, depth: float, height: float) -> Mesh:
    """Its length also decides its colour."""
    tint, tall = ("#a85a40", "#7d8a54", "#7590a8")[round(width) % 3], height - 1.4
    long, across, bay = width - 0.2, depth - 0.16, (width - 0.2) / 5
    side = boarded(long, tall, tint, 5) + barn.leaf(bay * 1.1, tall - 0.2, tint).moved(
        0, tall / 2, -0.08
    )
    side += box((bay * 2.4, 0.09, 0.16), c.CONCRETE, (bay * 0.6, tall - 0.08, -0.08))  # it slides
    side += stencil(round(width) % 4 + 1).moved(-bay * 1.05, 0.75, -0.03)
    side += face(0.3, 0.4, c.CREAM, (bay * 1.05, 0.6, -0.03)).turned(roll=2)  # its waybill
    slats = merged(face(0.8, 0.05, c.CONCRETE, (0, y, -0.02)) for y in (-0.12, 0, 0.12))
    side += (face(0.9, 0.46, IRON) + slats).moved(-bay * 1.05, tall - 0.5, -0.03)
    end = boarded(across, tall, tint, 3) + ladder(tall)
    end += box((0.16, 0.2, 0.14), c.RED, (across / 2 - 0.3, tall - 0.4, -0.1)).glowing(3)
    walls = side.moved(z=-across / 2) + end.moved(z=-long / 2).turned(90)
    body = box((long, tall, across), IRON, (0, tall / 2, 0)) + walls + walls.turned(180)
    arc = [(-depth / 2 - 0.1, 0), (depth / 2 + 0.1, 0), (depth / 4, 0.3), (-depth / 4, 0.3)]
    roof = slab(arc, width + 0.1, SLATE).turned(90).moved(y=height - 0.3)
    return chassis(width, depth) + body.moved(y=1.1) + roof


@kind
def tanker(width: float, depth: float, height: float) -> Mesh:
    radius, end = min(depth, height - 1.1) / 2, width / 2 - 0.2
    outline = [(0, -end), (radius * 0.7, 0.15 - end), (radius, 0.6 - end)]
    tank = lathe([*outline, *((r, -y) for r, y in outline[::-1])], c.CONCRETE, 10, smooth=True)
    for y in np.linspace(0.7 - end, end - 0.7, 4):
        tank += lathe([(radius + 0.03, y - 0.08), (radius + 0.03, y + 0.08)], IRON, 10)
    hatch = rod((0, height - 0.3, 0), (0, height + 0.3, 0), 0.4, RUST, 8)
    steps = ladder(height - 1.2).moved(0, 1.1, 0.06 - radius) + stencil(3).moved(-1, 1.5, -radius)
    steps += box((width * 0.6, 0.06, 0.3), c.PALE_WOOD, (0, 1.14, 0.15 - depth / 2))
    hatch += steps + steps.turned(180)
    return chassis(width, depth) + tank.turned(roll=90).moved(y=1.1 + radius) + hatch


@kind
def engine(width: float, depth: float, height: float) -> Mesh:
    nose, middle = -width / 2 + 0.3, 2.1
    boiler = rod((nose, middle, 0), (width / 5, middle, 0), 1.0, "#2f4a40", 10).shiny(0.5)
    for x in np.linspace(nose + 0.1, width / 5 - 0.3, 4):
        boiler += rod((x, middle, 0), (x + 0.1, middle, 0), 1.03, c.GOLD, 10)
    funnel = lathe([(0.28, 0), (0.26, 1), (0.42, 1.3), (0, 1.3)], IRON, 8).moved(nose + 1, 2.9)
    dome = lathe([(0.45, 0), (0.4, 0.5), (0, 0.7)], c.GOLD, 8).moved(-0.4, 2.9)
    cab = box((width * 0.28, height - 1.1, depth), "#2f4a40", (width * 0.34, 0.55 + height / 2, 0))
    cab += box((width * 0.14, 0.8, depth + 0.04), FLAME, (width * 0.34, height - 0.8, 0)).glowing(2)
    cab += box((width * 0.34, 0.14, depth + 0.3), IRON, (width * 0.34, height, 0))
    light = rod((nose - 0.2, 2.3, 0), (nose, 2.3, 0), 0.25, FLAME, 8).glowing(5)
    driver = rod((0, 0.85, -depth / 2 - 0.02), (0, 0.85, depth / 2 + 0.02), 0.8, c.RED, 10)
    drivers = merged(driver.moved(x) for x in (-1.8, 0, 1.8))
    link = box((3.9, 0.12, depth + 0.14), c.CONCRETE, (0, 0.6, 0))
    return chassis(width, depth) + boiler + funnel + dome + cab + light + drivers + link


@kind
def tower(width: float, depth: float, height: float) -> Mesh:
    """For the engines' water."""
    outline = [(0.5, 0), (0.44, 0.55), (0.72, 0.6), (0.72, 0.88), (0.78, 0.88), (0, 1)]
    mesh = lathe(outline, TILES, 10).speckled(0.12, 2)
    mesh = mesh.painted(c.BLUE_GREY, mesh.places[:, 1] > 0.57)
    return mesh.scaled((width, height, depth))


def track(start: Point, end: Point) -> Mesh:
    """Nobody trips on it."""
    length = start.distance_to(end)
    sleeper = face(2.3, 0.28, c.DARK_WOOD).turned(pitch=90)
    sleepers = merged(sleeper.moved(0, 0.03, z) for z in np.arange(0, length, 0.9))
    rails = box((0.09, 0.12, length), "#a9b0b8", (GAUGE / 2, 0.07, length / 2)).paired()
    return (sleepers.speckled(0.25, 2) + rails.shiny()).placed(start, yaw_of((end - start).angle))
