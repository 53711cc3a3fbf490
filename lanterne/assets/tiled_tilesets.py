"""The tilesets of a Tiled map: from the number of a tile, to its picture and its properties."""

import base64
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets import maps, pictures
from lanterne.assets import tiled_values as values
from lanterne.assets.editor_maps import BLANK, picture_at
from lanterne.assets.game_files import GameFiles
from lanterne.assets.map_files import Node, read_document
from lanterne.assets.maps import Frame, Shape, Tile
from lanterne.disk import files
from lanterne.engine import raster
from lanterne.engine.pixels import Pixels
from lanterne.looks.sprites import Bitmap

ROOM = 1 << 20  # numbers, for a tileset that only a template brings
OF_TILED_ITSELF = (":/", "qrc:")  # the start of a link to what is inside that program


class Source(NamedTuple):
    first: int  # the number of its first tile
    path: Path  # of the file that it is written in
    tileset: Node
    tiles: dict[int, Node]  # those that it has more to say about


class Tilesets:
    shapes_stop = True  # a tile that has collision shapes is solid

    def __init__(self, own: GameFiles, path: Path, root: Node, zoom: float) -> None:
        self.own, self.path, self.zoom = own, path, zoom
        self.sources = [Source(0, path, {}, {})]
        self.templates: dict[str, Node] = {}
        for node in root.get("tilesets", []):
            self._take_in(node, path, node.get("firstgid", 1))

    def tile(self, number: int, cell: Point | None = None) -> Tile:
        """With a `cell`, as it is in a layer of tiles. One that has been deleted is blank."""
        source, raw = self._look_up(number)
        steps = [(step["tileid"], step["duration"] / 1000) for step in raw.get("animation", [])]
        frames = [
            Frame(*self.picture(source.first + index, source)[1:], seconds)
            for index, seconds in steps or [(number - source.first, 1)]
        ]
        size = Point(*self.picture(number)[2][2:])
        room = cell if cell and source.tileset.get("tilerendersize") == "grid" else size * self.zoom
        frame = self._fitted(source.tileset, size, Rect(0, -room.y, *room))
        objects = raw.get("objectgroup", {}).get("objects", [])
        shapes = tuple(each for one in objects for each in shapes_in(one, size))
        own = self.properties(number)
        stops = values.stops_of(own) or max(
            (values.stops_of(values.properties_of(each)) for each in objects), default=0
        )
        if shapes and self.shapes_stop and not values.is_said_open(own):
            stops = stops or maps.SOLID
        corner, name = Point(frame.x, frame.bottom), values.class_of(raw)
        return Tile(frames, Point(*frame[2:]), corner, stops, name, shapes=shapes)

    def frame(self, number: int, size: Point) -> Rect:
        """Where a tile is drawn, from the place of an object of this size."""
        tileset, own = self._look_up(number)[0].tileset, Point(*self.picture(number)[2][2:])
        width, height = size.x or own.x * self.zoom, size.y or own.y * self.zoom
        name = tileset.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0 if "left" in name else 1 if "right" in name else 0.5
        down = 0 if "top" in name else 1 if "bottom" in name else 0.5
        return self._fitted(tileset, own, Rect(-across * width, -down * height, width, height))

    def properties(self, number: int) -> dict[str, Any]:
        return values.properties_of(self._look_up(number)[1])

    def picture(
        self, number: int, source: Source | None = None
    ) -> tuple[Path | None, Bitmap, Rect]:
        """Its file, if it has one, and its part of that."""
        source = source or self._look_up(number)[0]
        tileset, index = source.tileset, number - source.first
        is_a_collection = not (tileset.get("image") or tileset.get("embedded"))
        raw = source.tiles.get(index, {}) if is_a_collection else tileset
        path, bitmap = picture(self.own, raw, source.path)
        if bitmap and is_a_collection:
            width, height = bitmap.image.size
            sides = raw.get("width") or width, raw.get("height") or height
            return path, bitmap, Rect(raw.get("x", 0), raw.get("y", 0), *sides)
        if bitmap and (part := part_of(tileset, bitmap, index)):
            return path, bitmap, part
        return None, *BLANK[0][:2]

    def with_template(self, raw: Node) -> Node:
        """An object has whatever its template has, unless it says otherwise."""
        if not (link := raw.get("template")):
            return raw
        if link not in self.templates:
            path = files.linked(link, self.path, self.own.game_file)
            root = self.own.read(path, read_document).root
            model = self.templates[link] = dict(root["object"])
            if "gid" in model:
                first = ROOM * (len(self.sources) + 1)
                self._take_in(root["tileset"], path, first)
                model["gid"] += first - root["tileset"].get("firstgid", 1)
        model = self.templates[link]
        return model | raw | {"properties": values.properties_of(model) | values.properties_of(raw)}

    def _take_in(self, tileset: Node, path: Path, first: int) -> None:
        link = tileset.get("source")
        if link and not link.startswith(OF_TILED_ITSELF):
            path = files.linked(link, path, self.own.game_file)
            tileset = self.own.read(path, read_document).root
        self.sources.append(Source(first, path, tileset, tiles_in(tileset)))

    def _look_up(self, number: int) -> tuple[Source, Node]:
        source = max((each for each in self.sources if each.first <= number), key=lambda s: s.first)
        return source, source.tiles.get(number - source.first, {})

    def _fitted(self, tileset: Node, size: Point, room: Rect) -> Rect:
        if tileset.get("fillmode") == "preserve-aspect-fit":
            room = room.fit(*size)
        offset = tileset.get("tileoffset", {})
        by = offset.get("x", 0) * room.width / size.x, offset.get("y", 0) * room.height / size.y
        return centered(room.center + by, room.width, room.height)


