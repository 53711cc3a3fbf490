"""The nodes of the scene graph. A NodePath, and so an Entity, is a handle on one."""

from bisect import insort
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Self

import numpy as np

from lanterne.browser.panda.bounds import BoundingVolume
from lanterne.browser.panda.matrices import Cells, Transform, product
from lanterne.browser.panda.states import Setting
from lanterne.browser.panda.things import Thing

EVERY_CAMERA, OVERALL = 2**31 - 1, 2**31  # bits of a mask
UNMOVED, NO_ROOM = Transform(), BoundingVolume()
_now = [1]  # it goes up whenever a version is read


class PandaNode(Thing):
    transform = UNMOVED
    sort = version = 0
    hidden = shown_through = 0  # masks of cameras
    is_stashed = False
    room: BoundingVolume | None = None
    when_drawn: Callable[[], None] | None = None
    _bounds = (-1, NO_ROOM)  # at that version

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.name = name
        self.parents: list[PandaNode] = []  # with several, it is drawn under each
        self.children: list[PandaNode] = []
        self.settings: dict[str, Setting] = {}
        self.tags: dict[str, object] = {}

    def described(self) -> dict[str, object]:
        self.tell_matrix(self.transform.cells)
        return {
            "children": self.children,
            "masks": self.masks,
            "settings": self.settings,
            "room": self.room and self.room.low + self.room.high,
            "isWitness": bool(self.when_drawn),
        }

    def changed(self, name: str, value: object) -> None:
        self.tell(name, value)
        self.touch()

    def touch(self) -> None:
        if self.version != _now[0]:  # or those above it know already
            self.version = _now[0]
            for parent in self.parents:
                parent.touch()

    def read_version(self) -> int:
        _now[0] += 1
        return self.version

    # The tree

    def attach(self, child: "PandaNode", sort: int = 0) -> None:
        child.sort = sort
        child.parents.append(self)
        insort(self.children, child, key=attrgetter("sort"))
        self.changed("children", self.children)

    def detach(self) -> None:
        if self.parents:
            parent = self.parents.pop(0)
            parent.children.remove(self)
            parent.changed("children", parent.children)
        if self.is_stashed:
            self.set_masks(self.hidden, self.shown_through, False)

    def remove_all_children(self) -> None:
        for child in self.children:
            child.parents.remove(self)
        self.children.clear()
        self.changed("children", self.children)

    def upward(self) -> Iterator["PandaNode"]:
        yield (node := self)
        while node.parents:
            yield (node := node.parents[0])

    def descendants(self) -> Iterator["PandaNode"]:
        """The nearest first."""
        found = [self]
        for node in found:
            children = [child for child in node.children if not child.is_stashed]
            found += children
            yield from children

    def make_copy(self) -> Self:
        """With no parent and no children."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        PandaNode.__init__(twin, self.name)
        twin.settings, twin.tags = dict(self.settings), dict(self.tags)
        twin.touch()
        return twin

    def copy_subgraph(self) -> Self:
        twin = self.make_copy()
        for child in self.children:
            twin.attach(child.copy_subgraph(), child.sort)
        return twin

    # Where it is, and how it is drawn

    def set_transform(self, transform: Transform) -> None:
        was, cells, self.transform = self.transform.cells, transform.cells, transform
        if cells != was:
            self.tell_matrix(cells)
            self.touch()

    def net_cells(self) -> Cells:
        node, cells = self, self.transform.cells
        while node.parents:
            node = node.parents[0]
            cells = product(cells, node.transform.cells)
        return cells

    def set(self, name: str, value: object, priority: int = 0) -> None:
        if self.settings.get(name) != (setting := (value, priority)):
            self.settings[name] = setting
            self.changed("." + name, setting)

    def unset(self, name: str) -> None:
        if self.settings.pop(name, None):
            self.changed("." + name, None)

    @property
    def masks(self) -> tuple[int, int]:
        return self.hidden | OVERALL * self.is_stashed, self.shown_through

    def set_masks(self, hidden: int, shown_through: int, is_stashed: bool) -> None:
        if (hidden, shown_through, is_stashed) != (
            self.hidden,
            self.shown_through,
            self.is_stashed,
        ):
            self.hidden, self.shown_through, self.is_stashed = hidden, shown_through, is_stashed
            self.changed("masks", self.masks)

    # The room that it takes up

    def set_bounds(self, room: BoundingVolume) -> None:
        self.room = room
        self.changed("room", room.low + room.high)

    def set_bounds_type(self, box: str) -> None:
        """There is no other kind."""

    def set_final(self, is_final: bool) -> None:
        """The renderer always trusts the bounds that a mesh has been given."""

    def own_room(self) -> BoundingVolume:
        return self.room or NO_ROOM

    def get_bounds(self) -> BoundingVolume:
        """Round all that is in it and under it, in its parent's axes."""
        if self._bounds[0] != self.read_version():
            inner = [child.get_bounds() for child in self.children if not child.is_stashed]
            self._bounds = self.version, BoundingVolume.around([self.own_room(), *inner])
            self._bounds[1].move(self.transform.cells)
        return self._bounds[1]


class Geom(Thing):
    """Corners and triangles. The copies of a node share one, until either is changed."""

    def __init__(self, columns: tuple[tuple[str, int], ...], mode: str = "TRIANGLES") -> None:
        super().__init__()
        self.columns, self.mode, self.is_shared = columns, mode, False
        self.corners = np.zeros(0, np.float32)
        self.triangles: np.ndarray | None = None  # with none, the corners are taken in order

    def described(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("columns", "mode", "corners", "triangles")}

    @cached_property
    def room(self) -> BoundingVolume:
        rows = self.corners.reshape(-1, sum(count for _, count in self.columns))
        places = np.zeros((len(rows), 3))
        places[:, : self.columns[0][1]] = rows[:, : self.columns[0][1]]
        return (
            BoundingVolume(places.min(0).tolist(), places.max(0).tolist()) if len(rows) else NO_ROOM
        )


class GeomNode(PandaNode):
    geom: Geom | None = None

    def described(self) -> dict[str, object]:
        return super().described() | {"geom": self.geom}

    def own_room(self) -> BoundingVolume:
        return self.room or (self.geom.room if self.geom else NO_ROOM)

    def make_copy(self) -> Self:
        if self.geom:
            self.geom.is_shared = True
        return super().make_copy()

    def set_geom(self, geom: Geom | None) -> None:
        self.geom = geom
        self.changed("geom", geom)

    def remove_all_geoms(self) -> None:
        self.set_geom(None)

    def add_geoms_from(self, other: "GeomNode") -> None:
        if self.geom:
            raise NotImplementedError("in a page, a node has only one mesh")
        self.set_geom(other.make_copy().geom)

    def change(self, name: str, numbers: np.ndarray | None) -> None:
        """Its corners, or its triangles."""
        geom = self.geom
        assert geom
        if geom.is_shared:
            geom, old = Geom(geom.columns, geom.mode), geom
            geom.corners, geom.triangles = old.corners, old.triangles
            self.set_geom(geom)
        setattr(geom, name, numbers)
        vars(geom).pop("room", None)
        geom.tell(name, numbers)
        self.touch()
