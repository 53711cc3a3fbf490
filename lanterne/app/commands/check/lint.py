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

from lanterne.app.commands.check.typos import Finding, typos_in, unknown_modes_in
from lanterne.catalog import validation
from lanterne.errors import phrase, suggest
from lanterne.loading import literals, sources
from lanterne.loading.problems import Problem
from lanterne.loading.spelling import in_english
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
        found = sorted(reader.findings(module), key=lambda finding: finding[0].lineno)
        for node, cause in found:
            yield Problem(Path(module.__file__ or ""), node.lineno, detail=cause)


class Reader:
    def __init__(self, game: type[Game]) -> None:
        self.game = game
        modules = modules_used_by(game)
        nodes = [node for module in modules for node in ast.walk(literals.tree_of(module))]
        self.used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self.used |= {node.id for node in nodes if isinstance(node, ast.Name)}
        own = [
            node for each in literals.modules_of(game) for node in ast.walk(literals.tree_of(each))
        ]
        self.used -= URSINA_HOOKS.keys() - {getattr(node, "attr", "") for node in own}
        self.read = {
            getattr(node, "attr", getattr(node, "id", ""))
            for node in nodes
            if isinstance(getattr(node, "ctx", None), ast.Load)
        }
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
        for node in ast.walk(literals.tree_of(module)):
            yield from typos_in(node)
            if isinstance(node, ast.Call):
                yield from self.values_never_read(
                    node, getattr(module, ast.unparse(node.func), None)
                )
            match node:
                case ast.ClassDef():
                    yield from unknown_modes_in(node, getattr(module, node.name, None))
                    yield from self.methods_never_called(node, getattr(module, node.name, None))
                    yield from self.settings_never_read(node, getattr(module, node.name, None))
                case ast.FunctionDef():
                    yield from self.variables_never_read(node)
                    is_a_hook = node.name in ("step", "set_up") and node.name not in self.written
                    if is_a_hook and not node.col_offset and ast.unparse(node.args)[:4] == "self":
                        yield node, phrase("{name} is outside its class: move it right", node.name)
                case ast.If(
                    test=ast.Attribute(
                        value=ast.Name(id="self" | "game"),
                        attr="touching" | "every" | "pressed" | "held",
                    )
                ):
                    if (written := ast.unparse(node.test)).rpartition(".")[2] not in self.stored:
                        yield node, phrase("to call {name}, write {code}", written, f"{written}(…)")
                case ast.Call(
                    ast.Name("heading") | ast.Attribute(attr="turned"),
                    [ast.Attribute(attr="rotation_z")],
                ):
                    yield (
                        node,
                        phrase("rotation_z is in degrees, and this takes radians: use self.facing"),
                    )
                case ast.Expr(value=ast.Call(func=ast.Name(id=name), keywords=keywords)):
                    is_a_part = any(each.arg == "parent" for each in keywords)
                    if is_kind_of(getattr(module, name, None), GameEntity) and not is_a_part:
                        yield (
                            node,
                            phrase(
                                "this {name} is not in the game: write {code}",
                                name,
                                f"self.add({name}(…))",
                            ),
                        )
                case ast.Assign(
                    targets=[ast.Attribute(ast.Attribute(attr="state"), "place")], value=ast.Tuple()
                ):
                    if self.places_are_points:
                        yield (
                            node,
                            phrase(
                                "a place is a Point: write {code}",
                                f"Point{ast.unparse(node.value)}",
                            ),
                        )
                case ast.Attribute(
                    value=ast.Attribute(attr="place" | "velocity" | "position"), ctx=ast.Store()
                ) if not self.has_dataclass and ".state." not in ast.unparse(node):
                    yield (
                        node,
                        phrase("a Point cannot be changed: write self.x += 2, or self.vx += 2"),
                    )
                case ast.Attribute(value=ast.Attribute(attr="place"), ctx=ast.Store()):
                    if self.places_are_points:
                        yield (
                            node,
                            phrase("a Point cannot be changed: to move, write place += (2, 0)"),
                        )
                case ast.Attribute(value=ast.Attribute(attr="state"), attr=name):
                    if name not in self.fields:
                        plain = ast.unparse(node).replace(".state.", ".")
                        advice = phrase("write {code}", plain)
                        advice = phrase("add it to the dataclass") if self.has_dataclass else advice
                        yield node, phrase("no state has a field {name!r}: {advice}", name, advice)
                case ast.Assign(value=call) if is_call_of(call, {"ask", "ask_text"} - self.stored):
                    yield node, phrase("the answer comes later, to the method that you give it")
                case ast.Call() if is_call_of(node, {"tell", "ask", "ask_text"} - self.stored):
                    yield from self.unknown_blanks(node)
                case ast.Call() if is_call_of(node, {"pressed", "held"}):
                    yield from self.unknown_actions(node)
                case ast.Call() if is_call_of(node, {"happened"}):
                    yield from self.unknown_events(node.args[:1])
                case ast.Assign(targets=[ast.Name(id="sounds")], value=ast.Dict(keys=keys)):
                    yield from self.unknown_events(filter(None, keys), only_misspelt=True)

    def methods_never_called(self, node: ast.ClassDef, kind: object) -> Iterator[Finding]:
        base = next((base for base in (Game, GameEntity) if is_kind_of(kind, base)), None)
        hooks = validation.hooks_of(base) if base else {}
        for method in node.body if base else []:
            if not isinstance(method, ast.FunctionDef):
                continue
            name = method.name
            if name not in self.used and name not in vars(base):
                near = URSINA_HOOKS.get(name) or nearest(
                    name, hooks.keys() - vars(kind).keys(), 0.75
                )
                if near:
                    yield method, phrase("nothing calls {name}: did you mean {other}?", name, near)
            for inner in method.body:
                match inner:
                    case ast.FunctionDef(args=ast.arguments(args=[ast.arg("self"), *_])):
                        if inner.name in hooks:
                            yield (
                                inner,
                                phrase(
                                    "{name} is inside {other}: move it to the left",
                                    inner.name,
                                    name,
                                ),
                            )

    def settings_never_read(self, node: ast.ClassDef, kind: object) -> Iterator[Finding]:
        """`Title` or `colour` is an attribute like any other, so Python lets it pass."""
        known = settings_of(kind)
        unset = known - {name.id for name in stored_names(node)}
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
                        yield (
                            node,
                            phrase(
                                "{name} is a variable of this function alone: did you mean {code}?",
                                name,
                                meant,
                            ),
                        )

    def unknown_blanks(self, call: ast.Call) -> Iterator[Finding]:
        known = {*self.stored, *self.game.blanks, *self.written, "seconds", "level"}
        for line in (each for each in call.args if isinstance(each, ast.Constant)):
            for name in sorted(set(names_in(str(line.value))) - known):
                yield line, no_such_blank(name, self.stored)

    def unknown_actions(self, call: ast.Call) -> Iterator[Finding]:
        known = self.game.action_names()
        if ast.unparse(call.func).split(".")[-2] in ("self", "game"):
            for name in set(first_texts(call)) - known:
                yield (
                    call,
                    phrase(
                        "this game has no action called {name}: {advice}",
                        repr(name),
                        suggest(name, known),
                    ),
                )

    def unknown_events(
        self, names: Iterable[ast.expr], only_misspelt: bool = False
    ) -> Iterator[Finding]:
        """A sound may wait for an event that is still to be written."""
        for node in names:
            if isinstance(node, ast.Constant) and (name := str(node.value)) not in self.emitted:
                is_misspelt = nearest(name, self.emitted - {*self.game.sounds, *EVENTS_OF_THE_KIT})
                if not self.has_computed_events and (is_misspelt or not only_misspelt):
                    yield (
                        node,
                        phrase(
                            "nothing emits {name}: {advice}",
                            repr(name),
                            suggest(name, self.emitted - UNSEEN),
                        ),
                    )


def modules_used_by(game: type[Game]) -> list[ModuleType]:
    """Its own, and the editable or ready-made ones that they take anything from."""
    modules = literals.modules_of(game)
    for module in modules:  # the list grows as it is read
        for thing in list(vars(module).values()):
            name = (
                thing.__name__
                if isinstance(thing, ModuleType)
                else getattr(thing, "__module__", "")
            )
            other = sys.modules.get(str(name))
            if other and other not in modules and other.__name__.startswith(WITH_RULES):
                modules.append(other)
    return modules


def fields_of(kind: type) -> list[str]:
    if not dataclasses.is_dataclass(kind) and not issubclass(kind, tuple):
        return [*dir(kind)] if kind.__name__.endswith("State") else []
    return [*getattr(kind, "__dataclass_fields__", ()), *dir(kind)]


def stored_names(tree: ast.AST) -> list[ast.Name]:
    return [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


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
