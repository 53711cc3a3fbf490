"""A gamepad, from the bytes that Linux sends to the rules, through Panda3D's own device layer."""

import json
import os
import time

from helpers.command import in_process_of_its_own
from helpers.desktop import wait_for
from helpers.gamepad import Gamepad

from lanterne.app.settings import file


def test_a_pad_is_plugged_in_plays_rebinds_a_button_and_pauses_when_pulled_out(desktop, home):
    pad = Gamepad(desktop)
    desktop.start("--size", "640x480", "--quality", "low")
    pad.plug()
    pad.press("left", "A")
    desktop.wait_for_title("Opération Zénith · Lanterne")
    pad.press("A")
    for axis, value in (("y", -1), ("right_x", 0.8), ("RT", 1)):
        pad.push(axis, value)
        pad.wait_frames(10)
        pad.push(axis, 0)
    pad.press("Y", "Start", "up", "up", "up", "A")  # engage, and then the settings
    pad.press("up", "right", "right", "down", "down", "right", "right", "A", "LB", "B", "B")
    pad.unplug()
    save = home / "saves" / "zenith.json"
    wait_for(save.exists, "the game to be saved")
    time.sleep(1)
    paused = json.loads(save.read_text())["report"]
    time.sleep(0.5)
    desktop.app.terminate()
    report = desktop.finish()
    state = report["state"]
    assert report["ticks"] == paused["ticks"]
    assert state["player"][1] < 22.5 and state["magazine"] < 8 and state["order"] == "engage"
    assert state["look"][0] > 10
    assert file.read(home / "settings.toml")[0].gamepad == {"up": ("lshoulder",)}


def test_doctor_finds_the_window_the_layout_the_pad_and_the_sound(desktop):
    pad = Gamepad(desktop)
    os.mkfifo(pad.path)
    desktop.set_layout("fr")
    found = json.loads(in_process_of_its_own("doctor", "--json", env=desktop.env).out)
    assert (found["Keyboard"]["found"], found["Gamepads"]["found"]) == ("AZERTY", "Test pad")
    assert found["Display"]["advice"] == found["Sound"]["advice"] == ""
