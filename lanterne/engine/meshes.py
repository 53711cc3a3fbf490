"""Triangles from an array: a row for each corner, and a column for each of its numbers."""

from functools import cache

import numpy as np
from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
)

MESH_COLUMNS = (("vertex", 3), ("normal", 3), ("color", 3), ("traits", 4))


def node_of(rows: np.ndarray, columns: tuple[tuple[str, int], ...] = MESH_COLUMNS) -> GeomNode:
    node = GeomNode("mesh")
    geom = Geom(GeomVertexData("mesh", _vertex_format(columns), Geom.UH_static))
    geom.add_primitive(GeomTriangles(Geom.UH_static))
    node.add_geom(geom)
    refill(node, rows)
    return node


def shared_node_of(
    rows: np.ndarray, columns: tuple[tuple[str, int], ...] = MESH_COLUMNS
) -> GeomNode:
    """The same, but a corner that several triangles have is kept once, and so is lit once."""
    node = node_of(rows[:0], columns)
    if len(rows):
        fingerprints = rows.round(4) @ np.sqrt(np.arange(2, 2 + rows.shape[1]) * np.pi)
        _, firsts, which = np.unique(fingerprints, return_index=True, return_inverse=True)
        order = firsts.argsort()  # as they come, which suits the card's cache
        set_corners(node, rows[firsts[order]])
        set_triangles(node, order.argsort()[which])
    return node


def refill(node: GeomNode, rows: np.ndarray) -> None:
    """Give a node other triangles: three rows for each."""
    triangles = node.modify_geom(0).modify_primitive(0)
    triangles.clear_vertices()
    set_corners(node, rows)
    if len(rows):
        triangles.set_nonindexed_vertices(0, len(rows))


def set_corners(node: GeomNode, rows: np.ndarray) -> None:
    """Change its corners, and not which of them make each triangle."""
    numbers = np.ascontiguousarray(rows, np.float32).ravel()
    node.modify_geom(0).modify_vertex_data().modify_array_handle(0).copy_data_from(numbers)


def set_triangles(node: GeomNode, corners: np.ndarray) -> None:
    """The numbers of three corners for each."""
    triangles = node.modify_geom(0).modify_primitive(0)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(corners.astype(np.uint32).ravel())


def set_room(node: GeomNode, room: BoundingVolume) -> None:
    """Have the engine trust that it stays in there, and never measure its corners."""
    node.set_bounds(room)
    node.set_final(True)
    node.modify_geom(0).set_bounds(room)


@cache
def _vertex_format(columns: tuple[tuple[str, int], ...]) -> GeomVertexFormat:
    meanings = {"vertex": Geom.C_point, "normal": Geom.C_normal, "color": Geom.C_color}
    array = GeomVertexArrayFormat()
    for name, count in columns:
        array.add_column(name, count, Geom.NT_float32, meanings.get(name, Geom.C_other))
    return GeomVertexFormat.register_format(array)
