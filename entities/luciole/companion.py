"""The lost fireflies. Each calls from its hiding place until it is found, and then follows."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.luciole.firefly import Firefly
from lanterne.algorithms import Point, heading
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.rules import Event, Game
from lanterne.rules.ready_made.squad import Squad, SquadState, SquadTuning

FOUND_WITHIN = 14  # px
CRUMBS_APART = 3  # places of her trail between one companion and the next
# It calls as a real firefly does: two short flashes, then a pause.
CALL_SECONDS, BLINKS = 2.2, ((0, 0.16), (0.36, 0.52))


@dataclass
class CompanionState(SquadState):
    rank: int = 0  # its place in the file, from 1; 0 while it is lost


class Companion(PixelEntity, Squad):
    """Emits "found"."""

    state: CompanionState
    layer = 4

    def __init__(self, place: Point, firefly: Firefly, tuning: SquadTuning, rank: int = 0) -> None:
        super().__init__(place, firefly, tuning)
        self.firefly = firefly
        self.state = CompanionState(place, rank=rank)

    def step(self, game: Game) -> None:
        if not self.is_lost:
            super().step(game)
        elif self.firefly.is_near(self.state.place, FOUND_WITHIN):
            self.firefly.state.companions += 1
            self.state.rank = self.firefly.state.companions
            game.emit("found", at=self.state.place)

    def goal(self) -> Point:
        """A place on her trail: that keeps the file single, and out of the rock."""
        trail = self.firefly.state.trail
        return trail[min(self.state.rank * CRUMBS_APART, len(trail) - 1)]

    @property
    def is_lost(self) -> bool:
        return self.state.rank == 0

    def settle(self) -> None:
        cave = self.firefly.cave
        self.state.place = cave.nearest_free(self.state.place, [cave.walls])

    def react(self, event: Event) -> None:
        if event.name == "found" and event.at == self.state.place:
            self.game.sparks.burst(event.at, 30, tints.GOLD, speed=60, seconds=1)

    def brightness(self) -> float:
        if not self.is_lost:
            return 0.55
        moment = self.game.view.time % CALL_SECONDS
        if self.game.view.settings.reduced_flashing:  # one slow swell instead
            return 0.12 + 0.9 * math.sin(math.pi * moment / CALL_SECONDS) ** 4
        return 1.5 if any(start <= moment < end for start, end in BLINKS) else 0.12

    def shine(self, lights: Lightmap) -> None:
        if self.game.picture.shows(self.state.place, margin=50):
            lights.add(self.state.place, 34 if self.is_lost else 16, tints.GOLD * self.brightness())

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if not canvas.shows(self.state.place, margin=16):
            return
        time = self.game.view.time + self.state.rank * 0.77
        place, brightness = self.smooth("place") + heading(time * 2.6) * 1.6, self.brightness()
        if brightness > 1:
            canvas.glow(place, 10, tints.GOLD * 0.7)
        wings = pixel_art.flapping(pixel_art.GOLDEN_FIREFLY, time)
        canvas.stamp(wings, place, light=min(0.3 + brightness * 0.9, 1))

    def xray(self, pen: Pen) -> None:
        if self.is_lost:
            pen.circle(self.state.place, FOUND_WITHIN, pen.PLAN)
            pen.text(self.state.place, "lost")
        else:
            super().xray(pen)
