"""How the island dresses the shared screens: its seal between two Greek keys, and the summary."""

from lanterne import Point
from lanterne.looks import Group, Heart, Sketch, faded
from lanterne.menus import Page

from .cards import build_seal
from .rules import CyclopsRules
from .style import CREAM, GOLD
from .widgets import FULL, MOST_HEARTS, fill_hearts

KEY = [(0, 7), (0, -7), (14, -7), (14, 2), (9, 2), (9, -2), (5, -2), (5, 7), (19, 7)]  # one turn


def dress(game: CyclopsRules, name: str, page: Page) -> None:
    say = game.view.say
    if name == "pause":
        page.shortcuts["pause_too"] = "resume"
        page.emblem = build_frieze
    elif name == "help":
        page.note = say("credits")
    elif name == "ending":
        page.lines, page.note = say("summary", aboard=game.aboard, **game.report()), say("credits")
        page.tint = GOLD if game.outcome == "won" else CREAM
        own = f"{game.setup.mode}_{game.outcome}"
        if own in say.sentences and (game.outcome == "won" or game.hero.hearts > 0):
            page.text = say(own)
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


def build_hearts(top: Group, y: float, game: CyclopsRules) -> float:
    count = min(game.tuning.player.hearts, MOST_HEARTS)
    places = [(30 * index - 15 * (count - 1), y + 14) for index in range(count)]
    fill_hearts([Heart(top, 12.5, FULL, at) for at in places], game.hero.hearts)
    return y + 32
