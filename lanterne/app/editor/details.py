"""What a level has besides its things: its name, its par, and any other plain number or text."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from lanterne.app.editor.changes import Change, Draft, number_text
from lanterne.app.editor.document import Document
from lanterne.app.editor.finding import singular
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.reading import At, parameters_of
from lanterne.app.editor.strings import literal
from lanterne.loading import constants

AT_THE_TOP = ("NAME", "PAR")  # of a file that is one level


class Detail(NamedTuple):
    name: str
    value: float | str
    at: At
    is_left_out: bool = False  # then `at` is the call that could have it

    def changed_to(self, value: float | str) -> Change:
        draft, (source, node) = Draft(None), self.at
        text = literal(value, source.encoding) if isinstance(value, str) else number_text(value)
        if self.is_left_out:
            draft.splices[source] += source.adding_field(node, self.name, text)
        else:
            draft.splices[source].append((*source.span(node), text))
        return draft.change()


def details_of(document: Document) -> dict[str, Detail]:
    found, letters = list[Detail](), document.letters
    for name, at in Levels(document).named.items():
        item = document.files.followed(at.inner(at.node.elts[document.setup.level - 1]))
        found += in_item(document, singular(name.split()[0].lower()), item)
    for source in dict.fromkeys(thing.source for thing in document.things if thing.xy):
        if source.path.stem in document.files.in_play or not document.files.in_play:
            names = [name for name in AT_THE_TOP if name in source.values]
            found += [d for n in names for d in plain(n.lower(), At(source, source.values[n]))]
    found.sort(key=lambda detail: not isinstance(detail.value, str))
    return {each.name: each for each in found if not (letters and letters.is_called(each.value))}


def in_item(document: Document, name: str, item: At) -> Iterator[Detail]:
    files, node = document.files, item.node
    given: dict[str, Any] = {name: item}
    if isinstance(node, ast.Call) and (kind := files.class_of(item)):
        given = files.arguments(item)
        for field, usual in parameters_of(kind).items():
            if field not in given and type(usual) in (int, float, str):
                yield Detail(field, usual, item, is_left_out=True)
    elif isinstance(node, ast.Dict):
        given = files.entries(item)
    for field, at in given.items():
        yield from plain(field, at)


def plain(name: str, at: At) -> Iterator[Detail]:
    value = getattr(at.node, "value", None)
    if constants.is_number(at.node) or (isinstance(value, str) and "\n" not in value):
        yield Detail(name, ast.literal_eval(at.node), at)
