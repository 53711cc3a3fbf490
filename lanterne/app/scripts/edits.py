"""Takes an edit into a running script: all of it, or none.

jurigged runs each changed top-level statement again, which would make a second `Entity(…)`.
"""

import ast
import contextlib
import difflib
import gc
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable
from types import CodeType, FunctionType
from typing import Any

from lanterne.app.scripts import syntax
from lanterne.app.scripts.modules import OwnFile, Span, span_of
from lanterne.loading.constants import assignments
from lanterne.loading.syntax import FUNCTIONS, names_set

type Sentence = tuple[str, dict[str, Any]]  # its name in words.py, and its blanks

MISSING = object()
IMPORTS = (ast.Import, ast.ImportFrom)


class NeedsRestart(Exception):
    def __init__(self, why: str, **blanks: Any) -> None:
        self.sentence: Sentence = why, blanks


class Edit:
    def __init__(self, trees: dict[OwnFile, ast.Module]) -> None:
        """Each of the script's files, with the syntax that it is to have."""
        self.trees, self.uses = trees, syntax.Uses(trees.values())
        self.news: list[Sentence] = []
        self.old_values: dict[str, Any] = {}  # of the names that have taken a new one
        self.followed: set[ast.AST] = set()  # the expressions that have been worked out again
        self.undo: list[Callable[[], None]] = []

    def take_in(self) -> list[Sentence]:
        codes = {file: file.compile(tree) for file, tree in self.trees.items()}
        try:
            for file, tree in self.trees.items():
                self.file, self.names, self.made = file, vars(file.module), dict[Span, list[Any]]()
                is_main = file.module.__name__ == "__main__"
                old, new = (syntax.top_level(each, is_main) for each in (file.tree, tree))
                self.block(old, new, file.module)
                self.swap_functions(file.code, codes[file])
                for name, value in {"tree": tree, "code": codes[file], "made": self.made}.items():
                    self.set(file, name, value)
            self.look_for_uses_at_the_start()
        except BaseException:
            for step in reversed(self.undo):
                with contextlib.suppress(Exception):
                    step()
            raise
        return self.news

    def set(self, owner: object, name: str, value: object) -> None:
        def put(thing: object) -> None:
            delattr(owner, name) if thing is MISSING else setattr(owner, name, thing)

        old = vars(owner).get(name, MISSING) if isinstance(owner, type) else MISSING
        old = old if isinstance(owner, type) else getattr(owner, name, MISSING)
        self.undo.append(lambda: put(old))
        put(value)

    def value_of(self, node: ast.expr, names: dict[str, Any] | None = None) -> Any:
        self.followed.update(ast.walk(node))
        return eval(compile(ast.Expression(node), self.file.path, "eval"), names or self.names)

    def has_changed(self, old: ast.expr | None, new: ast.expr) -> bool:
        if old is None or syntax.names_read(new) & self.old_values.keys():
            return True
        return syntax.outline(ast.Expr(old)) != syntax.outline(ast.Expr(new))

    def restart(self, why: str, node: Any, name: str = "") -> NeedsRestart:
        return NeedsRestart(why, file=self.file.path.name, line=node.lineno, name=name)

    # Statements

    def block(self, old: Iterable[ast.stmt], new: Iterable[ast.stmt], owner: object) -> None:
        """The top level of a module, or of a class."""
        was, now = ([s for s in each if not syntax.is_idle(s)] for each in (old, new))
        keys = [[*map(syntax.identity, each)] for each in (was, now)]
        runs = difflib.SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_matching_blocks()
        pairs = {now[run.b + n]: was[run.a + n] for run in runs for n in range(run.size)}
        gone = [statement for statement in was if statement not in pairs.values()]
        for statement, key in zip(now, keys[1], strict=True):
            moved = [
                each for each in gone if hasattr(each, "name") and syntax.identity(each) == key
            ]
            if statement not in pairs and moved:
                pairs[statement] = gone.pop(gone.index(moved[0]))
        for statement in gone:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.set(owner, statement.name, MISSING)
            elif not (isinstance(statement, IMPORTS) or values_of(statement)):
                raise self.restart("line_gone", statement)
        for statement in now:
            self.statement(pairs.get(statement), statement, owner)

    def statement(self, old: Any, new: ast.stmt, owner: object) -> None:
        if (values := values_of(new)) and (old is None or values_of(old)):
            for name, value in values.items():
                self.variable(owner, name, values_of(old).get(name), value)
        elif isinstance(new, ast.ImportFrom) and old:  # a helper's constants may have changed
            for name, value in self.names_from(new).items():
                is_old = self.names.get(name) is self.old_values.get(name, MISSING)
                if is_old or name not in self.names:
                    self.set(owner, name, value)
        elif old is None:
            self.add(new, owner)
        elif isinstance(new, ast.ClassDef) and isinstance(vars(owner).get(new.name), type):
            for part in ("bases", "keywords", "decorator_list"):
                self.compare(getattr(old, part), getattr(new, part), new)
            self.block(old.body, new.body, vars(owner)[new.name])
        elif isinstance(new, ast.FunctionDef):
            self.function(old, new, owner)
        elif isinstance(new, ast.Assign) and is_a_setting(new) and is_a_setting(old):
            [target], value = new.targets, new.value
            if isinstance(target, ast.Attribute) and self.has_changed(old.value, value):
                self.set(self.value_of(target.value), target.attr, self.value_of(value))
                self.news.append(("changed", {"name": ast.unparse(target)}))
        else:
            self.compare(old, new, new)

    def add(self, new: ast.stmt, owner: object) -> None:
        if not isinstance(new, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
            raise self.restart("line_new", new)
        if not isinstance(owner, type):
            names = self.names_from(new)
        else:  # a method is made in a class of its own, and then told which is its real one
            shell = ast.ClassDef(owner.__name__, [], [], [new], [], [])
            shell_class = self.names_from(ast.copy_location(shell, new))[owner.__name__]
            names = {name: vars(shell_class)[name] for name in [getattr(new, "name", "")] if name}
            for cell in getattr(next(iter(names.values()), None), "__closure__", None) or ():
                if cell.cell_contents is shell_class:
                    cell.cell_contents = owner
        for name, value in names.items():
            self.set(owner, name, value)
        if hasattr(new, "name"):
            self.news.append(("added", {"name": new.name}))

    def names_from(self, statement: ast.stmt) -> dict[str, Any]:
        """Run it, with what it makes kept aside."""
        made: dict[str, Any] = {}
        exec(self.file.compile(ast.Module([statement], [])), self.names, made)
        return made

    def variable(self, owner: object, name: str, old: ast.expr | None, new: ast.expr) -> None:
        if not self.has_changed(old, new):
            return
        names = self.names | vars(owner)
        now, value = vars(owner).get(name, MISSING), self.value_of(new, names)
        first = self.value_of(old, names | self.old_values) if old else now
        if repr(now) != repr(first):
            self.news.append(("kept", {"name": name, "value": short(now)}))
        elif repr(now) != repr(value):
            self.set(owner, name, value)
            self.old_values[name] = now
            blanks = {"name": name, "old": short(now), "new": short(value)}
            self.news.append(("added" if now is MISSING else "number", blanks))

    def function(self, old: ast.FunctionDef, new: ast.FunctionDef, owner: object) -> None:
        """Its code is swapped later, with that of every other function."""
        self.compare(old.decorator_list, new.decorator_list, new)
        if syntax.outline(old) != syntax.outline(new) and not self.uses.can_run_again(new):
            raise self.restart("runs_once", new, new.name)
        name = f"{owner.__name__}.{new.name}" if isinstance(owner, type) else new.name
        if ast.dump(old) != ast.dump(new):
            self.news.append(("changed", {"name": f"{name}()"}))
        self.compare(old.args.kw_defaults, new.args.kw_defaults, new)
        was, now = (ast.Tuple(each.args.defaults, ast.Load()) for each in (old, new))
        if self.has_changed(was, now):
            function = inspect.unwrap(vars(owner).get(new.name, print))
            if not isinstance(function, FunctionType):
                raise self.restart("line_changed", new)
            self.set(function, "__defaults__", self.value_of(ast.copy_location(now, new)))

    def compare(self, old: Any, new: Any, statement: ast.stmt) -> None:
        """Nothing may differ but the bodies of functions, and what entities were made with."""
        if type(old) is not type(new) or (isinstance(old, list) and len(old) != len(new)):
            raise self.restart("line_changed", statement)
        if isinstance(old, list):
            for pair in zip(old, new, strict=True):
                self.compare(*pair, statement)
        elif isinstance(old, ast.Call) and (entities := self.file.made.get(span_of(old))):
            self.made[span_of(new)] = entities
            self.compare(old.func, new.func, statement)
            self.keywords(old, new, entities, statement)
        elif isinstance(old, ast.AST) and not isinstance(old, FUNCTIONS):
            for field in old._fields:
                self.compare(getattr(old, field), getattr(new, field), statement)
        elif not isinstance(old, ast.AST) and old != new:
            raise self.restart("line_changed", statement)

    def keywords(self, old: ast.Call, new: ast.Call, entities: list[Any], at: ast.stmt) -> None:
        was, now = (arguments_of(call, type(entities[0])) for call in (old, new))
        for name in was | now:
            before, after = was.get(name), now.get(name)
            if after is None:
                raise self.restart("line_changed", new)
            in_a_loop = syntax.names_read(after) & names_set(at)
            calls = [each for each in ast.walk(before or after) if isinstance(each, ast.Call)]
            makes_entities = any(self.file.made.get(span_of(call)) for call in calls)
            can_be_set = not name.isdigit() and (before is None or hasattr(entities[0], name))
            if self.has_changed(before, after) and can_be_set and not (in_a_loop or makes_entities):
                for entity in (each for each in entities if not each.is_empty()):
                    self.set_keyword(entity, name, after)
                self.news.append(("changed", {"name": f"{title_of(at, new)}.{name}"}))
            else:
                self.compare(before, after, at)

    def set_keyword(self, entity: object, name: str, value: ast.expr) -> None:
        """If the entity refuses the value, the mistake is shown at the keyword's line."""
        setter = ast.parse("__set__(__value__)", mode="eval")
        for node in ast.walk(setter.body):
            ast.copy_location(node, value)
        names = {
            "__set__": lambda to: self.set(entity, name, to),
            "__value__": self.value_of(value),
        }
        self.value_of(setter.body, names)

    # Whole files

    def swap_functions(self, old: CodeType, new: CodeType) -> None:
        """Each function gets new code where it is: so do the objects and buttons that hold it."""
        was, now = codes_in(old), codes_in(new)
        alike = [name for name in was if len(was[name]) == len(now[name])]
        swaps = {
            a: b for name in alike for a, b in zip(was[name], now[name], strict=True) if a != b
        }
        for thing in gc.get_referrers(self.names) if swaps else ():
            if isinstance(thing, FunctionType) and (code := swaps.get(thing.__code__)):
                if code.co_freevars != thing.__code__.co_freevars:
                    line = ast.Pass(lineno=code.co_firstlineno, col_offset=0)
                    raise self.restart("line_changed", line)
                self.set(thing, "__code__", code)

    def look_for_uses_at_the_start(self) -> None:
        for name in self.old_values:
            uses = self.uses.of[name]
            past = [u for u in uses if u not in self.followed and not self.uses.can_run_again(u)]
            if past and len(past) == len(uses):
                raise self.restart("read_once", past[0], name)
            if past:
                self.news.append(("read_at_start", {"name": name, "line": past[0].lineno}))


def values_of(statement: ast.stmt | None) -> dict[str, ast.expr]:
    """What `NAME = plain value` sets. For any other statement, nothing."""
    values = dict(assignments(statement)) if statement else {}
    is_plain = all(name.isidentifier() and syntax.is_plain(values[name]) for name in values)
    return values if is_plain else {}


def is_a_setting(statement: ast.stmt) -> bool:
    """Such as `camera.fov = 60`."""
    match statement:
        case ast.Assign([ast.Attribute()], value):
            return syntax.is_plain(value)
    return False


def arguments_of(call: ast.Call, kind: Any) -> dict[str, ast.expr]:
    """By their names, or by numbers when they have none."""
    parameters = [*inspect.signature(kind.__init__).parameters.values()][1:]
    names = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    if any(isinstance(each, ast.Starred) for each in call.args):
        names = []
    given = [*call.args, *(each.value for each in call.keywords if not each.arg)]
    names = names[: len(call.args)]
    named = {names[n] if n < len(names) else str(n): each for n, each in enumerate(given)}
    return named | {each.arg: each.value for each in call.keywords if each.arg}


def title_of(statement: ast.stmt, call: ast.Call) -> str:
    is_named = isinstance(statement, ast.Assign) and statement.value is call
    return ast.unparse(statement.targets[0] if is_named else call.func)  # type: ignore[attr-defined]


def codes_in(code: CodeType) -> dict[str, list[CodeType]]:
    found = defaultdict(list)
    for inner in (each for each in code.co_consts if isinstance(each, CodeType)):
        found[inner.co_qualname].append(inner)
        for name, codes in codes_in(inner).items():
            found[name] += codes
    return found


def short(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 24 else text[:23] + "…"
