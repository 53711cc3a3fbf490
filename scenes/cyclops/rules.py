"""The cast and the flow of the island: reach the cave, take the provisions, hold the jetty."""

import math
from types import ModuleType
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
from lanterne import TICK, Actions, Actor, Game, Point, Result, clamp
from lanterne.algorithms import Round, along
from lanterne.looks import Pen
from lanterne.rules import TICKS_PER_SECOND, ticks_in

from . import dawn, evening, framing, levels, night, old_saves
from .tuning import Tuning

GIANTS = {"stake": StungGiant, "rams": BlindGiant, "boulders": HurlingGiant}
AWAKE = ("rams", "boulders")  # from the start: he waits while the player reads what to do
SHAKES = {"slam": 0.22, "wave": 0.34, "hurt": 0.2, "woke": 0.1, "stomp": 0.035}  # units


class CyclopsRules(Game):
    canvas_size = None
    controls = {"dodge": ["space", "gamepad a"], "sprint": True, "interact": True, "turn": True}
    level_shapes = {"coast": "loop", "jetty": "ends", "field": None}
    tuning: Tuning = Tuning()
    stage = 1
    boarded = 0  # ticks
    dodges = 0
    charged_dodges = 0
    has_prize = False
    has_begun = False  # the player has done something

    @property
    def site(self) -> ModuleType:
        """The file that has this voyage's places."""
        return {"stake": night, "rams": dawn, "boulders": evening}.get(self.setup.mode, levels)

    def set_up(self) -> None:
        site, tuning, kind = self.site, self.tuning, GIANTS.get(self.setup.mode, Polyphemus)
        self.provisions, self.zone = Point(*site.PROVISIONS), Point(*levels.ZONE)
        self.island = self.add(Island(levels.ISLAND, levels.START))
        self.hero = self.add(Odysseus(site.START, tuning.player, self.island))
        self.giant = self.add(kind(site.GIANT, self.hero, tuning.giant, tuning.sleep))
        self.blow = self.add(Blow(self.giant, tuning.wave))
        self.crew: list[Sailor] = []
        for number, place in enumerate(site.CREW[:3], 1):
            leader = self.crew[-1] if self.crew else self.hero
            self.crew.append(self.add(Sailor(number, place, leader, tuning.crew)))
        self.voyage: Voyage | None = None
        if isinstance(self.giant, StungGiant):
            self.voyage = self.add(Stake(site.STAKE, self.giant, tuning.stake))
        elif isinstance(self.giant, BlindGiant):
            self.voyage = self.add(Rams(site.PATH, self.giant, tuning.rams))
        elif isinstance(self.giant, HurlingGiant):
            self.voyage = self.add(Boulders(site.ROPES, self.giant, tuning.boulders))
        self.island.sails = self.voyage is None or self.voyage.ends_aboard
        for sailor in self.crew if self.voyage else ():
            sailor.boarding = 0  # they wait by the jetty
        self.aim_camera(*levels.CAMERA)

    def aim_camera(self, x: float, height: float, z: float) -> None:
        """It looks at the hero from there."""
        pitch = math.degrees(math.atan2(height, math.hypot(x, z)))
        self.camera.orbit(self.hero, math.hypot(x, height, z), pitch, framing.FIELD)
        self.camera.yaw = math.degrees(math.atan2(-x, z))
        self.camera.height, self.camera.limits = 1, self.island.land.heights.area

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
        return self.has_prize if self.voyage else self.stage == 3

    @property
    def is_boarding(self) -> bool:
        return self.stage == 3 and self.island.sails

    @property
    def goal(self) -> Point:
        if self.is_boarding:
            return self.zone
        return self.voyage.goal if self.voyage else self.provisions

    @property
    def is_in_zone(self) -> bool:
        return self.hero.is_near(self.zone, self.tuning.quest.zone_radius)

    @property
    def is_cowering(self) -> bool:
        return any(sailor.is_cowering for sailor in self.crew)

    @property
    def boarding(self) -> float:
        """From 0 to 1."""
        return clamp(self.boarded / ticks_in(self.tuning.quest.boarding_seconds))

    @property
    def aboard(self) -> int:
        return int(self.boarding * len(self.crew) + 1e-9)

    @property
    def cast_is_still(self) -> bool:
        return self.setup.mode in AWAKE and not self.has_begun and self.actions == Actions()

    def step(self) -> None:
        self.has_begun = not self.cast_is_still
        self.shake_the_ground()
        if self.outcome == "won" and self.island.sails:
            self.run_aboard()
        if self.outcome != "playing":
            return
        self.count_dodges()
        self.keep_apart()
        if self.hero.hearts <= 0:
            self.giant.switch_to("terminal")
            self.lose()
        elif self.voyage:
            self.follow(self.voyage)
        elif self.stage == 3:
            self.board()
        elif self.pressed("interact"):
            self.take_provisions()
        elif self.hero.is_near(self.provisions, self.tuning.quest.approach):
            self.stage = 2

    def shake_the_ground(self) -> None:
        for size in [SHAKES[event.name] for event in self.events if event.name in SHAKES]:
            if size > self.camera.shaking(self.seconds).length:
                self.camera.shake(size)

    def follow(self, voyage: Voyage) -> None:
        self.stage, hero = voyage.stage, self.hero
        if self.pressed("interact") and self.can_take:
            self.has_prize, hero.hearts = True, min(hero.hearts + 1, hero.tuning.hearts)
            self.emit("prize", at=self.provisions)
        elif self.pressed("interact") and voyage.prompt:
            voyage.interact()
        if self.is_boarding:
            self.board()

    def count_dodges(self) -> None:
        if self.happened("dodge"):
            self.dodges += 1
        if self.happened("charged_dodge"):
            self.charged_dodges += 1
        if self.happened("charged_dodge_undone"):
            self.charged_dodges -= 1

    def keep_apart(self) -> None:
        """Nobody walks through the giant. Until they board, the crew make room for the hero too."""
        hero, giant, ground = self.hero, self.giant, self.island.ground
        reach = giant.tuning.radius + hero.tuning.radius
        bodies = [Round(giant.place, giant.tuning.radius)]
        if hero.is_near(giant, reach):
            if hero.goal and giant.distance_to(hero.goal) < reach:
                hero.goal = None  # the giant is on it: this is as near as he gets
            hero.place = ground.keep_apart(hero.place, hero.tuning.radius, bodies)
        if not self.boarded:
            bodies.append(Round(hero.place, hero.tuning.radius))
        for sailor in self.crew:
            if not sailor.is_on_gangway:
                sailor.place = ground.keep_apart(sailor.place, sailor.tuning.radius, bodies)

    def take_provisions(self) -> None:
        if not self.can_take:
            self.emit("too_far")
            return
        self.stage = 3
        for sailor in self.crew:
            sailor.is_laden = True
        self.emit("taken", at=self.provisions)
        self.giant.wake()

    def board(self) -> None:
        """Time counts while the hero is in the zone, and the crew dare to move."""
        if not self.is_in_zone or self.is_cowering:
            return
        if self.boarded == 0:
            self.giant.charge_next()
        before = self.aboard
        self.boarded += 1
        for index, sailor in enumerate(self.crew):
            sailor.boarding = clamp(self.boarding * len(self.crew) - index)
        if self.boarding >= 1:
            self.giant.switch_to("terminal")
            self.win()
        elif self.aboard > before:
            self.emit("aboard", pitch=1 + before / 8)

    def run_aboard(self) -> None:
        """The escape: the hero is last on."""
        hero, way, gone = self.hero, self.island.gangways[0][1:], self.ticks - self.ended_at
        place = hero.place.toward(way[0], 7 * TICK) if gone < 35 else along(way, (gone - 35) / 45)
        if place != hero.place:
            hero.stride(place - hero.place)
            hero.place = place

    def result(self) -> Result | None:
        if self.outcome != "won":
            return None
        seconds = round(self.ended_at / TICKS_PER_SECOND, 1)
        return Result(seconds, lower_is_better=True, details={"hearts": self.hero.hearts})

    def ghost_place(self) -> Actor:
        return self.hero

    def report(self) -> dict[str, Any]:
        return {
            "player": list(self.hero.place),
            "hearts": self.hero.hearts,
            "stamina": self.hero.stamina,
            "stage": self.stage,
            "giant": self.giant.mode,
            "boarded": self.boarded / TICKS_PER_SECOND,
            "dodges": self.dodges,
            "charged_dodges": self.charged_dodges,
            "suspicion": self.giant.suspicion,
            "giant_place": list(self.giant.place),
            "crew": [list(sailor.place) for sailor in self.crew],
            "camera_yaw": self.camera.yaw,
        }

    def settle(self) -> str:
        old_saves.convert(self)
        return super().settle()

    def xray(self, pen: Pen) -> None:
        pen.circle(self.provisions, self.tuning.quest.pick_up, pen.PLAN)
        pen.circle(self.zone, self.tuning.quest.zone_radius, pen.PLAN)
