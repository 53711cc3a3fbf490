"""Sorts out the folder in which a class has handed in. Each thing in it gets a place."""

import contextlib
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lanterne.app.export.own_files import files_of
from lanterne.catalog import scripts
from lanterne.catalog.catalog import entry_at
from lanterne.catalog.entry import rules_beside

# What systems and editors leave about. ~Zoé.zip and .Zoé.py are somebody's work.
CLUTTER = re.compile(
    r"(\._|\.#|~\$).*|[.~](?!.*\.(py|zip)$).*|__MACOSX|__pycache__|desktop\.ini|thumbs\.db",
    re.IGNORECASE,
)
ENDINGS = re.compile(r"(?<=.)(\.(pyw?|zip|txt))+$", re.IGNORECASE)
LOOKS_LIKE_A_GAME = re.compile(r"(?m)^class +\w+ *\(.*Game\b|^\s*(lanterne\.)?play\(")


class HandIn(NamedTuple):
    path: Path
    parts: frozenset[Path] = frozenset()  # what a lone file uses, of all that lies round it

    @property
    def pupil(self) -> str:
        is_a_file_of_ours = is_python(self.path) or is_a_zip(self.path)
        return printable(ENDINGS.sub("", self.path.name) if is_a_file_of_ours else self.path.name)


def printable(name: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in unicodedata.normalize("NFC", name))


def listed(paths: Iterable[Path], folder: Path) -> str:
    return printable(", ".join(sorted(path.relative_to(folder).as_posix() for path in paths)))


def things_in(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name))
    return sorted(paths, key=lambda p: (unicodedata.normalize("NFD", p.name).casefold(), p))


def hand_ins_among(things: list[Path]) -> list[HandIn]:
    """A thing has no row of its own only if a lone file uses it, and it cannot be anyone's work."""
    hand_ins = [HandIn(path, parts_of(path)) for path in things]
    used = {
        each.path.parent / part.relative_to(each.path.parent).parts[0]
        for each in hand_ins
        for part in each.parts
    }
    return [each for each in hand_ins if each.path not in used or may_be_work(each.path)]


def parts_of(file: Path) -> frozenset[Path]:
    """A pupil's random.py is not the `random` that another imports. Nothing is run to find out."""
    if not (is_python(file) and is_a_game(file)):
        return frozenset()
    used = set(filter(Path.is_file, [file.with_name(ENDINGS.sub("", file.name) + ".png")]))
    with contextlib.suppress(OSError):  # the check will say what it lacks
        used |= files_of(entry_at(file.stem, file), may_run=False).carried - {file}
    return frozenset(p for p in used if p.suffix != ".py" or p.stem not in sys.stdlib_module_names)


def may_be_work(path: Path) -> bool:
    files = path.rglob("*") if path.is_dir() else [path]
    return any(is_a_zip(file) or (is_python(file) and is_a_game(file)) for file in files)


def is_a_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_python(path: Path) -> bool:
    """Notepad saves game.py as game.py.txt, and game as game.txt."""
    is_named = re.search(r"\.pyw?(\.txt)*$", path.name, re.IGNORECASE)
    may_be = is_named or path.suffix.lower() in (".txt", "")
    return bool(may_be and path.is_file() and (is_named or is_a_game(path)))


def is_a_game(file: Path) -> bool:
    """Or a script."""
    has_one = LOOKS_LIKE_A_GAME.search(scripts.text_of(file)) or rules_beside(file)
    return bool(has_one) or scripts.is_a_script(file)
