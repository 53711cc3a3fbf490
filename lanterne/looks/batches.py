"""Draws thousands of copies of one picture, or of one shape, in a few draw calls."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from lanterne.engine.discard import discard
from lanterne.engine.geoms import overwrite_corners, set_room, set_triangles
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import NodePath, OmniBoundingVolume, SamplerState, ShaderInput
from lanterne.looks.flat import Group
from lanterne.looks.programs import load_shader
from lanterne.looks.shapes import Shape
from lanterne.looks.sprites import SQUARE, TRIANGLES, Bitmap

EXACT = 1e-4  # a zoom that is this near a whole number is one
# `axes` is where its own x and y point, once it has been turned and stretched.
PLACED = (("vertex", 3), ("spot", 2), ("axes", 4))
INKS = (("own_top", 4), ("own_bottom", 4), ("own_glow", 4))


class Poses(NamedTuple):
    """Each has a row for each copy."""

    places: np.ndarray
    turns: np.ndarray  # degrees, clockwise
    scales: np.ndarray  # along its own x and y. With 0, it is hidden

    def axes(self) -> np.ndarray:
        cos, sin = np.cos(np.radians(self.turns)), np.sin(np.radians(self.turns))
        return np.array([[cos, sin], [-sin, cos]]).transpose(2, 0, 1) * self.scales[:, :, None]


class Part(NamedTuple):
    """The copies that one call draws."""

    parent: NodePath
    turn: int  # among the children of that node
    copies: np.ndarray


class Batch:
    own_box = (0.0, 0.0, 0.5, 0.5)  # the middle of a copy and its reach, along its own axes

    def __init__(self, group: Group, columns: tuple[tuple[str, int], ...]) -> None:
        self.group, self.columns, self.layer = group, columns, group.get_sort()
        self.paint = NodePath("paint")  # it has the shader and the inputs of all the cards
        self.places = np.zeros((0, 2), np.float32)
        self.rows: np.ndarray = np.zeros((0, 0))  # for each copy: its axes, and then the rest
        self.made_from: tuple[np.ndarray, ...] = ()
        self.vertices: np.ndarray | None = None  # four for each copy
        self.has_changed = False  # since it was last shown
        self.parts: list[Part] = []
        self.cards: list[NodePath] = []  # one for each part

    def pose(self, poses: Poses, seconds: np.ndarray, details: np.ndarray) -> None:
        """For each copy: how long its animation has run, and whatever else is its own."""
        raise NotImplementedError

    def boxes(self) -> np.ndarray:
        """The middle of each copy, and how far it reaches across and down."""
        (x, y, across, down), own_x, own_y = self.own_box, self.rows[:, :2], self.rows[:, 2:4]
        middles = self.places + x * own_x + y * own_y
        return np.hstack([middles, np.abs(across * own_x) + np.abs(down * own_y)])

    def show(self, parts: list[Part]) -> None:
        if parts is self.parts and not self.has_changed:  # so a still picture is seen to be still
            return
        self.parts, self.has_changed = parts, False
        while len(self.cards) > len(parts):
            self.cards.pop().remove_node()
        self.cards += [self._new_card() for _ in parts[len(self.cards) :]]
        if (vertices := self.vertices) is None:
            copies = np.hstack([np.zeros((len(self.rows), 5), np.float32), self.rows])
            vertices = self.vertices = copies.repeat(4, axis=0).reshape(len(copies), 4, -1)
            as_pairs(vertices[:, :, :2])[:] = as_pairs(np.array(SQUARE, np.float32))
        as_pairs(vertices[:, :, 3:5])[:] = as_pairs(self.places)[:, None]
        for card, (parent, turn, copies) in zip(self.cards, parts, strict=True):
            card.reparent_to(parent, turn)
            card.set_state(self.paint.get_state())
            fill(card, vertices if len(parts) == 1 else vertices[copies])

    def close(self) -> None:
        for card in self.cards:
            card.remove_node()
        discard(self.group)

    def _new_card(self) -> NodePath:
        node = node_of(np.zeros((0, 5 + self.rows.shape[1])), self.columns)
        set_room(node, OmniBoundingVolume())
        return NodePath(node)

    def _is_as_before(self, *sources: Any) -> bool:
        """Most often only their places have changed, and the rows can stay."""
        was, self.made_from = self.made_from, tuple(map(np.array, sources))
        return bool(was) and all(map(np.array_equal, was, sources))

    def _keep(self, *columns: np.ndarray) -> None:
        self.rows = np.hstack(
            [each.reshape(len(each), each[0].size) for each in columns], dtype=np.float32
        )
        self.vertices, self.has_changed = None, True

    def _place(self, places: np.ndarray) -> None:
        was, self.places = self.places, places.astype(np.float32, order="C")
        self.has_changed |= not np.array_equal(was, self.places)


def as_pairs(numbers: np.ndarray) -> np.ndarray:
    """Each x and y as one item, as numpy is slow to copy very short rows."""
    return numbers.view(np.uint64)


def fill(card: NodePath, vertices: np.ndarray) -> None:
    """With four for each copy."""
    if card.get_python_tag("copies") != len(vertices):
        card.set_python_tag("copies", len(vertices))
        set_triangles(card.node(), 4 * np.arange(len(vertices))[:, None] + TRIANGLES)
    overwrite_corners(card.node(), vertices)


class PictureBatch(Batch):
    def __init__(
        self, group: Group, bitmap: Bitmap, cells_after: Callable[[np.ndarray], np.ndarray]
    ) -> None:
        super().__init__(group, (*PLACED, ("cell", 4), ("shade", 4)))
        self.bitmap, self.cells_after = bitmap, cells_after
        self.way: str | None = None

    def pose(self, poses: Poses, seconds: np.ndarray, details: np.ndarray) -> None:
        """The details are its width, its height and its colour."""
        self._place(poses.places)
        cells, zoom = self.cells_after(seconds), self.group.pixels_per_unit
        if self._is_as_before(poses.turns, poses.scales, details, cells, zoom):
            return
        zooms = np.abs(poses.scales) * details[:, :2] * zoom / cells[:, 2:]
        is_on_the_grid = not (poses.turns.any() or (np.abs(zooms - zooms.round()) > EXACT).any())
        if self.bitmap.is_pixel_art and is_on_the_grid:
            self.choose_shader("BLOCKY")
        elif ((zooms > 0) & (zooms <= 0.5)).any():
            is_a_part = tuple(cells[0, 2:]) != self.bitmap.image.size
            self.choose_shader("KEPT_TO_CELL" if is_a_part else "")
        else:
            self.choose_shader("UNSHRUNK")
        self._keep(poses.axes() * details[:, :2, None], cells, details[:, 2:])

    def choose_shader(self, way: str) -> None:
        """Blending and mipmaps are slow in software. The first is for pictures that do not fall
        on the window's own pixels, and the second for those at half their size or less."""
        if way != self.way:
            self.way, self.has_changed = way, True
            texture = (self.bitmap.evened if way == "KEPT_TO_CELL" else self.bitmap).texture
            sampler = SamplerState(texture.default_sampler)
            if way in ("BLOCKY", "UNSHRUNK"):
                sampler.minfilter = SamplerState.FT_linear
            options = ("CRISP",) * self.bitmap.is_pixel_art + (way,) * bool(way)
            self.paint.set_shader(load_shader("batch.vert", "sprite.frag", ("PICTURE", *options)))
            self.paint.set_shader_input(ShaderInput("picture", texture, sampler))


class ShapeBatch(Batch):
    def __init__(
        self, group: Group, shape: Shape, origin: NodePath, has_own_inks: bool = False
    ) -> None:
        """Each copy has the shape where it is now, as seen from `origin`."""
        super().__init__(group, PLACED + INKS * has_own_inks)
        matrix = np.array(shape.get_mat(origin))
        self.own_axes, self.own_place = matrix[:2, :2], matrix[3, :2]
        self.own_box = *shape.covered.center, shape.covered.width / 2, shape.covered.height / 2
        file, options = shape.painter
        self.paint.set_state(shape.card.get_state())
        self.paint.set_shader(load_shader("batch.vert", file, options + ("INKED",) * has_own_inks))

    def pose(self, poses: Poses, seconds: np.ndarray, details: np.ndarray) -> None:
        """After its width and its height, the details are its own inks, if it has any."""
        if not self._is_as_before(poses.turns, poses.scales, details):
            axes = poses.axes()
            self.offsets = self.own_place @ axes
            self._keep(self.own_axes @ axes, details[:, 2:])
        self._place(poses.places + self.offsets)
