"""Cameras and their lenses. A camera looks along its own z."""

import math

from lanterne.browser.panda.bounds import BoundingVolume
from lanterne.browser.panda.matrices import Cells, Mat4
from lanterne.browser.panda.nodes import EVERY_CAMERA, PandaNode
from lanterne.browser.panda.states import RenderState
from lanterne.browser.panda.vectors import LVector2f, LVector3f, Numbers


class Lens:
    """Its film is what it sees, across and up. With a perspective, that is at a distance of 1."""

    near, far = 1.0, 100_000.0
    width = height = 1.0
    offset = (0.0, 0.0)

    def cells(self) -> Cells:
        raise NotImplementedError

    def spread_at(self, distance: float) -> float:
        return 1

    def get_projection_mat(self) -> Mat4:
        return Mat4(*self.cells())

    def set_near(self, near: float) -> None:
        self.near = near

    def set_far(self, far: float) -> None:
        self.far = far

    def set_near_far(self, near: float, far: float) -> None:
        self.near, self.far = near, far

    def get_aspect_ratio(self) -> float:
        return self.width / self.height

    def set_aspect_ratio(self, ratio: float) -> None:
        self.height = self.width / ratio

    def extrude(self, on_film: Numbers, near: LVector3f, far: LVector3f) -> None:
        """Where the line of sight through a place of the film, from -1 to 1, starts and ends."""
        x = on_film[0] * self.width / 2 + self.offset[0]
        y = on_film[1] * self.height / 2 + self.offset[1]
        for end, distance in ((near, self.near), (far, self.far)):
            end.set(x * self.spread_at(distance), y * self.spread_at(distance), distance)


class OrthographicLens(Lens):
    def cells(self) -> Cells:
        x, y, z = 2 / self.width, 2 / self.height, 2 / (self.far - self.near)
        middle = -self.offset[0] * x, -self.offset[1] * y, -(self.far + self.near) / 2 * z
        return (x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, *middle, 1)

    def get_film_size(self) -> LVector2f:
        return LVector2f(self.width, self.height)

    def set_film_size(self, *size: float | Numbers) -> None:
        self.width, self.height = (side or 1e-9 for side in LVector2f(*size))

    def set_film_offset(self, x: float, y: float) -> None:
        self.offset = float(x), float(y)

    def get_vfov(self) -> float:
        """It has none, and says what a new lens has."""
        return 30


class PerspectiveLens(Lens):
    width = height = 2 * math.tan(math.radians(15))

    def cells(self) -> Cells:
        x, y, depth = 2 / self.width, 2 / self.height, self.far - self.near
        z, shift = (self.far + self.near) / depth, -2 * self.far * self.near / depth
        return (x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 1, 0, 0, shift, 0)

    def spread_at(self, distance: float) -> float:
        return distance

    def get_film_size(self) -> LVector2f:
        return LVector2f(1, self.height / self.width)

    def set_fov(self, across: float, up: float = 0) -> None:
        ratio, self.width = self.get_aspect_ratio(), _film_for(across)
        self.height = _film_for(up) if up else self.width / ratio

    def set_min_fov(self, degrees: float) -> None:
        zoom = _film_for(degrees) / min(self.width, self.height)
        self.width, self.height = self.width * zoom, self.height * zoom

    def get_vfov(self) -> float:
        return math.degrees(2 * math.atan(self.height / 2))


def _film_for(degrees: float) -> float:
    return 2 * math.tan(math.radians(degrees) / 2)


class Camera(PandaNode):
    def __init__(self, name: str, lens: Lens | None = None) -> None:
        super().__init__(name)
        self.lens = lens or PerspectiveLens()
        self.mask, self.skips_the_unseen = EVERY_CAMERA, True
        self.start = PandaNode()  # it is as if this were above all that the camera sees

    def get_lens(self) -> Lens:
        return self.lens

    def set_lens(self, lens: Lens) -> None:
        self.lens = lens

    def set_camera_mask(self, mask: int) -> None:
        self.mask = mask

    def set_cull_bounds(self, room: BoundingVolume) -> None:
        self.skips_the_unseen = not room.is_infinite()

    def set_initial_state(self, state: RenderState) -> None:
        self.start = PandaNode()
        self.start.settings = state.settings
