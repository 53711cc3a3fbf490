"""The names by which plain data speaks of classes and functions, and what a name may lead to.

Nothing is imported for a name, and it leads only to the game's own code or to harmless things.
"""

import dataclasses
import enum
import inspect
import sys
import zlib
from collections.abc import Iterator
from types import CodeType, FunctionType, MethodDescriptorType
from typing import Any

from ursina import Entity, Vec2, Vec3, Vec4
from ursina.color import Color

from lanterne.loading.sources import EDITABLE
from lanterne.loading.usage import codes_in
from lanterne.state.kinds import EXACTLY, OURS, PLAIN
from lanterne.state.number_kinds import Numbers

type Address = tuple[str, str, int, int, int]  # module, name, which of how many so named, checksum


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


_VECTORS = (Vec2, Vec3, Vec4, Color)
_HOLDERS = [kind for kind, how in EXACTLY.items() if isinstance(how, Numbers)]
_STANDARD = (*PLAIN, *_HOLDERS, *_VECTORS, int, float, bool, str, tuple, frozenset, object)
STANDARD = {name_of(kind): kind for kind in _STANDARD}
STANDARD |= {
    name_of(base): base for kind in _VECTORS for base in kind.__mro__ if "LV" in base.__name__
}


def found_at(name: str) -> object:
    """It must be imported already. It may be inside a class: "scenes.maze.Ghost.Mode"."""
    parts = name.split(".")
    for cut in reversed(range(1, len(parts))):
        if module := sys.modules.get(".".join(parts[:cut])):
            found: object = module
            for part in parts[cut:]:
                found = getattr(found, "__dict__", {}).get(part)
            return found
    return None


def class_named(name: str) -> type | None:
    kind = STANDARD.get(name) or found_at(name)
    return kind if isinstance(kind, type) and may_be_named(kind) else None


def may_be_named(kind: type) -> bool:
    """Whether an object of it may be made from data. That runs none of its code."""
    is_data = issubclass(kind, enum.Enum) or (issubclass(kind, tuple) and hasattr(kind, "_fields"))
    is_kits = kind.__module__.startswith(OURS) and (
        dataclasses.is_dataclass(kind) or hasattr(kind, "_kit_names")
    )
    is_known = is_data or is_kits or is_own(kind.__module__) or name_of(kind) in STANDARD
    return is_known and "<locals>" not in kind.__qualname__


def may_be_held(kind: type) -> bool:
    """A game may call a class that it has in its state: so, only its own and harmless ones."""
    is_an_entity = hasattr(kind, "_kit_names") and issubclass(kind, Entity)
    return may_be_named(kind) and (
        is_own(kind.__module__) or is_an_entity or name_of(kind) in STANDARD
    )


def is_own(name: str) -> bool:
    return name.startswith(EDITABLE)


def is_a_games(name: str) -> bool:
    return name.startswith("scenes.")


def is_gone(name: str) -> bool:
    """An edit has renamed or deleted this class."""
    return is_own(name) and "<locals>" not in name and found_at(name) is None


def method_named(owner: Any, name: str) -> Any:
    """One of the game's own, a public one of the kit's, or one such as a list's `append`."""
    found = inspect.getattr_static(owner, name, None)
    found = found.__func__ if isinstance(found, classmethod) else found
    if isinstance(found, FunctionType):
        module = found.__module__
        is_allowed = is_a_games(module) or (module.startswith((*OURS, "random")) and name[0] != "_")
    else:
        is_allowed = isinstance(found, MethodDescriptorType) and isinstance(owner, PLAIN)
    return getattr(owner, name) if is_allowed else None


def address_of(function: FunctionType) -> Address | None:
    code, variables = function.__code__, function.__globals__
    alike = list(_codes_called(code.co_qualname, variables["__code__"]))
    place = next((place for place, each in enumerate(alike) if each is code), None)
    if place is None or not is_a_games(variables["__name__"]):  # a dataclass made it, say
        return None
    return variables["__name__"], code.co_qualname, place, len(alike), _checksum(code)


def code_at(address: Address) -> tuple[CodeType, dict[str, Any]] | None:
    """With its module's variables. If an edit has added a lambda, it is known by what it does."""
    module, name, place, count, checksum = address
    variables = getattr(sys.modules.get(module), "__dict__", {}) if is_a_games(module) else {}
    alike = list(_codes_called(name, variables["__code__"])) if "__code__" in variables else []
    same = [code for code in alike if _checksum(code) == checksum]
    if len(alike) == count and (alike[place] in same or not same):
        return alike[place], variables
    return (same[0], variables) if len(same) == 1 else None


def _codes_called(name: str, module: CodeType) -> Iterator[CodeType]:
    return (code for code in codes_in(module) if code.co_qualname == name)


def _checksum(code: CodeType) -> int:
    constants = [each for each in code.co_consts if isinstance(each, int | float | str)]
    return zlib.crc32(code.co_code + ascii((code.co_names, constants)).encode())
