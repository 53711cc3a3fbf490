"""Effects on the summed mix. Each takes one block of stereo samples after another."""

import numpy as np

from lanterne.sound.synth import RATE, Sound


class Echo:
    """The mix comes back after `delay` seconds, weaker and duller each time round."""

    def __init__(self, delay: float, feedback: float, brightness: float = 3000) -> None:
        self.feedback = min(feedback, 0.95)  # at 1 it would never die away
        # Averaging neighbouring samples is a low-pass filter: it dulls what is above `brightness`.
        weights = np.hanning(2 * round(0.36 * RATE / brightness) + 3)
        self.weights = weights / weights.sum()
        self.past = np.zeros((round(max(delay, 0.05) * RATE) + len(weights) // 2, 2))

    def apply(self, block: Sound) -> Sound:
        long_ago = self.past[: len(block) + len(self.weights) - 1]
        dulled = np.column_stack([np.convolve(side, self.weights, "valid") for side in long_ago.T])
        heard = block + dulled * self.feedback
        self.past = np.concatenate([self.past[len(block) :], heard])
        return heard


class Compressor:
    """Turns the mix down at once when many sounds pile up, and slowly back up afterwards."""

    threshold, ratio = 0.6, 6
    recovery = 0.25  # seconds
    gain = 1.0

    def apply(self, block: Sound) -> Sound:
        peak = max(float(np.abs(block).max()), self.threshold)
        wanted = (self.threshold / peak) ** (1 - 1 / self.ratio)
        start = self.gain
        self.gain = min(wanted, start + len(block) / RATE / self.recovery)
        # The gain slides to its new value, because a jump would click: in 1 ms when it goes down.
        samples = RATE / 1000 if self.gain < start else len(block)
        gains = np.interp(np.arange(len(block)), [0, samples], [start, self.gain])
        return block * gains[:, None]
