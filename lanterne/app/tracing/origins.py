"""Notes, for each variable and attribute of a game, every expression that may be put in it.

All is turned into syntax: after `for name in NAMES`, the origin of `name` is `EachOf(NAMES)`.
"""

import ast
import itertools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lanterne.loading.syntax import FUNCTIONS, last_name, names_set

type Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
type Variable = tuple[ast.AST | None, str]  # its function, or None for a global
RESULT = "return"  # a function's answer is one more of its variables


class EachOf(ast.Starred):
    """Any one item of a collection, where `*items` is all of them."""


class Spread(ast.Subscript):
    """What `Actor(**looks)` puts in one attribute, if `looks` is known."""


def parameters_of(function: Function) -> list[str]:
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


class Origins:
    def __init__(self, trees: dict[Path, ast.Module]) -> None:
        self.variables: dict[Variable, list[ast.expr]] = defaultdict(list)
        self.attributes: dict[str, list[tuple[str, ast.expr]]] = defaultdict(list)  # and its class
        self.functions: dict[str, list[Function]] = defaultdict(list)
        self.classes: dict[str, ast.ClassDef] = {}
        self.imported: dict[str, str] = {}  # the real name of each, after an `as`
        self.spread: list[ast.expr] = []  # the dictionaries in `Actor(**looks)`
        self.calls: list[ast.Call] = []
        self.files = {tree: file for file, tree in trees.items()}
        nodes = [node for tree in trees.values() for node in ast.walk(tree)]
        self.parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self.locals: set[Variable] = set()
        self.shared: set[Variable] = set()  # those that a `global` names
        self.own_names = {name for file in trees for name in (file.stem, file.parent.name)}
        for node in nodes:
            self.note_name(node)
        self.locals -= self.shared
        for node in nodes:
            self.note_value(node)
        for (loop, name), values in [*self.variables.items()]:
            if isinstance(loop, ast.For):  # its variable outlives it
                outer = self.variable_at(loop, name)
                self.variables[outer] = self.variables[outer] or values

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def scope_of(self, node: ast.AST) -> Function | ast.ClassDef | None:
        return next(
            (n for n in self.around(node) if isinstance(n, (*FUNCTIONS, ast.ClassDef))), None
        )

    def class_of(self, node: ast.AST) -> str:
        return next((n.name for n in self.around(node) if isinstance(n, ast.ClassDef)), "")

    def variable(self, name: ast.Name) -> Variable:
        return self.variable_at(name, name.id)

    def variable_at(self, node: ast.AST, name: str) -> Variable:
        places = ((outer, name) for outer in self.around(node))
        return next((each for each in places if each in self.locals), (None, name))

    def just_set(self, name: ast.Name) -> ast.expr | None:
        """What a line above has put in a variable, if that is a text and nothing came between."""
        line = next((each for each in self.around(name) if isinstance(each, ast.stmt)), name)
        block = getattr(self.parents.get(line), "body", [])
        is_plain = isinstance(line, ast.Expr | ast.Assign | ast.Return) and line in block
        if not is_plain or self.variable(name) != self.variable_at(line, name.id):
            return None
        above = block[: block.index(line)]
        match next((each for each in reversed(above) if name.id in names_set(each)), None):
            case ast.Assign([ast.Name()], ast.Constant(str()) | ast.JoinedStr() as value):
                return None if any(name.id == each for _, each in self.shared) else value
        return None

    def real_name(self, name: str) -> str:
        return self.imported.get(name, name)

    def is_library(self, node: ast.expr) -> bool:
        """As `os.path` is."""
        if isinstance(node, ast.Attribute):
            return self.is_library(node.value)
        return isinstance(node, ast.Name) and self.real_name(node.id) not in self.own_names

    def tests_before(self, node: ast.AST) -> Iterator[ast.expr]:
        """What must be true for it to be reached."""
        for inner, outer in itertools.pairwise([node, *self.around(node)]):
            match outer:
                case ast.If(test, body) if inner in body:
                    tests = [test]
                case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops) if inner is item:
                    tests = [test for loop in loops for test in loop.ifs]
                case _:
                    continue
            for test in tests:
                is_both = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
                yield from getattr(test, "values", []) if is_both else [test]

    def lineage(self, name: str) -> list[str]:
        """A class, and those that it comes from."""
        names = [self.real_name(name)]
        for each in names:
            bases = map(last_name, self.classes[each].bases) if each in self.classes else ()
            names += {*map(self.real_name, bases)} - {*names}
        return names

    def of_attribute(self, name: str, kind: str = "") -> list[ast.expr]:
        """If its class is known, what other classes put in theirs does not count."""
        return [value for owner, value in self.attributes[name] if self.are_kin(kind, owner)]

    def spread_as(self, name: str) -> list[ast.expr]:
        return [Spread(table, ast.Constant(name)) for table in self.spread]

    def are_kin(self, one: str, other: str) -> bool:
        return not (one and other) or one in self.lineage(other) or other in self.lineage(one)

    def names_called(self, call: ast.Call) -> list[str]:
        match call.func:
            case ast.Attribute(ast.Call(ast.Name("super")), "__init__"):
                return self.lineage(self.class_of(call.func))[1:]
        return self.lineage(last_name(call.func))

    def own_functions(self, call: ast.Call) -> list[Function]:
        """Those of the game's that it may run. `Image.open` is not the game's own `open`."""
        if isinstance(call.func, ast.Attribute) and self.is_library(call.func.value):
            return []
        found = next(filter(None, map(self.functions.get, self.names_called(call))), [])
        is_a_class = self.real_name(last_name(call.func)) in self.classes
        if is_a_class or isinstance(call.func, ast.Attribute):
            return found
        in_sight = {None, *(n for n in self.around(call.func) if isinstance(n, FUNCTIONS))}
        return [each for each in found if self.scope_of(each) in in_sight]

    def arguments(self, call: ast.Call, function: Function) -> Iterator[tuple[Variable, ast.expr]]:
        names, rest = parameters_of(function), function.args.vararg
        for index, given in enumerate(call.args):
            if isinstance(given, ast.Starred):
                for place, name in enumerate(names[index:]):
                    yield (function, name), ast.Subscript(given.value, ast.Constant(place))
            elif index < len(names):
                yield (function, names[index]), given
        if rest:
            yield (function, rest.arg), ast.Tuple(call.args[len(names) :])
        yield from (((function, each.arg), each.value) for each in call.keywords if each.arg)

    # The noting

    def note_name(self, node: ast.AST) -> None:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                self.functions[self.class_of(node) if name == "__init__" else name].append(node)
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                self.functions[name].append(function)
            case ast.ClassDef(name):
                self.classes[name] = node
                self.own_names.add(name)
            case ast.alias(name, other_name):
                self.imported[other_name or name] = name.rpartition(".")[2]
            case ast.arg(name):
                self.locals.add((self.scope_of(node), name))
                self.own_names.add(name)
            case ast.comprehension(target) | ast.For(target):
                loop = node if isinstance(node, ast.For) else self.parents[node]
                self.locals |= {(loop, name) for name in names_set(target)}
            case ast.Global(names) | ast.Nonlocal(names):
                self.shared |= {(self.scope_of(node), name) for name in names}
            case ast.Name(name, ast.Store()):
                self.own_names.add(name)
                is_in_a_loop = any(isinstance(n, ast.comprehension) for n in self.around(node))
                if isinstance(scope := self.scope_of(node), FUNCTIONS) and not is_in_a_loop:
                    self.locals.add((scope, name))

    def note_value(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self.put(value, target)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self.put(value, target)
            case ast.withitem(value, ast.expr() as target):
                self.put(value, target)
            case ast.AugAssign(target, operator, value):
                self.put(ast.BinOp(target, operator, value), target)
            case ast.For(target, collection) | ast.comprehension(target, collection):
                self.put(EachOf(collection), target)
            case ast.Return(ast.expr() as value):
                self.note_result(value, node)
            case ast.Yield(ast.expr() as value):
                self.note_result(ast.List([value]), node)
            case ast.YieldFrom(value) | ast.Lambda(_, value):
                self.note_result(value, value)
            case ast.arguments(first, more, _, by_name, usual_by_name, _, usual):
                pairs = [*zip([*first, *more][::-1], usual[::-1], strict=False)]
                for each, default in [*pairs, *zip(by_name, usual_by_name, strict=True)]:
                    self.variables[self.scope_of(each), each.arg] += filter(None, [default])
            case ast.Dict(keys, values):  # a mode may change a number that is in capitals
                for key, value in zip(keys, values, strict=True):
                    if str(name := getattr(key, "value", "")).isupper():
                        self.variables[None, name].append(value)
            case ast.Call(_, given):
                self.note_call(node)
                for index, later in enumerate(given[:-1]):  # as in self.after(2, self.wear, "hat")
                    if last_name(later) in {*self.functions, "setattr", "Audio"}:
                        self.note_call(ast.Call(later, given[index + 1 :], []))

    def note_result(self, value: ast.expr, place: ast.AST) -> None:
        if isinstance(function := self.scope_of(place), FUNCTIONS):
            self.variables[function, RESULT].append(value)
            if "property" in "".join(map(last_name, getattr(function, "decorator_list", []))):
                self.attributes[function.name].append((self.class_of(place), value))  # type: ignore[union-attr]

    def note_call(self, call: ast.Call) -> None:
        self.calls.append(call)
        name, functions = last_name(call.func), self.own_functions(call)
        for function in functions:
            for variable, value in self.arguments(call, function):
                self.variables[variable].append(value)
        kind = name if name[:1].isupper() else ""
        taken = {each for function in functions for each in parameters_of(function)}
        self.spread += [each.value for each in call.keywords if not each.arg]
        by_name = [(k.arg, k.value) for k in call.keywords if k.arg and k.arg not in taken]
        by_place = [] if functions else zip(self.fields_of(name), call.args, strict=False)
        for attribute, value in (*by_name, *by_place):
            self.attributes[attribute].append((kind, value))
        match name, call.args, call.func:
            case "setattr", [_, ast.Constant(str(attribute)), value], _:
                self.attributes[attribute].append(("", value))
            case "append" | "add" | "insert", [*_, value], ast.Attribute(collection):
                self.put(ast.Set([value]), collection)
            case ("shuffle", [collection], _) | (
                "sort" | "reverse" | "pop" | "remove",
                _,
                ast.Attribute(collection),
            ):
                self.put(ast.Set([EachOf(collection)]), collection)  # now in any order
            case "extend" | "update", [more], ast.Attribute(collection):
                self.put(ast.Call(ast.Name("copy"), [more], []), collection)

    def fields_of(self, name: str) -> list[str]:
        """Those of a dataclass or a named tuple, in order."""
        lines = self.classes[name].body if name in self.classes else []
        return [last_name(each.target) for each in lines if isinstance(each, ast.AnnAssign)]

    def put(self, value: ast.expr, target: ast.expr) -> None:
        match target:
            case ast.Name(name):
                if isinstance(scope := self.scope_of(target), ast.ClassDef):
                    self.attributes[name].append((scope.name, value))
                else:
                    self.variables[self.variable(target)].append(value)
            case ast.Attribute(owner, name):
                kind = self.class_of(target) if last_name(owner) == "self" else ""
                self.attributes[name].append((kind, value))
            case ast.Tuple(parts) | ast.List(parts):
                for index, part in enumerate(parts):
                    self.put(ast.Subscript(value, ast.Constant(index)), part)
            case ast.Subscript(collection, key):
                self.put(ast.Dict([key], [value]), collection)
            case ast.Starred(rest):
                self.put(ast.Set([value]), rest)
