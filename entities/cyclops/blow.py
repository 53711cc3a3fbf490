"""What a slam does: it hurts in its circle, once. A charged one also sends out a wave."""

from dataclasses import dataclass

from entities.cyclops.polyphemus import Polyphemus
from lanterne import TICK, Game, GameEntity, Point
from lanterne.looks import Pen
from lanterne.rules import Amount, Length


@dataclass(frozen=True)
class WaveTuning:
    speed: Length = 7  # units a second
    width: Amount = 0.7  # units: only this moving edge hurts
    reach: Amount = 12  # units


@dataclass
class Wave:
    center: Point
    radius: float = 0
    is_spent: bool = False  # it has hit already
    was_dodged: bool = False


class Blow(GameEntity):
    """Emits "charged_dodge" when only a dodge has saved the hero from a charged attack."""

    def __init__(self, giant: Polyphemus, tuning: WaveTuning) -> None:
        super().__init__()
        self.giant, self.hero, self.tuning = giant, giant.hero, tuning
        self.waves: list[Wave] = []

    def step(self, game: Game) -> None:
        for wave in self.waves.copy():
            wave.radius += self.tuning.speed * TICK
            if abs(self.hero.distance_to(wave.center) - wave.radius) <= self.tuning.width / 2:
                self.strike(wave.center, wave)
            if wave.radius >= self.tuning.reach:
                self.waves.remove(wave)
        if game.happened("slam"):
            mark = self.giant.mark
            charge = Wave(mark) if self.giant.is_charged else None
            if charge:
                self.waves.append(charge)
                game.emit("wave", at=mark)
            if self.hero.is_near(mark, self.giant.tuning.slam_radius):
                self.strike(mark, charge)

    def strike(self, center: Point, charge: Wave | None) -> None:
        game, hero, giant = self.game, self.hero, self.giant
        if game.outcome != "playing" or hero.is_immune or (charge and charge.is_spent):
            return
        if not hero.is_dodging:
            away = hero.place - (center if hero.place != center else giant.place)
            hero.hurt(giant.tuning.charged_damage if charge else giant.tuning.damage, away)
            if charge:
                charge.is_spent = True
                if charge.was_dodged:
                    game.emit("charged_dodge_undone")  # it caught up with him after all
        elif charge and not charge.was_dodged:
            charge.was_dodged = True
            game.emit("charged_dodge", at=hero)

    def xray(self, pen: Pen) -> None:
        for wave in self.waves:
            for side in (-0.5, 0.5):
                radius = max(wave.radius + side * self.tuning.width, 0)
                pen.line(pen.ring(wave.center, radius), pen.DANGER)
