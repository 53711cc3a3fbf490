"""One Panda3D Character for the whole model, and its clips.

Each node that holds a bone is a joint. So is each bone: a last joint, which the vertices follow.
The joints are made with no transform, and all their placing is in the clips. So the model has its
shape only while a clip poses it.
"""

from collections.abc import Sequence

import numpy as np
from panda3d import core as p3d

from lanterne.assets.clips import BONE
from lanterne.assets.glb import Contents
from lanterne.assets.gltf.document import Document
from lanterne.assets.gltf.keyframes import Clip
from lanterne.assets.gltf.parts import Bone, rest_weights
from lanterne.assets.gltf.tree import Tree

# Panda3D's names for a joint's tables of numbers.
TABLES = {"scale": "ijk", "shear": "abc", "rotation": "hpr", "translation": "xyz"}

type Placing = dict[str, Sequence[float]]  # three numbers for each of those


class Skeleton:
    def __init__(self, document: Document, tree: Tree) -> None:
        self.document, self.tree = document, tree
        self.character = p3d.Character("model")
        self.bundle = self.character.get_bundle(0)
        self._joints: dict[str, p3d.PartGroup] = {"model": self.bundle}
        self._rest: dict[str, tuple[str, int | None, Placing]] = {}  # its parent, node and place
        self._bones: dict[tuple[int, bytes], p3d.JointVertexTransform] = {}
        self._sliders: dict[tuple[int, int], p3d.CharacterVertexSlider] = {}

    def transform_of(self, bone: Bone) -> p3d.JointVertexTransform:
        key = bone.node, bone.offset.tobytes()
        if key not in self._bones:
            parent = "model"
            for node in reversed(list(self.tree.up_from(bone.node))):
                if str(node) not in self._joints:
                    self._add_joint(str(node), parent, node, placing_of(self.tree.nodes[node]))
                parent = str(node)
            name = f"{BONE} {len(self._bones)}"
            self._add_joint(name, parent, None, placing_of({"matrix": bone.offset.ravel()}))
            self._bones[key] = p3d.JointVertexTransform(self._joints[name])
        return self._bones[key]

    def slider_of(self, node: int, target: int) -> p3d.CharacterVertexSlider:
        if (node, target) not in self._sliders:
            slider = p3d.CharacterSlider(self.bundle, f"slider {node} {target}")
            self._sliders[node, target] = p3d.CharacterVertexSlider(slider)
        return self._sliders[node, target]

    def animation(self, name: str, clip: Clip) -> p3d.AnimBundleNode:
        """Call it once every part has asked for its bones and sliders."""
        animation = p3d.AnimBundle(name, (clip.frames - 1) / clip.seconds, clip.frames)
        channels = {"model": animation}
        for joint, (parent, node, placing) in self._rest.items():
            channels[joint] = p3d.AnimChannelMatrixXfmTable(channels[parent], joint)
            for path, letters in TABLES.items():
                rows = self._frames(clip, node, path, placing[path])
                for letter, values in zip(letters, rows, strict=True):
                    channels[joint].set_table(letter.encode(), _table(values))
        for (node, target), slider in self._sliders.items():
            at_rest = np.array([rest_weights(self.document.contents, node)])
            weights = clip.channels.get((node, "weights"), at_rest)[:, target]
            channel = p3d.AnimChannelScalarTable(animation, slider.name.name)
            channel.set_table(_table(weights.tolist()))
        animation.sort_descendants()  # Panda3D pairs channels with joints in the order of names
        self.bundle.sort_descendants()
        return p3d.AnimBundleNode(name, animation)

    def _add_joint(self, name: str, parent: str, node: int | None, placing: Placing) -> None:
        self._joints[name] = p3d.CharacterJoint(
            self.character, self.bundle, self._joints[parent], name, p3d.Mat4.ident_mat()
        )
        self._rest[name] = parent, node, placing

    def _frames(
        self, clip: Clip, node: int | None, path: str, at_rest: Sequence[float]
    ) -> list[list[float]]:
        """Three lists of numbers. What never changes needs only one number."""
        if node is None or (node, path) not in clip.channels:
            return [[value] for value in at_rest]
        rows = clip.channels[node, path]
        rows = rows if np.ptp(rows, axis=0).any() else rows[:1]
        if path == "rotation":
            rows = np.array([angles_of(row) for row in rows.tolist()])
        return rows.T.tolist()


def angles_of(quaternion: Sequence[float]) -> Sequence[float]:
    x, y, z, w = quaternion
    angles = p3d.LQuaterniond(w, x, y, z).get_hpr()
    return angles.x, angles.y, angles.z  # numpy is very slow to read a vector


def placing_of(node: Contents) -> Placing:
    if "matrix" in node:
        scale, shear, angles, place = (p3d.Vec3D() for _ in range(4))
        p3d.decompose_matrix(p3d.Mat4D(*node["matrix"]), scale, shear, angles, place)
        return {"scale": scale, "shear": shear, "rotation": angles, "translation": place}
    return {
        "scale": node.get("scale", (1, 1, 1)),
        "shear": (0, 0, 0),
        "rotation": angles_of(node.get("rotation", (0, 0, 0, 1))),
        "translation": node.get("translation", (0, 0, 0)),
    }


def _table(values: list[float]) -> p3d.CPTA_float:
    return p3d.CPTA_float(p3d.PTA_float(values))
