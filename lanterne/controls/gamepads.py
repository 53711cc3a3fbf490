"""The gamepads that are plugged in, and how far their sticks and triggers are pushed."""

import sys
from typing import Any

from lanterne.controls.sticks import TRIGGERS
from lanterne.controls.table import DIRECTIONS, PAD_LABELS
from lanterne.engine.panda import ButtonHandle, InputDevice

AXIS, KIND = InputDevice.Axis, InputDevice.DeviceClass
AXES = ("left_x", "left_y", "right_x", "right_y", *TRIGGERS.values())
BUTTONS = (*PAD_LABELS, "guide", *(f"hat_{way}" for way in DIRECTIONS))  # as Panda3D names them
PREFIXES = ("pad", "pad2", "pad3", "pad4")  # of the events of each one's buttons
AT_REST = 0.25  # how far from the middle a stick may lie

SONY, DUALSENSES = 0x054C, (0x0CE6, 0x0DF2)
SONY_ON_A_MAC = {
    **{"face_a": "face_x", "face_b": "face_a", "face_x": "face_b"},
    **{"lstick": "", "rstick": "", "start": "back", "back": "start"},
    **{"guide": "lstick", "dpad_up": "rstick", "dpad_down": "", "dpad_left": ""},
}
# Buttons, in the order that a device lists them. Most cheap pads begin at the top, and go round.
AFTER_FOUR = ("lshoulder", "rshoulder", "ltrigger", "rtrigger", "back", "start", "lstick", "rstick")
OF_A_DUALSENSE = ("face_x", "face_a", "face_b", "face_y", *AFTER_FOUR)
OF_A_CHEAP_PAD = ("face_y", "face_b", "face_a", "face_x", *AFTER_FOUR)
OF_A_FEW = ("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "back", "start")
NUMBERED = ("trigger", "joystick", "none")  # how Panda3D's names for a joystick's buttons begin

type Reading = tuple[str, float, float]  # an axis of Panda3D's, times a number, plus another
# What a joystick's axes may be called, for each of a pad's sticks.
STICKS: dict[str, list[tuple[Reading, Reading]]] = {
    "left": [(("roll", 1, 0), ("pitch", -1, 0)), (("x", 1, 0), ("y", -1, 0))],
    "right": [
        (("right_x", 1, 0), ("right_y", 1, 0)),
        (("throttle", 2, -1), ("yaw", 1, 0)),
        (("throttle", 1, 0), ("yaw", 1, 0)),
        (("z", 1, 0), ("yaw", 1, 0)),
        (("left_trigger", 2, -1), ("right_trigger", -2, 1)),
    ],
}


class Pad:
    """A device, with its buttons and its axes put where an Xbox pad has them."""

    def __init__(self, device: InputDevice) -> None:
        self.device, self.name = device, device.name
        self.is_a_joystick = device.device_class != KIND.gamepad
        is_sonys = device.vendor_id == SONY and not self.is_a_joystick
        # Panda3D takes these two for an Xbox's.
        self.is_sony_on_a_mac = is_sonys and sys.platform == "darwin"
        is_a_dualsense = is_sonys and sys.platform == "win32" and device.product_id in DUALSENSES
        self.has_swapped_axes = self.is_sony_on_a_mac or is_a_dualsense
        self.sticks: dict[str, tuple[Reading, Reading]] = {}
        if is_a_dualsense:
            self.name_buttons(list(range(len(device.buttons))), OF_A_DUALSENSE)
        elif self.is_a_joystick and "face_a" not in buttons_of(device):
            plain = [n for n, name in enumerate(buttons_of(device)) if name.startswith(NUMBERED)]
            self.name_buttons(plain, OF_A_CHEAP_PAD if len(plain) >= 10 else OF_A_FEW)

    def name_buttons(self, indexes: list[int], names: tuple[str, ...]) -> None:
        for index, name in zip(indexes, names, strict=False):
            self.device.map_button(index, ButtonHandle(name))

    def read(self, name: str, times: float = 1, plus: float = 0) -> float | None:
        """None if it has no such axis, or has not yet said where it is."""
        state = self.device.find_axis(getattr(AXIS, name))
        return state.value * times + plus if state.known else None

    def tilt(self, side: str) -> list[float]:
        """Nothing, until a pair of axes has been seen at rest in the middle.

        A throttle or a trigger rests at one end, and would turn the view for ever.
        """
        for pair in () if side in self.sticks else STICKS[side]:
            values = [self.read(*each) for each in pair]
            if all(value is not None and abs(value) < AT_REST for value in values):
                self.sticks[side] = pair
        return [self.read(*each) or 0 for each in self.sticks.get(side, ())]


class Gamepads(list[Pad]):
    """Each has a number from 0, which it keeps when another is unplugged."""

    def __init__(self, app: Any) -> None:
        self.app = app
        self.numbers: list[int] = []
        for kind in (KIND.gamepad, KIND.flight_stick, KIND.unknown):
            for device in app.devices.get_devices(kind):
                self.plug(device)

    def plug(self, device: InputDevice) -> None:
        if is_a_pad(device) and device not in [pad.device for pad in self]:
            self.append(Pad(device))
            self.numbers.append(min(range(len(PREFIXES)), key=self.numbers.count))
            self.app.attach_input_device(device, prefix=PREFIXES[self.numbers[-1]])

    def unplug(self, device: InputDevice) -> bool:
        """False if it was none of ours."""
        for index, pad in enumerate(self):
            if pad.device == device:
                del self[index], self.numbers[index]
                self.app.detach_input_device(device)
                return True
        return False


def is_a_pad(device: InputDevice) -> bool:
    """A cheap one says that it is a joystick. Some of those are of no kind that Panda3D knows."""
    if device.device_class != KIND.unknown:
        return device.device_class in (KIND.gamepad, KIND.flight_stick)
    has_a_stick = {AXIS.x, AXIS.y} <= {state.axis for state in device.axes}
    names = buttons_of(device)
    # On a Mac, it gives no name to the buttons of a joystick.
    return has_a_stick and ("face_a" in names or (sys.platform == "darwin" and "none" in names))


def buttons_of(device: InputDevice) -> list[str]:
    return [button.handle.name for button in device.buttons]


def axes_of(pad: Pad) -> dict[str, float]:
    """Sticks go from -1 to 1, up being 1. Triggers go from 0 to 1."""
    values: list[float | None]
    if pad.is_a_joystick:
        values = [*(pad.tilt("left") or (0, 0)), *(pad.tilt("right") or (0, 0))]
        values += pad.read("brake"), pad.read("accelerator")
    elif pad.has_swapped_axes:  # its right stick and its triggers have changed places
        values = [pad.read("left_x"), pad.read("left_y")]
        values += pad.read("left_trigger", 2, -1), pad.read("right_trigger", -2, 1)
        values += pad.read("right_x", 0.5, 0.5), pad.read("right_y", -0.5, 0.5)
    else:
        values = [*map(pad.read, AXES)]
        if values[2] is None and (right := pad.tilt("right")):  # it was taken for the triggers
            values[2:] = *right, 0, 0
    return {name: value or 0 for name, value in zip(AXES, values, strict=True)}


def button_of(pad: Pad, name: str) -> str:
    """Our name for what Panda3D calls this, or "" if we have no use for it."""
    if pad.is_sony_on_a_mac:
        name = SONY_ON_A_MAC.get(name, name)
    return name.replace("hat_", "dpad_")
