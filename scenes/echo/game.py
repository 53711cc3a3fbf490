"""The cast and the flow of Écho: take the fragments, reach the crystal, and do not be seen."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from entities.echo.door import Door
from entities.echo.floor import Floor
from entities.echo.lamp import Lamp
from entities.echo.light import Light
from entities.echo.shadow import Shadow, Watcher
from entities.echo.spark import Spark
from entities.echo.treasure import Crystal, Fragment
from entities.echo.wall import Walls
from lanterne.algorithms import Point, Rect
from lanterne.errors import Mistake
from lanterne.looks.stage import Stage
from lanterne.rules import Event, Fault, Game, Mode, Result, Setup

from . import checks, daily, hud, levels, poster, rooms
from .decoys import LegPlanner
from .levels import ROOM, Level
from .pilot import ghost, silent
from .tuning import Tuning
from .words import WORDS


@dataclass
class EchoState:
    detections: int = 0
    pulses: int = 0


class Echo(Game):
    title = "Écho Lumineux"
    order = 1
    language = "fr"
    words = WORDS
    controls = {"pulse": ["space", "gamepad a"]}
    sounds = {
        "pulse": "echo_pulse",
        "ready": "echo_ready",
        "fragment": "echo_fragment",
        "unlocked": "echo_unlock",
        "caught": "echo_spotted",
        "next_level": "echo_level",
        "won": "echo_victory",
        "opened": "echo_door",
        "shut": "echo_shut",
        "lamp": "echo_lamp",
    }
    pilots = {"ghost": ghost, "silent": silent}
    modes = {
        "first_rooms": Mode(),
        "rooms": Mode(needs="best", levels=len(rooms.LEVELS)),
        "daily": Mode(needs="best", levels=1, seed_of_the_day=lambda day: Echo.winnable_seed(day)),
    }
    difficulties = {
        "easy": {"light.radius": 150, "door.seconds": 4.0, "pulse.cooldown": 3.5},
        "hard": {"light.radius": 55, "pulse.seconds": 0.9},
    }
    medals = {
        "unseen": lambda game: game.state.detections == 0,
        "under_par": lambda game: game.seconds <= game.par,
        "thrifty": lambda game: game.state.pulses <= len(game.room.pulses),
    }
    theme = poster.THEME
    levels = len(levels.LEVELS)
    canvas_size = (ROOM.width, ROOM.height)
    tuning: Tuning = Tuning()
    state: EchoState = EchoState()

    @property
    def site(self) -> Any:
        """The file that has this mode's rooms."""
        return {"rooms": rooms, "daily": daily}.get(self.setup.mode, levels)

    @property
    def par(self) -> float:
        return self.room.par if self.setup.mode else sum(each.par for each in levels.LEVELS)

    @classmethod
    def winnable_seed(cls, day: date) -> int:
        """The first of that day's rooms in which the planner finds a way."""
        seeds = range(day.toordinal() * 100, day.toordinal() * 100 + 100)
        for seed in seeds:
            with closing(cls(Setup(seed, mode="daily"))) as game:
                if any(islice(LegPlanner(game, None, None).search(start_in=60), 1500)):
                    return seed
        raise Mistake("no room of the day can be won with this tuning.")

    def set_up(self) -> None:
        tuning, is_daily = self.tuning, self.site is daily
        level = daily.room_of(self.setup.seed) if is_daily else self.site.LEVELS[self.level - 1]
        self.room: Level = level
        self.walls = [Rect(*wall) for wall in level.walls]
        self.spark = self.add(Spark(level.start, tuning.player, self.walls, ROOM))
        self.light = self.add(Light(self.spark, tuning.light, tuning.pulse, ROOM))
        self.add(Floor(self.light))
        self.doors = [self.add(Door(area, self.spark, tuning.door)) for area in level.doors]
        self.lamps = [self.add(Lamp(place, self.spark, tuning.lamp)) for place in level.lamps]
        self.shadows = [
            self.add(Shadow(beat, self.spark, tuning.patrol, self.walls)) for beat in level.patrols
        ]
        for beat in level.watchers:
            self.shadows.append(self.add(Watcher(beat, self.spark, tuning.patrol, self.walls)))
        self.spark.doors, self.light.lamps = self.doors, self.lamps
        for shadow in self.shadows:
            shadow.lamps, shadow.can_hide = self.lamps, not self.setup.mode
        self.add(Walls(self.walls))
        self.fragments = [
            self.add(Fragment(place, self.spark, tuning.fragment)) for place in level.fragments
        ]
        self.crystal = self.add(Crystal(level.crystal, self.spark, self.fragments, tuning.crystal))

    def step(self) -> None:
        if self.happened("pulse"):
            self.state.pulses += 1
            for shadow in self.shadows:
                shadow.lure(shadow.state, self.spark.state.place, self.tuning.pulse.lure_seconds)
        if self.happened("crystal"):
            self.win_level()
            if self.outcome == "playing":
                self.emit("next_level")
        elif self.happened("spotted"):
            self.state.detections += 1
            self.emit("caught", at=self.spark.state.place)  # once, however many shadows saw it
            self.lose_level()

    def result(self) -> Result:
        time, seen = round(self.seconds, 1), self.state.detections
        return Result(time, lower_is_better=True, details={"detections": seen})

    def ghost_place(self) -> Point:
        return self.spark.state.place

    def report(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "player": list(self.spark.state.place),
            "fragments": self.crystal.fragments_taken,
            "detections": self.state.detections,
            "patrols": [list(shadow.state.place) for shadow in self.shadows],
            "light": self.light.radius,
            "charge": self.light.charge,
        }

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    # The looks are in hud.py and poster.py.

    def place_canvas(self, area: Rect) -> Rect:
        return hud.room_for_canvas(area).fit(ROOM.width, ROOM.height)

    def build(self) -> None:
        self.hud = hud.Hud(self)

    def draw(self) -> None:
        self.hud.draw()

    def react(self, event: Event) -> None:
        self.hud.react(event)

    def build_poster(self, stage: Stage) -> Rect:
        return poster.build(stage, self.outcome == "won", hud.footer_text(self))
