"""Writes the new game, never over another, and says what to try next."""

import contextlib
import itertools
import os
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from lanterne.app import files
from lanterne.app.commands.new import copies
from lanterne.app.commands.new.names import Name, read_name
from lanterne.app.commands.terminal import say
from lanterne.catalog.catalog import BUILT_IN, HUB, Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.program import PROGRAM
from lanterne.errors import Mistake, phrase, quoted
from lanterne.lessons.course import FIRST_STEPS, LESSONS, STARTS
from lanterne.sound.recipes import RECIPES

STARTERS = BUILT_IN / "_starters"
FLAT_KINDS = ("platformer", "adventure", "puzzle", "shooter", "pong")
KINDS = (*FLAT_KINDS, "jumper_3d", "kart", "blocks", "script")
STARTS_OF_LESSONS = {each.source for each in LESSONS.values() if each.game == FIRST_STEPS}


def main(options: Namespace) -> int:
    print_advice(*made(options))
    return 0


def made(options: Namespace, catalog: Catalog | None = None) -> tuple[Name, Path, bool]:
    """The new game's name and its path, and whether it is a script."""
    if options.source and options.is_3d:
        raise Mistake("--from copies a game as it is, so it cannot go with --3d.")
    name = read_name(options.name)
    folder = (options.into or storage.home() / "scenes").absolute()
    files.check_writable(folder / "__init__.py")
    catalog = catalog or Catalog([*options.scenes, *([folder] if folder.is_dir() else [])])
    refuse_if_taken(name, folder, catalog)

    kind = (options.source or "").casefold().replace("-", "_")
    is_a_script = kind == "script"
    if kind in STARTS_OF_LESSONS:
        text = (STARTS / f"{kind[-1]}.py").read_text("utf-8")
        text = text.replace('"My game"', copies.written(name.title))
        new_files = {Path(name.id, "game.py"): text.encode()}
    elif is_a_script:
        new_files = copies.from_script(STARTERS / "script.py", STARTERS / "script.py", name)
    elif kind in KINDS:
        new_files = copies.from_starter(STARTERS / kind, name)
    elif options.source:
        entry = catalog.find(options.source, others=KINDS)
        is_a_script = entry.kind == "script"
        try:
            if is_a_script:
                new_files = copies.from_script(entry.path, entry.main_file, name)
            else:
                entry.game_class()  # a broken game says why, and is not copied
                refuse_if_sounds_clash(name, entry.id)
                new_files = copies.from_game(entry, name)
        except OSError as error:
            raise Mistake("cannot read {path}: {cause}.", error.filename, error.strerror) from None
    else:
        starter = BUILT_IN / ("_starter_3d.py" if options.is_3d else "_starter.py")
        new_files = copies.from_starter(starter, name)
    return name, write(folder, new_files), is_a_script


def refuse_if_taken(name: Name, folder: Path, catalog: Catalog, but: Entry | None = None) -> None:
    """Letter case does not count: Windows and macOS take Snake.py and snake.py for one file."""
    wanted = {name.id, name.title.casefold()}
    taken = {HUB: BUILT_IN / HUB} | catalog.scene_files()
    for entry in catalog.entries.values():
        if entry.is_read or entry.path.parent == BUILT_IN:
            taken[entry.title] = entry.path
    for path in folder.iterdir() if folder.is_dir() else []:
        if path.suffix.lower() in ("", ".py", ".png"):
            taken.setdefault(path.stem, path)
    for other, path in taken.items():
        if other.casefold() in wanted and not (but and path in (but.path, but.picture)):
            raise Mistake(
                "the name {name} is taken, by {path}: choose another.", quoted(name.title), path
            )


def refuse_if_sounds_clash(name: Name, old_id: str) -> None:
    for old in copies.own_recipes(old_id):
        new = name.id + old.removeprefix(old_id)
        if new in RECIPES:
            raise Mistake(
                "with that name, its sound {name} would replace another: choose another.", new
            )


def write(folder: Path, new_files: copies.Files) -> Path:
    """Write them all, or else none. Returns the game's one file, or its folder."""
    made: list[Path] = []
    # A running hub takes a folder for a game once it has one of these files, so they come last.
    paths = sorted(new_files, key=lambda path: (path.name == "__init__.py", path.name == "game.py"))
    top = folder / paths[0].parts[0]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if len(paths[0].parts) > 1:
            top.mkdir()
            made.append(top)
        for path in paths:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:  # x: only if there is no such file
                made.append(folder / path)
                file.write(new_files[path])
    except OSError as error:
        for path in made:
            with contextlib.suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise files.cannot_write(error.filename or top, error.strerror) from None
    return top


def print_advice(name: Name, path: Path, is_a_script: bool) -> None:
    is_found = path.parent.resolve() in (BUILT_IN, (storage.home() / "scenes").resolve())
    game = name.id if is_found else f"{name.id} --scenes {for_a_shell(path.parent)}"
    program = "lanterne"
    if PROGRAM:
        program = for_a_shell(Path(sys.executable))
    elif sys.argv[0].endswith(".py"):
        python = "uv run" if "UV_RUN_RECURSION_DEPTH" in os.environ else "python"
        program = f"{python} {for_a_shell(Path(sys.argv[0]))}"
    choices = [path, path / "tuning.py", path / "game.py", path / "main.py"]
    file = next(filter(Path.is_file, choices), path).name

    say(phrase("Made “{title}”: {path}", name.title, path))
    if name.note:
        say(phrase("It is called {name}, because {cause}.", name.id, name.note))
    say(phrase("1. Play it:  {command}", f"{program} play {game}"), "\n  ")
    step = phrase("2. While it runs, open {name} in an editor, change a number, and save.", file)
    say(step, "  ")
    if is_a_script:
        say(phrase("3. F4 shows its sliders, and F5 starts it again."), "  ")
        return
    say(phrase("3. F3 shows its hidden workings, F4 its sliders, and F8 rewinds."), "  ")
    say(phrase("4. Look for mistakes:  {command}", f"{program} check {game}"), "  ")


def for_a_shell(path: Path) -> str:
    """Double quotes are the ones that every shell reads."""
    return str(path) if all(c.isalnum() or c in "/\\:._-" for c in str(path)) else f'"{path}"'


def free_name(title: str, catalog: Catalog) -> Name:
    """With a number after it, if the player has a game of that name already."""
    for number in itertools.count(1):
        name = read_name(title if number == 1 else f"{title} {number}")
        with contextlib.suppress(Mistake):
            refuse_if_taken(name, storage.home() / "scenes", catalog)
            break
    return name
