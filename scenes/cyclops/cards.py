"""The titles and the three cards: the comparison, the mission, and the giant."""

from typing import TYPE_CHECKING

from ursina import color

from entities.cyclops.wardrobe import SLOTS
from lanterne.algorithms import Point, Rect
from lanterne.engine.panda import NodePath
from lanterne.looks import Box, Disc, Fill, Gradient, Group, Label, Style, faded
from lanterne.looks.flat import CLEAR
from lanterne.looks.text import LEFT, RIGHT, TOP_LEFT
from lanterne.messages.words import Narrator

from .style import CREAM, DUSK, GLASS, GOLD, INK, MIST, ORANGE, TERRACOTTA, sans, serif
from .widgets import EMPTY, FULL, Bar, Heart, Key

if TYPE_CHECKING:
    from .game import Cyclops

CHOSEN, NOT_CHOSEN = Style(INK), Style(faded(INK, 0.07), outline=faded(INK, 0.3), outline_width=1)
HOVERED = Style(faded(INK, 0.14), outline=TERRACOTTA, outline_width=1.5)
FAINT_INK, AQUA = faded(INK, 0.75), color.hex("#5fd8c8")
MOST_HEARTS = 6  # that there is room for


def build_seal(layer: NodePath, at: Point, radius: float) -> None:
    Disc(layer, radius, Style(faded(INK, 0.6), outline=GOLD, outline_width=1.3), at)
    Disc(layer, radius - 3.5, Style(outline=faded(GOLD, 0.45), outline_width=1), at)
    Label(layer, "Ω", at + (0, -1), serif(radius * 1.15), GOLD)


def build_titles(layer: NodePath, at: Point, say: Narrator, is_compact: bool) -> None:
    radius = 17 if is_compact else 23
    if is_compact:
        Fill(layer, Rect(0, 0, 9999, 49), DUSK)
    else:
        Gradient(layer, Rect(0, 0, 282, 276), Point(76, 70), 230, faded(DUSK, 1.3), CLEAR)
    seal = at + (radius, radius)
    build_seal(layer, seal, radius)
    left = seal.x + radius + 10
    if is_compact:
        Label(
            layer, f"{say('odyssey')} · {say('book')}", (left, at.y + 6), sans(12, 700), GOLD, LEFT
        )
        Label(layer, say("island"), (left, at.y + 25), serif(21), CREAM, LEFT)
        return
    Label(layer, say("odyssey"), (left, at.y + 14), serif(24, 700), CREAM, LEFT)
    Label(layer, say("myth"), (left, at.y + 35), sans(12, 600), MIST, LEFT)
    book = Label(layer, say("book"), (at.x, at.y + 76), sans(12, 700), GOLD, LEFT)
    Fill(layer, Rect(at.x + book.width + 10, at.y + 76, 44, 1), faded(GOLD, 0.7))
    Label(layer, say("island_on_two_lines"), (at.x - 1, at.y + 86), serif(42, 500), CREAM, TOP_LEFT)


class Comparison(Group):
    def __init__(self, parent: NodePath, area: Rect, game: "Cyclops", is_compact: bool) -> None:
        super().__init__(parent, area[:2])
        self.game, say, (_, _, width, height) = game, game.view.say, area
        Box(self, Rect(0, 0, width, height), Style(CREAM), corner=8)
        pad, top = (8, 24) if is_compact else (14, 42)
        inner = width - 2 * pad
        Label(
            self,
            say("two_worlds"),
            (pad, top / 2 + 1),
            serif(15 if is_compact else 23, 700),
            INK,
            LEFT,
            fit=inner,
        )
        half, tall = (inner - 6) / 2, 30 if is_compact else 44
        self.tripo = Key(self, Rect(pad, top, half, tall), "show_tripo", say("tripo"), 12.5, 5)
        self.original = Key(
            self, Rect(pad + half + 6, top, half, tall), "show_original", say("original"), 12.5, 5
        )
        self.count = Label(
            self,
            "",
            (pad, top + tall + (10 if is_compact else 14)),
            sans(12),
            FAINT_INK,
            LEFT,
            fit=inner,
        )
        half = (width - 6) / 2
        for index, action in enumerate(("change_hero", "models")):
            key = Key(
                self, Rect(index * (half + 6), height + 6, half, tall), action, say(action), 12.5
            )
            key.dress(Style(faded(INK, 0.84), outline=CLEAR), key.lit, CREAM)

    def draw(self) -> None:
        wardrobe = self.game.wardrobe
        for key, is_chosen in (
            (self.tripo, not wardrobe.is_original),
            (self.original, wardrobe.is_original),
        ):
            key.dress(*((CHOSEN, CHOSEN, CREAM) if is_chosen else (NOT_CHOSEN, HOVERED, INK)))
        self.count.text = self.game.view.say(
            "count", imported=wardrobe.imported, built_in=len(SLOTS) - wardrobe.imported
        )


