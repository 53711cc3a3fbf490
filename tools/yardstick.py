"""The everyday Ursina program that Lanterne's speed is compared with.

`yardstick.py empty` opens an empty window and draws one frame. `yardstick.py FRAMES` draws a
lawn, 24 crates, a sky and a sun with Ursina's own shadow shader. Both are 1280×720.
"""

import itertools
import sys

from panda3d.core import load_prc_file_data

load_prc_file_data("", "sync-video false\naudio-library-name null")

import ursina  # noqa: E402
from ursina.shaders import lit_with_shadows_shader as lit  # noqa: E402

app = ursina.Ursina(size=(1280, 720), development_mode=False, fullscreen=False)
if sys.argv[1] != "empty":
    ursina.Entity(model="plane", scale=54, texture="grass", texture_scale=(6, 6), shader=lit)
    for x, z in itertools.product((-12.5, -7.5, -2.5, 2.5, 7.5, 12.5), (0, 5, 10, 15)):
        ursina.Entity(model="cube", scale=2, position=(x, 1, z), texture="brick", shader=lit)
    ursina.DirectionalLight().look_at(ursina.Vec3(1, -2, 1))
    ursina.Sky()
    ursina.camera.position, ursina.camera.fov = (0, 2, -6), 90
for _ in range(1 if sys.argv[1] == "empty" else int(sys.argv[1])):
    app.step()
