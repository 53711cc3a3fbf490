"""Which parts of a map stop an actor."""

import math

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets.maps import HEIGHTS, LADDER, MOST_CELLS, NUMBER, ONE_WAY, Map, Wall
from lanterne.assets.text_maps import Slope
from lanterne.loading import guard
from lanterne.rules.boxes import Corner
from lanterne.rules.nearby import Grid
from lanterne.rules.obstacles import SLACK, Obstacle

MOST_KNOWN = 5000  # answers that are kept


class MapWalls:
    def __init__(self, of_map: Map, is_flat: bool) -> None:
        self.map, self.is_flat = of_map, is_flat
        self._known: dict[tuple[float, ...], list[Obstacle]] = {}
        self._at: dict[tuple[float, ...], list[tuple[Wall, Obstacle]]] = {}
        self._places: dict[str, list[Point]] = {}
        self._changes = 0
        is_shifted = any(layer.cell or any(layer.corner) for layer in of_map.layers)
        self._is_regular = not (is_shifted or of_map.walls or of_map.wall_overhang)
        self._loose = Grid[int]()  # those that are off the grid
        for index, (area, _, _) in enumerate(of_map.walls):
            self._loose.put(index, (*area.center, area.width + 2e-3, area.height + 2e-3))

    def forget(self) -> None:
        """The map has changed."""
        self._known, self._at, self._places = {}, {}, {}
        self._changes += 1
        if self._changes % 1000 == 0 and self._changes <= 3 * MOST_CELLS:
            guard.allow(0.005)  # to fill the largest map is slow, and is no endless loop

    def within(self, area: Rect) -> list[Wall]:
        """Of a ladder, only the top is among them. In 3D, floors are."""
        return [wall for wall in self._all_within(area) if not self._is_under_a_ladder(wall)]

    def ladders(self, area: Rect) -> list[Rect]:
        return [wall.area for wall in self._all_within(area) if wall.stops == LADDER]

    def places_of(self, name: str) -> list[Point]:
        if name not in self._places:
            self._places[name] = self.map.places_of(name)
        return list(self._places[name])

    def at(self, place: Point) -> list[Wall]:
        """Those that have this very point."""
        found, y = [], place[1]
        for wall, cut in self._round(place):
            if wall.shape:
                cut = cut.as_met_by((*place, 0), (*place, 0), 1)
            if cut.low[1] - 1e-3 <= y <= cut.high[1] + 1e-3:
                found.append(wall)
        return found

    def _round(self, place: Point) -> list[tuple[Wall, Obstacle]]:
        """In a regular map, they are the same for all of a cell. Its edges are as in `cells_in`."""
        cell = self.map.cell
        column, row = place[0] / cell[0], place[1] / cell[1]
        key = (column // 1, (column + 1) // 1, row // 1, (row + 1) // 1)
        if (found := self._at.get(key)) is None:
            found = [(wall, self._obstacle(wall)) for wall in self.within(Rect(*place, 0, 0))]
            if len(self._at) > MOST_KNOWN:
                self._at.clear()
            if self._is_regular and math.isfinite(column + row):
                self._at[key] = found
        return found

    def _is_under_a_ladder(self, wall: Wall) -> bool:
        area = wall.area
        return wall.stops == LADDER and bool(self.ladders(Rect(area.center.x, area.y - 0.01, 0, 0)))

    def _all_within(self, area: Rect) -> list[Wall]:
        of_map, beyond = self.map, self.map.wall_overhang
        loose = self._loose.near((*area.center, area.width, area.height))
        found = [of_map.walls[index] for index in sorted(loose)]
        for layer in of_map.layers:
            is_ground = layer.is_floor and not self.is_flat
            may_stop = layer.stops or (of_map.has_solid_tiles and not layer.is_floor)
            if layer.is_open or not (is_ground or may_stop) or not layer.numbers.size:
                continue
            rows, columns = of_map.cells_in(layer, area.grown(beyond))
            for row, numbers in enumerate(layer.numbers[rows, columns].tolist(), rows.start):
                for column, number in enumerate(numbers, columns.start):
                    if not number or (tile := of_map.tiles[number & NUMBER]).is_open:
                        continue
                    if (stops := tile.stops or layer.stops) or is_ground:
                        found += of_map.walls_of(number, of_map.area_of(layer, column, row), stops)
        return [w for w in found if w.area.grown(1e-3).overlaps(area)] if beyond else found

    def obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        """Those of the cells that a box reaches into. Most ticks ask about the same cells again."""
        width, height = self.map.cell
        cells = low[0] // width, low[1] // height, high[0] // width, high[1] // height
        if (found := self._known.get(cells)) is None:
            if len(self._known) > MOST_KNOWN:
                self._known.clear()
            left, top, right, bottom = cells
            size = (right - left + 1) * width, (bottom - top + 1) * height
            walls = self.within(Rect(left * width, top * height, *size).grown(-SLACK))
            found = self._known[cells] = [self._obstacle(wall) for wall in walls]
        return found

    def _obstacle(self, wall: Wall) -> Obstacle:
        area, stops, shape = wall
        low, high = (0, 1) if self.is_flat else (z * self.map.cell.x for z in HEIGHTS[stops])
        corners = (area.x, area.y, low), (area.right, area.bottom, high)
        if (
            stops
            and self.map.ramps
            and (ramp := self.map.ramps.get(self.map.letter_at(area.center)))
        ):
            return ramp_in(*corners, ramp)
        return Obstacle(*corners, stops in (ONE_WAY, LADDER), None, stops == LADDER, shape)


def ramp_in(low: Corner, high: Corner, slope: Slope) -> Obstacle:
    """In 3D, the part of a block that is under a slope."""
    axis, first, last = "xy".index(slope.along), slope.left * high[2], slope.right * high[2]
    ends = [(low[axis], first), (high[axis], last), (high[axis], low[2]), (low[axis], low[2])]
    shape = tuple(Point(*end) for end in ends) if first != last else ()
    return Obstacle(low, (*high[:2], max(first, last)), shape=shape, plane=(axis, 2))
