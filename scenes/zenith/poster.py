"""The intro, defeat and success screens: a gold-edged panel in a blue-black glow."""

from pathlib import Path

from entities.zenith import colors
from lanterne import TICK, Box, Disc, Point, Rect, Style, Theme, color
from lanterne.algorithms import centered
from lanterne.looks import Fill, Gradient, Picture, Stage, Star, faded
from lanterne.menus import Page
from lanterne.rules import clock_text

from .rules import ZenithRules

GOLD, RED = color.hex(colors.GOLD), color.hex("#e8604c")
THEME = Theme(
    background=color.hex("#05080d"),
    panel=color.hex("#1c2835"),
    text=color.white,
    faint=color.hex("#b9c6d3"),
    accent=GOLD,
    on_accent=color.hex("#1a1503"),
    success=GOLD,
    corner=4,
)
PANEL = Style(faded(THEME.background, 0.6), None, GOLD, 2, faded("black", 0.6), glow_width=24)
TARNISHED = color.hex("#8a8f96")
GLOW = {"playing": "#2c4a6e", "won": "#33506a", "lost": "#4a2226"}


def build(stage: Stage, outcome: str) -> Rect:
    area = stage.area
    reach = Point(area.width, area.height).length * 0.68
    veil = 0.82 if outcome == "playing" else 0.55  # the farm shows through
    if outcome == "playing":
        Picture(stage.back, area, Path(__file__).with_name("picture.png"))
    inner, outer = faded(GLOW[outcome], veil), faded(THEME.background, min(veil + 0.3, 1))
    Gradient(stage.back, area, area.center, reach, inner, outer)
    height = 500 if outcome == "playing" else 440
    tallest = height + 130 if area.width < 600 else height
    panel = centered(area.center, min(area.width - 20, 800), min(area.height - 20, tallest))
    Box(stage.back, panel, PANEL, corner=4)
    Box(stage.back, panel.grown(-7), Style(outline=faded(GOLD, 0.3), outline_width=1), corner=2)
    room = panel.grown(-10)
    if panel.height < height:
        return room
    badge = Point(panel.center.x, panel.y + 56)
    metal = TARNISHED if outcome == "lost" else GOLD
    Disc(stage.back, 23, Style(outline=metal, outline_width=1.5), badge)
    Star(stage.back, 19, Style(metal), badge)
    for side in (-1, 1):
        for row, length in enumerate((84, 64, 44)):
            stripe = centered(badge + (side * (32 + length / 2), row * 7 - 7), length, 2)
            Fill(stage.back, stripe, faded(metal, 0.8 - row * 0.2))
    return Rect(room.x + 6, room.y + 56, room.width - 12, room.height - 62)


def dress(game: ZenithRules, name: str, page: Page) -> None:
    say, mode = game.view.say, game.setup.mode
    if name == "title":
        if mode:
            page.text, page.lines = say(mode), f"{say(f'{mode}_goal')}\n{say('veteran_rules')}"
        page.buttons = {"resume": say("start"), **page.buttons}
        page.prompt, page.anywhere, page.hints, page.note = "", "", [], say("keys")
    elif name == "help":
        page.lines = f"{say(f'{mode}_goal' if mode else 'goal')}\n{say('pointer')}"
    elif name == "ending":
        page.poster, page.tint = True, GOLD if game.outcome == "won" else RED
        page.over_game = True
        if mode in ("village", "railway") and game.outcome == "won":
            page.text = say(f"{mode}_won", score=game.score)
        if mode:
            time = clock_text(game.ended_at * TICK)
            page.lines = say("debriefing", time=time, alerts=game.alerts, shots=game.shots)
