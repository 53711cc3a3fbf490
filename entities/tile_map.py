"""TileMap: a level made of tiles, from a text file, from rows of letters, or from Tiled."""

import inspect
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from entities.actor import Actor
from entities.tile_map_looks import FlatLooks, SolidLooks
from kit.algorithms.geometry import Point, Rect
from kit.algorithms.search import Cell, beside, shortest_path
from kit.assets import files, maps, text_maps
from kit.assets.maps import NUMBER, Layer, Map, Spawn
from kit.assets.text_maps import TextMap
from kit.body import Target, place_of
from kit.entity import GameEntity
from kit.render.pen import Pen
from kit.solids import SLACK, Corner, Obstacle

TILED = (".tmx", ".tmj", ".json")
MOST_BLOCKS = 16_384  # cells, in 3D
MOST_KNOWN = 5000  # answers about its walls
MOST_OUTLINED = 4000  # cells, in x-ray


class TileMap(GameEntity):
    """`TileMap("level.txt", {"#": "brick", "o": Coin}, tile=32)`. Its top left corner is (0, 0).

    In the legend, a picture or a colour is a solid tile, and a class is an actor in that cell.
    """

    _kit_names = GameEntity._kit_names | {"_kit_map", "_kit_changed", "_kit_known", "_kit_looks"}
    _kit_limits_camera = True

    def __init__(
        self,
        source: str | Path | Sequence[str],
        legend: Mapping[str, Any] | None = None,
        tile: float | None = None,
    ) -> None:
        super().__init__()
        if not (tile is None or (isinstance(tile, int | float) and 0 < tile < math.inf)):
            raise ValueError(f"tile is the side of a cell, such as 32, not {tile!r}")
        if not isinstance(legend, Mapping | None):
            raise TypeError(f'a legend looks like {{"#": "brick", "o": Coin}}, not {legend!r}')
        self._kit_map = self._kit_read(source, legend or {}, tile)
        self.changes: dict[tuple[int, int], str] = {}  # the letters that `put` has put
        self._kit_changed = dict(self.changes), self._kit_map.layers
        self._kit_known: dict[tuple[float, ...], list[Obstacle]] = {}

    @property
    def area(self) -> Rect:
        """All of it."""
        return self._kit_map.area

    @property
    def tile(self) -> float:
        """The width of a cell."""
        return self._kit_map.cell.x

    def middle_of(self, target: Target) -> Point:
        """The middle of the cell that a place or an actor is in."""
        (column, row), (width, height) = self._kit_cell(target), self._kit_map.cell
        return Point((column + 0.5) * width, (row + 0.5) * height)

    def letter_at(self, target: Target) -> str:
        """That of the cell that it is in, or "" outside. In a Tiled map, the top tile's class."""
        of_map, (column, row) = self._kit_map, self._kit_cell(target)
        if not isinstance(of_map, TextMap):
            spot = Rect(*place_of(target), 0, 0)
            numbers = [
                n
                for layer in of_map.layers
                for n in layer.numbers[of_map.cells_in(layer, spot)].flat
                if n
            ]
            return next(
                filter(None, (of_map.tiles[n & NUMBER].name for n in reversed(numbers))), ""
            )
        rows, columns = of_map.letters.shape
        is_inside = 0 <= row < rows and 0 <= column < columns
        return (
            self.changes.get((column, row), chr(of_map.letters[row, column])) if is_inside else ""
        )

    def put(self, target: Target, letter: str) -> None:
        """Change the tile of a cell: `put(place, " ")` breaks a brick. It makes no actor."""
        if not isinstance(self._kit_map, TextMap):
            raise ValueError("only a map of letters can be changed: in Tiled, make it an object")
        if letter not in self._kit_map.numbers:
            raise ValueError(f"{letter!r} is not in the legend")
        if self.letter_at(target):
            self.changes[self._kit_cell(target)] = letter

    def places_of(self, letter: str) -> list[Point]:
        """The middles of the cells that have it. In a Tiled map, of the objects of this name."""
        of_map = self._kit_map
        if not isinstance(of_map, TextMap):
            return list(of_map.places.get(files.folded(letter), ()))
        cells = {
            (column, row) for row, column in np.argwhere(of_map.letters == ord(letter)).tolist()
        }
        cells = (cells - self.changes.keys()) | {
            c for c, now in self.changes.items() if now == letter
        }
        return [
            Point(x + 0.5, y + 0.5) * self.tile for x, y in sorted(cells, key=lambda c: c[::-1])
        ]

    def is_solid(self, target: Target) -> bool:
        """Is there a tile here that can be stood on? `is_solid((self.x + 20, self.y + 30))`"""
        x, y = place_of(target)
        return bool(self._kit_walls(Rect(x, y, 0, 0)))

    def path(self, start: Target, goal: Target, on: str = "") -> list[Point]:
        """The middles of the cells of a shortest way, or [] if there is none.

        It goes by the letters that are in `on`, or else by any cell that is not solid.
        """
        (width, height), end = self._kit_map.cell, self._kit_cell(goal)

        def middle(cell: Cell) -> Point:
            return Point((cell[0] + 0.5) * width, (cell[1] + 0.5) * height)

        def is_open(cell: Cell) -> bool:
            place = middle(cell)
            if on:
                return cell == end or (self.letter_at(place) or "\n") in on
            walls = self._kit_walls(Rect(*place, 0, 0))
            return self.area.contains(place) and not any(stops for _, stops in walls)

        way = shortest_path(
            self._kit_cell(start), end.__eq__, lambda at: filter(is_open, beside(at))
        )
        return [middle(cell) for cell in way or []]

    def build(self) -> None:
        self._kit_looks = (FlatLooks if self.game.canvas_size else SolidLooks)(self)

    def xray(self, pen: Pen) -> None:
        area = (
            self.game.camera.area if self.game._kit_camera and self.game.canvas_size else self.area
        )
        for wall, stops in self._kit_walls(area)[:MOST_OUTLINED]:
            edge = wall.corners[:2] if stops == maps.ONE_WAY else [*wall.corners, wall.corners[0]]
            pen.line(edge, pen.FAINT)

    # What the kit calls.

    def _kit_read(self, source: Any, legend: Mapping[str, Any], tile: float | None) -> Map:
        own, path = self.game._kit_files(), None
        if isinstance(source, str) and "\n" in source:
            rows = text_maps.rows_of_string(source)
        elif isinstance(source, str | Path):
            path = own.find(str(source), (".txt", *TILED, Path(source).suffix.lower() or ".map"))
            if path.suffix.lower() in TILED and self.game.canvas_size is None:
                raise ValueError("a 3D game takes a map of letters, and not one from Tiled")
            if path.suffix.lower() in TILED:
                from kit.assets.tiled import TiledMap  # its library is slow to import

                return TiledMap(own, path, legend, tile)
            rows = own.read(path, text_maps.read_rows)
        else:
            rows = text_maps.rows_in("\n".join("".join(map(str, row)) for row in source))
        text_map = TextMap(own, rows, legend, tile or (32 if self.game.canvas_size else 2))
        if self.game.canvas_size is None and text_map.letters.size > MOST_BLOCKS:
            raise ValueError(f"a 3D map has at most {MOST_BLOCKS:,} cells")
        text_map.refuse_unknown_letters(path)
        return text_map

    def _kit_added(self) -> None:
        for spawn in self._kit_map.spawns:
            actor = self.game.add(made_by(spawn))
            actor.added_at = self.added_at
            if self.game.canvas_size is None and isinstance(actor, Actor):  # on top of a block
                actor.z += self.tile * any(
                    stops for _, stops in self._kit_walls(Rect(*spawn.place, 0, 0))
                )

    def _kit_cell(self, target: Target) -> tuple[int, int]:
        (x, y), (width, height) = place_of(target), self._kit_map.cell
        return math.floor(x / width), math.floor(y / height)

    def _kit_layers(self) -> list[Layer]:
        """With the changes, which a rewind may have undone."""
        of_map, (known, layers) = self._kit_map, self._kit_changed
        if known != self.changes and isinstance(of_map, TextMap):
            layers = [replace(each, numbers=each.numbers.copy()) for each in of_map.layers]
            for (column, row), letter in self.changes.items():
                for layer, number in zip(layers, of_map.numbers.get(letter, (0, 0)), strict=True):
                    layer.numbers[row : row + 1, column : column + 1] = (
                        number  # an edit may shrink it
                    )
            self._kit_changed, self._kit_known = (dict(self.changes), layers), {}
        return layers

    def _kit_walls(self, area: Rect) -> list[tuple[Rect, int]]:
        """In 3D, floors are among them."""
        of_map, (width, height) = self._kit_map, self._kit_map.cell
        found = [wall for wall in of_map.walls if wall[0].grown(1e-3).overlaps(area)]
        for layer in self._kit_layers():
            is_ground = layer.is_floor and self.game.canvas_size is None
            if not (is_ground or layer.stops or (of_map.has_solid_tiles and not layer.is_floor)):
                continue
            rows, columns = of_map.cells_in(layer, area)
            for row, numbers in enumerate(layer.numbers[rows, columns].tolist(), rows.start):
                for column, number in enumerate(numbers, columns.start):
                    stops = number and (of_map.tiles[number & NUMBER].stops or layer.stops)
                    if stops or (number and is_ground):
                        x, y = layer.corner + (column * width, row * height)
                        found.append((Rect(x, y, width, height), stops))
        return found

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        """Those of the cells that it reaches into. Most ticks ask about the same cells again."""
        width, height = self._kit_map.cell
        cells = low[0] // width, low[1] // height, high[0] // width, high[1] // height
        self._kit_layers()
        if (found := self._kit_known.get(cells)) is None:
            left, top, right, bottom = cells
            area = Rect(
                left * width, top * height, (right - left + 1) * width, (bottom - top + 1) * height
            )
            found = [self._kit_obstacle(*wall) for wall in self._kit_walls(area.grown(-SLACK))]
            if len(self._kit_known) > MOST_KNOWN:
                self._kit_known.clear()
            self._kit_known[cells] = found
        return found

    def _kit_obstacle(self, wall: Rect, stops: int) -> Obstacle:
        low, high = (
            (0, 1) if self.game.canvas_size else (z * self.tile for z in maps.HEIGHTS[stops])
        )
        return Obstacle(
            (wall.x, wall.y, low), (wall.right, wall.bottom, high), stops == maps.ONE_WAY
        )

    def _kit_before_draw(self) -> None:
        self._kit_looks.draw(self._kit_layers())


def made_by(spawn: Spawn) -> Any:
    """Its class may take `x` and `y`, or a place, or nothing."""
    maker, place = spawn.maker, spawn.place
    if not callable(maker):
        raise TypeError(f"in a Tiled map, the legend gives a class of Actor, not {maker!r}")
    is_own = isinstance(maker, type) and issubclass(maker, GameEntity)
    method = maker.__init__ if is_own else maker
    names = list(inspect.signature(method).parameters)[is_own:]
    is_given_a_place = names[:1] in (["place"], ["start"], ["position"], ["pos"])
    actor = maker(place) if is_given_a_place else maker(*place) if names else maker()
    if isinstance(actor, Actor):
        actor.place = place if not names else actor.place
        is_dressed = actor.texture or actor.model or "color" in vars(type(actor))
        for name, value in spawn.usual.items():
            is_free = not is_dressed if name == "texture" else type(actor).size is Actor.size
            if is_free and name not in vars(actor):
                setattr(actor, name, value)
    for name, value in spawn.given.items():
        is_taken = name in actor._kit_names or callable(getattr(type(actor), name, None))
        if not (is_taken or name.startswith("_")):
            vars(actor)[name] = value
    return actor
