"""What a level could have and has not: things of other modes, and lists that it leaves out."""

import ast
import dataclasses
from typing import TYPE_CHECKING

from lanterne.app.editor.reading import At, name_of
from lanterne.app.editor.things import Slot

if TYPE_CHECKING:
    from lanterne.app.editor.finding import Finder


def visit_other_modes(finder: "Finder") -> None:
    """Levels of the same class, and lists of the same name in other files."""
    files, finder.is_here, finder.level_at = finder.files, False, 1
    for name, items in finder.items.items():
        classes = {type(item).__name__ for item in items}
        for source in files.modules:
            for at in (At(source, node) for node in source.nodes if isinstance(node, ast.Call)):
                if name_of(at.inner(at.node.func)) in classes:
                    where = f"{source.path.stem} {source.span(at.node)}"
                    finder.visit(at, (name, where), name.split()[0].lower())
    for slot in [each for each in finder.slots if len(each.path) == 1]:
        for source in files.modules:
            if (name := str(slot.path[0])) in source.values and source is not slot.source:
                finder.visit(At(source, source.values[name]), (name, source.path.stem), slot.name)
    finder.is_here, finder.level_at = True, 0


def lists_left_out(finder: "Finder") -> list[Slot]:
    """`Level(…)` may have no `doors=`. The first door then writes it."""
    files, slots = finder.files, []
    keys = {thing.slot.key for thing in finder.things if thing.slot}
    for name, at in finder.by_level.items():
        if (index := finder.game.level - 1) >= len(at.node.elts):
            continue
        item = files.followed(at.inner(at.node.elts[index]))
        fields = {str(key[1]) for key in keys if key[0] == name and len(key) == 2}
        if isinstance(item.node, ast.Call) and (kind := files.class_of(item)):
            declared = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
            lists = [
                e.name for e in declared if e.default_factory is list and "str" not in str(e.type)
            ]
            fields |= {n for n in lists if not any(getattr(e, n, ()) for e in finder.items[name])}
            fields -= files.arguments(item).keys()
        elif isinstance(item.node, ast.Dict):
            fields -= files.entries(item).keys()
        else:
            continue
        for field in sorted(filter(finder.may_be_places, fields)):
            slots.append(Slot((name, index, field), field, *item, (name, field), field))
    return slots
