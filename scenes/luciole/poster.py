"""How Luciole dresses the shared screens. On the title, a pilot plays behind its name."""

import math

import numpy as np

from lanterne.menus import Page
from lanterne.pixel import HEIGHT, WIDTH, Canvas, patterns, tints, write_heading

from .rules import LucioleRules

# Where the buttons and the records go: under this row of the picture, in at least this many points.
TITLE_ROOM, ENDING_ROOM = (122, 250), (148, 190)
UPRIGHT_ENDING_ROOM = (HEIGHT, 268)  # the medals are then one under another
# Darker at the top and the bottom, so that words can be read over any cave.
SHADE = patterns.dithered(
    np.interp(np.arange(HEIGHT), [58, 80, 100, 124], [0.6, 0, 0, 0.9])[:, None] * np.ones(WIDTH), 5
).astype("f4")


def dress(game: LucioleRules, name: str, page: Page) -> None:
    say = game.view.say
    if name == "title":
        page.see_through = True
        page.heading = page.text = ""  # the picture has them
        page.lines = say("short_goal")
        page.buttons |= {"help": say("help"), "hub": page.buttons.pop("hub")}
    elif name == "pause":  # start again from the title, where the mode is chosen
        page.buttons = {key.replace("restart", "title"): text for key, text in page.buttons.items()}
    elif name == "ending" and game.outcome == "won" and game.is_deepest:
        page.see_through = page.poster = True
        page.heading = page.text = ""
        page.buttons = {"title": say("again"), "hub": say("hub")}


def paint_title(game: LucioleRules, canvas: Canvas) -> None:
    canvas.pixels *= 1 - SHADE[:, : canvas.width]
    breath = 0.32 + 0.08 * math.sin(game.view.time * 1.5)
    halo = (tints.VIOLET if game.tuning.night else tints.AMBER) * breath
    write_heading(canvas, game.title, (canvas.width / 2, 16), halo, doublings=2)
    canvas.write(game.view.say("tagline"), (canvas.width / 2, 52), tints.CREAM)
