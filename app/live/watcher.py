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
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "#", "~"))


class Watcher:
    def __init__(self, folders: list[Path], shallow: list[Path]) -> None:
        """Of the `shallow` folders, it leaves the inner ones alone."""
        self.folders, self.shallow = folders, shallow
        self.linked: list[Path] = []  # the folders that links lead to
        self.known: dict[Path, bytes] = {}
        self._stirred: deque[Path] = deque()  # what the system says was touched
        self._stop = threading.Event()
        self._threads = [
            threading.Thread(target=self._watch, args=[each is folders], daemon=True)
            for each in (folders, shallow)
            if each
        ]
        self._doubtful_since: float | None = None

    def start(self) -> None:
        if self._threads[0].ident is None:
            # What was imported is what counts, in case a file was saved while we were starting.
            found = self.read_all()
            self.known = found | {
                path: sources.LOADED[path] for path in found.keys() & sources.LOADED
            }
            for thread in self._threads:
                thread.start()

    def stop(self) -> None:
        self._stop.set()
        for thread in filter(threading.Thread.is_alive, self._threads):
            thread.join()

    def changes(self) -> set[Path]:
        """The files whose content is new since the last call. It costs nothing when none is."""
        if not self._stirred:
            return set()
        stirred = {self._stirred.popleft() for _ in range(len(self._stirred))}
        if stirred <= self.known.keys():
            found = {path: self.known[path] for path in self.known.keys() - stirred} | read(stirred)
        else:  # a new file, or a folder
            found = self.read_all()
        changed = differences(found, self.known)
        if any(not found.get(path) for path in changed):
            self._doubtful_since = self._doubtful_since or time.monotonic()
            if time.monotonic() - self._doubtful_since < GRACE:
                self._stirred.extend(changed)
                return set()
        self.known, self._doubtful_since = found, None
        return changed

    def read_all(self) -> dict[Path, bytes]:
        found = read(path for folder in self.shallow for path in folder.glob("*") if matters(path))
        links: set[Path] = set()
        for top in self.folders:
            seen = set()
            for folder, inner, names in top.walk(follow_symlinks=True):
                if (real := folder.resolve()) in seen:  # a link may lead back to where it is
                    inner.clear()
                    continue
                seen.add(real)
                inner[:] = [name for name in inner if is_source_folder(folder / name)]
                files = [folder / name for name in names if matters(folder / name)]
                found |= read(files)
                links |= {real} if real != folder else set()
                links |= {file.resolve().parent for file in files if file.is_symlink()}
        self.linked = sorted(links)
        return found

    def _watch(self, is_deep: bool) -> None:
        import watchfiles  # slow to import, so it is left to this thread

        polling = None
        while not self._stop.is_set():
            present, is_first = self._present(is_deep), True
            if not present:
                self._stop.wait(0.1)
                continue
            try:
                for events in watchfiles.watch(
                    *present,
                    watch_filter=None,
                    recursive=is_deep,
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
                    self._stirred.extend([*paths, *self._unnoticed()] if is_first else paths)
                    is_first = False
                    # The system's watch goes with a folder, even if another takes its name at once.
                    has_folder_changed = any(
                        not path.suffix and not path.is_file() and "__pycache__" not in path.parts
                        for path in paths
                    )
                    if has_folder_changed or present != self._present(is_deep):
                        self._stirred.extend(present)
                        break
            except (OSError, RuntimeError):
                # Unless a folder went as it was being looked at, the system has no more watches.
                polling = True if present == self._present(is_deep) and is_first else polling
                self._stop.wait(0.2)

    def _unnoticed(self) -> set[Path]:
        """What changed before the watch began. To read every file would stall a frame."""
        return differences(self.read_all(), self.known)

    def _present(self, is_deep: bool) -> list[Path]:
        """Each folder, and each that a link leads to, is watched for as long as it is there."""
        return list(filter(Path.is_dir, [*self.folders, *self.linked] if is_deep else self.shallow))


def read(paths: Iterable[Path]) -> dict[Path, bytes]:
    found = {}
    for path in paths:
        with contextlib.suppress(OSError), path.open("rb") as file:
            found[path] = file.read(sources.MOST_BYTES + 1)
    return found


def differences(now: dict[Path, bytes], before: dict[Path, bytes]) -> set[Path]:
    return {path for path in now | before if now.get(path) != before.get(path)}


def is_source_folder(folder: Path) -> bool:
    is_virtual_environment = (folder / "pyvenv.cfg").exists()
    return not (folder.name.startswith((".", "__")) or is_virtual_environment)
