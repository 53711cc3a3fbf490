"""What the player picks up: the rounds in the barn, and the dossier."""

from dataclasses import dataclass

from entities.zenith import colors as c
from entities.zenith.rifle import Rifle
from lanterne import Actor, Game, Model, box, rod
from lanterne.looks import Pen
from lanterne.rules import Amount, Count
from lanterne.world import merged


@dataclass(frozen=True)
class AmmoTuning:
    rounds: Count = 16
    reach: Amount = 1.6  # units


class AmmoBox(Actor):
    rifle: Rifle
    tuning: AmmoTuning
    size, rotation_z = 0.9, -70

    def step(self, game: Game) -> None:
        if self.distance_to(self.rifle.owner) < self.tuning.reach:
            self.rifle.reserve += self.tuning.rounds
            game.emit("ammo", rounds=self.tuning.rounds)
            game.remove(self)

    def build(self) -> None:
        case = box((0.9, 0.4, 0.5), c.OLIVE, (0, 0.2, 0))
        band = box((0.92, 0.08, 0.52), c.GOLD, (0, 0.26, 0)).glowing(0.6)
        bullet = rod((0, 0.4, 0), (0, 0.6, 0), (0.04, 0.015), c.GOLD, sides=4).glowing(0.8)
        Model(self, case + band + merged(bullet.moved(x / 10) for x in range(-3, 4)))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.reach, pen.PLAN)


class Dossier(Actor):
    """It lies on the radio crate. Taking it is an objective, so that rule is in the game."""

    size, rotation_z = 0.6, -90

    def build(self) -> None:
        folder = box((0.36, 0.04, 0.48), c.GOLD) + box((0.33, 0.02, 0.52), c.CREAM)
        stamp = box((0.2, 0.05, 0.08), c.RED, (0, 0, 0.08))
        Model(self, (folder + stamp).glowing(0.3).turned(20).moved(0.42, 0.03, -0.2))
