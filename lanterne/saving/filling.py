"""Gives a level that has just been set up all that a table says play had done to it."""

from collections.abc import Container
from typing import Any

from lanterne.errors import phrase
from lanterne.saving import building
from lanterne.saving.building import Misfit
from lanterne.saving.merging import BARE, Fresh, Merger
from lanterne.saving.pairing import Pairs, entries_in
from lanterne.saving.tables import BORN, GAME, Constant, Ref, Row, Table, reached
from lanterne.state import snapshot
from lanterne.state.attributes import RUNNING
from lanterne.state.capture import put_back
from lanterne.state.contents import Content, Kind, content_of, fields_in
from lanterne.state.kinds import Holder, Player


class Filler:
    def __init__(self, game: Any, table: Table, first: Table | None) -> None:
        """Without `first`, the table is what the game had before a level was set up."""
        self.game, self.table, self.first = game, table, first
        self.pairs = Pairs(game, table, first)
        self.merger = Merger(self.pairs)
        self.rows, self.things, self.renamed = self.pairs.now, self.pairs.things, self.pairs.renamed
        self.kinds = game._kit_keeper.kinds
        self.constants = building.Constants(game._kit_modules.values())
        self.fresh_cast, self.fresh_added = list(game.cast), dict(game.added)
        self.additions: dict[int, dict[str, Any]] = {}  # attributes that only today's files give
        self.merged: dict[int, Row] = {}
        self.wholes: dict[int, Any] = {}  # the tuples and the functions that have been made
        self.missing: dict[int, Misfit] = {}  # the rows that could not be made
        self.filled: set[int] = set()

    def fill(self, lasting: Container[int] = ()) -> None:
        """Before a level, it can do without any row but those that last into that level."""
        if self.first is None:
            self._learn_from(GAME)
        self._fill_all()
        missing = dict(self.missing)
        if self._make_entities_again() or missing:
            self._fill_all()
            missing = self.missing
        for number, misfit in missing.items():
            is_needed = self.rows[number].role != "entity" or number in self.table.cast
            if is_needed if self.first else number in lasting:
                raise misfit
        self._tell_names_apart()

    def _fill_all(self) -> None:
        table, paired = self.table, self.pairs.fresh.keys() & self.rows.keys()
        merged = {number: self.merger.merged(number) for number in sorted(paired)}
        self.merged = {number: row for number, row in merged.items() if row}
        self.missing, self.wholes, self.filled = {}, {}, set()
        self._fill([GAME, *self.merged, *table.cast, *table.waiting])
        waiting = [each for each in self.pairs.newcomers if each not in self.fresh_cast]
        waiting += self._entities(table.waiting)
        snapshot.recast(self.game, self._cast(), waiting, list(self.things.values()))

    def _fill(self, roots: list[int]) -> None:
        """These, and all that they need. What only a fresh thing holds is not needed."""
        hashed = []
        rows: dict[int, Row | None] = {}

        def refs_of(number: int) -> list[Ref]:
            row = rows[number] = self._to_write(number)
            return row.refs if row else []

        for number in reached(roots, refs_of):
            if (row := rows[number]) and (thing := self._thing(number)) is not None:
                self.filled.add(number)
                if number in self.merged and row.kind != self.pairs.first[number].kind:
                    thing.__class__ = building.class_of(row, self.renamed)  # play has changed it
                kind = self.kinds[type(thing)]
                if kind.is_hashed:
                    hashed.append((thing, number, row))
                elif not (number in self.wholes or kind.is_built_whole or type(kind) is Kind):
                    kind.write(thing, self._content(number, row, thing))
        put_back(self.kinds, [(t, self._content(n, row, t)) for t, n, row in hashed][::-1])

    def _to_write(self, number: int) -> Row | None:
        if number in self.filled:
            return None
        if number in self.pairs.fresh or number in self.pairs.named:
            return self.merged.get(number)
        return None if self.merger.is_gone(Ref(number)) else self.rows[number]

    def _content(self, number: int, row: Row, thing: Any) -> Content:
        kind, value = self.kinds[type(thing)], self._value
        if isinstance(kind, Player):
            key, level, *rest = [v if type(v) in BARE else value(v) for v in row.values]
            is_here = level is True or level == self.game._kit.level or number == GAME
            content = (row.names, key, self.game._kit.level if is_here else 0, *rest)
            additions = self.additions.get(number)
            return content_of(fields_in(content) | additions) if additions else content
        fields, items = {name: value(each) for name, each in row.fields.items()}, row.items
        if isinstance(kind, Holder):
            fields |= building.new_fields_of(thing, fields)
            if kind.is_table:
                pairs = [pair for pair in entries_in(items) if not self._is_lost(pair[0])]
                items = (*(key for key, _ in pairs), *(each for _, each in pairs))
            else:
                items = tuple(each for each in items if not self._is_lost(each))
        return content_of(fields, map(value, items))

    def _is_lost(self, value: Any) -> bool:
        """An entity that is no more leaves the lists that had it."""
        is_an_entity = type(value) is Ref and self.rows[value].role == "entity"
        return is_an_entity and self._thing(value) is None

    def _value(self, value: Any) -> Any:
        kind = type(value)
        if kind is Ref:
            return self._thing(value)
        return value.value if kind is Fresh else self.constants.like(value)

    def _thing(self, number: int) -> Any:
        """None if it cannot be made, or not yet."""
        if number in self.things:
            return self.things[number]
        if number in self.wholes:
            return self.wholes[number]
        row = self.rows[number]
        if number in self.missing or self.merger.is_gone(Ref(number)):
            return None
        try:
            if building.is_built_whole(row, self.renamed):
                self.wholes[number] = building.whole_from(
                    row, [*map(self._value, row.values)], self.renamed
                )
                return self.wholes[number]
            return self.things.setdefault(number, building.blank_for(row, self.renamed, self.kinds))
        except Misfit as misfit:
            self.missing[number] = misfit
            return None

    def _entities(self, numbers: list[int]) -> list[Any]:
        return [entity for entity in map(self._thing, numbers) if entity is not None]

    def _cast(self) -> list[Any]:
        """As today's `set_up` adds them, and then as play did: unless play has sorted them."""
        newcomers = set(self.pairs.newcomers)
        cast = self._entities(self.table.cast) + [e for e in self.fresh_cast if e in newcomers]
        places = {
            number: place for place, number in enumerate(self.first.cast if self.first else ())
        }
        if self.table.cast == sorted(self.table.cast, key=lambda n: places.get(n, len(places))):
            today = {entity: place for place, entity in enumerate(self.fresh_cast)}
            cast.sort(key=lambda entity: today.get(entity, len(today)))
        return cast

    def _make_entities_again(self) -> bool:
        """Run the `__init__` of those that play made: it makes their maps, and any new attribute.

        It may look at the game, or change it, so all is put back afterward. True if there is news.
        """
        made = {n: self.table.made[n] for n in self.table.made if n in self.things}
        given = [value for each in made.values() for value in (*each.args, *each.named.values())]
        values = (each.value if type(each) is Constant else each for each in given)
        self._fill([each for each in values if type(each) is Ref])
        if not made:
            return False
        moment, is_news = snapshot.take(self.game), False
        for number, (args, named) in made.items():
            entity = self.things[number]
            entity.made_with = (
                (*map(self._argument, args),),
                {name: self._argument(value) for name, value in named.items()},
            )
            if self._initialize(entity, number in self.table.cast):
                is_news |= self._learn_from(number)
        snapshot.put_in_place(moment)
        return is_news

    def _argument(self, value: Any) -> Any:
        if type(value) is not Constant:
            return self._value(value)
        try:
            return self.game._kit_keeper.files.at(value.home)
        except LookupError:
            return self._value(value.value)

    def _initialize(self, entity: Any, is_in_cast: bool) -> bool:
        kind = self.kinds[type(entity)]
        content, RUNNING.game = kind.read(entity), self.game
        for name in kind.state_names(entity):
            del vars(entity)[name]
        try:
            entity.__init__(*entity.made_with[0], **entity.made_with[1])
            entity.__post_init__()
        except Exception as error:  # what it looked at may be gone. Its state may be all it needs
            kind.write(entity, content)
            is_the_call = error.__traceback__ and error.__traceback__.tb_next is None
            if is_in_cast and (is_the_call or entity._kit_needs_init):
                name = entity._kit.key
                raise Misfit(
                    phrase("{name} cannot be made again from its old arguments", name)
                ) from error
            return False
        return True

    def _learn_from(self, owner: int) -> bool:
        """Take, from one that has just been made anew, what its row lacks or cannot give."""
        pairs, thing, count = self.pairs, self.things[owner], len(self.things) + len(self.renamed)
        has_moved = pairs.follow_a_move(owner, thing)
        row, fields = self.rows[owner], fields_in(content := pairs.content_of(thing))
        known = {*row.names, *row.deleted}
        self.additions[owner] = {name: fields[name] for name in fields if name not in known}
        to_do, seen = [(row, content)], {owner}
        for outer in to_do:  # it grows as it is read
            for number, like in pairs.inner_pairs(*outer):
                row = self.rows[number]
                is_new = number not in seen and number not in pairs.fresh and row.role != "entity"
                if is_new and row.role != "opaque" and pairs.is_like(row, like):
                    seen.add(number)
                    to_do.append((row, pairs.content_of(like)))
                    is_fixed = row.role == "fixed"
                    if row.label == BORN if is_fixed else not building.is_known(row, self.renamed):
                        self.things[number] = like
        return (
            has_moved or bool(self.additions[owner]) or count < len(self.things) + len(self.renamed)
        )

    def _tell_names_apart(self) -> None:
        """An edit that adds a coin gives it a name that one of play's may have."""
        game, fresh = self.game, set(self.fresh_cast)
        for kind, count in self.fresh_added.items() if self.first else ():
            game.added[kind] = max(count, game.added.get(kind, 0))
        taken = {entity._kit.key for entity in fresh}
        for entity in game.cast:
            if entity not in fresh and entity._kit.key in taken:
                game._kit_enrol(entity, "")
