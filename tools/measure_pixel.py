"""Measures a frame of Luciole, and a new cave of Luciole and of le Fil. It needs no display."""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import lanterne.engine.start  # noqa: F401  (before anything else imports Ursina)
from lanterne.benchmarks.luciole import SWARMED
from lanterne.catalog.catalog import Catalog
from lanterne.engine.window import Window
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator
from lanterne.pixel.game import PixelEntity
from lanterne.rules.game import Setup
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker
from scenes.fil import Fil
from scenes.fil.levels import cave_number
from scenes.luciole import Luciole

FRAMES, SEEDS = 600, 5
# As in `bench`, and she also flashes every three seconds.
BUSIEST = SWARMED | {"moth.scattered": 0, "flash.cost": 0}


def milliseconds(job: Callable[[], Any]) -> float:
    start = time.thread_time()
    job()
    return (time.thread_time() - start) * 1000


def measure(window: Window, depth: int, seed: int) -> tuple[float, float, float]:
    """The milliseconds of a new cave, and of an average frame's lighting and whole work."""
    start = time.thread_time()
    game = Luciole(Setup(seed, depth, dict(BUSIEST), one_level=True))
    view = View(game, Stage(window.output), Narrator(game.words, "fr", lambda *_: ""), Speaker())
    view.build()
    view.draw()
    new_cave = (time.thread_time() - start) * 1000
    pilot = game.pilots["forager"](game)

    def tick() -> None:
        game.tick(replace(next(pilot), held=frozenset(["flash"] * (game.ticks % 2))))

    def frame() -> None:
        view.before_tick()
        tick()
        view.after_tick()
        view.draw()

    def light() -> None:
        game.lights.clear(game.picture)
        for entity in game.all(PixelEntity):
            entity.shine(game.lights)
        game.lights.light_up(game.picture)

    frames = [milliseconds(frame) for _ in range(FRAMES)]
    lighting = []
    for _ in range(FRAMES):
        tick()
        view.after_tick()
        view.time = game.seconds
        game.picture.look_from(game.firefly.camera(game.firefly.place))
        lighting.append(milliseconds(light))
    view.close()
    game.close()
    return new_cave, statistics.mean(lighting), statistics.mean(frames)


def main() -> None:
    Catalog()  # it loads the sound bank
    window = Window((1280, 720), offscreen=True)
    measure(window, 1, 0)  # the first cave also fills the caches of patterns and letters
    print("depth  new cave (ms)  lighting (ms)  rules and picture (ms)")
    for depth in (2, 5, 8, 10):
        rows = [measure(window, depth, seed) for seed in range(SEEDS)]
        medians = map(statistics.median, zip(*rows, strict=True))
        print("{:5}  {:13.0f}  {:13.2f}  {:22.2f}".format(depth, *medians), flush=True)
    days = [milliseconds(partial(cave_number, day, Fil.tuning.cave)) for day in range(1, 61)]
    print(
        f"le Fil, 60 days: {statistics.mean(days):.0f} ms on average, {max(days):.0f} ms at worst"
    )


if __name__ == "__main__":
    main()
