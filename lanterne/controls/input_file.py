"""Input files: a number of ticks on each line, then the actions held for that long.

    30 right up      # half a second, diagonally
    1 tap=8,9

A recording is the same, under a header of `name: value` lines.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import PLACES, Actions
from lanterne.disk import storage
from lanterne.disk.records import is_memory
from lanterne.errors import Mistake, phrase, quoted, suggest

FORMAT = 2  # which added the seats, `point` and `aim`
MOST_TICKS = 10_000_000
MOST_BYTES = 16 * 2**20
MOST_BYTES_RECORDED = 2**30  # a stick that never rests takes 4 MB an hour for each of its places
NUMPYS = re.compile(r"np\.\w+\((.*?)\)")  # 0.2.0 wrote a number of numpy's as np.float64(0.5)
HEADER = ["format", "version", "rules", "game", "seed", "level", "set", "today", "memory"]
HEADER += ["mode", "difficulty", "last"]


@dataclass
class Script:
    """The actions of a whole run. Looping over it gives one Actions for each tick."""

    lines: list[tuple[int, Actions]] = field(default_factory=list)
    header: list[tuple[str, str]] = field(default_factory=list)
    is_edited: bool = False  # the rules changed while it was being recorded
    is_partial: bool = False  # its beginning was too long to be kept in a saved game

    @property
    def ticks(self) -> int:
        return sum(ticks for ticks, _ in self.lines)

    def __iter__(self) -> Iterator[Actions]:
        for ticks, actions in self.lines:
            held = replace(actions, tap=None) if actions.tap else actions
            for tick in range(ticks):
                yield held if tick else actions  # a tap happens only once

    def add(self, actions: Actions) -> None:
        """Record one more tick."""
        if self.lines and actions.tap is None and self.lines[-1][1] == actions:
            self.lines[-1] = (self.lines[-1][0] + 1, actions)
        else:
            self.lines.append((1, actions))

    def cut(self, ticks: int) -> None:
        """Keep only the first ticks."""
        extra = self.ticks - ticks
        while extra > 0:
            length, actions = self.lines.pop()
            if length > extra:
                self.lines.append((length - extra, actions))
            extra -= length

    def as_text(self) -> str:
        rows = [f"{name}: {value}" for name, value in self.header] + [""]
        for ticks, actions in self.lines:
            places = {name: getattr(actions, name) for name in PLACES} | dict(actions.sticks)
            numbers = [f"{name}={at[0]},{at[1]}" for name, at in places.items() if at]
            rows.append(" ".join([str(ticks), *sorted(actions.held), *numbers]))
        return "\n".join(rows) + "\n"


def read(path: Path, game_id: str, known_actions: frozenset[str], levels: int) -> Script:
    try:
        is_recording = path.is_file() and starts_with_a_header(path)
        text = storage.read_text(path, MOST_BYTES_RECORDED if is_recording else MOST_BYTES)
    except OSError as error:
        raise Mistake(phrase("cannot read {path}: {cause}.", path, error.strerror)) from None

    script, total = Script(), 0
    understood: dict[str, tuple[int, Actions]] = {}  # long files repeat the same few lines
    for number, row in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        is_id = is_recording and row.startswith("game: ")  # a file's name may have a # in it
        line = (row if is_id else row.partition("#")[0]).strip()
        try:
            if ":" in line and not line[0].isdigit():
                script.header.append(_read_header(line, game_id, levels))
            elif line:
                if line not in understood:
                    understood[line] = read_line(line.lower(), known_actions, is_recording)
                script.lines.append(understood[line])
                total += understood[line][0]
            if total > MOST_TICKS * (100 if is_recording else 1):
                raise Mistake(
                    phrase("the file runs past the limit of {most} ticks.", f"{MOST_TICKS:,}")
                )
        except Mistake as mistake:
            raise Mistake(phrase("{path}, line {line}: {cause}", path, number, mistake)) from None
    return script


def starts_with_a_header(path: Path) -> bool:
    with path.open("rb") as file:
        return storage.decode(file.read(64))[0].lstrip("\ufeff").startswith("format:")


def _read_header(line: str, game_id: str, levels: int) -> tuple[str, str]:
    name, _, value = (part.strip() for part in line.partition(":"))
    name = name.lower()
    if name not in HEADER:
        raise Mistake(
            phrase(
                "a header has nothing called {name}: {advice}", quoted(name), suggest(name, HEADER)
            )
        )
    if name in ("format", "seed", "level", "last") and not re.fullmatch(r"-?[0-9]{1,30}", value):
        raise Mistake(phrase("the {name} must be a whole number, not {text}.", name, quoted(value)))
    if name == "format" and int(value) > FORMAT:
        raise Mistake(
            phrase(
                "format {format} needs a newer Lanterne; this one reads format {ours}.",
                value,
                FORMAT,
            )
        )
    if name == "level" and not 1 <= int(value) <= levels:
        raise Mistake(phrase("there is no level {level}: the last is level {last}.", value, levels))
    if name == "game" and value.casefold() != game_id.casefold():
        raise Mistake(
            phrase("this is a recording of {name}, not of {game}.", quoted(value), f"'{game_id}'")
        )
    if name == "today":
        read_date(value)
    if name == "memory":
        read_memory(value)
    return name, value


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Mistake(
            phrase("today is a date such as 2026-01-31, not {text}.", quoted(text))
        ) from None


def read_memory(text: str) -> tuple[str, float]:
    name, _, written = (part.strip() for part in text.partition("="))
    try:
        number = float(written)
    except ValueError:
        number = math.nan
    if not is_memory(name, number):
        raise Mistake(phrase("memory looks like NAME=NUMBER, not {text}.", quoted(text)))
    return name, int(number) if number.is_integer() else number


def read_line(
    line: str, known_actions: frozenset[str], is_recorded: bool = False
) -> tuple[int, Actions]:
    """What was recorded is taken as it is: a pilot may have asked for more than a person can."""
    line = NUMPYS.sub(r"\1", line) if is_recorded and "np." in line else line
    # Spaces are free, so "tap = 8, 9" is first closed up into one word.
    count, *words = re.sub(r" ?([=,:]) ?", r"\1", " ".join(line.split())).split()
    if not re.fullmatch(r"[0-9]+", count):
        raise Mistake(
            phrase("a line starts with a whole number of ticks, not with {text}.", quoted(count))
        )
    held, places, sticks = set(), {}, {}
    for word in words:
        name, equals, numbers = word.removeprefix("1:").partition("=")
        if name in places or name in sticks:
            raise Mistake(phrase("{name} is given twice.", name))
        if name in PLACES:
            places[name] = _read_place(name, numbers, is_recorded)
        elif name[1:] in (":move", ":aim") and (is_recorded or f"{name[0]}:up" in known_actions):
            sticks[name] = _read_place(name, numbers, is_recorded)
        elif name not in known_actions and not is_recorded:
            advice = suggest(name, [*known_actions, *PLACES])
            raise Mistake(
                phrase("this game has no action called {name}: {advice}", quoted(name), advice)
            )
        elif equals:
            raise Mistake(phrase("{name} takes no numbers.", name))
        else:
            held.add(name)
    ticks = int(count) if len(count) < 30 else MOST_TICKS + 1
    return ticks, Actions(frozenset(held), sticks=tuple(sticks.items()), **places)


def _read_place(name: str, numbers: str, is_recorded: bool) -> Point:
    try:
        x, y = map(float, numbers.replace("true", "1").replace("false", "0").split(","))
        if is_recorded:
            return Point(x, y)
    except ValueError:
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise Mistake(
            phrase(
                "{name} needs two numbers, as in {name}=1,0.5, not {text}.", name, quoted(numbers)
            )
        )
    if name.endswith(("move", "aim")) and max(abs(x), abs(y)) > 1:
        raise Mistake(
            phrase("{name} takes numbers from -1 to 1, not {text}.", name, quoted(numbers))
        )
    return Point(x, y)
