"""Turns a glTF file into Panda3D's own format. It runs as a process of its own.

So a slow file cannot freeze the game, and one that crashes the reader cannot end it. It writes a
line of JSON about the model, and then the model.
"""

import json
import math
import os
import sys
from pathlib import Path
from typing import Any

from panda3d.core import load_prc_file_data

from kit.assets import clips, glb
from kit.assets.glb import BadModel
from kit.assets.gltf.document import Document
from kit.assets.gltf.scene import model_of


def main() -> None:
    path, answer = Path(sys.argv[2]), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get into the answer
    try:
        facts, model = convert(path)
    except BadModel as bad:
        facts, model = {"cause": bad.cause, "detail": bad.detail}, b""
    with answer:
        answer.write(json.dumps(facts).encode() + b"\n" + model)


def convert(path: Path) -> tuple[dict[str, Any], bytes]:
    load_prc_file_data("", "coordinate-system y-up-left")  # as in the game: angles depend on it
    glb.inspect(path)
    with glb.errors_as_causes():
        document = Document(path)
        for name in glb.ignored_extensions(document.contents):
            document.note("extension", name)
        model = model_of(document)
    strides = clips.prepare(model)
    standing = clips.stand(model)
    bounds = model.get_tight_bounds()
    standing.clear()
    if bounds is None or not 0 < (bounds[1] - bounds[0]).length() < math.inf:
        raise BadModel("no_geometry")
    facts = {
        "low": list(bounds[0]),
        "high": list(bounds[1]),
        "clips": strides,
        "notes": sorted(document.notes),
        "files": [str(file) for file in glb.linked_files(document.contents, path)],
    }
    return facts, model.encode_to_bam_stream()
