"""One go at a game, and where its actions come from. It is the same with a window and without."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from kit import tuning
from kit.controls.actions import Actions, hold
from kit.controls.input_file import Script
from kit.controls.table import RETRY
from kit.game import Setup
from kit.host.eligibility import TRIAL, Aid, Eligibility
from kit.loading import lost_state
from kit.loading.catalog import Entry
from kit.loading.errors import Mistake, quoted, suggest
from kit.loading.guard import guarded
from kit.loading.problems import Problem
from kit.state import snapshot
from kit.state.attributes import note_as_made
from kit.state.capture import Lost
from kit.state.carry_over import carry_over


class Parked(NamedTuple):
    """A run with no entities: all that is needed to take it up again, even under newer rules."""

    setup: Setup
    saved: snapshot.Snapshot
    report: dict[str, Any]
    recording: Script
    eligibility: Eligibility
    script: Script | None
    pilot: str | None
    checkpoints: tuple[snapshot.Snapshot, ...] = ()


class Stored(NamedTuple):
    """A run that waits in a saved game, of which only the report has been read."""

    report: dict[str, Any]


class Run:
    """Actions come from the script while it lasts, then from the pilot, or else from a person.

    Whatever goes wrong in the game's own code comes out as a Problem.
    """

    def __init__(
        self,
        entry: Entry,
        setup: Setup,
        script: Script | None = None,
        pilot: str | None = None,
        eligibility: Eligibility = TRIAL,
    ) -> None:
        self.entry = entry
        with guarded(entry.main_file):
            self.game = entry.game_class(setup.changes)(setup)
            note_as_made(self.game)  # its own `__init__` may have made more than `set_up`
        self.script = script
        self.script_ticks = script.ticks if script is not None else 0
        self._to_come = iter(script or ())
        self.pilot_name: str | None = None
        self.pilot: Iterator[Actions] | None = None
        self.recording = Script()
        self.eligibility = eligibility
        self.restarted_because = ""
        self.lost: dict[Lost, Problem | None] = {}
        self.last_actions = Actions()  # even if their tick failed
        self.checkpoints: tuple[snapshot.Snapshot, ...] = ()  # one for each "checkpoint" event
        if pilot is not None:
            self.hand_over(pilot)

    @classmethod
    def resumed(cls, entry: Entry, parked: Parked) -> "Run":
        """Take a run up again. The game's files may have been edited in the meantime."""
        game, setup = entry.game_class(), parked.setup
        knobs = {knob.name: knob for knob in tuning.knobs(game.tuning)}
        changes = {
            name: value
            for name, value in setup.changes.items()
            if name in knobs and not tuning.fault(knobs[name], value)
        }
        run = cls(entry, replace(setup, level=min(setup.level, game.levels), changes=changes))
        run.recording, run.eligibility = parked.recording, parked.eligibility
        run.script, run.pilot_name = parked.script, parked.pilot
        run.checkpoints = parked.checkpoints
        try:
            run.go_to(parked.saved)
        except BaseException:
            run.close()
            raise
        return run

    def hand_over(self, name: str = "") -> None:
        """Let a pilot play: the one with this name, or else the game's first."""
        pilots = self.game.pilots
        if not pilots:
            raise Mistake(f"{self.entry.title} has no pilot.")
        name = name.lower() or next(iter(pilots))
        if name not in pilots:
            raise Mistake(f"there is no pilot called {quoted(name)}: {suggest(name, pilots)}")
        with guarded(self.entry.main_file):
            self.pilot_name, self.pilot = name, pilots[name](self.game)
        self.note("tool")

    def note(self, aid: Aid) -> None:
        self.eligibility = self.eligibility.after(aid)

    def take_back(self) -> None:
        self.pilot_name = self.pilot = None

    def follow(self, script: Script | None, pilot: str | None) -> None:
        """Take actions from these, starting from where the game is now."""
        self.script, self.script_ticks = script, script.ticks if script is not None else 0
        self._to_come = islice(script or (), self.game.ticks, None)
        self.take_back()
        if pilot in self.game.pilots:
            self.hand_over(pilot)  # afresh, as its old plans are of no use

    @property
    def script_has_ended(self) -> bool:
        return self.script is not None and self.game.ticks >= self.script_ticks

    def tick(self, person: Actions = Actions()) -> None:
        with guarded(self.entry.main_file):
            actions = person
            if self.game.ticks < self.script_ticks:
                actions = next(self._to_come)
            elif self.pilot is not None:
                actions = next(self.pilot, Actions())
            self.last_actions = actions
            self.game.tick(actions)
        self.recording.add(actions)
        if self.game.happened("checkpoint"):
            self.checkpoints += (self.save(),)

    @property
    def can_retry(self) -> bool:
        return self.game.outcome == "lost" and bool(self.checkpoints)

    def retry(self) -> None:
        """Go back to the last checkpoint. The recording forgets what came after it."""
        self.follow(None, self.pilot_name)
        self.go_to(self.checkpoints[-1])
        if RETRY in self.game.known_actions:
            with guarded(self.entry.main_file):
                self.game.tick(hold(RETRY))
            self.recording.add(hold(RETRY))

    def save(self) -> snapshot.Snapshot:
        with guarded(self.entry.main_file):
            saved = snapshot.take(self.game)
            for lost in set(saved.now.lost) - self.lost.keys():
                self.lost[lost] = lost_state.problem_of(lost, type(self.game))
        return saved

    @property
    def state_problems(self) -> list[Problem]:
        """The attributes that snapshots have had to leave out. The game goes on without them."""
        return [problem for problem in self.lost.values() if problem]

    def go_to(self, saved: snapshot.Snapshot) -> None:
        """Go back to a snapshot, which may have been taken under older rules."""
        is_edited = saved.opening.rules != snapshot.rules_of(self.game)
        is_edited &= saved.opening.rules[0] is not snapshot.FromFile
        with guarded(self.entry.main_file):
            self.restarted_because = carry_over(self.game, saved)
        if self.restarted_because:
            self.game.setup = replace(self.game.setup, level=self.game.level)
            self.recording = Script()
        elif is_edited:
            self.recording.is_edited |= self.game.ticks > 0
        if is_edited:
            self.note("edit")
        self.recording.cut(self.game.ticks)
        self.checkpoints = tuple(kept for kept in self.checkpoints if kept.ticks <= self.game.ticks)
        self.follow(self.script, self.pilot_name)

    def report(self) -> dict[str, Any]:
        with guarded(self.entry.main_file):
            return {
                "game": self.entry.id,
                "seed": self.game.setup.seed,
                "ticks": self.game.ticks,
                "outcome": self.game.outcome,
                "tuning": tuning.values(self.game.tuning),
                "state": self.game.report(),
            }

    def park(self) -> Parked:
        try:
            report = self.report()
        except Problem:  # the edit that is being parked for may be the one that mends it
            report = {}
        return Parked(
            self.game.setup,
            self.save(),
            report,
            self.recording,
            self.eligibility,
            self.script,
            self.pilot_name,
            self.checkpoints,
        )

    def close(self) -> None:
        self.game.close()
