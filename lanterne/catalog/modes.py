"""From a mode, a level and a difficulty to a Setup, and from a Setup to the record that it is for.

A record's category is "best" in the first mode. In any other it is like "rooms-3-hard".
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from lanterne.disk.records import Record, Records
from lanterne.errors import Mistake, quoted, suggest
from lanterne.rules.game import Game, Mode, Setup

USUAL = "default"  # what the one mode is called, of a game that names none
DIFFICULTIES = ("easy", "", "hard")


def modes_of(game: type[Game]) -> dict[str, Mode]:
    return game.modes or {USUAL: Mode()}


def difficulties_of(game: type[Game]) -> list[str]:
    own = game.difficulties if isinstance(game.difficulties, dict) else {}
    own = {name: changes for name, changes in own.items() if isinstance(changes, dict)}
    return [name for name in DIFFICULTIES if name in own or not name]


def medals_of(game: type[Game]) -> dict[str, Callable[[Any], bool]]:
    own = game.medals if isinstance(game.medals, dict) else {}
    return {str(name): rule for name, rule in own.items() if callable(rule)}


def named(text: str, choices: list[str], what: str) -> str:
    for name in choices:
        if name.casefold() == text.strip().casefold():
            return name
    name, advice = quoted(text), suggest(text, choices)
    if what == "mode":
        raise Mistake("there is no mode called {name}: {advice}", name, advice)
    raise Mistake("there is no difficulty called {name}: {advice}", name, advice)


def in_mode(setup: Setup, game: type[Game], mode: str, difficulty: str = "") -> Setup:
    """Its changes are those of the mode and of the difficulty, and no others."""
    modes = modes_of(game)
    mode = named(mode, [*modes], "mode") if mode else next(iter(modes))
    offered = [name or "normal" for name in difficulties_of(game)]
    difficulty = named(difficulty or "normal", offered, "difficulty").replace("normal", "")
    changes = modes[mode].changes | (game.difficulties[difficulty] if difficulty else {})
    mode = "" if mode == next(iter(modes)) else mode
    return replace(setup, mode=mode, difficulty=difficulty, changes=changes)


def every_level_of(game: type[Game]) -> Iterator[Setup]:
    for mode in modes_of(game):
        for level in range(1, game.levels_in(mode) + 1):
            yield in_mode(Setup(level=level), game, mode)


def start_of(setup: Setup, game: type[Game], mode: str, level: int = 0) -> Setup:
    """A mode that has levels of its own is played one level at a time."""
    level = level or min(modes_of(game)[mode].levels, 1)
    first = replace(setup, level=max(level, 1), last_level=level)
    return in_mode(first, game, mode, setup.difficulty)


def mode_of(game: type[Game], setup: Setup) -> str:
    """0.2.0 knew a mode only by its changes."""
    modes = modes_of(game)
    alike = (name for name in modes if modes[name].changes == setup.changes)
    return setup.mode if setup.mode in modes else next(alike, next(iter(modes)))


def as_offered(game: type[Game], setup: Setup) -> Setup:
    """Without what sliders have changed, and without a mode that the game no longer has."""
    if not (setup.mode or setup.changes):
        return setup
    difficulty = setup.difficulty if setup.difficulty in difficulties_of(game) else ""
    return in_mode(setup, game, mode_of(game, setup), difficulty)


def category_of(game: type[Game], setup: Setup) -> str:
    mode = game.modes.get(setup.mode, Mode())
    level = str(setup.last_level) if mode.levels > 1 else ""
    day = str(setup.today) if mode.seed_of_the_day else ""
    return "-".join(filter(None, (setup.mode or "best", level, day, setup.difficulty)))


def has_record(records: dict[str, Record], category: str) -> bool:
    """At any difficulty."""
    return any(f"{category}-{each}".rstrip("-") in records for each in DIFFICULTIES)


def open_modes(game: type[Game], records: dict[str, Record]) -> list[str]:
    needed = {name: category_named(game, mode.needs) for name, mode in modes_of(game).items()}
    return [name for name, each in needed.items() if not each or has_record(records, each)]


def needed_for(game: type[Game], mode: str) -> str:
    """The mode that unlocks it."""
    needs = modes_of(game)[mode].needs
    return next(iter(modes_of(game))) if needs == "best" else needs


def level_to_win(game: type[Game], mode: str, records: dict[str, Record]) -> int:
    """The first of the mode's own levels that has no record, or else 0."""
    levels = range(1, modes_of(game)[mode].levels + 1)
    return next((level for level in levels if not has_record(records, f"{mode}-{level}")), 0)


def category_named(game: type[Game], needs: str) -> str:
    """A mode's name stands for its record, or for that of its last level."""
    modes = game.modes
    if needs not in modes:
        return needs
    if needs == next(iter(modes)):
        return "best"
    return f"{needs}-{modes[needs].levels}" if modes[needs].levels > 1 else needs


def is_open(game: type[Game], setup: Setup, records: dict[str, Record]) -> bool:
    """Whether the player has earned this start, and it is one that the game offers."""
    mode, level = mode_of(game, setup), setup.level
    if mode not in open_modes(game, records) or setup.changes != as_offered(game, setup).changes:
        return False
    if not modes_of(game)[mode].levels:
        return level == 1
    return setup.last_level == level and (level == 1 or has_record(records, f"{mode}-{level - 1}"))


def progress_in(game: type[Game], records: dict[str, Record]) -> tuple[int, int]:
    """How many of its modes and levels have been won, and how many there are."""
    categories = ["best"]
    for name, mode in [*game.modes.items()][1:]:
        levels = [f"{name}-{level + 1}" for level in range(mode.levels)]
        categories += [] if mode.seed_of_the_day else levels or [name]
    return sum(has_record(records, each) for each in categories), len(categories)


def medals_won(records: Records, game_id: str, category: str) -> set[str]:
    kept = (name.partition(".") for name in records.memory.get(f"{game_id}/medals", {}))
    return {medal for where, _, medal in kept if where == category}


def keep_medals(records: Records, game_id: str, category: str, medals: set[str]) -> None:
    """They are kept as the memory of a game that does not exist. It may raise OSError."""
    if new := medals - medals_won(records, game_id, category):
        records.remember(f"{game_id}/medals", {f"{category}.{medal}": 1 for medal in new})
