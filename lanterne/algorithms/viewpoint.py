"""Where a 3D camera is, and how a line of sight from it is written as one place on the map."""

import math
from typing import NamedTuple

from lanterne.algorithms.geometry import Point, heading
from lanterne.algorithms.rays import Spot, Triple, spot_along

ABOVE, EYES, BEHIND, ORBIT = "above", "first_person", "behind", "orbit"  # where a camera can be
FARTHEST_SEEN = 400  # units
# The pointer is recorded as the place where its line of sight meets the ground. A line that meets
# none is given a place out of sight, which is further away the higher it points.
SKY, UNITS_PER_DEGREE = FARTHEST_SEEN + 20, 10
LOWEST_EYE = 0.5  # units: from any lower, places on the ground are too hard to tell apart


def arrow_of(yaw: float, pitch: float) -> Triple:
    """Of length 1. In degrees, yaw is to the right of north, and pitch is down."""
    turn, tilt = math.radians(yaw), math.radians(pitch)
    return math.sin(turn) * math.cos(tilt), -math.cos(turn) * math.cos(tilt), -math.sin(tilt)


def place_for(eye: Spot, way: Spot) -> Point:
    """The place that stands for a line of sight."""
    level = Point(way[0], way[1])
    if eye[2] >= LOWEST_EYE and eye[2] * level.length < -way[2] * FARTHEST_SEEN:
        return level * (eye[2] / -way[2]) + (eye[0], eye[1])
    degrees = math.degrees(math.atan2(level.length, -way[2]))  # up, from straight down
    return heading(level.angle) * (SKY + degrees * UNITS_PER_DEGREE) + (eye[0], eye[1])


class Viewpoint(NamedTuple):
    """It looks at a spot, from some way off."""

    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    distance: float

    @property
    def forward(self) -> Triple:
        return arrow_of(self.yaw, self.pitch)

    @property
    def eye(self) -> Triple:
        return spot_along(self[:3], self.forward, -self.distance)

    def way_to(self, place: Point) -> Triple:
        """The line of sight that a place stands for: `place_for`, backward."""
        x, y, z = self.eye
        level = place - (x, y)
        if level.length < SKY - 10:
            return level.x, level.y, -z
        degrees = min((level.length - SKY) / UNITS_PER_DEGREE, 180)
        return arrow_of(math.degrees(level.angle) + 90, 90 - degrees)
