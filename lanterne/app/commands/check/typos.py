"""Finds the typing mistakes that Python accepts, and that one line is enough to see."""

import ast
from collections.abc import Iterator

from lanterne.errors import phrase
from lanterne.looks.colors import BRIGHTEST, RGB_ADVICE
from lanterne.rules.actor import Actor
from lanterne.rules.behaviours import not_a_mode
from lanterne.rules.body import REMOVE_ADVICE

type Finding = tuple[ast.expr | ast.stmt, str]  # where it is, and what is wrong

KEPT_NOWHERE = phrase("this line works out a number, and keeps it nowhere: did you mean += or -=?")


def as_callback(call: ast.Call) -> str:
    return ast.unparse(ast.Tuple([call.func, *call.args]) if call.args else call.func)


def typos_in(node: ast.AST) -> Iterator[Finding]:
    match node:
        case ast.Expr(ast.Attribute(ast.Name("self" | "game"))):
            yield (
                node,
                phrase("to call {name}, write {code}", ast.unparse(node), f"{ast.unparse(node)}()"),
            )
        case ast.Expr(ast.Compare(ops=[ast.Eq()])):
            yield node, phrase("this line compares, and changes nothing: write = in place of ==")
        case ast.Expr(ast.BinOp()) if not any(isinstance(n, ast.Call) for n in ast.walk(node)):
            yield node, KEPT_NOWHERE
        case ast.Assign(value=ast.UnaryOp(ast.UAdd() | ast.USub(), number) as signed):
            if number.col_offset > signed.col_offset + 1:  # `=+ 1`, and not `= -1`
                sign = ast.unparse(signed)[0]
                yield (
                    node,
                    phrase(
                        "this line sets a number: to add or take away, write {code}", f"{sign}="
                    ),
                )
        case ast.Assign([ast.Name(name)], ast.Tuple([ast.Constant(int(a)), ast.Constant(int(b))])):
            is_bare = (node.value.end_col_offset or 0) - node.value.col_offset == len(f"{a},{b}")
            if is_bare and name.isupper() and b < 100:
                yield (
                    node,
                    phrase("a comma makes two numbers: for a decimal, write {code}", f"{a}.{b}"),
                )
        case ast.Assign(value=ast.List([ast.Tuple([_, _]), *rest])):
            if [type(getattr(each, "value", None)) for each in rest].count(int) == 2:
                yield (
                    node,
                    phrase("each pair in this list needs its own brackets, as in (400, 300)"),
                )
        case ast.keyword(
            "on_press" | "then", ast.Call(ast.Attribute(ast.Name("self" | "game"), name)) as call
        ):
            yield call, phrase("this calls {name} at once: write {code}", name, as_callback(call))
        case ast.Attribute(ast.Call(ast.Attribute(ast.Name("self" | "game"), "tell")), "then"):
            yield node, phrase("to call a method afterward, write {code}", "then=self.next")
        case ast.Delete([ast.Name("self")]):
            yield node, REMOVE_ADVICE
        case ast.Compare(ast.Call(ast.Attribute(_, "all"), [_]), [_], [ast.Constant(int())]):
            if (listed := ast.unparse(node.left)).startswith(("self.all(", "game.all(")):
                yield (
                    node,
                    phrase(
                        "this is a list, and never equals a number: write {code}", f"len({listed})"
                    ),
                )
        case ast.Call(ast.Attribute(ast.Name("color"), "rgb" | "rgba"), numbers):
            if any(isinstance(n := getattr(a, "value", 0), int) and n > BRIGHTEST for a in numbers):
                yield node, RGB_ADVICE


def unknown_modes_in(node: ast.ClassDef, kind: object) -> Iterator[Finding]:
    """`self.mode == "aslep"`, in an actor that leaves its first mode to `modes`."""
    modes = getattr(kind, "modes", None)
    if getattr(kind, "mode", None) is not Actor.mode or not isinstance(modes, tuple | list):
        return
    for each in ast.walk(node):
        match each:
            case ast.Compare(
                ast.Attribute(ast.Name("self"), "mode"), _, [ast.Constant(str(name))]
            ) | ast.Assign([ast.Attribute(ast.Name("self"), "mode")], ast.Constant(str(name))) if (
                name not in modes
            ):
                yield each, not_a_mode(name, modes)
