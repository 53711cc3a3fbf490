"""Poses. For each joint: its pitch (a limb swings back), its yaw and its roll, in degrees."""

import math

from entities.cyclops.models import giant
from lanterne import clamp
from lanterne.algorithms import ease_in_out, ease_out
from lanterne.world import Gait, Pose, Triple, mixed


def both(**joints: Triple) -> Pose:
    """The same on the right as on the left, in a mirror."""
    pose = {f"left_{name}": bend for name, bend in joints.items()}
    return pose | {f"right_{name}": (x, -y, -z) for name, (x, y, z) in joints.items()}


# The Greeks

CARRYING = both(arm=(-38, 10, 4), forearm=(-62, 18, 0))
CROUCHED = both(thigh=(-78, 0, 6), shin=(122, 0, 0), foot=(-44, 0, 0))
COWERING = CROUCHED | both(arm=(-125, 10, 14), forearm=(-105, 20, 0))
COWERING |= {"body": (42, 0, 0), "head": (25, 0, 0)}
TUCKED = both(thigh=(-115, 0, 0), shin=(130, 0, 0), arm=(-55, 0, 8), forearm=(-80, 0, 0))
TUCKED |= {"body": (55, 0, 0), "head": (30, 0, 0), "cape": (20, 0, 0)}
THROWN = both(arm=(-50, 0, 55), thigh=(-30, 0, 8), shin=(35, 0, 0))
THROWN |= {"body": (-32, 0, 0), "head": (-22, 0, 0)}
FALLEN = both(arm=(0, 0, 70), thigh=(-12, 0, 12), shin=(20, 0, 0)) | {"hips": (-88, 0, 0)}


def at_ease(time: float, walking: Pose, speed: float) -> Pose:
    """Breathing, glancing about, and a cape that streams behind."""
    still, (lean, twist, _) = 1 - clamp(speed), walking["body"]
    flap = math.sin(time * (3 + 8 * (speed > 1))) * (2 + 2 * speed)
    breath, sway = 1.6 * math.sin(time * 2.2), 1.5 * math.sin(time * 0.9)
    return {
        "body": (lean + breath * still, twist, sway * still),
        "head": (-lean / 2, 32 * clamp(math.sin(time * 0.7) * 1.8, -1, 1) * still, 0),
        "cape": (5 + 9 * speed + flap / 2, 0, 0),
        "hem": (4 + 5 * speed - flap, 0, 0),
    }


# The giant

BLOW_LANDS = 0.6  # the part of an imported clip at which its blow is taken to land
SWING = 0.12  # the part of a wind-up in which the club comes down
SEATED_LIFT, STRUCK_LIFT = 0.42 - giant.LEG - giant.ANKLE, -0.45
SEATED = both(thigh=(-92, -20, 0), shin=(8, 0, 0), foot=(-6, -14, 0)) | {
    "left_thigh": (-122, -22, 0),
    "left_shin": (66, 0, 0),
    "left_foot": (40, 0, 0),
    "left_arm": (-14, 10, 12),
    "left_forearm": (-72, 52, 0),
    "right_arm": (14, 0, -24),
    "right_forearm": (-52, 20, 0),
    "club": (-38, 0, 0),
}
RAISED: Pose = {
    "body": (-17, 22, 0),
    "head": (14, -20, 0),
    "right_arm": (-146, 0, -34),
    "right_forearm": (-16, 0, 16),
    "club": (-14, 0, 12),
    "left_arm": (-72, -18, 0),
    "left_forearm": (-28, 0, 0),
}
_LEGS = Gait(giant.LEG, 1)
STRUCK: Pose = {
    **_LEGS.leg_pose("left", 0.65, giant.LEG + STRUCK_LIFT),
    **_LEGS.leg_pose("right", -0.6, giant.LEG + STRUCK_LIFT),
    "body": (48, -8, 0),
    "head": (-32, 8, 0),
    "right_arm": (-93, -8, 0),
    "right_forearm": (-4, 0, 0),
    "club": (-2, 0, 0),
    "left_arm": (30, 0, 32),
    "left_forearm": (-40, 0, 0),
}


def club_in_hand(walking: Pose) -> Pose:
    swing = walking["right_arm"][0] * 0.4
    return {
        "right_arm": (swing, 0, -16),
        "right_forearm": (-42, 0, 0),
        "club": (-62, 0, 0),
        "left_arm": (walking["left_arm"][0], 0, 17),
        "head": (-walking["body"][0] / 2, 0, 0),
    }


def asleep(time: float, suspicion: float) -> tuple[Pose, float]:
    """As he grows suspicious his head comes up, and his eye begins to open."""
    breath, shake = math.sin(time * math.tau / 3.6), 9 * math.sin(time * 5)
    pose: Pose = {
        "body": (-17 - 2.5 * breath, 0, 3),
        "head": (20 - 4 * breath - 22 * suspicion, shake * suspicion, 14 * (1 - suspicion)),
        "eyelid": (128 - 76 * suspicion**3, 0, 0),
    }
    return SEATED | pose, SEATED_LIFT


def roaring(time: float) -> Pose:
    shake = 7 * math.sin(time * 13)
    arms = both(arm=(-40 + shake, 0, 105), forearm=(-55, 0, 30))
    return arms | {"body": (-14, 0, 0), "head": (-24, shake, 0), "club": (-30, 0, 0)}


def groping(time: float) -> Pose:
    """Bent low, he sweeps his free hand from side to side."""
    sweep = 22 * math.sin(time * 5)
    hand: Pose = {"left_arm": (-78, sweep, 0), "left_forearm": (-10, 0, 0)}
    rest: Pose = {"right_arm": (25, 0, -35), "head": (-20, -sweep, 0)}
    return STRUCK | club_in_hand(STRUCK) | hand | rest


def waking(progress: float, standing: Pose) -> tuple[Pose, float]:
    """He gets up, and roars."""
    up = ease_in_out(progress / 0.55)
    pose = mixed(asleep(0, 1)[0], standing, up)
    pose["body"] = (pose["body"][0] + 42 * math.sin(up * math.pi), 0, 0)
    roar = clamp(math.sin(clamp(progress * 2 - 1) * math.pi) * 1.6)
    return mixed(pose, pose | roaring(progress * 1.5), roar), SEATED_LIFT * (1 - up)


def winding_up(progress: float, standing: Pose, lift: float) -> tuple[Pose, float, float]:
    """The pose, the lift, and the lean of a model with no joints. At 1, the club is down."""
    up, down = ease_out(progress / 0.7), clamp((progress - 1 + SWING) / SWING) ** 2
    pose = mixed(mixed(standing, standing | RAISED, up), STRUCK, down)
    return pose, lift + (STRUCK_LIFT - lift) * down, -20 * up + 58 * down
