"""Input files: a number of ticks on each line, then the actions held for that long.

    30 right up      # half a second, diagonally
    1 tap=8,9

A recording is the same, under a header of `name: value` lines.
"""

import contextlib
import json
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import LONGEST_TEXT, PLACES, Actions
from lanterne.disk import storage
from lanterne.disk.memory import is_memory
from lanterne.errors import Mistake, quoted, suggest

FORMAT = 3  # 2 added the seats, `point` and `aim`; 3, `choose`, `text`, and JSON as memory
MOST_TICKS = 10_000_000
MOST_BYTES = 16 * 2**20
MOST_BYTES_RECORDED = 2**30  # a stick that never rests takes 4 MB an hour for each of its places
NUMPYS = re.compile(r"np\.\w+\((.*?)\)")  # 0.2.0 wrote a number of numpy's as np.float64(0.5)
TYPED = re.compile(r"(?i)\stext\s*=\s*(\S+)?")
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
            held = actions
            if actions.is_momentary:
                held = replace(actions, tap=None, choose=None, text=None)
            for tick in range(ticks):
                yield held if tick else actions  # a tap happens only once

    def add(self, actions: Actions) -> None:
        """Record one more tick."""
        if self.lines and not actions.is_momentary and self.lines[-1][1] == actions:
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

    def wait_for(self, is_a_move: Callable[[Actions], bool]) -> None:
        """Do nothing until the first move. A turn of the view is kept until then."""
        turn = Point(0, 0)
        for index, (ticks, actions) in enumerate(self.lines):
            if ticks and is_a_move(actions):
                if turn.length:
                    first = replace(actions, look=turn + (actions.look or (0, 0)))
                    rest = replace(actions, tap=None, choose=None, text=None)
                    self.lines[index : index + 1] = [(1, first), (ticks - 1, rest)]
                return
            turn += (actions.look or Point(0, 0)) * ticks
            self.lines[index] = (ticks, Actions())

    def as_text(self) -> str:
        rows = [f"{name}: {value}" for name, value in self.header] + [""]
        for ticks, actions in self.lines:
            places = {name: getattr(actions, name) for name in PLACES} | dict(actions.sticks)
            numbers = [f"{name}={at[0]},{at[1]}" for name, at in places.items() if at]
            numbers += [f"choose={actions.choose}"] if actions.choose else []
            numbers += [] if actions.text is None else [f"text={encoded(actions.text)}"]
            rows.append(" ".join([str(ticks), *sorted(actions.held), *numbers]))
        return "\n".join(rows) + "\n"


def read(path: Path, game_id: str, known_actions: frozenset[str], levels: int) -> Script:
    try:
        is_recording = path.is_file() and starts_with_a_header(path)
        text = storage.read_text(path, MOST_BYTES_RECORDED if is_recording else MOST_BYTES)
    except OSError as error:
        raise Mistake("cannot read {path}: {cause}.", path, error.strerror) from None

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
                    understood[line] = read_line(line, known_actions, is_recording)
                script.lines.append(understood[line])
                total += understood[line][0]
            if total > MOST_TICKS * (100 if is_recording else 1):
                raise Mistake("the file runs past the limit of {most} ticks.", f"{MOST_TICKS:,}")
        except Mistake as mistake:
            raise Mistake("{path}, line {line}: {cause}", path, number, mistake) from None
    return script


def starts_with_a_header(path: Path) -> bool:
    with path.open("rb") as file:
        return storage.decode(file.read(64))[0].lstrip("\ufeff").startswith("format:")


