"""A driver finishes compiling a shader only when it first draws with it, and that stalls a frame.

So the first frame of a flat game draws one of each kind of shape, far outside the window.
"""

from ursina import color

from lanterne.algorithms.geometry import Rect
from lanterne.engine.panda import NodePath, OmniBoundingVolume
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Disc, Fill, Glow, Star, Style
from lanterne.looks.sketch import Sketch

FAR_AWAY = (-1e5, -1e5)


def unseen_shapes(layer: NodePath) -> Group:
    shapes = Group(layer, FAR_AWAY)
    for style in (Style(), Style(glow=color.white)):  # a plain one has a shader of its own
        Disc(shapes, 1, style)
        Star(shapes, 1, style)
    Glow(shapes, 1, color.white)
    Fill(shapes, Rect(0, 0, 1, 1), color.white)
    Sketch(shapes).finish()
    shapes.node().set_bounds(OmniBoundingVolume())  # or the engine would skip them
    shapes.node().set_final(True)
    return shapes
