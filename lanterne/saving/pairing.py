"""Finds, for each row that the old `set_up` made, the thing that the new one has made in its place.

It follows the same fields and keys on both sides, from the game, its entities and its files.
"""

import contextlib
import dataclasses
from collections.abc import Iterator
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.saving import building, names
from lanterne.saving.matching import Likeness, Parts, facts_of, paired
from lanterne.saving.tables import GAME, Ref, Row, Table, role_of
from lanterne.state.attributes import Stateful
from lanterne.state.contents import ATOMS, Content, fields_in, is_short, items_in
from lanterne.state.number_kinds import ARRAY, VECTOR
from lanterne.state.snapshot import is_entity


class Pairs:
    def __init__(self, game: Any, now: Table, first: Table | None) -> None:
        """Without `first`, only the game and what its files hold have a like."""
        self.game, self.keeper = game, game._kit_keeper
        self.now = dict(now.rows)
        self.first = (first.rows if first else {}) | now.was
        self.things: dict[int, Any] = {GAME: game}  # by the number of its row
        self.fresh: dict[int, Content] = {}  # what each holds, before anything is carried over
        self.named: set[int] = set()  # the classes, and the members of enums
        self.taken = {id(game)}
        self.owners: dict[int, int] = {}  # the entity, or the part of a file, that holds each
        self.in_a_list: set[int] = set()
        self.renamed: dict[str, type] = {}
        self.newcomers: list[Any] = []  # the entities that the edit has added
        self.unedited: set[int] = set()  # and those that it makes just as they were made before
        self.to_do: list[int] = []

        for number, row in (self.first | self.now).items():
            if row.role in ("class", "member"):
                self._pair_by_name(number, row)
            elif row.home:
                self._pair_by_home(number, self.first.get(number, row))
        if first:
            self._pair_entities(first)
            self._note(GAME, game)
        for number in self.to_do:  # it grows as it is read
            for each, thing in self.inner_pairs(self.first[number], self.fresh[number]):
                if each in self.first and self._is_free(each, thing) and self._fits(each, thing):
                    self._note(each, thing)
                    self.owners[each] = self.owners.get(number, number)
                    if self.first[number].kind == "list":
                        self.in_a_list.add(each)

    def content_of(self, thing: Any) -> Content:
        return self.keeper.kinds[type(thing)].read(thing)

    def inner_pairs(self, row: Row, content: Content) -> Iterator[tuple[int, Any]]:
        """Each row that this one holds, and what the thing holds in the same place."""
        if not row.refs:
            return
        fields, olds, news = fields_in(content), row.items, items_in(content)
        both = [(value, fields[name]) for name, value in row.fields.items() if name in fields]
        if olds and _is_a_table(row):
            both += self._by_key(olds, news)
        elif len(olds) == len(news) and row.kind not in ("set", "frozenset"):
            both += zip(olds, news, strict=True)
        else:
            both += self._by_likeness(olds, news)
        yield from ((old, new) for old, new in both if type(old) is Ref and not _is_plain(new))

    def is_renamed(self, row: Row, thing: Any) -> bool:
        """Its class is gone, and a thing of another stands in its place."""
        if is_renamed := names.is_gone(row.kind):
            self.renamed.setdefault(row.kind, thing if row.role == "class" else type(thing))
        return is_renamed

    def is_like(self, row: Row, thing: Any) -> bool:
        if not row.kind:  # an old saved game did not say
            return True
        kind = self.keeper.kinds[type(thing)]
        role = role_of(thing, kind, kind.read(thing))[0]
        is_same_class = names.name_of(type(thing)) == row.kind or (
            names.found_at(row.kind) is type(thing)
        )
        return role == row.role and (is_same_class or self.is_renamed(row, thing))

    def _pair_by_name(self, number: int, row: Row) -> None:
        with contextlib.suppress(building.Misfit):  # it may turn out to have been renamed
            self.things[number] = building.blank_for(row, {}, self.keeper.kinds)
            self.named.add(number)
            if row.role == "member" and row.home:
                self.first.setdefault(number, row)
                self._note(number, self.things[number])

    def _pair_by_home(self, number: int, row: Row) -> None:
        try:
            thing = self.keeper.tuning.get(row.home) or self.keeper.files.at(row.home)
        except LookupError:
            return
        if not _is_plain(thing) and self.is_like(row, thing):
            self.first.setdefault(number, row)
            self._note(number, thing)

    def _pair_entities(self, first: Table) -> None:
        olds = [n for n, row in first.rows.items() if row.role == "entity" and n not in self.things]
        things = self.game.opening.first.now.things
        news = [each for each in things if is_entity(each) and id(each) not in self.taken]
        contents, kinds = [*map(self.content_of, news)], set[str]()
        same: dict[int, Likeness] = {}  # most of a crowd, which then needs no closer look
        if len(olds) == len(news):
            for at, number in enumerate(olds):
                row, kind = first.rows[number], type(news[at]).__name__
                if row.kind.endswith("." + kind) and _is_made_alike(row, contents[at]):
                    same[at] = Likeness(f"={at}", kind, (), ())
                    self.unedited.add(number)
        likenesses = (
            [same.get(at) or self._old_likeness(number) for at, number in enumerate(olds)],
            [
                same.get(at) or self._new_likeness(*two)
                for at, two in enumerate(zip(news, contents, strict=True))
            ],
        )
        for old, new in paired(*likenesses).items():
            if (row := first.rows[olds[old]]).kind not in kinds:
                kinds.add(row.kind)
                self.is_renamed(row, news[new])
            self._note(olds[old], news[new], contents[new])
        self.newcomers = [each for each in news if id(each) not in self.taken]

    def _is_free(self, number: int, thing: Any) -> bool:
        return number not in self.things and id(thing) not in self.taken

    def _fits(self, number: int, thing: Any) -> bool:
        row, kind = self.first[number], self.keeper.kinds[type(thing)]
        if row.role in ("entity", "class", "member"):  # these are known by their names
            if row.role != "entity" and role_of(thing, kind, kind.read(thing))[0] == row.role:
                self.is_renamed(row, thing)
            return False
        if kind is VECTOR and self.now.get(number, row) is row:  # `color.red` is shared by all
            return row.values == kind.read(thing)[1:] and self.is_like(row, thing)
        if kind is ARRAY and row.values[:2] != kind.read(thing)[1:3]:  # its type, and its shape
            return False
        return self.is_like(row, thing)

    def _note(self, number: int, thing: Any, content: Content | None = None) -> None:
        self.things[number], self.fresh[number] = thing, content or self.content_of(thing)
        self.taken.add(id(thing))
        if isinstance(thing, Stateful):
            self.follow_a_move(number, thing)
        if number not in self.unedited:  # those hold nothing
            self.to_do.append(number)

    def follow_a_move(self, number: int, thing: Any) -> bool:
        """An edit may move attributes into a dataclass called `state`, or out of it."""
        state, tables = vars(thing).get("state"), (self.first, self.now)
        row = self.first.get(number) or self.now[number]
        if state is None and "state" not in row.names:
            return False
        held = row.fields.get("state")
        is_in = held is None and dataclasses.is_dataclass(state)
        is_out = type(held) is Ref and state is None and self._was_a_state(held, number)
        new = Ref(1 + max(*self.first, *self.now)) if is_in else Ref(0)
        for rows in tables if is_in or is_out else ():
            if number in rows:
                fields = rows[number].fields
                if is_in:
                    moved = {
                        n: fields.pop(n) for n in fields_in(self.content_of(state)) if n in fields
                    }
                    kind = names.name_of(type(state))
                    rows[new] = Row("object", kind, tuple(moved), tuple(moved.values()))
                    fields["state"] = new
                elif type(inner := fields.pop("state", None)) is Ref:
                    fields |= _as_attributes(rows[inner].fields, thing)
                rows[number] = rows[number]._replace(
                    names=tuple(fields), values=(*fields.values(),)
                )
        return is_in or is_out

    def _was_a_state(self, held: int, owner: int) -> bool:
        kind = (self.first.get(held) or self.now[held]).kind
        is_ready_made = kind.startswith("lanterne.rules.ready_made.")
        return is_ready_made or (
            names.is_own(kind) and (owner in self.first or names.is_gone(kind))
        )

    def _by_key(self, olds: Content, news: Content) -> list[tuple[Any, Any]]:
        old, new = entries_in(olds), entries_in(news)
        by_key = {key: value for key, value in new if _is_plain(key)}
        both = [
            (value, by_key[key]) for key, value in old if type(key) is not Ref and key in by_key
        ]
        others = ([e for e in old if type(e[0]) is Ref], [e for e in new if not _is_plain(e[0])])
        return both + [two for a, b in zip(*others, strict=False) for two in zip(a, b, strict=True)]

    def _by_likeness(self, olds: Content, news: Content) -> list[tuple[Any, Any]]:
        rows = self.first
        old = [
            each
            for each in olds
            if type(each) is Ref and each in rows and rows[each].role != "entity"
        ]
        new = [each for each in news if not (_is_plain(each) or isinstance(each, Stateful))]
        pairs = paired([*map(self._old_likeness, old)], [*map(self._new_likeness, new)])
        return [(old[a], new[b]) for a, b in pairs.items()]

    def _old_likeness(self, number: int) -> Likeness:
        row = self.first[number]
        name = row.values[0] if row.role == "entity" else ""
        facts = facts_of((row.names, row.values), self._look_into_row)
        return Likeness(name, row.kind.rpartition(".")[2], *facts)

    def _look_into_row(self, value: Any) -> Parts | None:
        if type(value) is not Ref:
            return None
        row = self.first[value]
        return (row.names, row.values) if row.role == "object" else ((), ())

    def _new_likeness(self, thing: Any, content: Content | None = None) -> Likeness:
        content = content or self.content_of(thing)
        name = content[1] if isinstance(thing, Stateful) else ""
        facts = facts_of((content[0], content[1:]), self._look_into_thing)
        return Likeness(name, type(thing).__name__, *facts)

    def _look_into_thing(self, value: Any) -> Parts | None:
        if _is_plain(value):
            return None
        content = self.content_of(value)
        is_an_object = role_of(value, self.keeper.kinds[type(value)], content)[0] == "object"
        return (content[0], content[1:]) if is_an_object else ((), ())


