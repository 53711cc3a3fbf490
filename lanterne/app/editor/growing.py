"""A map that grows up or to the left slides under all that is placed on it by numbers.

The editor moves what it can, and then looks at the level itself to see that nothing stayed behind.
"""

from lanterne.algorithms.geometry import Point
from lanterne.app.editor.document import Document
from lanterne.app.editor.letters import Letters
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.things import Thing
from lanterne.app.studio.style import short_name


def placed_in(document: Document) -> list[Thing]:
    return [thing for thing in document.things if not thing.cell]


def moving_with(letters: Letters, document: Document) -> list[Thing]:
    """What other levels share cannot go with this level's map, nor theirs with a shared map."""
    levels, finder = Levels(document), document.finder
    free = [thing for thing in placed_in(document) if not thing.is_locked]
    if levels.count > 1 and levels.has_map(letters):
        return [thing for thing in free if thing.path[0] in finder.by_level]
    for thing in (thing for thing in finder.things if not thing.is_here):
        raise left_behind(thing)
    return free


def require_followed(document: Document, before: list[Thing], growth: Point) -> None:
    """If one of those things is still where it was, the last change is taken back."""
    now = {(thing.name, thing.shape.points[0]) for thing in placed_in(document)}
    moved = {(thing.name, thing.shape.points[0] + growth) for thing in before}
    stayed = now - moved
    for thing in (thing for thing in before if (thing.name, thing.shape.points[0]) in stayed):
        document.undo()
        document.history.undone.pop()
        raise left_behind(thing)


def left_behind(thing: Thing) -> Refusal:
    file = short_name(thing.source.path)
    return Refusal("cannot_grow", name=thing.name, file=file, line=thing.line)
