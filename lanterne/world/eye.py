"""Eye: a rig that carries Ursina's camera, and knows where things are on the screen."""

import numpy as np
from ursina import Vec3, application, camera, scene

from lanterne.algorithms.geometry import Point, angle_between, clamp, heading
from lanterne.controls.rig import Rig
from lanterne.engine.panda import Lens, Point3
from lanterne.looks.stage import Stage

FURTHEST = 200  # units: where a pointer that is above the horizon is taken to point


class Eye(Rig):
    hears_half = 12.0  # units at which a sound is half as loud

    def __init__(self, stage: Stage, lens: Lens) -> None:
        super().__init__(self.ground_under)
        self.stage, self.lens = stage, lens
        self.ear, self.facing = Point(0, 0), 0.0  # on the map
        application.base.cam.node().set_lens(lens)

    def height_at(self, place: tuple[float, float]) -> float:
        """Of the ground."""
        return 0

    def heights_at(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return 0 * x

    def ray_through(self, pixel: Point) -> tuple[Vec3, Vec3]:
        """Where the line of sight through a pixel starts, and its direction."""
        width, height = self.stage.pixels
        near, far = Point3(), Point3()
        self.lens.extrude((2 * pixel.x / width - 1, 1 - 2 * pixel.y / height), near, far)
        start = scene.get_relative_point(application.base.cam, near)
        return start, (scene.get_relative_point(application.base.cam, far) - start).normalized()

    def ground_under(self, pixel: Point, height: float = 0) -> Point:
        start, way = self.ray_through(pixel)
        distance = (height - start.y) / way.y if way.y < 0 else FURTHEST
        spot = start + way * min(distance, FURTHEST)
        return Point(spot.x, -spot.z)

    def in_view(self, spot: Vec3) -> Vec3:
        """A spot of the world as the camera has it: to the right, above, and ahead."""
        return application.base.cam.get_relative_point(scene, spot)

    def on_screen(self, seen: Vec3) -> Point:
        """Where something from `in_view` is, in the stage's points. It must be ahead."""
        x, y, _ = self.lens.get_projection_mat().xform_point_general(seen)
        return Point((1 + x) * self.stage.area.width / 2, (1 - y) * self.stage.area.height / 2)

    def all_on_screen(self, spots: np.ndarray) -> np.ndarray:
        """Where those that are ahead of the camera are, from rows of spots in the world."""
        matrix = np.array(scene.get_mat(application.base.cam) * self.lens.get_projection_mat())
        seen = spots @ matrix[:3] + matrix[3]
        seen = seen[seen[:, 3] > 0]
        return (seen[:, :2] / seen[:, 3:] * (1, -1) + 1) * self.stage.area[2:] / 2

    def hear(self, place: Point) -> tuple[float, float]:
        distance = self.ear.distance_to(place)
        side = heading(angle_between(self.facing, (place - self.ear).angle)).y
        return 1 / (1 + distance / self.hears_half), 0.85 * side * clamp(distance / 2)

    def look(self, spot: Vec3, yaw: float, pitch: float, roll: float = 0) -> None:
        """Put the camera there. Angles are in degrees: yaw to the right of north, pitch down."""
        camera.set_pos_hpr(spot, (-yaw, -pitch, roll))
