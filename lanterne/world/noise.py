"""Smooth randomness, to paint the ground with."""

import numpy as np

from lanterne.engine.raster import resized


def clouds(size: int, patches: int, seed: int = 0, layers: int = 3) -> np.ndarray:
    """A square of numbers, mostly from -1 to 1: about this many patches across, and finer ones."""
    rng, total = np.random.default_rng(seed), np.zeros((size, size), np.float32)
    for layer in range(layers):
        count = min(patches * 2**layer, size)
        coarse = np.pad(rng.uniform(-1, 1, (count, count)).astype(np.float32), 2, mode="wrap")
        inner = (2, 2, count + 2, count + 2)  # the wrapped margin makes the edges meet
        total += resized(coarse, (size, size), "bicubic", inner) * 0.55**layer
    return total


def ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    """0 at `start`, 1 at `end`, and a soft step between. `start` may be the greater."""
    part = np.clip((values - start) / (end - start), 0, 1)
    return part * part * (3 - 2 * part)
