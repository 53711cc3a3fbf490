"""The corners and the triangles of a node, as Panda3D keeps them."""

from functools import cache

import numpy as np
from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayData,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
)


def empty_node(columns: tuple[tuple[str, int], ...]) -> GeomNode:
    node = GeomNode("mesh")
    geom = Geom(GeomVertexData("mesh", _vertex_format(columns), Geom.UH_static))
    geom.add_primitive(GeomTriangles(Geom.UH_static))
    for each in (geom, node):  # a box where that is tighter than a ball, so that more is skipped
        each.set_bounds_type(BoundingVolume.BT_best)
    node.add_geom(geom)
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


def overwrite_corners(node: GeomNode, rows: np.ndarray) -> None:
    """The same for a node that is never copied. The engine then asks for no new memory."""
    data = node.modify_geom(0).modify_vertex_data()
    if not node.has_python_tag("corners"):
        node.set_python_tag(
            "corners", GeomVertexArrayData(data.format.get_array(0), Geom.UH_dynamic)
        )
    array = node.get_python_tag("corners")
    array.modify_handle().copy_data_from(np.ascontiguousarray(rows, np.float32).ravel())
    data.set_array(0, array)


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
