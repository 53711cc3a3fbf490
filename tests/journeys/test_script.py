"""A plain Ursina script, opened from the hub and edited in a real window."""

import time

import numpy as np
from helpers.desktop import wait_for
from helpers.workshop import replace_in

SCRIPT = """from ursina import *
app = Ursina(title="Cube", size=(640, 480), position=(0, 0))
SPEED = 4
score = 0
hero = Entity(model="quad", color=color.red)
def count():
    global score
    score += 1
Button("Click", scale=(0.3, 0.1), x=-0.4, on_click=count)
def update():
    hero.x = min(hero.x + held_keys["d"] * SPEED * 0.05, 3)  # in sight, however fast frames come
app.run()
"""


def test_the_place_and_the_score_survive_every_edit(desktop, tmp_path, home):
    file = home / "scenes" / "cube.py"
    file.parent.mkdir(parents=True)
    file.write_text(SCRIPT)

    def places_of(tint):
        return np.argwhere((desktop.pixels() == tint).all(axis=2))

    desktop.start("--size", "640x360")
    hub = desktop.window
    desktop.xdotool("key", "--delay", 60, *["Right"] * 7, "Return")
    desktop.window = wait_for(lambda: desktop.xdotool("search", "--name", "^Cube$"), "the script")
    wait_for(lambda: len(places_of((255, 0, 0))), "the cube")
    desktop.xdotool("windowactivate", "--sync", desktop.window)
    wait_for(lambda: desktop.hold("d", 0.15) or places_of((255, 0, 0))[:, 1].mean() > 330, "a move")
    desktop.xdotool("mousemove", "--window", desktop.window, 128, 240, "sleep", 0.3, "click", 1)
    time.sleep(0.3)
    place = places_of((255, 0, 0)).mean(axis=0)

    replace_in(file, "color.red", "color.green")
    wait_for(lambda: len(places_of((0, 255, 0))), "the new colour")
    replace_in(file, "def update():", "def update(:")
    wait_for(lambda: len(places_of((255, 125, 125))) > 200, "the panel")
    replace_in(file, "def update(:", "def update():\n    hero.scale_y = 1 + score")
    wait_for(lambda: not len(places_of((255, 125, 125))), "the panel to go")
    cube = places_of((0, 255, 0))
    assert abs(cube.mean(axis=0) - place).max() < 1.5
    assert 1.9 < np.ptp(cube[:, 0]) / np.ptp(cube[:, 1]) < 2.1

    desktop.press("F4")
    wait_for(lambda: len(places_of((255, 196, 94))), "the sliders")
    desktop.click(608, 126)  # the end of its track
    desktop.click(576, 62)  # Save
    wait_for(lambda: "SPEED = 12\n" in file.read_text(), "the slider's number")

    desktop.press("alt+F4")
    wait_for(lambda: not desktop.xdotool("search", "--name", "^Cube$"), "the script to end")
    desktop.window = hub
    wait_for(lambda: len(places_of((255, 0, 0))) or len(places_of((0, 255, 0))), "its picture")
