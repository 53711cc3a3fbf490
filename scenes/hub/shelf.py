"""A row of tiles. It makes only those in view, and has arrows when there are more."""

from collections.abc import Callable

from lanterne.algorithms import Point, Rect, centered, clamp
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.looks import Group
from lanterne.menus import Button

from .items import Item
from .tile import CAPTION, THEME, Tile

GAP, ARROW = 14, 44  # points


def height_for(tile_width: float) -> float:
    return tile_width * 9 / 16 + CAPTION


class Shelf(Group):
    def __init__(
        self, parent: NodePath, area: Rect, items: list[Item], dress: Callable[[Tile], None]
    ) -> None:
        """Its tiles are as large as its height allows."""
        super().__init__(parent)
        self.area, self.items, self.dress = area, items, dress
        self.tiles: dict[str, Tile] = {}
        self.first = 0  # the leftmost that is in view
        self.tile_width = max((area.height - CAPTION) * 16 / 9, 8)
        self.row = area
        if len(items) * (self.tile_width + GAP) - GAP > area.width + 1:
            self.row = Rect(area.x + ARROW + 8, area.y, area.width - 2 * (ARROW + 8), area.height)
            y, number = area.y + (area.height - CAPTION) / 2, id(self)
            for x, sign in ((area.x + ARROW / 2, "←"), (area.right - ARROW / 2, "→")):
                Button(self, centered(Point(x, y), ARROW, ARROW), sign, f"{sign} {number}", THEME)
        self.count = max(int((self.row.width + GAP + 1) // (self.tile_width + GAP)), 1)

    def bring_into_view(self, index: int) -> None:
        self.scroll_to(int(clamp(self.first, index - self.count + 1, index)))

    def scroll_to(self, first: int) -> None:
        self.first = int(clamp(first, 0, max(len(self.items) - self.count, 0)))
        shown = {item.id: item for item in self.items[self.first :][: self.count]}
        for name in self.tiles.keys() - shown.keys():
            discard(self.tiles.pop(name))
        pitch = self.tile_width + GAP if self.row is self.area else self.row.width / self.count
        margin = 0 if self.row is self.area else (pitch - self.tile_width) / 2
        for place, (name, item) in enumerate(shown.items()):
            if name not in self.tiles:
                self.tiles[name] = Tile(self, item, self.tile_width)
                self.dress(self.tiles[name])
            left = self.row.x + margin + place * pitch
            self.tiles[name].position = (round(left), round(self.area.y))
