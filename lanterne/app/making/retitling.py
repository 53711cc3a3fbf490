"""Gives a game's files another title, and changes no other byte of them."""

import ast
import json

from lanterne.app.editor.source import Source, Splice, joined
from lanterne.catalog import scripts
from lanterne.loading import literals


def retitled(source: Source, class_name: str, old: str, new: str) -> bytes:
    """The `title` of that class or of a script, and the sentences that hold it."""

    def written(text: str) -> str:
        fits = text.encode(source.encoding, "replace").decode(source.encoding) == text
        return json.dumps(text, ensure_ascii=False) if fits else ascii(text)

    splices: list[Splice] = []
    if title := scripts.title_in(source.tree):
        splices.append((*source.span(title), written(new)))
    sentence = new.replace("{", "{{").replace("}", "}}")
    for node in source.nodes:
        if isinstance(node, ast.ClassDef) and node.name == class_name:
            splices += with_title(source, node, written(new))
        elif isinstance(node, ast.Dict):
            for key, value in zip(node.keys, node.values, strict=True):
                pair = getattr(key, "value", None), getattr(value, "value", None)
                if pair in (("name", old), ("heading", old.upper())):
                    text = sentence if pair[0] == "name" else sentence.upper()
                    splices.append((*source.span(value), written(text)))
    return joined(source.text, splices).encode(source.encoding) if splices else source.content


def with_title(source: Source, game: ast.ClassDef, title: str) -> list[Splice]:
    if value := literals.assigned(game.body, "title"):
        return [(*source.span(value), title)]
    first = game.body[0]
    if not isinstance(first, ast.FunctionDef):
        return source.inserting_after(first, [f"title = {title}"])
    start = source.span([*first.decorator_list, first][0])[0]
    at = source.line_start(start)
    return [(at, at, f"{source.indent_at(start)}title = {title}{source.newline * 2}")]
