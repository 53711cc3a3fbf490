"""What is in a model's file, found with no engine: its parts, its clips and its size."""

import itertools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lanterne.assets import glb
from lanterne.assets.clip_names import standing_clip
from lanterne.assets.glb import BadModel, Note
from lanterne.assets.gltf.document import Document
from lanterne.assets.gltf.keyframes import Clip, clips_of
from lanterne.assets.gltf.parts import Part, part_of, rest_weights
from lanterne.assets.gltf.pieces import COLUMNS
from lanterne.assets.gltf.tree import Tree
from lanterne.disk.files import stamps_of

FARTHEST = 1e15  # units: the engine's numbers cannot hold the square of much more

_latest: list[tuple[dict[Path, object], "ModelFile"]] = []


class Summary(NamedTuple):
    clips: dict[str, float]  # the seconds of each, in the file's order
    low: tuple[float, ...]  # the corners of the box round it as it stands, in the engine's axes
    high: tuple[float, ...]
    notes: tuple[Note, ...]  # all but those about pictures, which are not opened
    files: tuple[Path, ...]  # the pictures and buffers that it links to


def summary_of(path: Path) -> Summary:
    """Raises BadModel."""
    with glb.errors_as_causes():
        file = ModelFile(path)
        _latest[:] = [(stamps_of([path, *(summary := file.summary()).files]), file)]
        return summary


def opened(path: Path) -> "ModelFile":
    """A model that is drawn has usually just been summed up, and need not be read twice."""
    stamps, file = _latest.pop() if _latest else ({}, None)
    return file if file and file.path == path and stamps == stamps_of(stamps) else ModelFile(path)


class ModelFile:
    def __init__(self, path: Path) -> None:
        glb.inspect(path)
        self.path, self.document = path, Document(path)
        self.contents = self.document.contents
        for name in glb.ignored_extensions(self.contents):
            self.document.note("extension", name)
        self.tree, self.clips = Tree(self.contents["nodes"]), clips_of(self.document)
        self.parts = self._parts()
        for part, (name, width) in itertools.product(self.parts, COLUMNS[1:]):
            numbers = part.columns[name]  # the engine fails at each frame on any others
            if numbers.shape[1:] != (width,) or not (np.abs(numbers) < FARTHEST).all():
                raise BadModel("damaged")
        if not any(part.bones for part in self.parts):  # they move only cameras and the like
            self.clips = {}
        self.standing_frame, self._places = self._standing()

    def summary(self) -> Summary:
        places = self._places * (-1, 1, 1)
        low, high = places.min(axis=0), places.max(axis=0)
        if not (high > low).any() or not np.abs(places).max() < FARTHEST:
            raise BadModel("no_geometry")
        return Summary(
            {name: float(clip.seconds) for name, clip in self.clips.items()},
            tuple(low.tolist()),
            tuple(high.tolist()),
            tuple(sorted(self.document.notes)),
            tuple(glb.linked_files(self.contents, self.path)),
        )

    def _parts(self) -> list[Part]:
        played = {channel for clip in self.clips.values() for channel in clip.channels}
        moved = {node for node, path in played if path != "weights"}
        for node, parent in self.tree.parents.items():  # each comes after its parent
            if parent in moved:
                moved.add(node)
        parts = []
        for node, shape in glb.shapes_of(self.contents):
            if part := part_of(self.document, node, shape, (node, "weights") in played):
                part.undo_mirroring(self.tree)
                if not part.morphs and moved.isdisjoint(bone.node for bone in part.bones):
                    part.put_at_rest(self.tree)
                parts.append(part)
        return parts

    def _standing(self) -> tuple[int, np.ndarray]:
        """The frame that it is held at while no clip plays, and where its vertices then are."""
        clip = self.clips.get(standing_clip(self.clips) or "")
        frames = (0, clip.frames - 1, clip.frames // 2) if clip else (0,)
        poses = [(frame, self._places_at(clip, frame)) for frame in frames]
        sizes = np.array([np.ptp(places, axis=0).max() for _, places in poses])
        return poses[np.argmax(sizes > sizes.max() / 4)]  # the first, unless it grows from nothing

    def _places_at(self, clip: Clip | None, frame: int) -> np.ndarray:
        nodes = [dict(node) for node in self.tree.nodes]
        for (node, path), rows in clip.channels.items() if clip else ():
            nodes[node][path] = rows[frame].tolist()
        tree, posed = Tree(nodes), self.contents | {"nodes": nodes}
        return np.vstack([part.places(tree, rest_weights(posed, part.node)) for part in self.parts])
