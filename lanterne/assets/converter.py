"""Turns a glTF file into a model: at once, or as a process of its own."""

import io
import json
import os
from dataclasses import astuple
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lanterne.assets import clips, glb
from lanterne.assets.clip_names import standing_clip
from lanterne.assets.glb import BadModel, Note
from lanterne.assets.gltf.materials import Surface
from lanterne.assets.gltf.pieces import Piece, pieces_of
from lanterne.assets.gltf.scene import model_of, moving_in, put_in_pose
from lanterne.assets.gltf.skeleton import Skeleton, Track, skeleton_of
from lanterne.assets.gltf.summary import opened
from lanterne.assets.gltf.textures import Skin, skin_of
from lanterne.engine.panda import NodePath, Vec3


class Imported(NamedTuple):
    node: NodePath  # in its idle pose. It is never shown itself: ImportedModel makes copies
    low: Vec3  # the corners of the box round it
    high: Vec3
    clips: dict[str, float]  # the stride of each, or 0
    notes: tuple[Note, ...]  # what is not drawn as the file asks
    files: tuple[Path, ...]  # the pictures and buffers that it links to
    reach: float  # how far its clips take it from the middle of its box
    skeleton: Skeleton
    pieces: list[Piece]


def read_model(path: Path) -> Imported:
    """Raises BadModel. For a file that may be slow, `Reading` does this in the background."""
    return _built(_worked_out(path))


def _worked_out(path: Path) -> dict[str, Any]:
    """The slow part. It gives only what JSON can hold, and arrays."""
    with glb.errors_as_causes():
        file = opened(path)
        skeleton, first_morphs = skeleton_of(file)
        pieces = pieces_of(file.parts, first_morphs)
        used: dict[tuple[int | None, bool], int] = {}
        for piece in pieces:
            keys = [(each, piece.surface.alpha_mode != "OPAQUE") for each in piece.surface.textures]
            numbers: list[int | None] = [used.setdefault(key, len(used)) for key in keys]
            piece.surface = piece.surface._replace(textures=numbers)
        skins = [skin_of(file.document, *key) for key in used]
        _, low, high, notes, files = file.summary()
        strides = clips.prepare(skeleton)
        reach = clips.reach_of(skeleton, pieces, np.add(low, high) * (-0.5, 0.5, 0.5))
    return {
        "facts": (low, high, strides, notes, list(map(str, files)), reach, file.standing_frame),
        "skeleton": astuple(skeleton),
        "pieces": list(map(astuple, pieces)),
        "skins": skins,
    }


def _built(plan: dict[str, Any]) -> Imported:
    low, high, strides, notes, files, reach, standing_frame = plan["facts"]
    skeleton = Skeleton(*plan["skeleton"])
    skeleton.tracks = {name: Track(*track) for name, track in skeleton.tracks.items()}
    pieces = [Piece(Surface(*surface), *arrays) for surface, *arrays in plan["pieces"]]
    node = model_of(pieces, [Skin(*skin) for skin in plan["skins"]])
    if clip := standing_clip(strides):
        pose = skeleton.pose_at(clip, standing_frame / (len(skeleton.tracks[clip].frames) - 1))
        put_in_pose(moving_in(node, pieces), skeleton, pose)
    notes, files = tuple(Note(*note) for note in notes), tuple(map(Path, files))
    return Imported(node, Vec3(*low), Vec3(*high), strides, notes, files, reach, skeleton, pieces)


def main(file: str) -> None:
    """Writes a line of JSON about the model, and then the arrays that were taken out of it."""
    answer, arrays = os.fdopen(os.dup(1), "wb"), io.BytesIO()
    os.dup2(2, 1)  # what a library prints must not get into the answer

    def taken_out(array: np.ndarray) -> dict[str, int]:
        start = arrays.tell()
        np.save(arrays, array)
        return {"\0array at": start}  # no clip has a name like it

    try:
        plan = _worked_out(Path(file))
    except BadModel as bad:
        plan = {"cause": bad.cause, "detail": bad.detail}
    with answer:
        answer.write(json.dumps(plan, default=taken_out).encode() + b"\n" + arrays.getvalue())


def imported_from(answer: bytes) -> Imported:
    """From what `main` wrote."""
    line, _, rest = answer.partition(b"\n")
    arrays = io.BytesIO(rest)

    def put_back(entry: dict[str, Any]) -> object:
        if "\0array at" not in entry:
            return entry
        arrays.seek(entry["\0array at"])
        return np.load(arrays)

    if "cause" in (plan := json.loads(line, object_hook=put_back)):
        raise BadModel(**plan)
    return _built(plan)
