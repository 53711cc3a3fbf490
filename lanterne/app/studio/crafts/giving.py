"""Writes a recipe into a game's file, and names it in the game's `sounds`."""

import ast
import itertools
import json
import re
import unicodedata
from pathlib import Path

from lanterne.app.editor.source import Source, Splice
from lanterne.app.studio.crafts import writing
from lanterne.app.studio.crafts.blips import Blip, blip_in
from lanterne.app.studio.write_back import Refusal
from lanterne.catalog.entry import file_of
from lanterne.loading import literals, sources
from lanterne.rules.game import Game

NEEDED = ("after", "envelope", "mix", "noise", "recipe", "tone")
HOMES = ("lanterne", "lanterne.sound")
ALIAS = "synth"  # for a file that has one of those names for something of its own


def events_of(game: type[Game]) -> list[str]:
    """Those that have a sound, those that its files emit, and the two that every game has."""
    events = list(game.sounds)
    for node in (n for each in literals.modules_of(game) for n in nodes_of(each.__file__)):
        match node:
            case ast.Call(ast.Attribute(attr="emit"), [first, *_]):
                choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                events += [str(each.value) for each in choices if isinstance(each, ast.Constant)]
    return list(dict.fromkeys([*events, "won", "lost"]))


def nodes_of(file: str | None) -> list[ast.AST]:
    return list(ast.walk(sources.tree_of(Path(file)))) if file else []


class SoundsInFile:
    """It reads the file as it is now, so that whatever has been typed meanwhile stays."""

    def __init__(self, game: type[Game]) -> None:
        self.game, self.path = game, file_of(game)
        self.source = source = writing.source_of(self.path, writing.on_disk(self.path))
        classes = [node for node in source.tree.body if isinstance(node, ast.ClassDef)]
        if not (found := [each for each in classes if each.name == game.__name__]):
            raise Refusal("changed", file=self.path.name)
        self.holder = found[-1]
        self.value = literals.assigned(self.holder.body, "sounds")
        table = self.value.right if isinstance(self.value, ast.BinOp) else self.value
        self.table = table if isinstance(table, ast.Dict) else None
        self.bound = names_bound_in(source)
        is_clashing = any(self.bound.get(name, HOMES[0]) not in HOMES for name in NEEDED)
        self.prefix = f"{ALIAS}." * is_clashing

    def entry_for(self, event: str) -> ast.expr | None:
        pairs = zip(self.table.keys, self.table.values, strict=True) if self.table else ()
        return {getattr(key, "value", None): value for key, value in pairs}.get(event)

    def recipe_for(self, event: str) -> tuple[ast.FunctionDef, Blip] | None:
        """If it was written here, has not been changed by hand, and serves nothing else."""
        name, source = getattr(self.entry_for(event), "value", None), self.source
        node = literals.assigned(source.tree.body, name) if isinstance(name, str) else None
        if not isinstance(node, ast.FunctionDef) or source.text.count(node.name) != 2:
            return None
        text = source.text[source.span(node.body[0])[0] : source.span(node)[1]]
        blip = blip_in([line.strip() for line in text.splitlines()], self.prefix)
        return (node, blip) if blip else None

    def give(self, event: str, blip: Blip) -> None:
        source, lines = self.source, blip.lines(self.prefix)
        if found := self.recipe_for(event):
            start, end = source.span(found[0].body[0])[0], source.span(found[0])[1]
            splices = [(start, end, (source.newline + source.indent_at(start)).join(lines))]
        else:
            name, indent = (
                self.free_name(event),
                source.indent_at(writing.start_of(source, self.holder.body[0])),
            )
            text = [f"@{self.prefix}recipe", f"def {name}():", *(indent + each for each in lines)]
            at = writing.top_of(source, self.holder)
            splices = [
                (at, at, source.newline.join([*text, "", "", ""])),
                *self.naming(event, name),
            ]
        content = writing.spliced(source, [*self.importing(lines), *splices])
        writing.source_of(self.path, content)
        writing.write_over(self.path, source.content, content)

    def free_name(self, event: str) -> str:
        plain = unicodedata.normalize("NFKD", event).encode("ascii", "ignore").decode()
        stem = "_".join([*re.findall("[a-z]+", plain.lower()), "sound"])
        names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        return next(name for name in names if not re.search(rf"\b{name}\b", self.source.text))

    def naming(self, event: str, name: str) -> list[Splice]:
        source, table = self.source, self.table
        pair = f'{json.dumps(event, ensure_ascii=False)}: "{name}"'
        if value := self.entry_for(event):
            return [(*source.span(value), f'"{name}"')]
        if table and table.keys:
            return writing.appending(source, table.keys[-1] or table, table.values[-1], [pair])
        if table:
            return [(*source.span(table), f"{{{pair}}}")]
        if self.value:
            return [(*source.span(self.value), f"{source.excerpt(self.value)} | {{{pair}}}")]
        inherited = f"{source.excerpt(self.holder.bases[0])}.sounds | " * bool(self.game.sounds)
        return writing.in_class(source, self.holder, f"sounds = {inherited}{{{pair}}}")

    def importing(self, lines: list[str]) -> list[Splice]:
        source, text = self.source, "\n".join(["recipe(", *lines])
        imports = [
            node
            for node in source.tree.body
            if isinstance(node, ast.Import | ast.ImportFrom) and node.lineno < self.holder.lineno
        ]
        if self.prefix:
            line = f"from lanterne import sound as {ALIAS}"
            return [] if line in source.text else source.inserting_after(imports[-1], [line])
        if not (names := [n for n in NEEDED if f"{n}(" in text and n not in self.bound]):
            return []
        for node in imports:
            if isinstance(node, ast.ImportFrom) and node.module == "lanterne.sound":
                return writing.appending(source, node.names[-1], node.names[-1], names)
        line = f"from lanterne.sound import {', '.join(names)}"
        return source.inserting_after(imports[-1], [line])


def names_bound_in(source: Source) -> dict[str, str]:
    """For each name of the whole file, the module that it is from: "" if it is the file's own."""
    bound = {}
    for statement in source.tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            bound[statement.name] = ""
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                bound[node.id] = ""
            elif isinstance(node, ast.alias):
                home = "" if node.asname else getattr(statement, "module", None) or ""
                is_foreign_star = node.name == "*" and home not in HOMES  # Ursina's has an `after`
                bound["after" if is_foreign_star else node.asname or node.name] = home
    return bound
