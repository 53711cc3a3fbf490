"""A model's pieces, as the engine draws them."""

import numpy as np

from lanterne.assets.gltf.pieces import COLUMNS, Piece
from lanterne.assets.gltf.skeleton import Skeleton
from lanterne.assets.gltf.textures import Skin
from lanterne.engine.geoms import set_corners, set_triangles
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import NodePath, TransparencyAttrib
from lanterne.world.model import SEE_THROUGH


def model_of(pieces: list[Piece], skins: list[Skin]) -> NodePath:
    """The textures of each surface are numbers in `skins`."""
    model, textures = NodePath("model"), [skin.texture() for skin in skins]
    axes = model.attach_new_node("glTF axes")
    axes.set_sx(-1)  # a model that faces +z has its left at +x in glTF, and at -x here
    for piece in pieces:
        path = axes.attach_new_node(node_of(piece.rows[:0], COLUMNS))
        set_corners(path.node(), piece.rows)
        set_triangles(path.node(), piece.triangles)
        paint, glow = (textures[number or 0] for number in piece.surface.textures)
        path.set_shader_inputs(paint_picture=paint, glow_picture=glow)
        if piece.surface.has_two_sides:
            path.set_two_sided(True)
        if piece.surface.alpha_mode == "BLEND":
            path.set_transparency(TransparencyAttrib.M_alpha)
            path.set_bin(SEE_THROUGH, 0)
    return model


def moving_in(model: NodePath, pieces: list[Piece]) -> list[tuple[NodePath, Piece]]:
    paths = model.find("**/glTF axes").get_children()
    return [(path, piece) for path, piece in zip(paths, pieces, strict=True) if len(piece.mixes)]


def put_in_pose(moving: list[tuple[NodePath, Piece]], skeleton: Skeleton, pose: np.ndarray) -> None:
    bones = skeleton.bones(pose)
    for path, piece in moving:
        set_corners(path.node(), piece.posed(bones, pose))
