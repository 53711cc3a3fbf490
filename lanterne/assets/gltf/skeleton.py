"""Where a model's bones are at any moment of its clips.

A pose is one row of numbers: ten for each joint (its place, its turn and its size), and then one
for each morph target. A clip is a table of the numbers that it changes, with a row for each frame.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lanterne.assets.gltf.parts import rest_weights
from lanterne.assets.gltf.summary import ModelFile
from lanterne.assets.gltf.tree import matrix_of

PER_JOINT = 10
PLACE, TURN, SIZE = slice(0, 3), slice(3, 7), slice(7, 10)
PATHS = {"translation": PLACE, "rotation": TURN, "scale": SIZE}
UNMOVED = (0, 0, 0, 0, 0, 0, 1, 1, 1, 1)


class Track(NamedTuple):
    seconds: float
    columns: np.ndarray  # which numbers of a pose it changes
    frames: np.ndarray


@dataclass
class Skeleton:
    parents: np.ndarray  # of each joint, or -1. A joint comes after its parent
    fixed: np.ndarray  # for each joint, a matrix that no clip changes
    rest: np.ndarray  # the pose that the file gives
    bone_joints: np.ndarray  # the joint that each bone follows
    bone_offsets: np.ndarray
    tracks: dict[str, Track]

    def pose_at(self, clip: str, phase: float) -> np.ndarray:
        """`phase` goes from 0 at its first frame to 1 at its last."""
        _, columns, frames = self.tracks[clip]
        frame = phase * (len(frames) - 1)
        before, pose = min(int(frame), len(frames) - 2), self.rest.copy()
        pose[columns] = frames[before] + (frames[before + 1] - frames[before]) * (frame - before)
        return pose

    def mixed(self, poses: list[np.ndarray], weights: list[float]) -> np.ndarray:
        first = self.joints_of(poses[0])[:, TURN]
        for pose in poses[1:]:
            turns = self.joints_of(pose)[:, TURN]
            turns[(turns * first).sum(axis=1) < 0] *= -1  # the same turn, the short way round
        return np.dot(weights, poses) / sum(weights)

    def joints_of(self, pose: np.ndarray) -> np.ndarray:
        return pose[: PER_JOINT * len(self.parents)].reshape(-1, PER_JOINT)

    def matrices(self, pose: np.ndarray) -> np.ndarray:
        """From each joint's axes to the model's."""
        joints = self.joints_of(pose)
        turns = joints[:, TURN]
        spin = (turns[:, :3] @ SPINS).reshape(-1, 3, 3)
        lengths = np.maximum((turns * turns).sum(axis=1), 1e-30)[:, None, None]
        turned = np.eye(3) + 2 * (turns[:, 3, None, None] * spin + spin @ spin) / lengths
        own = np.zeros((len(joints), 4, 4))
        own[:, :3, :3] = turned * joints[:, SIZE, None]
        own[:, 3, :3], own[:, 3, 3] = joints[:, PLACE], 1
        matrices = own @ self.fixed
        for children, parents in self._generations:
            matrices[children] @= matrices[parents]
        return matrices

    def bones(self, pose: np.ndarray) -> np.ndarray:
        """For each, from the axes of the vertices that follow it to the model's."""
        return self.bone_offsets @ self.matrices(pose)[self.bone_joints]

    @cached_property
    def _generations(self) -> list[tuple[np.ndarray, np.ndarray]]:
        depths = np.zeros(len(self.parents), int)
        for joint, parent in enumerate(self.parents.tolist()):
            depths[joint] = depths[parent] + 1 if parent >= 0 else 0
        each = [np.flatnonzero(depths == depth) for depth in range(1, depths.max(initial=0) + 1)]
        return [(children, self.parents[children]) for children in each]


# For x, y and z: the matrix that takes a cross product with that axis.
SPINS = np.cross(np.eye(3)[:, None], np.eye(3)).reshape(3, 9)


def skeleton_of(file: ModelFile) -> tuple[Skeleton, dict[int, int]]:
    """Its bones are those of each part in turn. Also, where each node's morph targets start."""
    bones = [bone for part in file.parts for bone in part.bones]
    used = {node for bone in bones for node in file.tree.up_from(bone.node)}
    joints = {node: n for n, node in enumerate(n for n in file.tree.matrices if n in used)}
    played = {node for clip in file.clips.values() for node, path in clip.channels if path in PATHS}
    rest = np.tile(np.array(UNMOVED, float), len(joints))
    fixed = np.tile(np.eye(4), (len(joints), 1, 1))
    columns: dict[tuple[int, str], np.ndarray] = {}
    for node, joint in joints.items():
        described = file.tree.nodes[node]
        if node not in played:
            fixed[joint] = matrix_of(described)
            continue
        for path, part in PATHS.items():
            columns[node, path] = np.arange(PER_JOINT)[part] + PER_JOINT * joint
            rest[columns[node, path]] = described.get(path, UNMOVED[part])
        rest[columns[node, "translation"]] = matrix_of(described)[3, :3]
    morphs = dict.fromkeys((part.node for part in file.parts if part.morphs), 0)
    for node in morphs:
        morphs[node], rest = len(rest), np.append(rest, rest_weights(file.contents, node))
        columns[node, "weights"] = np.arange(morphs[node], len(rest))

    tracks, turning = {}, [each for (_, path), each in columns.items() if path == "rotation"]
    for name, clip in file.clips.items():
        keys = [key for key in clip.channels if key in columns]
        tables = [clip.channels[key][:, : len(columns[key])] for key in keys]
        changed = np.concatenate([np.zeros(0, int), *(columns[key] for key in keys)])
        frames = np.hstack([np.zeros((clip.frames, 0)), *tables], dtype=np.float32)
        _steady(frames, np.isin(changed, turning))
        tracks[name] = Track(float(clip.seconds), changed, frames)
    parents = np.array([joints.get(file.tree.parents.get(node, -1), -1) for node in joints], int)
    followed = np.array([joints[bone.node] for bone in bones], int)
    offsets = np.reshape([bone.offset for bone in bones], (-1, 4, 4))
    return Skeleton(parents, fixed, rest, followed, offsets, tracks), morphs


def _steady(frames: np.ndarray, is_a_turn: np.ndarray) -> None:
    """A turn can be written in two ways. Keep to the one that is nearer to the frame before."""
    turns = frames[:, is_a_turn].reshape(len(frames), -1, 4)
    flips = np.where(np.einsum("fji,fji->fj", turns[1:], turns[:-1]) < 0, -1, 1)
    frames[1:, is_a_turn] *= flips.cumprod(axis=0).repeat(4, axis=1)
