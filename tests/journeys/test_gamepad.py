"""A gamepad, from the bytes that Linux sends to the rules, through Panda3D's own device layer."""

import json
import os
import time

from helpers.command import in_process_of_its_own
from helpers.desktop import wait_for
from helpers.gamepad import AXIS, KEY, Gamepad
from helpers.small_games import write_game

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


def test_a_cheap_pad_that_says_it_is_a_joystick_plays(desktop):
    settings = """
        title, has_title_screen, controls = "Cheap", False, {"jump": "gamepad a"}
        jumps = went = aimed = 0
        def step(self):
            self.jumps += self.pressed("jump")
            self.went = round(self.actions.direction.y)
            self.aimed = round(self.actions.aim.x) if self.actions.aim else 0
    """
    pad = Gamepad(desktop)
    desktop.env["GAMEPAD_IS_A_JOYSTICK"] = "1"
    game = write_game(desktop.folder, "self.add(Actor(400, 300, size=200))", settings=settings)
    desktop.start("play", game, "--level", "1", "--size", "320x240")
    pad.plug()
    for event in [(KEY, 0x122, 1), (KEY, 0x122, 0), (AXIS, 1, 0), (AXIS, 2, 255)]:
        pad.send(*event)
        pad.wait_frames(6)
    desktop.app.terminate()
    state = desktop.finish()["state"]
    assert (state["jumps"], state["went"], state["aimed"]) == (1, -1, 1)
