"""From what a designer did, to the new bytes of the level's files."""

import ast
import math
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.search import Cell
from lanterne.app.editor.letters import Letters
from lanterne.app.editor.source import Refusal, Source, Splice
from lanterne.app.editor.things import Shape, Slot, Thing, Written
from lanterne.app.studio.style import short_name

# For each file, what it held and what it is to hold. None is no file.
type Change = dict[Path, tuple[bytes | None, bytes | None]]


class Kind(NamedTuple):
    """Something that can be added: written as `model` is, in this list."""

    name: str
    model: Thing
    slot: Slot
    group: str = ""  # the name of its list, if that holds other kinds too


class Draft:
    """The edits of one gesture."""

    def __init__(self, letters: Letters | None) -> None:
        self.letters = letters
        self.splices: dict[Source, list[Splice]] = defaultdict(list)
        self.added: dict[Slot, list[str]] = defaultdict(list)
        self.is_tall = False  # in a list that was empty, each new item gets a line
        self.removed: dict[Source, list[ast.AST]] = defaultdict(list)
        self.erased: set[Cell] = set()
        self.cells: dict[Cell, str] = {}
        self.shapes: dict[Thing, Shape] = {}  # of what it has moved, but for letters

    def change(self) -> Change:
        splices = defaultdict(list, {source: [*each] for source, each in self.splices.items()})
        for slot, texts in self.added.items():
            source, node = slot.source, slot.node
            if slot.field:
                splices[source] += source.adding_field(node, slot.field, f"[{', '.join(texts)}]")
            elif isinstance(node, ast.stmt):
                splices[source] += source.inserting_after(node, texts)
            else:
                index = max(len(node.elts) - slot.has_an_ending, 0)
                splices[source] += source.inserting(node, index, texts, self.is_tall)
        if (letters := self.letters) and (self.cells or self.erased):
            cells = dict.fromkeys(self.erased, letters.blank) | self.cells
            splices[letters.source] += letters.painted(cells)
        new = {source: source.spliced(each) for source, each in splices.items()}
        for source, items in self.removed.items():
            moved = splices.get(source, [])  # an edit above an item has moved it
            starts = [source.span(item)[0] for item in items]
            shifted = [s + sum(len(t) - (b - a) for a, b, t in moved if b <= s) for s in starts]
            new[source] = new.get(source, source).without(shifted)
        return {
            old.path: (old.content, new[old].content)
            for old in new
            if new[old].content != old.content
        }

    def reshape(self, thing: Thing, shape: Shape, new_stop: int | None = None) -> None:
        """`new_stop` is the number of the one point that the thing did not have."""
        points = list(shape.points)
        if thing.cell and self.letters:
            self.remove(thing)
            self.add_letter(thing, shape)
            return
        self.shapes[thing] = shape
        if new_stop is not None and (stops := thing.stops):
            text = stop_text(thing, points.pop(new_stop))
            self.splices[stops.source] += stops.source.inserting(
                stops.node, new_stop, [text], False
            )
        if not thing.xy:
            raise locked(thing.name, thing.source, thing.line)
        for name, written, value in differences(thing, shape._replace(points=tuple(points))):
            if written.is_locked and written.node:
                raise locked(name, written.source, written.node.lineno)
            self.splices[written.source].append(splice_for(written, name, value))

    def shift(self, things: list[Thing], by: Point) -> None:
        """The map is growing upward or to the left, and they go with it."""
        shapes = {thing: thing.shape for thing in things} | self.shapes
        self.splices.clear()
        for thing, shape in shapes.items():
            self.reshape(thing, shape.moved(by))

    def unlock(self, written: Written) -> None:
        """Write a plain number in place of what works it out."""
        self.splices[written.source].append(splice_for(written, "", round(written.value, 3)))

    def add(self, model: Thing, slot: Slot | None, shape: Shape, is_fresh: bool = False) -> None:
        """One that `is_fresh` has plain numbers where its model has arithmetic."""
        if model.cell:
            self.add_letter(model, shape)
            return
        if slot is None:
            raise Refusal("only_one", name=model.name)
        splices, source = [], model.source
        if model.stops and len(shape.points) != len(model.xy):
            stops = ", ".join(stop_text(model, point) for point in shape.points)
            start, end = source.span(model.stops.node)
            splices.append((start + 1, end - 1, stops))
            shape = shape._replace(points=model.shape.points)
        changed = {written: (name, value) for name, written, value in differences(model, shape)}
        for name, written in model.written.items():
            is_foreign = written.is_locked and source is not slot.source  # its names are not here
            if is_fresh and (is_foreign or isinstance(written.node, ast.BinOp | ast.Call)):
                changed.setdefault(written, (name, round(written.value, 2)))
        for written, (name, value) in changed.items():
            splices.append(splice_for(written.as_used(), name, value))
        self.added[slot].append(source.excerpt(model.node, splices))
        self.is_tall = bool(source.rest_of_line(model.node))

    def add_letter(self, model: Thing, shape: Shape) -> None:
        assert self.letters and model.cell
        by = (shape.points[0] - model.shape.points[0]) / self.letters.map.cell.x
        tiles = model.tiles or {model.cell: self.letters.letter_at(model.cell)}
        self.cells |= {(x + round(by.x), y + round(by.y)): tiles[x, y] for x, y in tiles}

    def remove(self, thing: Thing) -> None:
        if thing.cell:
            self.erased.update(thing.tiles or [thing.cell])
        elif not thing.xy:
            raise locked(thing.name, thing.source, thing.line)
        elif thing.slot is None:
            raise Refusal("needed", name=thing.name)
        else:
            self.removed[thing.source].append(thing.node)

    def remove_stop(self, thing: Thing, number: int) -> None:
        if thing.stops is None or len(thing.xy) <= 2:
            raise Refusal("two_stops")
        self.removed[thing.stops.source].append(thing.stops.node.elts[number])


def locked(name: str, source: Source, line: int) -> Refusal:
    return Refusal("computed", name=name, file=short_name(source.path), line=line)


def differences(thing: Thing, shape: Shape) -> Iterable[tuple[str, Written, float]]:
    for pair, point in zip(thing.xy, shape.points, strict=True):
        yield from ((n, w, v) for n, w, v in zip("xy", pair, point, strict=True) if w.value != v)
    for name, written in thing.written.items():
        if (value := shape.numbers[name]) != written.value:
            if value <= 0 and name in (*thing.sides, "radius", "reach", "cone", "size"):
                raise Refusal("no_size", name=name)
            if name == "cone" and value > math.tau:
                raise Refusal("whole_turn", name=name)
            yield name, written, value


def splice_for(written: Written, name: str, value: float) -> Splice:
    source, node, call = written.source, written.node, written.call
    value = round(math.degrees(value), 1) if written.is_in_degrees else value
    if node:
        was_float = source.excerpt(node).endswith(".0")
        return *source.span(node), repr(float(value)) if was_float else number_text(value)
    assert call
    end = max(source.span(part)[1] for part in (*call.args, *call.keywords))
    return end, end, f", {name}={number_text(value)}"


def number_text(value: float) -> str:
    return repr(round(value)) if value == round(value) else repr(round(value, 3))


def stop_text(route: Thing, point: Point) -> str:
    """Written as its first stop is: in round brackets, or as a `Point`."""
    assert route.stops
    pair = zip(route.xy[0], point, strict=True)
    splices = [(*w.as_used().source.span(w.as_used().node), number_text(v)) for w, v in pair]
    return route.stops.source.excerpt(route.stops.node.elts[0], splices)
