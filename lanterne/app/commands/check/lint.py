"""For `check`: the mistakes that Python accepts, and that leave a game quietly doing nothing.

They are found by reading the game's files, so they are found even in a line that seldom runs.
"""

import ast
import dataclasses
import difflib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from lanterne.app.commands.check.typos import Finding, Written, typo_in, unknown_modes_in
from lanterne.catalog import validation
from lanterne.errors import phrase, suggest
from lanterne.loading import literals, sources
from lanterne.loading.problems import Problem
from lanterne.loading.spelling import in_english
from lanterne.loading.syntax import last_name, names_set, stored_names
from lanterne.rules.actor import Actor
from lanterne.rules.blanks import names_in, no_such_blank
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

URSINA_HOOKS = {"update": "step", "input": "step, with game.pressed"}
WITH_RULES = (*sources.EDITABLE, "lanterne.rules.ready_made.")
UNSEEN = {"remember", "submitted"}  # events that a game causes without naming them
EVENTS_OF_THE_KIT = {"won", "lost", *UNSEEN}


def findings_in(game: type[Game]) -> Iterator[Problem]:
    reader = Reader(game)
    for module in literals.modules_of(game):
        yield from as_problems(module, reader.findings(module))


def as_problems(module: ModuleType, findings: Iterable[Finding]) -> Iterator[Problem]:
    for node, cause in sorted(findings, key=lambda finding: finding[0].lineno):
        yield Problem(Path(module.__file__ or ""), node.lineno, detail=cause)


