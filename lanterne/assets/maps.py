"""A map, once it has been read: layers of numbered tiles, and the places where actors start."""

import itertools
import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.disk.files import BadFile, folded
from lanterne.looks.sprites import Bitmap

MOST_CELLS, MOST_MEGABYTES = 1_000_000, 32
OPEN, ONE_WAY, SOLID, LADDER = 0, 1, 2, 3
HEIGHTS = {OPEN: (-0.5, 0), ONE_WAY: (0.75, 1), SOLID: (-0.5, 1)}  # in 3D, in cells: from, to
# As in Tiled, the highest bits of a tile's number say how it is turned over.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, NUMBER = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
SQUARE = Rect(0, 0, 1, 1).corners

type Shape = tuple[Point, ...]  # corners, in order round it. It has no dent


class Wall(NamedTuple):
    area: Rect
    stops: int
    shape: Shape = ()  # if it does not fill its area

    @classmethod
    def of_shape(cls, shape: Shape, stops: int) -> "Wall":
        across, down = zip(*shape, strict=True)
        left, top, right, bottom = min(across), min(down), max(across), max(down)
        area = Rect(left, top, right - left, bottom - top)
        return cls(area, stops, () if set(shape) == set(area.corners) else shape)


class Frame(NamedTuple):
    bitmap: Bitmap
    cell: Rect  # in pixels
    seconds: float = 1


class Tile(NamedTuple):
    frames: list[Frame]  # just one, unless it is animated
    size: Point  # as it is drawn, from the bottom left corner of its cell
    offset: Point = Point(0, 0)
    stops: int = OPEN
    name: str = ""  # its letter, or its class in Tiled
    sides: list[Frame] | None = None  # of its block in 3D, if they are not like its top
    shapes: tuple[Shape, ...] = ()  # what stops actors, if not all its cell: from (0, 0) to (1, 1)
    is_open: bool = False  # even in a solid layer
    looks: Any = None  # its picture or its colour, as a legend gives it

    def placed(self, shape: Sequence[Point], number: int, cell: Rect) -> Shape:
        """Where a shape goes, as the tile is drawn in a cell with the flips of this number."""
        is_turned = number & FLIP_DIAGONAL
        width, height = self.size[::-1] if is_turned else self.size
        left, top = cell.x + self.offset.x, cell.bottom + self.offset.y - height
        return tuple(
            Point(
                left + width * (1 - u if number & FLIP_X else u),
                top + height * (1 - v if number & FLIP_Y else v),
            )
            for u, v in (each[::-1] if is_turned else each for each in shape)
        )

    def frame_at(self, seconds: float) -> Frame:
        ends = list(itertools.accumulate(frame.seconds for frame in self.frames))
        return self.frames[bisect(ends, seconds % (ends[-1] or 1)) % len(ends)]


class Piece(NamedTuple):
    """A picture that is off the grid."""

    number: int
    corners: list[Point]  # where the picture's own four go


@dataclass(eq=False)
class Layer:
    numbers: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), np.uint32))  # 0 is empty
    corner: Point = Point(0, 0)
    pieces: list[Piece] = field(default_factory=list)
    tint: tuple[float, ...] = (1, 1, 1, 1)
    parallax: Point = Point(1, 1)
    stops: int = OPEN  # whatever its tiles say
    is_floor: bool = False  # in 3D, it is under the actors' feet
    is_open: bool = False  # it stops nothing, whatever its tiles say
    cell: Point | None = None  # if it is not the map's
    gives_way: bool = False  # it is not drawn in a game that has a Background


class Spawn(NamedTuple):
    """Where an actor starts."""

    maker: Any  # its class, or a function that makes it
    place: Point
    usual: dict[str, Any] = {}  # attributes, unless its class has its own
    given: dict[str, Any] = {}  # those that the map insists on
    origin: tuple[str, str] = ("", "")  # what it is called in its map, and the name of that file


