"""The only home of file locks."""

from contextlib import AbstractContextManager
from pathlib import Path


def lock_on(path: Path, patience: float) -> AbstractContextManager[object]:
    from filelock import FileLock  # slow to import, and not needed to start

    return FileLock(path.with_name(f".{path.name}.filelock"), timeout=patience)
