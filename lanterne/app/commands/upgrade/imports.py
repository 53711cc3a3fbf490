"""Rewrites the old import lines of one file, and leaves every other character as it is."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from lanterne.app.commands.upgrade import homes
from lanterne.controls.table import ARROWS, CONTROLS, MOVE
from lanterne.errors import phrase
from lanterne.loading import literals, sources
from lanterne.loading.advice import has_moved

GONE = {
    "Prop": phrase("Prop is gone: write Actor, and keep its place in x and y."),
    "ReadyMadeState": phrase("ReadyMadeState is gone: write a plain dataclass."),
    "Orbit": phrase("Orbit is gone: in set_up, write {code}.", "self.camera.orbit(hero)"),
}


class OldFile:
    def __init__(self, text: str, path: Path, folder: Path) -> None:
        """The maker's own modules are in `folder`."""
        self.text, self.folder = text, folder
        self.nodes = list(ast.walk(sources.parse(text, str(path))))

    def is_old(self, module: str) -> bool:
        place = self.folder.joinpath(*module.split("."))
        return has_moved(module) and not (place.is_dir() or place.with_suffix(".py").is_file())

    def rewritten(self) -> str:
        edits: dict[ast.AST, str] = {}
        for node in self.nodes:
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                lines = self.from_lines(node.module, node.names)
            elif isinstance(node, ast.Import) and any(self.is_old(n.name) for n in node.names):
                lines = [line for name in node.names for line in self.import_lines(name, edits)]
            else:
                edits |= as_a_table(node)
                continue
            if lines != [ast.unparse(node)]:
                edits[node] = self.laid_out(node, list(dict.fromkeys(lines)))
        return sources.rewritten(self.text, edits)

    def from_lines(self, old: str, names: list[ast.alias]) -> list[str]:
        by_home: dict[str, list[str]] = {}
        modules = []
        for each in names:
            home, module = old, f"{old}.{each.name}"
            if old == sources.BANK and homes.thing_in("lanterne.sound", each.name):
                home = "lanterne.sound"
            elif homes.FOLDER.fullmatch(old) and self.is_old(module):
                modules.append(self.module_line(module, each.asname or each.name))
                continue
            elif self.is_old(old) and each.name == "*":
                home = homes.module_for(old, set())
            elif self.is_old(old):
                home = homes.home_of(old, each.name) or homes.public_for(old)
            by_home.setdefault(home, []).append(ast.unparse(each))
        return [f"from {home} import {', '.join(by_home[home])}" for home in by_home] + modules

    def module_line(self, old: str, alias: str) -> str:
        public, last = homes.public_for(old), old.split(".")[-1]
        if public == "lanterne.pixel" and last in homes.thing_in(public, "__all__"):  # type: ignore[operator]
            return f"from {public} import {last}" + f" as {alias}" * (alias != last)
        return f"import {homes.module_for(old, {use.attr for use in self.uses(alias)})} as {alias}"

    def import_lines(self, name: ast.alias, edits: dict[ast.AST, str]) -> list[str]:
        """After `import kit.game`, each `kit.game.Game` must change too."""
        if not self.is_old(name.name):
            return [f"import {ast.unparse(name)}"]
        if name.asname:
            return [self.module_line(name.name, name.asname)]
        found = set()
        for use in self.uses_below(name.name):
            old = ast.unparse(use.value)
            edits[use.value] = home = homes.home_of(old, use.attr) or homes.public_for(old)
            found.add(home)
        return [f"import {home}" for home in sorted(found or {homes.public_for(name.name)})]

    def uses(self, module: str) -> list[ast.Attribute]:
        dotted = (node for node in self.nodes if isinstance(node, ast.Attribute))
        return [node for node in dotted if ast.unparse(node.value) == module]

    def uses_below(self, module: str) -> list[ast.Attribute]:
        if not homes.FOLDER.fullmatch(module):
            return self.uses(module)
        inside = {ast.unparse(use) for use in self.uses(module)}
        return [use for each in inside if self.is_old(each) for use in self.uses_below(each)]

    def laid_out(self, node: ast.stmt, lines: list[str]) -> str:
        offset = sources.offsets_in(self.text)
        start = offset(node.lineno, node.col_offset)
        old = self.text[start : offset(node.end_lineno or 0, node.end_col_offset or 0)]
        if isinstance(node, ast.ImportFrom) and len(lines) == 1 and lines[0].startswith("from"):
            return old.replace(str(node.module), lines[0].split()[1], 1)
        indent = re.split(r"[\r\n\ufeff]", self.text[:start])[-1]
        if indent.strip():  # `try: import kit.game`
            return "; ".join(lines)
        ending = [*re.findall(r"\r\n|\r|\n", self.text), "\n"][0]
        return (ending + indent).join([*re.findall(r"#[^\r\n]*", old), *lines])

    def left_to_do(self) -> Iterator[tuple[int, str]]:
        """The lines of a rewritten file that only its maker can mend."""
        for node in self.nodes:
            match node:
                case ast.ImportFrom(str(module), names) if module in homes.PUBLIC.values():
                    for name in (each.name for each in names if each.name != "*"):
                        if homes.thing_in(module, name) is None:
                            gone = phrase("{name} is gone: see CHANGELOG.md.", name)
                            yield node.lineno, GONE.get(name, gone)
                case ast.Assign(
                    [ast.Name("controls" | "view_controls")],
                    ast.Tuple() | ast.BinOp(right=ast.Tuple()),
                ):
                    advice = phrase("Write {code}", 'controls = {"fire": ["space"]}')
                    yield node.lineno, phrase("A tuple of controls is gone. {advice}", advice)


def as_a_table(node: ast.AST) -> dict[ast.AST, str]:
    """A game's tuple of controls, if each has usual keys. True stands for those."""
    match node:
        case ast.ClassDef(bases=bases, body=body) if any("Game" in ast.unparse(b) for b in bases):
            return {
                value: str(table).replace("'", '"')
                for name in ("controls", "view_controls")
                if isinstance(value := literals.assigned(body, name), ast.Tuple)
                if (table := table_for(value, name == "controls")).keys() <= CONTROLS
            }
    return {}


def table_for(names: ast.Tuple, moves_unless_told: bool) -> dict[object, bool]:
    table: dict[object, bool] = {getattr(each, "value", None): True for each in names.elts}
    return table | {MOVE: False} if moves_unless_told and not {MOVE, ARROWS} & {*table} else table