def _read_header(line: str, game_id: str, levels: int) -> tuple[str, str]:
    name, _, value = (part.strip() for part in line.partition(":"))
    name = name.lower()
    if name not in HEADER:
        raise Mistake(
            "a header has nothing called {name}: {advice}", quoted(name), suggest(name, HEADER)
        )
    if name in ("format", "seed", "level", "last") and not re.fullmatch(r"-?[0-9]{1,30}", value):
        raise Mistake("the {name} must be a whole number, not {text}.", name, quoted(value))
    if name == "format" and int(value) > FORMAT:
        raise Mistake(
            "format {format} needs a newer Lanterne; this one reads format {ours}.", value, FORMAT
        )
    if name == "level" and not 1 <= int(value) <= levels:
        raise Mistake("there is no level {level}: the last is level {last}.", value, levels)
    if name == "game" and value.casefold() != game_id.casefold():
        raise Mistake(
            "this is a recording of {name}, not of {game}.", quoted(value), f"'{game_id}'"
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
        raise Mistake("today is a date such as 2026-01-31, not {text}.", quoted(text)) from None


def encoded(text: str, safe: str = "") -> str:
    return quote(text, safe, errors="replace")


def memory_line(name: str, value: Any) -> str:
    return f"{encoded(name)}={encoded(json.dumps(value), ' ,:[]{}+"')}"


def read_memory(text: str) -> tuple[str, Any]:
    name, _, written = (unquote(part.strip()) for part in text.partition("="))
    with contextlib.suppress(ValueError, RecursionError):
        is_a_number = re.match(r"[-+.\d]", written) and not re.fullmatch(r"-?[1-9]\d*", written)
        value = float(written) if is_a_number else json.loads(written)
        if is_memory(name, value):
            return name, int(value) if written.lstrip("+-").isdigit() else value
    raise Mistake("memory looks like {code}, not {text}.", "coins=3", quoted(text))


def read_line(
    line: str, known_actions: frozenset[str], is_recorded: bool = False
) -> tuple[int, Actions]:
    """What was recorded is taken as it is: a pilot may have asked for more than a person can."""
    answers: dict[str, Any] = {}
    if "=" in line and (typed := TYPED.search(line)):  # it alone keeps its capitals
        answers["text"], line = _read_text(typed[1] or ""), TYPED.sub("", line, count=1)
    line = line.lower()
    line = NUMPYS.sub(r"\1", line) if is_recorded and "np." in line else line
    # Spaces are free, so "tap = 8, 9" is first closed up into one word.
    count, *words = re.sub(r" ?([=,:]) ?", r"\1", " ".join(line.split())).split()
    if not re.fullmatch(r"[0-9]+", count):
        raise Mistake("a line starts with a whole number of ticks, not with {text}.", quoted(count))
    held, sticks = set(), {}
    places: dict[str, Any] = {}
    for word in words:
        name, equals, numbers = word.removeprefix("1:").partition("=")
        if name in places or name in sticks or (equals and name in answers):
            raise Mistake("{name} is given twice.", name)
        if name == "choose" and equals:
            answers[name] = _read_choice(numbers)
        elif name in PLACES:
            places[name] = _read_place(name, numbers, is_recorded)
        elif name[1:] in (":move", ":aim") and (is_recorded or f"{name[0]}:up" in known_actions):
            sticks[name] = _read_place(name, numbers, is_recorded)
        elif name not in known_actions and not is_recorded:
            advice = suggest(name, [*known_actions, *PLACES])
            raise Mistake("this game has no action called {name}: {advice}", quoted(name), advice)
        elif equals:
            raise Mistake("{name} takes no numbers.", name)
        else:
            held.add(name)
    ticks = int(count) if len(count) < 30 else MOST_TICKS + 1
    return ticks, Actions(frozenset(held), sticks=tuple(sticks.items()), **places, **answers)


def _read_text(written: str) -> str:
    if len(text := unquote(written)) > LONGEST_TEXT:
        raise Mistake("a text has at most {most} letters.", LONGEST_TEXT)
    return text


def _read_choice(written: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", written):
        raise Mistake("choose needs a number from 1, as in choose=2, not {text}.", quoted(written))
    return int(written)


def _read_place(name: str, numbers: str, is_recorded: bool) -> Point:
    try:
        x, y = map(float, numbers.replace("true", "1").replace("false", "0").split(","))
        if is_recorded:
            return Point(x, y)
    except ValueError:
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise Mistake(
            "{name} needs two numbers, as in {name}=1,0.5, not {text}.", name, quoted(numbers)
        )
    if name.endswith(("move", "aim")) and max(abs(x), abs(y)) > 1:
        raise Mistake("{name} takes numbers from -1 to 1, not {text}.", name, quoted(numbers))
    return Point(x, y)
