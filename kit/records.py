"""Each game's best result, kept in `records.json`."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from kit import storage
from kit.errors import Mistake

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
        self.set_aside_as = ""  # the new name of a file that could not be read
        try:
            self._load()
        except OSError:
            self.games = {}  # the pack must start; `submit` will meet the error again and tell it

    def best(self, game_id: str, category: str = "best") -> Record | None:
        return self.games.get(game_id, {}).get(category)

    def submit(self, game_id: str, result: Result) -> bool:
        """Keep the result if it is a record, and say whether it was. It may raise OSError."""
        self._load()  # another copy of the pack may have set records since we looked
        if not result.beats(self.best(game_id, result.category)):
            return False
        self.games.setdefault(game_id, {})[result.category] = result.as_record()
        text = json.dumps({"version": FORMAT, "games": self.games}, indent=2)
        storage.write_atomically(self.path, text.encode() + b"\n")
        return True

    def _load(self) -> None:
        if not self.path.exists():
            return
        try:
            self.games = _games_in(json.loads(storage.read_text(self.path, MOST_BYTES)))
        except (ValueError, RecursionError, OverflowError, Mistake, IsADirectoryError):
            self.set_aside_as = storage.set_aside(self.path).name


def _games_in(content: Any) -> dict[str, dict[str, Record]]:
    match content:
        case {"version": version, "games": dict(games)} if version == FORMAT:
            if all(
                isinstance(g, dict) and all(map(_is_record, g.values())) for g in games.values()
            ):
                return games
    raise ValueError("not a records file that this version knows")


def _is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and type(record.get("score")) in (int, float)
        and math.isfinite(record["score"])
        and all(isinstance(detail, int | float | str) for detail in record.values())
    )
