"""From the axes of a gamepad, to what they mean."""

from lanterne.algorithms.geometry import Point
from lanterne.controls.scheme import in_seat, seat_of
from lanterne.controls.table import DIRECTIONS, STICK_WAYS, USUAL_STICKS, Binding

# Most pads give a trigger as an axis, and not as a button.
TRIGGERS = {"ltrigger": "left_trigger", "rtrigger": "right_trigger"}


def tilts_of(axes: dict[str, float]) -> dict[str, Point]:
    return {
        side: Point(axes[f"{side}_x"], -axes[f"{side}_y"]).at_most(1) for side in ("left", "right")
    }


def push_of(tilts: dict[str, Point], button: str) -> tuple[float, float]:
    """How far a stick is pushed the way of a button such as "left_stick_up", and sideways."""
    tilt, (x, y) = tilts[button.partition("_")[0]], DIRECTIONS[STICK_WAYS[button]]
    return max(tilt.x * x + tilt.y * y, 0), abs(tilt.x * y + tilt.y * x)


def buttons_in_seat(bindings: dict[str, Binding], seat: int) -> dict[str, set[str]]:
    """The buttons of each action. A way of a stick does what is usual, unless it has been moved."""
    buttons = {
        name if ":" not in name else in_seat(*seat_of(name)): set(binding.pad)
        for name, binding in bindings.items()
        if ":" not in name or seat_of(name)[0] == seat
    }
    moved = set[str]().union(*buttons.values())
    for name, own in buttons.items():
        usual = USUAL_STICKS.get(seat_of(name)[1])
        if usual and usual not in moved and not own & STICK_WAYS.keys():
            own.add(usual)
    return buttons


def past_dead_zone(tilt: Point, dead_zone: float) -> Point | None:
    """A stick at rest is never quite in the middle."""
    strength = (tilt.length - dead_zone) / (1 - dead_zone)
    return tilt * (strength / tilt.length) if strength > 0 else None