@dataclass(eq=False)
class Map:
    cell: Point  # its width and its height
    area: Rect
    tiles: dict[int, Tile] = field(default_factory=dict)
    layers: list[Layer] = field(default_factory=list)
    behind_actors: int | None = None  # how many layers, if not all
    spawns: list[Spawn] = field(default_factory=list)
    walls: list[Wall] = field(default_factory=list)  # those that are off the grid
    places: dict[str, list[Point]] = field(default_factory=dict)  # of Tiled's objects, by name
    hems: dict[int, int] = field(default_factory=dict)  # what each slope lays on a block below
    earth: dict[int, int] = field(default_factory=dict)  # what a tile of grass is, when buried
    soil: set[int] = field(default_factory=set)  # the tiles that bury it
    order: tuple[int, int] = (1, 1)  # the way that cells are drawn along a row, and down the rows
    parallax_origin: Point = Point(0, 0)
    ramps: dict[str, Any] = field(default_factory=dict)  # in 3D, the Slope of each letter
    is_in_the_air: bool = False  # in 3D, it has no ground: its floors are platforms, with gaps

    @cached_property
    def overhang(self) -> float:
        """How far outside its own cell a tile may be drawn."""
        reaches = (max(tile.size) + tile.offset.length for tile in self.tiles.values())
        return max(max(reaches, default=0) - min(self.cell), 0)

    @cached_property
    def has_solid_tiles(self) -> bool:
        return any(tile.stops for tile in self.tiles.values())

    @cached_property
    def wall_overhang(self) -> float:
        """How far outside its own cell a tile may stop an actor."""
        cell = Rect(0, 0, *self.cell)
        walls = [
            w for n, t in self.tiles.items() if t.shapes for w in self.walls_of(n, cell, SOLID)
        ]
        is_larger = any(tile.shapes and tile.size != self.cell for tile in self.tiles.values())
        whole = reduce(Rect.joined, (wall.area for wall in walls), cell)
        return max(whole[2:]) if is_larger or whole != cell else 0

    def cell_at(self, place: Point) -> Cell:
        return math.floor(place.x / self.cell.x), math.floor(place.y / self.cell.y)

    def middle_of(self, cell: Cell) -> Point:
        return Point((cell[0] + 0.5) * self.cell.x, (cell[1] + 0.5) * self.cell.y)

    def letter_at(self, place: Point) -> str:
        for layer in reversed(self.layers):
            for number in layer.numbers[self.cells_in(layer, Rect(*place, 0, 0))].flat:
                if number and (name := self.tiles[number & NUMBER].name):
                    return name
        return ""

    def places_of(self, name: str) -> list[Point]:
        return list(self.places.get(folded(name), ()))

    def slips(self) -> Iterator[str]:
        """What `check` should say of its legend."""
        yield from ()

    def area_of(self, layer: Layer, column: int, row: int) -> Rect:
        width, height = layer.cell or self.cell
        return Rect(layer.corner.x + column * width, layer.corner.y + row * height, width, height)

    def walls_of(self, number: int, cell: Rect, stops: int) -> list[Wall]:
        """Those of one tile."""
        tile = self.tiles[number & NUMBER]
        if stops == LADDER or not tile.shapes:
            return [Wall(cell, stops)]
        return [Wall.of_shape(tile.placed(each, number, cell), stops) for each in tile.shapes]

    def cells_in(self, layer: Layer, area: Rect) -> tuple[slice, slice]:
        """The rows and the columns that an area reaches into."""
        x, y = area.x - layer.corner.x, area.y - layer.corner.y
        (width, height), (rows, columns) = layer.cell or self.cell, layer.numbers.shape
        return (
            slice(index_of(y / height, rows), index_of((y + area.height) / height + 1, rows)),
            slice(index_of(x / width, columns), index_of((x + area.width) / width + 1, columns)),
        )


def index_of(number: float, most: int) -> int:
    return int(number) if 0 < number < most else most if number > 0 else 0


def refuse_if_too_many(columns: int, rows: int, name: str) -> None:
    if columns * rows > MOST_CELLS:
        size, most = f"{columns}×{rows}", f"{MOST_CELLS:,}"
        raise BadFile("{name} has {size} cells, and the limit is {most}", name, size, most)
