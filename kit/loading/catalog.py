"""Finds the games. There is no list to add to: a game is any module in a folder of scenes."""

import ast
import importlib
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType

from audio.recipes import RECIPES
from kit.game import Game
from kit.host import storage
from kit.loading import literals, own_sounds, sources, validation
from kit.loading.errors import Mistake, quoted, suggest
from kit.loading.guard import guarded
from kit.loading.problems import Problem

BUILT_IN = sources.PACK / "scenes"
GAME_CLASSES = {"Game", "PixelGame"}
HUB = "hub"  # the one scene that is not a game


class Entry:
    """One game that was found. Its files are imported when `game` or `problem` is first wanted."""

    def __init__(self, id: str, path: Path) -> None:
        self.id = id
        self.path = path  # its one file, or its folder
        self.is_read = False
        self.written_order: int | None = None  # as its text gives it, while it is not read
        self.must_be_a_game = False  # otherwise it may be a helper that games import
        self._game: type[Game] | None = None
        self._problem: Problem | None = None

    @property
    def game(self) -> type[Game] | None:
        self.read()
        return self._game

    @property
    def problem(self) -> Problem | None:
        """Why it cannot be played."""
        self.read()
        return self._problem

    @problem.setter
    def problem(self, problem: Problem | None) -> None:
        self.read()
        self._problem = problem

    @property
    def title(self) -> str:
        return str(self.game.title if self.game else "") or self.id

    @property
    def order(self) -> int:
        """Its place in the hub. One that is broken goes with those that have no place."""
        if not self.is_read and self.written_order is not None:
            return self.written_order
        return self._game.order if self._game and isinstance(self._game.order, int) else Game.order

    @property
    def picture(self) -> Path:
        """Where its card's picture is, if it comes with one."""
        return self.path / "picture.png" if self.path.is_dir() else self.path.with_suffix(".png")

    @cached_property
    def main_file(self) -> Path:
        return self.path if self.path.suffix == ".py" else self.path / "__init__.py"

    def game_class(self) -> type[Game]:
        if self.problem:
            raise self.problem
        assert self.game
        return self.game

    def read(self) -> None:
        if self.is_read:
            return
        self.is_read = True
        recipes_before = dict(RECIPES)
        try:
            with guarded(self.main_file):
                try:
                    self._game = game_in(importlib.import_module(f"scenes.{self.id}"))
                finally:
                    own_sounds.keep_apart(self.id, self._game, recipes_before)
                self._problem = self._first_problem()
        except Problem as problem:
            self._problem = problem.alone()

    def _first_problem(self) -> Problem | None:
        if self._game:
            fault = next(validation.faults_of(self._game), None)
            if fault:
                return validation.located(fault, self._game, self.main_file)
            return next(validation.wrong_hooks(self._game), None)
        if not "".join(sources.lines_of(self.main_file)).strip():
            return Problem(self.main_file, 1, "empty")
        return Problem(self.main_file, 1, "no_game") if self.must_be_a_game else None


class Catalog:
    """The pack's own games, then those in the player's `scenes/` folder, then any others."""

    def __init__(self, more_folders: list[Path] | None = None) -> None:
        for folder in more_folders or []:
            if not folder.is_dir():
                raise Mistake(f"there is no folder of scenes at {folder}.")
        folders = [BUILT_IN, storage.home() / "scenes", *(more_folders or [])]
        self.folders = list(dict.fromkeys(folder.resolve() for folder in folders))
        # Every folder counts as a part of the `scenes` package, so that a game called `random`
        # is `scenes.random`, and hides nothing.
        importlib.import_module("scenes").__path__ = [str(folder) for folder in self.folders]
        with guarded():
            importlib.import_module(sources.BANK)

        self.entries: dict[str, Entry] = {}
        self.stale: set[str] = set()  # edited, and not imported again yet
        self._left_out: set[Path] = set()
        files = self.scene_files()
        sources.forget(*(f"scenes.{name}" for name in files if files[name].parent != BUILT_IN))
        own_sounds.forget_those_from_outside()
        self.load(set(files))

    def load(self, names: set[str], only: str | None = None) -> None:
        """Import these scenes and any new ones, and drop those whose files are gone.

        With `only`, that scene is in a hurry, and the others wait for the next call.
        """
        names = names | self.stale
        self.stale = names - {only} if only else set()
        names -= self.stale
        old, self.entries = self.entries, {}
        for name, path in self.scene_files().items():
            entry = old[name] if name in old and name not in names else Entry(name, path)
            # A game need not be imported until it is played, or its card comes into view.
            is_unseen = not old[name].is_read if name in old else not old
            entry.written_order = order_in_text(entry) if is_unseen else None
            can_wait = entry.written_order is not None
            entry.must_be_a_game = can_wait or name in old
            if can_wait or entry.game or entry.problem:
                self.entries[name] = entry
        self.entries = dict(sorted(self.entries.items(), key=lambda item: item[1].order))

    def scene_files(self) -> dict[str, Path]:
        found = {HUB: BUILT_IN / HUB}
        for folder in filter(Path.is_dir, self.folders):
            for path in sorted(folder.iterdir()):
                is_module = path.suffix == ".py" or (path / "__init__.py").is_file()
                if not is_module or path.name.startswith(("_", "#", "~")) or "." in path.stem:
                    continue
                if found.setdefault(path.stem, path) != path and path not in self._left_out:
                    self._left_out.add(path)
                    print(f"lanterne: {path} is left out: that name is taken.", file=sys.stderr)
        del found[HUB]
        return found

    def read_all(self) -> list[Entry]:
        """Import every game now. The bank then has all of their recipes."""
        for entry in self.entries.values():
            entry.read()
        return list(self.entries.values())

    def find(self, name: str) -> Entry:
        """By its id, or else by its title."""
        wanted, entries = name.casefold(), self.entries.values()
        by_id = (entry for entry in entries if entry.id.casefold() == wanted)
        by_title = (entry for entry in entries if entry.title.casefold() == wanted)
        if entry := next(by_id, None) or next(by_title, None):
            entry.read()
            return entry
        if path := self.scene_files().get(name):
            advice = "it should have a line like `class MyGame(Game):`"
            raise Mistake(f"there is no game in {path}: {advice}.")
        raise Mistake(f"there is no game called {quoted(name)}: {suggest(name, self.entries)}")


def order_in_text(entry: Entry) -> int | None:
    """Its place in the hub, if its text shows a Game and that place, with no need to run it."""
    for path in (entry.path / "game.py", entry.main_file):
        for node in sources.tree_of(path).body:
            if isinstance(node, ast.ClassDef) and {*map(ast.unparse, node.bases)} & GAME_CLASSES:
                order = literals.assigned(node.body, "order") or ast.Constant(Game.order)
                is_plain = isinstance(order, ast.Constant) and isinstance(order.value, int)
                return ast.literal_eval(order) if is_plain else None
    return None


def game_in(module: ModuleType) -> type[Game] | None:
    """The last Game class that a module defines, or that a package takes from its own files."""
    games = [
        thing
        for thing in vars(module).values()
        if isinstance(thing, type)
        and issubclass(thing, Game)
        and f"{thing.__module__}.".startswith(f"{module.__name__}.")
    ]
    return games[-1] if games else None
