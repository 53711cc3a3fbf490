"""Each game's best results and what it remembers, kept in `records.json`."""

import contextlib
import errno
import json
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from lanterne.disk import storage
from lanterne.disk.memory import as_json, is_memory
from lanterne.disk.reports import simplified
from lanterne.errors import phrase

FORMAT = 2  # in 1, a game remembered only numbers
MOST_BYTES = 2**20
MOST_DETAILS, LONGEST_DETAIL = 50, 200
DAMAGED = (*storage.DAMAGED, IsADirectoryError)

type Record = dict[str, float | str]  # the score, and the details that came with it


@dataclass(frozen=True)
class Result:
    """How well a finished game went. Its `record` sentence can use {score} and the details."""

    score: float
    lower_is_better: bool = False
    details: Record = field(default_factory=dict)
    category: str = "best"  # a game with several modes keeps a record for each

    def __post_init__(self) -> None:
        """It holds only what the file can give back."""
        score = simplified(self.score)
        if not _is_number(score):
            raise ValueError(phrase("a score must be a number, not {text}", repr(self.score)))
        plain = {"score": score, "details": _details(self.details), "category": str(self.category)}
        for name, value in plain.items():
            object.__setattr__(self, name, value)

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
        self.memory: dict[str, dict[str, Any]] = {}
        self._new_results: list[tuple[str, Result]] = []  # not in the file yet
        self._new_memory: dict[str, dict[str, Any]] = {}
        self.set_aside_as = ""  # the new name of a file that could not be read
        with contextlib.suppress(OSError):  # the pack must start: `submit` will tell of it
            self._load()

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

    def remember(self, game_id: str, things: dict[str, Any]) -> None:
        """Add to a game's memory. It may raise OSError."""
        self._new_memory.setdefault(game_id, {}).update(as_json(things))
        self.save()

    def save(self) -> None:
        """Add what is new to the file. If that raises OSError, it is tried again the next time."""
        if not (self._new_results or self._new_memory):
            return
        self._add_what_is_new()
        with storage.locked(self.path):
            self._load()
            content = {"version": FORMAT, "games": self.games, "memory": self.memory}
            text = json.dumps(content, indent=2).encode() + b"\n"
            if len(text) > MOST_BYTES:  # it could not be read back: what is new must go
                self._new_results, self._new_memory, self.games, self.memory = [], {}, {}, {}
                self._load()
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            storage.write_atomically(self.path, text)
        self._new_results, self._new_memory = [], {}

    def _add_what_is_new(self) -> None:
        for game_id, result in self._new_results:
            if result.beats(self.best(game_id, result.category)):
                self.games.setdefault(game_id, {})[result.category] = result.as_record()
        for game_id, things in self._new_memory.items():
            self.memory.setdefault(game_id, {}).update(things)

    def _load(self) -> None:
        """An entry that makes no sense is left out. The file is kept as it was, to be mended."""
        if not self.path.exists():
            return
        try:
            content = json.loads(storage.read_text(self.path, MOST_BYTES))
            games, memory = content["games"], content.get("memory", {})
            if content["version"] not in (1, FORMAT):
                raise ValueError("not a records file that this version knows")
            games, memory = _good(games, _is_record), _good(memory, is_memory)
        except DAMAGED:
            self.set_aside_as = storage.set_aside(self.path).name
        else:
            self.games = {
                game: {
                    name: _details(best) | {"score": best["score"]} for name, best in own.items()
                }
                for game, own in games.items()
            }
            self.memory = memory
            if (games, memory) != (content["games"], content.get("memory", {})):
                self.set_aside_as = storage.set_aside(self.path).name
                kept = {"version": FORMAT, "games": self.games, "memory": memory}
                storage.write_atomically(self.path, json.dumps(kept).encode())
        self._add_what_is_new()


def _good(games: dict[str, Any], is_good: Callable[[str, Any], bool]) -> dict[str, Any]:
    tables = {game: own for game, own in games.items() if isinstance(own, dict)}
    return {game: {n: own[n] for n in own if is_good(n, own[n])} for game, own in tables.items()}


def _is_record(category: str, record: Any) -> bool:
    return isinstance(record, dict) and _is_number(record.get("score"))


def _is_number(number: Any) -> bool:
    return type(number) in (int, float) and abs(number) < 1e300


def _details(details: dict[Any, Any]) -> Record:
    """Each is a number or a short text."""
    first = list(simplified(dict(details)).items())[:MOST_DETAILS]
    return {name[:LONGEST_DETAIL]: _detail(value) for name, value in first}


def _detail(value: Any) -> float | str:
    return value if _is_number(value) or type(value) is bool else str(value)[:LONGEST_DETAIL]
