"""Pads as Panda3D's source describes them on each system, and what Lanterne makes of them."""

import sys
from types import SimpleNamespace

import pytest
from panda3d.core import ButtonHandle

from lanterne.controls import gamepads
from lanterne.controls.gamepads import AXIS, KIND, SONY, Pad, axes_of, button_of

XBOX = "face_a face_b face_x face_y lshoulder rshoulder back start lstick rstick none none none"
NUMBERED = "trigger " + " ".join(f"joystick{number}" for number in range(2, 13))
SONY_AT_REST = {"left_trigger": 0.5, "right_trigger": 0.5, "right_x": -1, "right_y": 1}


class Device:
    name = "pad"

    def __init__(self, kind, buttons, vendor=0, product=0, **axes):
        self.device_class, self.vendor_id, self.product_id = kind, vendor, product
        self.buttons = [SimpleNamespace(handle=ButtonHandle(name)) for name in buttons.split()]
        self.axes = [
            SimpleNamespace(axis=getattr(AXIS, name), value=value, known=True)
            for name, value in axes.items()
        ]

    def find_axis(self, axis):
        return next((a for a in self.axes if a.axis == axis), SimpleNamespace(known=False, value=0))

    def map_button(self, index, handle):
        self.buttons[index].handle = handle


def pushed(pad, **axes):
    for name, value in axes.items():
        pad.device.find_axis(getattr(AXIS, name)).value = value
    return {name: value for name, value in axes_of(pad).items() if value}


def buttons(pad, *indexes):
    return [button_of(pad, pad.device.buttons[index].handle.name) for index in indexes]


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_a_dualsense_has_its_own_buttons_and_axes(monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    on_a_mac = "face_a face_b face_x face_y lshoulder rshoulder lstick rstick start back guide"
    pad = Pad(
        Device(KIND.gamepad, XBOX if system == "win32" else on_a_mac, SONY, 0x0CE6, **SONY_AT_REST)
    )
    assert pushed(pad) == {}
    assert pushed(pad, right_trigger=0, right_x=1) == {"right_y": 1, "left_trigger": 1}
    assert buttons(pad, 1, 2, 8, 9, 10) == ["face_a", "face_b", "back", "start", "lstick"]


def test_a_pad_that_panda3d_knows_is_left_alone(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    pad = Pad(Device(KIND.gamepad, XBOX, SONY, 0x09CC, **SONY_AT_REST))
    assert pushed(pad) == SONY_AT_REST and buttons(pad, 0) == ["face_a"]


def test_a_right_stick_is_not_taken_for_two_triggers():
    pad = Pad(Device(KIND.gamepad, XBOX, left_trigger=0.5, right_trigger=0.5))
    assert pushed(pad) == {} and pushed(pad, left_trigger=1) == {"right_x": 1}


def test_a_joysticks_throttle_does_not_turn_the_view():
    pad = Pad(
        Device(KIND.flight_stick, "trigger joystick2 hat_up", roll=0, pitch=0, throttle=0, yaw=0)
    )
    assert pushed(pad) == {} and pushed(pad, pitch=-1) == {"left_y": 1}
    assert buttons(pad, 0, 1, 2) == ["face_a", "face_b", "dpad_up"]


def test_joysticks_are_found_after_pads_and_other_devices_are_not(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    stick = Device(KIND.flight_stick, NUMBERED, roll=0, pitch=0)
    of_no_kind = Device(KIND.unknown, "none " * 12, x=0, y=0, z=0, yaw=0)
    usual = Device(KIND.gamepad, XBOX)
    others = Device(KIND.unknown, "", x=0, y=0), Device(KIND.mouse, "none", x=0, y=0)
    app = SimpleNamespace(attach_input_device=lambda *_, **__: None, detach_input_device=id)
    every = (stick, of_no_kind, usual, *others)
    app.devices = SimpleNamespace(get_devices=lambda k: [d for d in every if d.device_class == k])
    pads = gamepads.Gamepads(app)
    for device in every:
        pads.plug(device)
    assert [pad.device for pad in pads] == [usual, stick, of_no_kind]
    assert buttons(pads[1], 2, 9) == buttons(pads[2], 2, 9) == ["face_a", "start"]
    assert pushed(pads[2]) == {} and pushed(pads[2], y=1, z=1) == {"left_y": -1, "right_x": 1}
    assert pads.unplug(stick) and not pads.unplug(stick) and pads.numbers == [0, 2]
