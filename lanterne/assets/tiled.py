"""Turns a map that was made in Tiled into layers, walls and places for actors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps
from lanterne.assets.editor_maps import EditorMap, Thing, flipped, placed
from lanterne.assets.game_files import GameFiles
from lanterne.assets.map_files import Document, Node
from lanterne.assets.maps import FLIP_DIAGONAL, FLIP_X, FLIP_Y, NUMBER, Layer, Piece, Shape, Tile
from lanterne.assets.tiled_tilesets import Tilesets, picture
from lanterne.assets.tiled_values import (
    as_hex,
    class_of,
    corners_of,
    is_said_open,
    properties_of,
    shapes_of,
    stops_of,
)
from lanterne.engine.raster import web_color


class TiledMap(EditorMap):
    def __init__(
        self,
        own: GameFiles,
        path: Path,
        document: Document,
        legend: Mapping[str, Any],
        side: float | None,
    ) -> None:
        root, layers = document.root, document.root["layers"]
        self.zoom = side / root["tilewidth"] if side else 1
        cell = self._point(root, "tilewidth", "tileheight")
        super().__init__(
            own, path, legend, cell, Point(cell.x * root["width"], cell.y * root["height"])
        )
        self.parallax_origin = self._point(root, "parallaxoriginx", "parallaxoriginy")
        order = root.get("renderorder", "")
        self.order = (-1 if "left" in order else 1, -1 if "up" in order else 1)
        self.tilesets = Tilesets(own, path, root, self.zoom)
        self.tilesets.shapes_stop = not has_solid_layer(layers)
        self.images: list[tuple[Node, Layer]] = []
        for layer in layers:
            self._add(layer, Layer())
        if root.get("infinite"):
            self.area = self._area_of_chunks()
        for raw, layer in self.images:
            self._add_image(raw, layer)
        if tint := root.get("backgroundcolor"):
            self.add_backdrop(as_hex(tint))

    def _point(self, raw: Node, x: str = "x", y: str = "y") -> Point:
        return Point(float(raw.get(x, 0)), float(raw.get(y, 0))) * self.zoom

    def _add(self, raw: Node, group: Layer) -> None:
        """A layer takes after the group that it is in. One that is hidden can still be solid."""
        tint = np.divide(web_color(as_hex(raw.get("tintcolor") or "ffffff")), 255) * group.tint
        tint[3] *= raw.get("opacity", 1) * raw.get("visible", 1)
        across, down = group.parallax
        layer = Layer(
            corner=group.corner + self._point(raw, "offsetx", "offsety"),
            tint=tuple(tint.tolist()),
            parallax=Point(across * raw.get("parallaxx", 1), down * raw.get("parallaxy", 1)),
            stops=stops_of(properties_of(raw)) or group.stops,
            is_open=is_said_open(properties_of(raw)) or group.is_open,
        )
        if raw["type"] == "group":
            for inner in raw.get("layers", []):
                self._add(inner, layer)
            return
        self.layers.append(layer)
        if raw["type"] == "objectgroup":
            objects = [*map(self.tilesets.with_template, raw.get("objects", []))]
            if raw.get("draworder") != "index":
                objects.sort(key=lambda each: each.get("y", 0))
            for each in objects:
                self._add_object(each, layer)
        elif raw["type"] == "imagelayer":
            self.images.append((raw, layer))  # an infinite map's area is not known yet
        else:
            self._fill(raw, layer)

    def _fill(self, raw: Node, layer: Layer) -> None:
        """An infinite map comes in chunks."""
        chunks = [(each["x"], each["y"], each["data"]) for each in raw.get("chunks") or []]
        chunks = chunks or [(0, 0, raw.get("data", layer.numbers))]
        left, top = (min(chunk[axis] for chunk in chunks) for axis in (0, 1))
        columns = max(x + part.shape[1] for x, _, part in chunks) - left
        rows = max(y + part.shape[0] for _, y, part in chunks) - top
        maps.refuse_if_too_many(columns, rows, self.path.name)
        layer.numbers = np.zeros((rows, columns), np.uint32)
        layer.corner += (left * self.cell.x, top * self.cell.y)
        for x, y, part in chunks:
            layer.numbers[y - top :, x - left :][: part.shape[0], : part.shape[1]] = part
        numbers = np.unique(layer.numbers[layer.numbers > 0] & NUMBER).tolist()
        for number in numbers:
            tile = self.tilesets.tile(number, self.cell)
            self.tiles[number] = self.ruled(tile, self.meaning_of([tile.name])[1])
        actors = [n for n in numbers if self.meaning_of([self.tiles[n].name])[0]]
        for number, cell in self.take_out(layer, actors) if actors else []:
            self._add_painted(number, cell)

    def _add_painted(self, number: int, cell: Rect) -> None:
        """A tile that is flipped along its diagonal is one that is turned, and flipped."""
        tile, across, down = self.tiles[number & NUMBER], number & FLIP_X, number & FLIP_Y
        given: dict[str, Any] = {"flip_x": bool(across), "flip_y": bool(down)}
        if number & FLIP_DIAGONAL:
            given = {"rotation_z": 90, "flip_x": bool(down), "flip_y": not across}
        given = {name: value for name, value in given.items() if value}
        given |= self.tilesets.properties(number & NUMBER)
        usual = {"size": tuple(tile.size)} | self._texture(number)
        if tile.shapes:
            usual["hit_box"] = hit_box_of(tile, number)
        self.spawn(Thing([tile.name], list(tile.placed(maps.SQUARE, number, cell)), usual, given))

    def _texture(self, number: int) -> dict[str, Any]:
        path, _, part = self.tilesets.picture(number & NUMBER)
        return {"texture": self.cutout(path, part)} if path else {}

    def _area_of_chunks(self) -> Rect:
        area = Rect(0, 0, 0, 0)
        for layer in self.layers:
            rows, columns = layer.numbers.shape
            area = area.joined(Rect(*layer.corner, columns * self.cell.x, rows * self.cell.y))
        return area

    def _add_object(self, raw: Node, layer: Layer) -> None:
        number, size = raw.get("gid", 0), self._point(raw, "width", "height")
        tile = self.tilesets.tile(number & NUMBER) if number else None
        frame = self.tilesets.frame(number & NUMBER, size) if tile else Rect(0, 0, *size)
        corners = [layer.corner + each for each in corners_of(raw, frame, self.zoom)]
        is_a_line = "polygon" in raw or "polyline" in raw
        given = {
            "rotation_z": raw.get("rotation"),
            "flip_x": bool(number & FLIP_X),
            "flip_y": bool(number & FLIP_Y),
            "points": is_a_line and corners,
        }
        own = (self.tilesets.properties(number & NUMBER) if tile else {}) | properties_of(raw)
        given = {name: value for name, value in given.items() if value} | own
        names = [class_of(raw), tile.name if tile else "", raw.get("name", "")]
        corners = flipped(corners, number & FLIP_X, number & FLIP_Y)
        thing = Thing(names, corners, self._texture(number) if tile else {}, given)
        if thing.box.width and thing.box.height:
            thing.usual["size"] = tuple(thing.box[2:] if is_a_line else frame[2:])
        if self.spawn(thing):
            return
        stops = stops_of(own) or layer.stops
        if tile and not (is_said_open(own) or layer.is_open):
            stops = stops or tile.stops
        self.add_walls(thing, self._shapes(raw, corners, tile), stops)
        if tile and raw.get("visible", 1):
            self.tiles.setdefault(number & NUMBER, self.tilesets.tile(number & NUMBER, self.cell))
            self.add_piece(layer, Piece(number & NUMBER, corners), raw.get("opacity", 1))

    def _shapes(self, raw: Node, corners: list[Point], tile: Tile | None) -> list[Shape]:
        if tile and tile.shapes:
            return [placed(shape, corners) for shape in tile.shapes]
        return shapes_of(raw, corners)

    def _add_image(self, raw: Node, layer: Layer) -> None:
        if bitmap := picture(self.own, raw, self.path)[1]:
            size, start = Point(*bitmap.image.size) * self.zoom, layer.corner + self._point(raw)
            reach = self.area.grown(max(self.area[2:]) * (layer.parallax != (1, 1)) / 2)
            columns = repeated(start.x, size.x, reach.x, reach.right, raw.get("repeatx"))
            rows = repeated(start.y, size.y, reach.y, reach.bottom, raw.get("repeaty"))
            maps.refuse_if_too_many(len(columns), len(rows), self.path.name)
            number = self.number_for(bitmap)
            corners = (start + (size.x * x, size.y * y) for x in columns for y in rows)
            layer.pieces += [Piece(number, Rect(*corner, *size).corners) for corner in corners]


def hit_box_of(tile: Tile, number: int) -> Rect:
    """Round its collision shapes, in parts of its size. A box is flipped, but is never turned."""
    corners = [corner - (0.5, 0.5) for shape in tile.shapes for corner in shape]
    if number & FLIP_DIAGONAL:
        way = 1 if bool(number & FLIP_X) == bool(number & FLIP_Y) else -1
        tall = tile.size.y / tile.size.x
        corners = [Point(v * tall, -u / tall) * way for u, v in corners]
    return maps.Wall.of_shape(tuple(corners), maps.OPEN).area


def repeated(start: float, side: float, low: float, high: float, repeats: object) -> range:
    steps = range(int((low - start) // side) - 1, int((high - start) // side) + 2)
    return steps if repeats else range(1)


def has_solid_layer(layers: list[Node]) -> bool:
    return any(
        stops_of(properties_of(each)) == maps.SOLID or has_solid_layer(each.get("layers", []))
        for each in layers
    )
