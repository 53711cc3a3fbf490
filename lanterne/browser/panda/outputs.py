"""The canvas and the buffers, and the regions in which each shows what a camera sees."""

from array import array
from typing import Self

from lanterne.browser.panda.inputs import Texture
from lanterne.browser.panda.matrices import IDENTITY, ZEROS, composed, inverse, product
from lanterne.browser.panda.paths import NodePath
from lanterne.browser.panda.things import Thing
from lanterne.browser.panda.vectors import LVector4f, Numbers

BACKWARD = composed(ZEROS, ZEROS, (1, 1, -1))  # to a shader, a camera looks along -z


class Drawable:
    active, sort = True, 0
    clear_color: Numbers = (0.41, 0.41, 0.41, 0)
    clears_color = clears_depth = False

    def set_active(self, is_active: bool) -> None:
        self.active = is_active

    def get_sort(self) -> int:
        return self.sort

    def set_sort(self, sort: int) -> None:
        self.sort = sort

    def get_clear_color(self) -> LVector4f:
        return LVector4f(*self.clear_color)

    def set_clear_color(self, tint: Numbers) -> None:
        self.clear_color = tuple(map(float, tint))

    def set_clear_color_active(self, is_on: bool) -> None:
        self.clears_color = is_on

    def set_clear_depth_active(self, is_on: bool) -> None:
        self.clears_depth = is_on

    def disable_clears(self) -> None:
        self.clears_color = self.clears_depth = False

    def clears(self) -> dict[str, object]:
        return {"color": self.clears_color and self.clear_color, "depth": self.clears_depth}


class DisplayRegion(Thing, Drawable):
    def __init__(self, output: "GraphicsOutput") -> None:
        super().__init__()
        self.output, self.camera = output, NodePath()
        self.sides: Numbers = (0, 1, 0, 1)
        self._order: dict[str, object] = {}
        self._eye = IDENTITY, IDENTITY  # the camera's cells, and its lens's

    def get_window(self) -> "GraphicsOutput":
        return self.output

    def get_camera(self) -> NodePath:
        return self.camera

    def set_camera(self, camera: NodePath) -> None:
        self.camera = NodePath(camera)

    def get_dimensions(self) -> Numbers:
        return self.sides

    def set_dimensions(self, *sides: float) -> None:
        self.sides = tuple(map(float, sides))

    def up_to_date(self) -> Self:
        """Tells the renderer what it is to draw in it, if that has changed."""
        camera = self.camera.node()
        order = {
            "sides": self.sides,
            "clears": self.clears(),
            "root": [*camera.upward()][-1],
            "start": camera.start,
            "mask": camera.mask,
            "skips": camera.skips_the_unseen,
        }
        if order != self._order:
            self._order = order
            self.tell("order", order)
        if (eye := (camera.net_cells(), camera.lens.cells())) != self._eye:
            self._eye = eye
            self.tell("eye", self._view_and_projection())
        return self

    def described(self) -> dict[str, object]:
        return {"order": self._order, "eye": self._view_and_projection()}

    def _view_and_projection(self) -> array[float]:
        place, lens = self._eye
        projection = (*lens[:8], *(-cell for cell in lens[8:12]), *lens[12:])
        return array("d", (*product(inverse(place), BACKWARD), *projection))


class GraphicsOutput(Thing, Drawable):
    """With no textures, it is the canvas."""

    clears_color = clears_depth = True

    def __init__(
        self, color: Texture | None = None, depth: Texture | None = None, samples: int = 0
    ) -> None:
        super().__init__()
        self.color, self.depth, self.samples = color, depth, samples
        self.size = texture.size if (texture := color or depth) else (1, 1)
        self.regions: list[DisplayRegion] = []

    def described(self) -> dict[str, object]:
        return {"color": self.color, "depth": self.depth, "samples": self.samples}

    def make_display_region(self) -> DisplayRegion:
        self.regions.append(DisplayRegion(self))
        return self.regions[-1]

    def remove_display_region(self, region: DisplayRegion) -> None:
        self.regions = [each for each in self.regions if each is not region]

    @property
    def active_display_regions(self) -> list[DisplayRegion]:
        return sorted((each for each in self.regions if each.active), key=Drawable.get_sort)

    def order(self) -> dict[str, object]:
        regions = [region.up_to_date() for region in self.active_display_regions if region.camera]
        return {"output": self, "size": self.size, "clears": self.clears(), "regions": regions}
