"""The barn: stone, plaster and timber, with its great door open to the south."""

import itertools
import math
from functools import cache

import numpy as np

from entities.zenith import colors as c
from entities.zenith import props
from entities.zenith.props import flat
from lanterne import Rect
from lanterne.world import Mesh, ball, box, merged, rod, slab

THICK, DOOR_WIDTH, DOOR_HEIGHT = 0.5, 3.6, 3.3  # units
DOOR = "#556878"
PITCH = 33  # of the roof, in degrees


def solid_parts(area: Rect) -> list[Rect]:
    """Its walls, on the map."""
    jamb = max((area.width - DOOR_WIDTH) / 2, THICK)
    return [
        Rect(area.x, area.y, area.width, THICK),
        Rect(area.x, area.y, THICK, area.height),
        Rect(area.right - THICK, area.y, THICK, area.height),
        Rect(area.x, area.bottom - THICK, jamb, THICK),
        Rect(area.right - jamb, area.bottom - THICK, jamb, THICK),
    ]


@cache
def barn(width: float, depth: float, height: float) -> Mesh:
    rise = width / 2 * math.tan(math.radians(PITCH))
    walls = []
    for part in solid_parts(Rect(-width / 2, -depth / 2, width, depth)):
        # A side wall stops inside the others, or their faces would flicker through each other.
        wall = timbered(max(part.width, part.height - 0.3), height)
        walls.append(wall.placed(part.center, yaw=0 if part.width > part.height else 90))
    above = height - DOOR_HEIGHT
    lintel = box((DOOR_WIDTH, above, THICK - 0.1), c.PLASTER, (0, height - above / 2, THICK / 2))
    end = gable(width, rise).moved(0, height, THICK / 2)
    front = (end + lintel + doors() + loft().moved(y=height + rise * 0.33)).moved(z=-depth / 2)
    back = end.moved(z=-depth / 2).turned(180)
    beam = box((width - 0.2, 0.25, 0.25), c.DARK_WOOD, (0, height - 0.1, 0))
    beams = merged(beam.moved(z=z * depth / 4) for z in (-1, 0, 1))
    top = roof(width, depth).moved(y=height + rise + 0.12)
    return (merged(walls) + front + back + beams).darker_below(1.6, 0.6) + top


def timbered(length: float, height: float) -> Mesh:
    """A stretch of wall: a stone footing, then plaster in a wooden frame."""
    bays = max(round(length / 2.3), 1)
    bay, frame = (length - 0.26) / bays, []
    for i in range(bays + 1):
        x = 0.13 - length / 2 + i * bay
        post = box((0.26, height, THICK + 0.04), c.DARK_WOOD, (x, height / 2, 0))
        frame.append(post if i in (0, bays) else flat(post))
        if i in (0, bays - 1) and bays > 2:
            lean = math.degrees(math.atan2(bay, height - 1.2)) * (1 if i == 0 else -1)
            brace = box((0.17, math.hypot(bay, height - 1.2), THICK - 0.04), c.DARK_WOOD)
            frame.append(flat(brace).turned(roll=lean).moved(x + bay / 2, 0.5 + height / 2))
        elif i < bays and bays > 2:
            frame.append(flat(window()).moved(x + bay / 2, height * 0.63))
    for y in (1.1, height - 0.11):
        frame.append(flat(box((length, 0.22, THICK + 0.02), c.DARK_WOOD, (0, y, 0))))
    panels = merged(
        box((long, height, THICK - 0.12), c.PLASTER, (x, height / 2, 0))
        for x, long in props.bays(length - 0.1, bay)
    )
    footing = props.wall(length - 0.05, THICK, 1.0)
    return flat(panels).speckled(0.08, 12) + merged(frame).speckled(0.15, 12) + footing


def window() -> Mesh:
    pane = box((0.7, 0.8, THICK - 0.08), "#2e3640") + box((0.06, 0.8, THICK - 0.04), c.PALE_WOOD)
    return pane + box((0.32, 0.9, THICK), c.BLUE_GREY, (0.52, 0, 0)).paired()


