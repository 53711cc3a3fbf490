"""What is drawn over what on a canvas: by layer, and then as in the cast, in a batch or not.

A stretch is those of a layer that come between two entities that are drawn by themselves. It has
one node, and each batch puts its cards in it.
"""

from collections import defaultdict
from itertools import chain
from typing import Any

import numpy as np

from lanterne.algorithms.overlaps import overlaps, waves
from lanterne.engine.buffers import version_of
from lanterne.engine.panda import NodePath
from lanterne.looks.batches import Batch, Part

FEW_WAVES = 12  # to draw this many is quicker than to look for what overlaps


class Stack:
    def __init__(
        self, canvas: NodePath, singles: dict[int, Any], ranks: dict[Batch, list[int]]
    ) -> None:
        """`singles` are by their rank in the cast. A batch has the ranks of those that it draws."""
        self.canvas, self.singles, self.batches = canvas, list(singles.values()), list(ranks)
        self.layers = [each.layer for each in self.singles]
        nodes = [(int(each.layer), rank, each) for rank, each in singles.items()]
        self.stretches: list[NodePath] = []
        if ranks:
            nodes += self._make_stretches(nodes, ranks)
        self.nodes = [(layer, node) for layer, _, node in sorted(nodes, key=lambda n: n[:2])]
        self.parts: dict[Batch, list[Part]] = {}
        self.ordered_at: int | None = None  # the canvas's version

    def _make_stretches(self, singles: list[Any], ranks: dict[Batch, list[int]]) -> list[Any]:
        """Here, as in `looks` and `stretch_of`, the members are in the order of drawing."""
        counts = [len(each) for each in ranks.values()]
        layers = np.repeat([batch.layer for batch in ranks], counts)
        all_ranks = np.fromiter(chain(*ranks.values()), int)
        self.order = order = np.lexsort((all_ranks, layers))
        layers, all_ranks = layers[order], all_ranks[order]
        self.looks = np.repeat(np.arange(len(counts)), counts)[order]
        self.rows = np.concatenate([np.arange(count) for count in counts])[order]  # in its batch
        singles_below = np.zeros_like(order)
        for layer in {batch.layer for batch in ranks}:
            own = [rank for its_layer, rank, _ in singles if its_layer == layer]
            singles_below[layers == layer] = np.searchsorted(own, all_ranks[layers == layer])
        is_first = np.r_[True, (np.diff(layers) != 0) | (np.diff(singles_below) != 0)]
        self.stretch_of = is_first.cumsum() - 1
        self.is_new_wave = np.r_[False, np.diff(self.looks) < 0] & ~is_first
        firsts = layers[is_first].tolist(), all_ranks[is_first].tolist()
        self.stretches = [self.canvas.attach_new_node("stretch", layer) for layer in firsts[0]]
        return list(zip(*firsts, self.stretches, strict=True))

    @property
    def is_outdated(self) -> bool:
        return self.layers != [each.layer for each in self.singles]

    def draw(self) -> None:
        """Call this once each batch has its poses."""
        has_moved = any(batch.has_changed for batch in self.batches)
        if self.batches and (not self.parts or (has_moved and self.is_mixed)):
            self.parts = self._parts()
        for batch, parts in self.parts.items():
            batch.show(parts)
        if self.ordered_at != version_of(self.canvas):
            self._put_in_order()
            self.ordered_at = version_of(self.canvas)

    @property
    def is_mixed(self) -> bool:
        return bool(self.is_new_wave.sum() > FEW_WAVES)

    def _waves(self) -> np.ndarray:
        if not self.is_mixed:
            return self.is_new_wave.cumsum()
        boxes = np.concatenate([batch.boxes() for batch in self.batches])[self.order]
        earlier, later = overlaps(boxes[:, :2], boxes[:, 2:])
        is_together = self.stretch_of[earlier] == self.stretch_of[later]
        return waves(self.looks, earlier[is_together], later[is_together])

    def _parts(self) -> dict[Batch, list[Part]]:
        turns = self._waves() * len(self.batches) + self.looks
        order = np.lexsort((turns, self.stretch_of))
        turns, stretches, rows = turns[order], self.stretch_of[order], self.rows[order]
        starts = np.flatnonzero(np.r_[True, (np.diff(turns) != 0) | (np.diff(stretches) != 0)])
        parts: dict[Batch, list[Part]] = defaultdict(list)
        for start, end in zip(starts.tolist(), [*starts[1:].tolist(), None], strict=True):
            turn, stretch = int(turns[start]), self.stretches[stretches[start]]
            parts[self.batches[turn % len(self.batches)]] += [Part(stretch, turn, rows[start:end])]
        return parts

    def _put_in_order(self) -> None:
        """Only those that are on the canvas: a node that is put there again goes on top."""
        places = {node.get_key(): place for place, node in enumerate(self.canvas.get_children())}
        last: dict[int, float] = {}  # in each layer, the place of the one before
        for layer, node in self.nodes:
            if (place := places.get(node.get_key())) is not None:
                is_right = place > last.get(layer, -1) and node.get_sort() == layer
                last[layer] = place if is_right else np.inf
                if not is_right:
                    node.reparent_to(self.canvas, layer)

    def close(self) -> None:
        for stretch in self.stretches:
            stretch.remove_node()
