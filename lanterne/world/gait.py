"""Legs that walk. They are posed from the distance covered, so a foot on the ground stays put."""

import math
from typing import NamedTuple

from lanterne.algorithms.geometry import clamp
from lanterne.world.figure import Pose


class Gait(NamedTuple):
    """For a figure with the joints `body`, and `thigh`, `shin`, `foot`, `arm`, `forearm` twice."""

    leg: float  # from the hip to the ankle; the knee is half way
    stride: float  # the distance covered in two steps
    contact: float = 0.55  # the part of the time that a foot is down: under a half is a run
    lean: float = 4  # degrees

    def pose(self, phase: float, amount: float = 1) -> tuple[Pose, float]:
        """The pose, and how much to lift the hips. `phase` goes up by 1 with each stride.

        `amount` goes from 0 for standing to 1 for walking.
        """
        reach = min(self.stride * self.contact / 2, self.leg * 0.75) * amount
        lowest = math.sqrt((self.leg * 0.99) ** 2 - reach**2)
        rise = (1 + math.cos((phase - self.contact / 2) * 2 * math.tau)) / 2
        hips = lowest + (self.leg * 0.99 - lowest) * rise * (0.7 if self.contact > 0.5 else 0.2)
        pose: Pose = {}
        for side, time in (("left", phase % 1), ("right", (phase + 0.5) % 1)):
            if time < self.contact:  # on the ground, going back as fast as the body goes on
                ahead, up = reach * (1 - 2 * time / self.contact), 0.0
            else:
                swing = (time - self.contact) / (1 - self.contact) * math.pi
                ahead, up = -reach * math.cos(swing), math.sin(swing) * reach * 0.42
            pose |= self.leg_pose(side, ahead, hips - up)
            swing = ahead / self.leg * 62
            pose[f"{side}_arm"] = (swing, 0, 7 if side == "left" else -7)
            pose[f"{side}_forearm"] = (-12 - (10 + self.lean * 4) * amount, 0, 0)
        pose["body"] = (self.lean * amount, swing * 0.18, 0)
        return pose, hips - self.leg

    def leg_pose(self, side: str, ahead: float, below: float) -> Pose:
        """Bend a leg so that its ankle is this far ahead of the hip, and this far below it."""
        toward = math.degrees(math.atan2(ahead, below))
        bend = math.degrees(math.acos(clamp(math.hypot(ahead, below) / self.leg)))
        return {
            f"{side}_thigh": (-toward - bend, 0, 0),
            f"{side}_shin": (2 * bend, 0, 0),
            f"{side}_foot": (toward - bend, 0, 0),
        }


def between(walk: Gait, run: Gait, amount: float) -> Gait:
    return Gait(*(a + (b - a) * clamp(amount) for a, b in zip(walk, run, strict=True)))


class Legs:
    """Follows a body from frame to frame, and eases between standing, walking and running."""

    def __init__(
        self, walk: Gait, run: Gait, speeds: tuple[float, float], phase: float = 0
    ) -> None:
        self.walk, self.run, self.speeds = walk, run, speeds
        self.phase, self.speed, self.step = phase, 0.0, 0.0
        self._walked: float | None = None

    def pose(self, walked: float, seconds: float) -> tuple[Pose, float]:
        """`walked` is the distance covered so far."""
        step = 0.0 if self._walked is None else walked - self._walked
        self._walked, self.step = walked, abs(step)
        if seconds:
            self.speed += (abs(step) / seconds - self.speed) * min(seconds * 14, 1)
        slow, fast = self.speeds
        gait = between(self.walk, self.run, (self.speed - slow) / (fast - slow))
        amount = clamp(self.speed / slow * 2.5)
        self.phase += step / (gait.stride * max(amount, 0.4))
        return gait.pose(self.phase, amount)
