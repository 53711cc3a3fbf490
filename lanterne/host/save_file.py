"""A run as the text of a saved game, and back.

It is taken up again as after a live edit: the level is set up from today's files, and gets what
play had changed. So a save outlives new fields, renamed classes and moved walls.
"""

import dataclasses
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import as_offered
from lanterne.controls import input_file
from lanterne.controls.actions import Actions
from lanterne.controls.input_file import Script
from lanterne.disk.version import VERSION
from lanterne.errors import Mistake, phrase
from lanterne.host.eligibility import UNAIDED
from lanterne.host.run import Parked, Run
from lanterne.rules.game import Game, Setup
from lanterne.saving import old_saves
from lanterne.saving.json_values import joined, listed, table_as_json, table_from, weight_of
from lanterne.saving.portable import Portable, Start, made_portable
from lanterne.saving.tables import GAME, Table, reached

FORMAT = 3
MOST_BYTES = 32 * 2**20
LINES_AT_ONCE = 40  # of the recording
MOST_LINES = 10_000  # three minutes of a stick that never rests. A longer recording is not kept
CHECKSUM = ', "checksum": '


class TooLarge(Mistake):
    def __init__(self, kind: str, name: str) -> None:
        limit = MOST_BYTES // 2**20
        cause = phrase(
            "{name} of {kind} is too large to save: a save holds {size} MB at most",
            name,
            kind,
            limit,
        )
        super().__init__(cause)
        self.kind, self.name = kind, name


class Writer:
    """It keeps the text of what does not change from one save of a run to the next."""

    def __init__(self) -> None:
        self._known: list[tuple[Start, str]] = []
        self._recording: list[tuple[object, str]] = []  # the lines of each piece, and their text

    def pieces(self, game_id: str, parked: Parked) -> Iterator[str]:
        """The text, bit by bit. It raises TooLarge as soon as it is."""
        recording = dataclasses.replace(parked.recording, lines=list(parked.recording.lines))
        return self._pieces(game_id, parked._replace(recording=recording))  # the game goes on

    def _pieces(self, game_id: str, parked: Parked) -> Iterator[str]:
        moments, size = [], 0
        for saved in (parked.saved, *parked.checkpoints):
            steps = made_portable(saved)
            try:
                while True:
                    yield next(steps) or ""
            except StopIteration as end:
                moments.append(end.value)
        for piece in self._text(game_id, parked, moments):
            if (size := size + len(piece)) > MOST_BYTES - 100:
                raise TooLarge(*heaviest_in(moments[0].now))
            yield piece

    def _text(self, game_id: str, parked: Parked, moments: list[Portable]) -> Iterator[str]:
        lines = parked.recording.lines
        is_partial = parked.recording.is_partial or len(lines) > MOST_LINES
        if is_partial:
            needed = [
                each.needs_actions_from for each in moments if each.needs_actions_from < each.ticks
            ]
            lines = from_tick(lines, min(needed, default=moments[0].ticks))
        in_use = {id(each.opening) for now in moments for each in (now, now.start) if each}
        self._known = [each for each in self._known if id(each[0]) in in_use]
        openings: list[Start] = []
        now, *checkpoints = (self._moment(each, openings) for each in moments)
        plain = {
            "version": FORMAT,
            "pack": VERSION,
            "game": game_id,
            "module": moments[0].now.rows[GAME].kind.rpartition(".")[0],
            "report": parked.report,
            "setup": vars(parked.setup),
            "counts_for_records": parked.eligibility.counts,
            "slowest_speed": parked.eligibility.slowest_speed,
            "is_edited": parked.recording.is_edited,
            "is_partial": is_partial,
        }
        content: dict[str, Any] = {n: [json.dumps(v, default=str)] for n, v in plain.items()} | {
            "now": now,
            "checkpoints": listed(checkpoints),
            "openings": listed(map(self._opening, openings)),  # by then, the list is complete
            "recording": listed([text] for text in self._recorded(lines)),
        }
        yield from joined(content.items())
        yield "\n"

    def _moment(self, saved: Portable, openings: list[Start]) -> Iterator[str]:
        if not any(each is saved.opening for each in openings):
            openings.append(saved.opening)
        place = next(place for place, each in enumerate(openings) if each is saved.opening)
        content = {
            "ticks": [str(saved.ticks)],
            "opening": [str(place)],
            "is_whole": [json.dumps(saved.is_whole)],
            "things": table_as_json(saved.now, saved.opening.first),
            "start": self._moment(saved.start, openings) if saved.start else ["null"],
        }
        yield from joined(content.items())

    def _opening(self, opening: Start) -> Iterator[str]:
        if text := next((text for known, text in self._known if known is opening), ""):
            yield text
            return
        content = {
            "level": [str(opening.level)],
            "ticks": [str(opening.ticks)],
            "before": table_as_json(opening.before) if opening.before else ["null"],
            "lasting": [json.dumps(opening.lasting)],
            "is_data": [json.dumps(opening.is_data)],
            "first": table_as_json(opening.first, is_first=True),
        }
        made = []
        for piece in joined(content.items()):
            made.append(piece)
            yield piece
        self._known.append((opening, "".join(made)))

    def _recorded(self, lines: list[Any]) -> Iterator[str]:
        for index, start in enumerate(range(0, len(lines), LINES_AT_ONCE)):
            some = lines[start : start + LINES_AT_ONCE]
            if index >= len(self._recording) or self._recording[index][0] != some:
                self._recording[index:] = [(some, json.dumps(Script(some).as_text()))]
            yield self._recording[index][1]


