"""TileMap: a level made of tiles, from a text file, from rows of letters, or from Tiled or LDtk."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell, beside, shortest_path
from lanterne.assets.map_sources import map_from
from lanterne.assets.maps import LADDER, ONE_WAY, OPEN
from lanterne.assets.text_maps import AS_IT_WAS, TextMap
from lanterne.errors import phrase
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.body import Target, place_of
from lanterne.rules.boxes import Corner
from lanterne.rules.entity import GameEntity
from lanterne.rules.map_walls import MapWalls
from lanterne.rules.obstacles import Obstacle
from lanterne.rules.spawning import made_by
from lanterne.state import lapses

MOST_OUTLINED = 4000  # cells, in x-ray
RUN = 16  # cells


class TileMap(GameEntity):
    """`TileMap("level.txt", {"#": "brick", "o": Coin}, tile=32)`. Its top left corner is (0, 0).

    In the legend, a picture or a colour is a solid tile, and a class is an actor in that cell.
    """

    _kit_names = GameEntity._kit_names | {"_kit_map", "_kit_known"}
    _kit_limits_camera = _kit_needs_init = True
    _kit_known: tuple[object, MapWalls] | None = None  # the changes that were last seen

    def __init__(
        self,
        source: str | Path | Sequence[str],
        legend: Mapping[str, Any] | None = None,
        tile: float | None = None,
        level: int | str | None = None,
    ) -> None:
        super().__init__()
        if not (tile is None or (isinstance(tile, int | float) and 0 < tile < math.inf)):
            raise ValueError(
                phrase("tile is the side of a cell, such as 32, not {value}", repr(tile))
            )
        if not isinstance(legend, Mapping | None):
            raise TypeError(
                phrase(
                    "a legend looks like {code}, not {value}",
                    '{"#": "brick", "o": Coin}',
                    repr(legend),
                )
            )
        is_flat = bool(self.game.canvas_size)
        self._kit_map = map_from(self.game._kit_files(), source, legend or {}, tile, is_flat, level)
        # What `put` has put, in runs along a row. A million single cells would be slow to rewind.
        self.changes: dict[Cell, str] = {}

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
        return self._kit_map.middle_of(self._kit_map.cell_at(place_of(target)))

    def letter_at(self, target: Target) -> str:
        """That of the cell that it is in, or "" outside. In a Tiled map, the top tile's class."""
        return self._kit_walls().map.letter_at(place_of(target))

    def put(self, target: Target, letter: str) -> None:
        """Change the tile of a cell: `put(place, " ")` breaks a brick. It makes no actor."""
        is_a_pair = type(target) in (Point, tuple) and len(target) == 2  # the quick way
        walls, (x, y) = self._kit_walls(), target if is_a_pair else place_of(target)
        if not isinstance(of_map := walls.map, TextMap):
            raise ValueError(
                phrase("put is for maps of letters: in Tiled or LDtk, use actors for what changes")
            )
        if letter not in of_map.numbers:
            raise ValueError(phrase("{letter} is not in the legend", repr(letter)))
        letters, side = of_map.letters, of_map.cell[0]
        column, row, (rows, columns) = math.floor(x / side), math.floor(y / side), letters.shape
        if 0 <= row < rows and 0 <= column < columns and letters.item(row, column) != ord(letter):
            at = column % RUN
            run = self.changes.get((column - at, row), "").ljust(RUN, AS_IT_WAS)
            self.changes[column - at, row] = run[:at] + letter + run[at + 1 :]
            of_map.put(column, row, letter)
            walls.forget()

    def places_of(self, letter: str) -> list[Point]:
        """The middles of the cells that have it. In a Tiled map, of all that has this name."""
        return self._kit_walls().places_of(letter)

    def is_solid(self, target: Target) -> bool:
        """Is there a tile here that stops actors? `is_solid((self.x + 20, self.y + 30))`

        A Floor does not count, unless it is a platform: in 3D, with gaps and no ground round it.
        """
        for wall in self._kit_walls().at(place_of(target)):
            if wall.stops or self._kit_map.is_in_the_air:
                return True
        return False

    def path(self, start: Target, goal: Target, on: str = "") -> list[Point]:
        """The middles of the cells of a shortest way, or [] if there is none.

        It goes by the letters that are in `on`, or else by any cell that is not solid.
        """
        of_map = self._kit_map
        first, last = of_map.cell_at(place_of(start)), of_map.cell_at(place_of(goal))

        def is_open(cell: Cell) -> bool:
            place = of_map.middle_of(cell)
            if on:
                return cell == last or self.letter_at(place) in set(on)
            return self.area.contains(place) and not self._kit_is_blocked(place)

        way = shortest_path(first, lambda at: at == last, lambda at: filter(is_open, beside(at)))
        return [of_map.middle_of(cell) for cell in way or []]

    def xray(self, pen: Pen) -> None:
        area = self.game.view.scrolling.area if self.game.canvas_size else self.area
        walls = self._kit_walls()
        for wall, stops, shape in walls.within(area)[:MOST_OUTLINED]:
            corners = shape or wall.corners
            is_a_ledge = stops in (ONE_WAY, LADDER) and not shape
            pen.line(corners[:2] if is_a_ledge else [*corners, corners[0]], pen.FAINT)
        for rung in walls.ladders(area)[:MOST_OUTLINED]:
            pen.line([(rung.center.x, rung.y), (rung.center.x, rung.bottom)], pen.PLAN)

    # What the kit calls.

    def _kit_added(self) -> None:
        for slip in self._kit_map.slips():
            lapses.note(self.game, (Path(self.added_at[0]), self.added_at[1]), slip)
        for spawn in self._kit_map.spawns:
            actor = self.game.add(made_by(spawn))
            actor.added_at = self.added_at
            if self.game.canvas_size is None and isinstance(actor, Actor):
                actor.z += self.tile if self._kit_is_blocked(spawn.place) else 0

    def _kit_walls(self) -> MapWalls:
        """Of the map as it is now. After a rewind, `changes` is another dictionary."""
        if self._kit_known is None or self._kit_known[0] is not self.changes:
            first = self._kit_map
            now = first.changed(self.changes) if isinstance(first, TextMap) else first
            walls = MapWalls(now, bool(self.game.canvas_size))
            self._kit_known = self.changes, walls
        return self._kit_known[1]

    def _kit_put_back(self) -> None:
        self._kit_known = None

    def _kit_is_blocked(self, place: Point) -> bool:
        return any(wall.stops not in (OPEN, LADDER) for wall in self._kit_walls().at(place))

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        return self._kit_walls().obstacles(low, high)
