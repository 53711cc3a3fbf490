"""What all flat things share. On a flat layer y is down, and what is made later is drawn on top."""

from functools import cache
from pathlib import Path

import numpy as np
from ursina import Entity, color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect
from lanterne.engine.discard import discard
from lanterne.engine.geoms import set_room
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import BoundingBox, BoundingVolume, ColorBlendAttrib, GeomNode, NodePath
from lanterne.looks.colors import AnyColor, as_color
from lanterne.looks.programs import load_shader

CLEAR = color.rgba(0, 0, 0, 0)


class Group(Entity):
    """An entity with no looks of its own: move it, hide it or fade it, and its children follow."""

    visible: bool
    _opacity = 1.0

    def __init__(self, parent: NodePath, at: tuple[float, float] = (0, 0), zoom: float = 1) -> None:
        super().__init__(parent=parent, shader=None, add_to_scene_entities=False)
        self.set_pos(at[0], at[1], 0)
        self.set_scale(zoom)
        self.node().set_bounds_type(BoundingVolume.BT_box)

    @property
    def opacity(self) -> float:
        return self.get_sa()

    @opacity.setter
    def opacity(self, value: float) -> None:
        if value != self._opacity:  # so it is fine to set it every frame
            self._opacity = value
            self.set_alpha_scale(value)
        is_seen = value > 0.002  # what cannot be seen still costs its pixels
        if is_seen != self.visible:
            self.visible = is_seen

    def remove(self) -> None:
        """Take it off the screen for good, with all that is in it."""
        discard(self)

    @property
    def pixels_per_unit(self) -> float:
        return max(abs(self.get_net_transform().get_scale().x), 1e-6)

    def from_pixels(self, pixel: Point) -> Point:
        """A place in the window, in this entity's own units."""
        # Worked out here, as the engine cannot undo a scale as small as that of a tiny window.
        matrix = self.get_net_transform().get_mat()
        across, down, origin = (matrix.get_row3(row) for row in (0, 1, 3))
        x, y = pixel.x - origin.x, -pixel.y - origin.y
        area = (across.x * down.y - across.y * down.x) or 1e-30
        return Point((x * down.y - y * down.x) / area, (y * across.x - x * across.y) / area)


class Quad(Group):
    """A rectangle whose pixels are all worked out by a shader."""

    def __init__(
        self,
        parent: NodePath,
        at: tuple[float, float],
        vertex: str,
        fragment: str | Path,
        *options: str,
    ) -> None:
        super().__init__(parent, at)
        self.card = self.attach_new_node(_unit_card().make_copy())
        self.card.set_shader(load_shader(vertex, fragment, options))

    def cover(self, area: Rect) -> None:
        """Set the area that the shader paints, and tell the engine, which skips what is unseen."""
        self.covered = area
        self.card.set_shader_input("bounds", tuple(area))
        top, bottom = sorted([area.y, area.bottom])
        self.card.node().set_bounds(BoundingBox((area.x, top, -0.1), (area.right, bottom, 0.1)))

    def make_opaque(self) -> None:
        """Skip mixing with what is behind, which is a large part of a big quad's cost."""
        self.card.set_attrib(ColorBlendAttrib.make_off())


@cache
def _unit_card() -> GeomNode:
    card = node_of(np.array([(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)]), (("vertex", 2),))
    card.set_bounds_type(BoundingVolume.BT_box)
    set_room(card, BoundingBox())  # until `cover` gives it another
    return card


def faded(tint: AnyColor, opacity: float) -> Color:
    red, green, blue, alpha = as_color(tint)
    return color.rgba(red, green, blue, alpha * opacity)


def blended(first: AnyColor, second: AnyColor, amount: float) -> Color:
    """The first colour at 0, the second at 1."""
    return color.rgba(
        *(a + (b - a) * amount for a, b in zip(as_color(first), as_color(second), strict=True))
    )


def ink(tint: AnyColor) -> tuple[float, float, float, float]:
    """A colour as our shaders take it: multiplied by its opacity, which keeps soft edges clean."""
    red, green, blue, opacity = as_color(tint)
    return red * opacity, green * opacity, blue * opacity, opacity
