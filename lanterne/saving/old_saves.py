"""Reads the saved games of formats 1 and 2 as today's tables.

They wrote the start of a level and its present state apart, and did not say which things were the
same in both. That is guessed here: things that are equal, and in the same place, are one.
"""

import importlib
from array import array
from base64 import b64decode
from collections.abc import Callable
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.loading.advice import has_moved
from lanterne.saving import json_values, names
from lanterne.saving.portable import Portable, Start
from lanterne.saving.tables import BORN, GAME, Made, Ref, Row, Table, is_same
from lanterne.state.attributes import Unchanging
from lanterne.state.contents import KEY, LEVEL, is_short
from lanterne.state.number_kinds import NUMBERS

COUNTERS = ("ticks", "outcome", "ended_at", "actions", "held_before", "added")
# Where the classes that a save of theirs could hold are now.
HOMES: tuple[str, ...]
HOMES = ("rules", "algorithms", "front_door", "looks", "sound", "rules.timers", "controls.seat")
HOMES += tuple(f"rules.ready_made.{name}" for name in ("player", "patrol", "squad", "tile"))
DICE = 1  # the row of the game's
VECTORS = {
    name.rpartition(".")[2]: name for name in names.STANDARD if "Vec" in name or "LP" in name
}
VECTORS["Color"] = "ursina.color.Color"


def _array(parts: list[Any]) -> Any:
    return np.frombuffer(b64decode(parts[2]), np.dtype(str(parts[0]))).reshape(parts[1])


PLAIN: dict[str, Callable[[Any], Any]] = {
    **{tag: form.rebuilt for tag, form in json_values.FORMS.items() if tag != "Ref"},
    "bytes": bytes.fromhex,
    "generic": lambda parts: _array(parts)[()],
}
CHANGING: dict[str, Callable[[Any], Any]] = {
    "ndarray": _array,
    "bytearray": bytearray.fromhex,
    "array": lambda parts: array(*parts),
}


def class_today(name: str) -> str:
    """The kit's classes have moved, and have kept their own names."""
    module, _, last = name.rpartition(".")
    nearest = [home for home in ("pixel", "world") if f".{home}." in name]  # each has namesakes
    for home in (*nearest, *HOMES) if has_moved(module) and last not in ("Named", "Part") else ():
        if isinstance(
            kind := getattr(importlib.import_module(f"lanterne.{home}"), last, None), type
        ):
            return names.name_of(kind)
    return name


def setup_in(content: dict[str, Any]) -> dict[str, Any]:
    fields = content["setup"]["fields"]
    tables = {name: dict(fields[name]["dict"]) for name in ("changes", "memory")}
    return fields | tables | {"today": fields["today"] and fields["today"]["date"]}


def moments_in(content: dict[str, Any]) -> list[Portable]:
    moments = [content["now"], *content["checkpoints"]]
    return [_moment(_from_format_1(each) if content["version"] == 1 else each) for each in moments]


def _moment(old: dict[str, Any]) -> Portable:
    opening, things = old["opening"], old["things"]
    made = {entry[1].rpartition(".")[2]: entry[1] for entry in things["made"]}
    kinds = {name: made.get(kind, kind) for name, kind, *_ in opening["cast"]}
    ticks = {"dict": [["ticks", opening["ticks"]]]}
    before = _Reader({}).table(opening["before"], opening["dice"], ticks)
    first = (reader := _Reader(kinds)).table(opening["first"], opening["dice"], ticks)
    reader.entities = {name: n for name, n in reader.entities.items() if name[:1] != "~"}
    now = reader.table(things, old["dice"], old["counters"])
    for owner, attribute, number in reader.parts:  # what `set_up` made, and no save held
        for rows in (first.rows, now.rows):
            rows[number] = Row("fixed", "", label=BORN)
            if owner in rows:
                rows[owner] = _with_fields(rows[owner], rows[owner].fields | {attribute: number})
    start = Start(int(opening["level"]), int(opening["ticks"]), before, first._replace(made={}))
    return Portable(int(old["ticks"]), start, _unified(now, first))


def _with_fields(row: Row, fields: dict[str, Any]) -> Row:
    return row._replace(names=tuple(fields), values=tuple(fields.values()))


