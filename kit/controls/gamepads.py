"""The gamepads that are plugged in, and how far their sticks and triggers are pushed."""

from typing import Any

from panda3d.core import InputDevice

from kit.algorithms.geometry import Point
from kit.controls.scheme import in_seat, seat_of
from kit.controls.table import DIRECTIONS, STICK_WAYS, USUAL_STICKS, Binding

AXIS = InputDevice.Axis
# Most pads give a trigger as an axis, and not as a button.
TRIGGERS = {"ltrigger": AXIS.left_trigger, "rtrigger": AXIS.right_trigger}
STICKS = {"left": (AXIS.left_x, AXIS.left_y), "right": (AXIS.right_x, AXIS.right_y)}
PREFIXES = ("pad", "pad2", "pad3", "pad4")  # of the events of each one's buttons


class Gamepads(list[InputDevice]):
    """Each has a number from 0, which it keeps when another is unplugged."""

    def __init__(self, app: Any) -> None:
        self.app = app
        self.numbers: list[int] = []
        for device in app.devices.get_devices(InputDevice.DeviceClass.gamepad):
            self.plug(device)

    def plug(self, device: InputDevice) -> None:
        if device.device_class == InputDevice.DeviceClass.gamepad and device not in self:
            self.append(device)
            self.numbers.append(min(range(len(PREFIXES)), key=self.numbers.count))
            self.app.attach_input_device(device, prefix=PREFIXES[self.numbers[-1]])

    def unplug(self, device: InputDevice) -> bool:
        """False if it was none of ours."""
        if device not in self:
            return False
        del self.numbers[self.index(device)]
        self.remove(device)
        self.app.detach_input_device(device)
        return True


def tilts_of(pad: InputDevice) -> dict[str, Point]:
    return {
        side: Point(pad.find_axis(across).value, -pad.find_axis(along).value).at_most(1)
        for side, (across, along) in STICKS.items()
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
