"""What the soldier, his allies and the guards have in common: they shoot, and they can fall."""

from entities.zenith.yard import Yard
from lanterne import Actor
from lanterne.algorithms import in_sight
from lanterne.rules import LONG_AGO, ticks_in


class Fighter(Actor):
    yard: Yard
    hp: int
    walked = 0.0  # units, which tell the legs where to be
    fire_in = 0  # ticks
    is_aiming = False
    fired_at = hurt_at = LONG_AGO

    @property
    def is_alive(self) -> bool:
        return self.hp > 0

    def can_see(self, other: Actor, distance: float) -> bool:
        """If he looks all round."""
        is_near = self.distance_to(other) <= distance
        return is_near and in_sight(self.place, other.place, self.yard.walls)

    def fire_at(self, other: "Fighter", event: str, damage: int, pause: float) -> None:
        """He never misses. His next shot is `pause` seconds away."""
        self.fire_in, self.fired_at = ticks_in(pause), self.game.ticks
        self.game.emit(event, at=self, to=other.place)
        other.hurt(damage, self)

    def hurt(self, damage: int, by: "Fighter") -> None:
        self.hp, self.hurt_at = max(self.hp - damage, 0), self.game.ticks
