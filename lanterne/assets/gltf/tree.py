"""The nodes of a file: which is inside which, and where each is."""

from collections.abc import Iterator

import numpy as np

from lanterne.assets import glb
from lanterne.assets.glb import Contents


class Tree:
    def __init__(self, nodes: list[Contents]) -> None:
        self.nodes = nodes
        self.parents: dict[int, int] = {}
        self.matrices: dict[int, np.ndarray] = {}  # from each node's axes to the model's
        for number in glb.nodes_under(glb.roots(nodes), nodes):
            self.parents |= dict.fromkeys(nodes[number].get("children", []), number)
            self.matrices[number] = matrix_of(nodes[number])
            if number in self.parents:
                self.matrices[number] @= self.matrices[self.parents[number]]

    def up_from(self, number: int) -> Iterator[int]:
        """The node, its parent, and so on."""
        yield number
        while number in self.parents:
            number = self.parents[number]
            yield number


def matrix_of(node: Contents) -> np.ndarray:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4)
    x, y, z, w = node.get("rotation", (0, 0, 0, 1))
    spin, matrix = np.array([(0, z, -y), (-z, 0, x), (y, -x, 0)]), np.eye(4)
    matrix[:3, :3] += 2 * (w * spin + spin @ spin) / (x * x + y * y + z * z + w * w or 1)
    matrix[:3] *= np.reshape(node.get("scale", (1, 1, 1)), (3, 1))
    matrix[3, :3] = node.get("translation", (0, 0, 0))
    return matrix
