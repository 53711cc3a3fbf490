"""A snapshot as plain data: a table, with a numbered row for each thing.

A row names its class, and speaks of other things by their numbers. So no depth is too deep, and
what two things share, they still share. A table holds no entity and none of the game's classes.
"""

import enum
from collections.abc import Callable, Generator, Iterable
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any, Literal, NamedTuple

import numpy as np

from lanterne.saving import names
from lanterne.state.attributes import SIMPLE, Stateful, Unchanging
from lanterne.state.contents import ATOMS, FIXED, LOOKS, OPAQUE, Content, Kind, is_short
from lanterne.state.kinds import Player
from lanterne.state.number_kinds import Numbers
from lanterne.state.snapshot import Snapshot, is_entity
from lanterne.state.variables import Home

GAME = 0  # the number of its row
ROWS_AT_ONCE = 20
BORN = "made by __init__"  # the label of a fixed thing, which that will make again

# "fixed" cannot be made from data, but never changes. "opaque" may have changed unseen.
type Role = Literal["entity", "object", "class", "member", "function", "method", "fixed", "opaque"]


class Ref(int):
    """Stands for the thing of this number."""

    __slots__ = ()


class Constant(NamedTuple):
    """An entity's argument that is a text or a tuple of the game's files. It follows an edit."""

    home: Home
    value: Any


class Row(NamedTuple):
    role: Role
    kind: str  # the name of its class
    names: tuple[str, ...] = ()  # of its fields
    values: tuple[Any, ...] = ()  # theirs, and then its items
    label: Any = None  # the name of a member or a method, or the address of a function
    home: Home = ()  # where the game's files have it, if they do
    deleted: tuple[str, ...] = ()  # an entity's attributes that play has deleted
    kept: Any = None  # a fixed thing itself. A file cannot hold this

    @property
    def fields(self) -> dict[str, Any]:
        return dict(zip(self.names, self.values, strict=False))

    @property
    def items(self) -> tuple[Any, ...]:
        return self.values[len(self.names) :]

    @property
    def refs(self) -> list[Ref]:
        return [value for value in self.values if type(value) is Ref]


class Made(NamedTuple):
    """The arguments that an entity was made with."""

    args: tuple[Any, ...]
    named: dict[str, Any]


class Table(NamedTuple):
    rows: dict[int, Row]
    cast: list[int]
    waiting: list[int]  # made, and not added yet
    made: dict[int, Made]  # the entities that `set_up` did not make
    was: dict[int, Row]  # what play has changed in the game's files, as the files have it
    needs_replay: bool = False  # not all that play has made can be made from its row