def tiles_in(tileset: Node) -> dict[int, Node]:
    """Before version 1.2, JSON had them by number, with their properties apart."""
    if isinstance(tiles := tileset.get("tiles", {}), list):
        return {each["id"]: each for each in tiles}
    more = tileset.get("tileproperties", {})
    return {int(n): tiles.get(n, {}) | {"properties": more.get(n)} for n in {*tiles, *more}}


def part_of(tileset: Node, bitmap: Bitmap, index: int) -> Rect | None:
    width, height = tileset["tilewidth"], tileset["tileheight"]
    margin, spacing = tileset.get("margin", 0), tileset.get("spacing", 0)
    columns = (bitmap.image.width - margin + spacing) // (width + spacing)
    row, column = divmod(index, columns or 1)
    part = Rect(
        margin + column * (width + spacing), margin + row * (height + spacing), width, height
    )
    return part if columns and part.bottom <= bitmap.image.height else None


def shapes_in(raw: Node, size: Point) -> list[Shape]:
    """They go to whole pixels: drawn by hand, they would leave steps that catch an actor's feet."""
    corners = values.corners_of(raw, Rect(0, 0, raw.get("width", 0), raw.get("height", 0)))
    pieces = values.shapes_of(raw, [Point(round(x), round(y)) for x, y in corners])
    return [tuple(Point(x / size.x, y / size.y) for x, y in each) for each in pieces]


def picture(own: GameFiles, raw: Node, user: Path) -> tuple[Path | None, Bitmap | None]:
    link, clear = raw.get("image"), raw.get("transparentcolor")
    if link and not link.startswith(OF_TILED_ITSELF):
        path, bitmap = own.once(picture_at, link, user)
    elif raw.get("embedded"):
        path, bitmap = None, embedded(raw["embedded"])
    else:
        return None, None
    return path, without_color(bitmap, values.as_hex(clear)) if clear else bitmap


@lru_cache(maxsize=64)
def embedded(text: str) -> Bitmap:
    return Bitmap(Pixels(raster.decoded(base64.b64decode(text), pictures.MOST_PIXELS)))


@lru_cache(maxsize=64)
def without_color(bitmap: Bitmap, clear: str) -> Bitmap:
    """Old tilesets have one colour, often magenta, that stands for nothing."""
    pixels = bitmap.image.rows.copy()
    pixels[(pixels[:, :, :3] == raster.web_color(clear)[:3]).all(axis=2)] = 0
    return Bitmap(Pixels(pixels))