class _Reader:
    def __init__(self, kinds: dict[str, str]) -> None:
        self.kinds, self.entities, self.count = kinds, {"": Ref(GAME)}, DICE
        self.parts: list[tuple[int, str, Ref]] = []
        self.rows: dict[int, Row] = {}
        self.numbered: list[Any] = []  # what `{"same": 3}` counts

    def table(self, old: dict[str, Any], dice: Any, counters: Any) -> Table:
        rows = self.rows = {DICE: Row("object", "random.Random", (), _dice_items(dice["Random"]))}
        made = {}
        for entry in old["made"]:
            self.numbered, (name, kind, args, named, *_) = [None], entry
            self.kinds[name] = class_today(kind)
            values = [self.value(each) for each in args["tuple"]] if args else []
            self.numbered.append(None)
            given = {key: self.value(each) for key, each in named["dict"]}
            made[int(self.entity(name))] = Made(tuple(values), given)
        self.numbered = [None]
        for name, both in old["values"]["dict"]:
            state, plain = both["tuple"]
            fields = {KEY: name * (name[:1] != "~"), LEVEL: name[:1] != "~"}
            if (state := self.value(state)) is not None:
                fields["state"] = state
            self.numbered.append(None)
            fields |= {key: self.value(each) for key, each in plain["dict"]}
            rows[self.entity(name)] = _with_fields(Row("entity", self.kinds.get(name, "")), fields)
        self.numbered = [None]
        counted = {key: self.value(each) for key, each in counters["dict"]} | {"rng": Ref(DICE)}
        rows[GAME] = _with_fields(rows[GAME], rows[GAME].fields | counted)
        cast, waiting = (
            [int(self.entity(name)) for name in old[part]] for part in ("cast", "waiting")
        )
        return Table(rows, cast, waiting, made, {})

    def entity(self, name: str) -> Ref:
        if name not in self.entities:
            self.entities[name] = self.new(
                Row("entity", "scenes.gone.Gone", (KEY, LEVEL), ("", False))
            )
        return self.entities[name]

    def new(self, row: Row) -> Ref:
        self.count += 1
        self.rows[self.count] = row
        return Ref(self.count)

    def holder(self, kind: str, fields: dict[str, Any], items: list[Any]) -> Ref:
        """It is numbered before it is filled in, as it may hold itself."""
        self.numbered.append(number := self.new(Row("object", kind)))
        values = tuple(map(self.value, (*fields.values(), *items)))
        self.rows[number] = Row("object", kind, tuple(fields), values)
        return number

    def value(self, value: Any) -> Any:
        match value:
            case list():
                return self.holder("list", {}, value)
            case {"class": str(name), "member": member}:
                return self.new(Row("member", class_today(name), label=member))
            case {"class": str(name), "fields": dict(fields)}:
                return self.with_fields(class_today(name), fields)
            case {"dict": list(pairs)}:
                return self.table_of(value.get("kind"), pairs, value.get("factory"))
            case {"tuple": list(items)}:
                made = tuple(map(self.value, items))
                is_plain = is_short(made) and Ref not in map(type, made)
                return made if is_plain else self.new(Row("object", "tuple", (), made))
            case {"frozenset": list(items)}:
                return self.new(Row("object", "frozenset", (), tuple(map(self.value, items))))
            case {"set": list(items)}:
                return self.holder("set", {}, items)
            case {"deque": list(items)}:
                return self.holder("collections.deque", {}, [value.get("most"), *items])
            case {"ChainMap": list(maps)}:
                number = self.holder("list", {}, maps)
                self.rows[number] = Row(
                    "object", "collections.ChainMap", ("maps",), (self.new(self.rows[number]),)
                )
                return number
            case {"type": str(name)}:
                return self.new(Row("class", class_today(name)))
            case {"same": int(number)}:
                return self.numbered[number]
            case {"huge": int(number) | float(number)}:
                return number
            case dict():
                self.numbered.append(made := self.tagged(*next(iter(value.items()))))
                return made
        return json_values.read(value)

    def tagged(self, tag: str, parts: Any) -> Any:
        if tag == "Random":
            return self.new(Row("object", "random.Random", (), _dice_items(parts)))
        if tag in VECTORS:
            return self.new(Row("object", VECTORS[tag], (), tuple(map(float, parts))))
        if tag in CHANGING:
            kind = type(thing := CHANGING[tag](parts))
            return self.new(Row("object", names.name_of(kind), (), NUMBERS[kind].read(thing)[1:]))
        return PLAIN[tag](parts)

    def table_of(self, kind: str | None, pairs: list[Any], factory: Any) -> Ref:
        number = self.holder(
            f"collections.{kind}" if kind else "dict", {}, [x for two in pairs for x in two]
        )
        row = self.rows[number]
        fields = {"default_factory": self.value(factory)} if kind == "defaultdict" else {}
        values = (*fields.values(), *row.values[::2], *row.values[1::2])
        self.rows[number] = row._replace(names=tuple(fields), values=values)
        return number

    def with_fields(self, name: str, fields: dict[str, Any]) -> Any:
        if name.startswith("kit.") and name.endswith(".Named"):
            return self.entity(fields["name"])
        if name == "kit.state.copying.Part":
            return self.part(fields["owner"], fields["path"])
        kind = names.class_named(name)
        if not (kind and issubclass(kind, tuple)):
            number = self.holder(name, fields, [])
            return None if name == names.name_of(Unchanging) else number
        values = tuple(map(self.value, fields.values()))
        return kind(*values) if kind in (Point, Rect) else self.new(Row("object", name, (), values))

    def part(self, owner: str, path: str) -> Ref:
        if (owner, path) == ("", "rng"):
            return Ref(DICE)
        if names.is_own(owner) or path.partition(".")[0] == "tuning":
            home = (owner, path) if names.is_own(owner) else tuple(path.split("."))
            return self.new(Row("fixed", "", home=home))
        known = (each for at, name, each in self.parts if (at, name) == (self.entity(owner), path))
        if (number := next(known, None)) is None:
            self.parts.append(
                (self.entity(owner), path, number := self.new(Row("fixed", "", label=BORN)))
            )
        return number


