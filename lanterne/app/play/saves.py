"""Saved games: one file for each game, written as it is played, and never in a frame's way."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from lanterne import messages
from lanterne.app.play.progress import with_memory_of_now
from lanterne.app.play.save_folder import (
    SaveFile,
    Unreadable,
    path_of,
    read,
    set_aside,
    stamp_of,
    to_offer_again,
    until_mended,
)
from lanterne.catalog.entry import Entry
from lanterne.controls.actions import Actions
from lanterne.disk import storage
from lanterne.engine.threads import Task
from lanterne.host import save_file
from lanterne.host.run import Parked, Run, Stored
from lanterne.host.scene import Services
from lanterne.loading.problems import Problem
from lanterne.messages.catalogue import Sentences
from lanterne.rules.cast import CROWD
from lanterne.rules.game import Setup
from lanterne.state.attributes import Stateful

EVERY = 4.0  # seconds
BUDGET = 0.0004  # seconds of a frame, and more for a crowd
ENGLISH = {
    "damaged": "The saved game of {game} cannot be read: it is kept as {name}",
    "newer": "The saved game of {game} is from a newer Lanterne: it is kept as {name}",
    "misfit": "{game} has changed too much, so the level restarts. The saved game is kept.",
    "not_written": "The game could not be saved: {reason}",
}
WORDS = Sentences("saves", ENGLISH)


class Saves:
    def __init__(self, services: Services) -> None:
        self.services, self.writer = services, save_file.Writer()
        self._saved: tuple[object, int] | None = None  # the game and the tick of the latest save
        self._stamps: dict[Path, object] = {}  # of each file, when this copy last read or wrote it
        self._kept_for: object = None  # the lost place whose save has been set aside
        self._waited = 0.0
        self._work: tuple[Path, Iterator[str], list[str]] | None = None
        self._writing: Task[None] | None = None
        self._failure: OSError | None = None
        self._told: set[str] = set()

    # Reading

    def find_all(self) -> None:
        """Let the hub offer to continue each game that has a save."""
        for entry in self.services.catalog.entries.values():
            if entry.id not in self.services.parked and (file := self._find(entry)):
                self.services.parked[entry.id] = Stored(file.content["report"])

    def load(self, entry: Entry) -> Run | None:
        """A fault of the game's comes out as a Problem, now or in play, and the file stays."""
        if (file := self._find(entry)) is None:
            return None
        entry.game_class()
        try:
            run = _run_from(entry, file)
        except Unreadable:
            why = "damaged" if "checksum" in file.content else until_mended("damaged", entry)
            self._tell("damaged", game=entry.title, name=set_aside(file.path, entry, why).name)
            return None
        path, run = path_of(entry), with_memory_of_now(run, self.services.records)
        with contextlib.suppress(OSError):
            file.path.rename(path)
        if run.restarted_because:
            self._tell("misfit", game=entry.title)
        self._saved, self._stamps[path] = (run.game, run.game.ticks), stamp_of(path)
        return run

    def _find(self, entry: Entry) -> SaveFile | None:
        try:
            return read(path_of(entry)) or to_offer_again(entry)
        except Unreadable as unreadable:
            name = set_aside(path_of(entry), entry, str(unreadable)).name
            self._tell(str(unreadable), game=entry.title, name=name)
            return None

    # Writing

    @property
    def is_writing(self) -> bool:
        return bool(self._work or (self._writing and not self._writing.is_done))

    def frame(self, run: Run, seconds: float, is_paused: bool) -> None:
        """Do a frame's share of saving. The disk is left to a thread."""
        self._waited += seconds
        if self._work:
            size = min(len(run.game.cast), run.game._kit_keeper.capturer.cost)  # less its sleepers
            self._carry_on(time.perf_counter() + BUDGET * max(size / CROWD, 1))
        elif self.is_writing:
            return
        elif self._saved != (run.game, run.game.ticks) and (is_paused or self._waited > EVERY):
            self._begin(run)
        self._tell_of_failure()

    def finish(self, run: Run) -> Parked | None:
        """Save now, as the game is being left. Returns what there is to come back to."""
        is_written = self._saved == (run.game, run.game.ticks) and not self._work
        self._work = None
        self._wait_for_disk()
        path = path_of(run.entry)
        if is_written and stamp_of(path) not in (self._stamps.get(path), None):
            self._saved = None
            return None  # another copy of the pack has played on from here
        parked = self._begin(run)
        self._carry_on(deadline=float("inf"))
        self._wait_for_disk()
        self._tell_of_failure()
        self._saved, self.writer = None, save_file.Writer()  # or the game would stay in memory
        return parked

    def _begin(self, run: Run) -> Parked | None:
        path, game, lost = path_of(run.entry), run.game, run.lost_place
        self._saved, self._waited = (game, game.ticks), 0
        with contextlib.suppress(Problem):
            if (
                lost and not lost.is_played_on
            ):  # the edit may be half typed: save the place before it
                self._work = (
                    (path, self.writer.pieces(run.entry.id, lost.parked), [])
                    if lost.files
                    else None
                )
                return run.park()
            if is_worth_keeping(run):
                if lost and lost.is_restart and lost.parked is not self._kept_for:
                    self._kept_for = lost.parked
                    set_aside(path, run.entry, "outdated")
                parked = run.park()
                self._work = (path, self.writer.pieces(run.entry.id, parked), [])
                return parked
        is_ours = stamp_of(path) == self._stamps.get(path)  # and not another copy's
        if is_ours and not (is_worth_keeping(run) or run.can_retry):
            with contextlib.suppress(OSError):
                path.unlink(missing_ok=True)
        return None

    def _carry_on(self, deadline: float) -> None:
        if self._work is None:
            return
        path, pieces, text = self._work
        try:
            for piece in pieces:
                text.append(piece)
                if time.perf_counter() > deadline:
                    return
            self._writing = Task(self._write, path, text, must_finish=True)
        except save_file.TooLarge as error:  # the last one that fitted stays
            self._tell("not_written", reason=messages.in_users_language(error))
        self._work = None

    def _write(self, path: Path, text: list[str]) -> None:
        try:
            storage.write_atomically(path, save_file.sealed("".join(text)))
            self._stamps[path] = stamp_of(path)
        except OSError as error:
            self._failure = error

    def _wait_for_disk(self) -> None:
        if self._writing:
            self._writing.wait()

    def _tell_of_failure(self) -> None:
        if failure := self._failure:
            self._failure = None
            self._tell("not_written", reason=messages.in_users_language(failure.strerror))

    def _tell(self, sentence: str, **blanks: object) -> None:
        """Each thing once: a full disk would otherwise be news every few seconds."""
        text = self.services.narrator(WORDS)(sentence, **blanks)
        if text not in self._told:
            self._told.add(text)
            self.services.notices.tell(text)


