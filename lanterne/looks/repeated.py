"""Repeated: the same looks at each of some places, however many there are just now."""

from collections.abc import Callable, Sequence

from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group


class Repeated(Group):
    """For a snake's body, a row of hearts or a list of bullets, which grow and shrink."""

    def __init__(self, parent: NodePath, make: Callable[[Group, int], Group]) -> None:
        """`make(parent, number)` makes the looks of one."""
        super().__init__(parent)
        self.make = make
        self.made: list[Group] = []

    def show_at(self, places: Sequence[tuple[float, float]]) -> None:
        """Call this from `draw`."""
        while len(self.made) < len(places):
            self.made.append(self.make(self, len(self.made)))
        for number, one in enumerate(self.made):
            one.visible = number < len(places)
            if one.visible:
                one.position = places[number]
