"""The firefly: her light is her life, and it wears away."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.luciole.cave import Cave
from lanterne import TICK, Game, Player, Point, clamp
from lanterne.looks import Pen
from lanterne.pixel import HEIGHT, WIDTH, Canvas, Lightmap, PixelActor, Tint, tints
from lanterne.rules import LONG_AGO, Amount, Share, Size

AGILITY = 0.22  # of the way from her speed to the wanted one, each tick
POINTER_SLACK = 14  # px: nearer than this to the pointer, she slows down
CRUMB, CRUMBS = 3, 36  # px between two places of her trail, and how many she keeps
FAINT = 0.25  # of her energy: below this her heart is heard


@dataclass(frozen=True)
class LightTuning:
    smallest: Size
    largest: Size
    drain: Share
    drain_growth: Amount
    relief: Share
    most_relief: Share


class Firefly(PixelActor, Player):
    cave: Cave
    lamp: LightTuning
    trail: list[Point]  # where she has been, the latest first
    layer = 5
    momentum = Point(0, 0)  # px a tick
    old_names = {"velocity": "momentum"}
    energy = 1.0
    companions = 0
    safe_until = 0  # no shade bites before this tick
    bitten_at = fed_at = LONG_AGO

    def step(self, game: Game) -> None:
        super().step(game)
        if self.distance_to(self.trail[0]) >= CRUMB:
            self.trail = [self.place, *self.trail[: CRUMBS - 1]]
        self.gain(-self.drain * TICK)

    def wanted_move(self, game: Game) -> Point:
        """She has a little weight: she takes a moment to start, to turn and to stop."""
        way = game.actions.direction
        if game.actions.drag and not way.length:  # the pointer is on the picture, not in the cave
            pointer = game.actions.drag + self.camera(self.place)
            way = ((pointer - self.place) * (1 / POINTER_SLACK)).at_most(1)
        wanted = way * (self.tuning.speed * TICK)
        move = self.momentum + (wanted - self.momentum) * AGILITY
        self.momentum = move if way.length or move.length > 0.01 else Point(0, 0)
        return self.momentum

    def gain(self, energy: float) -> None:
        """Or lose, if it is negative."""
        self.energy = clamp(self.energy + energy)
        if energy > 0:
            self.fed_at = self.game.ticks

    @property
    def drain(self) -> float:
        """Energy a second. Each companion spares her some."""
        relief = min(self.companions * self.lamp.relief, self.lamp.most_relief)
        return self.lamp.drain * (1 - relief)

    @property
    def reach(self) -> float:
        """How far her light goes, in px."""
        return self.lamp.smallest + (self.lamp.largest - self.lamp.smallest) * self.energy

    def camera(self, place: Point, width: int = WIDTH) -> Point:
        """The corner of the picture when she is here, in whole pixels."""
        corner = self.game.camera.framing(place, (width, HEIGHT)).corner
        return Point(math.floor(corner.x), math.floor(corner.y))

    # Her looks

    def shine(self, lights: Lightmap) -> None:
        time, energy = self.game.view.time, self.energy
        if energy > 0:
            waver = (0.03 if energy > FAINT else 0.14) * math.sin(time * 9) * math.sin(time * 5.3)
            waver = 0 if self.game.view.settings.reduced_flashing else waver
            swell = 0.35 * math.exp(-5 * self.since(self.fed_at))
            lights.add(self.smooth("place"), self.reach, self.tint() * (1.7 + waver + swell))

    def tint(self) -> Tint:
        """Her light turns to amber as it fails, and to red for a moment after a bite."""
        health, healed = self.energy / (2 * FAINT), self.since(self.bitten_at) / 0.4
        tint = tints.between(tints.AMBER, tints.GLOW, health) if health < 1 else tints.GLOW
        is_red = healed < 1 and not self.game.view.settings.reduced_flashing
        return tints.between(tints.RED, tint, healed) if is_red else tint

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, place, energy = self.game.view.time, self.smooth("place"), self.energy
        if energy == 0:
            canvas.stamp(pixel_art.FIREFLY[1], place, light=0.25)
            return
        canvas.glow(place + (0, 2), 7 + 6 * energy, self.tint() * 0.55)
        canvas.stamp(pixel_art.flapping(pixel_art.FIREFLY, time), place)
        if self.is_moving and self.game.view.every(0.08):
            self.game.sparks.burst(place + (0, 2), 1, self.tint() * 0.8, 9, 0.9, drift=(0, 8))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.reach, pen.FAINT)
        pen.circle(self.place, self.tuning.radius, pen.BODY)
        pen.text(self.place, f"{self.energy:.0%}, −{self.drain:.1%}/s")
