"""Measures a large map, and how soon a saved picture, sound, map or model is on the screen."""

import base64
import os
import statistics
import sys
import tempfile
import time
import wave
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
from PIL import Image

import lanterne.engine.start  # noqa: F401
from lanterne.app.commands.play import start_services
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.disk.files import STOCK
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.rules.game import Setup

GAME = """
from lanterne import *
class Measured(Game):
    {settings}
    def set_up(self):
        legend = {{".": Floor("lawn"), "#": "brick"}} if "{map}".endswith(".txt") else {{}}
        self.add(TileMap("{map}", legend))
        hero = Actor(9, 9, {looks}, passes_walls=True, vx={speed}, vy={speed})
        self.camera.follow(self.add(hero))
"""
TILED = """<map width="{0}" height="{0}" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="hero.png"/></tileset>
<layer width="{0}" height="{0}"><data encoding="base64" compression="zlib">{1}</data>
</layer></map>"""


def write_map(path: Path, side: int) -> None:
    cells = np.random.default_rng().integers(1, 3, (side, side), "<u4")
    if path.suffix == ".txt":
        path.write_text("\n".join("".join(" .#"[cell] for cell in row) for row in cells.tolist()))
    else:
        path.write_text(TILED.format(side, base64.b64encode(zlib.compress(cells.data)).decode()))


def write_picture(path: Path) -> None:
    Image.effect_noise((64, 32), 50).save(path)


def write_sound(path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(os.urandom(44100))


def write_model(path: Path) -> None:
    path.write_bytes((STOCK / "robot.glb").read_bytes())


def opened(**blanks: object) -> Director:
    usual = {"settings": 'sounds = {"won": "won.wav"}', "looks": 'texture="hero.png"', "speed": 0}
    (folder / "measured.py").write_text(GAME.format(**usual | blanks))
    services = start_services(window, Catalog())
    run = Run(services.catalog.find(str(folder / "measured.py")), Setup())
    director = Director(services, Playing(services, run, unattended=True))
    director.run_frames(1)
    return director


def close(director: Director) -> None:
    director.close()
    director.scene.close()


def measure_map(name: str, side: int) -> None:
    write_map(folder / name, side)
    start = time.perf_counter()
    director = opened(map=name, speed=300 if side > 25 else 0)
    loading = time.perf_counter() - start
    director.run_frames(120)
    image_of(photograph(window.output))
    start = time.process_time()
    director.run_frames(600)
    image_of(photograph(window.output))
    frame = (time.process_time() - start) / 600
    print(f"{name} {side}×{side}: loads in {loading:.2f} s, {1000 * frame:.1f} ms of CPU a frame")
    close(director)


def measure_saves(name: str, write: Callable[[Path], None], **blanks: object) -> None:
    write(folder / name)
    director, times = opened(**{"map": "level.txt"} | blanks), []
    for _ in range(7):
        director.run_frames(20)
        before = director.switcher.playing and director.switcher.playing.run
        image_of(
            photograph(window.output)
        )  # off screen, frames wait in a queue until one is looked at
        write(folder / name)
        start = time.perf_counter()
        while director.switcher.playing and director.switcher.playing.run is before:
            director.frame(TICK)
            image_of(photograph(window.output))
        times.append(time.perf_counter() - start)
    print(f"{name}: {1000 * statistics.median(times):.0f} ms from a save to its frame")
    close(director)


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"], folder = home, Path(home).resolve()
    window = Window((1280, 720), offscreen=True, vsync=False)
    write_picture(folder / "hero.png")
    write_sound(folder / "won.wav")
    for name in ("level.txt", "level.tmx"):
        for side in (25, 500):
            measure_map(name, side)
        for side in (500, 40):
            measure_saves(name, partial(write_map, side=side), map=name)
    measure_saves("hero.png", write_picture)
    measure_saves("won.wav", write_sound)
    measure_saves("a.glb", write_model, settings="canvas_size = None", looks='model="a.glb"')
