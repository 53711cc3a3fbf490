"""Makes today's copy of one of the seven, with the values that a designer changed in theirs."""

import ast
from collections.abc import Iterator
from pathlib import Path

from lanterne.app.commands.new import copies
from lanterne.app.commands.new.names import Name
from lanterne.app.commands.upgrade import marks
from lanterne.app.commands.upgrade.imports import OldFile
from lanterne.app.commands.upgrade.marks import Copy, Where, parts_of
from lanterne.catalog.entry import Entry
from lanterne.loading import literals, sources


class Carrier:
    def __init__(self, old: Copy, when_new: set[str], original: Entry, folder: Path) -> None:
        self.old, self.when_new, self.folder = old, when_new, folder
        made = copies.from_game(original, Name(self.title() or folder.name, old.prefix))
        self.files = {Path(*path.parts[1:]).as_posix(): made[path] for path in made}
        self.left: list[str] = []  # what they changed, and today's copy does not have
        for name, path in old.files.items():
            if marks.mark(name) not in when_new and name not in self.files:  # they added it
                is_code = name in old.texts
                self.files[name] = self.mended(name).encode() if is_code else path.read_bytes()
                continue
            if old.mark_of_file(name) not in when_new:
                self.left.append(name)
            for where in self.changes(name, old.plain[name]) if name in old.plain else ():
                if not self.carry(name, where):
                    self.left.append(f"{name}: {'.'.join(where)}")
        carried = b"".join(self.files.values())
        self.left += [
            f"{name}: {comment}"
            for name in old.texts
            for comment in old.comments_in(name)
            if marks.mark(comment) not in when_new and comment.encode() not in carried
        ]

    def title(self) -> str:
        for game in copies.nodes_of(self.old.texts.get("game.py", ""), ast.ClassDef):
            if isinstance(title := literals.assigned(game.body, "title"), ast.Constant):
                return str(title.value)
        return ""

    def mended(self, file: str) -> str:
        return OldFile(self.old.texts[file], Path(file), self.folder / "entities").rewritten()

    def changes(self, file: str, node: ast.AST, where: Where = ()) -> Iterator[Where]:
        """Words and tuning go one by one, as today's copy may have more of them."""
        for name, part in parts_of(node).items():
            is_same = marks.mark_of_value(file, (*where, name), part) in self.when_new
            is_a_table = isinstance(part, ast.ClassDef) or file.endswith("words.py")
            if is_same or (is_a_table and parts_of(part)):
                yield from self.changes(file, part, (*where, name))
            else:
                yield (*where, name)

    def carry(self, file: str, where: Where) -> bool:
        """To the file of the same name, or else to the one that now has that value."""
        texts = {n: self.files[n].decode() for n in self.files if n.endswith(".py")}
        texts = {name: text for name, text in texts.items() if where[0] in text}
        having = [name for name in texts if where[0] in parts_of(ast.parse(texts[name]))]
        if file not in having and len(having) != 1:
            # A constant of their own goes along with the value that uses it.
            uses = (n for n in ast.walk(self.old.trees[file]) if isinstance(n, ast.Name))
            is_used = sum(name.id == where[0] for name in uses) > 1
            return is_used and marks.mark(file, "has", where[0]) not in self.when_new
        target = file if file in having else having[0]
        text, old_text = texts[target], self.mended(file)
        nodes, old_nodes = along(ast.parse(text), where), along(sources.parse(old_text, ""), where)
        if len(old_nodes) <= len(where):
            return False
        value = old_nodes[len(nodes) - 1 if len(nodes) > len(where) else len(nodes)]
        written = ast.get_source_segment(sources.as_parsed(old_text), value) or ""
        written = f"({written})" if "\n" in written and written[-1] not in ")]}" else written
        if len(nodes) > len(where):
            text = sources.rewritten(text, {nodes[-1]: written})
        elif isinstance(nodes[-1], ast.Dict):
            at = sources.offsets_in(text)(nodes[-1].lineno, nodes[-1].col_offset) + 1
            line = f"\n{'    ' * (len(nodes) - 1)}{where[len(nodes) - 1]}: {written},"
            text = text[:at] + line + text[at:]
        else:
            return False
        self.files[target] = with_needs(text, where[0], value, old_text).encode()
        return True


def along(tree: ast.AST, where: Where) -> list[ast.AST]:
    """The tree, and each value on the way, as far as the way goes."""
    part = parts_of(tree).get(where[0]) if where else None
    return [tree, *(along(part, where[1:]) if part else [])]


def names_given(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).split(".")[0] for each in statement.names}
    return set(marks.name_of(statement).strip("()").split(", "))


def with_needs(text: str, user: str, value: ast.AST, old_text: str) -> str:
    """With the imports, constants and functions of the old file that a value uses."""
    wanted = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
    body, old_text = ast.parse(text).body, sources.as_parsed(old_text)
    given = {name for each in body for name in names_given(each)}
    lines, needed = old_text.split("\n"), list[str]()
    for each in reversed(ast.parse(old_text).body):
        if missing := names_given(each) & wanted - given:
            wanted |= {node.id for node in ast.walk(each) if isinstance(node, ast.Name)}
            if isinstance(each, ast.Import | ast.ImportFrom):
                each.names = [
                    n for n in each.names if (n.asname or n.name).split(".")[0] in missing
                ]
                needed.insert(0, ast.unparse(each))
            else:
                needed[:0] = lines[first_line(each) : each.end_lineno]
    at = next(first_line(each) for each in body if marks.name_of(each) == user)
    lines = text.split("\n")
    return "\n".join([*lines[:at], *needed, *lines[at:]])


def first_line(statement: ast.stmt) -> int:
    return min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])]) - 1
