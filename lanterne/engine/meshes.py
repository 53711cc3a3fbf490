"""Triangles from an array: a row for each corner, and a column for each of its numbers."""

import numpy as np
from panda3d.core import GeomNode

from lanterne.engine.geoms import empty_node, refill, set_corners, set_triangles

MESH_COLUMNS = (("vertex", 3), ("normal", 3), ("color", 3), ("traits", 4))


def node_of(rows: np.ndarray, columns: tuple[tuple[str, int], ...] = MESH_COLUMNS) -> GeomNode:
    node = empty_node(columns)
    refill(node, rows)
    return node


def shared_node_of(
    rows: np.ndarray, columns: tuple[tuple[str, int], ...] = MESH_COLUMNS
) -> GeomNode:
    """The same, but a corner that several triangles have is kept once, and so is lit once."""
    node = node_of(rows[:0], columns)
    if len(rows):
        corners, triangles = shared_corners(rows)
        set_corners(node, corners)
        set_triangles(node, triangles)
    return node


def shared_corners(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each different row once, and which of those each row is."""
    fingerprints = rows.round(4) @ np.sqrt(np.arange(2, 2 + rows.shape[1]) * np.pi)
    _, firsts, which = np.unique(fingerprints, return_index=True, return_inverse=True)
    order = firsts.argsort()  # as they come, which suits the card's cache
    return rows[firsts[order]], order.argsort()[which]
