"""What the game is: its words, its sounds, its modes and its looks. The rules are in rules.py."""

from collections.abc import Iterator

from entities.cyclops.wardrobe import Wardrobe
from lanterne import TICK, Actions
from lanterne.menus import Page
from lanterne.rules import LONG_AGO, Event, Fault, Mode, Setup

from . import checks, framing, poster, style
from .effects import Effects
from .hud import Hud
from .markers import Markers
from .rules import AWAKE, CyclopsRules
from .tuning import BOULDERS, RAMS, STAKE
from .voyage_pilots import dodger, heedless, reckless
from .words import WORDS


class Cyclops(CyclopsRules):
    title = "The Cyclops’ Island"
    order = 4
    words = WORDS
    view_controls = {
        "track": ["letter f", "gamepad y"],
        "zoom_in": ["=", "page up", "gamepad right trigger"],
        "zoom_out": ["-", "page down", "gamepad left trigger"],
        "compare": ["letter t", "gamepad right shoulder"],
        "models": ["letter c", "gamepad b"],
        "pause_too": True,
    }
    sounds = {
        "footstep": "cyclops_footstep",
        "dodge": "cyclops_dodge",
        "too_tired": "cyclops_gasp",
        "hurt": "cyclops_hurt",
        "snore": "cyclops_snore",
        "woke": "cyclops_roar",
        "stomp": "cyclops_stomp",
        "winding_up": "cyclops_wind_up",
        "charging": "cyclops_charge",
        "slam": "cyclops_slam",
        "wave": "cyclops_wave",
        "charged_dodge": "cyclops_close_call",
        "taken": "cyclops_provisions",
        "aboard": "cyclops_aboard",
        **dict.fromkeys(("prize", "armed", "hot"), "cyclops_provisions"),
        **dict.fromkeys(("through", "untied"), "cyclops_aboard"),
        **dict.fromkeys(("thrust", "groping"), "cyclops_roar"),
        **dict.fromkeys(("cold", "shout"), "cyclops_gasp"),
        "holed": "cyclops_hurt",
        "won": "cyclops_escape",
        "lost": "cyclops_defeat",
    }
    pilots = {"dodger": dodger, "reckless": reckless, "heedless": heedless}
    modes = {
        "provisions": Mode(),
        "stake": Mode(STAKE, needs="best"),
        "rams": Mode(RAMS, needs="stake"),
        "boulders": Mode(BOULDERS, needs="rams"),
    }
    difficulties = {
        "easy": {"player.hearts": 5, "player.dodge_cost": 16},
        "hard": {"player.hearts": 2, "giant.speed": 4.0, "player.recovery": 11},
    }
    medals = {
        "untouched": lambda game: game.hero.hurt_at == LONG_AGO,
        "under_par": lambda game: game.ended_at * TICK <= game.site.PAR,
        "daring": lambda game: game.has_prize if game.voyage else game.charged_dodges > 1,
    }
    theme = style.THEME
    has_title_screen = False

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    def build(self) -> None:
        if self.voyage:  # for the briefing, and for help
            say = self.view.say
            say.sentences |= {"goal": say(f"{self.setup.mode}_goal"), "record": "{score} s"}
            say.sentences["interact"] = say(f"{self.setup.mode}_interact")
        self.view.light_world(self.site.DAYLIGHT)
        self.island.wardrobe = Wardrobe(self.view)
        framing.fit_to_window(self.view, self.island.land.heights)
        self.view.rig.steer = self.once_he_moves
        framing.keep_in_view(self.view, self.hero, self.giant)
        self.markers, self.effects, self.hud = Markers(self), Effects(self), Hud(self)
        self.view.stage.front.visible = self.setup.demo != "card"

    @staticmethod
    def is_a_first_move(setup: Setup, actions: Actions) -> bool:
        """A key that only puts the instructions away, or turns the view, does not end the wait."""
        shouts = "interact" in actions.held and setup.mode == "boulders"
        moves = actions.direction.length or actions.tap or "dodge" in actions.held
        return bool(moves or shouts) or setup.mode not in AWAKE

    def once_he_moves(self, actions: Actions) -> Actions:
        return actions if self.has_begun or self.is_a_first_move(self.setup, actions) else Actions()

    def draw(self) -> None:
        self.island.wardrobe.poll()
        framing.keep_in_view(self.view, self.hero, self.giant)
        for part in (self.markers, self.effects, self.hud):
            part.draw()

    def react(self, event: Event) -> None:
        framing.react(self.view, event)
        self.effects.react(event)
        self.hud.react(event)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)
