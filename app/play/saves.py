"""Saved games: one file for each game, written as it is played, and never in a frame's way."""

import contextlib
import json
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kit.controls.actions import Actions
from kit.game import Setup
from kit.host import storage
from kit.host.run import Parked, Run, Stored
from kit.host.scene import Services
from kit.loading.catalog import Entry
from kit.loading.errors import Mistake
from kit.loading.problems import Problem
from kit.state import save_file
from kit.state.json_values import NotPlain

EVERY = 4.0  # seconds
BUDGET = 0.0004  # seconds of a frame
MOST_BYTES = 32 * 2**20
WORDS = {
    "fr": {
        "damaged": "La partie de {game} est illisible : elle est gardée dans {name}",
        "newer": "La partie de {game} vient d’un Lanterne plus récent. Elle est dans {name}",
        "misfit": "{game} a trop changé : le niveau recommence. La partie est gardée dans {name}",
        "not_written": "La partie n’a pas pu être enregistrée : {reason}",
        "not_plain": "Cette partie ne peut pas être enregistrée : un état contient un objet {kind}",
    },
    "en": {
        "damaged": "The saved game of {game} cannot be read: it is kept as {name}",
        "newer": "The saved game of {game} is from a newer Lanterne: it is kept as {name}",
        "misfit": "{game} has changed too much, so the level restarts. The save is kept as {name}",
        "not_written": "The game could not be saved: {reason}",
        "not_plain": "This game cannot be saved: one of its states holds a {kind}",
    },
}


class Saves:
    def __init__(self, services: Services) -> None:
        self.services, self.folder = services, storage.home() / "saves"
        self.writer = save_file.Writer()
        self._saved: tuple[object, int] | None = None  # the game and the tick of the latest save
        self._waited = 0.0
        self._work: tuple[Path, Iterator[str], list[str]] | None = None
        self._thread: threading.Thread | None = None
        self._failure: OSError | None = None
        self._told: set[str] = set()

    def path_of(self, game_id: str) -> Path:
        return self.folder / f"{game_id}.json"

    # Reading

    def find_all(self) -> None:
        """Let the hub offer to continue each game that has a save."""
        for entry in self.services.catalog.entries.values():
            if entry.id not in self.services.parked and (content := self._read(entry)):
                self.services.parked[entry.id] = Stored(content["report"])

    def load(self, entry: Entry) -> Run | None:
        if (content := self._read(entry)) is None:
            return None
        _try_a_tick(Run(entry, Setup()), close=True)  # a fault of the game's is not the file's
        try:
            run = save_file.run_from(entry, content)
            _try_a_tick(run)
        except Exception:  # there is no end to the ways in which a file can be wrong
            self._set_aside(entry, "damaged")
            return None
        if run.restarted_because:
            self._set_aside(entry, "misfit")
        self._saved = (run.game, run.game.ticks)
        return run

    def _read(self, entry: Entry) -> dict[str, Any] | None:
        try:
            content = json.loads(storage.read_text(self.path_of(entry.id), MOST_BYTES))
            if 1 <= content["version"] <= save_file.FORMAT and isinstance(content["report"], dict):
                return content
            self._set_aside(entry, "newer" if content["version"] > save_file.FORMAT else "damaged")
        except (Mistake, ValueError, LookupError, TypeError, RecursionError, IsADirectoryError):
            self._set_aside(entry, "damaged")
        except OSError:
            pass  # most often, there is none
        return None

    def _set_aside(self, entry: Entry, why: str) -> None:
        path = self.path_of(entry.id)
        with contextlib.suppress(OSError):
            path = storage.set_aside(path, "newer" if why == "newer" else "damaged")
        self._tell(why, game=entry.title, name=path.name)

    # Writing

    def frame(self, run: Run, seconds: float, is_paused: bool) -> None:
        """Do a frame's share of saving. The disk is left to a thread."""
        self._waited += seconds
        if self._work:
            self._carry_on(time.perf_counter() + BUDGET)
        elif self._thread and self._thread.is_alive():
            return
        elif self._saved != (run.game, run.game.ticks) and (is_paused or self._waited > EVERY):
            self._begin(run)
        self._tell_of_failure()

    def finish(self, run: Run) -> Parked | None:
        """Save now, as the game is being left. Returns what there is to come back to."""
        self._work = None
        self._wait_for_disk()
        parked = self._begin(run)
        self._carry_on(deadline=float("inf"))
        self._wait_for_disk()
        self._tell_of_failure()
        self._saved = None  # or the game would stay in memory, with all its looks
        return parked

    def _begin(self, run: Run) -> Parked | None:
        path, game = self.path_of(run.entry.id), run.game
        self._saved, self._waited = (game, game.ticks), 0
        if is_worth_keeping(run):
            with contextlib.suppress(Problem):
                parked = run.park()
                self._work = (path, self.writer.pieces(run.entry.id, parked), [])
                return parked
        elif not run.can_retry:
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
            self._thread = threading.Thread(target=self._write, args=(path, text))
            self._thread.start()
        except (NotPlain, RecursionError) as error:
            self._tell("not_plain", kind=str(error)[:40])
        self._work = None

    def _write(self, path: Path, text: list[str]) -> None:
        try:
            storage.write_atomically(path, "".join(text).encode())
        except OSError as error:
            self._failure = error

    def _wait_for_disk(self) -> None:
        if self._thread:
            self._thread.join()

    def _tell_of_failure(self) -> None:
        if failure := self._failure:
            self._failure = None
            self._tell("not_written", reason=failure.strerror)

    def _tell(self, sentence: str, **blanks: object) -> None:
        """Each thing once: a full disk would otherwise be news every few seconds."""
        text = self.services.narrator(WORDS)(sentence, **blanks)
        if text not in self._told:
            self._told.add(text)
            self.services.notices.tell(text)


def is_worth_keeping(run: Run) -> bool:
    is_begun = any(actions != Actions() for _, actions in run.recording.lines)
    return is_begun and not run.game.is_over


def _try_a_tick(run: Run, close: bool = False) -> None:
    """Raises a Problem if the game cannot go on from here. Otherwise it is left as it was."""
    before, lines = run.save(), list(run.recording.lines)
    try:
        run.tick()
        run.report()
        run.go_to(before)
        run.recording.lines = lines
    finally:
        if close:
            run.close()
