"""The gamepads that are plugged in, and how far their sticks and triggers are pushed."""

import sys
from typing import Any

from lanterne.controls.sticks import TRIGGERS
from lanterne.controls.table import DIRECTIONS, PAD_LABELS
from lanterne.engine.panda import InputDevice

AXIS = InputDevice.Axis
AXES = ("left_x", "left_y", "right_x", "right_y", *TRIGGERS.values())
BUTTONS = (*PAD_LABELS, "guide", *(f"hat_{way}" for way in DIRECTIONS))  # as Panda3D names them
SONY = 0x054C
SONY_ON_A_MAC = {
    **{"face_a": "face_x", "face_b": "face_a", "face_x": "face_b"},
    **{"lstick": "", "rstick": "", "start": "back", "back": "start"},
    **{"guide": "lstick", "dpad_up": "rstick", "dpad_down": "", "dpad_left": ""},
}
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


def is_sony_on_a_mac(pad: InputDevice) -> bool:
    """There, Panda3D names its axes and its buttons as if it were an Xbox's."""
    return sys.platform == "darwin" and pad.vendor_id == SONY


def axes_of(pad: InputDevice) -> dict[str, float]:
    """Sticks go from -1 to 1, up being 1. Triggers go from 0 to 1."""
    axes = {name: pad.find_axis(getattr(AXIS, name)).value for name in AXES}
    if is_sony_on_a_mac(pad):  # its right stick and its triggers have changed places
        axes |= {
            "right_x": 2 * axes["left_trigger"] - 1,
            "right_y": 1 - 2 * axes["right_trigger"],
            "left_trigger": (1 + axes["right_x"]) / 2,
            "right_trigger": (1 - axes["right_y"]) / 2,
        }
    return axes


def button_of(pad: InputDevice, name: str) -> str:
    """Our name for what Panda3D calls this, or "" if we have no use for it."""
    if is_sony_on_a_mac(pad):
        name = SONY_ON_A_MAC.get(name, name)
    return name.replace("hat_", "dpad_")
