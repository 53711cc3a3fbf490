"""The pack in a real window, with real keys and clicks."""

import json
import os
import signal
import time

import numpy as np
import pytest
from helpers.command import sim
from helpers.desktop import SCREEN, heard, wait_for

from lanterne.algorithms.geometry import Rect
from scenes.taquin.layout import arrange, inside

ECHO, TAQUIN = "Écho Lumineux · Lanterne", "Taquin 10×10 · Lanterne"
PLACES = arrange(Rect(0, 0, 1280, 720))


def spark(desktop):
    pixels = desktop.pixels()[100:]
    rows, columns = np.nonzero((np.abs(pixels - (255, 232, 31)) < 12).all(axis=2))
    return np.array([columns.mean(), rows.mean()])


def hole(desktop):
    pixels, (left, top, side, _) = desktop.pixels(), inside(PLACES.board)
    brightness = {
        (x, y): pixels[int(top + (y + 0.2) * side / 10), int(left + (x + 0.5) * side / 10)].sum()
        for x in range(10)
        for y in range(10)
    }
    return min(brightness, key=brightness.get)


def is_heard(desktop, action):
    time.sleep(1.5)  # earlier sounds die away
    start = len(heard(desktop.folder))
    action()
    time.sleep(0.8)
    return np.abs(heard(desktop.folder)[start:]).max() > 0.02


@pytest.mark.parametrize(("layout", "keys"), [("us", "wasd"), ("fr", "zqsd")])
def test_hub_echo_pause_hub_taquin_shuffle_move_quit(desktop, layout, keys):
    desktop.set_layout(layout)
    desktop.start()
    desktop.press("Left", "Left", "Left", "Return")
    desktop.wait_for_title(ECHO)
    desktop.press("space")  # the title has a spark too, and stays while new shaders are compiled
    wait_for(lambda: desktop.pixels()[:120, :420, 1].max() > 200, "the game's counters")
    for key, way in zip(keys, [(0, -1), (-1, 0), (0, 1), (1, 0)], strict=True):
        before = spark(desktop)
        desktop.hold(key, 0.3)
        assert np.sign(np.round((spark(desktop) - before) / 10)) == pytest.approx(way)
    desktop.press("Escape", "Escape")
    desktop.wait_for_title("Lanterne")

    desktop.press("Right")
    desktop.press("Return")
    desktop.wait_for_title(TAQUIN)
    desktop.press("comma")  # on AZERTY this is where M would be: it must not mute
    assert is_heard(desktop, lambda: desktop.click(*PLACES.buttons[2].center))
    desktop.press("m")
    assert not is_heard(desktop, lambda: desktop.press("s"))
    column, row = hole(desktop)
    column += 1 if column < 5 else -1
    left, top, side, _ = inside(PLACES.board)
    desktop.click(left + (column + 0.5) * side / 10, top + (row + 0.5) * side / 10)
    wait_for(lambda: hole(desktop) == (column, row), "the tile to slide")

    desktop.press("Escape", "Escape")
    desktop.wait_for_title("Lanterne")
    desktop.click(1230, 34)
    desktop.press("Return")
    left = desktop.finish()["state"]["unfinished"]
    assert left["echo"]["ticks"] > 0
    assert left["taquin"]["state"]["moves"] == 1
    assert sum(n != i for i, n in enumerate(left["taquin"]["state"]["board"], 1)) > 50


def test_losing_focus_pauses_and_lets_go_of_the_keys(desktop):
    desktop.start("play", "echo", "--level", 1)
    desktop.xdotool("keydown", "Down", "sleep", 0.3, "windowminimize", "--sync", desktop.window)
    time.sleep(0.5)
    desktop.xdotool("keyup", "Down", "windowactivate", "--sync", desktop.window)
    wait_for(lambda: desktop.pixels()[250:300, 600, 2].max() > 200, "the pause menu")
    wait_for(lambda: desktop.pixels()[:, :400].max() > 20, "the blurred game behind it")
    desktop.press("Return")
    before = spark(desktop)
    time.sleep(0.5)
    assert spark(desktop) == pytest.approx(before, abs=1)


def test_resizing_and_true_full_screen_keep_the_game(desktop):
    desktop.start("play", "taquin")
    desktop.press("Right", "F11")
    wait_for(lambda: desktop.size == SCREEN, "full screen")
    desktop.press("F11")
    wait_for(lambda: desktop.size == (1280, 720), "the window")
    desktop.xdotool("windowsize", "--sync", desktop.window, 360, 640)
    time.sleep(1)
    left, top, side, _ = inside(arrange(Rect(0, 0, 360, 640)).board)
    desktop.click(left + 0.75 * side, top + 0.95 * side)
    desktop.app.terminate()
    assert desktop.finish()["state"]["board"][-3:] == [0, 98, 99]


@pytest.mark.parametrize("how", ["close", "ctrl-c", "terminate"])
def test_every_way_out_is_quiet_and_what_was_played_plays_back(desktop, tmp_path, how):
    del desktop.env["ALSOFT_CONF"]
    desktop.env["ALSOFT_DRIVERS"] = "none"  # no sound device
    recording, picture = tmp_path / "run.txt", tmp_path / "last.png"
    desktop.start("play", "echo", "--record", recording, "--screenshot", picture)
    desktop.hold("Up", 0.3)
    desktop.press("space")
    if how == "ctrl-c":
        os.killpg(desktop.app.pid, signal.SIGINT)
    elif how == "terminate":
        desktop.app.terminate()
    else:
        desktop.press("alt+F4")
    report = desktop.finish()
    assert report["state"]["player"][1] < 290 and picture.exists()
    assert json.dumps(report) == json.dumps(sim("echo", "--inputs", recording))


def test_a_saved_game_opens_paused_over_its_picture_and_a_resting_mouse_chooses_nothing(desktop):
    desktop.start("play", "taquin")
    desktop.press("s", "h")
    desktop.app.terminate()
    before = desktop.finish()["state"]
    desktop.xdotool("mousemove", 800, 425)  # where Start again will be
    desktop.start("play", "taquin")
    wait_for(lambda: desktop.pixels()[600:640, 400:440, 2].mean() > 40, "the blurred board")
    desktop.press("Return")
    desktop.app.terminate()
    assert desktop.finish()["state"]["board"] == before["board"]