def _dice_items(state: list[Any]) -> tuple[Any, ...]:
    return state[0], array("Q", state[1]).tobytes(), state[2]


def _unified(now: Table, first: Table) -> Table:
    """What is equal in both becomes one thing. So does a `state`, even if play has changed it."""
    same: dict[int, int] = {}

    def are_equal(new: Any, old: Any, trial: dict[int, int]) -> bool:
        if type(new) is not Ref or type(old) is not Ref or new == old:
            return is_same(new, old)
        if known := trial.get(new) or same.get(new):
            return known == old
        a, b, trial[new] = now.rows[new], first.rows[old], old
        is_alike = a.role != "entity" and a._replace(values=()) == b._replace(values=())
        return (
            is_alike
            and len(a.values) == len(b.values)
            and all(are_equal(x, y, trial) for x, y in zip(a.values, b.values, strict=True))
        )

    owners = [(n, n) for n, row in now.rows.items() if row.role == "entity" and n in first.rows]
    for new, old in owners:  # it grows as it is read
        for name, value in now.rows[new].fields.items():
            trial: dict[int, int] = {}
            was = first.rows[old].fields.get(name)
            if are_equal(value, was, trial) and {*trial.values()}.isdisjoint(same.values()):
                same |= trial
            elif name == "state" and new == old and type(value) is type(was) is Ref:
                same[value] = was
                owners.append((value, was))

    def renumbered(value: Any) -> Any:
        return Ref(same.get(value, value)) if type(value) is Ref else value

    rows = dict(first.rows)
    for number, row in now.rows.items():
        row = row._replace(values=tuple(map(renumbered, row.values)))
        number = same.get(number, number)
        rows[number] = rows[number] if number in rows and is_same(rows[number], row) else row
    made = {
        number: Made(tuple(map(renumbered, args)), {k: renumbered(v) for k, v in named.items()})
        for number, (args, named) in now.made.items()
    }
    return now._replace(rows=rows, made=made)


def _from_format_1(snapshot: dict[str, Any]) -> dict[str, Any]:
    """It had only `state` dataclasses. This rewrites it as format 2."""
    opening = snapshot["opening"]
    first_dice, state_before = opening["before"]["tuple"]
    dice, counters = snapshot["counters"]["tuple"]
    first, now = opening["states"]["tuple"], snapshot["states"]["tuple"]
    return {
        "ticks": snapshot["ticks"],
        "opening": {
            "level": opening["level"],
            "ticks": 0,
            "dice": _dice(first_dice),
            "before": _capture(state_before, {"dict": []}, []),
            "cast": opening["cast"],
            "first": _capture(first[0], first[1], []),
        },
        "things": _capture(now[0], now[1], snapshot["spawned"]),
        "dice": _dice(dice),
        "counters": {"dict": [list(pair) for pair in zip(COUNTERS, counters, strict=True)]},
    }


def _capture(game_state: Any, states: dict[str, Any], spawned: list[Any]) -> dict[str, Any]:
    pairs = [["", game_state], *states["dict"]]
    values: list[Any] = [[name, {"tuple": [state, {"dict": []}]}] for name, state in pairs]
    cast = [name for name, _ in states["dict"]]
    return {"cast": cast, "waiting": [], "made": spawned, "values": {"dict": values}}


def _dice(state: dict[str, Any]) -> dict[str, Any]:
    version, words, rest = state["tuple"]
    return {"Random": [version, words["tuple"], rest]}
