"""A run as the text of a saved game, and back.

It is taken up again as after a live edit: the level is set up from today's files, and each entity
gets its state. So a save outlives new fields, renamed classes and moved walls.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kit.controls import input_file
from kit.controls.input_file import Script
from kit.entity import GameEntity
from kit.game import Setup
from kit.host.eligibility import UNAIDED
from kit.host.run import Parked, Run
from kit.host.version import VERSION
from kit.loading.catalog import Entry
from kit.state import json_values, snapshot
from kit.state.copies import freeze, thaw
from kit.state.json_values import as_json, from_json, row, table
from kit.state.matching import written
from kit.state.snapshot import Construction, Opening, Snapshot

FORMAT = 1
LINES_AT_ONCE = 40  # of the recording


class Written(str):
    """Stands for an entity's argument, of which only the way that it is written was kept."""

    def __repr__(self) -> str:
        return str(self)


class Writer:
    """It keeps the text of what does not change from one save of a run to the next."""

    def __init__(self) -> None:
        self._known: list[tuple[object, str]] = []
        self._recording: list[tuple[object, str]] = []  # the last line of each piece, and its text

    def pieces(self, game_id: str, parked: Parked) -> Iterator[str]:
        """The text, bit by bit. It raises NotPlain if a state is not plain data."""
        lines = list(parked.recording.lines)  # the game goes on meanwhile
        is_edited = parked.recording.is_edited
        yield from table(
            [
                ("version", as_json(FORMAT)),
                ("pack", as_json(VERSION)),
                ("game", as_json(game_id)),
                ("report", [json.dumps(parked.report, default=str)]),
                ("setup", as_json(parked.setup)),
                ("counts_for_records", as_json(parked.eligibility.counts)),
                ("slowest_speed", as_json(parked.eligibility.slowest_speed)),
                ("now", self._snapshot(parked.saved)),
                (
                    "checkpoints",
                    row(self._once(kept, self._snapshot(kept)) for kept in parked.checkpoints),
                ),
                ("is_edited", as_json(is_edited)),
                ("recording", row([text] for text in self._recorded(lines))),
            ]
        )
        yield "\n"

    def _snapshot(self, saved: Snapshot) -> Iterator[str]:
        spawned = [
            [name, json_values.name_of(made.kind), made.args, made.kwargs]
            for name, made in saved.spawned.items()
        ]
        yield from table(
            [
                ("ticks", as_json(saved.ticks)),
                ("opening", self._once(saved.opening, _opening(saved.opening))),
                ("spawned", as_json(spawned)),
                ("states", _thawed(saved.states)),
                ("counters", _thawed(saved.counters)),
            ]
        )

    def _once(self, thing: object, pieces: Iterator[str]) -> Iterator[str]:
        if text := next((text for known, text in self._known if known is thing), ""):
            yield text
            return
        made = []
        for piece in pieces:
            made.append(piece)
            yield piece
        self._known = [*self._known[-7:], (thing, "".join(made))]

    def _recorded(self, lines: list[Any]) -> Iterator[str]:
        for index, start in enumerate(range(0, len(lines), LINES_AT_ONCE)):
            some = lines[start : start + LINES_AT_ONCE]
            if index >= len(self._recording) or self._recording[index][0] is not some[-1]:
                self._recording[index:] = [(some[-1], json.dumps(Script(some).as_text()))]
            yield self._recording[index][1]


def _thawed(frozen: Any) -> Iterator[str]:
    yield from as_json(thaw(frozen))


def _opening(opening: Opening) -> Iterator[str]:
    cast = (
        [
            json.dumps(
                [
                    name,
                    made.kind.__name__,
                    [*map(written, made.args)],
                    {k: written(v) for k, v in made.kwargs.items()},
                ]
            )
        ]
        for name, made in opening.constructions.items()
    )
    yield from table(
        [
            ("level", as_json(opening.level)),
            ("before", _thawed(opening.before)),
            ("cast", row(cast)),
            ("states", _thawed(opening.states)),
        ]
    )


def run_from(entry: Entry, content: dict[str, Any]) -> Run:
    """It may raise anything if the content is damaged."""
    game, setup = entry.game_class(), json_values.from_json(content["setup"])
    setup = Setup(**vars(setup))
    if not any(mode.changes == setup.changes for mode in game.modes.values()):
        setup = replace(setup, changes={})  # a slider's changes last only until the pack is closed
    recording = Script(is_edited=bool(content["is_edited"]))
    for line in filter(None, "".join(content["recording"]).splitlines()):
        held = frozenset(word for word in line.split()[1:] if "=" not in word)
        recording.lines.append(input_file.read_line(line, held))  # an action may have gone since
    own = UNAIDED.at_speed(float(content["slowest_speed"]))
    parked = Parked(
        setup,
        _snapshot_from(content["now"], game.tuning),
        {},
        recording,
        own if content["counts_for_records"] else own.after("tool"),
        None,
        None,
        tuple(_snapshot_from(kept, game.tuning) for kept in content["checkpoints"]),
    )
    return Run.resumed(entry, parked)


def _snapshot_from(content: dict[str, Any], tuning: Any) -> Snapshot:
    old, opening = content["opening"], object.__new__(Opening)
    opening.level, opening.rules = int(old["level"]), (snapshot.FromFile, tuning)
    opening.before, opening.states = (freeze(from_json(old[name])) for name in ("before", "states"))
    kinds: dict[str, Any] = {}

    def stand_in(name: str) -> Any:
        return kinds.setdefault(name, type(name, (), {"__module__": "scenes.gone"}))

    opening.constructions = {
        name: Construction(
            stand_in(kind), tuple(map(Written, args)), {k: Written(v) for k, v in kwargs.items()}
        )
        for name, kind, args, kwargs in old["cast"]
    }
    spawned = {}
    for name, kind_name, args, kwargs in from_json(content["spawned"]):
        kind = json_values.class_named(kind_name)
        if kind is None or not issubclass(kind, GameEntity):
            kind = stand_in(kind_name.rpartition(".")[2])
        spawned[name] = Construction(kind, args, kwargs)
    states, counters = (freeze(from_json(content[name])) for name in ("states", "counters"))
    return Snapshot(int(content["ticks"]), opening, spawned, states, counters)