def from_tick(lines: list[tuple[int, Actions]], tick: int) -> list[tuple[int, Actions]]:
    """The same recording, but with nothing done before this tick."""
    left, kept = sum(ticks for ticks, _ in lines) - tick, []
    for ticks, actions in reversed(lines):
        if left <= 0:
            break
        is_cut = ticks > left
        kept.append(
            (min(ticks, left), dataclasses.replace(actions, tap=None) if is_cut else actions)
        )
        left -= ticks
    return [(tick, Actions())] * bool(tick) + kept[::-1]


def heaviest_in(table: Table) -> tuple[str, str]:
    """The class and the name of the attribute that leads to the most."""
    rows, counted, weights = table.rows, set[int](), Counter[tuple[str, str]]()

    def inner(number: int) -> list[Any]:
        return [] if rows[number].role == "entity" or number in counted else rows[number].refs

    for row in rows.values():
        for name, value in row.fields.items() if row.role == "entity" or row.home else ():
            one = row._replace(values=(value,))
            things = [n for n in reached([*one.refs], inner) if n not in counted]
            things = [n for n in things if rows[n].role != "entity"]
            counted.update(things)
            key = row.kind.rpartition(".")[2] if row.role == "entity" else str(row.home[-1]), name
            weights[key] += weight_of(one) + sum(weight_of(rows[n]) for n in things)
    return weights.most_common(1)[0][0]


def sealed(text: str) -> bytes:
    """With a checksum: if a save that is whole does not play, the fault is the game's."""
    body = text.rstrip().removesuffix("}")
    return f"{body}{CHECKSUM}{zlib.crc32(body.encode())}}}\n".encode()


def is_whole(text: str, content: dict[str, Any]) -> bool:
    return zlib.crc32(text.rpartition(CHECKSUM)[0].encode(errors="replace")) == content.get(
        "checksum"
    )


def run_from(entry: Entry, content: dict[str, Any], keeps_sliders: bool = False) -> Run:
    return Run.resumed(entry, parked_from(entry, content, keeps_sliders))


def parked_from(entry: Entry, content: dict[str, Any], keeps_sliders: bool = False) -> Parked:
    """It may raise anything if the content is damaged."""
    game, is_old = entry.game_class(), content["version"] < FORMAT
    given = old_saves.setup_in(content) if is_old else content["setup"]
    setup = Setup(**given | {"today": given["today"] and date.fromisoformat(given["today"])})
    if not keeps_sliders:  # their changes last only until the pack is closed
        setup = as_offered(game, setup)
    content = _moved(content, entry.game_class(setup.changes))  # and its classes are now in use
    recording = Script([], [], bool(content["is_edited"]), bool(content.get("is_partial")))
    for line in filter(None, "".join(content["recording"]).splitlines()):
        recording.lines.append(input_file.read_line(line, frozenset(), is_recorded=True))
    own = UNAIDED.at_speed(float(content["slowest_speed"]))
    eligibility = own if content["counts_for_records"] else own.after("tool")
    now, *checkpoints = (old_saves.moments_in if is_old else _moments_in)(content)
    return Parked(setup, now, {}, recording, eligibility, None, None, tuple(checkpoints))


def _moved(content: dict[str, Any], game: type[Game]) -> dict[str, Any]:
    """A module is named after its file, which may have been renamed, or put in a folder."""
    old = f"scenes.{content['game']}"
    new = ".".join(game.__module__.split(".")[:2])
    old_main = content.get("module", old).replace(old, new, 1)
    if (old, old_main) == (new, game.__module__):
        return content

    def today(found: re.Match[str]) -> str:
        name = new + found[1]
        module, _, last = name.rpartition(".")
        if name == old_main or (module == old_main and name not in game._kit_modules):
            name = game.__module__ + f".{last}" * (name != old_main)
        return json.dumps(name, ensure_ascii=False)

    text = json.dumps(content, ensure_ascii=False)
    return json.loads(re.sub(rf'"{re.escape(old)}((\.\w+)*)"', today, text))


def _moments_in(content: dict[str, Any]) -> list[Portable]:
    def opening_from(part: dict[str, Any]) -> Start:
        before = part["before"] and table_from(part["before"])
        start = int(part["level"]), int(part["ticks"]), before, table_from(part["first"])
        return Start(*start, tuple(part["lasting"]), bool(part["is_data"]))

    def moment_from(part: dict[str, Any]) -> Portable:
        opening, start = openings[part["opening"]], part["start"] and moment_from(part["start"])
        now = table_from(part["things"], opening.first)
        return Portable(int(part["ticks"]), opening, now, bool(part["is_whole"]), start)

    openings = list(map(opening_from, content["openings"]))
    return list(map(moment_from, [content["now"], *content["checkpoints"]]))
