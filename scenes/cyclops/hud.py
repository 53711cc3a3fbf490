"""Where each part of the interface goes, in a wide window, a small one and a phone's."""

import math

from lanterne import Box, Point, Rect, Style, clamp, color
from lanterne.algorithms import centered
from lanterne.looks import LEFT, RIGHT, Fill, Group, Hotspot, Label, Notice
from lanterne.menus import Button, Stick
from lanterne.rules import Event

from . import cards
from .importing import ImportPanel
from .minimap import Minimap
from .rules import CyclopsRules
from .style import CREAM, DUSK, GLASS, GOLD, INK, LIT_GLASS, MIST, TERRACOTTA, THEME, sans, serif
from .widgets import draw_sign, key

READY = Style("#b5482a", "#9c3a20", CREAM, 2)
PUSHED = Style(TERRACOTTA, "#9c3a20", GOLD, 3)
PROMPT = Style(CREAM, outline=GOLD, outline_width=2)
CAMERA_KEYS = ("turn_left", "turn_right", "zoom_out", "zoom_in", "track")
TOAST_SECONDS = 2.0


class Hud:
    def __init__(self, game: CyclopsRules) -> None:
        self.game, self.view, self.wardrobe = game, game.view, game.island.wardrobe
        self.framing = game.view.rig.framing
        layer, area = game.view.stage.front, game.view.stage.area
        self.pain = Fill(layer, area, color.rgba(0.75, 0.08, 0.03, 0.22))
        self.snores = [Label(layer, "z", font=serif(24, 700), tint=CREAM) for _ in range(3)]
        self.hints: Label | None = None
        self.folds: dict[str, Group] = {}  # on a phone: the action that unfolds it → a panel
        if area.width >= 1000 and area.height >= 560:
            self.lay_out_wide(layer, area)
        elif area.width < 600 or area.height < 480:
            self.lay_out_folded(layer, area)
        else:
            self.lay_out_compact(layer, area)
        self.prompt = key(layer, Rect(0, 0, 210, 44), "interact", corner=20, size=14)
        self.prompt.dress(PROMPT, PROMPT)
        self.prompt.label.set_tint(INK)
        at, font = (area.center.x, self.toast_y), sans(13.5, 700)
        self.toast = Notice(layer, at, LIT_GLASS, font, GOLD, corner=17)
        self.toast.label.fit = area.width - 44
        self.show_prompts()
        if "importing" in self.view.kept:  # the window was resized while its panel was open
            ImportPanel(self.wardrobe, self.view.kept["importing"])

    def show_prompts(self) -> None:
        say = self.view.say
        self.dodge_key.text = "" if say.device() == "touch" else say.key("dodge")
        self.dodge_name.y = -6 if self.dodge_key.text else 0
        if self.hints:
            self.hints.text = say("keys", verb=say("interact").lower())

    def lay_out_wide(self, layer: Group, area: Rect) -> None:
        game, right, bottom = self.game, area.right - 22, area.bottom - 36
        cards.build_titles(self.view, Point(24, 20), is_compact=False)
        self.cards = [
            cards.Comparison(game, Rect(area.right - 328, 8, 268, 116), is_compact=False),
            cards.Boss(game, Rect(area.center.x - 140, 14, 280, 46)),
            cards.Mission(game, Rect(22, bottom - 132, 270, 132), is_compact=False),
            Minimap(game, Point(right - 50, bottom - 178), 50),
        ]
        self.build_dodge(layer, Point(right - 50, bottom - 56), 50)
        self.build_camera_keys(layer, right - 348, bottom - 44, size=44)
        Fill(layer, Rect(0, area.bottom - 24, area.width, 24), DUSK)
        y = area.bottom - 12
        self.hints = Label(layer, "", (22, y), sans(12, 600), CREAM, LEFT, fit=area.width - 500)
        Label(layer, self.view.say("credits"), (right, y), sans(12), MIST, RIGHT, fit=440)
        self.stick = Stick(layer, Point(362, bottom - 50), 44, THEME)
        self.toast_y = 104
        self.view.briefing_room = Rect(304, bottom - 132, right - 358 - 304, 132)

    def lay_out_compact(self, layer: Group, area: Rect) -> None:
        game, right, bottom = self.game, area.right - 8, area.bottom - 8
        cards.build_titles(self.view, Point(8, 10), is_compact=True)
        card = Rect(area.right - 250, 10, 190, 74)
        mission = Rect(8, bottom - 118, 244, 118)
        self.cards = [
            cards.Comparison(game, card, is_compact=True),
            cards.Boss(game, Rect(8, 60, 170, 58)),
            cards.Mission(game, mission, is_compact=True),
            Minimap(game, Point(right - 40, bottom - 156), 36),
        ]
        self.build_dodge(layer, Point(right - 46, bottom - 50), 46)
        left, top = 260, bottom - 36
        self.build_camera_keys(layer, left, top, size=36)
        self.stick = Stick(layer, Point(left + 44, top - 52), 38, THEME)
        if area.width >= 740:
            at, room = Point(left + 104, top - 24), area.width - left - 222
            Box(layer, Rect(at.x - 8, at.y - 12, room + 16, 24), GLASS, 7)
            self.hints = Label(layer, "", at, sans(12, 600), CREAM, LEFT, fit=room)
        under = 126  # the cards at the top. The crew start lower down.
        self.view.briefing_room = Rect(8, under, area.width - 16, area.height * 0.47 - under)
        self.toast_y = 158

    def lay_out_folded(self, layer: Group, area: Rect) -> None:
        """The comparison, the advice and the camera's keys each wait behind a button."""
        game, right, bottom = self.game, area.right - 8, area.bottom - 8
        cards.build_titles(self.view, Point(8, 10), is_compact=True)
        strip = Rect(8, bottom - 60, clamp(area.width - 108, 130, 270), 60)
        worlds = cards.Comparison(game, Rect(right - 220, 108, 220, 88), is_compact=True)
        mission = cards.Mission(game, strip._replace(y=bottom - 118, height=118), is_compact=True)
        self.strip = cards.MissionStrip(game, strip)
        boss = cards.Boss(game, Rect(8, 60, clamp(area.width - 116, 40, 244), 42))
        self.minimap = Minimap(game, Point(right - 32, bottom - 126), 30)
        self.cards = [worlds, boss, mission, self.strip, self.minimap]
        self.build_dodge(layer, Point(right - 42, bottom - 42), 42)
        self.stick = Stick(layer, Point(50, bottom - 110), 38, THEME)
        camera = Group(layer)
        self.build_camera_keys(camera, right - 236, 108, size=44)
        self.folds = {"unfold_worlds": worlds, "unfold_camera": camera, "unfold_mission": mission}
        for action, left in (("unfold_camera", right - 94), ("unfold_worlds", right - 44)):
            self.keys[action] = key(layer, Rect(left, 60, 44, 44), action)
            draw_sign(self.keys[action], action)
        Hotspot(layer, strip, "unfold_mission")
        # Under the hero, as the giant is above him.
        room = Rect(8, bottom - 212, area.width - 16, 116)
        if area.width > area.height:  # beside Dodge, and over the mission
            room = Rect(8, bottom - 80, area.width - 112, 80)
        self.view.briefing_room, self.toast_y = room, 128

    def build_dodge(self, layer: Group, at: Point, radius: float) -> None:
        self.dodge = key(layer, centered(at, 2 * radius, 2 * radius), "dodge", corner=radius)
        self.dodge.is_held = True  # it acts as the pointer goes down
        name, font = self.view.say("dodge"), serif(radius * 0.52, 700)
        self.dodge_name = Label(self.dodge, name, (0, 0), font, CREAM, fit=radius * 1.7)
        self.dodge_key = Label(self.dodge, "", (0, 18), sans(12, 700), CREAM, fit=radius * 1.4)

    def build_camera_keys(self, layer: Group, left: float, top: float, size: float) -> None:
        self.keys: dict[str, Button] = {}
        for index, action in enumerate(CAMERA_KEYS):
            self.keys[action] = key(layer, Rect(left + index * (size + 4), top, size, size), action)
            self.keys[action].is_held = action.startswith("turn")
            draw_sign(self.keys[action], action)

    def draw(self) -> None:
        hero = self.game.hero
        for card in self.cards:
            card.draw()
        can_dodge = hero.is_rested and hero.stamina >= hero.tuning.dodge_cost
        self.dodge.dress(READY if can_dodge else GLASS, PUSHED if can_dodge else GLASS)
        self.dodge.opacity = 1 if can_dodge else 0.5
        self.keys["track"].dress(LIT_GLASS if self.framing.is_tracking else GLASS, LIT_GLASS)
        # Once he is hunted a tap makes him sprint. Only the stick lets him save his breath.
        self.stick.visible = self.view.say.device() in ("mouse", "touch")
        if self.folds:
            self.draw_folds()
        pain = clamp(1 - hero.since(hero.hurt_at) / 0.22)
        self.pain.opacity = 0 if self.view.settings.reduced_flashing else pain
        self.toast.opacity = self.view.announcements.opacity
        self.draw_prompt()
        self.draw_snores()

    def draw_folds(self) -> None:
        unfolded = self.view.kept.get("unfolded")
        for action, panel in self.folds.items():
            panel.visible = action == unfolded
            if action in self.keys:
                self.keys[action].dress(LIT_GLASS if panel.visible else GLASS, LIT_GLASS)
        self.strip.visible = unfolded != "unfold_mission"
        self.stick.y = self.view.stage.area.bottom - (118 if self.strip.visible else 176)
        self.stick.visible &= not self.view.is_briefing
        self.minimap.visible = not self.view.is_briefing

    def draw_prompt(self) -> None:
        game = self.game
        prompt = "take" if game.can_take else game.voyage.prompt if game.voyage else ""
        self.prompt.visible = bool(prompt) and game.outcome == "playing"
        if self.prompt.visible:
            self.prompt.label.text = self.view.say(prompt)
            if (width := self.prompt.label.width + 36) != self.prompt.area.width:
                self.prompt.area = centered(Point(0, 0), width, 44)
                self.prompt.box.resize(width, 44)
            place = game.provisions if game.can_take else game.hero.smooth("place")
            at = self.over(place, 0) + (0, 52)
            if prompt == "shout":  # over his head, as the ropes are at his feet
                at = self.over(place, 2) - (0, 30)
            self.prompt.position = self.view.stage.area.grown(-110).nearest(at)

    def draw_snores(self) -> None:
        head = self.over(self.game.giant.place, 3) if self.game.giant.mode == "asleep" else None
        for index, snore in enumerate(self.snores):
            if head and self.view.stage.area.grown(-130).contains(head):
                age = (self.view.time / 3.6 + index / 3) % 1
                snore.position, snore.scale = head + (14 + 30 * age, -44 * age), 0.6 + 0.5 * age
                snore.opacity = math.sin(age * math.pi)
            else:
                snore.opacity = 0

    def over(self, place: Point, height: float) -> Point:
        return self.view.rig.where_seen(self.game.island.footing(place) + (0, height, 0))

    def react(self, event: Event) -> None:
        say = self.view.say
        toasts = [each.name for each in self.game.events if f"toast_{each.name}" in say.sentences]
        if event.name == "prompts_changed":
            self.show_prompts()
        elif event.name in self.folds:
            was_open = self.view.kept.get("unfolded") == event.name
            self.view.kept["unfolded"] = "" if was_open else event.name
        elif event.name == "compare":
            self.wardrobe.switch(not self.wardrobe.is_original)
        elif event.name in ("show_tripo", "show_original"):
            self.wardrobe.switch(event.name == "show_original")
        elif event.name in ("models", "change_hero"):
            ImportPanel(self.wardrobe, "odysseus" if event.name == "change_hero" else "")
        elif event.name in toasts[:1]:  # of those in one tick, only the first
            self.toast.say(say(f"toast_{event.name}"))
            self.view.announcements.say(say(f"toast_{event.name}"), TOAST_SECONDS)
