"""Whether a go may set a record. Other code only notes what happened: it is decided here."""

from dataclasses import dataclass, replace
from typing import Literal, Self

type Aid = Literal["trial", "edit", "tool", "head start"]
LASTING = {"trial", "edit"}  # starting again does not undo these


@dataclass(frozen=True)
class Eligibility:
    aids: frozenset[Aid] = frozenset()
    slowest_speed: float = 1.0  # a slowed game still counts, and its record says so

    @property
    def counts(self) -> bool:
        return not self.aids

    @property
    def is_a_players(self) -> bool:
        """Then the game remembers for them, whatever tools they use."""
        return "trial" not in self.aids

    @property
    def next_go_can_count(self) -> bool:
        return not self.aids & LASTING

    def after(self, aid: Aid) -> Self:
        return replace(self, aids=self.aids | {aid})

    def at_speed(self, speed: float) -> Self:
        return replace(self, slowest_speed=speed) if speed < self.slowest_speed else self

    def taken_up_again(self) -> Self:
        """A go that was left stays as it was, but the next one is played on the files as saved."""
        return replace(self, aids=self.aids - {"edit"} | {"tool"}) if "edit" in self.aids else self

    def of_next_go(self, is_earned: bool) -> "Eligibility":
        fresh = Eligibility(self.aids & LASTING)
        return fresh if is_earned else fresh.after("head start")


UNAIDED = Eligibility()
TRIAL = UNAIDED.after("trial")  # a pilot's run, a replay, a run with options: none is a player's
