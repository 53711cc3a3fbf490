"""Works out every change, keeps the old game beside the new, and only then writes."""

import ast
import itertools
import os
import shutil
import stat
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lanterne import messages
from lanterne.app.commands.new import copies
from lanterne.app.commands.terminal import say
from lanterne.app.commands.upgrade import marks
from lanterne.app.commands.upgrade.carrying import Carrier
from lanterne.app.commands.upgrade.imports import OldFile
from lanterne.app.files import cannot_write
from lanterne.catalog import identity
from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.errors import Mistake, phrase
from lanterne.loading import sources
from lanterne.loading.problems import explain

type Changes = dict[Path, bytes | None]  # None is for a file that goes


class Note(NamedTuple):
    where: str  # a file, with a line or the name of a value
    advice: str

    def said(self) -> str:
        return phrase("{path}: {cause}", self.where, self.advice)


def main(options: Namespace) -> int:
    catalog = Catalog(options.scenes)
    entry = catalog.find(options.game)
    kept, notes = upgraded(entry, catalog)
    say(phrase("It is upgraded. The old one is kept: {path}", ", ".join(map(str, kept))))
    for note in notes:
        say(note.said(), "  ")
    return 0


def upgraded(entry: Entry, catalog: Catalog) -> tuple[list[Path], list[Note]]:
    """Upgrade it. Returns where the old one is kept, and what is left for its maker to do."""
    path = entry.path
    try:
        code = code_of(path)
        changes, notes = rewritten(code, path if path.is_dir() else path.parent)
        if not changes:
            already = phrase("{name} has no old import line, so nothing was changed.", entry.id)
            raise Mistake(
                phrase("{cause} {advice}", already, notes[0].said()) if notes else already
            )
        if path.is_dir() and (found := marks.recognised(path)):
            changes, notes = copied_again(path, *found)
        key = entry.key
        kept = write(changes, [path] if path.is_dir() else list(changes))
    except SyntaxError as error:
        raise Mistake("nothing was changed. Mend this first: {cause}", explain(error)) from None
    except OSError as error:
        cause = cannot_write(error.filename or path, error.strerror)
        raise Mistake("nothing was changed. Mend this first: {cause}", cause) from None
    identity.key_of(entry.id, path, key, lambda: True)  # it is the same game, however it changed
    sources.forget(f"scenes.{entry.id}")
    catalog.load({entry.id})
    if not notes and (problem := catalog.find(entry.id).problem):
        notes = [Note(f"{problem.path.name}:{problem.line}", problem.cause(messages.language))]
    return kept, notes


def code_of(path: Path) -> list[Path]:
    """A folder's Python files; or a lone file, and those beside it that it imports."""
    if path.is_dir():
        return [f for f in copies.files_in(path, Path()).values() if is_the_makers_code(f, path)]
    found = [path]
    for file in found:
        for node in ast.walk(sources.parse(copies.text_of(file), str(file))):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            names = [getattr(node, "module", None) or "", *(each.name for each in node.names)]
            for name in filter(str.isidentifier, ".".join(names).split(".")):
                beside = [*path.parent.glob(f"{name}.py"), *path.parent.glob(f"{name}/**/*.py")]
                found += [each for each in beside if each not in found]
    return found


def is_the_makers_code(file: Path, folder: Path) -> bool:
    return file.suffix.lower() == ".py" and "site-packages" not in file.relative_to(folder).parts


def rewritten(code: list[Path], folder: Path) -> tuple[Changes, list[Note]]:
    changes: Changes = {}
    notes = []
    for path in code:
        old, encoding = storage.decode(path.read_bytes())
        new = OldFile(old, path, folder).rewritten()
        if new != old:
            changes[path] = new.encode(encoding, errors="replace")
        for line, advice in sorted(OldFile(new, path, folder).left_to_do()):
            notes.append(Note(f"{path.relative_to(folder).as_posix()}:{line}", advice))
    return changes, notes


def copied_again(folder: Path, old: marks.Copy, when_new: set[str]) -> tuple[Changes, list[Note]]:
    new = Carrier(old, when_new, Entry(old.game, BUILT_IN / old.game), folder)
    changes: Changes = dict.fromkeys(old.files.values())
    changes |= {folder / name: content for name, content in new.files.items()}
    advice = phrase("You had changed this: copy it by hand from the old one.")
    return changes, [Note(where, advice) for where in new.left]


def write(changes: Changes, originals: list[Path]) -> list[Path]:
    """All of them, or else none. Returns where the originals are kept."""
    refuse_if_read_only([*changes, *(each.parent for each in [*changes, *originals])])
    before: Changes = {path: path.read_bytes() if path.exists() else None for path in changes}
    kept = [name_to_keep(each) for each in originals]
    try:
        for original, copy in zip(originals, kept, strict=True):
            if original.is_dir():
                shutil.copytree(original, copy, symlinks=True)
            else:
                shutil.copy2(original, copy)
        put(changes)
    except OSError:
        put(before)
        for copy in kept:
            shutil.rmtree(copy) if copy.is_dir() else copy.unlink(missing_ok=True)
        raise
    return kept


def put(changes: Changes) -> None:
    for path, content in changes.items():
        if content is None:
            path.unlink(missing_ok=True)
        elif content != sources.content_of(path) or not path.exists():
            storage.write_atomically(path, content)


def refuse_if_read_only(paths: Iterable[Path]) -> None:
    for path in sorted(filter(Path.exists, set(paths))):
        if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            raise Mistake("{path} is read-only, so nothing was changed.", path)


def name_to_keep(path: Path) -> Path:
    """The hub shows nothing whose name starts with an underscore."""
    names = (path.with_stem(f"_{path.stem}_before_upgrade_{n}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())
