"""The root and the camera of a flat picture. One unit is one pixel, from the top left corner."""

from lanterne.algorithms.geometry import Rect
from lanterne.engine.buffers import pixels_of
from lanterne.engine.panda import (
    Camera,
    ColorBlendAttrib,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
)

# For colours that have been multiplied by their opacity.
INKED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def flat_root() -> NodePath:
    root = NodePath("flat")
    root.set_bin("unsorted", 0)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_attrib(INKED)
    return root


def add_region(output: GraphicsOutput, camera: NodePath, order: int) -> DisplayRegion:
    """Have a window or a buffer show what a camera sees. A higher order is drawn later."""
    region = output.make_display_region()
    region.set_sort(order)
    region.set_camera(camera)
    return region


def flat_region(output: GraphicsOutput, root: NodePath, order: int) -> DisplayRegion:
    lens = OrthographicLens()
    lens.set_near_far(-1000, 1000)
    region = add_region(output, root.attach_new_node(Camera("flat", lens)), order)
    aim(region, Rect(0, 0, *pixels_of(output)))
    return region


def aim(region: DisplayRegion, part: Rect) -> None:
    """Draw only these pixels."""
    region.set_dimensions(*sides_of(part, *pixels_of(region.get_window())))
    lens = region.get_camera().node().get_lens()
    lens.set_film_size(part.width, part.height)
    lens.set_film_offset(part.center.x, -part.center.y)


def pixels_in(region: DisplayRegion) -> tuple[int, int]:
    left, right, bottom, top = region.get_dimensions()
    width, height = pixels_of(region.get_window())
    return max(round(width * (right - left)), 1), max(round(height * (top - bottom)), 1)


def sides_of(part: Rect, width: float, height: float) -> tuple[float, float, float, float]:
    """Left, right, bottom and top as Panda3D takes them: from 0 to 1, with y up."""
    return part.x / width, part.right / width, 1 - part.bottom / height, 1 - part.y / height