def is_worth_keeping(run: Run) -> bool:
    is_begun = any(actions != Actions() for _, actions in run.recording.lines)
    return (is_begun or run.recording.is_partial) and not run.game.is_over


def _run_from(entry: Entry, file: SaveFile) -> Run:
    """Raises Unreadable if the file is at fault, and a Problem if the game cannot be set up."""
    try:
        parked = save_file.parked_from(entry, file.content)
    except Exception as error:  # there is no end to the ways in which a file can be wrong
        raise Unreadable from error
    if not file.is_whole:  # an old one, or one that an editor has touched: try it first
        try:
            _try_a_tick(Run.resumed(entry, save_file.parked_from(entry, file.content)))
        except Exception as error:
            if not _is_the_games_fault(error, entry):
                raise Unreadable from error
    return Run.resumed(entry, parked)


def _try_a_tick(run: Run) -> None:
    try:
        run.tick()
        run.report()
    finally:
        run.close()


def _is_the_games_fault(error: Exception, entry: Entry) -> bool:
    """It is if no value could have caused it, or if a new game fails too."""
    cause = error.__cause__
    has_a_typo = isinstance(cause, AttributeError) and isinstance(cause.obj, Stateful | ModuleType)
    try:
        _try_a_tick(Run(entry, Setup()))
    except Problem:
        return True
    return has_a_typo or isinstance(cause, NameError | ImportError)
