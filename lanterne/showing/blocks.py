"""Finds the faces of blocks that a block of the same size hides."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanterne.showing.crowd_3d import Member

type Cell = tuple[int, ...]  # a block's x, y and z, its three sides and its alpha, in thousandths

ALL_FACES = 0b111111  # a bit for each, in the order of a `box` that faces east
OPPOSITES = (2, 3, 0, 1, 5, 4)


def cells_round(cell: Cell) -> list[Cell]:
    """The one that is against each of its faces."""
    x, y, z, length, width, tall, alpha = cell
    return [
        (x - length, y, z, length, width, tall, alpha),
        (x, y - width, z, length, width, tall, alpha),
        (x + length, y, z, length, width, tall, alpha),
        (x, y + width, z, length, width, tall, alpha),
        (x, y, z + tall, length, width, tall, alpha),
        (x, y, z - tall, length, width, tall, alpha),
    ]


class Blocks:
    """Each method returns the neighbours whose `faces` it has changed."""

    def __init__(self) -> None:
        self.cells: dict[Cell, list[Member]] = {}

    def add(self, member: "Member", cell: Cell) -> list["Member"]:
        self.cells.setdefault(cell, []).append(member)
        changed = []
        for face, near in enumerate(cells_round(cell)):
            for other in self.cells.get(near, ()):
                member.faces &= ~(1 << face)
                other.faces &= ~(1 << OPPOSITES[face])
                changed.append(other)
        return changed

    def remove(self, member: "Member", cell: Cell) -> list["Member"]:
        self.cells[cell].remove(member)
        if self.cells[cell]:  # another is in the very same place
            return []
        del self.cells[cell]
        changed = []
        for face, near in enumerate(cells_round(cell)):
            for other in self.cells.get(near, ()):
                other.faces |= 1 << OPPOSITES[face]
                changed.append(other)
        return changed
