"""The part of a NodePath that says where it is.

Most of these may be given another NodePath first. They then measure from that one, and not from
the parent.
"""

from collections.abc import Callable
from math import atan2, degrees, hypot
from typing import Any

from lanterne.browser.panda import matrices
from lanterne.browser.panda.matrices import (
    Cells,
    Mat4,
    Transform,
    Triple,
    composed,
    decomposed,
    product,
)
from lanterne.browser.panda.nodes import PandaNode
from lanterne.browser.panda.vectors import LVector3f, Numbers, Quat

PLACE, ANGLES, SIZE = range(3)


def _three(given: Any) -> Triple:
    """One number stands for all three."""
    x, y, z = given if hasattr(given, "__len__") else (given, given, given)
    return float(x), float(y), float(z)


def _cells_from(node: PandaNode, other: "Placed | None") -> Cells:
    if other is None:
        return node.transform.cells
    return product(node.net_cells(), matrices.inverse(other.panda_node.net_cells()))


def _seen_from(node: PandaNode, other: "Placed | None") -> Transform:
    return node.transform if other is None else decomposed(_cells_from(node, other))


def _change(node: PandaNode, other: "Placed | None", part: int, numbers: Numbers) -> None:
    if other is not None:
        seen: list[Any] = list(_seen_from(node, other)[:3])
        seen[part] = numbers
        above = node.parents[0].net_cells() if node.parents else matrices.IDENTITY
        cells = product(composed(*seen), other.panda_node.net_cells())
        numbers = decomposed(product(cells, matrices.inverse(above)))[part]
    place, angles, size, cells = was = node.transform
    if was[part] == (new := _three(numbers)):
        return
    if part == PLACE:
        node.set_transform(Transform(new, angles, size, (*cells[:12], *new, 1)))
    else:
        angles, size = (new, size) if part == ANGLES else (angles, new)
        node.set_transform(Transform(place, angles, size, composed(place, angles, size)))


def _whole(part: int) -> tuple[Callable[..., LVector3f], Callable[..., None]]:
    def read(self: "Placed", other: "Placed | None" = None) -> LVector3f:
        return LVector3f(*_seen_from(self.panda_node, other)[part])

    def write(self: "Placed", *given: Any) -> None:
        other, given = (given[0], given[1:]) if len(given) % 2 == 0 else (None, given)
        _change(self.panda_node, other, part, given if len(given) == 3 else given[0])

    return read, write


def _one(part: int, axis: int) -> tuple[Callable[..., float], Callable[..., None]]:
    def read(self: "Placed", other: "Placed | None" = None) -> float:
        return _seen_from(self.panda_node, other)[part][axis]

    def write(self: "Placed", *given: Any) -> None:
        other = given[0] if len(given) == 2 else None
        numbers = list(_seen_from(self.panda_node, other)[part])
        numbers[axis] = given[-1]
        _change(self.panda_node, other, part, numbers)

    return read, write


class Placed:
    __slots__ = ("panda_node",)  # not in `vars`, where it would be taken for a game's state
    panda_node: PandaNode

    (get_pos, set_pos), (get_hpr, set_hpr), (get_scale, set_scale) = map(_whole, range(3))
    (get_x, set_x), (get_y, set_y), (get_z, set_z) = (_one(PLACE, axis) for axis in range(3))
    (get_h, set_h), (get_p, set_p), (get_r, set_r) = (_one(ANGLES, axis) for axis in range(3))
    (get_sx, set_sx), (get_sy, set_sy), (get_sz, set_sz) = (_one(SIZE, axis) for axis in range(3))

    def set_pos_hpr(self, place: Numbers, angles: Numbers) -> None:
        Placed.set_pos_hpr_scale(self, place, angles, self.panda_node.transform.size)

    def set_pos_hpr_scale(self, place: Numbers, angles: Numbers, size: Numbers) -> None:
        parts = _three(place), _three(angles), _three(size)
        if parts != self.panda_node.transform[:3]:
            self.panda_node.set_transform(Transform(*parts, composed(*parts)))

    def get_quat(self, other: "Placed | None" = None) -> Quat:
        return matrices.quat_of(_seen_from(self.panda_node, other).angles)

    def set_quat(self, *given: Any) -> None:
        Placed.set_hpr(self, *given[:-1], matrices.angles_of(given[-1]))

    def look_at(self, point: Numbers, up: Numbers = (0, 1, 0)) -> None:
        if tuple(up) != (0, 1, 0):
            raise NotImplementedError("in a page, a node looks with y up")
        x, y, z = LVector3f(*point) - self.panda_node.transform.place
        Placed.set_hpr(self, degrees(atan2(-x, z)), degrees(atan2(y, hypot(x, z))), 0)

    def get_mat(self, other: "Placed | None" = None) -> Mat4:
        return Mat4(*_cells_from(self.panda_node, other))

    def set_mat(self, matrix: Mat4) -> None:
        self.panda_node.set_transform(decomposed(matrix.cells))

    def get_transform(self) -> Transform:
        return self.panda_node.transform

    def set_transform(self, transform: Transform) -> None:
        self.panda_node.set_transform(transform)

    def get_net_transform(self) -> Transform:
        return decomposed(self.panda_node.net_cells())

    def get_relative_point(self, other: "Placed", point: Numbers) -> LVector3f:
        return LVector3f(*matrices.moved(_cells_from(other.panda_node, self), point))

    def get_relative_vector(self, other: "Placed", way: Numbers) -> LVector3f:
        return LVector3f(*matrices.moved(_cells_from(other.panda_node, self), way, 0))
