"""Each game's best results and what it remembers, kept in `records.json`."""

import contextlib
import json
import math
import re
from dataclasses import dataclass, field, replace
from typing import Any

from kit.host import storage
from kit.loading.errors import Mistake

FORMAT = 1
MOST_BYTES = 2**20

type Record = dict[str, float | str]  # the score, and the details that came with it


@dataclass(frozen=True)
class Result:
    """How well a finished game went. Its `record` sentence can use {score} and the details."""

    score: float
    lower_is_better: bool = False
    details: Record = field(default_factory=dict)
    category: str = "best"  # a game with several modes keeps a record for each

    def at_speed(self, speed: float) -> "Result":
        """A result says so if the game was slowed down for it."""
        slowed: Record = {"speed": round(speed * 100)} if speed < 1 else {}
        return replace(self, details=self.details | slowed)

    def as_record(self) -> Record:
        return {**self.details, "score": self.score}

    def beats(self, record: Record | None) -> bool:
        if record is None:
            return True
        best = float(record["score"])
        return self.score < best if self.lower_is_better else self.score > best


class Records:
    def __init__(self) -> None:
        self.path = storage.home() / "records.json"
        self.games: dict[str, dict[str, Record]] = {}
        self.memory: dict[str, dict[str, float]] = {}
        self._new_results: list[tuple[str, Result]] = []  # not in the file yet
        self._new_memory: dict[str, dict[str, float]] = {}
        self.set_aside_as = ""  # the new name of a file that could not be read
        try:
            self._load()
        except OSError:
            self.games = {}  # the pack must start; `submit` will meet the error again and tell it

    def best(self, game_id: str, category: str = "best") -> Record | None:
        return self.games.get(game_id, {}).get(category)

    def submit(self, game_id: str, result: Result) -> bool:
        """Keep the result if it is a record, and say whether it was. It may raise OSError."""
        with contextlib.suppress(OSError):
            self._load()  # another copy of the pack may have set records since we looked
        if not result.beats(self.best(game_id, result.category)):
            return False
        self._new_results.append((game_id, result))
        self.save()
        return True

    def remember(self, game_id: str, numbers: dict[str, float]) -> None:
        """Add to a game's memory. It may raise OSError."""
        for name, number in numbers.items():
            if not is_memory(name, number):
                raise ValueError(f"only a number with a plain name can be remembered: {name!r}")
        self._new_memory.setdefault(game_id, {}).update(numbers)
        self.save()

    def save(self) -> None:
        """Add what is new to the file. If that raises OSError, it is tried again the next time."""
        if not (self._new_results or self._new_memory):
            return
        self._add_what_is_new()
        with storage.locked(self.path):
            self._load()
            content = {"version": FORMAT, "games": self.games, "memory": self.memory}
            storage.write_atomically(self.path, json.dumps(content, indent=2).encode() + b"\n")
        self._new_results, self._new_memory = [], {}

    def _add_what_is_new(self) -> None:
        for game_id, result in self._new_results:
            if result.beats(self.best(game_id, result.category)):
                self.games.setdefault(game_id, {})[result.category] = result.as_record()
        for game_id, numbers in self._new_memory.items():
            self.memory.setdefault(game_id, {}).update(numbers)

    def _load(self) -> None:
        if not self.path.exists():
            return
        try:
            content = json.loads(storage.read_text(self.path, MOST_BYTES))
            self.games, self.memory = _games_in(content), _memory_in(content)
        except (ValueError, RecursionError, OverflowError, Mistake, IsADirectoryError):
            self.set_aside_as = storage.set_aside(self.path).name
        self._add_what_is_new()


def _games_in(content: Any) -> dict[str, dict[str, Record]]:
    match content:
        case {"version": version, "games": dict(games)} if version == FORMAT:
            if all(
                isinstance(g, dict) and all(map(_is_record, g.values())) for g in games.values()
            ):
                return games
    raise ValueError("not a records file that this version knows")


def _memory_in(content: dict[str, Any]) -> dict[str, dict[str, float]]:
    memory = content.get("memory", {})
    if isinstance(memory, dict) and all(
        isinstance(numbers, dict) and all(is_memory(*entry) for entry in numbers.items())
        for numbers in memory.values()
    ):
        return memory
    raise ValueError("not a memory that this version knows")


def is_memory(name: Any, number: Any) -> bool:
    """Names are kept plain, so that a recording can hold them in its header."""
    is_plain = isinstance(name, str) and re.fullmatch(r"[\w.-]+", name) is not None
    return is_plain and type(number) in (int, float) and math.isfinite(number)


def _is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and type(record.get("score")) in (int, float)
        and math.isfinite(record["score"])
        and all(isinstance(detail, int | float | str) for detail in record.values())
    )
