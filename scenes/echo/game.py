"""The cast and the flow of Écho: take the fragments, reach the crystal, and do not be seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from entities.echo.floor import Floor
from entities.echo.light import Light
from entities.echo.shadow import Shadow
from entities.echo.spark import Spark
from entities.echo.treasure import Crystal, Fragment
from entities.echo.wall import Walls
from kit.algorithms.geometry import Rect
from kit.game import Event, Game
from kit.host.records import Result
from kit.loading.problems import Fault
from kit.render.stage import Stage

from . import checks, hud, poster
from .levels import LEVELS, ROOM
from .pilot import ghost
from .tuning import Tuning
from .words import WORDS


@dataclass
class EchoState:
    detections: int = 0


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
    }
    pilots = {"ghost": ghost}
    theme = poster.THEME
    levels = len(LEVELS)
    canvas_size = (ROOM.width, ROOM.height)
    tuning: Tuning = Tuning()
    state: EchoState = EchoState()

    def set_up(self) -> None:
        level, tuning = LEVELS[self.level - 1], self.tuning
        self.walls = [Rect(*wall) for wall in level.walls]
        self.spark = self.add(Spark(level.start, tuning.player, self.walls, ROOM))
        self.light = self.add(Light(self.spark, tuning.light, tuning.pulse, ROOM))
        self.add(Floor(self.light))
        self.shadows = [
            self.add(Shadow(beat, self.spark, tuning.patrol, self.walls)) for beat in level.patrols
        ]
        self.add(Walls(self.walls))
        self.fragments = [
            self.add(Fragment(place, self.spark, tuning.fragment)) for place in level.fragments
        ]
        self.crystal = self.add(Crystal(level.crystal, self.spark, self.fragments, tuning.crystal))

    def step(self) -> None:
        if self.happened("pulse"):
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
