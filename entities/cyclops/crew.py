"""The three of the crew: they follow, they cower, and one by one they go aboard."""

from dataclasses import dataclass

from entities.cyclops.costume import Greek
from entities.cyclops.island import Island
from entities.cyclops.odysseus import Odysseus
from lanterne.algorithms import Point
from lanterne.algorithms.geometry import along
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import Amount, Game, Seconds, ticks_in
from lanterne.rules.ready_made.squad import Squad, SquadState, SquadTuning


@dataclass(frozen=True)
class CrewTuning(SquadTuning):
    speed: Amount = 4.4  # units a second, at most
    radius: Radius = 0.3  # units
    gap: Amount = 0.95  # units from the one ahead
    eagerness: Amount = 4
    cower_seconds: Seconds = 6  # after the hero is hit: nobody boards meanwhile


@dataclass
class CrewState(SquadState):
    is_laden: bool = False
    boarding: float | None = None  # once it has begun: how far along the gangway he is due, to 1
    is_on_gangway: bool = False
    gone: float = 0  # how far along it he is
    frightened_at: int = LONG_AGO


class Sailor(Squad):
    state: CrewState
    tuning: CrewTuning

    def __init__(
        self,
        number: int,
        start: Point,
        leader: "Odysseus | Sailor",
        tuning: CrewTuning,
        island: Island,
    ) -> None:
        super().__init__(start, leader, tuning, island.ground)
        self.number, self.island = number, island
        place = island.ground.nearest_free(start, tuning.radius)
        self.state = CrewState(place, (leader.state.place - place).angle)

    @property
    def is_cowering(self) -> bool:
        return self.game.ticks - self.state.frightened_at < ticks_in(self.tuning.cower_seconds)

    def step(self, game: Game) -> None:
        state = self.state
        if game.happened("hurt"):
            state.frightened_at = game.ticks
        if self.is_cowering and game.outcome != "won":
            return
        if state.boarding is None:
            super().step(game)
        elif state.is_on_gangway:
            state.gone = min(state.gone + 1 / 100, state.boarding)
            self.move_to(along(self.island.gangways[self.number], state.gone))
        else:
            foot = self.island.gangways[self.number][0]
            self.go_to(foot)
            state.is_on_gangway = state.place.distance_to(foot) < 0.2

    def settle(self) -> None:
        if not self.state.is_on_gangway:
            super().settle()

    def build(self) -> None:
        self.costume = Greek(self, self.island, self.number)

    def draw(self) -> None:
        self.costume.stand_at(self.smooth("place"), self.smooth("facing"))
        self.costume.act(
            self.smooth("walked"), is_cowering=self.is_cowering, is_laden=self.state.is_laden
        )

    def xray(self, pen: Pen) -> None:
        if self.state.boarding is None:
            super().xray(pen)
        else:
            pen.line(self.island.gangways[self.number], pen.FAINT)
            pen.circle(self.state.place, self.tuning.radius, pen.BODY)
