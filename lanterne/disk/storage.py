"""Where a player's files live, and how to read and write files without losing any."""

import codecs
import contextlib
import glob
import io
import itertools
import os
import shutil
import time
import tokenize
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from lanterne.disk.program import PROGRAM
from lanterne.engine.locks import lock_on
from lanterne.errors import Mistake

LOCK_SECONDS = 5  # nobody needs a lock for longer
PAUSES = (0.005, 0.02, 0.05, 0.1, 0.3)  # seconds, before each new try at replacing a file
# What comes of reading stored data that has been damaged.
DAMAGED = (Mistake, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def home() -> Path:
    """The player's data folder. LANTERNE_HOME replaces it."""
    chosen = os.environ.get("LANTERNE_HOME")
    return chosen_home(chosen) if chosen else usual_home()


@cache
def chosen_home(name: str) -> Path:
    """It is worked out once, as a game runs in a working folder of its own."""
    return Path(name).expanduser().absolute()


@cache
def usual_home() -> Path:
    import platformdirs  # `doctor` must start without it

    if PROGRAM and PROGRAM.game:
        return platformdirs.user_data_path("Lanterne games", False) / PROGRAM.name
    if PROGRAM:  # the workshop keeps its data beside it, unless that is read-only
        with contextlib.suppress(OSError):
            write_atomically(PROGRAM.folder / "data" / ".writable", b"")
            return PROGRAM.folder / "data"
    return platformdirs.user_data_path("Lanterne", False)


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the file, then swap: a power cut leaves the old file or the new, never half."""
    if path.exists() and not path.is_file() and not path.is_dir():
        path.write_bytes(content)  # a pipe or a device, such as /dev/stdout, must not be replaced
        return
    path = path.resolve()  # write through a link, rather than replacing it
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            shutil.copymode(path, draft)
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        drafts = path.parent.glob(f".{glob.escape(path.name)}.*.tmp")
        for old in drafts:  # of a copy that was killed
            if time.time() - old.stat().st_mtime > 3600:
                old.unlink()


def replace(old: Path, new: Path) -> Path:
    """Windows refuses for as long as a virus scanner or an editor is reading either file."""
    for pause in PAUSES:
        try:
            return old.replace(new)
        except PermissionError:
            time.sleep(pause)
    return old.replace(new)


def set_aside(path: Path, why: str = "damaged", beside: Path | None = None) -> Path:
    """Give a damaged file a name that nothing has, so that it can still be mended by hand."""
    model = beside or path
    names = (model.with_stem(f"{model.stem}.{why}-{n}") for n in itertools.count(1))
    return replace(path, next(name for name in names if not name.exists()))


def locked(path: Path) -> AbstractContextManager[object]:
    """Keep other copies of the pack away from a file. To wait too long is an OSError."""
    return lock_on(path, LOCK_SECONDS)


def read_text(path: Path, most_bytes: int) -> str:
    """Read a text file as any editor may have saved it: UTF-8, UTF-16 or Windows-1252."""
    with path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        limit = f"{most_bytes // 2**20} MB" if most_bytes >= 2**20 else f"{most_bytes // 1024} KB"
        raise Mistake("{path} is larger than the limit of {limit}.", path, limit)
    return decode(content)[0].removeprefix("\ufeff")


def decode(content: bytes) -> tuple[str, str]:
    """The text, with its BOM if it has one, and the encoding that gives the same bytes back."""
    # In UTF-16 with no BOM, half of the first letter is a zero.
    if content.startswith((codecs.BOM_UTF16_BE, b"\0")):
        encoding = "utf-16-be"
    elif content.startswith(codecs.BOM_UTF16_LE) or content[1:2] == b"\0":
        encoding = "utf-16-le"
    else:
        with contextlib.suppress(SyntaxError, UnicodeError, LookupError):  # a `# coding:` line
            named = tokenize.detect_encoding(io.BytesIO(content).readline)[0].removesuffix("-sig")
            return content.decode(named), named
        with contextlib.suppress(UnicodeError):
            return content.decode("utf-8"), "utf-8"
        encoding = "cp1252"
    return content.decode(encoding, errors="replace"), encoding