class Reader:
    def __init__(self, game: type[Game]) -> None:
        self.game = game
        modules = modules_used_by(game)
        nodes, own = nodes_in(modules), nodes_in(literals.modules_of(game))
        self.used = set(map(last_name, nodes))
        self.used -= URSINA_HOOKS.keys() - {getattr(node, "attr", "") for node in own}
        self.read = {last_name(n) for n in nodes if isinstance(getattr(n, "ctx", None), ast.Load)}
        self.stored = {
            n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)
        }
        self.stored |= {n.name for n in own if isinstance(n, ast.FunctionDef)}
        self.written = {n.id for n in own if isinstance(n, ast.Name)}  # or given by `report`
        self.written |= {str(n.value) for n in own if isinstance(n, ast.Constant)}
        emits = [node for node in nodes if is_call_of(node, {"emit"})]
        self.emitted = EVENTS_OF_THE_KIT | {text for call in emits for text in first_texts(call)}
        self.has_computed_events = not all(map(first_texts, emits))
        things = [thing for module in modules for thing in vars(module).values()]
        self.fields = {
            name for kind in things if isinstance(kind, type) for name in fields_of(kind)
        }
        self.has_dataclass = any(
            dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen  # type: ignore[attr-defined]
            for kind in validation.own_classes(game)
        )
        self.fields |= {*dir(dict), *dir(list), *dir(str)}  # a state need not be a dataclass
        # A game is free to keep its places as tuples, or as Ursina's vectors.
        self.places_are_points = all(
            ast.unparse(node.annotation) == "Point"
            for node in nodes
            if isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == "place"
        )

    def findings(self, module: ModuleType) -> Iterator[Finding]:
        for node in nodes_in([module]):
            if cause := typo_in(node) or self.wrong_call(node, module) or self.wrong_place(node):
                yield node, cause
            match node:
                case ast.ClassDef():
                    kind = getattr(module, node.name, None)
                    yield from unknown_modes_in(node, kind)
                    yield from self.methods_never_called(node, kind)
                    yield from self.settings_never_read(node, kind)
                case ast.FunctionDef():
                    yield from self.variables_never_read(node)
                case ast.Call() if is_call_of(node, {"tell", "ask", "ask_text"} - self.stored):
                    yield from self.unknown_blanks(node)
                case ast.Call() if is_call_of(node, {"pressed", "held"}):
                    yield from self.unknown_actions(node)
                case ast.Call() if is_call_of(node, {"happened"}):
                    yield from self.unknown_events(node.args[:1])
                case ast.Call(function):
                    kind = getattr(module, ast.unparse(function), None)
                    yield from self.values_never_read(node, kind)
                case ast.Assign(targets=[ast.Name(id="sounds")], value=ast.Dict(keys=keys)):
                    yield from self.unknown_events(filter(None, keys), only_misspelt=True)

    def wrong_call(self, node: ast.AST, module: ModuleType) -> str:
        match node:
            case ast.If(ast.Attribute(ast.Name("self" | "game"), name) as test):
                if name in {"touching", "every", "pressed", "held"} - self.stored:
                    written = ast.unparse(test)
                    return phrase("to call {name}, write {code}", written, f"{written}(…)")
            case ast.Expr(ast.Call(ast.Name(name), _, keywords)):
                is_a_part = any(each.arg == "parent" for each in keywords)
                if is_kind_of(getattr(module, name, None), GameEntity) and not is_a_part:
                    meant = f"self.add({name}(…))"
                    return phrase("this {name} is not in the game: write {code}", name, meant)
            case ast.Assign(value=call) if is_call_of(call, {"ask", "ask_text"} - self.stored):
                return phrase("the answer comes later, to the method that you give it")
        return ""

    def wrong_place(self, node: ast.AST) -> str:
        """A Point that is changed, or a field that no state has."""
        match node:
            case ast.Assign([ast.Attribute(ast.Attribute(attr="state"), "place")], ast.Tuple()):
                if self.places_are_points:
                    meant = f"Point{ast.unparse(node.value)}"
                    return phrase("a place is a Point: write {code}", meant)
            case ast.Attribute(
                ast.Attribute(attr="place" | "velocity" | "position"), ctx=ast.Store()
            ) if not self.has_dataclass and ".state." not in ast.unparse(node):
                return phrase("a Point cannot be changed: write self.x += 2, or self.vx += 2")
            case ast.Attribute(ast.Attribute(attr="place"), ctx=ast.Store()):
                if self.places_are_points:
                    return phrase("a Point cannot be changed: to move, write place += (2, 0)")
            case ast.Attribute(ast.Attribute(attr="state"), name) if name not in self.fields:
                advice = phrase("write {code}", ast.unparse(node).replace(".state.", "."))
                advice = phrase("add it to the dataclass") if self.has_dataclass else advice
                return phrase("no state has a field {name!r}: {advice}", name, advice)
        return ""

    def methods_never_called(self, node: ast.ClassDef, kind: object) -> Iterator[Finding]:
        if not (base := next((b for b in (Game, GameEntity) if is_kind_of(kind, b)), None)):
            return
        hooks = validation.hooks_of(base)
        for method in (each for each in node.body if isinstance(each, ast.FunctionDef)):
            name = method.name
            near = URSINA_HOOKS.get(name) or nearest(name, hooks.keys() - vars(kind).keys(), 0.75)
            if near and name not in self.used and name not in vars(base):
                yield method, phrase("nothing calls {name}: did you mean {other}?", name, near)
            for inner in method.body:
                match inner:
                    case ast.FunctionDef(hook, ast.arguments(args=[ast.arg("self"), *_])) if (
                        hook in hooks
                    ):
                        cause = phrase("{name} is inside {other}: move it to the left", hook, name)
                        yield inner, cause

    def settings_never_read(self, node: ast.ClassDef, kind: object) -> Iterator[Finding]:
        """`Title` or `colour` is an attribute like any other, so Python lets it pass."""
        known = settings_of(kind)
        unset = known - names_set(node)
        for part in node.body:
            for name in stored_names(part) if isinstance(part, ast.Assign) else ():
                is_unread = name.id not in self.read and name.id not in known
                if is_unread and (near := setting_meant(name.id, unset)):
                    yield name, phrase("nothing reads {name}: did you mean {other}?", name.id, near)

    def values_never_read(self, call: ast.Call, kind: object) -> Iterator[Finding]:
        """The same, in `Actor(1, 2, colour="red")`."""
        if isinstance(kind, type) and kind.__init__ is Actor.__init__:  # type: ignore[misc]
            known = settings_of(kind)
            for name in sorted({each.arg or "" for each in call.keywords} - known - self.read):
                if near := setting_meant(name, known):
                    yield call, phrase("nothing reads {name}: did you mean {other}?", name, near)

    def variables_never_read(self, function: ast.FunctionDef) -> Iterator[Finding]:
        """As in `score = game.score + 1`."""
        nodes = list(ast.walk(function))
        names = [node.id for node in nodes if isinstance(node, ast.Name)]
        attributes = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
        for node in nodes:
            match node:
                case ast.Assign([ast.Name(name)]) if names.count(name) == 1:
                    for meant in sorted({f"self.{name}", f"game.{name}"} & attributes)[:1]:
                        cause = phrase(
                            "{name} is a variable of this function alone: did you mean {code}?",
                            name,
                            meant,
                        )
                        yield node, cause

    def unknown_blanks(self, call: ast.Call) -> Iterator[Finding]:
        known = {*self.stored, *self.game.blanks, *self.written, "seconds", "level"}
        for line in (each for each in call.args if isinstance(each, ast.Constant)):
            for name in sorted(set(names_in(str(line.value))) - known):
                yield line, no_such_blank(name, self.stored)

    def unknown_actions(self, call: ast.Call) -> Iterator[Finding]:
        known = self.game.action_names()
        if ast.unparse(call.func).split(".")[-2] in ("self", "game"):
            for name in set(first_texts(call)) - known:
                yield call, no_such_action(name, known)

    def unknown_events(
        self, names: Iterable[ast.expr], only_misspelt: bool = False
    ) -> Iterator[Finding]:
        """A sound may wait for an event that is still to be written."""
        for node in names:
            if isinstance(node, ast.Constant) and (name := str(node.value)) not in self.emitted:
                is_misspelt = nearest(name, self.emitted - {*self.game.sounds, *EVENTS_OF_THE_KIT})
                if not self.has_computed_events and (is_misspelt or not only_misspelt):
                    advice = suggest(name, self.emitted - UNSEEN)
                    yield node, phrase("nothing emits {name}: {advice}", repr(name), advice)


