"""The lost fireflies. Each calls from its hiding place until it is found, and then follows."""

import math

from entities import pixel_art
from entities.luciole.firefly import Firefly
from lanterne import Game, Point, heading
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelActor, tints
from lanterne.rules import Squad

FOUND_WITHIN = 14  # px
CRUMBS_APART = 3  # places of her trail between one companion and the next
# It calls as a real firefly does: two short flashes, then a pause.
CALL_SECONDS, BLINKS = 2.2, ((0, 0.16), (0.36, 0.52))


class Companion(PixelActor, Squad):
    """Emits "found"."""

    leader: Firefly
    layer = 4
    rank = 0  # its place in the file, from 1; 0 while it is lost

    def step(self, game: Game) -> None:
        if not self.is_lost:
            super().step(game)
        elif self.distance_to(self.leader) < FOUND_WITHIN:
            self.leader.companions += 1
            self.rank = self.leader.companions
            game.emit("found", at=self)

    def goal(self) -> Point:
        """A place on her trail: that keeps the file single, and out of the rock."""
        trail = self.leader.trail
        return trail[min(self.rank * CRUMBS_APART, len(trail) - 1)]

    @property
    def is_lost(self) -> bool:
        return self.rank == 0

    def settle(self) -> None:
        self.place = self.leader.cave.rock.settled(self.place, self.tuning.radius)

    def brightness(self) -> float:
        if not self.is_lost:
            return 0.55
        moment = self.game.view.time % CALL_SECONDS
        if self.game.view.settings.reduced_flashing:  # one slow swell instead
            return 0.12 + 0.9 * math.sin(math.pi * moment / CALL_SECONDS) ** 4
        return 1.5 if any(start <= moment < end for start, end in BLINKS) else 0.12

    def shine(self, lights: Lightmap) -> None:
        if self.game.picture.shows(self.place, margin=50):
            lights.add(self.place, 34 if self.is_lost else 16, tints.GOLD * self.brightness())

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if not canvas.shows(self.place, margin=16):
            return
        time = self.game.view.time + self.rank * 0.77
        place, brightness = self.smooth("place") + heading(time * 2.6) * 1.6, self.brightness()
        if brightness > 1:
            canvas.glow(place, 10, tints.GOLD * 0.7)
        wings = pixel_art.flapping(pixel_art.GOLDEN_FIREFLY, time)
        canvas.stamp(wings, place, light=min(0.3 + brightness * 0.9, 1))

    def xray(self, pen: Pen) -> None:
        if self.is_lost:
            pen.circle(self.place, FOUND_WITHIN, pen.PLAN)
            pen.text(self.place, "lost")
        else:
            super().xray(pen)
