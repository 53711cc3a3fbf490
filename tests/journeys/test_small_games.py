"""Luciole, le Fil and a game of one's own in a real window, with real keys and a real pointer."""

import json
import time

from helpers.command import sim
from helpers.desktop import heard, wait_for
from helpers.small_games import write_game, write_tone

from lanterne.algorithms.full_path import full_paths


def corners_of(path):
    """Only where it turns, as a fast hand would give."""
    turns = zip(path, path[1:], path[2:], strict=False)
    return [path[0], *(b for a, b, c in turns if a[0] != c[0] and a[1] != c[1]), path[-1]]


def test_one_fast_drag_solves_le_fil_and_the_day_is_remembered(desktop, home):
    rows = sim("fil", "--seed", 1, "--ticks", 0)["state"]["cave"]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    start = next(cell for cell, mark in marks.items() if mark == "S")
    solution = next(full_paths([cell for cell, mark in marks.items() if mark != "#"], start))
    desktop.start("play", "fil", "--seed", 1)
    for index, (column, row) in enumerate(corners_of(solution)):
        desktop.xdotool("mousemove", "--window", desktop.window, 376 + 88 * column, 96 + 88 * row)
        time.sleep(0.15)
        if index == 0:
            desktop.xdotool("mousedown", 1, "sleep", 0.15)
    desktop.xdotool("mouseup", 1)
    wait_for((home / "records.json").exists, "the day to be remembered")
    desktop.app.terminate()
    report = desktop.finish()
    assert report["outcome"] == "won" and report["state"]["path"] == [list(c) for c in solution]
    assert "1" in json.loads((home / "records.json").read_text())["memory"]["fil"]


def test_luciole_starts_from_its_title_flies_and_is_heard(desktop):
    desktop.start("play", "luciole", "--seed", 0)
    desktop.press("space")
    desktop.hold("Right", 0.3)
    desktop.press("Return")
    file = desktop.folder / "heard.wav"
    wait_for(
        lambda: file.exists() and abs(heard(desktop.folder)).max(initial=0) > 0.15, "the flash"
    )
    desktop.app.terminate()
    state, start = desktop.finish()["state"], sim("luciole", "--ticks", 0)["state"]
    assert state["player"][0] > start["player"][0] + 5 and state["energy"] < 0.92


def test_a_game_of_ones_own_hears_the_mouse_two_players_and_its_sound_file(desktop, tmp_path):
    write_tone(tmp_path / "beep.wav")
    settings = """
        players = 2
        controls = {"fire": "right mouse", "2:fire": "enter"}
        sounds = {"fired": "beep.wav"}
        has_title_screen = False
        fired = ""
        def step(self):
            if self.seats[0].pressed("fire"):
                self.fired += f"{self.actions.pointer.x:.0f} "
            if self.seats[1].pressed("fire"):
                self.fired += "second"
                self.emit("fired")
    """
    desktop.start("play", write_game(tmp_path, 'self.add(Background("sky"))', settings=settings))
    desktop.xdotool("mousemove", "--window", desktop.window, 400, 300, "sleep", 0.5, "click", 3)
    desktop.press("shift", "Return")
    file = desktop.folder / "heard.wav"
    wait_for(lambda: file.exists() and abs(heard(desktop.folder)).max(initial=0) > 0.15, "the beep")
    desktop.app.terminate()
    assert desktop.finish()["state"]["fired"] == "200 second"
