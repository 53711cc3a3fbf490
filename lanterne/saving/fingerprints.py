"""The whole state of a game as short numbers, one for each field: to tell where two goes differ."""

import zlib
from functools import cache
from typing import Any, NamedTuple

from lanterne.saving.names import class_named
from lanterne.saving.tables import GAME, Ref, Row, Table
from lanterne.state.contents import ATOMS, KEY, LEVEL, is_short

USUAL = -1  # for a field that holds what its class says: that is the same as to lack it


class Field(NamedTuple):
    owner: str  # the name of an entity, "" for the game, or a place in its files
    attribute: str  # of that owner, which leads to the thing
    place: int  # which of the things that it leads to. The owner itself is 0
    kind: str  # the class that has the field
    name: str  # the field's, or that of the field that holds these items


def fingerprints(table: Table, with_types: bool = True) -> dict[Field, int]:
    """Without types, 4 is the same as 4.0: a recording does not tell them apart."""
    rows, found, class_of = table.rows, {}, cache(class_named)
    owners = [GAME, *table.cast, *sorted(table.was, key=lambda number: repr(rows[number].home))]
    called: dict[int, object] = {number: _name_of(rows[number]) for number in owners}

    def written(value: Any) -> object:
        """A thing is called after the first way by which it was reached."""
        if type(value) is not Ref:
            return value if with_types else _as_floats(value)
        if value not in called or _has_no_identity(rows[value]):
            row = rows[value]
            if row.role == "entity" or (
                row.home[:1] not in ((), ("tuning",)) and not _has_no_identity(row)
            ):
                called[value] = _name_of(row) or (owner, attribute, len(inner))
                owners.extend([value] if row.role == "entity" else [])
            else:
                called[value] = owner, attribute, len(inner)
                inner.append((value, field))
        return [called[value], *_sort_of(rows[value])]

    def note(field: Field, values: Any, is_a_set: bool = False) -> None:
        values = sorted(values, key=lambda each: _shallow(each, rows)) if is_a_set else values
        text = ascii([written(each) for each in values])
        found[field] = zlib.crc32(text.encode())

    def note_value(field: Field, value: Any) -> None:
        note(field, [value])
        usual = getattr(class_of(field.kind), field.name, field)
        is_plain = type(value) is not Ref and (type(usual) in ATOMS or is_short(usual))
        if is_plain and ascii(written(usual)) == ascii(written(value)):
            found[field] = USUAL

    for number in owners:  # it grows as it is read
        owner, top = str(called[number]), rows[number]
        parts = {name: [value] for name, value in top.fields.items() if name not in (KEY, LEVEL)}
        if top.items:
            parts[str(top.home[-1])] = list(top.items)
        for attribute in sorted(parts):
            field = Field(owner, attribute, 0, top.kind, attribute)
            inner: list[tuple[int, Field]] = []
            if attribute in top.names:
                note_value(field, parts[attribute][0])
            else:
                note(field, parts[attribute], top.kind == "set")
            for count, (each, holder) in enumerate(inner, 1):
                row = rows[each]
                for name, value in sorted(row.fields.items()):
                    note_value(field := Field(owner, attribute, count, row.kind, name), value)
                field = holder._replace(place=count)
                note(field, row.items, row.kind in ("set", "frozenset"))
    cast = ascii([called[number] for number in table.cast]).encode()
    return found | {Field("", "cast", 0, rows[GAME].kind, "cast"): zlib.crc32(cast)}


def _as_floats(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_as_floats, value))
    return value + 0.0 if type(value) is int and abs(value) < 2**53 else value


def _has_no_identity(row: Row) -> bool:
    """It cannot change, so it does not matter whether two that are equal are one."""
    return row.role == "method" or row.kind in (
        "tuple",
        "frozenset",
        "lanterne.controls.actions.Actions",
    )


def _name_of(row: Row) -> str:
    if row.home:
        return ".".join(map(str, row.home))
    return row.values[0] if row.values[1] else ""


def _sort_of(row: Row) -> tuple[object, ...]:
    """The checksum of a function is left out, as an edit may change what it does."""
    return row.kind, row.label[:3] if row.role == "function" else row.label


def _shallow(value: Any, rows: dict[int, Row]) -> str:
    if type(value) is not Ref:
        return ascii(value)
    return ascii([_sort_of(rows[value]), *(v for v in rows[value].values if type(v) is not Ref)])


def differences(wanted: dict[Field, int], found: dict[Field, int]) -> list[Field]:
    """The fields of the first that the second lacks, or has otherwise."""
    return [field for field, value in wanted.items() if found.get(field, USUAL) != value]
