"""Model: a Mesh, shown in the world."""

import math
from pathlib import Path

import numpy as np
from ursina import Entity, Vec3, scene

from lanterne.algorithms.geometry import Rect, heading
from lanterne.engine.discard import discard
from lanterne.engine.geoms import refill
from lanterne.engine.meshes import shared_node_of
from lanterne.engine.panda import (
    BitMask32,
    CullBinManager,
    DepthTestAttrib,
    GeomNode,
    NodePath,
    TransparencyAttrib,
)
from lanterne.looks.programs import load_shader
from lanterne.world.mesh import Mesh, Triple, on_map
from lanterne.world.painting import Painting

# The cameras that shadows are made with. Each sees one kind of node.
STILL, MOVING, GROUND = BitMask32.bit(10), BitMask32.bit(11), BitMask32.bit(12)
EVERY_CAMERA = BitMask32.lower_on(31)

SEE_THROUGH = "see-through"  # after all that is solid, even what is in the "fixed" bin
CullBinManager.get_global_ptr().add_bin(SEE_THROUGH, CullBinManager.BT_back_to_front, 41)
MOSTLY_THERE = 0.6  # with less alpha, it casts no shadow, and its far parts show through its near


class Model(Entity):
    """It can move, and its shadow follows. For what never moves, `Scenery` is much cheaper."""

    def __init__(self, parent: NodePath, mesh: Mesh = Mesh(), casts_shadow: bool = True) -> None:
        super().__init__(parent=parent, shader=None, add_to_scene_entities=False)
        self.shape = self.attach_new_node(shared_node_of(mesh.rows))
        self._is_flashing = self.has_kept_shadow = False
        self.casts_shadow = casts_shadow
        if casts_shadow:
            self.shape.set_tag("casts shadow", "")
        else:
            self.hide(MOVING)

    def keep_shadow(self) -> None:
        """For one that stands still, and casts none as it moves: its shadow is drawn once."""
        self.show_through(STILL)
        self.has_kept_shadow = True

    def show_shadow(self, is_shown: bool) -> None:
        """Its own, and those of the models that it carries."""
        (NodePath.show if is_shown else NodePath.hide)(self, MOVING)

    def use_shader(self, vertex: str | Path, fragment: str | Path, **inputs: object) -> None:
        """In place of the usual lit one. The world compiles it with the options of its preset.

        A Painting among the `inputs` is a picture, and tells the shader its `painted_area`.
        """
        self.set_python_tag("shader files", (vertex, fragment))
        for name, value in inputs.items():
            if isinstance(value, Painting):
                self.set_shader_input("painted_area", area_for_shader(value.area))
            self.set_shader_input(name, value.texture() if isinstance(value, Painting) else value)

    def reshape(self, mesh: Mesh) -> None:
        """Show another mesh. It is for a model that was made with none."""
        refill(self.shape.node(), mesh.rows)

    def remove(self) -> None:
        discard(self)

    def put(self, spot: Triple, yaw: float = 0, pitch: float = 0, roll: float = 0) -> None:
        """Move it and turn it, from its parent. The angles are those of `Mesh.turned`."""
        self.set_pos_hpr(spot, (-yaw, -pitch, roll))

    def move_to(self, spot: Triple) -> None:
        """Put it at a spot of the world, wherever its parent is. It still turns with that."""
        self.set_pos(self.get_parent().get_relative_point(scene, spot))

    def spot_of(self, offset: Triple = (0, 0, 0)) -> Vec3:
        """Where a point of its mesh is in the world."""
        return Vec3(*scene.get_relative_point(self, offset))

    def stand(self, place: tuple[float, float], facing: float, height: float = 0) -> None:
        """Put it at a place of the map, looking along an angle of it, wherever its parent is."""
        parent, ahead = self.get_parent(), heading(facing) + place
        spot = parent.get_relative_point(scene, on_map(place, height))
        across, _, forward = parent.get_relative_point(scene, on_map(ahead, height)) - spot
        self.put(spot, yaw=math.degrees(math.atan2(across, forward)))

    def fade(self, alpha: float) -> None:
        """Make it see-through. It is dearer to draw from then on, even with an alpha of 1."""
        self.set_shader_input("actor_alpha", float(alpha))
        self.set_transparency(TransparencyAttrib.M_alpha, 1)
        self.set_bin(SEE_THROUGH, 0)
        self.set_depth_write(alpha > MOSTLY_THERE)
        if self.casts_shadow:
            self.show_shadow(alpha > MOSTLY_THERE)

    def flash(self, tint: tuple[float, float, float], amount: float) -> None:
        """Wash it with a colour, as when it is hit. An amount of 0 ends that."""
        if amount or self._is_flashing:
            self.set_shader_input("flash", (*tint, amount))
            self._is_flashing = amount > 0

    def draw_in_turn(self, turn: int) -> None:
        """Draw it after the rest of the world. A Decal's turn is -3, and an outline's -2."""
        self.set_bin("fixed", turn)

    def show_when_hidden(self) -> None:
        """Where something that was drawn earlier hides it, its outline shows through that."""
        self.shape.instance_to(self._new_outline())

    def _new_outline(self) -> "Model":
        outline = Model(self, casts_shadow=False)
        outline.set_shader(load_shader("ghost.vert", "ghost.frag"), 50)
        outline.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        outline.set_depth_write(False)
        outline.set_bin("fixed", -2, priority=1)
        return outline


type Baked = tuple[GeomNode, ...]


def baked(mesh: Mesh, tile: float = 1000) -> Baked:
    """A mesh made ready for `Scenery`. Cache this, and a live edit has much less to do."""
    triangles = mesh.rows.reshape(-1, 3, mesh.rows.shape[1])
    column, row = np.clip(np.round(triangles[:, 0, (0, 2)] / tile), -2, 2).T
    tiles = column * 5 + row
    return tuple(
        shared_node_of(triangles[tiles == number].reshape(-1, mesh.rows.shape[1]))
        for number in set(tiles.tolist())
    )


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
            self.keep_shadow()


class Terrain(Scenery):
    """The ground: a white mesh, with a painting laid over it from above."""

    def __init__(self, parent: NodePath, mesh: Mesh | Baked, painting: Painting) -> None:
        super().__init__(parent, mesh, casts_shadow=False)
        self.area, picture = painting.area, painting.texture()
        where = area_for_shader(self.area)
        self.use_shader("terrain.vert", "textured.frag", ground_picture=painting, ground_area=where)
        self.set_texture(picture)
        self.set_bin("behind", 0)
        self.set_tag("ground", "")
        self.show_through(GROUND)


class Water(Scenery):
    """Scenery with no shadow, drawn after the ground: its shader runs only where it is seen."""

    def __init__(self, parent: NodePath, mesh: Mesh | Baked) -> None:
        super().__init__(parent, mesh, casts_shadow=False)
        self.set_bin("behind", 1)


def area_for_shader(area: Rect) -> tuple[float, float, float, float]:
    """Its south-west corner in the world, and 1 / its sides."""
    return area.x, -area.bottom, 1 / area.width, 1 / area.height
