"""Finds the games. There is no list to add to: a game is any module in a folder of scenes."""

import importlib
import os
import zlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from lanterne import messages
from lanterne.catalog import own_sounds, scripts
from lanterne.catalog.entry import Entry, is_one_of_ours
from lanterne.disk import storage
from lanterne.disk.files import folded
from lanterne.disk.places import PACK
from lanterne.disk.program import ONLY_GAME, PROGRAM
from lanterne.errors import Mistake, phrase, quoted, suggest
from lanterne.loading import own_loops, projects, sources
from lanterne.loading.guard import guarded

BUILT_IN = PACK / "scenes"
HUB = "hub"  # the one scene that is not a game


class Catalog:
    """The pack's own games, then those in the folders that are given, then the player's own."""

    def __init__(self, more_folders: list[Path] | None = None) -> None:
        projects.open_the_pack()
        own_loops.refuse_from_now_on()
        for folder in more_folders or []:
            if not folder.is_dir():
                raise Mistake("there is no folder of scenes at {path}.", folder)
        folders = [BUILT_IN, *(more_folders or []), storage.home() / "scenes"]
        own = PACK / PROGRAM.path if PROGRAM and PROGRAM.path else None  # a maker's game
        folders += [own.parent] if own and PROGRAM and PROGRAM.is_in_scenes else []
        self.folders = list(dict.fromkeys(folder.resolve() for folder in folders))
        # Every folder counts as a part of the `scenes` package, so that a game called `random`
        # is `scenes.random`, and hides nothing.
        importlib.import_module("scenes").__path__ = [str(folder) for folder in self.folders]
        with guarded():
            importlib.import_module(sources.BANK)

        self._unsorted: dict[str, Entry] = {}
        self.stale: set[str] = set()  # edited, and not imported again yet
        self.by_path: dict[str, Path] = {}  # games that are in none of the folders
        sources.forget(*sources.PLACES)
        sources.PLACES.clear()
        self._left_out: set[Path] = set()
        files = self.scene_files()
        sources.forget(*(f"scenes.{name}" for name in files if files[name].parent != BUILT_IN))
        own_sounds.forget_those_from_outside()
        self.load(set(files))
        if own:
            self.add(own, ONLY_GAME)

    def load(self, names: set[str], only: str | None = None) -> None:
        """Import these scenes and any new ones, and drop those whose files are gone.

        With `only`, that scene is in a hurry, and the others wait for the next call.
        """
        names = names | self.stale
        self.stale = names - {only} if only else set()
        names -= self.stale
        old, self._unsorted = self._unsorted, {}
        vars(self).pop("entries", None)
        found = {
            name: old[name] if name in old and name not in names else entry_at(name, path)
            for name, path in self.scene_files().items()
        }
        helpers = {file for entry in found.values() for file in getattr(entry, "helpers", ())}
        for name, entry in found.items():
            path = entry.path
            if name in old and old[name].path == path:
                entry.known_key = old[name].known_key
            is_packs = path.is_dir() and path.parent == BUILT_IN
            is_sure = is_packs or entry.written_order is not None or name in self.by_path
            if not is_sure and scripts.is_for_scripts(path, helpers):
                continue
            # A game need not be imported until it is played, or its card comes into view.
            is_unseen = not old[name].is_read if name in old else not old
            can_wait = is_unseen and (is_packs or entry.written_order is not None)
            entry.must_be_a_game = can_wait or name in old
            if can_wait or entry.kind == "script" or entry.game or entry.problem:
                self._unsorted[name] = entry

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By id, in the hub's order."""
        shown = [item for item in self._unsorted.items() if ONLY_GAME in ("", item[0])]
        return dict(sorted(shown, key=lambda item: item[1].order))

    def scene_files(self) -> dict[str, Path]:
        found = {HUB: BUILT_IN / HUB}
        for folder in filter(Path.is_dir, self.folders):
            for path in sorted(folder.iterdir()):
                is_hidden = path.name.startswith(("_", "#", "~", "."))
                if is_hidden or not is_a_scene(path) or ("." in path.stem and path.is_file()):
                    continue
                name = path.stem
                if path.is_dir() and ("." in name or name in found):  # alice.roy, alice.martin
                    name = path.name.replace(".", "_")
                if found.setdefault(name, path) != path and path not in self._left_out:
                    self._left_out.add(path)
                    messages.complain(phrase("{path} is left out: that name is taken.", path))
        del found[HUB]
        sources.PLACES.update({f"scenes.{n}": p for n, p in found.items() if not is_one_of_ours(p)})
        return found | {name: path for name, path in self.by_path.items() if path.exists()}

    def add(self, path: Path, name: str = "") -> str:
        """Take in the game at a path, and no other from its folder. Returns its id."""
        if path.is_file() and path.suffix.lower() != ".py":
            raise Mistake(
                "{path} is not a game: that is a .py file, or a folder with a game.py.", path
            )
        files = self.scene_files()
        ids = {found.resolve(): name for name, found in files.items()}
        if known := ids.get(path.resolve()) or ids.get(game_at(path)):
            return known
        path = game_at(path)
        name = name or (
            path.name if path.is_dir() else path.parent.name if path.stem == "main" else path.stem
        )
        name = name.replace(".", "_")
        if name.casefold() in {other.casefold() for other in (*files, HUB, "")}:
            name += f"_{zlib.crc32(bytes(path)):08x}"
        self.by_path[name] = sources.PLACES[f"scenes.{name}"] = path
        sources.forget(f"scenes.{name}")
        self.load({name})
        return name

    def read_all(self) -> list[Entry]:
        """Import every game now. The bank then has all of their recipes."""
        for entry in self.entries.values():
            entry.read()
        return list(self.entries.values())

    def find(self, name: str, others: tuple[str, ...] = ()) -> Entry:
        """By its id, its path or its title. `others` are more names that would have done."""
        wanted, entries = folded(name), self._unsorted.values()
        by_id = (entry for entry in entries if folded(entry.id) == wanted)
        by_title = (entry for entry in entries if folded(entry.title) == wanted)
        entry = self._unsorted.get(name) or only_one(name, by_id)
        path = Path(os.path.expanduser(name))  # noqa: PTH111
        if not os.path.exists(path) and os.path.exists(f"{path}.py"):  # noqa: PTH110
            path = Path(f"{path}.py")
        is_there = os.path.exists(path) and bool(name)  # noqa: PTH110  (neither of these raises)
        if entry is None and is_there and (path.is_file() or is_a_scene(path)):
            name = self.add(path)
            entry = self._unsorted.get(name)
        elif entry is None:
            entry = only_one(name, by_title)
        if entry:
            entry.read()
            return entry
        if found := self.scene_files().get(name):
            raise Mistake(
                "there is no game in {path}: it should have a line like `class MyGame(Game):`.",
                found,
            )
        if is_there:
            raise Mistake("there is no game in {path}: a game's folder has a game.py.", path)
        if path.name != name or path.suffix.lower() == ".py":
            raise Mistake("there is no file at {path}.", path.absolute())
        advice = suggest(name, [*self.entries, *others])
        raise Mistake("there is no game called {name}: {advice}", quoted(name), advice)


