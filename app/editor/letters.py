"""A text map as it is written: in a file of its own, between triple quotes, or as a list."""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import Any

from PIL import Image

from app.editor.finding import size_of, spaced
from app.editor.reading import Files
from app.editor.source import Refusal, Source, Splice
from app.editor.things import Shape, Thing
from kit.algorithms.geometry import Point
from kit.algorithms.search import Cell
from kit.assets.text_maps import EMPTY, Floor, TextMap
from kit.game import Game

MOST_BEYOND = 200  # cells that a map can grow by, in one stroke
MOST_ACTORS = 2000  # that can be dragged


class Letters:
    def __init__(self, entity: Any, source: Source, holder: ast.AST | None) -> None:
        """`holder` is the string or the list in a Python file, or None for a text file."""
        self.entity, self.source, self.holder = entity, source, holder
        self.map: TextMap = entity._kit_map
        self.indent, self.quote = "", '"'
        self.spans = self.find_rows()
        self.rows = [source.text[start:end] for start, end in self.spans]
        counts = Counter("".join(self.rows))
        self.blank = max(EMPTY, key=counts.__getitem__)

    def find_rows(self) -> list[tuple[int, int]]:
        source, holder = self.source, self.holder
        if isinstance(holder, ast.List | ast.Tuple):
            spans = [source.span(row) for row in holder.elts]
            self.quote = source.text[spans[0][0]]
            return [(start + 1, end - 1) for start, end in spans]
        start, end = source.span(holder) if holder else (0, len(source.text))
        if holder:
            opening = re.compile(r"\w*\W{3}(\\?(\r\n|\r|\n))?").match(source.text, start)
            start, end = opening.end() if opening else start, end - 3
        start += source.text.startswith("\ufeff", start)
        lines = re.compile(r"([^\r\n]*?)\t*(\r\n|\r|\n|\Z)").finditer(source.text, start, end)
        spans = [line.span(1) for line in lines]
        while spans and not source.text[slice(*spans[-1])].strip():
            spans.pop()
        if holder:
            texts = [text for span in spans if (text := source.text[slice(*span)]).strip()]
            self.indent = min((text[: -len(text.lstrip())] for text in texts), key=len, default="")
        return [(min(start + len(self.indent), end), end) for start, end in spans]

    @property
    def is_as_loaded(self) -> bool:
        """False if escapes or combined accents make its text other than its rows."""
        loaded = ["".join(map(chr, row)).rstrip() for row in self.map.letters.tolist()]
        return "\n".join(loaded).rstrip() == "\n".join(row.rstrip() for row in self.rows).rstrip()

    def letter_at(self, cell: Cell) -> str:
        column, row = cell
        return (self.rows[row][column : column + 1] if 0 <= row < len(self.rows) else "") or " "

    def cells_of(self, letter: str) -> list[Cell]:
        return [self.map.cell_at(place) for place in self.map.places_of(letter)]

    def legend(self) -> list[str]:
        return [letter for letter in self.map.numbers if letter not in EMPTY]

    def name_of(self, letter: str) -> str:
        arguments, named = self.entity.made_with
        meaning = (named.get("legend") or list[Any]([*arguments, {}])[1]).get(letter)
        parts = meaning if isinstance(meaning, list) else [meaning]
        names = []
        for part in [each for each in parts if not isinstance(each, Floor)] or parts:
            looks = getattr(part, "looks", part)
            name = spaced(part.__name__) if isinstance(part, type) else looks
            names += [Path(name).stem] if isinstance(name, str) and name[:1] != "#" else []
        return " + ".join(names) or letter

    def picture_of(self, letter: str) -> Image.Image | None:
        if texture := getattr([None, *self.map.makers.get(letter, [])][-1], "texture", None):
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
            line = self.source.text.count(self.source.newline, 0, self.spans[cell[1]][0]) + 1
            name, shape = self.name_of(self.letter_at(cell)), Shape((place,), {})
            thing = Thing(("cell", *cell), name, "place", shape, self.source, line, cell=cell)
            thing.size = size_of(bodies.get(place)) if place in bodies else self.map.cell
            things.append(thing)
        return things

    def can_hold(self, cell: Cell) -> bool:
        height, width = self.map.letters.shape
        return 0 <= cell[0] < width + MOST_BEYOND and 0 <= cell[1] < height + MOST_BEYOND

    def painted(self, cells: dict[Cell, str]) -> list[Splice]:
        if not all(map(self.can_hold, cells)):
            raise Refusal("off_the_map")
        rows = dict(enumerate(self.rows))
        for (column, row), letter in cells.items():
            if self.letter_at((column, row)).strip(EMPTY) != letter.strip(EMPTY):
                old = rows.get(row, "")
                new = old[:column].ljust(column, self.blank) + letter + old[column + 1 :]
                rows[row] = new if old.endswith(" ") else new.rstrip(" ")
        splices = []
        for row, (start, end) in enumerate(self.spans):
            if rows[row] != self.rows[row]:
                lacking = self.indent[start - self.source.line_start(start) :]  # on a blank line
                splices.append((start, end, lacking + rows[row]))
        new_rows = [rows.get(row, "") for row in range(len(self.rows), max(rows) + 1)]
        if new_rows and isinstance(self.holder, ast.List | ast.Tuple):
            texts = [self.quote + row + self.quote for row in new_rows]
            splices += self.source.inserting(self.holder, len(self.rows), texts, True)
        elif new_rows:
            end, opening = self.spans[-1][1], self.source.newline + self.indent
            splices.append((end, end, "".join(opening + row for row in new_rows)))
        return splices


def letters_of(game: Game, files: Files, here: list[ast.AST]) -> Letters | None:
    """Of its last map of letters. Of two that read the same, it is the one that is `here`."""
    maps = [each for each in game.cast if isinstance(getattr(each, "_kit_map", None), TextMap)]
    if not maps:
        return None
    entity: Any = maps[-1]
    given = entity.made_with[1].get("source") or entity.made_with[0][0]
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
