"""A moment of a game as plain data, which another go or an edited game can take up."""

from collections.abc import Generator
from typing import Any, NamedTuple

from lanterne.saving.tables import Table, Tabulator, finished
from lanterne.state.snapshot import Opening, Snapshot

FROM_A_FILE = (None, None)  # the rules of a moment that was read from a saved game


class Start(NamedTuple):
    """An Opening, as plain data."""

    level: int
    ticks: int
    before: Table | None
    first: Table
    lasting: tuple[int, ...] = ()  # the rows of `before` that the level still has
    is_data: bool = True  # or else only a replay of the whole go may make all of those
    rules: tuple[Any, Any] = FROM_A_FILE


class Portable(NamedTuple):
    ticks: int
    opening: Start
    now: Table  # it shares its numbers with `opening.first`, and the rows that have not changed
    is_whole: bool = True  # or else it holds a generator, or the like
    start: "Portable | None" = None  # then, where to replay from. With None, from its opening

    @property
    def in_cast(self) -> int:
        return len(self.now.cast)

    @property
    def needs_actions_from(self) -> int:
        """The earliest tick from which it may have to be played again."""
        if self.start:
            return self.start.needs_actions_from
        if not self.opening.is_data:
            return 0
        return self.opening.ticks if self.now.needs_replay or not self.is_whole else self.ticks


type Saved = Snapshot | Portable


def portable(saved: Saved) -> Portable:
    return finished(made_portable(saved))


def made_portable(saved: Saved) -> Generator[None, None, Portable]:
    """Bit by bit. The game may go on meanwhile."""
    if isinstance(saved, Portable):
        return saved
    start, tabulator = saved.opening.portable or (yield from _start_of(saved.opening))
    now = yield from Tabulator(saved, tabulator).table()
    earlier = (yield from made_portable(saved.start)) if saved.start else None
    return Portable(saved.ticks, start, now, saved.is_whole, earlier)


def _start_of(opening: Opening) -> Generator[None, None, tuple[Start, Tabulator]]:
    tabulator, before, lasting = Tabulator(opening.first), None, set[int]()
    first, is_data = (yield from tabulator.table(with_arguments=False)), True
    if opening.before:
        before = yield from (earlier := Tabulator(opening.before)).table()
        lasting = {int(n) for at, n in earlier.refs.items() if at in tabulator.refs}
        is_data = lasting.isdisjoint(earlier.not_data)
    level, ticks = opening.level, opening.first.ticks
    start = Start(level, ticks, before, first, tuple(lasting), is_data, opening.rules)
    opening.portable = start, tabulator
    return start, tabulator
