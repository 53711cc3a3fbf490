"""A level's Python values as plain data, and plain data as the Python of a level.

Nothing that arrives is copied into a file. Each part must be like one that the game's own levels
have in that place. Numbers and texts are written anew, and every name is the game's own.
"""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum
from types import ModuleType
from typing import Any, NamedTuple

from lanterne.app.editor.reading import PAIRS, parameters_of
from lanterne.app.editor.source import LONGEST_LINE, Refusal
from lanterne.app.editor.strings import literal

type Data = bool | int | float | str | list[Data] | dict[str, Data] | None

LARGEST = 1e6  # unless the game's own levels have numbers of that size
LONGEST_TEXT = 500  # letters, but for a map
DEEPEST = 12
BLANK, FILE_NAME = re.compile(r"{[^}]*"), re.compile(r".+\.\w{2,4}")
ELSEWHERE = re.compile(r"(\.\.|^|^~|^\w:)[/\\]")  # the start of a path that leaves the game


class Group(NamedTuple):
    """What is written between brackets. Each part has what goes before it, such as `walls=`."""

    opening: str
    parts: "list[tuple[str, Group | str]]"
    closing: str


class OwnText(str):
    """One that was not sent, and so needs no checking."""


def is_a_row(value: object) -> bool:
    return type(value) in (list, tuple) or type(value).__name__ in PAIRS


def is_a_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool | Enum)


def fields_of(value: object) -> dict[str, Any]:
    """What an object was made with, if it has kept all of that under the same names."""
    if callable(value) or isinstance(value, Enum | ModuleType) or is_a_row(value):
        return {}
    names = [*parameters_of(type(value))]
    if dataclasses.is_dataclass(value):
        names = [each.name for each in dataclasses.fields(value) if each.init]
    is_whole = all(hasattr(value, name) for name in names)
    return {name: getattr(value, name) for name in names} if is_whole else {}


def defaults_of(kind: type) -> dict[str, Any]:
    if not dataclasses.is_dataclass(kind):
        return getattr(kind, "_field_defaults", {})
    return {
        each.name: each.default_factory() if callable(each.default_factory) else each.default
        for each in dataclasses.fields(kind)
        if callable(each.default_factory) or each.default is not dataclasses.MISSING
    }


def name_in(module: ModuleType, value: object) -> str:
    """What that file calls it: `Coin`, or `color.red`."""
    names = {name: each for name, each in vars(module).items() if not name.startswith("__")}
    holders = [(f"{n}.", vars(e)) for n, e in names.items() if isinstance(e, ModuleType | type)]
    for before, table in [("", names), *holders]:
        for name in (name for name, each in table.items() if each is value):
            return before + name
    return ""


def data_of(value: Any, module: ModuleType) -> Data:
    if is_a_number(value):
        return value if type(value) is int else float(value)
    if value is None or type(value) in (bool, str):
        return value
    if is_a_row(value):
        return [data_of(each, module) for each in value]
    if type(value) is dict and all(type(key) is str for key in value):
        return {key: data_of(each, module) for key, each in value.items()}
    if is_made(value):
        usual, fields = defaults_of(type(value)), fields_of(value)
        given = {n: each for n, each in fields.items() if n not in usual or each != usual[n]}
        return {"class": type(value).__name__} | {n: data_of(given[n], module) for n in given}
    if name := name_in(module, value):
        return {"same as": name}
    raise Refusal("not_data", name=type(value).__name__)


def is_made(value: object) -> bool:
    """By a call that can be written again. A colour, say, goes by its name."""
    return not type(value).__module__.startswith("ursina") and bool(fields_of(value))


def parts_of(value: object, depth: int = DEEPEST) -> Iterator[Any]:
    """It, and all that is inside it."""
    yield value
    inside: Any = value if is_a_row(value) or isinstance(value, dict) else {}
    inside = fields_of(value) if dataclasses.is_dataclass(value) else inside
    for part in (inside.values() if isinstance(inside, dict) else inside) if depth else ():
        yield from parts_of(part, depth - 1)


