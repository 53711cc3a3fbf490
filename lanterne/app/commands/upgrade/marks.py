"""Checksums, which tell what a designer changed in a copy of one of the seven.

`releases.json` has those of what `new --from` wrote in 0.2.0 and in 0.3.0.
"""

import ast
import io
import json
import tokenize
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lanterne.app.commands.new import copies
from lanterne.loading import sources

type Where = tuple[str, ...]  # ("WORDS", "'fr'", "'won'")

RELEASES = Path(__file__).with_name("releases.json")


def mark(*parts: object) -> str:
    return f"{zlib.crc32(' '.join(map(str, parts)).encode(errors='replace')):08x}"


def name_of(statement: ast.AST) -> str:
    match statement:
        case ast.Assign([target]) | ast.AnnAssign(target):
            return ast.unparse(target)
    return getattr(statement, "name", "")


def parts_of(node: ast.AST) -> dict[str, ast.AST]:
    """The values in it that have a name. A list has none, so it is carried whole."""
    match node:
        case ast.Module(body) | ast.ClassDef(body=body):
            return {
                name_of(each): getattr(each, "value", each) for each in body if is_data(each, node)
            }
        case ast.Dict(keys, values) if all(keys):
            return {ast.unparse(key): value for key, value in zip(keys, values, strict=True) if key}
        case ast.Call(args=[], keywords=keywords) if all(each.arg for each in keywords):
            return {str(each.arg): each.value for each in keywords}
    return {}


def is_data(statement: ast.stmt, owner: ast.AST) -> bool:
    """A constant, a class of tuning, or one of its fields."""
    if isinstance(statement, ast.ClassDef):
        return statement.name.endswith("Tuning")
    is_a_value = isinstance(statement, ast.Assign | ast.AnnAssign) and bool(statement.value)
    return is_a_value and (isinstance(owner, ast.ClassDef) or name_of(statement).isupper())


def mark_of_value(file: str, where: Where, node: ast.AST) -> str:
    return mark(file, *where, *(sorted(parts_of(node)) or [ast.unparse(node)]))


def marks_of_values(file: str, node: ast.AST, where: Where = ()) -> Iterator[str]:
    for name, part in parts_of(node).items():
        yield mark_of_value(file, (*where, name), part)
        yield from marks_of_values(file, part, (*where, name))


def code_in(node: ast.Module | ast.ClassDef) -> Iterator[str]:
    """All but its data, its imports, and the title that `new` gave it."""
    for each in node.body:
        if isinstance(each, ast.ClassDef):
            yield from (each.name, *map(ast.unparse, each.bases), *code_in(each))
        elif not isinstance(each, ast.Import | ast.ImportFrom) and name_of(each) != "title":
            is_in_code = isinstance(node, ast.ClassDef) and not node.name.endswith("Tuning")
            yield from [ast.unparse(each)] * (is_in_code or not is_data(each, node))


class Copy:
    """A folder, read as if it were a copy of that game."""

    def __init__(self, folder: Path, game: str) -> None:
        self.game = game
        self.files = {p.as_posix(): file for p, file in copies.files_in(folder, Path()).items()}
        texts = {n: copies.text_of(p) for n, p in self.files.items() if p.suffix == ".py"}
        self.prefix = prefix_of_sounds(texts.get("sounds.py", ""), game)
        self.texts = texts
        self.trees = {name: sources.parse(text, name) for name, text in texts.items()}
        # `new` put the copy's name in those of its sounds.
        self.plain = {
            name: sources.parse(text.replace(f"{self.prefix}_", f"{game}_"), name)
            for name, text in texts.items()
        }

    def mark_of_file(self, name: str) -> str:
        if name in self.plain:
            return mark(name, *code_in(self.plain[name]))
        return mark(name, self.files[name].read_bytes().replace(b"\r\n", b"\n").hex())

    def comments_in(self, name: str) -> list[str]:
        tokens = tokenize.generate_tokens(io.StringIO(self.texts.get(name, ""), None).readline)
        return [each.string.rstrip() for each in tokens if each.type == tokenize.COMMENT]

    def marks(self) -> set[str]:
        values = {each for name, tree in self.plain.items() for each in marks_of_values(name, tree)}
        values |= {
            mark(name, "has", n) for name, tree in self.plain.items() for n in parts_of(tree)
        }
        values |= {mark(comment) for name in self.texts for comment in self.comments_in(name)}
        return values | {*map(mark, self.files), *map(self.mark_of_file, self.files)}


def prefix_of_sounds(text: str, game: str) -> str:
    names = [node.name for node in copies.nodes_of(text, ast.FunctionDef)]
    ends = [name.removeprefix(game) for name in copies.own_recipes(game)]
    starts = Counter(name.removesuffix(end) for name in names for end in ends if name.endswith(end))
    return max(starts, key=starts.__getitem__, default=game)


def recognised(folder: Path) -> tuple[Copy, set[str]] | None:
    """If it is a copy of one of the seven: that copy, and the marks that it had when it was new."""
    names = {mark(path.as_posix()) for path in copies.files_in(folder, Path())}
    games = json.loads(RELEASES.read_text("utf-8"))["games"]
    releases = {game: [set(marks.split()) for marks in games[game].values()] for game in games}
    game = max(releases, key=lambda game: max(len(names & each) for each in releases[game]))
    copy = Copy(folder, game)
    now = copy.marks()
    when_new = min(releases[game], key=lambda marks: len(marks ^ now))
    return (copy, when_new) if len(now & when_new) > len(when_new) / 3 else None
