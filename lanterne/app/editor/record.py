"""Watches a level being set up, to know which of the data in a game's files it is made from.

Just before a statement of the game runs, what it is about to read is looked up and noted.
"""

import ast
import contextlib
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

import numpy as np

from lanterne.app.editor.source import Source

TOOL = 4  # one of the numbers that Python leaves free for whatever watches code
MOST_TIMES = 12  # that one line is watched: after that, a loop runs at full speed
HARMLESS = ("get", "len", "min", "max", "int", "str")  # calls that can be made one more time
UNKNOWN = object()


class Record:
    def __init__(self, sources: Iterable[Source]) -> None:
        self.sources = {str(source.path): source for source in sources}
        self.ran: set[ast.AST] = set()  # the statements and expressions that were reached
        self.values: dict[ast.AST, Any] = {}  # of those that only read something
        self.used: dict[int, Any] = {}  # by their ids: not those that were only handed on
        # For `ROOMS[n - 1]`, by the id of ROOMS: the text `n - 1`, ROOMS itself, and the key.
        self.lookups: dict[int, list[tuple[str, Any, Any]]] = defaultdict(list)
        self.times: Counter[tuple[CodeType, int]] = Counter()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        monitoring = sys.monitoring
        monitoring.use_tool_id(TOOL, "level editor")
        monitoring.register_callback(TOOL, monitoring.events.LINE, self.before_line)
        monitoring.set_events(TOOL, monitoring.events.LINE)
        monitoring.restart_events()
        try:
            yield
        finally:
            monitoring.set_events(TOOL, 0)
            monitoring.register_callback(TOOL, monitoring.events.LINE, None)
            monitoring.free_tool_id(TOOL)

    def before_line(self, code: CodeType, line: int) -> object:
        source = self.sources.get(code.co_filename)
        if source is None or self.times[code, line] == MOST_TIMES:
            return sys.monitoring.DISABLE
        self.times[code, line] += 1
        for statement in source.statements_by_line.get(line, ()):
            self.ran.add(statement)
            is_a_new_name = isinstance(statement, ast.Assign | ast.AnnAssign) and not isinstance(
                getattr(statement, "targets", [None])[0], ast.Tuple
            )
            for part in ast.iter_child_nodes(statement):
                if not isinstance(part, ast.stmt | ast.match_case | ast.ExceptHandler):
                    self.note(part, sys._getframe(1), is_used=not is_a_new_name)
        return None

    def note(self, node: ast.AST, frame: FrameType, is_used: bool) -> None:
        """In `walls = WALLS`, nothing is used yet: `walls` may still become another list."""
        self.ran.add(node)
        parts = list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                return
            case ast.IfExp(test, body, other):
                self.note_value(node, frame, is_used=False)  # it may choose one file or another
                answer = value_of(test, frame)
                parts = [body, other] if answer is UNKNOWN else [body if answer else other]
            case (
                ast.Subscript(holder, key)
                | ast.Call(ast.Attribute(holder, "get"), [key, *_])
            ) if not isinstance(key, ast.Constant):  # fmt: skip
                self.note_value(node, frame, is_used)
                self.note_lookup(holder, key, frame)
                self.note(holder, frame, is_used=isinstance(holder, ast.Name | ast.Attribute))
                parts, is_used = getattr(node, "args", [key]), False
            case ast.Name() | ast.Attribute() | ast.Subscript():
                self.note_value(node, frame, is_used)
                is_used = True
            case ast.Call(ast.Name("len")) | ast.Compare():
                is_used = False
            case _:
                is_used |= not isinstance(node, ast.Dict | ast.List | ast.Tuple)
        for part in parts:
            self.note(part, frame, is_used)

    def note_value(self, node: ast.expr, frame: FrameType, is_used: bool) -> None:
        if (value := value_of(node, frame)) is not UNKNOWN:
            self.values[node] = value
            if is_used:
                self.used[id(value)] = value

    def note_lookup(self, holder: ast.expr, key: ast.expr, at: FrameType) -> None:
        items = value_of(holder, at, may_call="level" in text_of(key))
        if isinstance(items, list | tuple | dict) and (which := value_of(key, at)) is not UNKNOWN:
            self.lookups[id(items)].append((text_of(key), items, which))

    def choices(self, level: int, mode: str) -> Iterator[tuple[Any, list[Any], bool]]:
        """Each list or dictionary of which the level took only its own part.

        With it come the keys of that part, and whether they go by the level's number.
        """
        for lookups in self.lookups.values():
            items = lookups[0][1]
            keys = [which for _, _, which in lookups if isinstance(which, int | str)]
            is_the_only = len(items) > 1 and set(keys) in ({level - 1}, {level}, {mode})
            chosen, is_by_level = [], False
            for text, _, which in lookups:
                if is_the_only or "level" in text or "mode" in text:
                    chosen += keys_at(items, which)
                    is_by_level |= "mode" not in text and which != mode
            if chosen or is_by_level or mode in keys:
                yield items, chosen, is_by_level


def keys_at(items: Any, which: Any) -> list[Any]:
    """Those that a key or a slice stands for."""
    with contextlib.suppress(TypeError, LookupError):
        found = {key: key for key in items} if isinstance(items, dict) else range(len(items))
        return list(found[which]) if isinstance(which, slice) else [found[which]]
    return []


def value_of(node: ast.expr, frame: FrameType, may_call: bool = False) -> Any:
    """As it is there and then, unless to work it out could change something."""
    with contextlib.suppress(Exception):  # it may need a name that its own statement makes
        if code := code_of(node, may_call):
            return eval(code, frame.f_globals | {"_key": np.s_}, frame.f_locals)
    return UNKNOWN


@lru_cache(maxsize=4096)
def code_of(node: ast.expr, may_call: bool) -> CodeType | None:
    for part in ast.walk(node):
        called = text_of(part.func).rpartition(".")[2] if isinstance(part, ast.Call) else ""
        if called and not (may_call or called in HARMLESS):
            return None
        if isinstance(part, ast.NamedExpr | ast.comprehension):
            return None
    return compile(f"_key[{text_of(node)}]", "", "eval")  # which gives back a slice too


text_of = lru_cache(maxsize=4096)(ast.unparse)
