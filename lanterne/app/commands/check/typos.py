"""Finds the typing mistakes that Python accepts, and that one line is enough to see."""

import ast
from collections.abc import Iterator

from lanterne.errors import phrase
from lanterne.loading import usage
from lanterne.looks.colors import BRIGHTEST, RGB_ADVICE
from lanterne.rules.actor import Actor
from lanterne.rules.behaviours import not_a_mode
from lanterne.rules.body import REMOVE_ADVICE

type Written = ast.expr | ast.stmt | ast.keyword  # a node that has a line
type Finding = tuple[Written, str]  # where it is, and what is wrong

KEPT_NOWHERE = phrase("this line works out a number, and keeps it nowhere: did you mean += or -=?")


def as_callback(call: ast.Call) -> str:
    return ast.unparse(ast.Tuple([call.func, *call.args]) if call.args else call.func)


def typo_in(node: ast.AST) -> str:
    match node:
        case ast.Expr(ast.Attribute(ast.Name("self" | "game"))):
            written = ast.unparse(node)
            return phrase("to call {name}, write {code}", written, f"{written}()")
        case ast.Expr(ast.Compare(ops=[ast.Eq()])):
            return phrase("this line compares, and changes nothing: write = in place of ==")
        case ast.Expr(ast.BinOp()) if not any(isinstance(n, ast.Call) for n in ast.walk(node)):
            return KEPT_NOWHERE
        case ast.Assign(value=ast.UnaryOp(ast.UAdd() | ast.USub(), number) as signed):
            if number.col_offset > signed.col_offset + 1:  # `=+ 1`, and not `= -1`
                meant = f"{ast.unparse(signed)[0]}="
                return phrase("this line sets a number: to add or take away, write {code}", meant)
        case ast.Assign([ast.Name(name)], ast.Tuple([ast.Constant(int(a)), ast.Constant(int(b))])):
            is_bare = (node.value.end_col_offset or 0) - node.value.col_offset == len(f"{a},{b}")
            if is_bare and name.isupper() and b < 100:
                return phrase("a comma makes two numbers: for a decimal, write {code}", f"{a}.{b}")
        case ast.Assign(value=ast.List([ast.Tuple([_, _]), *rest])):
            if [type(getattr(each, "value", None)) for each in rest].count(int) == 2:
                return phrase("each pair in this list needs its own brackets, as in (400, 300)")
        case ast.keyword(
            "on_press" | "then", ast.Call(ast.Attribute(ast.Name("self" | "game"), name)) as call
        ):
            return phrase("this calls {name} at once: write {code}", name, as_callback(call))
        case ast.Attribute(ast.Call(ast.Attribute(ast.Name("self" | "game"), "tell")), "then"):
            return phrase("to call a method afterward, write {code}", "then=self.next")
        case ast.Delete([ast.Name("self")]):
            return REMOVE_ADVICE
        case ast.Compare(ast.Call(ast.Attribute(_, "all"), [_]), [_], [ast.Constant(int())]):
            if (listed := ast.unparse(node.left)).startswith(("self.all(", "game.all(")):
                meant = f"len({listed})"
                return phrase("this is a list, and never equals a number: write {code}", meant)
        case ast.Call(ast.Attribute(ast.Name("color"), "rgb" | "rgba"), numbers):
            if any(isinstance(n := getattr(a, "value", 0), int) and n > BRIGHTEST for a in numbers):
                return RGB_ADVICE
        case ast.Call(
            ast.Name("heading") | ast.Attribute(attr="turned"), [ast.Attribute(attr="rotation_z")]
        ):
            return phrase("rotation_z is in degrees, and this takes radians: use self.facing")
        case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_]), col_offset=0):
            if name in usage.RULES | usage.LOOKS:
                return phrase("{name} is outside its class: move it to the right", name)
    return ""


def unknown_modes_in(node: ast.ClassDef, kind: object) -> Iterator[Finding]:
    """`self.mode == "aslep"`, in an actor that leaves its first mode to `modes`."""
    modes = getattr(kind, "modes", None)
    if getattr(kind, "mode", None) is not Actor.mode or not isinstance(modes, tuple | list):
        return
    for each in ast.walk(node):
        match each:
            case ast.Compare(target, _, [ast.Constant(str(name))]) | ast.Assign(
                [target], ast.Constant(str(name))
            ):
                if ast.unparse(target) == "self.mode" and name not in modes:
                    yield each, not_a_mode(name, modes)