class Writer:
    """It raises a Refusal at the first part that is not like the game's own."""

    def __init__(
        self, module: ModuleType, own: Iterable[object], letters: Collection[str], encoding: str
    ) -> None:
        """`own` is all the data of the game's files, and `letters` are those of its map."""
        self.module, self.letters, self.encoding = module, {*letters, "\n"}, encoding
        self.alike: dict[type, list[Any]] = defaultdict(list)
        for part in (part for each in own for part in parts_of(each)):
            self.alike[type(part)].append(part)

    def written(self, data: Data, models: Sequence[Any], where: str) -> Group | str:
        """`models` are the game's own values for this part. With none, it has only numbers."""
        if isinstance(data, list):
            return self.row(data, models, where)
        if isinstance(data, dict):
            return self.record(data, models, where)
        if isinstance(data, str):
            return self.text(data, [each for each in models if type(each) is str], where)
        sizes = [abs(each) for each in models if is_a_number(each)]
        if is_a_number(data) and (sizes or not models):
            if not abs(data or 0) <= max(LARGEST, 10 * max(sizes, default=0)):
                raise Refusal("out_of_range", where=where)
        elif type(data) not in map(type, models):
            raise unlike(where, data)
        return repr(data)

    def text(self, text: str, models: list[str], where: str) -> str:
        """A text must not read the game through a {blank}, nor name a file in another folder."""
        blanks = {blank for each in models for blank in BLANK.findall(each)}
        is_a_path = any(map(FILE_NAME.fullmatch, models)) and re.search(r"[/\\:]", text)
        is_plain = re.sub(r"[\n\t\xa0\u202f]", "", text).isprintable() and len(text) <= LONGEST_TEXT
        is_harmless = is_plain and {*BLANK.findall(text)} <= blanks and not ELSEWHERE.search(text)
        is_new_but_safe = models and not is_a_path and (is_harmless or set(text) <= self.letters)
        if not (is_new_but_safe or text in models or isinstance(text, OwnText)):
            raise unlike(where, text)
        return literal(text, self.encoding)

    def row(self, data: list[Data], models: Sequence[Any], where: str) -> Group:
        """A list may be of any length. In `("coin", 10, 20)`, each part has its own place."""
        rows = [each for each in models if is_a_row(each)]
        fixed = [each for each in rows if has_fixed_length(each)]
        same = [each for each in fixed if len(each) == len(data)]
        if (models and not rows) or (fixed and not same and len(fixed) == len(rows)):
            raise unlike(where, data)
        pool = [] if same else [part for each in rows for part in each]
        parts = [
            ("", self.written(part, [each[index] for each in same] or pool, where))
            for index, part in enumerate(data)
        ]
        kind = type((same or rows or [() if data and is_a_number(data[0]) else []])[0])
        name = name_in(self.module, kind) if kind.__name__ in PAIRS else ""
        return Group("[", parts, "]") if kind is list else Group(f"{name}(", parts, ")")

    def record(self, data: dict[str, Data], models: Sequence[Any], where: str) -> Group | str:
        if tables := [each for each in models if type(each) is dict]:
            known = [key for each in tables for key in each if type(key) is str]
            parts = self.fields(data, known, tables)
            return Group("{", [(f"{literal(n, self.encoding)}: ", p) for n, p in parts], "}")
        if "same as" in data:
            for name in (name_in(self.module, each) for each in models):
                if name and name == data["same as"]:
                    return name
        kinds = {type(each): each for each in models if is_made(each)}
        kinds = (
            kinds if models else {k: e[0] for k, e in self.alike.items() if is_a_dataclass(e[0])}
        )
        for kind, model in kinds.items():
            if kind.__name__ == data.get("class") and (name := name_in(self.module, kind)):
                others = [*self.alike[kind], *(each for each in models if type(each) is kind)]
                given = {key: part for key, part in data.items() if key != "class"}
                parts = self.fields(given, [*fields_of(model)], [*map(fields_of, others)])
                return Group(f"{name}(", [(f"{key}=", part) for key, part in parts], ")")
        raise unlike(where, data.get("class") or data.get("same as") or data)

    def fields(
        self, data: dict[str, Data], known: list[str], models: list[dict[str, Any]]
    ) -> list[tuple[str, Group | str]]:
        for name in (name for name in data if name not in known):
            raise Refusal("unknown_part", text=shown(name))
        return [
            (name, self.written(data[name], [each[name] for each in models if name in each], name))
            for name in dict.fromkeys(known)
            if name in data
        ]


def is_a_dataclass(value: object) -> bool:
    return dataclasses.is_dataclass(value) and not isinstance(value, type)


def has_fixed_length(row: Sequence[object]) -> bool:
    kinds = {float if is_a_number(each) else type(each) for each in row}
    return (float in kinds and type(row) is not list) or len(kinds & {float, str}) == 2


def unlike(where: str, data: object) -> Refusal:
    return Refusal("unlike", where=where, text=shown(data))


def shown(data: object) -> str:
    text = "".join(filter(str.isprintable, str(data)[:200]))
    return text[:40] + "…" * (len(text) > 40)


def on_one_line(part: Group | str) -> str:
    if isinstance(part, str):
        return part
    inside = ", ".join(before + on_one_line(each) for before, each in part.parts)
    return (
        part.opening + inside + "," * (part.opening == "(" and len(part.parts) == 1) + part.closing
    )


def laid_out(part: Group | str, indent: str, taken: int = 0) -> str:
    """On one line if it fits there, as a person would write it."""
    line = on_one_line(part)
    if isinstance(part, str) or len(indent + line) + taken < LONGEST_LINE:
        return line
    inner = f"{indent}    "
    lines = [f"{inner}{b}{laid_out(each, inner, len(b))},\n" for b, each in part.parts]
    return f"{part.opening}\n{''.join(lines)}{indent}{part.closing}"
