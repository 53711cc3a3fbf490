"""What passes between a run and the world outside it: the date, records, memory and modes.

The rules never read a file or the clock. What they need of either is put in their Setup, which a
recording keeps, so that the game replays the same on any other day and machine.
"""

import contextlib
import re
from argparse import Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path

from lanterne.app.play import recordings
from lanterne.catalog import modes
from lanterne.catalog.entry import Entry
from lanterne.clock import ticks_in
from lanterne.controls.actions import Actions
from lanterne.disk import storage
from lanterne.disk.records import Records, Result
from lanterne.host.eligibility import Eligibility
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.rules.game import Game, Mode, Setup

LINGER = 5  # seconds that a replay goes on after its last action, to show the ending


def today() -> date:
    return date.today()


def dated(setup: Setup, entry: Entry, keeps_seed: bool = False) -> Setup:
    """A daily game is told the date, and gets the day's seed unless another was asked for."""
    day = today()
    game = entry.game_class()
    with guarded(entry.main_file):
        seed = (game.modes.get(setup.mode, Mode()).seed_of_the_day or game.seed_of_the_day)(day)
    if seed is None:
        return replace(setup, today=None)
    return replace(setup, today=day, seed=setup.seed if keeps_seed else seed)


def new_run(
    entry: Entry, setup: Setup, eligibility: Eligibility, records: Records, pilot: str | None = None
) -> Run:
    """A player's own go starts with what earlier ones remembered."""
    if eligibility.is_a_players:
        setup = replace(setup, memory=dict(records.memory.get(entry.key, {})))
    return Run(entry, setup, None, pilot, eligibility)


def with_memory_of_now(run: Run, records: Records) -> Run:
    """A level that an edit has restarted must not begin again from what it remembered long ago."""
    if run.game.ticks or not (run.restarted_because and run.eligibility.is_a_players):
        return run
    if run.game.setup.memory == records.memory.get(run.entry.key, {}):
        return run
    fresh = new_run(run.entry, run.game.setup, run.eligibility, records, run.pilot_name)
    fresh.restarted_because, fresh.lost_place = run.restarted_because, run.lost_place
    run.close()
    return fresh


def medals_earned(game: Game) -> set[str]:
    rules = modes.medals_of(type(game))
    return {name for name in rules if game.outcome == "won" and rules[name](game)}


def within_reach(run: Run, records: Records) -> list[str | int]:
    """The modes that the player has earned, and the levels of this one."""
    game, own = type(run.game), records.games.get(run.entry.key, {})
    mode = modes.mode_of(game, run.game.setup)
    levels = range(2, modes.modes_of(game)[mode].levels + 1)
    earned = [level for level in levels if modes.has_record(own, f"{mode}-{level - 1}")]
    return [*earned, *modes.open_modes(game, own)]


def keep(run: Run, records: Records) -> bool:
    """Save what the last tick asked to. True if it ended with a record. It may raise OSError."""
    is_record = False
    for event in run.game.events if run.eligibility.is_a_players and not run.pilot else []:
        if event.name == "remember":
            records.remember(run.entry.key, event.details)
    for event in run.game.events if run.eligibility.counts else []:
        if isinstance(result := event.details.get("result"), Result):
            submit(run, result, records)
        elif event.name in ("won", "lost") and (result := run.game.result()):
            # A high score stands however the game ends, but to lose quickly is no record time.
            counts = event.name == "won" or not result.lower_is_better
            is_record = counts and submit(run, result, records)
        if event.name == "won":
            category = modes.category_of(type(run.game), run.game.setup)
            modes.keep_medals(records, run.entry.key, category, medals_earned(run.game))
            if run.game.setup.last_level and run.game.result() is None:
                submit(run, Result(round(run.game.seconds, 1), True), records)  # to unlock the next
    return is_record


def submit(run: Run, result: Result, records: Records) -> bool:
    """A record says if the game was slowed down, and the run that set it is kept, to be watched."""
    if result.category == "best":
        result = replace(result, category=modes.category_of(type(run.game), run.game.setup))
    if not records.submit(run.entry.key, result.at_speed(run.eligibility.slowest_speed)):
        return False
    path = path_of_best(run.entry, result.category)
    if run.recording.is_partial:
        path.unlink(missing_ok=True)  # it is no longer the best run
        return True
    storage.write_atomically(path, recordings.text_of(run.entry, run.game.setup, run.recording))
    return True


def path_of_best(entry: Entry, category: str) -> Path:
    name = re.sub(r"\W", "_", category)[:60]
    return storage.home() / "replays" / f"{entry.key}.{name}.txt"


def recorded_as(path: Path) -> str:
    """The game's name when its best run was recorded: its file may have been renamed since."""
    with contextlib.suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        if name := re.search(r"(?m)^game: (.+)", file.read(1000)):
            return name[1].strip()
    return ""


def replay_of(path: Path | None, entry: Entry) -> Run:
    """It raises a Mistake if the recording cannot be read."""
    path = path or path_of_best(entry, "best")
    options = Namespace(inputs=path, seed=None, level=None, one_level=False)
    setup, script = recordings.read_setup(entry, options, 0, recorded_as(path))
    assert script is not None
    script.lines.append((ticks_in(LINGER), Actions()))
    return Run(entry, setup, script)
