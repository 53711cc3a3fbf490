"""Model: a Mesh, shown in the world."""

from functools import cache
from pathlib import Path

import numpy as np
from ursina import Entity

from lanterne.algorithms.geometry import Rect
from lanterne.engine.panda import (
    BitMask32,
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
)
from lanterne.world.mesh import Mesh, on_map, yaw_of
from lanterne.world.painting import Painting

# The cameras that shadows are made with. Each sees one kind of node.
STILL, MOVING, GROUND = BitMask32.bit(10), BitMask32.bit(11), BitMask32.bit(12)
EVERY_CAMERA = BitMask32.lower_on(31)
MESH_COLUMNS = (("vertex", 3), ("normal", 3), ("color", 3), ("traits", 4))


class Model(Entity):
    """It can move, and its shadow follows. For what never moves, `Scenery` is much cheaper."""

    def __init__(self, parent: NodePath, mesh: Mesh = Mesh(), casts_shadow: bool = True) -> None:
        super().__init__(parent=parent, shader=None, add_to_scene_entities=False)
        self.shape = self.attach_new_node(shared_node_of(mesh.rows))
        self._is_flashing = False
        if casts_shadow:
            self.shape.set_tag("casts shadow", "")
        else:
            self.hide(MOVING)

    def use_shader(self, vertex: str | Path, fragment: str | Path) -> None:
        """In place of the usual lit one. The world compiles it with the options of its preset."""
        self.set_python_tag("shader files", (vertex, fragment))

    def stand(self, place: tuple[float, float], facing: float, height: float = 0) -> None:
        """Put it at a place of the map, looking along an angle of the map."""
        self.set_pos_hpr(on_map(place, height), (-yaw_of(facing), 0, 0))

    def flash(self, tint: tuple[float, float, float], amount: float) -> None:
        """Wash it with a colour, as when it is hit. An amount of 0 ends that."""
        if amount or self._is_flashing:
            self.set_shader_input("flash", (*tint, amount))
            self._is_flashing = amount > 0


type Baked = tuple[GeomNode, ...]


def baked(mesh: Mesh, tile: float = 1000) -> Baked:
    """A mesh made ready for `Scenery`. Cache this, and a live edit has much less to do."""
    triangles = mesh.rows.reshape(-1, 3, mesh.rows.shape[1])
    column, row = np.clip(np.round(triangles[:, 0, (0, 2)] / tile), -2, 2).T
    tiles = column * 5 + row
    nodes = tuple(
        shared_node_of(triangles[tiles == number].reshape(-1, mesh.rows.shape[1]))
        for number in set(tiles.tolist())
    )
    for node in nodes:
        node.set_bounds_type(BoundingVolume.BT_box)  # tighter than a ball, for what never turns
    return nodes


class Scenery(Model):
    """What stands still, merged into a few tiles. Its shadows are drawn once, and kept."""

    def __init__(
        self, parent: NodePath, mesh: Mesh | Baked, casts_shadow: bool = True, tile: float = 1000
    ) -> None:
        """The engine skips each tile that is out of view."""
        super().__init__(parent, casts_shadow=False)
        for node in baked(mesh, tile) if isinstance(mesh, Mesh) else mesh:
            self.shape.attach_new_node(node.make_copy())
        if casts_shadow:
            self.show_through(STILL)


class Terrain(Scenery):
    """The ground: a white mesh, with a painting laid over it from above."""

    def __init__(self, parent: NodePath, mesh: Mesh | Baked, painting: Painting) -> None:
        super().__init__(parent, mesh, casts_shadow=False)
        self.area, picture = painting.area, painting.texture()
        self.use_shader("terrain.vert", "textured.frag")
        self.set_texture(picture)
        where = area_for_shader(self.area)
        self.set_shader_inputs(painted_area=where, ground_area=where, ground_picture=picture)
        self.set_bin("behind", 0)
        self.set_tag("ground", "")
        self.show_through(GROUND)


def area_for_shader(area: Rect) -> tuple[float, float, float, float]:
    """Its south-west corner in the world, and 1 / its sides."""
    return area.x, -area.bottom, 1 / area.width, 1 / area.height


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
        geom = node.modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(rows[firsts[order]].ravel())
        triangles = geom.modify_primitive(0)
        triangles.set_index_type(Geom.NT_uint32)
        indices = order.argsort()[which].astype(np.uint32)
        triangles.modify_vertices().modify_handle().copy_data_from(indices)
    return node


def refill(node: GeomNode, rows: np.ndarray) -> None:
    """Give a node other triangles: three rows for each."""
    geom = node.modify_geom(0)
    triangles = geom.modify_primitive(0)
    triangles.clear_vertices()
    numbers = np.ascontiguousarray(rows, np.float32).ravel()
    geom.modify_vertex_data().modify_array_handle(0).copy_data_from(numbers)
    if len(rows):
        triangles.set_nonindexed_vertices(0, len(rows))


@cache
def _vertex_format(columns: tuple[tuple[str, int], ...]) -> GeomVertexFormat:
    meanings = {"vertex": Geom.C_point, "normal": Geom.C_normal, "color": Geom.C_color}
    array = GeomVertexArrayFormat()
    for name, count in columns:
        array.add_column(name, count, Geom.NT_float32, meanings.get(name, Geom.C_other))
    return GeomVertexFormat.register_format(array)
