"""Where each part of the interface goes, in a wide window and in a phone-shaped one."""

import math
from typing import TYPE_CHECKING

from ursina import color

from lanterne.algorithms import Point, Rect, centered, clamp
from lanterne.engine.panda import NodePath
from lanterne.looks import Box, Fill, Group, Label, Style
from lanterne.looks.text import LEFT, RIGHT
from lanterne.menus.stick import Stick
from lanterne.rules import Event

from . import cards
from .importing import ImportPanel
from .minimap import Minimap
from .style import CREAM, DUSK, GLASS, GOLD, INK, LIT_GLASS, MIST, TERRACOTTA, THEME, sans, serif
from .widgets import Key, PressKey, draw_sign

if TYPE_CHECKING:
    from .game import Cyclops

READY = Style(color.hex("#b5482a"), color.hex("#9c3a20"), CREAM, 2)
PUSHED = Style(TERRACOTTA, color.hex("#9c3a20"), GOLD, 3)
PROMPT = Style(CREAM, outline=GOLD, outline_width=2)
CAMERA_KEYS = ("turn_left", "turn_right", "zoom_out", "zoom_in", "track")
TOASTS: tuple[str, ...] = (
    "woke",
    "taken",
    "charging",
    "charged_dodge",
    "too_tired",
    "too_far",
    "prize",
)
TOASTS += ("armed", "hot", "cold", "thrust", "groping", "through", "shout", "holed", "untied")
TOAST_SECONDS = 2.0


