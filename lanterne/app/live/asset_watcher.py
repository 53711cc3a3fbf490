"""Tells which pictures, sounds, maps and models have been saved, and can be read again."""

import time
from pathlib import Path

from lanterne.disk import files

LOOK_EVERY = 0.04  # seconds. A file must be the same at two looks, or it is still being written
MOST_AT_ONCE = 200  # files in one look
GRACE = 1.5  # seconds allowed to an editor, before a file that cannot be read is spoken of


class AssetWatcher:
    """It asks after the files that games have used, which may be anywhere, and are few."""

    def __init__(self) -> None:
        self._looked_at = 0.0
        self._to_look_at: list[Path] = []
        self._moving: dict[Path, files.Stamp] = {}
        self._bad: dict[Path, tuple[float, str]] = {}  # since when, and why

    def changes(self) -> set[Path]:
        if time.monotonic() - self._looked_at < LOOK_EVERY:
            return set()
        self._looked_at = time.monotonic()
        paths = self._to_look_at or list(files.WATCHED)
        self._to_look_at = paths[MOST_AT_ONCE:]
        return set(filter(self._is_new, {*paths[:MOST_AT_ONCE], *self._moving}))

    def complaints(self) -> list[str]:
        late = [path for path, (since, _) in self._bad.items() if self._looked_at - since > GRACE]
        return [self._bad.pop(path)[1] for path in late]

    def _is_new(self, path: Path) -> bool:
        stamp, watched = files.stamp_of(path), files.WATCHED.get(path)
        before = self._moving.pop(path, ())
        if watched is None or stamp == watched.stamp:
            return False
        if stamp != before:
            self._moving[path] = stamp
            return False
        watched.stamp = stamp
        self._bad.pop(path, None)
        try:
            files.read_again(path)
        except files.BadFile as bad:
            self._bad[path] = self._looked_at, str(bad)
            return False
        return True
