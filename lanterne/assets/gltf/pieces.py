"""A piece is what one call draws: the parts that have the same pictures, put together."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lanterne.assets.gltf.materials import Surface
from lanterne.assets.gltf.parts import Part

COLUMNS = (
    *(("vertex", 3), ("normal", 3), ("color", 4), ("glow", 3)),
    *(("cutoff", 1), ("paint_at", 2), ("glow_at", 2)),
)


@dataclass
class Piece:
    surface: Surface
    rows: np.ndarray  # one for each vertex, with those columns
    triangles: np.ndarray
    mix_bones: np.ndarray  # a row of bones for each different mix of them. None, if it is still
    mix_weights: np.ndarray
    mixes: np.ndarray  # how many vertices follow each mix. They are in that order
    morphs: np.ndarray  # for each target, what it adds to each vertex and its normal
    first_morph: int  # where their weights start in a pose

    def posed(self, bones: np.ndarray, pose: np.ndarray) -> np.ndarray:
        """Its rows, in that pose. They are good until the next call."""
        rows, shape = self._room
        if len(self.morphs):
            weights = pose[self.first_morph :][: len(self.morphs)].astype(np.float32)
            shape = shape + np.tensordot(weights[weights != 0], self.morphs[weights != 0], 1).T
        followed = bones[:, :, :3].astype(np.float32).reshape(-1, 12)[self.mix_bones]
        # Each of the twelve numbers has a row of its own, which is the quickest for numpy.
        matrices = (self.mix_weights[:, None] @ followed)[:, 0].T.repeat(self.mixes, axis=1)
        moved = np.einsum("kiv,ijv->kjv", shape.reshape(2, 3, -1), matrices[:9].reshape(3, 3, -1))
        moved[0] += matrices[9:]
        for column, numbers in enumerate(moved.reshape(6, -1)):
            rows[:, column] = numbers
        return rows

    @cached_property
    def _room(self) -> tuple[np.ndarray, np.ndarray]:
        return self.rows.copy(), self.rows[:, :6].T.copy()


def pieces_of(parts: list[Part], first_morphs: dict[int, int]) -> list[Piece]:
    groups: dict[object, list[tuple[Part, int]]] = {}
    first_bone = 0
    for part in parts:
        # What is seen through is drawn from the back to the front, so it must stay apart.
        is_alone = part.morphs or part.surface.alpha_mode == "BLEND"
        key = id(part) if is_alone else (repr(part.surface), bool(part.bones))
        groups.setdefault(key, []).append((part, first_bone))
        first_bone += len(part.bones)
    return [_joined(group, first_morphs.get(group[0][0].node, 0)) for group in groups.values()]


def _joined(group: list[tuple[Part, int]], first_morph: int) -> Piece:
    parts = [part for part, _ in group]
    tables = [np.hstack([part.columns[name] for name, _ in COLUMNS]) for part in parts]
    starts = np.cumsum([0, *map(len, tables)])
    triangles = np.vstack([part.triangles + starts[n] for n, part in enumerate(parts)])
    widest = max(part.weights.shape[1] for part in parts)
    follows = np.zeros((starts[-1] if parts[0].bones else 0, 2, widest), np.float32)
    for number, (part, first_bone) in enumerate(group if len(follows) else []):
        own = follows[starts[number] : starts[number + 1], :, : part.weights.shape[1]]
        own[:, 0], own[:, 1] = part.bone_numbers + first_bone, part.weights
    different, which = np.unique(follows, axis=0, return_inverse=True)
    order = which.ravel().argsort(kind="stable") if len(follows) else np.arange(starts[-1])
    morphs = [np.hstack([morph["vertex"], morph["normal"]])[order] for morph in parts[0].morphs]
    return Piece(
        parts[0].surface,
        np.vstack(tables, dtype=np.float32)[order],
        order.argsort()[triangles].astype(np.uint32),
        different[:, 0].astype(int),
        different[:, 1],
        np.bincount(which.ravel()),
        np.array(morphs, np.float32),
        first_morph,
    )
