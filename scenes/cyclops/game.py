"""The cast and the flow of the island: reach the cave, take the provisions, hold the jetty."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from entities.cyclops.blow import Blow
from entities.cyclops.boulders import Boulders, HurlingGiant
from entities.cyclops.crew import Sailor
from entities.cyclops.island import Island
from entities.cyclops.odysseus import Odysseus
from entities.cyclops.polyphemus import Polyphemus
from entities.cyclops.rams import BlindGiant, Rams
from entities.cyclops.stake import Stake, StungGiant
from entities.cyclops.voyage import Voyage
from entities.cyclops.wardrobe import Wardrobe
from lanterne.algorithms import Point, Round, clamp, turn_toward
from lanterne.algorithms.geometry import along
from lanterne.clock import LONG_AGO, TICKS_PER_SECOND
from lanterne.disk.records import Record
from lanterne.looks import Pen
from lanterne.menus.screen import Page
from lanterne.rules import TICK, Actions, Event, Fault, Game, Mode, Result, ticks_in

from . import checks, dawn, evening, framing, levels, night, poster, style
from .effects import Effects
from .hud import Hud
from .importing import ImportPanel
from .markers import Markers
from .tuning import BOULDERS, RAMS, STAKE, Tuning
from .voyage_pilots import dodger, heedless, reckless
from .words import WORDS

GIANTS = {"stake": StungGiant, "rams": BlindGiant, "boulders": HurlingGiant}
SHAKES = {"slam": 0.22, "wave": 0.34, "hurt": 0.2, "woke": 0.1, "stomp": 0.035}  # units


@dataclass
class Quest:
    stage: int = 1
    boarded: int = 0  # ticks
    dodges: int = 0
    charged_dodges: int = 0
    has_prize: bool = False
    has_begun: bool = False  # the player has done something


class Cyclops(Game):
    title = "The Cyclops’ Island"
    order = 4
    words = WORDS
    controls = {"dodge": ["space", "gamepad a"], "sprint": True, "interact": True, "turn": True}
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
        "untouched": lambda game: game.hero.state.hurt_at == LONG_AGO,
        "under_par": lambda game: game.ended_at * TICK <= game.site.PAR,
        "daring": lambda game: (
            game.state.has_prize if game.voyage else game.state.charged_dodges > 1
        ),
    }
    theme = style.THEME
    canvas_size = None
    has_title_screen = False
    level_shapes = {"coast": "loop", "jetty": "ends"}
    tuning: Tuning = Tuning()
    state: Quest = Quest()

    @property
    def site(self) -> Any:
        """The file that has this voyage's places."""
        return {"stake": night, "rams": dawn, "boulders": evening}.get(self.setup.mode, levels)

    def set_up(self) -> None:
        tuning, (x, height, z), mode = self.tuning, levels.CAMERA, self.setup.mode
        self.provisions, self.zone = Point(*self.site.PROVISIONS), Point(*levels.ZONE)
        self.island = island = self.add(Island(levels.ISLAND, levels.START))
        yaw = math.degrees(math.atan2(-x, z))
        self.hero = self.add(Odysseus(self.site.START, yaw, tuning.player, island))
        pitch = math.degrees(math.atan2(height, math.hypot(x, z)))
        self.camera.orbit(self.hero, math.hypot(x, height, z), pitch, framing.FIELD)
        self.camera.yaw, self.camera.height, self.camera.limits = yaw, 1, island.land.heights.area
        kind = GIANTS.get(mode, Polyphemus)
        self.giant = self.add(kind(self.site.GIANT, self.hero, tuning.giant, tuning.sleep, island))
        self.blow = self.add(Blow(self.giant, tuning.wave))
        self.crew: list[Sailor] = []
        for number, place in enumerate(self.site.CREW[:3], 1):
            leader = self.crew[-1] if self.crew else self.hero
            self.crew.append(self.add(Sailor(number, Point(*place), leader, tuning.crew, island)))
        self.voyage: Voyage | None = None
        if isinstance(self.giant, StungGiant):
            self.voyage = self.add(Stake(self.site.STAKE, self.giant, tuning.stake))
        elif isinstance(self.giant, BlindGiant):
            self.voyage = self.add(Rams(self.site.PATH, self.giant, tuning.rams))
        elif isinstance(self.giant, HurlingGiant):
            self.voyage = self.add(Boulders(self.site.ROPES, self.giant, tuning.boulders))
        island.sails = self.voyage is None or self.voyage.ends_aboard
        for sailor in self.crew if self.voyage else ():
            sailor.state.boarding = 0  # they wait by the jetty

    @property
    def ending_delay(self) -> float:  # type: ignore[override]
        """Long enough to see the ship sail, or the hero fall."""
        return 4 if self.outcome == "won" else 1.5

    @property
    def can_take(self) -> bool:
        is_near = self.hero.is_near(self.provisions, self.tuning.quest.pick_up)
        return is_near and not self.has_provisions

    @property
    def has_provisions(self) -> bool:
        """In a later voyage they are a prize on the side, which gives a heart back."""
        return self.state.has_prize if self.voyage else self.state.stage == 3

    @property
    def is_boarding(self) -> bool:
        return self.state.stage == 3 and self.island.sails

    @property
    def goal(self) -> Point:
        return (
            self.zone if self.is_boarding else self.voyage.goal if self.voyage else self.provisions
        )

    @property
    def is_in_zone(self) -> bool:
        return self.hero.is_near(self.zone, self.tuning.quest.zone_radius)

    @property
    def is_cowering(self) -> bool:
        return any(sailor.is_cowering for sailor in self.crew)

    @property
    def boarding(self) -> float:
        """From 0 to 1."""
        return clamp(self.state.boarded / ticks_in(self.tuning.quest.boarding_seconds))

    @property
    def aboard(self) -> int:
        return int(self.boarding * len(self.crew) + 1e-9)

    @property
    def cast_is_still(self) -> bool:
        """Where he is awake from the start, he waits while the player reads what to do."""
        is_awake = self.setup.mode in ("rams", "boulders")
        return is_awake and not self.state.has_begun and self.actions == Actions()

    def step(self) -> None:
        self.state.has_begun = not self.cast_is_still
        self.shake_the_ground()
        if self.outcome == "won" and self.island.sails:
            self.run_aboard()
        if self.outcome != "playing":
            return
        state, hero, giant = self.state, self.hero, self.giant
        self.count_dodges()
        self.keep_apart()
        if hero.state.hearts <= 0:
            giant.become("terminal")
            self.lose()
        elif self.voyage:
            self.follow(self.voyage)
        elif state.stage == 3:
            self.board()
        elif self.pressed("interact"):
            self.take_provisions()
        elif hero.is_near(self.provisions, self.tuning.quest.approach):
            state.stage = 2

    def shake_the_ground(self) -> None:
        size = max((SHAKES.get(event.name, 0) for event in self.events), default=0)
        if size and size > self.camera.shaking(self.seconds).length:
            self.camera.shake(size)

    def follow(self, voyage: Voyage) -> None:
        self.state.stage, hero = voyage.stage, self.hero
        if self.pressed("interact") and self.can_take:
            self.state.has_prize = True
            hero.state.hearts = min(hero.state.hearts + 1, hero.tuning.hearts)
            self.emit("prize", at=self.provisions)
        elif self.pressed("interact") and voyage.prompt:
            voyage.interact()
        if self.is_boarding:
            self.board()

    def count_dodges(self) -> None:
        if self.happened("dodge"):
            self.state.dodges += 1
        if self.happened("charged_dodge"):
            self.state.charged_dodges += 1
        if self.happened("charged_dodge_undone"):
            self.state.charged_dodges -= 1

    def keep_apart(self) -> None:
        bodies = [Round(self.giant.state.place, self.giant.tuning.radius)]
        goal, reach = self.hero.state.goal, self.giant.tuning.radius + self.hero.tuning.radius
        if (
            goal
            and goal.distance_to(bodies[0].center) < reach
            and self.hero.is_near(bodies[0].center, reach)
        ):
            self.hero.state.goal = None  # the giant is on it: this is as near as he gets
        for who in (self.hero, *(sailor for sailor in self.crew if not sailor.state.is_on_gangway)):
            who.state.place = self.island.ground.keep_apart(
                who.state.place, who.tuning.radius, bodies
            )
            if who is self.hero and not self.state.boarded:
                bodies.append(Round(who.state.place, who.tuning.radius))

    def take_provisions(self) -> None:
        if not self.can_take:
            self.emit("too_far")
            return
        self.state.stage = 3
        for sailor in self.crew:
            sailor.state.is_laden = True
        self.emit("taken", at=self.provisions)
        self.giant.wake(self)

    def board(self) -> None:
        """Time counts while the hero is in the zone, and the crew dare to move."""
        if not self.is_in_zone or self.is_cowering:
            return
        if self.state.boarded == 0:
            self.giant.charge_next()
        before = self.aboard
        self.state.boarded += 1
        for index, sailor in enumerate(self.crew):
            sailor.state.boarding = clamp(self.boarding * len(self.crew) - index)
        if self.boarding >= 1:
            self.giant.become("terminal")
            self.win()
        elif self.aboard > before:
            self.emit("aboard", pitch=1 + before / 8)

    def run_aboard(self) -> None:
        """The escape: the hero is last on."""
        state, way = self.hero.state, self.island.gangways[0][1:]
        gone = self.ticks - self.ended_at
        place = state.place.toward(way[0], 7 * TICK) if gone < 35 else along(way, (gone - 35) / 45)
        if (moved := place - state.place).length:
            state.facing = turn_toward(state.facing, moved.angle, 14 * TICK)
        state.place, state.walked = place, state.walked + moved.length

    def result(self) -> Result | None:
        if self.outcome != "won":
            return None
        seconds = self.ended_at / TICKS_PER_SECOND
        details: Record = {"hearts": self.hero.state.hearts}
        return Result(round(seconds, 1), lower_is_better=True, details=details)

    def ghost_place(self) -> Point:
        return self.hero.state.place

    def report(self) -> dict[str, Any]:
        hero, giant = self.hero.state, self.giant.state
        return {
            "player": list(hero.place),
            "hearts": hero.hearts,
            "stamina": hero.stamina,
            "stage": self.state.stage,
            "giant": giant.mode,
            "boarded": self.state.boarded / TICKS_PER_SECOND,
            "dodges": self.state.dodges,
            "charged_dodges": self.state.charged_dodges,
            "suspicion": giant.suspicion,
            "giant_place": list(giant.place),
            "crew": [list(sailor.state.place) for sailor in self.crew],
            "camera_yaw": hero.camera_yaw,
        }

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    # The looks are in framing.py, markers.py, effects.py, hud.py and importing.py.

    def build(self) -> None:
        if self.voyage:  # for the briefing, and for help
            say = self.view.say
            say.sentences |= {"goal": say(f"{self.setup.mode}_goal"), "record": "{score} s"}
        self.view.light_world(self.site.DAYLIGHT)
        self.wardrobe = self.island.wardrobe = Wardrobe(self.view)
        self.rig, self.markers = self.view.rig, Markers(self)
        framing.fit_to_window(self)
        self.effects, self.hud = Effects(self), Hud(self)
        self.view.stage.front.visible = self.setup.demo != "card"

    def draw(self) -> None:
        self.wardrobe.poll()
        for part in (self.markers, self.effects, self.hud):
            part.draw()

    def react(self, event: Event) -> None:
        if event.name == "compare":
            self.wardrobe.switch(not self.wardrobe.is_original)
        elif event.name in ("show_tripo", "show_original"):
            self.wardrobe.switch(event.name == "show_original")
        elif event.name in ("models", "change_hero"):
            ImportPanel(self.view, self.wardrobe, "odysseus" if event.name == "change_hero" else "")
        framing.react(self.rig, event)
        for part in (self.effects, self.hud):
            part.react(event)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.provisions, self.tuning.quest.pick_up, pen.PLAN)
        pen.circle(self.zone, self.tuning.quest.zone_radius, pen.PLAN)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)
