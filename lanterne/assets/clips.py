"""Measures a model's clips, and keeps a walk on the spot."""

import itertools

import numpy as np

from lanterne.assets.clip_names import clip_for, rank_for
from lanterne.assets.gltf.pieces import Piece
from lanterne.assets.gltf.skeleton import PER_JOINT, PLACE, Skeleton, Track

POSES = 8  # of each clip, to find how far a model reaches


def prepare(skeleton: Skeleton) -> dict[str, float]:
    """Take the travel out of its clips. Returns each clip's stride."""
    # How many joints and bones are under each joint.
    carried = np.bincount(skeleton.bone_joints, minlength=len(skeleton.parents))
    for joint, parent in reversed(list(enumerate(skeleton.parents))):
        if parent >= 0:
            carried[parent] += carried[joint] + 1
    for name, track in skeleton.tracks.items():
        if rank_for("walk", name) or rank_for("run", name):
            stay_on_the_spot(track, np.arange(len(carried)))
        elif rank_for("dodge", name) or rank_for("jump", name):
            # These may end in another pose. Only a joint that carries most of the model travels.
            whole = len(carried) + len(skeleton.bone_joints)
            stay_on_the_spot(track, np.flatnonzero(2 * carried >= whole))
    gaits = {clip_for("walk", skeleton.tracks), clip_for("run", skeleton.tracks)}
    return {name: stride_of(skeleton, name) if name in gaits else 0.0 for name in skeleton.tracks}


def reach_of(skeleton: Skeleton, pieces: list[Piece], middle: np.ndarray) -> float:
    """How far from its middle any clip takes any of it. A few poses of each are tried."""
    moving, reach = [piece for piece in pieces if len(piece.mixes)], 0.0
    bones, corners = boxes_of_bones(moving, len(skeleton.bone_joints))
    for name, number in itertools.product(skeleton.tracks, range(1, POSES + 1)):
        matrices = skeleton.bones(skeleton.pose_at(name, number / POSES))[bones]
        places = corners @ matrices[:, :3, :3] + matrices[:, 3:, :3]
        reach = max(reach, float(np.linalg.norm(places - middle, axis=2).max(initial=0)))
    return reach


def boxes_of_bones(pieces: list[Piece], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The bones that vertices follow, and for each the corners of the box round those."""
    low, high = np.full((count, 3), np.inf), np.full((count, 3), -np.inf)
    for piece in pieces:
        bones = piece.mix_bones.repeat(piece.mixes, axis=0)
        vertices, which = np.nonzero(piece.mix_weights.repeat(piece.mixes, axis=0))
        for axis in range(3):
            places, morphs = piece.rows[:, axis].astype(float), piece.morphs[..., axis : axis + 1]
            spare = np.abs(morphs).sum(axis=0).ravel() if len(morphs) else 0
            np.minimum.at(low[:, axis], bones[vertices, which], (places - spare)[vertices])
            np.maximum.at(high[:, axis], bones[vertices, which], (places + spare)[vertices])
    used = np.flatnonzero(np.isfinite(low[:, 0]))
    return used, np.where([*itertools.product((0, 1), repeat=3)], high[used, None], low[used, None])


def stay_on_the_spot(track: Track, joints: np.ndarray) -> None:
    """The rules move the model. A clip that moved it too would do so twice, and jump back."""
    places = np.isin(track.columns, joints[:, None] * PER_JOINT + np.arange(PER_JOINT)[PLACE])
    values = track.frames[:, places]
    track.frames[:, places] = values - np.linspace(0, values[-1] - values[0], len(values))


def stride_of(skeleton: Skeleton, clip: str) -> float:
    """The ground that one turn of a clip covers: how fast its feet go back while they are down."""
    frames, joints = len(skeleton.tracks[clip].frames), np.unique(skeleton.bone_joints)
    if frames < 3:
        return 0
    poses = (skeleton.pose_at(clip, phase) for phase in np.linspace(0, 1, frames))
    places = np.array([skeleton.matrices(pose)[joints, 3, :3] for pose in poses])
    heights, backward = places[:-1, :, 1], -np.diff(places[:, :, 2], axis=0)
    tall, moves = np.ptp(places[:, :, 1]), np.ptp(places[:, :, 2], axis=0)
    is_foot = (
        (heights.min(axis=0) < heights.min() + 0.2 * tall)
        & (moves > 0.1 * tall)
        & (tall > 1e-3 * np.abs(places).max())
    )
    is_down = is_foot & (heights < heights.min(axis=0) + 0.04 * tall) & (backward > 0)
    return float(np.median(backward[is_down]) * (frames - 1)) if is_down.any() else 0
