"""Maps in which each letter is a cell, and a legend says what each letter is."""

import copy
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import length_hint
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.assets import maps, pictures
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import Layer, Map, Spawn, Tile
from lanterne.assets.tile_pictures import frames_of, sloping
from lanterne.disk import storage
from lanterne.disk.files import BadFile, refuse_if_larger, search, stocks_of
from lanterne.errors import phrase
from lanterne.loading.problems import Problem

EMPTY = " .\xa0"  # unless the legend has them. The last is the space that word processors use
AS_IT_WAS = "\n"  # in a run of changed letters: no cell can have this one


class Floor(NamedTuple):
    """In a legend, a tile that stops nothing: `".": Floor("lawn")`."""

    looks: Any


class OneWay(NamedTuple):
    """In a legend, a tile that can be stood on, and jumped through from below."""

    looks: Any


class Ladder(NamedTuple):
    """In a legend, a tile that stops nothing, and whose top can be stood on. See `on_ladder`."""

    picture: Any


@dataclass(frozen=True)
class Slope:
    """In a legend, ground whose height goes from `left` to `right`: `Slope("grass", 0, 1)`.

    In 3D it may go `along="y"`: then `left` is its north end, and `right` its south.
    """

    picture: Any
    left: float = 0
    right: float = 1
    along: str = "x"

    def __post_init__(self) -> None:
        if self.along not in ("x", "y"):
            raise ValueError(
                phrase("a slope goes along x or along y, not {value}", repr(self.along))
            )
        for height in (self.left, self.right):
            if not (isinstance(height, int | float) and 0 <= height <= 1):
                raise ValueError(
                    phrase("each end of a slope is a height from 0 to 1, not {value}", repr(height))
                )

    @property
    def shape(self) -> maps.Shape:
        corners = [(0, 1 - self.left), (1, 1 - self.right), (1, 1), (0, 1)]
        return tuple(Point(*corner) for corner in dict.fromkeys(corners))


STOPS = {Floor: maps.OPEN, OneWay: maps.ONE_WAY, Ladder: maps.LADDER}


def looks_of(part: Any) -> Any:
    """The picture or the colour of something in a legend."""
    return part.picture if isinstance(part, Slope) else part[0] if type(part) in STOPS else part


