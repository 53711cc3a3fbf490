"""In a game with no list of levels, the level is its map and its lists, such as `GEMS = […]`.

One that is sent takes their place. What they were is kept in a file beside them.
"""

import ast
import itertools
from pathlib import Path
from typing import Any

from lanterne.app.editor import level_data
from lanterne.app.editor.changes import Change, Draft
from lanterne.app.editor.details import AT_THE_TOP
from lanterne.app.editor.document import Document
from lanterne.app.editor.level_file import SentLevel
from lanterne.app.editor.reading import At
from lanterne.app.editor.things import Thing


def lists_of(document: Document) -> dict[str, At]:
    """The names at the top of its files that hold something of this level's."""
    parts = document.written_parts()
    found: dict[str, At] = {}
    for source in document.files.modules:
        names = [name for name, node in source.values.items() if parts & {*ast.walk(node)}]
        names += [name for name in AT_THE_TOP if names and name in source.values]
        found |= {name: At(source, source.values[name]) for name in names}
    return found


def value_of(document: Document, name: str, at: At) -> Any:
    return vars(document.files.modules[at.source])[name]


def data_in(document: Document) -> dict[str, level_data.Data]:
    return {
        name: level_data.data_of(value_of(document, name, at), document.files.modules[at.source])
        for name, at in lists_of(document).items()
    }


def left_out(document: Document) -> list[Thing]:
    """Those that are written in the middle of code, as in `self.add(Coin(250, 300))`."""
    sent = {part for at in lists_of(document).values() for part in ast.walk(at.node)}
    return [thing for thing in document.things if thing.xy and thing.node not in sent]


def replacing(document: Document, level: SentLevel) -> Change:
    draft, letters, ours = Draft(None), document.letters, data_in(document)
    for name, at in lists_of(document).items():
        if level.lists[name] != ours[name]:
            writer = document.writer_for(at.source)
            part = writer.written(level.lists[name], [value_of(document, name, at)], name)
            text = level_data.laid_out(part, "", len(name) + 3).replace("\n", at.source.newline)
            draft.splices[at.source].append((*at.source.span(at.node), text))
    if letters and level.map != letters.rows:
        draft.splices[letters.source] += letters.rewritten(level.map)
    change = draft.change()
    return change | {kept_as(path): (None, old) for path, (old, _) in change.items()}


def kept_as(path: Path) -> Path:
    """As a text, so that it is never taken for another game."""
    names = (f"{path.stem}_old_{number}.txt" for number in itertools.count(1))
    return next(new for name in names if not (new := path.with_name(name)).exists())