class Tabulator:
    """Makes one table. With the tabulator of the level's opening, the two share their numbers."""

    def __init__(self, saved: Snapshot, first: "Tabulator | None" = None) -> None:
        keeper = saved.game._kit_keeper
        self.saved, self.first, self.kinds, self.files = saved, first, keeper.kinds, keeper.files
        self.contents = saved.now.by_id()
        self.tuning = {id(part): home for home, part in keeper.tuning.items()}
        self.refs: dict[int, Ref] = dict(first.refs) if first else {}
        self.things: dict[int, Any] = {}  # all that have been met. It keeps their ids theirs
        self.to_do: list[Any] = []
        self.rows: dict[int, Row] = {}
        self.class_names: dict[type, str] = {}
        self.level = saved.now.contents[0][2]
        self.born: set[int] = set()  # the ids of what entities have had since they were made
        self.not_in_born: list[Any] = []  # yet: most tables never ask
        self.usual: dict[int, frozenset[str]] = {}  # by the id of a Names: those, and the kit's own
        self.not_data: set[int] = set()  # the rows from which their thing cannot be made

    def table(self, with_arguments: bool = True) -> Generator[None, None, Table]:
        """It stops now and then, so that the work can be spread over several frames."""
        saved, first = self.saved, self.first
        made: dict[int, Made] = {}
        was: dict[int, Row] = {}
        _, *cast = map(self.ref, [saved.game, *saved.cast])
        waiting = list(map(self.ref, saved.waiting))
        for thing in (*saved.changed, *(first.saved.changed if first else ())):
            if (number := int(self.ref(thing))) not in (first.rows if first else ()):
                was[number] = self.row_of(thing, self.files.contents[id(thing)])
        for count, thing in enumerate(self.to_do, 1):  # it grows as it is read
            number, content = int(self.refs[id(thing)]), self.content_of(thing)
            old = first.rows.get(number) if first else None
            if old and first and content is first.content_of(thing):
                self.rows[number] = old
                for each in old.refs:
                    self.ref(first.things[each])
            else:
                row = self.rows[number] = self.row_of(thing, content, old)
                if not (old or row.home or self.can_be_made(thing, row)):
                    self.not_data.add(number)
            if with_arguments and not (old or self.rows[number].home) and is_entity(thing):
                args, named = thing.made_with
                given = {name: self.argument(value) for name, value in named.items()}
                made[number] = Made(tuple(map(self.argument, args)), given)
            if count % ROWS_AT_ONCE == 0:
                yield
        return Table(
            self.rows, [*map(int, cast)], [*map(int, waiting)], made, was, bool(self.not_data)
        )

    def ref(self, thing: Any) -> Ref:
        if (number := self.refs.get(id(thing))) is None:
            number = self.refs[id(thing)] = Ref(len(self.refs))
        if number not in self.things:
            self.things[number] = thing
            self.to_do.append(thing)
        return number

    def value(self, value: Any) -> Any:
        if type(value) in ATOMS or is_short(value):
            return value
        if isinstance(value, Stateful) and id(value) not in self.contents:
            # Only some arguments lead to it. Or each would keep the one before, for ever.
            return self.ref(value) if id(value) in self.files.contents else None
        return self.ref(value)

    def argument(self, value: Any) -> Any:
        if type(value) in (str, tuple) and (home := self.files.homes.get(id(value))):
            return Constant(home, self.value(value))
        return self.value(value)

    def content_of(self, thing: Any) -> Content:
        """What no snapshot has, such as an argument, is taken as it is now."""
        content = self.contents.get(id(thing)) or self.files.contents.get(id(thing))
        return content or self.contents.setdefault(id(thing), self.kinds[type(thing)].read(thing))

    def row_of(self, thing: Any, content: Content, first: Row | None = None) -> Row:
        kind, values = self.kinds[type(thing)], content[1:]
        home = self.tuning.get(id(thing)) or self.files.homes.get(id(thing), ())
        if isinstance(kind, Player):
            return self.entitys_row(thing, content, home, first)
        role, label = role_of(thing, kind, content)
        if role == "method" and label:
            values = values[:1]
        is_numbers = isinstance(kind, Numbers) and values[:1] != ("O",)
        if not (is_numbers or SIMPLE.issuperset(map(type, values))):
            values = tuple(map(self.value, values))
        if isinstance(thing, np.ndarray) and id(thing.base) in self.contents:
            label = "view"
        name = self.name_of(thing if role == "class" else content[0].kind or type(thing))
        label = BORN if role == "fixed" and self.is_born(thing) else label
        kept = thing if role == "fixed" and not names.is_own(name) else None
        return Row(role, name, content[0], values, label, home, (), kept)

    def entitys_row(self, thing: Any, content: Content, home: Home, first: Row | None) -> Row:
        own, notes, deleted = content[0], thing._kit, tuple[str, ...]()
        values = (content[1], content[2] == self.level, *content[3:])
        if first is None:
            self.not_in_born.append(thing)
        if not SIMPLE.issuperset(map(type, values)):
            values = tuple(map(self.value, values))
        had = first.names if first else notes.born_with
        usual = self.usual.get(id(own)) or self.usual.setdefault(id(own), thing._kit_names | {*own})
        if not (usual.issuperset(had) or isinstance(thing.state, Unchanging)):
            deleted = tuple(sorted(set(had) - usual - notes.looks))
        return Row(
            "entity", self.name_of(own.kind or type(thing)), own, values, None, home, deleted
        )

    def is_born(self, thing: Any) -> bool:
        while self.not_in_born:
            self.born.update(map(id, self.not_in_born.pop()._kit.born_with.values()))
        return id(thing) in self.born

    def name_of(self, kind: type) -> str:
        """`Card = namedtuple("C", …)` is found as Card."""
        if kind not in self.class_names:
            home = self.files.homes.get(id(kind), ())
            is_own = home and home[0] == kind.__module__ and all(type(step) is str for step in home)
            self.class_names[kind] = ".".join(map(str, home)) if is_own else names.name_of(kind)
        return self.class_names[kind]

    def can_be_made(self, thing: Any, row: Row) -> bool:
        if row.role == "object":
            is_special = isinstance(thing, partial) or row.kind == "cell"
            return row.label is None and (is_special or names.may_be_named(type(thing)))
        if row.role == "fixed":
            return bool(row.label == BORN)
        return row.role != "opaque" and "<locals>" not in row.kind


def role_of(thing: Any, kind: Kind, content: Content) -> tuple[Role, Any]:
    if isinstance(thing, Stateful):
        return "entity", None
    if isinstance(thing, type):
        return "class" if names.may_be_held(thing) else "fixed", None
    if isinstance(thing, enum.Enum):
        return "member", thing.value if isinstance(thing, enum.Flag) else thing.name
    if isinstance(thing, MethodType | BuiltinMethodType) and content[1:]:
        is_named = names.method_named(content[1], thing.__name__) == thing
        return (
            ("method", thing.__name__ if is_named else None)
            if is_named or content[2]
            else ("fixed", None)
        )
    if isinstance(thing, FunctionType) and content[1:] and (address := names.address_of(thing)):
        return "function", address
    is_code = isinstance(thing, FunctionType | MethodType | BuiltinMethodType)
    return "fixed" if is_code or kind is FIXED else "opaque" if kind in (
        OPAQUE,
        LOOKS,
    ) else "object", None


def is_same(first: Any, second: Any) -> bool:
    """Of two values of rows."""
    if first is second or type(first) is not type(second):
        return first is second
    if isinstance(first, tuple):
        return len(first) == len(second) and all(map(is_same, first, second))
    return bool(first == second or (first != first and second != second))


def finished[Result](steps: Generator[None, None, Result]) -> Result:
    """All at once."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def reached(roots: list[int], refs_of: Callable[[int], Iterable[int]]) -> list[int]:
    """All that these lead to. Each comes after those that it holds, unless they hold it too."""
    order, seen = [], set()
    stack = [(-1, iter(roots))]
    while stack:
        for child in stack[-1][1]:
            if child not in seen:
                seen.add(child)
                if refs := refs_of(child):
                    stack.append((child, iter(refs)))
                    break
                order.append(child)
        else:
            order.append(stack.pop()[0])
    return order[:-1]
