"""One go at a game, and where its actions come from. It is the same with a window and without."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kit import snapshot, tuning
from kit.catalog import Entry
from kit.controls.actions import Actions
from kit.controls.input_file import Script
from kit.errors import Mistake, quoted, suggest
from kit.game import Setup


class Parked(NamedTuple):
    """A game that was left unfinished."""

    setup: Setup
    saved: snapshot.Snapshot
    report: dict[str, Any]
    recording: Script
    counts_for_records: bool


class Run:
    """Actions come from the script while it lasts, then from the pilot, or else from a person."""

    def __init__(
        self, entry: Entry, setup: Setup, script: Script | None = None, pilot: str | None = None
    ) -> None:
        self.entry = entry
        self.game = entry.game_class()(setup)
        self.script = iter(script) if script is not None else None
        self.script_ticks = script.ticks if script is not None else 0
        self.pilot_name: str | None = None
        self.pilot: Iterator[Actions] | None = None
        self.recording = Script()
        self.recorded_rules = ""  # a word for the header, if they changed during the recording
        self.counts_for_records = False
        if pilot is not None:
            self.hand_over(pilot)

    def hand_over(self, name: str = "") -> None:
        """Let a pilot play: the one with this name, or else the game's first."""
        pilots = self.game.pilots
        if not pilots:
            raise Mistake(f"{self.entry.title} has no pilot.")
        name = name.lower() or next(iter(pilots))
        if name not in pilots:
            raise Mistake(f"there is no pilot called {quoted(name)}: {suggest(name, pilots)}")
        self.pilot_name, self.pilot = name, pilots[name](self.game)

    def take_back(self) -> None:
        self.pilot_name = self.pilot = None

    @property
    def script_has_ended(self) -> bool:
        return self.script is not None and self.game.ticks >= self.script_ticks

    def tick(self, person: Actions = Actions()) -> None:
        actions = person
        if self.script is not None and not self.script_has_ended:
            actions = next(self.script)
        elif self.pilot is not None:
            actions = next(self.pilot, Actions())
        self.recording.add(actions)
        self.game.tick(actions)

    def report(self) -> dict[str, Any]:
        return {
            "game": self.entry.id,
            "seed": self.game.setup.seed,
            "ticks": self.game.ticks,
            "outcome": self.game.outcome,
            "tuning": tuning.values(self.game.tuning),
            "state": self.game.report(),
        }

    def park(self) -> Parked:
        """End this run, keeping only what is needed to take it up again."""
        saved, report = snapshot.take(self.game), self.report()
        self.close()
        return Parked(self.game.setup, saved, report, self.recording, self.counts_for_records)

    def wake_pilot(self) -> None:
        """The game has changed under the pilot, whose plans are now useless: start it afresh."""
        if self.pilot_name is not None:
            self.hand_over(self.pilot_name)

    def close(self) -> None:
        self.game.close()
