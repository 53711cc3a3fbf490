"""Turns a map that was made in Tiled into layers, walls and places for actors."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from pytiled_parser import Color

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps, tiled_files
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import NUMBER, Frame, Layer, Map, Piece, Spawn, Tile
from lanterne.assets.tiled_tilesets import Tilesets, picture, stops_of
from lanterne.disk import files
from lanterne.engine.pixels import Pixels
from lanterne.engine.raster import web_color
from lanterne.looks.sprites import Bitmap

SQUARE = Rect(0, 0, 1, 1).corners


class TiledMap(Map):
    def __init__(self, own: GameFiles, path: Path, legend: Mapping[str, Any], side: float | None):
        document = own.read(path, tiled_files.read_document)
        self.legend = {files.folded(str(name)): maker for name, maker in legend.items()}
        with tiled_files.reading(path.name):
            root = document.root
            self.zoom = side / float(root.get("tilewidth")) if side else 1
            cell = self._point(root.get("tilewidth"), root.get("tileheight"))
            size = cell.x * int(root.get("width")), cell.y * int(root.get("height"))
            super().__init__(cell, Rect(0, 0, *size))
            self.parallax_origin = self._point(*(root.get(f"parallaxorigin{n}", 0) for n in "xy"))
            self.tilesets = Tilesets(own, path, document, self.zoom)
            for layer in tiled_files.layers_in(document, self.tilesets.templates):
                self._add(layer, Layer())
            if int(root.get("infinite", 0)):
                self.area = self._area_of_chunks()
            if tint := root.get("backgroundcolor"):
                self._add_background(tint)

    def _point(self, x: Any, y: Any) -> Point:
        return Point(float(x), float(y)) * self.zoom

    def _add(self, raw: Any, group: Layer) -> None:
        """A layer takes after the group that it is in. One that is hidden can still be solid."""
        tint = np.divide(raw.tint_color or [255] * 4, 255) * (
            1,
            1,
            1,
            raw.opacity * bool(raw.visible),
        )
        layer = Layer(
            corner=group.corner + self._point(*raw.offset),
            tint=tuple((tint * group.tint).tolist()),
            parallax=Point(*np.multiply(raw.parallax_factor, group.parallax).tolist()),
            stops=stops_of(raw.properties) or group.stops,
        )
        if hasattr(raw, "layers"):
            for inner in raw.layers or []:
                self._add(inner, layer)
            return
        self.layers.append(layer)
        if hasattr(raw, "tiled_objects"):
            by_height = sorted(raw.tiled_objects, key=lambda each: each.coordinates.y)
            for each in by_height if raw.draw_order == "topdown" else raw.tiled_objects:
                self._add_object(each, layer)
        elif hasattr(raw, "image"):
            self._add_image(raw, layer)
        else:
            self._fill(raw, layer)

    def _fill(self, raw: Any, layer: Layer) -> None:
        """An infinite map comes in chunks."""
        chunks: list[Any] = [
            (*map(int, c.coordinates), np.array(c.data, np.uint32)) for c in raw.chunks or []
        ]
        chunks = chunks or [(0, 0, np.array([[]] if raw.data is None else raw.data, np.uint32))]
        left, top = (min(chunk[axis] for chunk in chunks) for axis in (0, 1))
        columns = max(x + part.shape[1] for x, _, part in chunks) - left
        rows = max(y + part.shape[0] for _, y, part in chunks) - top
        maps.refuse_if_too_many(columns, rows, self.tilesets.path.name)
        layer.numbers = np.zeros((rows, columns), np.uint32)
        layer.corner += (left * self.cell.x, top * self.cell.y)
        for x, y, part in chunks:
            layer.numbers[y - top :, x - left :][: part.shape[0], : part.shape[1]] = part
        for number in np.unique(layer.numbers[layer.numbers > 0] & NUMBER).tolist():
            self.tiles[number] = self.tilesets.tile(number)

    def _area_of_chunks(self) -> Rect:
        area = Rect(0, 0, 0, 0)
        for layer in self.layers:
            rows, columns = layer.numbers.shape
            area = area.joined(Rect(*layer.corner, columns * self.cell.x, rows * self.cell.y))
        return area

    def _add_object(self, raw: Any, layer: Layer) -> None:
        number = getattr(raw, "gid", 0)
        tile = self.tilesets.tile(number & NUMBER) if number else None
        properties = (self.tilesets.properties(number & NUMBER) if tile else {}) | raw.properties
        size = self._point(*raw.size)
        size = tile.size if tile and not size.length else size
        start, angle = layer.corner + self._point(*raw.coordinates), math.radians(raw.rotation)
        anchor = self.tilesets.anchor(number & NUMBER) if tile else Point(0, 0)
        arrows = [Point((u - anchor.x) * size.x, (v - anchor.y) * size.y) for u, v in SQUARE]
        if line := getattr(raw, "points", None):
            arrows = [self._point(*point) for point in line]
        corners = [
            start + (arrow + (tile.offset if tile else (0, 0))).turned(angle) for arrow in arrows
        ]
        low, high = Point(*np.min(corners, 0).tolist()), Point(*np.max(corners, 0).tolist())
        box = Rect(*low, *(high - low))

        names = [name for name in (raw.class_, tile and tile.name, raw.name) if name]
        for name in {*map(files.folded, names)}:
            self.places.setdefault(name, []).extend(corners if line else [box.center])
        if maker := next(filter(None, (self.legend.get(files.folded(n)) for n in names)), None):
            usual: dict[str, Any] = (
                {"size": tuple(box[2:] if line else size)} if box.width and box.height else {}
            )
            given = {
                "rotation_z": raw.rotation,
                "flip_x": bool(number & maps.FLIP_X),
                "flip_y": bool(number & maps.FLIP_Y),
                "points": line and corners,
            }
            usual |= {"texture": self.tilesets.cutout(number & NUMBER)} if tile else {}
            given = {name: value for name, value in given.items() if value}
            given |= {name: plain(value) for name, value in properties.items()}
            self.spawns.append(Spawn(maker, box.center, usual, given))
            self.behind_actors = len(self.layers)
            return
        if stops := stops_of(properties) or layer.stops:
            self.walls.append(maps.Wall(box, stops))
        if tile and raw.visible:
            self.tiles[number & NUMBER] = tile
            order = [0, 1, 2, 3]
            order = [order[i] for i in (1, 0, 3, 2)] if number & maps.FLIP_X else order
            order = order[::-1] if number & maps.FLIP_Y else order
            layer.pieces.append(Piece(number & NUMBER, [corners[i] for i in order]))

    def _add_image(self, raw: Any, layer: Layer) -> None:
        if raw.image.name:
            _, bitmap = picture(
                self.tilesets.own, raw.image, self.tilesets.path, raw.transparent_color
            )
            size = self._point(*bitmap.image.size)
            across = range(-1, int(self.area.width / size.x) + 2) if raw.repeat_x else [0]
            down = range(-1, int(self.area.height / size.y) + 2) if raw.repeat_y else [0]
            maps.refuse_if_too_many(len(across), len(down), self.tilesets.path.name)
            starts = [layer.corner + (x * size.x, y * size.y) for x in across for y in down]
            layer.pieces += self._pieces(bitmap, [Rect(*start, *size) for start in starts])

    def _add_background(self, tint: str) -> None:
        """Tiled writes the opacity first."""
        bitmap = Bitmap(Pixels([[web_color(f"#{tint[-6:]}{tint.lstrip('#')[:-6]}")]]))
        self.layers.insert(0, Layer(pieces=self._pieces(bitmap, [self.area])))
        self.behind_actors = self.behind_actors and self.behind_actors + 1

    def _pieces(self, bitmap: Bitmap, areas: list[Rect]) -> list[Piece]:
        number = NUMBER - len(self.layers) - len(self.tiles)  # that no tileset has
        self.tiles[number] = Tile([Frame(bitmap, Rect(0, 0, *bitmap.image.size))], Point(0, 0))
        return [Piece(number, area.corners) for area in areas]


def plain(value: Any) -> Any:
    """A property, as state can hold it."""
    if isinstance(value, Color):
        return "#{:02x}{:02x}{:02x}{:02x}".format(*value)
    return value.as_posix() if isinstance(value, Path) else value
