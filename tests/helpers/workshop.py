"""Scene files that a test may edit."""

import shutil
import time

from helpers.command import ROOT

STUDENT_GAME = '''\
"""A game in one file."""

from dataclasses import dataclass, field

from ursina import color

from lanterne.rules.ready_made.player import Player, PlayerTuning
from lanterne.algorithms.geometry import Point, Rect
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.looks.shapes import Disc, Style

WALLS = [Rect(700, 0, 20, 600)]
COINS = [(100, 200), (100, 100), (400, 500)]


@dataclass(frozen=True)
class Tuning:
    player: PlayerTuning = PlayerTuning(speed=120)  # px/s, « très » vite
    prize: int = 10  # points a coin
    has_trail: bool = False


@dataclass
class CoinState:
    place: Point
    spin: float = 0


class Coin(GameEntity):
    def __init__(self, place):
        super().__init__()
        self.state = CoinState(Point(*place))

    def step(self, game):
        self.state.spin += 1
        if game.player.is_near(self.state.place, 12):
            game.state.score += game.tuning.prize
            game.remove(self)

    def build(self):
        Disc(self, 10, Style(fill=color.rgb(1, 0, 0)))

    def draw(self):
        self.position = self.state.place


@dataclass
class Score:
    score: int = 0


class Coins(Game):
    title = "Coins"
    tuning = Tuning()
    state = Score()

    def set_up(self):
        self.player = self.add(Player((100, 300), self.tuning.player, WALLS))
        for place in COINS:
            self.add(Coin(place))

    def step(self):
        if self.pressed("confirm"):
            self.add(Coin((self.rng.randint(300, 600), 50)))

    def report(self):
        coins = self.all(Coin)
        return {
            **vars(self.state),
            "player": list(self.player.state.place),
            "coins": [list(coin.state.place) for coin in coins],
            "spins": [coin.state.spin for coin in coins],
        }
'''


def replace_in(path, old, new):
    content = path.read_bytes()
    if b"\r\n" in content and "\r" not in old + new:  # as Windows writes text
        old, new = old.replace("\n", "\r\n"), new.replace("\n", "\r\n")
    assert old.encode() in content, old
    path.write_bytes(content.replace(old.encode(), new.encode(), 1))


def line_of(path, text):
    lines = path.read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def copy_of_the_pack(folder):
    for name in ("lanterne", "audio", "entities", "docs", "scenes"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "main.py", folder)
    shutil.copy(ROOT / "requirements.txt", folder)
    return folder


def until_noticed(pack):
    """With time standing still, wait until the watcher has seen a save and it is dealt with."""
    editor, applied = pack.director.editor, []
    editor.apply = lambda *changed: (type(editor).apply(editor, *changed), applied.append(changed))
    deadline = time.monotonic() + 20
    try:
        while not applied:
            assert time.monotonic() < deadline, "the save was never noticed"
            with pack.director.careful():
                editor.poll()
            time.sleep(0.005)
    finally:
        del editor.apply
    pack.director.frame(0)