def no_such_action(name: str, known: Iterable[str]) -> str:
    advice = suggest(name, known)
    return phrase("this game has no action called {name}: {advice}", repr(name), advice)


def nodes_in(modules: list[ModuleType]) -> list[Written]:
    nodes = (node for module in modules for node in ast.walk(literals.tree_of(module)))
    return [node for node in nodes if isinstance(node, ast.expr | ast.stmt | ast.keyword)]


def modules_used_by(game: type[Game]) -> list[ModuleType]:
    """Its own, and the editable or ready-made ones that they take anything from."""
    modules = literals.modules_of(game)
    for module in modules:  # the list grows as it is read
        for thing in list(vars(module).values()):
            is_a_module = isinstance(thing, ModuleType)
            name = getattr(thing, "__name__" if is_a_module else "__module__", "")
            other = sys.modules.get(str(name))
            if other and other not in modules and other.__name__.startswith(WITH_RULES):
                modules.append(other)
    return modules


def fields_of(kind: type) -> list[str]:
    if not dataclasses.is_dataclass(kind) and not issubclass(kind, tuple):
        return [*dir(kind)] if kind.__name__.endswith("State") else []
    return [*getattr(kind, "__dataclass_fields__", ()), *dir(kind)]


def is_kind_of(thing: object, base: type) -> bool:
    return isinstance(thing, type) and issubclass(thing, base)


def is_call_of(node: ast.AST, methods: set[str]) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") in methods


def first_texts(call: ast.AST) -> list[str]:
    """A call's first argument, if it is written out: "hit", or "hit" if near else "miss"."""
    match call:
        case ast.Call(args=[ast.Constant(value=str(text)), *_]):
            return [text]
        case ast.Call(args=[ast.IfExp(body=ast.Constant(a), orelse=ast.Constant(b)), *_]):
            return [str(a), str(b)]
    return []


def settings_of(kind: object) -> set[str]:
    looks = {"color", "model", "texture"} if is_kind_of(kind, Actor) else set()
    return {*vars(Game)} if is_kind_of(kind, Game) else {*getattr(kind, "_kit_fields", ()), *looks}


def setting_meant(name: str, known: set[str]) -> str:
    return nearest(name, known, 0.85) or "".join(
        {in_english(name)} & known if name.isalpha() else ()
    )


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    return "".join(difflib.get_close_matches(name.lower(), sorted(known), n=1, cutoff=likeness))
