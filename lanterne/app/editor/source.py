"""A file's text, and edits of it that leave every other byte as it was."""

import ast
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from lanterne.disk import storage
from lanterne.loading import constants, sources

type Splice = tuple[int, int, str]  # from, to, and what goes there

LONGEST_LINE = 100
NEXT_COMMA = re.compile(r"(?:\s|#[^\r\n]*)*,")
REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#[^\r\n]*)?(\r\n|\r|\n|\Z)")


class Refusal(Exception):
    """Nothing was written. The name of a sentence in words.py says why."""

    def __init__(self, sentence: str, **blanks: object) -> None:
        self.sentence, self.blanks = sentence, blanks


class Source:
    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content
        self.text, self.encoding = storage.decode(content)
        self.newline = [*re.findall(r"\r\n|\r|\n", self.text[:5000]), "\n"][0]

    @cached_property
    def tree(self) -> ast.Module:
        return sources.parse(self.text, str(self.path))

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def values(self) -> dict[str, ast.expr]:
        """What each name is set to, at the top of the file."""
        return dict(pair for line in self.tree.body for pair in constants.assignments(line))

    @cached_property
    def reads(self) -> Counter[str]:
        """How often each name is read."""
        loads = (node for node in self.nodes if isinstance(getattr(node, "ctx", None), ast.Load))
        return Counter(getattr(node, "id", None) or getattr(node, "attr", "") for node in loads)

    @cached_property
    def statements_by_line(self) -> dict[int, list[ast.stmt]]:
        """Those of its functions. A loop or an `if` has only the lines above its body."""
        found = defaultdict(list)
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        for node in dict.fromkeys(node for each in functions for node in ast.walk(each)):
            if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef | ast.ClassDef):
                inner = [each.lineno for each in ast.walk(node) if isinstance(each, ast.stmt)][1:]
                last = min(inner) - 1 if inner else node.end_lineno or 0
                for line in range(node.lineno, max(last, node.lineno) + 1):
                    found[line].append(node)
        return found

    @cached_property
    def offset(self) -> Any:
        return sources.offsets_in(self.text)

    def span(self, node: Any) -> tuple[int, int]:
        start = self.offset(node.lineno, node.col_offset)
        return start, self.offset(node.end_lineno, node.end_col_offset)

    def spliced(self, splices: Iterable[Splice]) -> "Source":
        text = joined(self.text, splices)
        if self.text.encode(self.encoding, "replace") != self.content:
            raise Refusal("odd_bytes", file=self.path.name)
        return Source(self.path, text.encode(self.encoding, "replace"))

    def excerpt(self, node: ast.AST, splices: Iterable[Splice] = ()) -> str:
        """The text of a node, with those of the splices that are inside it."""
        start, end = self.span(node)
        inside = [(a - start, b - start, new) for a, b, new in splices if start <= a <= b <= end]
        return joined(self.text[start:end], inside)

    def line_start(self, at: int) -> int:
        return max(self.text.rfind(end, 0, at) for end in "\r\n\ufeff") + 1

    def indent_at(self, at: int) -> str:
        line = self.text[self.line_start(at) : at]
        return line[: len(line) - len(line.lstrip())]

    def rest_of_line(self, node: ast.AST) -> re.Match[str] | None:
        """If the node has its lines to itself: its comma, its comment and its line ending."""
        start, end = self.span(node)
        is_first = not self.text[self.line_start(start) : start].strip()
        return REST_OF_LINE.match(self.text, end) if is_first else None

    def inserting(
        self, holder: Any, index: int, texts: Sequence[str], is_tall: bool
    ) -> list[Splice]:
        """Put items into a list or a tuple, laid out as the one before them is."""
        (opening, closing), newline = self.span(holder), self.newline
        if not holder.elts:
            indent = self.indent_at(opening)
            lines = "".join(f"{newline}{indent}    {text}," for text in texts)
            if self.text[opening + 1 : closing - 1].strip():  # a comment
                last = len(self.text[: closing - 1].rstrip())
                return [(last, last, lines)]
            lone = "," * (isinstance(holder, ast.Tuple) and len(texts) == 1)
            inside = lines + newline + indent if is_tall else ", ".join(texts) + lone
            return [(opening + 1, closing - 1, inside)]

        if index == 0:
            start = self.span(holder.elts[0])[0]
            gap = newline + self.indent_at(start) if self.rest_of_line(holder.elts[0]) else " "
            return [(start, start, "".join(f"{text},{gap}" for text in texts))]

        before = holder.elts[index - 1]
        start, end = self.span(before)
        comma, indent = NEXT_COMMA.match(self.text, end), self.indent_at(start)
        if (rest := self.rest_of_line(before)) and not (comma and comma.end() > rest.end()):
            lines = (
                f",{newline}".join(indent + text for text in texts) + "," * bool(comma) + newline
            )
            return [(end, end, "," * (not comma)), (rest.end(), rest.end(), lines)]
        is_wrapped = before.lineno > holder.lineno
        added, column = "", end - self.line_start(end)
        for text in texts:
            is_full = is_wrapped and column + len(text) + 3 > LONGEST_LINE
            added += f",{newline}{indent}{text}" if is_full else f", {text}"
            column = len(indent + text) if is_full else column + len(text) + 2
        return [(end, end, added)]

    def adding_field(self, holder: ast.Call | ast.Dict, name: str, text: str) -> list[Splice]:
        """`doors=[…]` in a call, or `"doors": […]` in a dictionary."""
        if isinstance(holder, ast.Call):
            parts, text = [*holder.args, *holder.keywords], f"{name}={text}"
        else:
            parts, text = [*holder.values], f"{json.dumps(name)}: {text}"
        if not parts:
            closing = self.span(holder)[1] - 1
            return [(closing, closing, text)]
        as_a_list = ast.copy_location(ast.List(parts), holder)  # type: ignore[arg-type]
        return self.inserting(as_a_list, len(parts), [text], False)

    def inserting_after(self, statement: ast.stmt, texts: Sequence[str]) -> list[Splice]:
        rest, indent = self.rest_of_line(statement), self.indent_at(self.span(statement)[0])
        at = rest.start(2) if rest else self.span(statement)[1]
        return [(at, at, "".join((self.newline + indent if rest else "; ") + t for t in texts))]

    def without(self, starts: Iterable[int]) -> "Source":
        """The items or statements that start there. A comment stays, even on their own line."""
        source = self
        for start in sorted(set(starts), reverse=True):
            source = source.spliced(source._removing(start))
        return source

    def _removing(self, start: int) -> list[Splice]:
        holder, items, item = next(
            (node, items, item)
            for node in self.nodes
            for items in (getattr(node, part, []) for part in ("elts", "body", "orelse"))
            for item in (items if isinstance(items, list) else ())
            if self.span(item)[0] == start
        )
        end, rest = self.span(item)[1], self.rest_of_line(item)
        if isinstance(item, ast.stmt) and (len(items) == 1 or not rest):
            return [(start, end, "pass")]
        comma = None if isinstance(item, ast.stmt) else NEXT_COMMA.match(self.text, end)
        others = [self.span(other)[1] for other in items if other is not item]
        needs_comma = isinstance(holder, ast.Tuple) and len(others) == 1
        splices: list[Splice] = []
        if needs_comma and not NEXT_COMMA.match(self.text, others[0]):
            splices.append((others[0], others[0], ","))
        if comma and "#" in comma[0]:
            return [*splices, (start, end, ""), (comma.end() - 1, comma.end(), "")]
        if rest and not (comma and comma.end() > rest.end()):
            cut = (start, rest.start(1)) if rest[1] else (self.line_start(start), rest.end())
            return [*splices, (*cut, "")]
        end, left = comma.end() if comma else end, len(self.text[:start].rstrip(" \t"))
        if comma and item is not items[-1] and not REST_OF_LINE.match(self.text, end):
            return [*splices, (start, len(self.text) - len(self.text[end:].lstrip(" \t")), "")]
        drops_comma = not comma and not needs_comma and self.text[left - 1] == ","
        return [*splices, (left - drops_comma, end, "")]


def joined(text: str, splices: Iterable[Splice]) -> str:
    """Of two at one place, the later one comes later in the text."""
    for start, end, new in sorted(splices, key=lambda splice: splice[:2])[::-1]:
        text = text[:start] + new + text[end:]
    return text
