"""Measures what a crowd that keeps apart costs the rules, and tweens and lights a frame."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from panda3d.core import load_prc_file_data

import lanterne.engine.start  # noqa: F401
from lanterne.app.commands.play import start_services
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.rules.game import Setup

GAME = """
from lanterne import *
class Hero(Actor):
    def step(self, game):
        self.velocity = heading(game.seconds * 0.6) * 160
class Dot(Actor):
    size = 20
    def again(self):
        self.tween(self.game.rng.uniform(0.5, 1.5), **{goal}).then(self.again)
    def step(self, game):
        {step}
class Measured(Game):
    def set_up(self):
        rows = ["".join(self.rng.choice("#.........") for _ in range(25)) for _ in range(19)]
        {scenery}
        for n in range({count}):
            place = self.rng.uniform(0, 800), self.rng.uniform(0, 600)
            self.add(Dot(place, texture="coin" if n % 2 else None, {given})){then}
"""
USUAL = {"goal": "{}", "step": "pass", "given": "", "then": "", "count": 200}
USUAL |= {"scenery": 'self.add(Background("stars"))'}
CROWD = {"count": 1000, "given": "keeps_apart=20", "scenery": "self.hero = self.add(Hero(0, 0))"}
CHASES = ["self.move_toward(game.hero, 50)", "self.move_toward(self.nearest(Hero), 50)"]
CHASES += ["self.velocity = self.direction_to(game.hero) * 50"]
MAP = 'self.add(TileMap(rows, {"#": "stone", ".": Floor("floor")}))'
CAVE = {"count": 20, "step": "self.place += heading(game.seconds * 2)", "scenery": MAP}
DARK = CAVE | {"scenery": f"{MAP}; self.add(Darkness())"}
DICE = "self.game.rng.random()"
FRAMES: dict[str, Mapping[str, object]] = {
    "200 actors": {"given": "vx=3"},
    "  tweens of x": {"goal": f"dict(x=800 * {DICE})", "then": ".again()"},
    "  tweens of scale": {"goal": f"dict(scale=0.5 + {DICE})", "then": ".again()"},
    "  tweens of alpha": {"goal": f"dict(alpha={DICE})", "then": ".again()"},
    "a map, and 20 actors": CAVE,
    "  a Darkness": DARK,
    "  and a light on each": DARK | {"given": "light=130"},
}


def run_of(blanks: Mapping[str, object]) -> Run:
    (file := Path(home, "measured.py")).write_text(GAME.format(**USUAL | dict(blanks)))
    return Run(Catalog().find(str(file)), Setup())


def milliseconds(work: Callable[[], object], warm_up: int) -> float:
    times = []
    for _ in range(warm_up + 300):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.mean(times[warm_up:]) * 1000


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    load_prc_file_data("", "gl-finish true")  # or the driver may skip frames that nobody reads
    window = Window((1280, 720), offscreen=True, vsync=False)
    for chase in CHASES:
        print(f"{chase}: {milliseconds(run_of(CROWD | {'step': chase}).tick, 600):.2f} ms a tick")
    for name, blanks in FRAMES.items():
        services = start_services(window, Catalog())
        director = Director(services, Playing(services, run_of(blanks), unattended=True))
        print(f"{name}: {milliseconds(partial(director.run_frames, 1), 60):.1f} ms a frame")
        director.scene.close()
        director.close()
        services.notices.stage.close()
