"""How a soldier holds his rifle, kneels, flinches and falls. Angles are in degrees."""

from typing import NamedTuple

from lanterne.world import Pose, Triple, Vec3, reaching, turned

SHOULDER = (0.28, 0.47, 0.0)  # the right one, from the waist
ARM = (0.28, 0.3)  # from the shoulder to the elbow, and from there to the hand


class Hold(NamedTuple):
    pose: Pose
    gun_at: Vec3  # its grip, from the waist


def holding(gun_at: Triple, pitch: float, yaw: float, reach: float) -> Hold:
    """The arms are worked out from the rifle: one hand at its grip, and one `reach` further on."""
    pose: Pose = {"gun": (pitch, yaw, 0)}
    for side, x, along in (("right", 1, -0.03), ("left", -1, reach)):
        hand = turned((0, -0.05, along), yaw, pitch) + Vec3(*gun_at)
        pose |= reaching(side, (x * SHOULDER[0], *SHOULDER[1:]), hand, ARM)
    return Hold(pose, Vec3(*gun_at))


CARRY = holding((0.1, 0.2, 0.3), -20, -66, reach=0.3)
AIM = holding((0.05, 0.5, 0.33), -4, -34, reach=0.2)
AIMING: Pose = {"body": (4, 34, 0), "head": (8, -32, 8)}
FLINCH: Pose = {"body": (-22, 14, 4), "head": (-20, 0, 8)}
KNEEL: Pose = {
    **{"left_thigh": (-88, 0, 0), "left_shin": (88, 0, 0)},
    **{"right_thigh": (-8, 0, 0), "right_shin": (100, 0, 0), "right_foot": (35, 0, 0)},
}
# His knees give way, and then he topples onto his back. The rifle falls beside him.
BUCKLED: Pose = {
    **{"hips": (-18, 0, 0), "body": (14, 10, 0), "head": (24, 0, 10)},
    **{"left_thigh": (-36, 0, 6), "left_shin": (84, 0, 0), "left_foot": (-30, 0, 0)},
    **{"right_thigh": (-26, 0, -6), "right_shin": (74, 0, 0), "right_foot": (-30, 0, 0)},
    **{"left_arm": (-12, 0, 24), "right_arm": (-12, 0, -30), "gun": (-45, 10, 50)},
}
FALLEN: Pose = {
    **{"hips": (-90, 0, 0), "body": (20, 0, 0), "head": (-38, 35, 0)},
    **{"left_thigh": (0, -25, 12), "left_shin": (4, 0, 0), "left_foot": (40, 0, 0)},
    **{"right_thigh": (-10, 50, -10), "right_shin": (26, 0, 0), "right_foot": (40, 0, 0)},
    **{"left_arm": (8, -12, 62), "right_arm": (26, 0, -38), "gun": (-110, 0, 90)},
}
DROPPED = Vec3(0.8, 0.1, -0.06)  # where the rifle ends, from the waist
