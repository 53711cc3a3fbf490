"""Takes the pictures for the cards of the pixel-art games, from the real games."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import kit.host.engine  # noqa: F401  (before anything else imports Ursina)
from audio.speaker import Speaker
from kit.clock import TICK
from kit.game import Setup
from kit.host.demo import SelfPlaying
from kit.host.run import Run
from kit.host.window import Window
from kit.loading.catalog import Catalog
from kit.render.stage import Stage, photograph
from kit.view import View
from kit.words import Narrator

SIZE = (960, 540)  # 320×180 of the game's pixels, three times over
# Each game's setup, and how many ticks its pilot plays first.
POSES = {
    "luciole": (Setup(5, 3, {"start.companions": 2}, demo="card"), 330),
    "fil": (Setup(361, demo="card"), 400),
    "mare": (Setup(0, demo="card"), 250),
}

window, catalog = Window(SIZE, offscreen=True), Catalog()
for name, (setup, ticks) in POSES.items():
    demo = SelfPlaying(Run(catalog.find(name), setup, pilot=""))
    game = demo.run.game
    say = Narrator(game.words, game.language, lambda action, _: action)
    demo.view = View(game, Stage(window.output), say, Speaker())
    demo.view.build()
    for _ in range(ticks):
        demo.play(TICK)
    picture = photograph(window.output)
    picture.save(demo.run.entry.picture, optimize=True)
    demo.close()
