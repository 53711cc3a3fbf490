"""The rings on the ground: where to go, where not to be, and the wave."""

import math

from entities.cyclops import colors
from entities.cyclops.models import fixtures
from lanterne import TICK, Model, clamp, color
from lanterne.looks import faded
from lanterne.world import Decal

from .rules import CyclopsRules

ORANGE, GOLD, CREAM = (color.hex(tint) for tint in (colors.ORANGE, colors.GOLD, colors.CREAM))
AQUA, EMBER, WHITE = color.hex("#00b8b0"), color.hex("#e8400c"), color.white
WAVES = 2  # drawn at once


class Markers:
    def __init__(self, game: CyclopsRules) -> None:
        self.game, self.view = game, game.view
        scene, heights = game.view.scene, game.island.land.heights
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
        self.goal.visible = hero.goal is not None
        if hero.goal:
            self.goal.lay(hero.goal, 0.3)
        self.feet.lay(hero.smooth("place"), 0.5, 0.25)
        self.feet.visible = game.outcome == "playing"
        self.draw_danger()
        self.draw_waves()

    def draw_danger(self) -> None:
        """The circle fills from its middle, and is full when the club lands."""
        giant, tuning = self.game.giant, self.game.giant.tuning
        self.danger.visible = self.omen.visible = False
        radius, tint = tuning.slam_radius, GOLD if giant.is_charged else ORANGE
        since_slam = giant.since(giant.slammed_at)
        if giant.mode == "winding_up":
            unfilled = radius * (1 - giant.progress())
            self.danger.lay(giant.mark, radius)
            self.danger.paint(tint, 0.14, faded(EMBER, 0.5), unfilled, glow=0.7, floor=0.3)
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
                out = radius * (1 - fade**2)
                self.omen.lay(giant.mark, out + 0.01, out - 0.6)
                self.omen.paint(faded(ORANGE, fade), 0.15, glow=0.6)

    def draw_waves(self) -> None:
        """The bright band is exactly what hurts."""
        tuning, waves = self.game.tuning.wave, self.game.blow.waves[-WAVES:]
        for decal in self.waves:
            decal.visible = False
        for decal, wave in zip(self.waves, waves, strict=False):
            radius = wave.radius - (1 - self.view.blend) * tuning.speed * TICK
            edge, fade = max(radius + tuning.width / 2, 0.01), clamp((tuning.reach - radius) * 2)
            decal.lay(wave.center, edge, max(edge - tuning.width, 0))
            decal.paint(faded("#fff3b8", fade), 0.16, faded("#ffa01e", 0.7 * fade), 0, tuning.width)
