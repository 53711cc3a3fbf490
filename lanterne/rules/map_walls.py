"""Which parts of a map stop an actor."""

from lanterne.algorithms.geometry import Rect
from lanterne.assets.maps import HEIGHTS, MOST_CELLS, NUMBER, ONE_WAY, Map
from lanterne.loading import guard
from lanterne.rules.boxes import Corner
from lanterne.rules.solids import SLACK, Obstacle

MOST_KNOWN = 5000  # answers that are kept


class MapWalls:
    def __init__(self, of_map: Map, is_flat: bool) -> None:
        self.map, self.is_flat = of_map, is_flat
        self._known: dict[tuple[float, ...], list[Obstacle]] = {}
        self._changes = 0

    def forget(self) -> None:
        """The map has changed."""
        self._known.clear()
        self._changes += 1
        if self._changes % 1000 == 0 and self._changes <= 3 * MOST_CELLS:
            guard.allow(0.005)  # to fill the largest map is slow, and is no endless loop

    def within(self, area: Rect) -> list[tuple[Rect, int]]:
        """Each, and how it stops. In 3D, floors are among them."""
        of_map, (width, height) = self.map, self.map.cell
        found = [wall for wall in of_map.walls if wall[0].grown(1e-3).overlaps(area)]
        for layer in of_map.layers:
            is_ground = layer.is_floor and not self.is_flat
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
            found = self._known[cells] = [self._obstacle(*wall) for wall in walls]
        return found

    def _obstacle(self, wall: Rect, stops: int) -> Obstacle:
        low, high = (0, 1) if self.is_flat else (z * self.map.cell.x for z in HEIGHTS[stops])
        return Obstacle((wall.x, wall.y, low), (wall.right, wall.bottom, high), stops == ONE_WAY)
