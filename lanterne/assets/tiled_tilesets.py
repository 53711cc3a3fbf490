"""The tilesets of a Tiled map: from the number of a tile, to its picture and its properties."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps, pictures, tiled_files
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import Frame, Tile
from lanterne.assets.pictures import Cutout
from lanterne.assets.tiled_files import Document, read_document
from lanterne.disk import files
from lanterne.engine.pixels import Pixels
from lanterne.looks.sprites import Bitmap

ROOM = 1 << 20  # numbers, for a tileset that only a template brings


class Source(NamedTuple):
    first: int  # the number of its first tile
    path: Path  # of the file that it is written in
    tileset: Any  # as the library has it


class Tilesets:
    def __init__(self, own: GameFiles, path: Path, document: Document, zoom: float) -> None:
        self.own, self.path, self.zoom = own, path, zoom
        self.sources: list[Source] = []
        for index, node in enumerate(document.children("tileset")):
            first = int(node.get("firstgid", 1))
            if link := node.get("source"):
                self._take_in(link, path, first)
            else:
                self.sources.append(Source(first, path, tiled_files.tileset_in(document, index)))
        links = sorted({link for node in document.nodes if (link := node.get("template"))})
        self.templates = tuple(map(self._template, links))

    def tile(self, number: int) -> Tile:
        source, index, raw = self._look_up(number)
        steps = [(step.tile_id, step.duration / 1000) for step in (raw and raw.animation) or []]
        frames = [Frame(*self._picture(source, n)[1:], time) for n, time in steps or [(index, 1)]]
        size, offset = frames[0].cell[2:], source.tileset.tile_offset or (0, 0)
        name, stops = (raw and raw.class_) or "", stops_of(self.properties(number))
        return Tile(frames, Point(*size) * self.zoom, Point(*offset) * self.zoom, stops, name)

    def properties(self, number: int) -> dict[str, Any]:
        raw = self._look_up(number)[2]
        return (raw and raw.properties) or {}

    def cutout(self, number: int) -> Cutout:
        """Its picture, by a name that a saved game can hold on any computer."""
        path, _, cell = self._picture(*self._look_up(number)[:2])
        return Cutout(path.relative_to(self.own.game_file.parent, walk_up=True).as_posix(), cell)

    def anchor(self, number: int) -> Point:
        """The part of a tile that is at its object's place, from (0, 0) to (1, 1)."""
        name = self._look_up(number)[0].tileset.alignment or "unspecified"
        name = name.replace("unspecified", "bottomleft")
        across = 0 if "left" in name else 1 if "right" in name else 0.5
        return Point(across, 0 if "top" in name else 1 if "bottom" in name else 0.5)

    def _take_in(self, link: str, user: Path, first: int) -> Source:
        path = files.linked(link, user, self.own.game_file)
        with tiled_files.reading(path.name):
            tileset = tiled_files.tileset_in(self.own.read(path, read_document))
        self.sources.append(Source(first, path, tileset))
        return self.sources[-1]

    def _template(self, link: str) -> tuple[str, Document, int]:
        path = files.linked(link, self.path, self.own.game_file)
        template, shift = self.own.read(path, read_document), 0
        for node in template.children("tileset"):
            source = self._take_in(node.get("source"), path, ROOM * (len(self.sources) + 1))
            shift = source.first - int(node.get("firstgid"))
        return link, template, shift

    def _look_up(self, number: int) -> tuple[Source, int, Any]:
        source = max((each for each in self.sources if each.first <= number), key=lambda s: s.first)
        index = number - source.first
        return source, index, (source.tileset.tiles or {}).get(index)

    def _picture(self, source: Source, index: int) -> tuple[Path, Bitmap, Rect]:
        tileset = source.tileset
        raw = None if tileset.image else tileset.tiles[index]  # each has a picture of its own
        path, bitmap = self.own.once(
            picture, (raw or tileset).image, source.path, tileset.transparent_color
        )
        width, height = bitmap.image.size
        if raw:
            return path, bitmap, Rect(raw.x, raw.y, raw.width or width, raw.height or height)
        across, down = tileset.tile_width + tileset.spacing, tileset.tile_height + tileset.spacing
        row, column = divmod(index, (width - tileset.margin + tileset.spacing) // across)
        corner = Point(column * across, row * down) + (tileset.margin, tileset.margin)
        return path, bitmap, Rect(*corner, tileset.tile_width, tileset.tile_height)


def picture(own: GameFiles, link: Path, user: Path, clear: Any) -> tuple[Path, Bitmap]:
    path = files.linked(str(link), user, own.game_file)
    bitmap = own.read(path, pictures.read_picture)
    return path, without_color(bitmap, tuple(clear[:3])) if clear else bitmap


def stops_of(properties: dict[str, Any] | None) -> int:
    """A property counts unless it is false, whether it was made as a bool or as text."""
    are_set = {
        name.casefold().strip()
        for name, value in (properties or {}).items()
        if str(value).casefold() not in ("false", "0", "no")
    }
    return maps.ONE_WAY if "one_way" in are_set else maps.SOLID if "solid" in are_set else maps.OPEN


@lru_cache(maxsize=8)
def without_color(bitmap: Bitmap, clear: tuple[int, ...]) -> Bitmap:
    """Old tilesets have one colour, often magenta, that stands for nothing."""
    pixels = bitmap.image.rows.copy()
    pixels[(pixels[:, :, :3] == clear).all(axis=2)] = 0
    return Bitmap(Pixels(pixels))
