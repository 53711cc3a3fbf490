"""How a camera that is outside its actor swings round behind it, and keeps it in sight."""

import math
from typing import TYPE_CHECKING

from lanterne.algorithms.rays import Triple, spot_along
from lanterne.clock import TICK
from lanterne.rules.rays import Probe
from lanterne.rules.shapes_3d import foot_of, height_of
from lanterne.rules.solids import is_solid

if TYPE_CHECKING:
    from lanterne.rules.camera import Camera

TRAILS_AT = 45  # degrees a second, after an actor that walks across the view
MARGIN = 0.3  # units that it keeps from a wall
DRAWS_BACK_IN = 0.25  # seconds, once a wall is out of the way
RISES_IN, SINKS_IN = 0.12, 0.6  # seconds
STEEPEST, PITCH_STEP, LEVEL = 89, 10, -5  # degrees. It is level under a low roof
KNEES = 0.25  # of an actor's height: all that is above them should be seen
ROOMY, CRAMPED = 2.5, 1.5  # distances, in sizes of the actor


def shorter_way(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def swing(camera: "Camera", part: float) -> None:
    """One that turns to face `steering` would spin if it were chased, so it is only trailed."""
    facing, stick = camera.targets[0].rotation_z + 90, camera.game.actions.direction
    is_walking = camera.steered_at == camera.game.ticks and stick.length > 0
    if is_walking and facing != camera.faced:
        way = camera.own_yaw + math.degrees(stick.angle) + 90
        turns_that_way = abs(shorter_way(facing - way)) < abs(shorter_way(camera.faced - way))
        goes_ahead = abs(stick.x) < -stick.y / 10
        if turns_that_way != goes_ahead:  # or else this turn does not tell
            camera.trails = turns_that_way
    camera.faced, gap = facing, shorter_way(facing - camera.own_yaw)
    if not camera.trails:
        camera.own_yaw += gap * part
    elif is_walking:
        camera.own_yaw += TRAILS_AT * TICK * math.sin(math.radians(gap))


def keep_in_sight(camera: "Camera", at_once: bool) -> None:
    """It comes in at once before a wall, and draws back gently. If that is too near, it rises."""
    actor, was_clear = camera.targets[0], camera.clear
    size = max(*actor._kit_box()[2:], height_of(actor)) * camera.whole_zoom / camera.distance
    wanted, clear = best_lift(camera, min(ROOMY * size, 1))
    seconds = RISES_IN if abs(wanted) > abs(camera.lift) else SINKS_IN
    lift = camera.lift + (wanted - camera.lift) * (1 if at_once else TICK / seconds)
    so_far = clear_part(camera, camera.spot, lift) if abs(lift - wanted) > 0.01 else -1
    if so_far >= min(CRAMPED * size, clear):
        clear = so_far
    else:  # it is there, or there is no time to be gentle
        lift = wanted
    eased = 1 if at_once else was_clear + (1.05 - was_clear) * TICK / DRAWS_BACK_IN
    camera.lift, camera.clear = lift, min(clear, eased)


def best_lift(camera: "Camera", enough: float) -> tuple[float, float]:
    """The least that leaves enough of its distance clear, or else the best; and what it leaves."""
    x, y, z = foot_of(actor := camera.targets[0])
    knees, pitch = (x, y, z + KNEES * height_of(actor)), camera.pitch
    steeper = range(STEEPEST, int(max(pitch, LEVEL)), -PITCH_STEP)
    found = []
    for lift in (each - pitch for each in (pitch, *reversed(steeper), LEVEL)):
        low, clear = clear_part(camera, knees, lift), clear_part(camera, camera.spot, lift)
        if min(low, clear) >= enough:
            return lift, clear
        found.append((min(low, clear), lift, clear))
    return max(found, key=lambda each: each[0])[1:]


def clear_part(camera: "Camera", start: Triple, lift: float) -> float:
    """How much of the line from a spot to the camera, at its whole distance, is before any wall."""
    way = spot_along(camera.from_outside(1, lift).eye, start, -1)
    if not (length := math.hypot(*way)):
        return 1
    probe, actor = Probe(camera.game, start, way, length, MARGIN), camera.targets[0]
    probe.starts_outside = True
    probe.look(None, lambda other: other is not actor and is_solid(other) and other.visible)
    return probe.distance / length
