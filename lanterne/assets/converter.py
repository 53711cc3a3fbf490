"""Turns a glTF file into a model for Panda3D: at once, or as a process of its own."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lanterne.assets import clips, glb
from lanterne.assets.glb import BadModel, Note
from lanterne.assets.gltf.scene import model_of
from lanterne.assets.gltf.summary import ModelFile
from lanterne.engine.panda import NodePath, Vec3, load_prc_file_data, unload_prc_file


class Imported(NamedTuple):
    node: NodePath  # never shown itself: ImportedModel makes copies
    low: Vec3  # the corners of the box round it
    high: Vec3
    clips: dict[str, float]  # the stride of each, or 0
    notes: tuple[Note, ...] = ()  # what is not drawn as the file asks
    files: tuple[Path, ...] = ()  # the pictures and buffers that it links to
    reach: float = 0  # how far its clips take it from the middle of its box


def read_model(path: Path) -> Imported:
    """Raises BadModel. For a file that may be slow, `Reading` does this in the background."""
    with glb.errors_as_causes(), _axes_of_a_window():
        file = ModelFile(path)
        model, summary = model_of(file), file.summary()
        low, high, strides = Vec3(*summary.low), Vec3(*summary.high), clips.prepare(model)
        reach = clips.reach_of(model, (low + high) / 2)
    return Imported(model, low, high, strides, summary.notes, summary.files, reach)


@contextmanager
def _axes_of_a_window() -> Iterator[None]:
    """A joint's angles depend on which way is up, and until a window opens that is z."""
    setting = load_prc_file_data("", "coordinate-system y-up-left")
    try:
        yield
    finally:
        unload_prc_file(setting)


def main(file: str) -> None:
    """Writes a line of JSON about the model, and then the model."""
    path, answer = Path(file), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get into the answer
    try:
        node, low, high, strides, notes, files, reach = read_model(path)
        facts: object = [list(low), list(high), strides, notes, list(map(str, files)), reach]
        model = node.encode_to_bam_stream()
    except BadModel as bad:
        facts, model = {"cause": bad.cause, "detail": bad.detail}, b""
    with answer:
        answer.write(json.dumps(facts).encode() + b"\n" + model)


def imported_from(answer: bytes) -> Imported:
    """From what `main` wrote."""
    line, _, model = answer.partition(b"\n")
    if isinstance(facts := json.loads(line), dict):
        raise BadModel(**facts)
    low, high, strides, notes, files, reach = facts
    notes, files = tuple(Note(*note) for note in notes), tuple(map(Path, files))
    node = NodePath.decode_from_bam_stream(model)
    return Imported(node, Vec3(*low), Vec3(*high), strides, notes, files, reach)
