"""Dust, sparks, cracks, falling rock, firelight and the sound of the sea. All of it is pooled."""

import math
from functools import cache

import numpy as np

from entities.cyclops.stake import Stake
from lanterne import Model, Point, clamp, heading
from lanterne.rules import Event
from lanterne.world import Dust, Mesh, Vec3, on_map

from . import puffs
from .rules import CyclopsRules

MUSIC = ("cyclops_music_calm", "cyclops_music_noticed", "cyclops_music_hunted")
GLITTERING = ("taken", "charged_dodge", "prize", "armed", "hot", "through", "untied")
BEAT = 0.1  # seconds between two flames
CRACKS, CRACKS_LAST = 3, 5.0  # at once; seconds


@cache
def crack_pattern(radius: float, seed: int) -> np.ndarray:
    """Jagged lines from the middle, as the corners of flat triangles."""
    rng, corners = np.random.default_rng(seed), []
    for turn in np.arange(11) * math.tau / 11:
        place, width, way = Point(0, 0), 0.1, turn + rng.uniform(-0.25, 0.25)
        zig = rng.choice((-1, 1))
        for step in range(5):
            bend = zig * (-1) ** step * rng.uniform(0.1, 0.8)
            ahead = place + heading(way + bend) * (radius * rng.uniform(0.08, 0.28))
            side, thinner = heading(way + math.pi / 2), max(width - 0.02, 0)
            corners += [place - side * width, place + side * width, ahead + side * thinner]
            corners += [place - side * width, ahead + side * thinner, ahead - side * thinner]
            place, width = ahead, thinner
    return np.array(corners)


class Effects:
    def __init__(self, game: CyclopsRules) -> None:
        self.game, self.view, self.heights = game, game.view, game.island.land.heights
        self.dust = Dust(self.view.scene)
        self.cracks = [Model(self.view.scene, casts_shadow=False) for _ in range(CRACKS)]
        self.cracked_at = [-math.inf] * CRACKS
        self.fire = self.above(Point(*game.island.map.fire), 0.35)
        self.flash_at, self.flash_place = -math.inf, Vec3(0, 0, 0)

    def above(self, place: Point, height: float) -> Vec3:
        return on_map(place, max(self.heights.at(*place), 0) + height)

    def draw(self) -> None:
        game, time, world = self.game, self.view.time, self.view.world
        self.dust.draw(time)
        giant = game.giant
        self.view.play_music(MUSIC, giant.suspicion > 20 if giant.mode == "asleep" else 2)
        flicker = 2.6 + 0.5 * math.sin(time * 13) + 0.4 * math.sin(time * 7.3)
        reach = 4.2 if game.island.sails else 8
        world.set_lamp(0, self.fire + Vec3(0, 0.6, 0), "#ff9440", flicker, reach)
        at, strength = self.flash_place, 3.5 * math.exp(-abs(time - self.flash_at) * 11)
        if isinstance(game.voyage, Stake) and 3 * game.voyage.heat > strength:
            at, strength = game.voyage.glows_at, 3 * game.voyage.heat
        world.set_lamp(1, at, "#ffc070", strength, reach=7)
        for crack, made_at in zip(self.cracks, self.cracked_at, strict=True):
            age = time - made_at
            crack.visible = 0 <= age < CRACKS_LAST
            if crack.visible:  # it glows, cools, and at last sinks out of sight
                crack.flash((4, 1.1, 0.15), clamp(1 - age / 0.9) ** 2)
                crack.y = -0.1 * clamp(age - CRACKS_LAST + 1)
        if self.view.dt and game.hero.is_dodging:
            self.dust.burst(self.above(game.hero.smooth("place"), 0.55), puffs.TRAIL)
        if self.view.every(BEAT):
            self.each_beat(int(time // BEAT))

    def each_beat(self, beat: int) -> None:
        game, giant = self.game, self.game.giant
        self.dust.burst(self.fire, puffs.FLAME)
        if beat % 3 == 0:
            self.dust.burst(self.fire + Vec3(0, 0.5, 0), puffs.SMOKE, push=(0.35, 0, 0.15))
            self.view.speaker.drone("cyclops_sea", 0.55 + 0.3 * math.sin(self.view.time * 1.07))
        if beat % 130 == 45:
            self.view.speaker.play("cyclops_gull", 0.5, math.sin(beat), 1 + beat % 3 / 12)
        if giant.mode == "winding_up" and giant.is_charged:
            middle = self.above(giant.mark, 0.1)
            self.dust.burst(middle, puffs.CHARGE, ring=giant.tuning.slam_radius)
        for wave in game.blow.waves:
            self.dust.burst(self.above(wave.center, 0.2), puffs.SPRAY, ring=wave.radius)

    def react(self, event: Event) -> None:
        if event.at is None:
            return
        ground = self.above(event.at, 0.15)
        if event.name == "slam":
            for puff in (puffs.CLOUD, puffs.ROCKS, puffs.SPARKS):
                self.dust.burst(ground, puff, ring=0.35)
            if not self.view.settings.reduced_flashing:
                self.dust.burst(ground + Vec3(0, 1, 0), puffs.FLASH)
                self.flash_at, self.flash_place = self.view.time, ground + Vec3(0, 1.2, 0)
            self.crack(event.at)
        elif event.name == "footstep" and self.game.hero.is_sprinting:
            self.dust.burst(ground, puffs.SCUFF)
        elif event.name in ("stomp", "dodge"):
            self.dust.burst(ground, puffs.STOMP)
        elif event.name in ("hurt", "holed"):
            self.dust.burst(ground + Vec3(0, 0.6, 0), puffs.PAIN)
        elif event.name == "thrust":
            self.dust.burst(ground + Vec3(0, 2.4, 0), puffs.SPARKS)
        elif event.name in ("heard", "shout"):
            self.dust.burst(ground + Vec3(0, 0.8, 0), puffs.SPRAY, ring=0.8)
        elif event.name in GLITTERING:
            self.dust.burst(ground + Vec3(0, 0.6, 0), puffs.GLITTER)

    def crack(self, at: Point) -> None:
        oldest = self.cracked_at.index(min(self.cracked_at))
        self.cracked_at[oldest] = self.view.time
        x, z = (crack_pattern(self.game.giant.tuning.slam_radius, oldest) + at).T
        corners = np.column_stack([x, self.heights.many(x, z) + 0.045, -z])
        mesh = Mesh.of(corners, "#3a2a1c", np.tile((0, 1, 0), (len(x), 1))).two_sided()
        self.cracks[oldest].reshape(mesh)
