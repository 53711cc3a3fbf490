"""What the three later voyages have in common. Each is one entity, which holds its own rules."""

from typing import Any

from lanterne.algorithms import Point
from lanterne.rules import GameEntity


class Voyage(GameEntity):
    """Its sentences begin with the name of its mode: `rams_task_1`, `rams_advice_1`."""

    game: Any
    ends_aboard = True  # then its last stage is the boarding of the first voyage

    @property
    def stage(self) -> int:
        """From 1 to 3."""
        raise NotImplementedError

    @property
    def goal(self) -> Point:
        """Where the golden ring is."""
        raise NotImplementedError

    @property
    def progress(self) -> float:
        """How much of that ring is filled, from 0 to 1."""
        return 0

    @property
    def counter(self) -> dict[str, int]:
        """The blanks of its `counter` sentence."""
        raise NotImplementedError

    @property
    def prompt(self) -> str:
        """The sentence for what "interact" would do now, if anything."""
        return ""

    def interact(self) -> None:
        """The action was pressed, and there is a prompt."""
