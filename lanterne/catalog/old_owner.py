"""Up to 0.3.0, all was stored under a game's file name. Is what is there this game's, or a
namesake's? It is this game's, unless something in it says otherwise."""

import ast
import contextlib
import glob
import json
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lanterne.catalog import identity
from lanterne.disk import storage
from lanterne.loading import constants, literals, sources

if TYPE_CHECKING:
    from lanterne.catalog.entry import Entry

# A recording of 0.3.0 has one checksum, of its game and then of that release's entities/.
ENTITIES_LENGTH, ENTITIES_CHECKSUM = 88622, 0x81336354


def may_own(entry: "Entry") -> bool:
    home, name = storage.home(), glob.escape(entry.id)
    for fits, paths in (
        (fits_save, home.glob(f"saves/{name}.json")),
        (fits_memory, home.glob("records.json")),
        (fits_recording, home.glob(f"replays/{name}.*.txt")),
    ):
        for path in paths:
            with contextlib.suppress(OSError, *storage.DAMAGED):  # it says nothing, then
                if not fits(entry, path):
                    return False
    return True


def fits_save(entry: "Entry", path: Path) -> bool:
    save = read(path)
    kinds, report = [each[1] for each in save["now"]["opening"]["cast"]], save["report"]
    if not (mentions_most(entry, kinds) and mentions_most(entry, report["state"])):
        return False
    if is_edited_since(path, entry) or save["setup"]["fields"]["changes"]["dict"]:
        return True
    numbers = constants.numbers_in(sources.tree_of(entry.main_file))
    saved = {name: value for name, value in report["tuning"].items() if name in numbers}
    return all(ast.literal_eval(numbers[name]) == saved[name] for name in saved)


def fits_memory(entry: "Entry", path: Path) -> bool:
    """A name such as "door3" is put together in play, so only whole words can be looked for."""
    names = [name for name in read(path)["memory"][entry.id] if name.isalpha()]
    return not names or any(mentions_most(entry, [name]) for name in names)


def fits_recording(entry: "Entry", path: Path) -> bool:
    rules = re.search(r"version: 0\.3\.0\nrules: (\w{8})\n", storage.read_text(path, 2**24))
    if not rules or is_edited_since(path, entry) or not entry.game or entry.problem:
        return True
    texts = [b"\n".join(entry.files[file].splitlines()) for file in sorted(entry.files)]
    if any(b"TileMap" in text for text in texts):
        return True  # its maps were counted too
    zeros = bytes(ENTITIES_LENGTH)  # they carry a checksum on, past bytes that are not at hand
    carried = zlib.crc32(b"".join(texts) + zeros) ^ zlib.crc32(zeros)
    return carried ^ ENTITIES_CHECKSUM == int(rules[1], 16)


def mentions_most(entry: "Entry", names: Iterable[str]) -> bool:
    """In its own files, or in those of a game that it is built on."""
    bases = entry.game.__mro__ if entry.game else ()
    modules = [module for base in bases for module in literals.modules_of(base)]
    files = {Path(getattr(module, "__file__", "") or "") for module in modules} & {*sources.LOADED}
    files |= set() if entry.game else {*entry.path.rglob("*.py")}  # it may be waiting for `upgrade`
    words = " ".join(identity.lines_in([*files, *identity.files_of(entry.path)])).split()
    return len({*names} & {*words}) >= len({*names}) / 2


def is_edited_since(path: Path, entry: "Entry") -> bool:
    entry.read()
    return identity.last_edit_of([entry.main_file, *entry.files]) > path.stat().st_mtime


def read(path: Path) -> Any:
    return json.loads(storage.read_text(path, 32 * 2**20))
