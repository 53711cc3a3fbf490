"""Tables as JSON, for files. Reading one back runs no code and imports nothing.

A row is `{"class": "scenes.maze.Cell", "fields": {…}, "items": […]}`. A value that JSON has no form
for is an object with one tag: `{"tuple": [1, 2]}`, or `{"Ref": 7}` for the thing of row 7.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, get_args

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.saving.tables import Constant, Made, Ref, Role, Row, Table
from lanterne.state.attributes import SIMPLE
from lanterne.state.contents import NUMPYS

HUGE = 1e19  # a number past this is written with a tag: without one, it is a sign of damage
LARGE = 2**16  # bytes. An array this large is not written, if `set_up` or the files make it again
MOST_UNPACKED = 2**30  # bytes


class Form(NamedTuple):
    """How a value is turned into simple ones, and back."""

    simplified: Callable[[Any], Any]
    rebuilt: Callable[[Any], Any]


def as_text(kind: Any) -> Form:
    return Form(str, getattr(kind, "fromisoformat", kind))


def as_row(make: Callable[..., Any]) -> Form:
    return Form(lambda row: [*map(written, row)], lambda parts: make(*map(read, parts)))


def unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(b64decode(text), MOST_UNPACKED)


FORMS: dict[str, Form] = {
    "Ref": Form(int, Ref),
    "tuple": as_row(lambda *parts: parts),
    **{kind.__name__: as_row(kind) for kind in (Point, Rect, Constant)},
    **{kind.__name__: as_text(kind) for kind in (date, datetime, time, complex, Decimal, float)},
    "int": Form(hex, lambda text: int(text, 16)),
    "bytes": Form(lambda data: b64encode(zlib.compress(data, 1)).decode(), unpacked),
    "Fraction": Form(lambda f: [f.numerator, f.denominator], lambda parts: Fraction(*parts)),
    "timedelta": Form(lambda t: [t.days, t.seconds, t.microseconds], lambda p: timedelta(*p)),
    "range": Form(lambda r: [r.start, r.stop, r.step], lambda parts: range(*parts)),
    "numpy": Form(
        lambda number: [number.dtype.str, number.tobytes().hex()],
        lambda parts: np.ndarray((), str(parts[0]).replace("O", "?"), bytes.fromhex(parts[1]))[()],
    ),
}


def is_simple(value: Any) -> bool:
    kind = type(value)
    return abs(value) < HUGE if kind is int or kind is float else kind in SIMPLE


def written(value: Any) -> Any:
    if is_simple(value):
        return value
    tag = "numpy" if type(value) in NUMPYS else type(value).__name__
    return {tag: FORMS[tag].simplified(value)}


def read(value: Any) -> Any:
    """Raises ValueError, TypeError or LookupError if it is not what `written` gives."""
    if isinstance(value, dict):
        [(tag, simplified)] = value.items()
        return FORMS[tag].rebuilt(simplified)
    if not is_simple(value):
        raise ValueError("no game reaches such a number")
    return value


def row_as_json(row: Row, is_made_again: bool) -> str:
    content: dict[str, Any] = {"class": row.kind}
    if is_made_again and row.kind == "numpy.ndarray" and weight_of(row) > LARGE:
        row = row._replace(values=row.values[:2], label="made again")
    parts = {
        "is": row.role != "object" and row.role,
        "fields": dict(zip(row.names, map(written, row.values), strict=False)),
        "items": list(map(written, row.items)),
        "label": row.label is not None and [written(row.label)],
        "home": row.home,
        "deleted": row.deleted,
    }
    return json.dumps(content | {name: part for name, part in parts.items() if part})


def row_from(content: dict[str, Any]) -> Row:
    role, fields = content.get("is", "object"), content.get("fields", {})
    if role not in get_args(Role.__value__):
        raise ValueError(f"no row is a {role}")
    values = tuple(map(read, (*fields.values(), *content.get("items", ()))))
    [label] = map(read, content.get("label", [None]))
    home, deleted = (tuple(content.get(name, ())) for name in ("home", "deleted"))
    return Row(role, str(content["class"]), tuple(fields), values, label, home, deleted)


def weight_of(row: Row) -> int:
    """Roughly, in bytes."""
    return sum(len(each) if isinstance(each, str | bytes) else 8 for each in row.values)


def table_as_json(
    table: Table, first: Table | None = None, is_first: bool = False
) -> Iterator[str]:
    """In small pieces. With `first`, the rows that it has already are left out."""
    known = first.rows if first else {}

    def is_made_again(number: int, row: Row) -> bool:
        return is_first or bool(row.home and number not in table.was and number not in known)

    rows = (
        (str(number), [row_as_json(row, is_made_again(number, row))])
        for number, row in table.rows.items()
        if row is not known.get(number)
    )
    made = (
        (str(n), [json.dumps([[*map(written, args)], {k: written(v) for k, v in named.items()}])])
        for n, (args, named) in table.made.items()
    )
    content = {
        "cast": [json.dumps(table.cast)],
        "waiting": [json.dumps(table.waiting)],
        "rows": joined(rows),
        "made": joined(made),
        "was": joined((str(n), [row_as_json(row, True)]) for n, row in table.was.items()),
        "needs_replay": [json.dumps(table.needs_replay)],
    }
    return joined(content.items())


def table_from(content: dict[str, Any], first: Table | None = None) -> Table:
    rows, was = (
        {int(n): row_from(row) for n, row in content[part].items()} for part in ("rows", "was")
    )
    made = {
        int(n): Made(tuple(map(read, args)), {name: read(value) for name, value in named.items()})
        for n, (args, named) in content["made"].items()
    }
    cast, waiting = ([*map(int, content[part])] for part in ("cast", "waiting"))
    rows = (first.rows if first else {}) | rows
    return Table(rows, cast, waiting, made, was, bool(content["needs_replay"]))


def listed(items: Iterable[Iterable[str]]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield ", " * bool(index)
        yield from item
    yield "]"


def joined(entries: Iterable[tuple[str, Iterable[str]]]) -> Iterator[str]:
    yield "{"
    for index, (name, item) in enumerate(entries):
        yield f'{", " * bool(index)}"{name}": '
        yield from item
    yield "}"
