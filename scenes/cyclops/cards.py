"""The titles and the three cards: the comparison, the mission, and the giant."""

from entities.cyclops.wardrobe import SLOTS
from lanterne import Box, Disc, Point, Rect, Style, color
from lanterne.looks import LEFT, RIGHT, TOP_LEFT, Fill, Gradient, Group, Heart, Label, faded
from lanterne.menus import View

from .rules import CyclopsRules
from .style import CREAM, DUSK, GLASS, GOLD, INK, LIT_GLASS, MIST, ORANGE, TERRACOTTA, sans, serif
from .widgets import FULL, MOST_HEARTS, Bar, draw_sign, fill_hearts, key

CHOSEN, NOT_CHOSEN = Style(INK), Style(faded(INK, 0.07), outline=faded(INK, 0.3), outline_width=1)
HOVERED = Style(faded(INK, 0.14), outline=TERRACOTTA, outline_width=1.5)
FAINT_INK, AQUA = faded(INK, 0.75), color.hex("#5fd8c8")
SMALL, SMALL_BOLD = sans(12), sans(12, 700)


def build_seal(layer: Group, at: Point, radius: float) -> None:
    Disc(layer, radius, Style(faded(INK, 0.6), outline=GOLD, outline_width=1.3), at)
    Disc(layer, radius - 3.5, Style(outline=faded(GOLD, 0.45), outline_width=1), at)
    Label(layer, "Ω", at + (0, -1), serif(radius * 1.15), GOLD)


def build_titles(view: View, at: Point, is_compact: bool) -> None:
    layer, say, radius = view.stage.front, view.say, 17 if is_compact else 23
    if is_compact:
        Fill(layer, Rect(0, 0, 9999, 56), DUSK)
    else:
        Gradient(layer, Rect(0, 0, 282, 276), Point(76, 70), 230, faded(DUSK, 1.3), color.clear)
    build_seal(layer, at + (radius, radius), radius)
    left = at.x + 2 * radius + 10
    if is_compact:
        Label(layer, f"{say('odyssey')} · {say('book')}", (left, at.y + 6), SMALL_BOLD, GOLD, LEFT)
        Label(layer, say("island"), (left, at.y + 25), serif(21), CREAM, LEFT)
        return
    Label(layer, say("odyssey"), (left, at.y + 14), serif(24, 700), CREAM, LEFT)
    Label(layer, say("myth"), (left, at.y + 35), sans(12, 600), MIST, LEFT)
    book = Label(layer, say("book"), (at.x, at.y + 76), SMALL_BOLD, GOLD, LEFT)
    Fill(layer, Rect(at.x + book.width + 10, at.y + 76, 44, 1), faded(GOLD, 0.7))
    Label(layer, say("island_on_two_lines"), (at.x - 1, at.y + 86), serif(42, 500), CREAM, TOP_LEFT)


class Card(Group):
    def __init__(self, game: CyclopsRules, area: Rect, style: Style = GLASS) -> None:
        super().__init__(game.view.stage.front, (area.x, area.y))
        self.game, self.say = game, game.view.say
        Box(self, Rect(0, 0, area.width, area.height), style, corner=8)


class Comparison(Card):
    def __init__(self, game: CyclopsRules, area: Rect, is_compact: bool) -> None:
        super().__init__(game, area, Style(CREAM))
        pad, top, tall, size, gap = (8, 24, 30, 15, 10) if is_compact else (14, 42, 44, 23, 14)
        tall = max(tall, int(area.height) - 44) if is_compact else tall
        say, inner = self.say, area.width - 2 * pad
        Label(self, say("two_worlds"), (pad, top / 2 + 1), serif(size, 700), INK, LEFT, fit=inner)
        left, right = halves(Rect(pad, top, inner, tall))
        self.tripo = key(self, left, "show_tripo", say("tripo"), corner=5)
        self.original = key(self, right, "show_original", say("original"), corner=5)
        self.count = Label(self, "", (pad, top + tall + gap), SMALL, FAINT_INK, LEFT, fit=inner)
        left, right = halves(Rect(0, area.height + 6, area.width, tall))
        for place, action in ((left, "change_hero"), (right, "models")):
            key(self, place, action, say(action)).dress(Style(faded(INK, 0.84)), LIT_GLASS)

    def draw(self) -> None:
        wardrobe = self.game.island.wardrobe
        for button in (self.tripo, self.original):
            is_chosen = wardrobe.is_original == (button is self.original)
            button.dress(CHOSEN if is_chosen else NOT_CHOSEN, CHOSEN if is_chosen else HOVERED)
            button.label.set_tint(CREAM if is_chosen else INK)
        imported = sum(wardrobe.version(slot) > 0 for slot in SLOTS)
        self.count.text = self.say("count", imported=imported, built_in=len(SLOTS) - imported)


def halves(area: Rect) -> tuple[Rect, Rect]:
    """Side by side, with a gap."""
    size = ((area.width - 6) / 2, area.height)
    return Rect(area.x, area.y, *size), Rect(area.center.x + 3, area.y, *size)


