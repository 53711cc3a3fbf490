"""A run as the text of a saved game, and back.

It is taken up again as after a live edit: the level is set up from today's files, and each entity
gets its state. So a save outlives new fields, renamed classes and moved walls.
"""

import json
import zlib
from collections.abc import Iterator
from typing import Any

from kit.controls import input_file
from kit.controls.actions import Actions
from kit.controls.input_file import Script
from kit.entity import GameEntity
from kit.game import Setup
from kit.host.eligibility import UNAIDED
from kit.host.modes import as_offered
from kit.host.run import Parked, Run
from kit.host.version import VERSION
from kit.loading.catalog import Entry
from kit.state.capture import Capture, Construction, Opening, copy_of
from kit.state.json_values import NotPlain, as_json, class_named, from_json, name_of, row, table
from kit.state.matching import written
from kit.state.old_saves import from_format_1
from kit.state.snapshot import FromFile, Snapshot

FORMAT = 2
LINES_AT_ONCE = 40  # of the recording
MOST_LINES = 10_000  # three minutes of a stick that never rests. A longer recording is not kept
CHECKSUM = ', "checksum": '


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
        is_partial = parked.recording.is_partial or len(parked.recording.lines) > MOST_LINES
        # The game goes on meanwhile, so take a copy.
        lines = [(parked.saved.ticks, Actions())] if is_partial else list(parked.recording.lines)
        checkpoints = (self._once(kept, self._snapshot(kept)) for kept in parked.checkpoints)
        content: dict[str, Any] = {
            "version": as_json(FORMAT),
            "pack": as_json(VERSION),
            "game": as_json(game_id),
            "report": [json.dumps(parked.report)],
            "setup": as_json(parked.setup),
            "counts_for_records": as_json(parked.eligibility.counts),
            "slowest_speed": as_json(parked.eligibility.slowest_speed),
            "now": self._snapshot(parked.saved),
            "checkpoints": row(checkpoints),
            "is_edited": as_json(parked.recording.is_edited),
            "is_partial": as_json(is_partial),
            "recording": row([text] for text in self._recorded(lines)),
        }
        yield from table(content.items())
        yield "\n"

    def _snapshot(self, saved: Snapshot) -> Iterator[str]:
        content = {
            "ticks": as_json(saved.ticks),
            "opening": self._once(saved.opening, _opening(saved.opening)),
            "things": _capture(saved.now),
            "dice": as_json(saved.dice),
            "counters": as_json(saved.counters),
        }
        return table(content.items())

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


def _capture(saved: Capture) -> Iterator[str]:
    cast = set(saved.cast)
    made = (_construction(name, made, name in cast) for name, made in saved.made.items())
    content = {
        "cast": as_json(saved.cast),
        "waiting": as_json(saved.waiting),
        "made": row(made),
        "values": as_json(saved.values()),
    }
    yield from table(content.items())


def _construction(name: str, made: Construction, is_in_cast: bool) -> Iterator[str]:
    """Arguments that a file cannot hold are left out, if the entity can do without them."""
    try:
        yield "".join(as_json([name, name_of(made.kind), *made[1:]]))
    except NotPlain:
        if made.needs_init and is_in_cast:
            raise
        yield from as_json([name, name_of(made.kind), None, {}, False])


def _opening(opening: Opening) -> Iterator[str]:
    def entity(name: str, made: Construction) -> list[str]:
        kwargs = {key: written(value) for key, value in made.kwargs.items()}
        return [json.dumps([name, made.kind.__name__, [*map(written, made.args or ())], kwargs])]

    content = {
        "level": as_json(opening.level),
        "ticks": as_json(opening.ticks),
        "dice": as_json(opening.dice),
        "before": _capture(opening.before),
        "cast": row(entity(*each) for each in opening.constructions.items()),
        "first": _capture(opening.first),
    }
    yield from table(content.items())


def sealed(text: str) -> bytes:
    """With a checksum: if a save that is whole does not play, the fault is the game's."""
    body = text.rstrip().removesuffix("}")
    return f"{body}{CHECKSUM}{zlib.crc32(body.encode())}}}\n".encode()


def is_whole(text: str, content: dict[str, Any]) -> bool:
    return zlib.crc32(text.rpartition(CHECKSUM)[0].encode(errors="replace")) == content.get(
        "checksum"
    )


def run_from(entry: Entry, content: dict[str, Any]) -> Run:
    return Run.resumed(entry, parked_from(entry, content))


def parked_from(entry: Entry, content: dict[str, Any], keeps_sliders: bool = False) -> Parked:
    """It may raise anything if the content is damaged."""
    game, setup = entry.game_class(), Setup(**vars(from_json(content["setup"])))
    if not keeps_sliders:  # their changes last only until the pack is closed
        setup = as_offered(game, setup)
    entry.game_class(setup.changes)  # the classes that the file names must be those in use
    recording = Script([], [], bool(content["is_edited"]), bool(content.get("is_partial")))
    for line in filter(None, "".join(content["recording"]).splitlines()):
        recording.lines.append(input_file.read_line(line.lower(), frozenset(), is_recorded=True))
    own = UNAIDED.at_speed(float(content["slowest_speed"]))
    eligibility = own if content["counts_for_records"] else own.after("tool")
    snapshots = [content["now"], *content["checkpoints"]]
    if content["version"] == 1:
        snapshots = list(map(from_format_1, snapshots))
    now, *checkpoints = map(_snapshot_from, snapshots)
    return Parked(setup, now, {}, recording, eligibility, None, None, tuple(checkpoints))


def _snapshot_from(content: dict[str, Any]) -> Snapshot:
    old, kinds = content["opening"], dict[str, type]()

    def stand_in(name: str) -> type:
        return kinds.setdefault(name, type(name, (), {"__module__": "scenes.gone"}))

    def capture_from(part: dict[str, Any]) -> Capture:
        made = {}
        for name, kind_name, *rest in map(from_json, part["made"]):
            kind = class_named(kind_name)
            if kind is None or not issubclass(kind, GameEntity):
                kind = stand_in(kind_name.rpartition(".")[2])
            made[name] = Construction(kind, *rest)
        values = copy_of(from_json(part["values"]))
        return Capture(list(part["cast"]), list(part["waiting"]), made, values)

    cast = {
        name: Construction(
            stand_in(kind), tuple(map(Written, args)), {k: Written(v) for k, v in kwargs.items()}
        )
        for name, kind, args, kwargs in old["cast"]
    }
    before, first, now = map(capture_from, (old["before"], old["first"], content["things"]))
    start = int(old["level"]), (FromFile, None), int(old["ticks"]), from_json(old["dice"])
    opening, counters = Opening(*start, before, cast, first), from_json(content["counters"])
    return Snapshot(int(content["ticks"]), opening, now, from_json(content["dice"]), counters)
