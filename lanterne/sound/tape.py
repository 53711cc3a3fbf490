"""A Speaker with no sound card: it mixes what it is told to play, to be saved or measured."""

from typing import Any

import numpy as np

from lanterne.sound.mixer import Mixer
from lanterne.sound.speaker import Speaker
from lanterne.sound.synth import RATE, Sound


class Tape(Speaker):
    renders_at_once = True

    def __init__(self) -> None:
        super().__init__()
        self.mixer = Mixer()
        self._blocks: list[Sound] = []
        self.switch_on()

    def connect(self) -> None:
        """There is no process to start."""

    def roll_to(self, seconds: float) -> None:
        """Mix up to this time. What is played next starts there."""
        while self.mixer.samples_mixed < seconds * RATE:
            self._blocks.append(self.mixer.next_block())

    @property
    def sound(self) -> Sound:
        """All that has been mixed, as rows of (left, right)."""
        return np.concatenate(self._blocks)

    def _send(self, method: str, *arguments: Any) -> None:
        getattr(self.mixer, method)(*arguments)
