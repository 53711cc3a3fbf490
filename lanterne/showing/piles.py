"""A Pile is one mesh for actors of one pattern: all those that move, or a square of the rest."""

from typing import TYPE_CHECKING

import numpy as np
from ursina import scene

from lanterne.engine.geoms import empty_node, overwrite_corners, set_room, set_triangles
from lanterne.engine.panda import BoundingBox, BoundingVolume, GeomNode
from lanterne.showing.actor_looks_3d import card_turn
from lanterne.showing.patterns import Look, Part, Pattern
from lanterne.world.model import MOSTLY_THERE, Model
from lanterne.world.pictured import on_picture

if TYPE_CHECKING:
    from lanterne.showing.crowd_3d import Member
    from lanterne.showing.view import View

# A member's numbers. Its sides and its stretch are across, up and ahead, as its pattern has them.
PLACE, TURN, STRETCH, SIDES, PAINT = (slice(start, start + 3) for start in range(0, 15, 3))
BEGAN, NUMBERS = 15, 16


class Batch:
    """All that have one pattern. The shadows of those that stand still are drawn once."""

    def __init__(self, pattern: Pattern, look: Look, view: "View") -> None:
        self.pattern, self.look, self.piles = pattern, look, dict[object, Pile]()
        self.is_lively = pattern.is_a_card or any(part.is_animated for part in pattern.parts)
        self.still = [self._model(part, False) for part in pattern.parts]
        self.moving = [self._model(part, True) for part in pattern.parts]
        view.world.refresh(has_scenery=False)

    def pile_at(self, square: object) -> "Pile":
        """With None, that of those which move."""
        if square not in self.piles:
            self.piles[square] = Pile(self, square)
        return self.piles[square]

    def _model(self, part: Part, moves: bool) -> Model:
        has_shadow = self.look.alpha > MOSTLY_THERE and not self.pattern.is_a_card
        model = Model(scene, casts_shadow=has_shadow and moves)
        if has_shadow and not moves:
            model.keep_shadow()
        part.dress(model)
        if self.look.alpha < 1:
            model.fade(self.look.alpha)
        if self.look.glow:
            model.set_shader_input("actor_glow", self.look.glow)
        return model


class Pile:
    def __init__(self, batch: Batch, square: object) -> None:
        self.batch, self.square = batch, square
        self.members: dict[Member, None] = {}  # those of which something can be seen
        self.count = 0  # with those that are wholly hidden
        self.rows, self.faces = np.zeros((0, NUMBERS)), np.zeros(0, int)
        self.shown_for: object = None
        self.counts: dict[int, int] = {}  # of the faces that each part has triangles for
        models = batch.still if square else batch.moving
        self.paths = [
            model.shape.attach_new_node(empty_node(part.columns))
            for model, part in zip(models, batch.pattern.parts, strict=True)
        ]
        for path in self.paths:
            path.node().set_bounds_type(BoundingVolume.BT_box)

    def gather(self, blend: float) -> None:
        """Its members have changed. With none left, it is removed."""
        if not self.count:
            del self.batch.piles[self.square]
            for path in self.paths:
                path.remove_node()
            return
        numbers = bytearray().join([each.numbers for each in self.members])
        self.rows, self.shown_for = np.frombuffer(numbers).reshape(-1, NUMBERS), None
        self.faces = np.array([each.faces for each in self.members], int)
        if not self.square:
            before = np.array([each.before for each in self.members], float)
            self.rows[:, PLACE] = before + (self.rows[:, PLACE] - before) * blend

    def draw(self, view: "View") -> None:
        """It fills its meshes only if they would be different."""
        pattern, seconds = self.batch.pattern, np.maximum(view.time - self.rows[:, BEGAN], 0)
        cells = [
            p.frames.cells_after(p.animation, seconds) if p.frames else None for p in pattern.parts
        ]
        turn = card_turn(view) if pattern.is_a_card else None
        wanted = turn, [each.tobytes() for each in cells if each is not None]
        if self.count and wanted != self.shown_for:
            self.shown_for = wanted
            turns = turn_matrices(np.array([turn]) if turn else self.rows[:, TURN])
            for path, part, own_cells in zip(self.paths, pattern.parts, cells, strict=True):
                self.fill(path.node(), part, turns, own_cells)

    def fill(self, node: GeomNode, part: Part, turns: np.ndarray, cells: np.ndarray | None) -> None:
        whose, which = np.nonzero(self.faces[:, None] & part.bits)
        stretched = self.rows[:, STRETCH, None] * turns
        stretched, rows = stretched[whose].astype("f4"), self.rows[whose].astype("f4")
        width, sides = part.faces.shape[2], np.maximum(rows[:, SIDES, None], 1e-4)
        # One product moves, turns and paints every corner, and copies the rest of its numbers.
        changes = np.tile(np.eye(width + 1, width, dtype="f4"), (len(whose), 1, 1))
        changes[:, :3, :3], changes[:, 3:6, 3:6] = stretched * sides, stretched / sides
        changes[:, (6, 7, 8), (6, 7, 8)] = rows[:, PAINT]
        changes[:, -1, :3] = rows[:, (0, 2, 1)] * (1, 1, -1)
        faces = np.dstack([part.faces, np.ones(part.faces.shape[:2], "f4")])
        corners = (faces[which] if len(faces) > 1 else faces) @ changes
        if part.frames and cells is not None:
            corners[:, :, -2:] = on_picture(part.frames.bitmap, cells, part.spots)[whose]
        overwrite_corners(node, corners)
        if self.counts.get(id(part)) != (count := len(whose)):
            self.counts[id(part)] = count
            set_triangles(node, np.arange(count)[:, None] * corners.shape[1] + part.triangles)
        if not self.square:  # or the engine would measure every corner in each frame
            reach = np.abs(part.faces[:, :, :3]).max(axis=(0, 1)) @ np.abs(changes[:, :3, :3])
            low, high = (
                (changes[:, -1, :3] - reach).min(axis=0),
                (changes[:, -1, :3] + reach).max(axis=0),
            )
            set_room(node, BoundingBox(tuple(low.tolist()), tuple(high.tolist())))


def turn_matrices(turns: np.ndarray) -> np.ndarray:
    """For each row of a heading, a pitch and a roll in degrees, as the engine has them."""
    heading, pitch, roll = np.radians(turns.T)
    return spins(roll, 1, 0) @ spins(pitch, 2, 1) @ spins(heading, 0, 2)


def spins(angles: np.ndarray, start: int, toward: int) -> np.ndarray:
    matrices = np.tile(np.eye(3), (len(angles), 1, 1))
    matrices[:, start, start] = matrices[:, toward, toward] = np.cos(angles)
    matrices[:, start, toward] = np.sin(angles)
    matrices[:, toward, start] = -matrices[:, start, toward]
    return matrices
