"""The cast and the flow of Écho: take the fragments, reach the crystal, and do not be seen."""

from typing import Any

from entities.echo.chapters import CHAPTERS
from entities.echo.door import Door
from entities.echo.lamp import Lamp
from entities.echo.light import Light
from entities.echo.scenery import Dark, Floor, Walls
from entities.echo.shadow import Shadow, Watcher
from entities.echo.spark import Spark
from entities.echo.treasure import Crystal, Fragment
from lanterne import Game, Point, Rect, Result

from . import daily, levels, old_saves, rooms
from .levels import ROOM, Level
from .tuning import Tuning


class EchoRules(Game):
    controls = {"pulse": ["space", "gamepad a"]}
    canvas_size = (ROOM.width, ROOM.height)
    levels = len(levels.LEVELS)
    tuning: Tuning = Tuning()
    detections = 0
    pulses = 0

    def choose_room(self) -> Level:
        if self.setup.mode == "daily":
            return daily.room_of(self.setup.seed)
        return (rooms if self.setup.mode == "rooms" else levels).LEVELS[self.level - 1]

    @property
    def chapter(self) -> int:
        """Its place in CHAPTERS. The later rooms come five to a chapter."""
        return min((self.level + 4) // 5, len(CHAPTERS) - 1) if self.setup.mode == "rooms" else 0

    def set_up(self) -> None:
        self.room = room = self.choose_room()
        self.walls = walls = [Rect(*wall) for wall in room.walls]
        tuning = self.tuning
        self.spark = spark = self.add(Spark(room.start, tuning.player, walls, ROOM))
        self.light = self.add(
            Light(room.start, spark=spark, glow=tuning.light.radius, pulse=tuning.pulse)
        )
        self.add(Floor(ROOM, self.light, self.chapter))
        for x, y, width, height in room.doors:
            middle = (x + width / 2, y + height / 2)
            self.add(Door(middle, size=(width, height), spark=spark, tuning=tuning.door))
        for place in room.lamps:
            self.add(Lamp(place, spark=spark, tuning=tuning.lamp))
        for beat in room.patrols:
            self.add(Shadow(beat, spark, tuning.patrol, walls))
        for beat in room.watchers:
            self.add(Watcher(beat, spark, tuning.patrol, walls))
        self.add(Walls(walls, self.chapter))
        self.add_treasure()
        self.add(Dark(ROOM, self.light))

    def add_treasure(self) -> None:
        spark, fragment, crystal = self.spark, self.tuning.fragment, self.tuning.crystal
        self.fragments = [
            self.add(Fragment(place, size=2 * fragment.reach, spark=spark, tuning=fragment))
            for place in self.room.fragments
        ]
        self.crystal = self.add(
            Crystal(self.room.crystal, size=2 * crystal.reach, spark=spark, tuning=crystal)
        )
        self.crystal.fragments = self.fragments

    def step(self) -> None:
        if self.happened("pulse"):
            self.pulses += 1
            for shadow in self.all(Shadow):
                shadow.lure(self.spark, self.tuning.pulse.lure_seconds)
        if self.happened("crystal"):
            self.win_level()
            if self.outcome == "playing":
                self.emit("next_level")
        elif self.happened("spotted"):
            self.detections += 1
            self.emit("caught", at=self.spark)  # once, however many shadows saw it
            self.lose_level()

    @property
    def par(self) -> float:
        return self.room.par if self.setup.mode else sum(each.par for each in levels.LEVELS)

    def result(self) -> Result:
        time = round(self.seconds, 1)
        return Result(time, lower_is_better=True, details={"detections": self.detections})

    def ghost_place(self) -> Point:
        return self.spark.place

    def report(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "player": list(self.spark.place),
            "fragments": self.crystal.fragments_taken,
            "detections": self.detections,
            "patrols": [list(shadow.place) for shadow in self.all(Shadow)],
            "light": self.light.radius,
            "charge": self.light.charge,
        }

    def settle(self) -> str:
        old_saves.convert(self)
        return super().settle()
