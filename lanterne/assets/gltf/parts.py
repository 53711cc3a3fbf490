"""A part is some triangles with one material, and the bones that they follow.

A part with no skin has one bone, which is its own node. So all parts are moved in the same way.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lanterne.assets.glb import FAN, STRIP, TRIANGLES, Contents
from lanterne.assets.gltf.document import Document
from lanterne.assets.gltf.materials import Columns, Surface, paint
from lanterne.assets.gltf.tree import Tree

MIRROR = np.diag((-1.0, 1, 1, 1))
SHAPE = {"POSITION", "NORMAL"}
DRAWN = (*SHAPE, "COLOR_0", "TEXCOORD_", "JOINTS_", "WEIGHTS_")  # how their names begin


class Bone(NamedTuple):
    node: int
    offset: np.ndarray  # from the part's axes to the node's: glTF's inverse bind matrix


@dataclass
class Part:
    node: int
    triangles: np.ndarray  # three vertex numbers in each row
    columns: Columns
    surface: Surface
    morphs: list[Columns]  # what each morph target adds to the columns, if a clip plays them
    bones: list[Bone]
    bone_numbers: np.ndarray  # a row for each vertex, or one row for all of them
    weights: np.ndarray  # how much it follows each of those bones

    def matrices(self, tree: Tree) -> np.ndarray:
        """For each row of weights, from the part's axes to the model's."""
        matrices = np.array([bone.offset @ tree.matrices[bone.node] for bone in self.bones])
        return np.einsum("vb,vbij->vij", self.weights, matrices[self.bone_numbers])

    def places(self, tree: Tree, morph_weights: list[float]) -> np.ndarray:
        """Where its vertices are in the model."""
        places = self.columns["vertex"]
        for morph, weight in zip(self.morphs, morph_weights, strict=False):
            places = places + weight * morph["vertex"]
        if not self.bones:
            return places
        x, y, z, origin = self.matrices(tree)[:, :, :3].swapaxes(0, 1)
        a, b, c = np.hsplit(places, 3)
        return a * x + b * y + c * z + origin

    def undo_mirroring(self, tree: Tree) -> None:
        """A negative scale would turn it inside out. Two mirrors more move that to its vertices."""
        if np.linalg.det(self.matrices(tree)).sum() < 0:
            self.triangles = self.triangles[:, ::-1]
            self.bones = [Bone(node, MIRROR @ offset) for node, offset in self.bones]
            for columns in (self.columns, *self.morphs):
                columns |= {name: columns[name] @ MIRROR[:3, :3] for name in ("vertex", "normal")}

    def put_at_rest(self, tree: Tree) -> None:
        """For a part that no clip moves: it then needs no bones."""
        self.columns["vertex"] = self.places(tree, [])
        x, y, z = self.matrices(tree)[:, :3, :3].swapaxes(0, 1)
        a, b, c = np.hsplit(self.columns["normal"], 3)  # these stay square to a stretched face
        self.columns["normal"] = _unit(a * np.cross(y, z) + b * np.cross(z, x) + c * np.cross(x, y))
        self.bones = []


def rest_weights(contents: Contents, node: int) -> list[float]:
    """How much of each morph target a node has when no clip plays."""
    mesh = contents["meshes"][contents["nodes"][node]["mesh"]]
    none = [0.0] * max(len(shape.get("targets", [])) for shape in mesh["primitives"])
    return contents["nodes"][node].get("weights") or mesh.get("weights") or none


def part_of(document: Document, node: int, shape: Contents, is_morphing: bool) -> Part | None:
    if shape.get("mode", TRIANGLES) < TRIANGLES:
        document.note("lines")
        return None
    if "POSITION" not in shape["attributes"] or not len(corners := _corners(document, shape)):
        return None
    if "NORMAL" in shape["attributes"]:
        used, corners = np.unique(corners, return_inverse=True)
    else:  # flat faces, which cannot share a vertex
        used, corners = corners, np.arange(len(corners))
    document.count(len(used) * (1 + len(shape.get("targets", []))) * 6)
    attributes, *targets = (
        {name: document.numbers(each[name])[used] for name in each if name.startswith(DRAWN)}
        for each in (shape["attributes"], *shape.get("targets", []))
    )
    for target, weight in zip(targets, rest_weights(document.contents, node), strict=False):
        for name in target.keys() & attributes.keys():
            if not is_morphing or name not in SHAPE:
                width = min(attributes[name].shape[1], target[name].shape[1])  # RGB or RGBA
                attributes[name][:, :width] += weight * target[name][:, :width]
    if is_morphing and any(target.keys() - SHAPE for target in targets):
        document.note("morphs")

    columns, surface = paint(document, shape.get("material"), attributes)
    columns |= {"vertex": attributes["POSITION"], "normal": _normals(attributes)}
    morphs = [_morph(attributes, target) for target in targets if is_morphing]
    bones = _bones(document, node, attributes)
    return Part(node, corners.reshape(-1, 3), columns, surface, morphs, *bones)


def _corners(document: Document, shape: Contents) -> np.ndarray:
    """Three vertex numbers for each triangle."""
    corners = np.arange(len(document.numbers(shape["attributes"]["POSITION"])))
    if "indices" in shape:
        corners = document.numbers(shape["indices"]).ravel().astype(int)
    i = np.arange(len(corners) - 2)
    if shape.get("mode") == STRIP:
        return corners[np.column_stack((i, i + 1 + i % 2, i + 2 - i % 2))].ravel()
    if shape.get("mode") == FAN:
        return corners[np.column_stack((i + 1, i + 2, 0 * i))].ravel()
    return corners[: len(corners) // 3 * 3]


def _normals(attributes: Columns) -> np.ndarray:
    if "NORMAL" in attributes:
        return attributes["NORMAL"]
    a, b, c = attributes["POSITION"].reshape(-1, 3, 3).swapaxes(0, 1)
    return _unit(np.cross(b - a, c - a)).repeat(3, axis=0)


def _morph(attributes: Columns, target: Columns) -> Columns:
    changed = {name: attributes[name] + target.get(name, 0) for name in attributes.keys() & SHAPE}
    return {
        "vertex": changed["POSITION"] - attributes["POSITION"],
        "normal": _normals(changed) - _normals(attributes),
    }


def _bones(
    document: Document, node: int, attributes: Columns
) -> tuple[list[Bone], np.ndarray, np.ndarray]:
    skin_number = document.contents["nodes"][node].get("skin")
    if skin_number is None or "JOINTS_0" not in attributes:
        return [Bone(node, np.eye(4))], np.zeros((1, 1), int), np.ones((1, 1))
    skin = document.contents["skins"][skin_number]
    offsets = np.array([np.eye(4)] * len(skin["joints"]))
    if "inverseBindMatrices" in skin:
        offsets = document.numbers(skin["inverseBindMatrices"]).reshape(-1, 4, 4)
    sets = range(sum(name.startswith("JOINTS_") for name in attributes))
    weights = np.hstack([attributes[f"WEIGHTS_{number}"] for number in sets])
    weights[weights.sum(axis=1) == 0, 0] = 1
    numbers = np.hstack([attributes[f"JOINTS_{number}"] for number in sets]) * (weights > 0)
    bones = [Bone(joint, offsets[number]) for number, joint in enumerate(skin["joints"])]
    return bones, numbers.astype(int), weights / weights.sum(axis=1, keepdims=True)


def _unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300)