class TextMap(Map):
    """A tile's number is that of its letter. There is a layer of floors, and one of the rest."""

    def __init__(
        self,
        own: GameFiles,
        rows: Sequence[str],
        legend: Mapping[str, Any],
        side: float,
        is_flat: bool,
    ):
        columns = max(map(len, rows), default=0)
        maps.refuse_if_too_many(columns, len(rows), phrase("this map"))
        super().__init__(Point(side, side), Rect(0, 0, columns * side, len(rows) * side))
        text = "".join(row.ljust(columns) for row in rows)
        self.letters = codes_of(text).reshape(len(rows), columns)
        self.numbers: dict[str, list[int]] = {letter: [0, 0] for letter in EMPTY}
        self.makers: dict[str, list[Any]] = {}
        self.is_flat = is_flat
        for letter, meaning in legend.items():
            self._learn(own, unicodedata.normalize("NFC", str(letter)), meaning)
        ground = self.numbers["."][0] or self.numbers[" "][0]
        for letter in self.numbers.keys() - {" ", "\xa0"}:  # an actor or a tree stands on it
            self.numbers[letter][0] = self.numbers[letter][0] or ground

        self.lay_tiles()
        has_gaps = not (self.layers[0].numbers | self.layers[1].numbers).all()
        self.is_in_the_air = has_gaps and not (ground or is_flat)
        for row, column in np.argwhere(np.isin(self.letters, [*map(ord, self.makers)])).tolist():
            place = self.middle_of((column, row))
            self.spawns += [Spawn(maker, place) for maker in self.makers[rows[row][column]]]

    def letter_at(self, place: Point) -> str:
        (column, row), (rows, columns) = self.cell_at(place), self.letters.shape
        return chr(self.letters[row, column]) if 0 <= row < rows and 0 <= column < columns else ""

    def places_of(self, name: str) -> list[Point]:
        cells = np.argwhere(np.isin(self.letters, [*map(ord, name)])).tolist()
        return [self.middle_of((column, row)) for row, column in cells]

    def put(self, column: int, row: int, letter: str) -> None:
        floors, others = self.layers
        self.letters[row, column] = ord(letter)
        floors.numbers[row, column], others.numbers[row, column] = self.numbers.get(letter, (0, 0))
        self.layers = [floors, others]  # another list, which tells its looks to follow

    def changed(self, runs: dict[Cell, str]) -> "TextMap":
        """A copy, with other letters from each of these cells on. An edit may have shrunk it."""
        other = copy.copy(self)
        other.letters = self.letters.copy()
        for (column, row), run in sorted(runs.items(), key=lambda each: len(each[1])):
            old = other.letters[row : row + 1, column : column + len(run)]
            new = codes_of(run[: old.shape[1]])
            np.copyto(old, new, where=new != ord(AS_IT_WAS))
        other.lay_tiles()
        return other

    def lay_tiles(self) -> None:
        self.layers = [
            Layer(np.zeros_like(self.letters), is_floor=is_floor) for is_floor in (True, False)
        ]
        for letter, numbers in self.numbers.items():
            is_there = self.letters == ord(letter)
            for layer, number in zip(self.layers, numbers, strict=True):
                layer.numbers[is_there] = number

    def refuse_unknown_letters(self, file: Path | None) -> None:
        is_unknown = ~np.isin(self.letters, [*map(ord, self.numbers)])
        for row, column in np.argwhere(is_unknown)[:1].tolist():
            letter = chr(self.letters[row, column])
            cause = phrase(
                "{letter} is not in the legend: it is at line {line}, column {column}",
                repr(letter),
                row + 1,
                column + 1,
            )
            raise Problem(file, row + 1, detail=cause) if file else ValueError(cause)

    def _learn(self, own: GameFiles, letter: str, meaning: Any) -> None:
        if len(letter) != 1:
            raise ValueError(
                phrase("{text} is not one letter, as each key of a legend must be", repr(letter))
            )
        self.numbers[letter] = [0, 0]
        for part in meaning if isinstance(meaning, list) else [meaning]:
            if callable(part):
                self.makers.setdefault(letter, []).append(part)
            elif part is not None:
                tile = self._tile(own, part)._replace(name=letter, looks=looks_of(part))
                number = self.numbers[letter][tile.stops != maps.OPEN] = len(self.tiles) + 1
                self.tiles[number] = tile
                if self.is_flat and tile.stops == maps.SOLID:
                    self._learn_soil(own, number, part)
                if isinstance(part, Slope) and not self.is_flat:
                    self.ramps[letter] = part

    def _tile(self, own: GameFiles, part: Any) -> Tile:
        stops, looks = STOPS.get(type(part), maps.SOLID), looks_of(part)
        frames = frames_of(own, looks, stops)
        if isinstance(part, Slope) and self.is_flat:
            if part.along == "y":
                raise ValueError(
                    phrase("{name} is for 3D games: set canvas_size = None", 'along="y"')
                )
            cut, hem = zip(*(sloping(each, part.left, part.right) for each in frames), strict=True)
            self.hems[len(self.tiles) + 2] = len(self.tiles) + 1
            self.tiles[len(self.tiles) + 1] = Tile(list(hem), self.cell)
            return Tile(list(cut), self.cell, stops=stops, shapes=(part.shape,))
        sides = frames_of(own, "grass", stops) if is_stock(own, looks, "lawn") else None
        if not self.is_flat and is_stock(own, looks, "grass"):
            frames, sides = frames_of(own, "lawn", stops), frames
        return Tile(frames, self.cell, stops=stops, sides=sides)

    def _learn_soil(self, own: GameFiles, number: int, part: Any) -> None:
        """Only the top of a block of grass is green."""
        if any(is_stock(own, looks_of(part), name) for name in ("grass", "earth")):
            self.soil.add(number)
        if is_stock(own, part, "grass"):
            self.earth[number] = len(self.tiles) + 1
            frames = frames_of(own, "earth", maps.SOLID)
            self.tiles[len(self.tiles) + 1] = Tile(frames, self.cell, looks="earth")


def is_stock(own: GameFiles, looks: Any, name: str) -> bool:
    is_named = isinstance(looks, str) and looks.removesuffix(".png") == name
    file = search(looks, own.game_file, pictures.SUFFIXES) if is_named else None
    return bool(file and file.parent in stocks_of(name, own.game_file))


def codes_of(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


def rows_in(text: str) -> tuple[str, ...]:
    """Blank lines count above and between the rows, as sky, and not under them."""
    return tuple(
        row.rstrip("\t") for row in unicodedata.normalize("NFC", text).rstrip("\r\n").splitlines()
    )


def rows_of_string(text: str) -> tuple[str, ...]:
    """Between triple quotes."""
    if len(text) > 8 * maps.MOST_CELLS:  # before any copy of it is made
        rows = text.count("\n") + 1 - text.startswith("\n") - text.endswith("\n")
        maps.refuse_if_too_many(round(len(text) / rows) - 1, rows, phrase("this map"))
    return rows_in(textwrap.dedent(text).removeprefix("\n"))


def rows_of_list(source: Iterable[Any]) -> tuple[str, ...]:
    """Each is a string, or a list of letters. A huge map is refused after its first rows."""
    rows, columns = [], 0
    for row in source:
        rows.append("".join(map(str, row)))
        columns = max(columns, len(rows[-1]))
        if columns * len(rows) > 2 * maps.MOST_CELLS:
            maps.refuse_if_too_many(
                columns, max(length_hint(source), len(rows)), phrase("this map")
            )
    return rows_in("\n".join(rows))


def read_rows(path: Path) -> tuple[str, ...]:
    refuse_if_larger(path, 8)
    rows = rows_in(storage.read_text(path, 8 * 2**20))
    if not any(row.strip() for row in rows):
        raise BadFile("{name} is empty", path.name)
    maps.refuse_if_too_many(max(map(len, rows)), len(rows), path.name)
    return rows