def entries_in(items: Content) -> list[tuple[Any, Any]]:
    return list(zip(items, items[len(items) // 2 :], strict=False))


def _is_made_alike(row: Row, content: Content) -> bool:
    """With the same name, and the same plain values."""
    olds, news = row.values[2:], content[3:]  # after its key and its level
    is_named_alike = row.names == content[0] and row.values[0] == content[1]
    return is_named_alike and [*map(type, olds)] == [*map(type, news)] and olds == news


def _is_a_table(row: Row) -> bool:
    kind = names.class_named(row.kind)
    return kind is not None and issubclass(kind, dict)


def _is_plain(value: Any) -> bool:
    return type(value) in ATOMS or is_short(value)


def _as_attributes(fields: dict[str, Any], thing: Any) -> dict[str, Any]:
    """An Actor has its place and its velocity as four numbers, and its `facing` as an arrow."""
    renamed = {
        old: new
        for kind in type(thing).__mro__[::-1]
        for old, new in vars(kind).get("old_names", {}).items()
    }
    # One whose new name is None is dropped.
    fields = {new: value for name, value in fields.items() if (new := renamed.get(name, name))}
    for pair, (x, y) in (("place", ("x", "y")), ("velocity", ("vx", "vy"))):
        if isinstance(fields.get(pair), tuple) and x in thing._kit_fields:
            fields[x], fields[y] = fields.pop(pair)
    is_an_angle = isinstance(fields.get("facing"), int | float) and thing._kit_fields
    if is_an_angle and isinstance(thing.facing, Point):
        twin = thing.imagined()
        twin.look_along(fields.pop("facing"))
        fields |= {"rotation_z": twin.rotation_z, "_kit_gaze": twin._kit_gaze}
    return fields
