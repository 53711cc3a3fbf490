"""The corners and the triangles of a node."""

import numpy as np

from lanterne.browser.panda.bounds import BoundingVolume
from lanterne.browser.panda.nodes import Geom, GeomNode


def empty_node(columns: tuple[tuple[str, int], ...]) -> GeomNode:
    node = GeomNode("mesh")
    node.set_geom(Geom(columns))
    return node


def refill(node: GeomNode, rows: np.ndarray) -> None:
    set_corners(node, rows)
    node.change("triangles", None)


def set_corners(node: GeomNode, rows: np.ndarray) -> None:
    node.change("corners", np.array(rows, np.float32))


def overwrite_corners(node: GeomNode, rows: np.ndarray) -> None:
    set_corners(node, rows)


def set_triangles(node: GeomNode, corners: np.ndarray) -> None:
    node.change("triangles", corners.astype(np.uint32))


def set_room(node: GeomNode, room: BoundingVolume) -> None:
    node.set_bounds(room)