class Mission(Card):
    def __init__(self, game: CyclopsRules, area: Rect, is_compact: bool) -> None:
        super().__init__(game, area)
        pad, size, drop = (10, 20, 37) if is_compact else (16, 26, 42)
        inner, right, row = area.width - 2 * pad, area.width - pad, area.height - pad - 8
        self.stage = Label(self, "", (pad, pad + 4), SMALL_BOLD, GOLD, LEFT)
        self.crew = Label(self, "", (right, pad + 4), SMALL_BOLD, MIST, RIGHT)
        self.task = Label(self, "", (pad, pad + 24), serif(size, 700), CREAM, LEFT, fit=inner)
        self.advice = Label(self, "", (pad, pad + drop), SMALL, MIST, TOP_LEFT, wrap=inner)
        self.caption = Label(self, self.say("stamina"), (pad + 82, row - 7), SMALL_BOLD, MIST, LEFT)
        count = min(game.tuning.player.hearts, MOST_HEARTS)
        pitch = min(24, 72 / max(count, 1))
        self.hearts = [Heart(self, 10.5, FULL, (pad + 10 + i * pitch, row)) for i in range(count)]
        self.stamina = Bar(self, Rect(pad + 82, row + 3, inner - 82, 5))
        self.shown: object = None

    def draw(self) -> None:
        game, hero = self.game, self.game.hero
        tint = ORANGE if hero.stamina < hero.tuning.dodge_cost else AQUA
        self.stamina.show_level(hero.stamina / max(hero.tuning.stamina, 1), tint)
        fill_hearts(self.hearts, hero.hearts)
        counter = game.voyage.counter if game.voyage else game.aboard
        facts = (game.stage, self.boarding_advice(), game.boarded // 60, counter)
        if facts != self.shown:
            self.shown = facts
            self.write()

    def write(self) -> None:
        game, say = self.game, self.say
        own = f"{game.setup.mode}_" if game.voyage else ""
        self.stage.text = say("stage", stage=game.stage)
        self.task.text = say(f"{own}task_{game.stage}")
        advice = self.boarding_advice() or f"{own}advice_{game.stage}"
        needed = game.tuning.quest.boarding_seconds
        self.advice.text = say(advice, seconds=game.boarded // 60, needed=needed)
        if game.voyage:
            done, needed = game.voyage.counter
            self.crew.text = say(f"{own}counter", done=done, needed=needed)
        else:
            sentence = "crew_aboard" if game.aboard else "crew"
            self.crew.text = say(sentence, crew=len(game.crew), aboard=game.aboard)

    def boarding_advice(self) -> str:
        game = self.game
        if not (game.is_boarding and (game.boarded or game.is_in_zone)):
            return ""
        if game.outcome == "won":
            return "all_aboard"
        return "cowering" if game.is_cowering else "boarding" if game.is_in_zone else "come_back"


class MissionStrip(Mission):
    """The same, folded: it has no advice, and its counter is over the stamina."""

    def __init__(self, game: CyclopsRules, area: Rect) -> None:
        super().__init__(game, area, is_compact=True)
        self.stage.visible = self.advice.visible = self.caption.visible = False
        self.task.y, self.task.fit, self.crew.y = 16, area.width - 40, self.caption.y + 1
        draw_sign(Group(self, (area.width - 17, 16)), "unfold_mission")


class Boss(Card):
    def __init__(self, game: CyclopsRules, area: Rect) -> None:
        super().__init__(game, area)
        name, width = self.say("polyphemus"), area.width
        if area.height > 50:  # his mode goes under his name
            Label(self, name, (12, 16), serif(16, 700), CREAM, LEFT)
            self.mode = Label(self, "", (12, 34), SMALL_BOLD, MIST, LEFT, fit=width - 24)
        else:
            y = area.height - 28
            room = width - 32 - Label(self, name, (12, y), serif(19, 700), CREAM, LEFT).width
            self.mode = Label(self, "", (width - 12, y + 1), SMALL_BOLD, MIST, RIGHT, fit=room)
        self.bar = Bar(self, Rect(12, area.height - 12, width - 24, 4))

    def draw(self) -> None:
        game, giant = self.game, self.game.giant
        mode, part, tint = giant.mode, 1.0, ORANGE
        if mode == "asleep":
            part, tint = giant.suspicion / 100, GOLD if giant.suspicion > 1 else MIST
            mode = "stirring" if part > 0.35 else mode
        elif mode == "winding_up":
            part = giant.progress()
            mode, tint = ("charging", GOLD) if giant.is_charged else (mode, tint)
            mode = "hurling" if game.setup.mode == "boulders" else mode
        elif mode == "groping" and game.voyage:
            part = game.voyage.progress
        elif mode == "terminal":
            mode, tint = f"terminal_{game.outcome}", MIST
        self.mode.text = self.say(mode)
        self.mode.set_tint(tint)
        self.bar.show_level(part, tint)