def gable(width: float, rise: float) -> Mesh:
    def top(x: float) -> float:
        return rise * (1 - abs(x) / (width / 2)) + 0.02

    edges = np.linspace(-width / 2, width / 2, 2 * round(width) + 1)
    planks = [
        slab([(a, 0), (b, 0), (b, top(b)), (a, top(a))], THICK + 0.06 * (i % 2), c.WOOD)
        for i, (a, b) in enumerate(itertools.pairwise(edges))
    ]
    planks[::2] = map(flat, planks[::2])  # the thick ones keep their sides, or the sky would show
    return merged(planks).speckled(0.22, planks[0].triangles)


def leaf(width: float, height: float, tint: str) -> Mesh:
    """One half of a door: planks, and a pale cross."""
    bays, lean = props.bays(width, 0.36), math.degrees(math.atan2(width, height))
    planks = merged(box((long - 0.02, height, 0.08), tint, (x, 0, 0)) for x, long in bays)
    brace = box((0.14, math.hypot(width, height) - 0.25, 0.11), c.DUST).turned(roll=lean)
    rail = box((width, 0.16, 0.13), c.DUST)
    rails = rail.moved(y=0.08 - height / 2) + rail.moved(y=height / 2 - 0.08)
    return flat(planks.speckled(0.18, 12) + brace + brace.mirrored().scaled((1, 1, 1.1))) + rails


def doors() -> Mesh:
    half = leaf(DOOR_WIDTH / 2, DOOR_HEIGHT - 0.1, DOOR)
    slid = half.moved(DOOR_WIDTH * 0.76, DOOR_HEIGHT / 2, -0.1)
    rail = box((DOOR_WIDTH * 2.1, 0.2, 0.2), c.STEEL, (0, DOOR_HEIGHT + 0.06, -0.05))
    lantern = box((0.2, 0.28, 0.2), "#ffc060", (0, 3.72, -0.4)).glowing(6)
    lantern += box((0.34, 0.12, 0.34), c.STEEL, (0, 3.92, -0.4), 0.3)
    return slid.paired() + rail + lantern + rod((0, 4.02, 0.1), (0, 4.0, -0.42), 0.025, c.STEEL, 4)


def loft() -> Mesh:
    opening = box((1.4, 1.5, 0.1), "#211913", (0, 0, -0.03))
    opening += ball((1.4, 0.7, 0.6), c.HAY, (0, -0.6, -0.05), 0.15, 0)
    hoist = box((0.18, 0.18, 1.4), c.DARK_WOOD, (0, 1.2, -0.6))
    hoist += rod((0, 1.2, -1.15), (0, 0.1, -1.15), 0.02, c.SACKING, 3)
    return opening + hoist + leaf(0.7, 1.5, DOOR).moved(1.08, 0, -0.1).paired()


def roof(width: float, depth: float) -> Mesh:
    """Rows of boards, each lapping over the one below. The ridge is at height 0."""
    length = (width / 2 + 0.7) / math.cos(math.radians(PITCH))
    boards = merged(
        box((tall * 1.15, 0.1, long - 0.03), "#6e523b").turned(roll=-5).moved(y, 0, x)
        for x, y, long, tall in props.courses(depth + 1.4, length, (2.8, 1))
    )
    under = box((length, 0.12, depth + 1.3), c.DARK_WOOD, (length / 2, -0.12, 0))
    slope = (flat(boards, ((0, 1, 0), (1, 0, 0))).speckled(0.25, 12) + under).turned(roll=PITCH)
    ridge = rod((0, 0.05, -depth / 2 - 0.7), (0, 0.05, depth / 2 + 0.7), 0.16, c.DARK_WOOD)
    vane = rod((0, 0, 0), (0, 1.5, 0), 0.03, c.STEEL, 4)
    vane += slab([(-0.55, 1.1), (0.6, 1.25), (-0.55, 1.45), (-0.3, 1.27)], 0.03, c.GOLD).shiny()
    return slope.paired() + ridge + vane.moved(z=1 - depth / 2)
