"""Tells which files have really changed, however the editor saves them."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from kit.loading import sources

SUFFIXES = (".py", ".vert", ".frag", ".glsl")
QUIET = 15  # milliseconds without a write, after which a save counts as finished
GRACE = 0.25  # seconds allowed to an editor that empties or removes a file before it writes it


def matters(path: Path) -> bool:
    """Editors keep swap files beside the real one: .game.py.swp, #game.py#, .#game.py"""
    return path.suffix in SUFFIXES and not path.name.startswith((".", "#", "~"))


class Watcher:
    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders
        self.known: dict[Path, bytes] = {}
        self._stirred: deque[Path] = deque()  # what the system says was touched
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._doubtful_since: float | None = None

    def start(self) -> None:
        if self._thread.ident is None:
            # What was imported is what counts, in case a file was saved while we were starting.
            found = self.read_all()
            self.known = found | {
                path: sources.LOADED[path] for path in found.keys() & sources.LOADED
            }
            self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def changes(self) -> set[Path]:
        """The files whose content is new since the last call. It costs nothing when none is."""
        if not self._stirred:
            return set()
        stirred = {self._stirred.popleft() for _ in range(len(self._stirred))}
        if stirred <= self.known.keys():
            found = {path: self.known[path] for path in self.known.keys() - stirred} | read(stirred)
        else:  # a new file, or a folder
            found = self.read_all()
        changed = {path for path in found | self.known if found.get(path) != self.known.get(path)}
        if any(not found.get(path) for path in changed):
            self._doubtful_since = self._doubtful_since or time.monotonic()
            if time.monotonic() - self._doubtful_since < GRACE:
                self._stirred.extend(changed)
                return set()
        self.known, self._doubtful_since = found, None
        return changed

    def read_all(self) -> dict[Path, bytes]:
        found: dict[Path, bytes] = {}
        for top in self.folders:
            for folder, inner, names in top.walk():
                inner[:] = [name for name in inner if is_source_folder(folder / name)]
                found |= read(filter(matters, (folder / name for name in names)))
        return found

    def _watch(self) -> None:
        import watchfiles  # slow to import, so it is left to this thread

        polling = None
        while not self._stop.is_set():
            present = [folder for folder in self.folders if folder.is_dir()]
            is_first = True
            try:
                for events in watchfiles.watch(
                    *present,
                    watch_filter=None,
                    debounce=200,
                    step=QUIET,
                    stop_event=self._stop,
                    rust_timeout=250,
                    yield_on_timeout=True,
                    force_polling=polling,
                    poll_delay_ms=100,
                    ignore_permission_denied=True,
                ):
                    paths = [Path(name) for _, name in events]
                    paths = [path for path in paths if matters(path) or not path.suffix]
                    self._stirred.extend(self.folders if is_first else paths)
                    is_first = False
                    if present != [folder for folder in self.folders if folder.is_dir()]:
                        break  # a folder has come or gone: start again
            except (OSError, RuntimeError):  # the system has no more watches to give
                polling = True
                self._stop.wait(0.5)


def read(paths: Iterable[Path]) -> dict[Path, bytes]:
    found = {}
    for path in paths:
        with contextlib.suppress(OSError), path.open("rb") as file:
            found[path] = file.read(sources.MOST_BYTES + 1)
    return found


def is_source_folder(folder: Path) -> bool:
    is_virtual_environment = (folder / "pyvenv.cfg").exists()
    return not (folder.name.startswith((".", "__")) or is_virtual_environment)
