"""`bullets = []` in a class would be one list for all its actors: each gets its own."""

import ast
import copy
import sys
from typing import Any

from lanterne.loading import literals
from lanterne.loading.usage import CHANGE_IN_PLACE
from lanterne.state.attributes import SIMPLE, Stateful, class_attributes, makers_classes


def copy_lists_of_class(thing: Stateful, base: type) -> None:
    kind: Any = type(thing)
    if "_kit_lists" not in vars(kind):  # kept there, and not in a cache that would outlive an edit
        kind._kit_lists = _lists_of(kind, base)
    for name in kind._kit_lists:
        if name not in vars(thing):
            vars(thing)[name] = _copied(getattr(thing, name), type(thing))


def _lists_of(kind: type, base: type) -> list[str]:
    found = class_attributes(kind, base).items()
    names = [name for name, value in found if isinstance(value, list | dict | set)]
    return [n for n in names if n != "old_names" and not _is_changed_through_its_class(n, kind)]


def _is_changed_through_its_class(name: str, kind: type) -> bool:
    """`Enemy.everyone.append(self)` says that there is to be one list for all."""
    classes = {each.__name__ for each in makers_classes(kind)} | {"cls", "__class__", "type(self)"}
    for module in literals.modules_of(kind):
        for node in ast.walk(literals.tree_of(module)):
            match node:
                case ast.Call(ast.Attribute(target, action)) if action in CHANGE_IN_PLACE:
                    pass
                case ast.Subscript(target, ctx=ast.Store() | ast.Del()):
                    pass
                case ast.Attribute(ctx=ast.Store()) as target:
                    pass
                case _:
                    continue
            *_, owner, attribute = ["", *ast.unparse(target).split(".")]
            if attribute == name and owner in classes:
                return True
    return False


def _copied(value: list[object] | dict[object, object] | set[object], kind: type) -> object:
    """All the way down, but a constant of the file stays itself: `weapons = [SWORD]`."""
    if SIMPLE.issuperset(map(type, value.values() if isinstance(value, dict) else value)):
        return copy.copy(value)
    constants = getattr(sys.modules.get(kind.__module__), "__dict__", {}).values()
    try:
        return copy.deepcopy(value, {id(each): each for each in constants if each is not value})
    except TypeError:  # it holds a generator, or the like
        return copy.copy(value)
