"""Each page has its own copy of the files, so there is nobody to keep away."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path


def lock_on(path: Path, patience: float) -> AbstractContextManager[object]:
    return nullcontext()
