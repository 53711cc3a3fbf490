"""What a slam does: it hurts in its circle, once. A charged one also sends out a wave."""

from dataclasses import dataclass, field

from entities.cyclops.polyphemus import Polyphemus
from lanterne.algorithms import Point
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Game, GameEntity, Length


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


@dataclass
class BlowState:
    waves: list[Wave] = field(default_factory=list)


class Blow(GameEntity):
    """Emits "charged_dodge" when only a dodge has saved the hero from a charged attack."""

    state: BlowState

    def __init__(self, giant: Polyphemus, tuning: WaveTuning) -> None:
        super().__init__()
        self.giant, self.hero, self.tuning = giant, giant.hero, tuning
        self.state = BlowState()

    def step(self, game: Game) -> None:
        giant, waves = self.giant, self.state.waves
        for wave in waves:
            wave.radius += self.tuning.speed * TICK
            off_edge = abs(self.hero.state.place.distance_to(wave.center) - wave.radius)
            if off_edge <= self.tuning.width / 2:
                self.strike(game, wave.center, wave)
        self.state.waves = [wave for wave in waves if wave.radius < self.tuning.reach]
        if game.happened("slam"):
            charge = Wave(giant.state.mark) if giant.state.is_charged else None
            if charge:
                self.state.waves.append(charge)
                game.emit("wave", at=charge.center)
            if self.hero.is_near(giant.state.mark, giant.tuning.slam_radius):
                self.strike(game, giant.state.mark, charge)

    def strike(self, game: Game, center: Point, charge: Wave | None) -> None:
        hero, giant = self.hero, self.giant
        if game.outcome != "playing" or hero.is_immune or (charge and charge.is_spent):
            return
        if not hero.is_dodging:
            away = hero.state.place - (center if hero.state.place != center else giant.state.place)
            hero.hurt(game, giant.tuning.charged_damage if charge else giant.tuning.damage, away)
            if charge:
                charge.is_spent = True
                if charge.was_dodged:
                    game.emit("charged_dodge_undone")  # it caught up with him after all
        elif charge and not charge.was_dodged:
            charge.was_dodged = True
            game.emit("charged_dodge", at=hero.state.place)

    def xray(self, pen: Pen) -> None:
        for wave in self.state.waves:
            for side in (-0.5, 0.5):
                pen.circle(wave.center, max(wave.radius + side * self.tuning.width, 0), pen.DANGER)
        pen.shapes = []  # too large to be clicked
