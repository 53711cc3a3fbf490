"""Decides what a thing holds after an edit.

There are three versions of each value: `first` as the old files made it, `now` as play has left
it, and `fresh` as the new files make it. What play has changed is kept. The rest is left fresh.
"""

from typing import Any, NamedTuple

from lanterne.errors import phrase
from lanterne.saving.building import Misfit
from lanterne.saving.pairing import Pairs, entries_in
from lanterne.saving.tables import Ref, Row, is_same, reached
from lanterne.state.contents import ATOMS, Content, fields_in, is_short, items_in
from lanterne.state.kinds import Holder

BARE = frozenset([int, float, bool, type(None)])  # any equal value will do for one of these

type Entries = dict[Any, Any]


class Fresh(NamedTuple):
    """In a merged row: a value of the new game, as it is."""

    value: Any


class Merger:
    def __init__(self, pairs: Pairs) -> None:
        self.pairs, self.first, self.now = pairs, pairs.first, pairs.now
        self.newcomers = set(map(id, pairs.newcomers))

    def merged(self, number: int) -> Row | None:
        """For a thing that has a fresh like. None if that can stay as it is."""
        now, first, fresh = self.now[number], self.first[number], self.pairs.fresh[number]
        if now is first and not any(map(self.is_stranded, now.refs)):
            return None
        if number in self.pairs.unedited and first.names == now.names[: len(first.names)]:
            return as_play_left_it(now, first, fresh)
        owner = self.name_of(number)
        if now.role == "entity":  # it lacks those that have since turned out to be looks
            known = {n: v for n, v in first.fields.items() if n in now.names or n in now.deleted}
        else:
            known = first.fields
        fields = self.entries(owner, now.fields, known, fields_in(fresh))
        how = self.pairs.keeper.kinds[type(self.pairs.things[number])]
        if isinstance(how, Holder) and how.is_table:
            items = self.table(owner, now.items, first.items, items_in(fresh))
        else:
            items = self.items(number, now.items, first.items, items_in(fresh))
        return now._replace(names=tuple(fields), values=(*fields.values(), *items))

    def entries(self, owner: str, now: Entries, first: Entries, fresh: Entries) -> Entries:
        merged: Entries = {}
        for key, value in now.items():
            if key in first and self.is_untouched(value, first[key]):
                if key in fresh:
                    merged[key] = Fresh(fresh[key])
                continue
            if key in first and key in fresh and type(first[key]) is not type(fresh[key]):
                was, becomes = self.sort_of(first[key]), sort_of(fresh[key])
                if was and becomes and was != becomes:
                    raise Misfit(
                        phrase(
                            "{name} of {owner} was {cause} and is now {advice}",
                            key,
                            owner,
                            was,
                            becomes,
                        )
                    )
            merged[key] = value
        return merged | {k: Fresh(v) for k, v in fresh.items() if k not in first and k not in now}

    def table(self, owner: str, now: Any, first: Any, fresh: Any) -> list[Any]:
        """The keys of a dictionary, and then its values."""
        keys: Entries = {}

        def by_key(items: Any, is_fresh: bool = False) -> Entries:
            found = {}
            for key, value in entries_in(items):
                mark = key
                if type(key) is Ref:  # a key that is a thing is known by which thing it is
                    is_paired = key in self.pairs.fresh or key in self.pairs.named
                    mark = ..., id(self.pairs.things[key]) if is_paired else ~key
                elif is_fresh and not (type(key) in ATOMS or is_short(key)):
                    mark = ..., id(key)
                keys.setdefault(mark, Fresh(key) if is_fresh else key)
                found[mark] = value
            return found

        merged = self.entries(owner, by_key(now), by_key(first), by_key(fresh, True))
        return [*map(keys.get, merged), *merged.values()]

    def items(self, number: int, now: Any, first: Any, fresh: Any) -> list[Any]:
        """A list that play has changed is kept, and gains the entities that the edit has added."""
        if len(now) == len(first) and all(map(self.is_untouched, now, first)):
            return list(map(Fresh, fresh))
        newcomers = [Fresh(each) for each in fresh if id(each) in self.newcomers]
        is_resized = len(first) != len(fresh) and not (newcomers or any(map(self.is_gone, first)))
        if is_resized and number in self.pairs.in_a_list:  # its grid would be ragged
            raise Misfit(phrase("a grid that play has changed has another size now"))
        return [*now, *newcomers]

    def is_untouched(self, now: Any, first: Any) -> bool:
        return is_same(now, first) and not (type(now) is Ref and self.is_stranded(now))

    def is_gone(self, value: Any) -> bool:
        """Whether it is an entity that the edit has deleted."""
        is_alone = type(value) is Ref and value in self.first and value not in self.pairs.fresh
        return is_alone and self.first[value].role == "entity"

    def is_stranded(self, number: int) -> bool:
        """Whether it has no fresh like, and play has changed it, or something that it holds."""

        def inner(number: int) -> list[Ref]:
            return [] if is_settled(number) else self.now[number].refs

        def is_settled(number: int) -> bool:
            return number in self.pairs.fresh or self.now[number].role == "entity"

        return not is_settled(number) and any(
            not is_settled(each) and self.now[each] != self.first.get(each, self.now[each])
            for each in reached([number], inner)
        )

    def sort_of(self, value: Any) -> str:
        if type(value) is not Ref:
            return sort_of(value)
        kind = self.first[value].kind if value in self.first else ""
        return {"list": sort_of([]), "tuple": sort_of([]), "dict": sort_of({})}.get(kind, "")

    def name_of(self, number: int) -> str:
        """That of the entity that holds it."""
        owner = self.pairs.owners.get(number, number)
        thing = self.pairs.things[owner]
        if self.first[owner].role != "entity":
            return str(self.first[owner].home[-1])
        return (
            phrase("the game")
            if thing is self.pairs.game
            else thing._kit.key or type(thing).__name__
        )


def as_play_left_it(now: Row, first: Row, fresh: Content) -> Row:
    """A text or a tuple is the fresh one all the same, so that `way is UP` stays true."""
    if BARE.issuperset(map(type, first.values[1:])):
        return now
    values = list(now.values)
    for at, old in enumerate(first.values):
        if type(old) not in BARE and is_same(values[at], old):
            values[at] = Fresh(fresh[at + 1])
    return Row(now.role, now.kind, now.names, tuple(values))


def sort_of(value: Any) -> str:
    if isinstance(value, int | float):
        return phrase("a number")
    if isinstance(value, list | tuple):
        return phrase("a list")
    if isinstance(value, dict):
        return phrase("a dictionary")
    return phrase("text") if isinstance(value, str) else ""
