"""Shares things out into a few waves, so that those that overlap are still drawn in their order.

A wave draws all its things of look 0, then all those of look 1, and so on.
"""

import numpy as np

FARTHEST = 1e8  # cells from the corner


def overlaps(middles: np.ndarray, reaches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For boxes on a grid: each that is in a cell, and the next one that is in that cell too.

    A box reaches as far as `reaches` each way from its middle. The later boxes are in order.
    """
    reaches = np.nan_to_num(reaches, posinf=0)
    side = 1.5 * np.sqrt(np.mean(reaches.max(axis=1) ** 2)) or 1  # so, few cells for most
    first, last = (
        np.floor(np.nan_to_num(corners / side).clip(-FARTHEST, FARTHEST)).astype(np.int64)
        for corners in (middles - reaches, middles + reaches)
    )
    columns, rows = (last - first + 1).T
    counts = columns * rows
    box = np.repeat(np.arange(len(counts)), counts)  # once for each of its cells
    down, across = np.divmod(np.arange(len(box)) - (counts.cumsum() - counts)[box], columns[box])
    cells = (first[box, 1] + down) * int(4 * FARTHEST) + first[box, 0] + across
    order = np.argsort(cells, kind="stable")
    box, cells = box[order], cells[order]
    is_shared = cells[1:] == cells[:-1]
    pairs = np.sort(box[1:][is_shared] * len(counts) + box[:-1][is_shared])
    later, earlier = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(counts))
    return earlier, later


def waves(looks: np.ndarray, earlier: np.ndarray, later: np.ndarray) -> np.ndarray:
    """The first wave in which each thing can be drawn, if each `later` is over its `earlier`."""
    found, must_wait = [0] * len(looks), (looks[later] < looks[earlier]).tolist()
    for under, over, wait in zip(earlier.tolist(), later.tolist(), must_wait, strict=True):
        if found[under] + wait > found[over]:
            found[over] = found[under] + wait
    return np.array(found)
