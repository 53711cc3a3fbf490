"""One game of each kind that a maker may have, among files that are not part of it."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from helpers.command import lanterne
from helpers.small_games import write_tone

RULES = """\
from lanterne.rules.game import Mode
from lanterne import Actor, Game
{top}

class Hero(Actor):
    {looks}

    def step(self, game):
        self.velocity = game.actions.direction * SPEED


class Mine(Game):
    canvas_size = {canvas}
    modes = {{"calm": Mode(), "wild": Mode()}}

    def set_up(self):
        self.hero = self.add(Hero(10, 12))
        for place in WILD if self.setup.mode else CALM:
            self.add(Actor(place, color="gold", size=2))
        self.beats = {beats}
        self.total = 0

    def step(self):
        self.total += {beat} * (3 if self.setup.mode else 1)
        {more}

    def report(self):
        return {{"player": list(self.hero.place), "total": self.total}}
"""
NUMBERS = "SPEED = 20\nCALM = [(16, 8), (4, 20)]\nWILD = [(16, 8), (20, 4)]\n"
GENERATOR = """
def beats(game):
    count = 0
    while True:
        count += game.rng.randint(1, 9)
        yield count
"""
SCRIPT = """\
from ursina import *
app = Ursina()
SPEED = 20
hero = Entity(model="quad", texture="hero")
def update():
    hero.x += SPEED * time.dt / 100
app.run()
"""


class Made(NamedTuple):
    path: Path
    files: set[str]  # all that it is made of, from the folder that holds `path`
    speed: tuple[str, str, str]  # a file, the text that sets the hero's speed, and a faster one
    levels: dict[str, tuple[str, str]]  # by mode: a file, and the line of a place in level 1


def rules(**blanks):
    usual = {"top": NUMBERS, "looks": 'color = "red"', "canvas": (80, 60), "more": ""}
    return RULES.format(**usual | {"beats": 1, "beat": "self.beats"} | blanks)


def lone(folder, text, *assets):
    (folder / "mine.py").write_text(text, "utf-8")
    return Made(folder / "mine.py", {"mine.py", *assets}, *numbers_in("mine.py"))


def numbers_in(file):
    return (file, "SPEED = 20", "SPEED = 60"), {"": (file, "CALM"), "wild": (file, "WILD")}


def one_file(folder):
    return lone(folder, rules())


def three_d(folder):
    return lone(folder, rules(canvas=None))


def generator(folder):
    text = rules(top=NUMBERS + GENERATOR, beats="beats(self)", beat="next(self.beats)")
    return lone(folder, text)


def script(folder):
    Image.new("RGB", (8, 8), "red").save(folder / "hero.png")
    return lone(folder, SCRIPT, "hero.png")


def a_folder(folder):
    """Only its second mode shows `wild.png`."""
    (game := folder / "mine").mkdir()
    more = "self.hero.texture = f\"{self.setup.mode or 'hero'}.png\""
    looks = 'texture = "hero.png"'
    text = rules(top="from numbers_ import CALM, SPEED, WILD", looks=looks, more=more)
    sounds = 'sounds = {"beep": "beep.wav"}\n    modes ='
    (game / "game.py").write_text(text.replace("modes =", sounds), "utf-8")
    (game / "numbers_.py").write_text(NUMBERS)
    for name, color in (("hero", "red"), ("wild", "blue"), ("holiday", "green")):
        Image.new("RGB", (8, 8), color).save(game / f"{name}.png")
    write_tone(game / "beep.wav")
    names = ("game.py", "numbers_.py", "hero.png", "wild.png", "beep.wav")
    return Made(game, {f"mine/{name}" for name in names}, *numbers_in("mine/numbers_.py"))


def a_copy(folder):
    assert lanterne("new", "mine", "--from", "echo", "--into", folder).status == 0
    paths = (path for path in folder.rglob("*") if path.suffix in (".py", ".frag"))
    code = {path.relative_to(folder).as_posix() for path in paths}
    levels = {"": ("mine/levels.py", "start="), "rooms": ("mine/rooms.py", "start=")}
    return Made(folder / "mine", code, ("mine/tuning.py", "speed=145", "speed=435"), levels)


def made(kind, folder):
    folder.mkdir()
    game = kind(folder)
    for place in {folder, game.path if game.path.is_dir() else folder}:
        (place / "diary.txt").write_text("Dear diary")
        Image.new("RGB", (8, 8)).save(place / "gold.png")
    return game
