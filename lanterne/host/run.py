"""One go at a game, and where its actions come from. It is the same with a window and without."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from lanterne import tuning
from lanterne.catalog.entry import Entry
from lanterne.controls.actions import Actions, hold, random_actions
from lanterne.controls.input_file import Script
from lanterne.controls.table import RETRY
from lanterne.disk.reports import simplified
from lanterne.errors import Mistake, phrase, quoted, suggest
from lanterne.host.eligibility import TRIAL, Aid, Eligibility
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup
from lanterne.saving import carry_over
from lanterne.saving.portable import FROM_A_FILE, Saved, portable
from lanterne.state import lapses, snapshot

IDLE = Actions()
LONG_REPLAY = 120  # ticks
MOST_CHECKPOINTS = 5  # only a rewind can lead back to any but the last


class Parked(NamedTuple):
    """All that is needed to take it up again, even under newer rules."""

    setup: Setup
    saved: Saved
    report: dict[str, Any]
    recording: Script
    eligibility: Eligibility
    script: Script | None
    pilot: str | None
    checkpoints: tuple[Saved, ...] = ()
    lost_place: "LostPlace | None" = None
    files: dict[Path, bytes] = {}

    def as_data(self) -> "Parked":
        """To keep for long: a snapshot holds on to its game, and to all its entities."""
        checkpoints = tuple(map(portable, self.checkpoints))
        return self._replace(saved=portable(self.saved), checkpoints=checkpoints)


class LostPlace(NamedTuple):
    """A run as it was before an edit that did not fit it. The edit may be only half typed."""

    parked: Parked
    files: dict[Path, bytes]  # the game's, at that time
    is_restart: bool  # or else some of its entities went
    is_played_on: bool = False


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
            snapshot.finish_game(self.game)
        self.script = script
        self.script_ticks = script.ticks if script is not None else 0
        self._to_come = iter(script or ())
        self.pilot_name: str | None = None
        self.pilot: Iterator[Actions] | None = None
        self.recording = Script()
        self.eligibility = eligibility
        self.restarted_because = ""
        self.lost_place: LostPlace | None = None
        self.has_its_place_back = False
        self._unrestored: Saved | None = None  # the last whole game, while this is not
        self.last_actions = Actions()  # even if their tick failed
        self.checkpoints: tuple[Saved, ...] = ()  # one for each "checkpoint" event
        if pilot is not None:
            self.hand_over(pilot)

    @classmethod
    def resumed(cls, entry: Entry, parked: Parked) -> "Run":
        """Take a run up again. The game's files may have been edited in the meantime."""
        lost = parked.lost_place
        if lost and (not lost.is_played_on or (lost.is_restart and lost.files == entry.files)):
            setup = replace(lost.parked.setup, changes=parked.setup.changes)
            run = cls._taken_up(entry, lost.parked._replace(setup=setup), lost.files)
            run.has_its_place_back = not run.restarted_because
            if not (run.lost_place and lost.is_played_on):
                return run
            run.close()
        run = cls._taken_up(entry, parked, parked.files)
        run.lost_place = run.lost_place or (lost if lost and lost.is_restart else None)
        return run

    @classmethod
    def _taken_up(cls, entry: Entry, parked: Parked, files: dict[Path, bytes]) -> "Run":
        game, setup = entry.game_class(), parked.setup
        knobs = {knob.name: knob for knob in tuning.knobs(game.tuning)}
        changes = {
            name: value
            for name, value in setup.changes.items()
            if name in knobs and not tuning.fault(knobs[name], value)
        }
        level = min(setup.level, game.levels_in(setup.mode))
        run = cls(entry, replace(setup, level=level, changes=changes))
        run.recording, run.eligibility = parked.recording, parked.eligibility
        run.script, run.pilot_name = parked.script, parked.pilot
        run.checkpoints = tuple(map(portable, parked.checkpoints))
        try:
            run._carry_over(parked.saved, is_new=True)
        except BaseException:
            run.close()
            raise
        if run.restarted_because or len(run.game.cast) < parked.saved.in_cast:
            recording = replace(parked.recording, lines=list(parked.recording.lines))
            before = parked._replace(recording=recording, lost_place=None).as_data()
            run.lost_place = LostPlace(before, files, bool(run.restarted_because))
        return run

    def hand_over(self, name: str = "") -> None:
        """Let a pilot play: the one with this name, or else the game's first."""
        pilots = self.game.pilots
        if not pilots:
            raise Mistake("{title} has no pilot.", self.entry.title)
        name = name.lower() or next(iter(pilots))
        if name not in pilots:
            advice = suggest(name, pilots)
            raise Mistake("there is no pilot called {name}: {advice}", quoted(name), advice)
        with guarded(self.entry.main_file):
            self.pilot_name, self.pilot = name, pilots[name](self.game)
        self.note("tool")

    def random_keys(self, seed: int) -> Iterator[Actions]:
        """For trying a game out."""
        return random_actions(self.game.action_names(), self.game.canvas_size, Random(seed), True)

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
        self.catch_up()
        with guarded(self.entry.main_file):
            actions = person
            if self.game.ticks < self.script_ticks:
                actions = next(self._to_come)
            elif self.pilot is not None:
                actions = self._next_of(self.pilot)
            self.last_actions = actions
            self.game.tick(actions)
        self.recording.add(actions)
        if self.lost_place and replace(actions, point=None) != IDLE:
            self.lost_place = self.lost_place._replace(is_played_on=True)
        if self.game.happened("checkpoint"):
            self.checkpoints = (*self.checkpoints[1 - MOST_CHECKPOINTS :], self.save())

    def _next_of(self, pilot: Iterator[Actions]) -> Actions:
        actions = next(pilot, IDLE)
        if not isinstance(actions, Actions):
            code, text = 'hold("left")', repr(actions)
            cause = phrase("a pilot yields Actions, such as {code}, not {text}", code, text)
            raise self.pilots_problem(cause)
        return actions

    def pilots_problem(self, cause: str) -> Problem:
        """At the line where the pilot last yielded."""
        frame = getattr(self.pilot, "gi_frame", None)
        path = Path(frame.f_code.co_filename) if frame else self.entry.main_file
        return Problem(path, frame.f_lineno if frame else 1, detail=cause)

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

    def save(self) -> Saved:
        if self._unrestored:
            return self._unrestored
        with guarded(self.entry.main_file):
            lapses.note_what_cannot_go_back(self.game)
            return snapshot.take(self.game)

    @property
    def state_problems(self) -> list[Problem]:
        """What the game has done that a rewind or a save could not repeat. It goes on."""
        return lapses.problems_of(self.game)

    def go_to(self, saved: Saved) -> None:
        """Go back to a snapshot, even one taken under older rules: whole, or not at all."""
        before = None
        with contextlib.suppress(Problem):  # it may be the present that is at fault
            before = self.save()
        try:
            self._carry_over(saved)
            self._unrestored = None
        except Problem:
            self._unrestored = before or saved
            with contextlib.suppress(Problem), guarded(self.entry.main_file):
                carry_over.go_to(self.game, self._unrestored, self.recording)
                self._unrestored = None
            raise

    def glance_at(self, saved: Saved) -> None:
        """The same, but a long replay is left until `catch_up`, or the next tick."""
        match saved:
            case snapshot.Snapshot(game=self.game) if saved.ticks_to_replay > LONG_REPLAY:
                self._unrestored = saved
                with guarded(self.entry.main_file):
                    snapshot.put_in_place(saved)
            case _:
                self.go_to(saved)

    def catch_up(self) -> None:
        if self._unrestored:
            self.go_to(self._unrestored)

    def _carry_over(self, saved: Saved, is_new: bool = False) -> None:
        is_edited = saved.opening.rules != snapshot.rules_of(self.game)
        is_edited &= saved.opening.rules is not FROM_A_FILE
        with guarded(self.entry.main_file):
            self.restarted_because = carry_over.go_to(self.game, saved, self.recording, is_new)
        if self.restarted_because and self.game.ticks:  # a later level, from its own start
            self.recording = replace(self.recording, lines=[*self.recording.lines], is_edited=True)
        elif self.restarted_because:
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
            self.game._kit_keeper.files.hand_to(self.game)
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
            report = {} if self._unrestored else simplified(self.report())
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
            self.lost_place,
            self.entry.files,
        )

    def close(self) -> None:
        self.game.close()
