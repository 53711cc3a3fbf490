"""What the game is: its words, its sounds, its modes and its looks. The rules are in rules.py."""

from collections.abc import Iterator

from lanterne import TICK, Rect
from lanterne.looks import Pen, Stage
from lanterne.menus import Page
from lanterne.rules import LONG_AGO, Event, Fault, Mode

from . import checks, poster
from .effects import Effects
from .hud import Hud
from .pilot import assault, rush, stealth
from .rules import ZenithRules
from .tuning import VETERAN
from .words import WORDS


class Zenith(ZenithRules):
    title = "Opération Zénith"
    order = 3
    language = "fr"
    words = WORDS
    sounds = {
        "footstep": "zenith_footstep",
        "shot": "zenith_shot",
        "enemy_shot": "zenith_far_shot",
        "ally_shot": "zenith_far_shot",
        "impact": "zenith_impact",
        "hit": "zenith_hit",
        "hurt": "zenith_hurt",
        "guard_down": "zenith_fall",
        "ally_down": "zenith_fall",
        "last_round": "zenith_ping",
        "magazine_empty": "zenith_click",
        "no_rounds": "zenith_click",
        "reserve_empty": "zenith_click",
        "reloading": "zenith_reload",
        "reloaded": "zenith_bolt",
        "ammo": "zenith_bolt",
        "ordered": "zenith_order",
        "no_squad": "zenith_static",
        "noticing": "zenith_notice",
        "alert": "zenith_whistle",
        "alarm": "zenith_whistle",
        "healing": "zenith_order",
        "marked": "zenith_click",
        "checkpoint": "zenith_objective",
        "won": "zenith_success",
        "lost": "zenith_defeat",
    }
    pilots = {"assault": assault, "stealth": stealth, "rush": rush}
    modes = {
        "farm": Mode(),
        "village": Mode(VETERAN, needs="best"),
        "railway": Mode(VETERAN, needs="village"),
        "veteran": Mode(VETERAN, needs="best"),
    }
    difficulties = {
        "easy": {"player.hp": 160, "guard.notice_seconds": 1.4, "officer.notice_seconds": 1.4},
        "hard": {"player.hp": 70, "guard.notice_seconds": 0.5, "officer.notice_seconds": 0.5},
    }
    medals = {
        "unseen": lambda game: game.alerts == 0,
        "under_par": lambda game: game.ended_at * TICK <= sum(m.par for m in game.site.MISSIONS),
        "untouched": lambda game: game.soldier.hurt_at == LONG_AGO,
    }
    theme = poster.THEME
    ending_delay = 1.2

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    def build(self) -> None:
        self.view.light_world(self.site.DAYLIGHT)
        self.effects, self.hud = Effects(self), Hud(self)
        self.view.stage.front.visible = self.setup.demo != "card"

    def draw(self) -> None:
        self.effects.draw()
        self.hud.draw()

    def react(self, event: Event) -> None:
        self.effects.react(event)
        self.hud.react(event)

    def xray(self, pen: Pen) -> None:
        for each in self.objectives:
            pen.circle(each.place, each.radius, pen.PLAN if each is self.objective else pen.FAINT)

    def build_poster(self, stage: Stage) -> Rect:
        return poster.build(stage, self.outcome)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)
