"""A map that grows up or to the left slides under all that is placed on it by numbers."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from lanterne.app.editor.document import Document
from lanterne.app.editor.finding import LOOKS, NOT_PLACES
from lanterne.app.editor.letters import Letters
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.reading import PAIRS, At, Files, name_of
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.things import Thing
from lanterne.app.studio.style import short_name
from lanterne.assets.text_maps import EMPTY
from lanterne.rules.body import Body

NOT_ON_THE_MAP = re.compile(
    rf"{NOT_PLACES.pattern}|hit_box|margin|texture|sound|music|^({'|'.join(LOOKS)})$"
)
COORDINATES = ("x", "y", "left", "right", "top", "bottom")


def moving_with(letters: Letters, document: Document) -> list[Thing]:
    """It raises a Refusal if any place would be left behind, or might be."""
    levels, finder = Levels(document), document.finder
    is_its_own = levels.count > 1 and levels.has_map(letters)
    # The light and the darkness have no place of their own, and so are at the origin.
    placed = [t for t in document.things if not t.cell and (t.xy or any(t.shape.points[0]))]
    free = [thing for thing in placed if not thing.is_locked]
    moving = [t for t in free if not is_its_own or t.path[0] in finder.by_level]
    elsewhere = [thing for thing in finder.things if not thing.is_here]
    left = [t for t in placed if t not in moving and (t.xy or not is_from(letters, t))]
    left += [] if is_its_own else elsewhere
    known = {number.as_used().node for t in moving + elsewhere for pair in t.xy for number in pair}
    known |= {number.node for t in moving + elsewhere for pair in t.xy for number in pair}
    lines = [*written_places(document.files, known, letters.map.cell.x)]
    for path, line in lines + [(thing.source.path, thing.line) for thing in left]:
        raise Refusal("cannot_grow", file=short_name(path), line=line)
    return moving


def is_from(letters: Letters, thing: Thing) -> bool:
    """The map has made it, or code has put it on one of the map's letters."""
    place = thing.shape.points[0]
    is_in_the_middle = place == letters.map.middle_of(letters.map.cell_at(place))
    is_spawned = (str(thing.source.path), thing.line) == letters.entity.added_at
    return is_spawned or (is_in_the_middle and letters.map.letter_at(place) not in EMPTY)


def written_places(
    files: Files, known: set[ast.expr | None], cell: float
) -> Iterator[tuple[Path, int]]:
    """Even those that are only used later, such as where a door leads. A step is under a cell."""
    for source in files.modules:
        for node in parts_of(source.tree):
            for part in coordinates_in(files, At(source, node)):
                number = files.number(At(source, part))
                if number and number.value >= cell and part not in known:
                    yield source.path, part.lineno


def parts_of(node: ast.AST) -> Iterator[ast.AST]:
    """But for what has the name of a size or the like, and what is added to something else."""
    inside: list[ast.AST] = [*ast.iter_child_nodes(node)]
    match node:
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            inside = [ast.Assign([n], v) for n, v in zip(names, values, strict=False)]
        case ast.Assign([name]) | ast.AnnAssign(name) if NOT_ON_THE_MAP.search(
            ast.unparse(name).lower()
        ):
            return
        case ast.keyword(str(word)) | ast.FunctionDef(word) if NOT_ON_THE_MAP.search(word):
            return
        case ast.Call(keywords=given) if any(each.arg == "parallax" for each in given):
            return
        case ast.Call(ast.Name("Sheet")):
            return
        case ast.BinOp() | ast.AugAssign():
            inside = [each for each in inside if not isinstance(each, ast.Tuple)]
    yield node
    for part in inside:
        yield from parts_of(part)


def coordinates_in(files: Files, at: At) -> list[ast.expr]:
    """Of `(90, 40)`, `Coin(90, 40)`, `self.x = 90` or `hero.x > 90`."""
    match at.node:
        case ast.Tuple(parts) | ast.List(parts) if 2 <= len(parts) <= 4:
            numbers = [part for part in parts if files.number(at.inner(part))]
            return numbers[:2] if len(numbers) > 1 else []
        case ast.Call(function, parts) if name_of(at.inner(function)) in PAIRS:
            return parts[:2]
        case ast.Call() if issubclass(files.class_of(at) or object, Body):
            return [part.node for name, part in files.arguments(at).items() if name in ("x", "y")]
        case ast.Assign([one], other) | ast.Compare(one, _, [other, *_]):
            is_one = any(name_of(at.inner(each)) in COORDINATES for each in (one, other))
            return [one, other] if is_one else []
    return []