def only_one(name: str, entries: Iterable[Entry]) -> Entry | None:
    """Alice and alice may be two people, and a whole class may have one title."""
    found = list(entries)
    found = [entry for entry in found if entry.is_ours] or found
    if len(found) > 1:
        ids = ", ".join(entry.id for entry in found[:6])
        raise Mistake("{name} could be any of {ids}. Type one of those exactly.", quoted(name), ids)
    return found[0] if found else None


def entry_at(name: str, path: Path) -> Entry:
    script = scripts.script_at(path)
    return scripts.ScriptEntry(name, path, script) if script else Entry(name, path)


def is_a_scene(path: Path) -> bool:
    if path.suffix.lower() == ".py" or sources.main_file_in(path):
        return True
    return path.is_dir() and bool(scripts.script_at(path))


def game_at(path: Path) -> Path:
    """Its one file, or its folder."""
    path = path.resolve()
    if path.is_file() and scripts.is_a_script(path):
        is_main = path.name.lower() in ("main.py", "game.py")
        return path.parent if is_main and scripts.script_at(path.parent) == path else path
    is_in_a_package = path.with_name("__init__.py").is_file() and path.parent != BUILT_IN
    is_a_part = path.name.lower() in sources.MAIN_FILES or is_in_a_package
    return path.parent if path.is_file() and is_a_part else path
