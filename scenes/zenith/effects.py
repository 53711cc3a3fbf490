"""What is seen and heard in the yard beyond the rules: tracers, dust, smoke, wind and the radio."""

import math
from dataclasses import replace

from entities.zenith.hands import MUZZLE
from lanterne import Point, clamp, heading
from lanterne.rules import Event
from lanterne.world import Dust, Vec3, on_map

from . import puffs
from .rules import ZenithRules

BULLET_SPEED = 90  # units a second: slow enough to be seen
MUSIC = ("zenith_music_calm", "zenith_music_noticed", "zenith_music_hunted")


class Effects:
    def __init__(self, game: ZenithRules) -> None:
        self.game, self.view = game, game.view
        self.dust = Dust(game.view.scene)
        self.flash_at, self.flash_place = -math.inf, Vec3(0, 0, 0)
        self.level = 0  # the one whose ammunition is lit

    def draw(self) -> None:
        view, guards = self.view, self.game.guards
        if self.level != self.game.level:
            self.level, place = self.game.level, self.game.ammo.place
            view.world.set_lamp(1, on_map(place, 2), "#ffb860", strength=2.2, reach=5.5)
        self.dust.draw(view.time)
        is_noticed = any(guard.noticing for guard in guards)
        view.play_music(MUSIC, 2 if any(guard.is_alert for guard in guards) else is_noticed)
        glare = math.exp(-abs(view.time - self.flash_at) * 30)
        strength = 0 if view.settings.reduced_flashing else 3 * glare
        view.world.set_lamp(0, self.flash_place, "#ffc070", strength, reach=6)
        if len(self.game.yard.lamps) > 1:
            self.light_nearest_lamp()
        if view.every(0.22):
            self.smoke_and_hum(view.time)

    def smoke_and_hum(self, time: float) -> None:
        if (objective := self.game.objective) and objective is self.game.objectives[-1]:
            self.dust.burst(on_map(objective.place, 0.2), puffs.SIGNAL, push=(0.45, 0, 0.2))
            self.dust.burst(on_map(objective.place, 0.1), puffs.FLARE)
        gust = math.sin(time * 0.37) * math.sin(time * 0.23)
        self.view.speaker.drone("zenith_wind", 0.5 + 0.3 * gust, math.sin(time * 0.15) / 2)
        volume, pan = self.view.rig.hear(self.game.dossier.place)
        self.view.speaker.drone("zenith_radio", volume**3 if self.game.dossier else 0, pan)

    def light_nearest_lamp(self) -> None:
        """Only one can light what is round it. It fades as another becomes as near."""
        eye = self.game.soldier.smooth("place")
        first, second = sorted(self.game.yard.lamps, key=eye.distance_to)[:2]
        strength = 3 * clamp((eye.distance_to(second) - eye.distance_to(first)) / 5)
        self.view.world.set_lamp(1, on_map(first, 3.2), "#ffb860", strength, reach=8)

    def react(self, event: Event) -> None:
        at, details = event.at or Point(0, 0), event.details
        if event.name == "shot":
            muzzle, eye = self.game.rifle.in_hand.spot_of(MUZZLE), self.view.rig.spot
            # The rifle is drawn tiny and near, so start further out along the same line of sight.
            self.shoot(eye + (muzzle - eye) * 4, on_map(details["to"], details["height"]))
        elif event.name in ("enemy_shot", "ally_shot"):
            muzzle = on_map(at + heading((details["to"] - at).angle + 0.08) * 1.15, 1.38)
            if not self.view.settings.reduced_flashing:
                self.dust.burst(muzzle, puffs.FLAME)
            self.shoot(muzzle, on_map(details["to"], 1.15))
        elif event.name == "impact":
            spot = on_map(at.toward(self.game.soldier.place, 0.15), max(details["height"], 0.1))
            self.dust.burst(spot, puffs.EARTH)
            self.dust.burst(spot, puffs.CHIPS)
        elif event.name == "hit":
            self.dust.burst(on_map(details["to"], details["height"]), puffs.CLOTH)
        elif event.name in ("guard_down", "ally_down"):
            self.dust.burst(on_map(at, 0.3), puffs.VANISH)

    def shoot(self, start: Vec3, end: Vec3) -> None:
        way = end - start
        tracer = replace(puffs.TRACER, life=max(way.length() / BULLET_SPEED, 0.02))
        self.dust.burst(start, tracer, push=way.normalized() * BULLET_SPEED)
        if self.view.world.has_trimmings:  # so near, it covers half the window
            self.dust.burst(start, puffs.GUN_SMOKE)
        self.flash_at, self.flash_place = self.view.time, start
