"""A Pattern is the shape that the actors of a 3D batch share, in any size and colour."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import numpy as np

from lanterne.assets.pictures import Frames
from lanterne.engine.meshes import MESH_COLUMNS, shared_corners
from lanterne.engine.panda import NodePath
from lanterne.looks.sketch import SQUARE
from lanterne.rules.actor import Actor
from lanterne.rules.known_looks import BOXES, SHAPES
from lanterne.rules.shapes_3d import sides_in_3d
from lanterne.showing.actor_looks_3d import (
    alpha_of,
    card_shape,
    glow_of,
    is_a_card,
    pictures_by_face,
    round_shape,
    solid_shape,
)
from lanterne.world.mesh import Mesh, Triple
from lanterne.world.model import Model
from lanterne.world.pictured import PICTURED_COLUMNS, give_picture

CORNERS = [0, 1, 2, 5]  # of the six that a square's two triangles have
TRIANGLES = np.array([0, 1, 2, 0, 2, 3])
SQUARE_CORNERS = SQUARE[CORNERS]
ALPHAS = 32  # steps from 0 to 1: each needs a batch of its own
MOST_CORNERS = 4000  # of a model: a larger one gains nothing from being copied into a batch


class Part(NamedTuple):
    """What one draw can show of it. Each corner begins with its place, its normal and its paint."""

    faces: np.ndarray  # for each, a row for each corner. Only a cube has more than one
    bits: np.ndarray  # which face of a cube each is
    triangles: np.ndarray  # of one face
    columns: tuple[tuple[str, int], ...]
    dress: Callable[[Model], object] = id  # gives it its shader and its pictures
    frames: Frames | None = None
    animation: str | int | None = None
    spots: np.ndarray = SQUARE_CORNERS  # where the corners of a face are on its picture

    @property
    def is_animated(self) -> bool:
        return bool(self.frames and len(self.frames.numbers(self.animation)) > 1)


class Pattern(NamedTuple):
    parts: list[Part]
    sides_of: Callable[[Actor], Triple]  # its width, its height and its length, for one actor
    is_a_card: bool = False
    is_a_block: bool = False  # a cube that nothing shows through


class Look(NamedTuple):
    """The same for all that one batch can draw."""

    shape: Hashable
    alpha: float
    glow: Triple | None


def look_of(actor: Actor) -> Look:
    alpha = round(alpha_of(actor) * ALPHAS) / ALPHAS
    return Look((actor.model, actor.texture, actor.animation), alpha, glow_of(actor))


def pattern_of(actor: Actor) -> Pattern | None:
    """None if no batch can draw it."""
    if actor.model not in SHAPES:
        return pattern_of_model(actor)
    if not actor.texture:
        mesh = solid_shape(actor.model, 1, 1, 1, "#ffffff")
        if actor.model in BOXES:
            return Pattern([squares(mesh, list(range(6)))], upright_sides, is_a_block=True)
        rows, triangles = shared_corners(mesh.rows)
        return Pattern([Part(rows[None], np.array([1]), triangles, MESH_COLUMNS)], upright_sides)
    frames = actor.game._kit_files().frames(actor.texture, actor.animation)
    if is_a_card(actor, frames):
        card = pictured(card_shape(frames, 1, "#ffffff"), [0], frames, actor.animation, True)
        return Pattern([card], lambda each: (sides_in_3d(each)[2],) * 3, is_a_card=True)
    if actor.model not in BOXES:
        mesh, spots = round_shape(actor.model, "#ffffff")
        part = pictured(mesh, [0], frames, actor.animation)
        corners, triangles = np.pad(mesh.rows, ((0, 0), (0, 2)))[None], np.arange(len(spots))
        part = part._replace(faces=corners, triangles=triangles, spots=spots)
        return Pattern([part], upright_sides)
    cube = solid_shape("cube", 1, 1, 1, "#ffffff")
    pictures = pictures_by_face(actor) or [(list(range(6)), frames)]
    parts = [pictured(cube, faces, each, actor.animation) for faces, each in pictures]
    is_opaque = all(each.bitmap.is_opaque for _, each in pictures)
    return Pattern(parts, upright_sides, is_a_block=is_opaque)


def upright_sides(actor: Actor) -> Triple:
    length, width, tall = sides_in_3d(actor)
    return width, tall, length


def squares(mesh: Mesh, faces: list[int]) -> Part:
    corners = mesh.rows.reshape(-1, 6, mesh.rows.shape[1])[faces][:, CORNERS]
    return Part(corners, 2 ** np.array(faces), TRIANGLES, MESH_COLUMNS)


def pictured(
    mesh: Mesh, faces: list[int], frames: Frames, animation: str | int | None, is_flat: bool = False
) -> Part:
    def dress(model: Model) -> None:
        fragment = "opaque.frag" if frames.bitmap.is_opaque else "pictured.frag"
        model.use_shader("pictured.vert", fragment)
        model.set_two_sided(is_flat)
        give_picture(model, frames.bitmap)

    part = squares(mesh, faces)
    corners = np.pad(part.faces, ((0, 0), (0, 0), (0, 2)))
    return Part(corners, part.bits, TRIANGLES, PICTURED_COLUMNS, dress, frames, animation)


def pattern_of_model(actor: Actor) -> Pattern | None:
    """Only a small one that has no clips, and that is not seen through."""
    from lanterne.assets.actor_model import imported_for  # slow to import, and few games need it
    from lanterne.assets.gltf.pieces import COLUMNS
    from lanterne.assets.imported_model import foot_of, zoom_for

    imported = imported_for(actor.game, actor.model)
    is_blended = any(piece.surface.alpha_mode == "BLEND" for piece in imported.pieces)
    if imported.clips or is_blended or sum(len(p.rows) for p in imported.pieces) > MOST_CORNERS:
        return None

    def dress(path: NodePath, model: Model) -> None:
        model.use_shader("imported.vert", "imported.frag")
        model.shape.set_state(path.get_state())

    def sides_of(each: Actor) -> Triple:
        length, width, tall = sides_in_3d(each)
        return (zoom_for(imported, (max(length, width), tall)),) * 3

    parts, paths = [], imported.node.find("**/glTF axes").get_children()
    for path, piece in zip(paths, imported.pieces, strict=True):
        rows = piece.rows.copy()
        rows[:, (0, 3)] *= -1  # as those axes do
        rows[:, :3] -= tuple(foot_of(imported, keeps_origin=True))
        triangles = piece.triangles.ravel().astype(int)
        parts.append(Part(rows[None], np.array([1]), triangles, COLUMNS, partial(dress, path)))
    return Pattern(parts, sides_of)
