"""The rings on the ground: where to go, where not to be, and the wave."""

import math
from typing import TYPE_CHECKING

from ursina import color, scene

from entities.cyclops import colors
from entities.cyclops.models import fixtures
from lanterne.algorithms import clamp
from lanterne.looks import faded
from lanterne.rules import TICK, ticks_in
from lanterne.world import Decal, Model

if TYPE_CHECKING:
    from .game import Cyclops

ORANGE, GOLD, CREAM = (color.hex(tint) for tint in (colors.ORANGE, colors.GOLD, colors.CREAM))
AQUA, EMBER, WHITE = color.hex("#00b8b0"), color.hex("#e8400c"), color.white
WAVES = 2  # drawn at once


class Markers:
    def __init__(self, game: "Cyclops") -> None:
        self.game, self.view = game, game.view
        heights = game.island.land.heights
        self.zone, self.target = Decal(scene, heights, through=0.3), Decal(scene, heights)
        self.goal, self.feet = Decal(scene, heights), Decal(scene, heights, through=0)
        self.danger, self.omen = Decal(scene, heights, 0.65, order=-5), Decal(scene, heights, 0.65)
        self.waves = [Decal(scene, heights, 0.65) for _ in range(WAVES)]
        self.food = Model(scene, fixtures.provisions())
        self.food.stand(game.provisions, -math.pi / 2, heights.at(*game.provisions))
        self.ghost = Decal(scene, heights, through=0.5)
        self.ghost.paint(faded(AQUA, 0.9), 0.07, faded(WHITE, 0.35), 0, glow=0.4)
        self.goal.paint(CREAM, width=0.05, glow=0.3)
        self.feet.paint(faded(CREAM, 0.85), width=0.05, glow=0.2)

    def draw(self) -> None:
        game, hero = self.game, self.game.hero
        pulse = 0.8 + 0.2 * math.sin(self.view.time * 4)
        self.food.visible, self.target.visible = not game.has_provisions, not game.is_boarding
        if game.voyage and not game.is_boarding:
            self.target.lay(game.goal, 1.5, 1)
            self.target.paint(GOLD, width=0.2, glow=0.4, dashes=16, done=game.voyage.progress)
        elif not game.is_boarding:
            self.target.lay(game.provisions, 1.15, 0.4)
            self.target.paint(faded(GOLD, pulse), glow=0.7)
        self.ghost.visible = self.view.ghost is not None
        if self.view.ghost:
            self.ghost.lay(self.view.ghost, 0.5)
        radius = game.tuning.quest.zone_radius
        self.zone.lay(game.zone, radius, radius - 0.35)
        if game.is_boarding:
            tint = AQUA if game.is_in_zone and not game.is_cowering else faded(WHITE, pulse)
            self.zone.paint(tint, width=0.17, glow=0.3, dashes=28, done=game.boarding)
        else:
            self.zone.paint(faded(WHITE, 0.55), width=0.07, glow=0.01, dashes=28, done=-1)
        self.goal.visible = hero.state.goal is not None
        if hero.state.goal:
            self.goal.lay(hero.state.goal, 0.3)
        self.feet.lay(hero.smooth("place"), 0.5, 0.25)
        self.feet.visible = game.outcome == "playing"
        self.draw_danger()
        self.draw_waves()

    def draw_danger(self) -> None:
        """The circle fills from its middle, and is full when the club lands."""
        giant, tuning = self.game.giant.state, self.game.giant.tuning
        self.danger.visible = self.omen.visible = False
        radius, tint = tuning.slam_radius, GOLD if giant.is_charged else ORANGE
        since_slam = self.game.giant.since(giant.slammed_at)
        if giant.mode == "winding_up":
            full = clamp(
                (self.view.time / TICK - giant.since) / max(ticks_in(tuning.wind_up_seconds), 1)
            )
            self.danger.lay(giant.mark, radius)
            self.danger.paint(
                tint, 0.14, faded(EMBER, 0.5), radius * (1 - full), glow=0.7, floor=0.3
            )
            if giant.is_charged:  # rings ripple outward, as the wave will
                out = self.view.time * 2.2 % 1
                self.omen.lay(giant.mark, radius + 0.15 + out * 1.3, radius + out * 1.3 - 0.2)
                self.omen.paint(faded(GOLD, 1 - out * out), 0.13, glow=0.3, dashes=16, done=-1)
            else:  # a white rim, for those who cannot tell orange from grass
                self.omen.lay(giant.mark, radius + 0.07, radius - 0.1)
                self.omen.paint(WHITE, 0.07, glow=0.01)
        elif since_slam < 0.3:
            self.danger.lay(giant.mark, radius)
            fade = 1 - since_slam / 0.3
            self.danger.paint(faded(WHITE, fade), 0.2, faded(CREAM, 0.4 * fade**2), 0)
            if not giant.is_charged:  # this ring is only dust, so it stops where the hurt does
                self.omen.lay(
                    giant.mark, radius * (1 - fade**2) + 0.01, max(radius * (1 - fade**2) - 0.6, 0)
                )
                self.omen.paint(faded(ORANGE, fade), 0.15, glow=0.6)

    def draw_waves(self) -> None:
        """The bright band is exactly what hurts."""
        tuning, waves = self.game.tuning.wave, self.game.blow.state.waves[-WAVES:]
        for index, decal in enumerate(self.waves):
            decal.visible = False
            if index < len(waves):
                radius = waves[index].radius - (1 - self.view.blend) * tuning.speed * TICK
                edge = max(radius + tuning.width / 2, 0.01)
                decal.lay(waves[index].center, edge, max(edge - tuning.width, 0))
                fade = clamp((tuning.reach - radius) * 2)
                decal.paint(
                    faded(color.hex("#fff3b8"), fade),
                    0.16,
                    faded(color.hex("#ffa01e"), 0.7 * fade),
                    0,
                    tuning.width,
                )
