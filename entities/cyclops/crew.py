"""The three of the crew: they follow, they cower, and one by one they go aboard."""

from dataclasses import dataclass

from entities.cyclops.costume import Greek
from entities.cyclops.island import Island
from entities.cyclops.landscape import Place
from entities.cyclops.odysseus import Odysseus
from lanterne import Game, Point
from lanterne.algorithms import along
from lanterne.looks import Pen
from lanterne.rules import LONG_AGO, Amount, Radius, Seconds, Squad, SquadTuning, ticks_in


@dataclass(frozen=True)
class CrewTuning(SquadTuning):
    speed: Amount = 4.4  # units a second, at most
    radius: Radius = 0.3  # units
    gap: Amount = 0.95  # units from the one ahead
    eagerness: Amount = 4
    cower_seconds: Seconds = 6  # after the hero is hit: nobody boards meanwhile


class Sailor(Squad):
    tuning: CrewTuning
    island: Island
    is_laden = False
    boarding: float | None = None  # once it has begun: how far along the gangway he is due, to 1
    is_on_gangway = False
    gone: float = 0  # how far along it he is
    frightened_at = LONG_AGO

    def __init__(
        self, number: int, start: Place, leader: "Odysseus | Sailor", tuning: CrewTuning
    ) -> None:
        ground = leader.island.ground
        super().__init__(ground.nearest_free(Point(*start), tuning.radius), leader, tuning, ground)
        self.number, self.island = number, leader.island
        self.look_along((leader.place - self.place).angle)

    @property
    def is_cowering(self) -> bool:
        return self.game.ticks - self.frightened_at < ticks_in(self.tuning.cower_seconds)

    def step(self, game: Game) -> None:
        if game.happened("hurt"):
            self.frightened_at = game.ticks
        if self.is_cowering and game.outcome != "won":
            return
        gangway = self.island.gangways[self.number]
        if self.boarding is None:
            super().step(game)
        elif not self.is_on_gangway:
            self.go_to(gangway[0])
            self.is_on_gangway = self.distance_to(gangway[0]) < 0.2
        else:
            self.gone = min(self.gone + 1 / 100, self.boarding)
            self.move_to(along(gangway, self.gone))

    def settle(self) -> None:
        if not self.is_on_gangway:
            super().settle()

    def build(self) -> None:
        self.costume = Greek(self, self.island, self.number)

    def draw(self) -> None:
        self.costume.act(is_cowering=self.is_cowering, is_laden=self.is_laden)

    def xray(self, pen: Pen) -> None:
        if self.boarding is None:
            super().xray(pen)
        else:
            pen.line(self.island.gangways[self.number], pen.FAINT)
            pen.circle(self.place, self.tuning.radius, pen.BODY)