class Hud:
    def __init__(self, game: "Cyclops") -> None:
        self.game, self.view = game, game.view
        layer, area = game.view.stage.front, game.view.stage.area
        self.pain = Fill(layer, area, color.rgba(0.75, 0.08, 0.03, 0.22))
        self.snores = [Label(layer, "z", font=serif(24, 700), tint=CREAM) for _ in range(3)]
        self.keys: dict[str, Key] = {}
        self.hints: Label | None = None
        if area.width >= 1000 and area.height >= 560:
            self.lay_out_wide(layer, area)
        else:
            self.lay_out_compact(layer, area)
        self.prompt = Key(layer, centered(Point(0, 0), 210, 44), "interact", "", 14, 20)
        self.prompt.dress(PROMPT, PROMPT, INK)
        self.toast = Group(layer, (area.center.x, self.toast_y))
        self.toast_box = Box(self.toast, centered(Point(0, 0), 99, 32), LIT_GLASS, corner=16)
        self.toast_text = Label(
            self.toast, "", font=sans(13.5, 700), tint=GOLD, fit=area.width - 44
        )
        self.show_prompts()
        if "importing" in self.view.kept:  # the window was resized while its panel was open
            ImportPanel(self.view, game.wardrobe, self.view.kept["importing"])

    def show_prompts(self) -> None:
        say = self.view.say
        self.dodge_key.text = "" if say.device() == "touch" else say.key("dodge")
        if self.hints:
            self.hints.text = say("keys")

    def lay_out_wide(self, layer: NodePath, area: Rect) -> None:
        game, say, right, bottom = self.game, self.view.say, area.right - 22, area.bottom - 36
        cards.build_titles(layer, Point(24, 20), say, is_compact=False)
        self.comparison = cards.Comparison(layer, Rect(area.right - 328, 8, 268, 116), game, False)
        self.boss = cards.Boss(layer, Rect(area.center.x - 140, 14, 280, 46), game)
        self.mission = cards.Mission(layer, Rect(22, bottom - 132, 270, 132), game, False)
        self.minimap = Minimap(layer, Point(right - 50, bottom - 178), 50, game)
        self.build_dodge(layer, Point(right - 50, bottom - 56), 50)
        for index, action in enumerate(CAMERA_KEYS):
            self.build_camera_key(
                layer, Rect(right - 348 + index * 48, bottom - 44, 44, 44), action
            )
        Fill(layer, Rect(0, area.bottom - 24, area.width, 24), DUSK)
        y = area.bottom - 12
        self.hints = Label(layer, "", (22, y), sans(12, 600), CREAM, LEFT, fit=area.width - 500)
        Label(layer, say("credits"), (right, y), sans(12), MIST, RIGHT, fit=440)
        self.stick = Stick(layer, Point(362, bottom - 50), 44, THEME)
        self.toast_y = 86.0
        self.view.briefing_room = Rect(304, bottom - 132, right - 358 - 304, 132)

    def lay_out_compact(self, layer: NodePath, area: Rect) -> None:
        game, right, bottom = self.game, area.right - 8, area.bottom - 8
        cards.build_titles(layer, Point(8, 10), self.view.say, is_compact=True)
        is_tall = area.width < 600
        card = Rect(right - 190, 56, 190, 74) if is_tall else Rect(area.right - 250, 10, 190, 74)
        self.comparison = cards.Comparison(layer, card, game, True)
        self.boss = cards.Boss(layer, Rect(8, 54, clamp(area.width - 212, 40, 170), 58), game)
        self.mission = cards.Mission(
            layer, Rect(8, bottom - 112, clamp(area.width - 116, 130, 244), 112), game, True
        )
        self.build_dodge(layer, Point(right - 46, bottom - 50), 46)
        self.minimap = Minimap(layer, Point(right - 40, bottom - 156), 36, game)
        left, top = (8, bottom - 154) if is_tall else (260, bottom - 36)
        for index, action in enumerate(CAMERA_KEYS):
            self.build_camera_key(layer, Rect(left + index * 40, top, 36, 36), action)
        self.stick = Stick(layer, Point(left + 44, top - 52), 38, THEME)
        if area.width >= 740:
            at, room = (left + 104, top - 24), area.width - left - 222
            Box(layer, Rect(at[0] - 8, at[1] - 12, room + 16, 24), GLASS, 7)
            self.hints = Label(layer, "", at, sans(12, 600), CREAM, LEFT, fit=room)
        under = 166 if is_tall else 126  # the cards at the top. The crew start lower down.
        self.view.briefing_room = Rect(8, under, area.width - 16, area.height * 0.47 - under)
        self.toast_y = 186 if is_tall else 140

    def build_dodge(self, layer: NodePath, at: Point, radius: float) -> None:
        say = self.view.say
        self.dodge = PressKey(layer, centered(at, 2 * radius, 2 * radius), "dodge", corner=radius)
        Label(self.dodge, say("dodge"), (0, -6), serif(radius * 0.52, 700), CREAM, fit=radius * 1.7)
        self.dodge_key = Label(self.dodge, "", (0, 18), sans(12, 700), CREAM, fit=radius * 1.4)

    def build_camera_key(self, layer: NodePath, area: Rect, action: str) -> None:
        self.keys[action] = (PressKey if action.startswith("turn") else Key)(layer, area, action)
        draw_sign(self.keys[action], action)

    def draw(self) -> None:
        game, hero = self.game, self.game.hero
        for part in (self.comparison, self.boss, self.mission, self.minimap):
            part.draw()
        can_dodge = not hero.cooldown_left and hero.state.stamina >= hero.tuning.dodge_cost
        resting, pushed = (READY, PUSHED) if can_dodge else (GLASS, GLASS)
        self.dodge.dress(resting, pushed, CREAM)
        self.dodge.opacity = 1 if can_dodge else 0.5
        self.keys["track"].dress(
            LIT_GLASS if game.camera.framing.is_tracking else GLASS, LIT_GLASS, CREAM
        )
        # Once he is hunted a tap makes him sprint. Only the stick lets him save his breath.
        self.stick.visible = self.view.say.device() in ("mouse", "touch")
        if self.view.settings.reduced_flashing:
            self.pain.opacity = 0
        else:
            self.pain.opacity = clamp(1 - hero.since(hero.state.hurt_at) / 0.22)
        self.toast.opacity = self.view.announcements.opacity
        prompt = "take" if game.can_take else game.voyage.prompt if game.voyage else ""
        self.prompt.visible = bool(prompt) and game.outcome == "playing"
        if self.prompt.visible:
            self.prompt.label.text = self.view.say(prompt)
            room = self.view.stage.area.grown(-110)
            at = game.provisions if game.can_take else game.giant.state.place
            self.prompt.position = room.nearest(self.over(at, 0) + (0, 62))
        self.draw_snores()

    def draw_snores(self) -> None:
        game, time = self.game, self.view.time
        head = self.over(game.giant.state.place, 3) if game.giant.state.mode == "asleep" else None
        for index, snore in enumerate(self.snores):
            age = (time / 3.6 + index / 3) % 1
            snore.opacity = (
                math.sin(age * math.pi)
                if head and game.view.stage.area.grown(-130).contains(head)
                else 0
            )
            if head:
                snore.set_pos_hpr_scale(
                    (head.x + 14 + 30 * age, head.y - 44 * age, 0), 0, 0.6 + 0.5 * age
                )

    def over(self, place: Point, height: float) -> Point:
        spot, camera = self.game.island.footing(place), self.game.camera
        spot.y += height
        return camera.on_screen(camera.in_view(spot))

    def react(self, event: Event) -> None:
        if event.name == "prompts_changed":
            self.show_prompts()
        elif event.name == next((e.name for e in self.game.events if e.name in TOASTS), None):
            self.toast_text.text = self.view.say(f"toast_{event.name}")
            self.view.announcements.say(self.toast_text.text, TOAST_SECONDS)
            self.toast_box.resize(self.toast_text.width + 30, 32)
