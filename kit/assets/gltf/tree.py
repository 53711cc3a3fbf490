"""The nodes of a file: which is inside which, and where each is when no clip plays."""

from collections.abc import Iterator, Sequence

import numpy as np
from panda3d.core import Mat4, Quat, Vec3, compose_matrix, decompose_matrix

from kit.assets import glb
from kit.assets.glb import Contents

# Three numbers for each of scale, shear, rotation (as angles) and translation.
type Placing = dict[str, Sequence[float]]


class Tree:
    def __init__(self, contents: Contents) -> None:
        self.nodes: list[Contents] = contents["nodes"]
        self.parents: dict[int, int] = {}
        self.matrices: dict[int, np.ndarray] = {}  # from each node's axes to the model's
        for number in glb.nodes_under(glb.roots(self.nodes), self.nodes):
            node = self.nodes[number]
            self.parents |= dict.fromkeys(node.get("children", []), number)
            self.matrices[number] = matrix_of(node)
            if number in self.parents:
                self.matrices[number] @= self.matrices[self.parents[number]]

    def up_from(self, number: int) -> Iterator[int]:
        """The node, its parent, and so on."""
        yield number
        while number in self.parents:
            number = self.parents[number]
            yield number


def angles_of(quaternion: Sequence[float]) -> Sequence[float]:
    x, y, z, w = quaternion
    return Quat(w, x, y, z).get_hpr()


def placing_of(node: Contents) -> Placing:
    if "matrix" in node:
        scale, shear, angles, place = Vec3(), Vec3(), Vec3(), Vec3()
        decompose_matrix(Mat4(*node["matrix"]), scale, shear, angles, place)
        return {"scale": scale, "shear": shear, "rotation": angles, "translation": place}
    return {
        "scale": node.get("scale", (1, 1, 1)),
        "shear": (0, 0, 0),
        "rotation": angles_of(node.get("rotation", (0, 0, 0, 1))),
        "translation": node.get("translation", (0, 0, 0)),
    }


def matrix_of(node: Contents) -> np.ndarray:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4)
    matrix = Mat4()
    compose_matrix(matrix, *(Vec3(*three) for three in placing_of(node).values()))
    return np.array(matrix, float)
