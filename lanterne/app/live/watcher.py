"""Tells which files have really changed, however the editor saves them."""

import contextlib
import os
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lanterne.engine.threads import Event, Task
from lanterne.loading import sources

SUFFIXES = (".py", ".vert", ".frag", ".glsl")
QUIET = 15  # milliseconds without a write, after which a save counts as finished
GRACE = 0.25  # seconds allowed to an editor that empties or removes a file before it writes it
SWEEP_EVERY = 0.4  # seconds
REST = 400  # after a sweep of a folder, for this many times as long as it took
SWEEPS_OF_DOUBT = 6  # a file that changed is read at each: a drive's clock may tick only every 2 s

type Stamps = dict[Path, tuple[int, int]]  # when each file was written, and its size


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
        self._stop = Event()
        self._tasks: list[Task[None]] = []
        self._doubtful_since: float | None = None

    def start(self) -> None:
        if not self._tasks:
            # What was imported is what counts, in case a file was saved while we were starting.
            found = self.read_all()
            self.known = found | {
                path: sources.LOADED[path] for path in found.keys() & sources.LOADED
            }
            kinds = [each is self.folders for each in (self.folders, self.shallow) if each]
            self._tasks = [*(Task(self._watch, is_deep) for is_deep in kinds), Task(self._sweep)]

    def stop(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.wait()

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
        found = [path for folder in self.shallow for path in files_in(folder)]
        links: set[Path] = set()
        for top in self.folders:
            for folder, real, files in walk(top):
                found += files
                links |= {real} if real != folder else set()
                links |= {file.resolve().parent for file in files if file.is_symlink()}
        self.linked = sorted(links)
        return read(found)

    def _sweep(self) -> None:
        """A network drive announces nothing, so look too: the larger a folder, the less often."""
        due: dict[Path, float] = {}
        earlier: dict[Path, deque[Stamps]] = defaultdict(lambda: deque([{}], SWEEPS_OF_DOUBT))
        while not self._stop.wait(SWEEP_EVERY):
            for top in {*self.folders, *self.shallow}:
                if time.monotonic() < due.get(top, 0):
                    continue
                began = time.thread_time()
                stamps = stamps_of(self._files_under(top))
                due[top] = time.monotonic() + (time.thread_time() - began) * REST
                self._stir_if_new(differences(stamps, earlier[top][0]), stamps)
                earlier[top].append(stamps)

    def _files_under(self, top: Path) -> list[Path]:
        if top not in self.folders:
            return files_in(top)
        return [file for _, _, files in walk(top) for file in files]

    def _stir_if_new(self, paths: set[Path], stamps: Stamps) -> None:
        found, known = read(paths), self.known
        if new := {path for path in paths if found.get(path) != known.get(path)}:
            self._stop.wait(3 * QUIET / 1000)  # one that is still being written can wait
            now = stamps_of(new)
            self._stirred.extend([path for path in new if now.get(path) == stamps.get(path)])

    def _watch(self, is_deep: bool) -> None:
        import watchfiles  # slow to import, so it is left to this thread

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
                    ignore_permission_denied=True,
                ):
                    paths = [Path(name) for _, name in events]
                    folders = list(filter(self._is_a_folder, paths))
                    paths = [*filter(matters, paths), *folders]
                    self._stirred.extend([*paths, *self._unnoticed()] if is_first else paths)
                    is_first = False
                    # The system's watch goes with a folder, even if another takes its name at once.
                    if folders or present != self._present(is_deep):
                        self._stirred.extend(present)
                        break
            except (OSError, RuntimeError):
                # Unless a folder went as it was being looked at, the system has no more watches.
                if is_first and present == self._present(is_deep):
                    return  # the sweeps go on
                self._stop.wait(0.2)

    def _is_a_folder(self, path: Path) -> bool:
        """Or was it one, with files that matter? Its name says nothing: v1.2 may be a folder."""
        if matters(path) or path.is_file() or "__pycache__" in path.parts:
            return False
        return path.is_dir() or any(str(file).startswith(f"{path}{os.sep}") for file in self.known)

    def _unnoticed(self) -> set[Path]:
        """What changed before the watch began. To read every file would stall a frame."""
        return differences(self.read_all(), self.known)

    def _present(self, is_deep: bool) -> list[Path]:
        """Each folder, and each that a link leads to, is watched for as long as it is there."""
        return list(filter(Path.is_dir, [*self.folders, *self.linked] if is_deep else self.shallow))


def files_in(folder: Path) -> list[Path]:
    return list(filter(matters, folder.glob("*")))


def walk(top: Path) -> Iterator[tuple[Path, Path, list[Path]]]:
    """Each folder, where it really is, and its files that matter."""
    seen = set()
    for folder, inner, names in top.walk(follow_symlinks=True):
        if (real := folder.resolve()) in seen:  # a link may lead back to where it is
            inner.clear()
            continue
        seen.add(real)
        inner[:] = [name for name in inner if is_source_folder(folder / name)]
        files = (folder / name for name in names if name.lower().endswith(SUFFIXES))
        yield folder, real, list(filter(matters, files))


def stamps_of(paths: Iterable[Path]) -> Stamps:
    stamps = {}
    for path in paths:
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def read(paths: Iterable[Path]) -> dict[Path, bytes]:
    found = {}
    for path in paths:
        with contextlib.suppress(OSError), path.open("rb") as file:
            found[path] = file.read(sources.MOST_BYTES + 1)
    return found


def differences(now: Mapping[Path, object], before: Mapping[Path, object]) -> set[Path]:
    return {path for path in {*now, *before} if now.get(path) != before.get(path)}


def is_source_folder(folder: Path) -> bool:
    is_virtual_environment = (folder / "pyvenv.cfg").exists()
    return not (folder.name.startswith((".", "__")) or is_virtual_environment)
