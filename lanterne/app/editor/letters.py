"""A text map as it is written: in a file of its own, in a string, or as a list."""

import ast
import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.app.editor.finding import size_of, spaced
from lanterne.app.editor.reading import Files
from lanterne.app.editor.source import Refusal, Source, Splice
from lanterne.app.editor.strings import pieces_of, string_splices, written_like
from lanterne.app.editor.things import Shape, Thing
from lanterne.assets.text_maps import EMPTY, Floor, Ladder, Slope, TextMap, looks_of
from lanterne.engine.pixels import Pixels
from lanterne.rules.game import Game

MOST_BEYOND = 200  # cells that a map can grow by, in one stroke
MOST_ACTORS = 2000  # that can be dragged


class Letters:
    def __init__(self, entity: Any, source: Source, holder: ast.AST | None) -> None:
        """`holder` is the string or the list in a Python file, or None for a text file."""
        self.entity, self.source, self.holder = entity, source, holder
        self.map: TextMap = entity._kit_map
        self.strings: list[Any] = getattr(holder, "elts", [])  # one for each row, in a list
        self.text, self.indent = getattr(holder, "value", source.text), ""
        self.spans = [] if self.strings else self.find_rows()  # in that text
        self.rows = [each.value for each in self.strings] or [self.text[a:b] for a, b in self.spans]
        counts = Counter("".join(self.rows))
        self.blank = max(EMPTY, key=counts.__getitem__)

    def find_rows(self) -> list[tuple[int, int]]:
        text, opening = self.text, re.match(r"[ \t]*\n" if self.holder else "\ufeff", self.text)
        lines = re.compile(r"([^\r\n]*?)\t*(\r\n|\r|\n|\Z)")
        spans = [line.span(1) for line in lines.finditer(text, opening.end() if opening else 0)]
        while spans[1:] and not text[slice(*spans[-1])].strip(" \t"):
            spans.pop()
        if self.holder:
            self.indent = indent_of([text[start:end] for start, end in spans])
        return [(min(start + len(self.indent), end), end) for start, end in spans]

    def line_of(self, row: int) -> int:
        holder: Any = self.holder
        if self.strings or not holder:
            return self.strings[row].lineno if holder else row + 1
        return max(holder.end_lineno - self.text.count("\n", self.spans[row][0]), holder.lineno)

    @property
    def is_as_loaded(self) -> bool:
        """False if combined accents make its text other than its rows."""
        loaded = ["".join(map(chr, row)).rstrip() for row in self.map.letters.tolist()]
        return "\n".join(loaded).rstrip() == "\n".join(row.rstrip() for row in self.rows).rstrip()

    @property
    def given(self) -> object:
        return given_to(self.entity)

    def is_called(self, name: object) -> bool:
        return isinstance(name, str) and name == str(self.given)

    def letter_at(self, cell: Cell) -> str:
        column, row = cell
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if is_inside else " "

    def cells_of(self, letter: str) -> list[Cell]:
        return [self.map.cell_at(place) for place in self.map.places_of(letter)]

    def legend(self) -> list[str]:
        return [letter for letter in self.map.numbers if letter not in EMPTY]

    def name_of(self, letter: str) -> str:
        arguments, named = self.entity.made_with
        meaning = (named.get("legend") or list[Any]([*arguments, {}])[1]).get(letter)
        parts = meaning if isinstance(meaning, list) else [meaning]
        names = []
        parts = [e.keywords.get("texture") or e.func if type(e) is partial else e for e in parts]
        for part in [each for each in parts if not isinstance(each, Floor)] or parts:
            looks = looks_of(part)
            name = spaced(part.__name__) if isinstance(part, type) else looks
            name = type(part).__name__.lower() if isinstance(part, Slope | Ladder) else name
            names += [Path(name).stem] if isinstance(name, str) and name[:1] != "#" else []
        return " + ".join(names) or letter

    def picture_of(self, letter: str) -> Pixels | None:
        if texture := texture_of([None, *self.map.makers.get(letter, [])][-1]):
            frames = self.entity.game._kit_files().frames(texture)
            bitmap, cell = frames.bitmap, frames.cells[0]
        elif (number := self.map.numbers[letter][1] or self.map.numbers[letter][0]) and (
            letter not in self.map.makers
        ):
            bitmap, cell, _ = self.map.tiles[number].frames[0]
        else:
            return None
        return bitmap.image.crop((int(cell.x), int(cell.y), int(cell.right), int(cell.bottom)))

    def actors(self, bodies: dict[Point, Any]) -> list[Thing]:
        things = []
        for place in list(dict.fromkeys(spawn.place for spawn in self.map.spawns))[:MOST_ACTORS]:
            cell = self.map.cell_at(place)
            line = self.line_of(cell[1])
            name, shape = self.name_of(self.letter_at(cell)), Shape((place,), {})
            thing = Thing(("cell", *cell), name, "place", shape, self.source, line, cell=cell)
            thing.size = size_of(bodies.get(place)) if place in bodies else self.map.cell
            things.append(thing)
        return things

    def can_hold(self, cell: Cell) -> bool:
        height, width = self.map.letters.shape
        return all(-MOST_BEYOND <= cell[n] < (width, height)[n] + MOST_BEYOND for n in (0, 1))

    def way_to_room(self, cells: list[Cell]) -> Cell:
        """How far their copies must go to cover nothing: along their row, if it has room."""
        height, width = self.map.letters.shape
        for down in sorted(range(1 - height, height), key=abs):
            for across in (*range(1, width), *range(0, -width, -1)):
                if all(self.has_room((x + across, y + down), (x, y)) for x, y in cells):
                    return across, down
        return width, 0

    def has_room(self, cell: Cell, original: Cell) -> bool:
        """It is on the map, and is empty or has only the floor that the original stands on."""
        letter = self.map.letter_at(self.map.middle_of(cell))
        if not letter or letter in self.map.makers:
            return False
        there, here = (
            [self.map.tiles[number].looks for number in self.map.numbers[each] if number]
            for each in (letter, self.letter_at(original))
        )
        return letter in EMPTY or there == here

    def block(self, cells: Iterable[Cell]) -> Thing | None:
        """Those of the cells that have something, as one thing."""
        tiles = {cell: each for cell in cells if (each := self.letter_at(cell)) not in EMPTY}
        if not tiles:
            return None
        (columns, rows), side = zip(*tiles, strict=True), self.map.cell.x
        left, top = corner = min(columns), min(rows)
        sides = {"width": (max(columns) + 1 - left) * side, "height": (max(rows) + 1 - top) * side}
        shape = Shape((Point(left, top) * side,), sides)
        line = self.line_of(top)
        return Thing(
            ("tiles",), "tiles", "area", shape, self.source, line, cell=corner, tiles=tiles
        )

    def cells_in(self, area: Rect) -> list[Cell]:
        (left, top), (right, bottom) = map(self.map.cell_at, area.corners[::2])
        height, width = self.map.letters.shape
        columns = range(max(left, 0), min(right + 1, width))
        return [(x, y) for y in range(max(top, 0), min(bottom + 1, height)) for x in columns]

    def painted(self, cells: dict[Cell, str]) -> list[Splice]:
        if not all(map(self.can_hold, cells)):
            raise Refusal("off_the_map")
        left, top = growth_for(cells)
        rows = {top + n: row and self.blank * left + row for n, row in enumerate(self.rows)}
        for (x, y), letter in cells.items():
            if self.letter_at((x, y)).strip(EMPTY) != letter.strip(EMPTY):
                column, row = left + x, top + y
                old = rows.get(row, "")
                new = old[:column].ljust(column, self.blank) + letter + old[column + 1 :]
                rows[row] = new if old.endswith(" ") else new.rstrip(" ")
        new_rows = [rows.get(row, "") for row in range(max(rows) + 1)]
        if self.map.numbers[self.blank] != self.map.numbers[" "]:
            new_rows = self.floored(new_rows, top)
        return self.rewritten(new_rows)

    def rewritten(self, rows: list[str]) -> list[Splice]:
        if self.strings:
            return self.list_splices(rows)
        if self.holder:
            return string_splices(self.source, self.holder, self.edits(self.pinned(rows)))
        return self.edits(rows)

    def floored(self, rows: list[str], top: int) -> list[str]:
        """What the map gains is ground. A row that was shorter than the others stays so."""
        before, width = self.map.letters.shape[1], max(map(len, rows))
        short = {top + n for n, row in enumerate(self.rows) if len(row) < before}
        return [row if n in short else row.ljust(width, self.blank) for n, row in enumerate(rows)]

    def pinned(self, rows: list[str]) -> list[str]:
        """A string loses the spaces that all its rows start with, and a first line that is blank.

        The whole map would slide, so a letter that stands for nothing holds its corner.
        """
        is_first_lost = self.spans[0][0] <= len(self.indent) and not rows[0].strip(" ")
        if is_first_lost or indent_of(rows) or not "".join(rows).strip(" "):
            numbers, makers = self.map.numbers, self.map.makers
            alike = [e for e in EMPTY[1:] if numbers[e] == numbers[" "] and e not in makers]
            if not alike or " " in makers:
                raise Refusal("first_column")
            return [alike[0] + rows[0][1:], *rows[1:]]
        return rows

    def edits(self, rows: list[str]) -> list[Splice]:
        """Of its text."""
        edits, newline = [], "\n" if self.holder else self.source.newline
        for (start, end), old, new in zip(self.spans, self.rows, rows, strict=False):
            if new != old:
                line_start = max(self.text.rfind(each, 0, start) for each in "\r\n") + 1
                edits.append((start, end, self.indent[start - line_start :] + new))
        more = "".join(newline + self.indent + row for row in rows[len(self.rows) :])
        return [*edits, (self.spans[: len(rows)][-1][1], self.spans[-1][1], more)]

    def list_splices(self, rows: list[str]) -> list[Splice]:
        source, splices = self.source, []
        for string, new in zip(self.strings, rows, strict=False):
            splices += string_splices(source, string, [(0, len(string.value), new)])
        if more := rows[len(self.rows) :]:
            model = pieces_of(source, self.strings[-1])[0]
            texts = [written_like(model, row, source.newline) for row in more]
            splices += source.inserting(self.holder, len(self.rows), texts, True)
        elif self.strings[len(rows) :]:
            last, end = self.strings[len(rows) - 1], self.strings[-1]
            splices.append((source.span(last)[1], source.span(end)[1], ""))
        return splices


