"""Seat: one player's controls, in a game for several."""

from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point
from lanterne.controls.scheme import in_seat


class Seat(NamedTuple):
    game: Any
    number: int  # from 0

    @property
    def direction(self) -> Point:
        """Where this player's keys or stick point."""
        return self.game.actions.of_seat(self.number).direction

    @property
    def aim(self) -> Point | None:
        """Where this player's other stick points, if it is pushed."""
        return self.game.actions.of_seat(self.number).aim

    def held(self, action: str) -> bool:
        return self.game.held(in_seat(self.number, action))

    def pressed(self, action: str) -> bool:
        return self.game.pressed(in_seat(self.number, action))
