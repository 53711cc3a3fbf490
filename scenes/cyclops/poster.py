"""How the island dresses the shared screens: its seal between two Greek keys, and the summary."""

from typing import TYPE_CHECKING

from lanterne.algorithms import Point
from lanterne.looks import Group, Sketch, faded
from lanterne.menus.screen import Page

from .cards import MOST_HEARTS, build_seal
from .style import CREAM, GOLD
from .widgets import EMPTY, FULL, Heart

if TYPE_CHECKING:
    from .game import Cyclops

KEY = [(0, 7), (0, -7), (14, -7), (14, 2), (9, 2), (9, -2), (5, -2), (5, 7), (19, 7)]  # one turn


def dress(game: "Cyclops", name: str, page: Page) -> None:
    say = game.view.say
    if name == "pause":
        page.shortcuts["pause_too"] = "resume"
        page.emblem = build_frieze
    elif name == "help":
        page.note = say("credits")
    elif name == "ending":
        facts = vars(game.state) | {"hearts": game.hero.state.hearts, "aboard": game.aboard}
        page.lines, page.note = say("summary", **facts), say("credits")
        page.tint = GOLD if game.outcome == "won" else CREAM
        if game.voyage and (game.outcome == "won" or game.hero.state.hearts > 0):
            page.text = say(f"{game.setup.mode}_{game.outcome}")
        if game.outcome == "won" and not game.island.sails:
            page.heading, page.lines = say("blinded"), ""
        page.emblem = lambda top: build_hearts(top, build_frieze(top), game)


def build_frieze(top: Group) -> float:
    build_seal(top, Point(0, 23), 23)
    pen = Sketch(top)
    for side in (-1, 1):
        for turn in range(5):
            line = [Point(side * (36 + 19 * turn + x), 23 + y) for x, y in KEY]
            pen.line(line, faded(GOLD, 0.85 - 0.15 * turn), 1.4)
    pen.finish()
    return 54


def build_hearts(top: Group, y: float, game: "Cyclops") -> float:
    count = min(game.tuning.player.hearts, MOST_HEARTS)
    for index in range(count):
        heart = Heart(top, Point(30 * index - 15 * (count - 1), y + 14), 25)
        heart.style = FULL if index < game.hero.state.hearts else EMPTY
    return y + 32
