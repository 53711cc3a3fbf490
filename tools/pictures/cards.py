"""The pictures on the hub's cards: each is a game with no HUD, as its demo is."""

from dataclasses import replace
from functools import partial

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import CODE, PANEL, THEME
from lanterne.clock import TICK
from lanterne.controls import input_file
from lanterne.engine.pillow import Image
from lanterne.host.demo import SelfPlaying
from lanterne.host.run import Run
from lanterne.lessons.course import STARTS
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Box
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, Label
from lanterne.rules.game import Setup
from lanterne.showing.view import View
from lanterne.tuning import Value
from tools.pictures.taking import ROOT, Pictures, opened, photo, screenshot

SIZE, FOR_PIXEL_ART = (896, 504), (960, 540)  # the second is 320×180, three times over
COMPANY: dict[str, Value] = {"start.companions": 2}
POSES = {  # each game's setup, and how many ticks its pilot plays first
    "echo": (Setup(0), 145),
    "taquin": (Setup(1), 2400),
    "zenith": (Setup(2), 200),
    "cyclops": (Setup(2), 1),
    "luciole": (Setup(5, 3, COMPANY), 330),
    "fil": (Setup(361), 400),
    "mare": (Setup(0), 250),
    "_starters/pong": (Setup(0), 600),
    "_starters/platformer": (Setup(0), 215),
    "_starters/adventure": (Setup(0), 60),
    "_starters/puzzle": (Setup(0), 2230),
    "_starters/shooter": (Setup(0), 2860),
    "_starters/kart": (Setup(0), 126),
    "_starters/jumper_3d": (Setup(0), 185),
    "_starters/blocks": (Setup(0), 260),
}
SQUARES = {  # for Taquin's tiles: a game, its pose, and a square of it. The cave has every light on
    "cave": ("luciole", Setup(2, 3, COMPANY), 420, (276, 0, 540)),
    "pond": ("mare", Setup(0), 330, (450, 114, 384)),
    "thread": ("fil", Setup(361), 540, (240, 30, 480)),
}


def card(game: str, setup: Setup, ticks: int, is_lit: bool = False) -> Image.Image:
    services = opened(FOR_PIXEL_ART if game in ("luciole", "fil", "mare") else SIZE)
    services.notices.stage.close()  # its curtain would hide the game
    entry, script = services.catalog.find(str(ROOT / "scenes" / game)), None
    rules = entry.game_class()
    if game == "echo":
        pose = ROOT / "tools" / "pictures" / "echo-pose.txt"
        script = input_file.read(pose, game, rules.action_names(), rules.levels)
    demo = SelfPlaying(Run(entry, replace(setup, demo="card"), script, None if script else ""))
    stage, say = Stage(services.window.output), services.narrator(rules.words, "en")
    demo.view = View(demo.run.game, stage, say, services.speaker, "high")
    demo.view.is_xray = is_lit
    demo.view.build()
    demo.view.draw()
    for _ in range(ticks):
        demo.play(TICK)
    return photo(services)


def square(name: str) -> Image.Image:
    game, setup, ticks, (x, y, side) = SQUARES[name]
    return card(game, setup, ticks, is_lit=name == "cave").crop((x, y, x + side, y + side))


def course() -> Image.Image:
    """Some of a lesson's code, over a game."""
    services = opened(SIZE)
    services.notices.stage.close()
    stage = Stage(services.window.output, zoom=1)
    game = Image.open(ROOT / "scenes" / "_starters" / "platformer" / "picture.png")
    Picture(stage.back, stage.area, game.crop((0, 60, 789, 504)))
    Box(stage.front, Rect(16, 16, 410, 262), PANEL, 16)
    lesson = (STARTS / "f.py").read_text("utf-8")
    lines = lesson[lesson.index("class Coin") :].splitlines()[:8]
    for row, line in enumerate(lines):
        tint = THEME.accent if line.lstrip().startswith(("class", "def")) else THEME.text
        text = line.replace(" ", "\N{NO-BREAK SPACE}")
        Label(stage.front, text, (36, 48 + 28 * row), replace(CODE, size=19), tint, LEFT)
    return photo(services)


PICTURES: Pictures = {
    **{f"scenes/{game}/picture.png": partial(card, game, *POSES[game]) for game in POSES},
    **{f"scenes/taquin/{name}.png": partial(square, name) for name in SQUARES},
    "lanterne/lessons/starts/picture.png": course,
    "scenes/_starters/script.png": partial(
        screenshot, "play scenes/_starters/script.py --frames 70 --size 640x360"
    ),
}