def texture_of(maker: Any) -> Any:
    if isinstance(maker, partial):
        return maker.keywords.get("texture") or texture_of(maker.func)
    return getattr(maker, "texture", None)


def growth_for(cells: dict[Cell, str]) -> Cell:
    """How many columns a map gains on its left, and rows above, to hold these letters."""
    columns, rows = zip((0, 0), *(cell for cell in cells if cells[cell] not in EMPTY), strict=True)
    return -min(columns), -min(rows)


def indent_of(rows: list[str]) -> str:
    """What all those that are not blank start with."""
    indents = [row[: -len(rest)] for row in rows if (rest := row.lstrip(" \t"))]
    return min(indents, key=len, default="")


def given_to(tile_map: Any) -> Any:
    return tile_map.made_with[1].get("source") or tile_map.made_with[0][0]


def letters_of(game: Game, files: Files, here: set[ast.AST]) -> Letters | None:
    """Of its last map of letters. Of two that read the same, it is the one that is `here`."""
    maps = [each for each in game.cast if isinstance(getattr(each, "_kit_map", None), TextMap)]
    if not maps:
        return None
    entity: Any = maps[-1]
    given = given_to(entity)
    if isinstance(given, Path) or (isinstance(given, str) and "\n" not in given):
        path = game._kit_files().find(str(given), (".txt", Path(given).suffix.lower() or ".map"))
        found = [Letters(entity, Source(path, path.read_bytes()), None)]
    else:
        nodes = [(source, node) for source in files.modules for node in source.nodes]
        found = [Letters(entity, source, node) for source, node in nodes if reads_as(node, given)]
    found.sort(key=lambda letters: letters.holder not in here)
    return next((letters for letters in found if letters.is_as_loaded), None)


def reads_as(node: ast.AST, given: Any) -> bool:
    if isinstance(node, ast.List | ast.Tuple) and not isinstance(given, str):
        return bool(given) and [getattr(row, "value", None) for row in node.elts] == list(given)
    return isinstance(node, ast.Constant) and isinstance(given, str) and node.value == given
