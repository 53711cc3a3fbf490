"""What the three later voyages have in common. Each is one entity, which holds its own rules."""

from entities.cyclops.polyphemus import Polyphemus
from lanterne import GameEntity


class Voyage(GameEntity):
    """Its sentences begin with the name of its mode: `rams_task_1`, `rams_advice_1`.

    Each has four properties: its `stage`, from 1 to 3; its `goal`, where the golden ring is; its
    `progress` round that ring, from 0 to 1; and its `counter`, as (done, needed).
    """

    ends_aboard = True  # then its last stage is the boarding of the first voyage

    def __init__(self, giant: Polyphemus) -> None:
        super().__init__()
        self.giant, self.hero, self.island = giant, giant.hero, giant.island

    @property
    def prompt(self) -> str:
        """The sentence for what its `interact` would do now, if anything."""
        return ""
