"""Takes the pictures for the cards of the pixel-art games, from the real games."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import lanterne.engine.start  # noqa: F401  (before anything else imports Ursina)
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import Image, image_of
from lanterne.engine.window import Window
from lanterne.host.demo import SelfPlaying
from lanterne.host.run import Run
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator
from lanterne.rules.game import Setup
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker

SIZE = (960, 540)  # 320×180 of the game's pixels, three times over
# Each game's setup, and how many ticks its pilot plays first.
POSES = {
    "luciole": (Setup(5, 3, {"start.companions": 2}, demo="card"), 330),
    "fil": (Setup(361, demo="card"), 400),
    "mare": (Setup(0, demo="card"), 250),
}
# Taquin's own: a game, its pose, and a square of it. The cave has every light on.
SQUARES = {
    "cave": ("luciole", Setup(2, 3, {"start.companions": 2}, demo="card"), 420, (276, 0, 540)),
    "pond": ("mare", Setup(0, demo="card"), 330, (450, 114, 384)),
    "thread": ("fil", Setup(361, demo="card"), 540, (240, 30, 480)),
}
window, catalog = Window(SIZE, offscreen=True), Catalog()


def picture_of(name: str, setup: Setup, ticks: int, is_lit: bool = False) -> Image.Image:
    demo = SelfPlaying(Run(catalog.find(name), setup, pilot=""))
    game = demo.run.game
    say = Narrator(game.words, game.language, lambda action, _: action)
    demo.view = View(game, Stage(window.output), say, Speaker())
    demo.view.is_xray = is_lit
    demo.view.build()
    for _ in range(ticks):
        demo.play(TICK)
    picture = image_of(photograph(window.output))
    demo.close()
    return picture


for name, pose in POSES.items():
    picture_of(name, *pose).save(catalog.find(name).picture, optimize=True)
for name, (game, setup, ticks, (x, y, side)) in SQUARES.items():
    square = picture_of(game, setup, ticks, is_lit=name == "cave").crop((x, y, x + side, y + side))
    square.save(catalog.find("taquin").picture.with_name(f"{name}.png"), optimize=True)