class Mission(Group):
    def __init__(self, parent: NodePath, area: Rect, game: "Cyclops", is_compact: bool) -> None:
        super().__init__(parent, area[:2])
        self.game, say, (_, _, width, height) = game, game.view.say, area
        Box(self, Rect(0, 0, width, height), GLASS, corner=8)
        pad = 10 if is_compact else 16
        inner, row = width - 2 * pad, height - pad - 8
        self.stage = Label(self, "", (pad, pad + 4), sans(12, 700), GOLD, LEFT)
        self.crew = Label(self, "", (width - pad, pad + 4), sans(12, 700), MIST, RIGHT)
        self.task = Label(
            self, "", (pad, pad + 24), serif(20 if is_compact else 26, 700), CREAM, LEFT, fit=inner
        )
        self.advice = Label(
            self,
            "",
            (pad, pad + (37 if is_compact else 42)),
            sans(12),
            MIST,
            TOP_LEFT,
            inner,
        )
        count = min(game.tuning.player.hearts, MOST_HEARTS)
        pitch = min(24, 72 / max(count, 1))
        self.hearts = [Heart(self, Point(pad + 10 + i * pitch, row), 21) for i in range(count)]
        left = pad + 82
        Label(self, say("stamina"), (left, row - 7), sans(12, 700), MIST, LEFT)
        self.stamina = Bar(self, Rect(left, row + 3, width - pad - left, 5), AQUA)
        self.shown: object = None

    def draw(self) -> None:
        game, say, hero = self.game, self.game.view.say, self.game.hero
        own = f"{game.setup.mode}_" if game.voyage else ""
        advice, counter = f"{own}advice_{game.state.stage}", game.voyage and game.voyage.counter
        if game.is_boarding and (game.state.boarded or game.is_in_zone):
            advice = (
                "cowering" if game.is_cowering else "boarding" if game.is_in_zone else "come_back"
            )
        advice = "all_aboard" if game.outcome == "won" and game.is_boarding else advice
        seconds = game.state.boarded // 60
        if self.shown != (now := (advice, seconds, game.aboard, hero.state.hearts, counter)):
            self.shown = now
            self.stage.text, self.task.text = (
                say("stage", stage=game.state.stage),
                say(f"{own}task_{game.state.stage}"),
            )
            self.advice.text = say(
                advice, seconds=seconds, needed=game.tuning.quest.boarding_seconds
            )
            self.crew.text = say(
                "crew_aboard" if game.aboard else "crew", crew=len(game.crew), aboard=game.aboard
            )
            if counter:
                self.crew.text = say(f"{own}counter", **counter)
            for index, heart in enumerate(self.hearts):
                heart.style = FULL if index < hero.state.hearts else EMPTY
        is_low = hero.state.stamina < hero.tuning.dodge_cost
        self.stamina.show_level(
            hero.state.stamina / max(hero.tuning.stamina, 1), ORANGE if is_low else AQUA
        )


class Boss(Group):
    def __init__(self, parent: NodePath, area: Rect, game: "Cyclops") -> None:
        super().__init__(parent, area[:2])
        self.game, (_, _, width, height) = game, area
        Box(self, Rect(0, 0, width, height), GLASS, corner=8)
        is_stacked = width < 220
        size = 16 if is_stacked else 19
        Label(
            self,
            game.view.say("polyphemus"),
            (12, 16 if is_stacked else 18),
            serif(size, 700),
            CREAM,
            LEFT,
        )
        at, anchor = ((12, 34), LEFT) if is_stacked else ((width - 12, 19), RIGHT)
        self.mode = Label(
            self, "", at, sans(12, 700), MIST, anchor, fit=width - (24 if is_stacked else 126)
        )
        self.bar = Bar(self, Rect(12, height - 12, width - 24, 4), GOLD)

    def draw(self) -> None:
        giant = self.game.giant
        mode, part, tint = giant.state.mode, 1.0, ORANGE
        if mode == "asleep":
            part, tint = giant.state.suspicion / 100, GOLD if giant.state.suspicion > 1 else MIST
            mode = "stirring" if part > 0.35 else mode
        elif mode == "winding_up":
            part = 1 - giant.ticks_left / max(
                self.game.ticks - giant.state.since + giant.ticks_left, 1
            )
            mode, tint = ("charging", GOLD) if giant.state.is_charged else (mode, tint)
            mode = "hurling" if self.game.setup.mode == "boulders" else mode
        elif mode == "groping" and self.game.voyage:
            part = self.game.voyage.progress
        elif mode == "terminal":
            mode, tint = f"terminal_{self.game.outcome}", MIST
        self.mode.text = self.game.view.say(mode)
        self.mode.set_tint(tint)
        self.bar.show_level(part, tint)
