"""What Tiled's maps and LDtk's share: things have names, and the legend says what they are."""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps
from lanterne.assets.game_files import GameFiles
from lanterne.assets.map_files import read_document
from lanterne.assets.maps import NUMBER, Frame, Layer, Map, Piece, Shape, Spawn, Tile, Wall
from lanterne.assets.pictures import Cutout, read_picture
from lanterne.assets.text_maps import STOPS, Slope
from lanterne.disk import files
from lanterne.disk.files import BadFile, folded
from lanterne.disk.program import ONLY_GAME
from lanterne.engine.pixels import Pixels
from lanterne.engine.raster import web_color
from lanterne.errors import phrase, suggest
from lanterne.looks.sprites import Bitmap

BLANK = [Frame(Bitmap(Pixels([[(0, 0, 0, 0)]])), Rect(0, 0, 1, 1))]
MOST_PAINTED = 25_000  # actors: more than a game may have, so that it is told so
FARTHEST = 1e9  # units
NOT_DRAWN = (".aseprite", ".ase", ".svg", ".psd")
SUFFIXES = (".tmx", ".tmj", ".json", ".xml", ".ldtk", ".ldtkl", ".tsx", ".tsj", ".tx", ".tj")
NAMING = ("name", "type", "class", "identifier", "__identifier", "enumValueId", "tags", "__tags")


class Thing(NamedTuple):
    """An object of Tiled's, an entity of LDtk's, or a painted tile."""

    names: Sequence[str]
    corners: list[Point]  # those of its picture, or the points of its line
    usual: dict[str, Any]  # as in a Spawn
    given: dict[str, Any]

    @property
    def box(self) -> Rect:
        return Wall.of_shape(tuple(self.corners), 0).area


class EditorMap(Map):
    has_other_levels = False  # in its own file

    def __init__(
        self, own: GameFiles, path: Path, legend: Mapping[Any, Any], cell: Point, size: Point
    ) -> None:
        super().__init__(cell, Rect(0, 0, *size))
        self.own, self.path, self.keys = own, path, [*map(str, legend)]
        self.legend = {
            folded(str(name)): [*filter(None, parts if isinstance(parts, list) else [parts])]
            for name, parts in legend.items()
        }
        self.names: set[str] = set()  # all that the legend was asked about

    def refuse_odd_numbers(self) -> None:
        """Or a damaged file would fail later, in play, where nothing says which file it is."""
        numbers: list[Sequence[float]] = [self.area, self.parallax_origin]
        numbers += [wall.area for wall in self.walls] + [spawn.place for spawn in self.spawns]
        for tile in self.tiles.values():
            numbers += [tile.size, tile.offset, *((*f.cell, f.seconds) for f in tile.frames)]
        for layer in self.layers:
            numbers += [layer.corner, layer.tint, layer.parallax, layer.cell or self.cell]
            numbers += [corner for piece in layer.pieces for corner in piece.corners]
        flat = np.array([*itertools.chain.from_iterable(numbers)])
        is_named = all(isinstance(name, str) for spawn in self.spawns for name in spawn.given)
        if flat.dtype.kind not in "if" or not (np.abs(flat) < FARTHEST).all() or not is_named:
            raise ValueError

    def places_of(self, name: str) -> list[Point]:
        numbers = [n for n, tile in self.tiles.items() if folded(tile.name) == folded(name) != ""]
        painted = [
            self.area_of(layer, column, row).center
            for layer in (self.layers if numbers else [])
            for row, column in np.argwhere(np.isin(layer.numbers & NUMBER, numbers)).tolist()
        ]
        return super().places_of(name) + painted

    def slips(self) -> Iterator[str]:
        """One legend may serve many maps, so a name is wrong only if none of them has it."""
        for key in [] if ONLY_GAME else self.keys:  # an export may have left some maps behind
            if folded(key) not in self.names and not self._may_be_in_another(folded(key)):
                file, advice = self.path.name, suggest(folded(key), self.names)
                yield phrase(
                    "nothing in {file} is called {name}: {advice}", file, repr(key), advice
                )

    def _may_be_in_another(self, name: str) -> bool:
        if len(name) == 1 or name.isdigit():  # for a map of letters, or an integer grid
            return True
        paths = self.own.once(map_files_near, self.path.parent)
        return paths is None or any(
            name in names_in(path) for path in paths if path != self.path or self.has_other_levels
        )

    def meaning_of(self, names: Sequence[str]) -> tuple[list[Any], Any]:
        """What the legend makes of the first that it has: some actors, and perhaps a tile."""
        names = [folded(name) for name in names if name]
        self.names.update(names)
        parts = next(filter(None, map(self.legend.get, names)), [])
        tiles = [part for part in parts if not callable(part)]
        return [*filter(callable, parts)], tiles[-1] if tiles else None

    def ruled(self, tile: Tile, part: Any) -> Tile:
        """The legend says how a tile stops actors. It keeps the picture that it has."""
        if part is None:
            return tile
        stops = STOPS.get(type(part), maps.SOLID)
        shapes = (part.shape,) if isinstance(part, Slope) else tile.shapes
        return tile._replace(stops=stops, shapes=shapes, is_open=not stops)

    def spawn(self, thing: Thing) -> bool:
        """False if the legend makes no actor of it."""
        place, makers = thing.box.center, self.meaning_of(thing.names)[0]
        for name in {folded(name) for name in thing.names if name}:
            self.places.setdefault(name, []).extend(thing.given.get("points") or [place])
        origin = next(filter(None, thing.names), ""), self.path.name
        self.spawns += [Spawn(maker, place, thing.usual, thing.given, origin) for maker in makers]
        self.behind_actors = len(self.layers) if makers else self.behind_actors
        return bool(makers)

    def take_out(self, layer: Layer, numbers: list[int]) -> list[tuple[int, Rect]]:
        """The painted tiles that are to be actors: their numbers, with their flips, and cells."""
        is_taken = np.isin(layer.numbers & NUMBER, numbers)
        cells = np.argwhere(is_taken)[:MOST_PAINTED].tolist()
        found = [(layer.numbers.item(y, x), self.area_of(layer, x, y)) for y, x in cells]
        layer.numbers[is_taken] = 0
        return found

    def add_walls(self, thing: Thing, shapes: list[Shape], stops: int) -> None:
        part = self.meaning_of(thing.names)[1]
        stops = stops if part is None else STOPS.get(type(part), maps.SOLID)
        if isinstance(part, Slope):
            shapes = [placed(part.shape, thing.corners)]
        if stops == maps.LADDER or not shapes:
            shapes = [tuple(thing.box.corners)]
        self.walls += [Wall.of_shape(shape, stops) for shape in shapes] if stops else []

    def add_piece(self, layer: Layer, piece: Piece, opacity: float = 1) -> None:
        """A layer has one opacity, so each other one starts a new layer like it."""
        if self.layers[-1].tint != (tint := (*layer.tint[:3], layer.tint[3] * opacity)):
            self.layers.append(replace(layer, tint=tint, pieces=[]))
        self.layers[-1].pieces.append(piece)

    def number_for(self, bitmap: Bitmap, part: Rect | None = None) -> int:
        """A new tile, for a picture that no tileset has."""
        number, part = NUMBER - len(self.tiles), part or Rect(0, 0, *bitmap.image.size)
        self.tiles[number] = Tile([Frame(bitmap, part)], Point(0, 0))
        return number

    def add_backdrop(self, tint: str, gives_way: bool = False) -> None:
        number = self.number_for(Bitmap(Pixels([[web_color(tint)]])))
        self.layers.insert(0, Layer(pieces=[Piece(number, self.area.corners)], gives_way=gives_way))
        self.behind_actors = self.behind_actors and self.behind_actors + 1

    def cutout(self, picture: Path, part: Rect) -> Cutout:
        """By a name that a saved game can hold on any computer."""
        return Cutout(picture.relative_to(self.own.game_file.parent, walk_up=True).as_posix(), part)


def picture_at(own: GameFiles, link: str, user: Path) -> tuple[Path, Bitmap]:
    path = files.linked(link, user, own.game_file)
    if path.suffix.lower() in NOT_DRAWN:
        raise BadFile("{name} uses {other}: export that as a PNG, and use it", user.name, path.name)
    return path, own.read(path, read_picture)


def placed(shape: Sequence[Point], corners: list[Point]) -> Shape:
    """From (0, 0) to (1, 1), to the picture that has these corners."""
    start, across, down = corners[0], corners[1] - corners[0], corners[-1] - corners[0]
    return tuple(start + across * u + down * v for u, v in shape)


def flipped(corners: list[Point], across: object, down: object) -> list[Point]:
    corners = [corners[i] for i in (1, 0, 3, 2)] if across else corners
    return corners[::-1] if down else corners


def map_files_near(own: GameFiles, folder: Path) -> list[Path] | None:
    """Under this folder and the game's. None if there are too many folders or files to tell."""
    found: list[Path] = []
    walks = itertools.chain(folder.walk(), own.game_file.parent.walk())
    for count, (place, inner, names) in enumerate(walks):
        inner[:] = [name for name in inner if not name.startswith((".", "__"))]
        found += [place / name for name in names if name.lower().endswith(SUFFIXES)]
        if max(count, len(found)) > files.MOST_NEIGHBOURS:
            return None
    return found


def names_in(path: Path) -> set[str]:
    with contextlib.suppress(BadFile):
        return files.read(path, read_names)
    return set()


def read_names(path: Path) -> set[str]:
    """The names, the classes and the tags that are written in a file."""
    values = [node[key] for node in read_document(path).nodes for key in NAMING if key in node]
    lists = (value if isinstance(value, list) else [value] for value in values)
    return {folded(name) for each in lists for name in each if isinstance(name, str)}
