"""Finds the games. There is no list to add to: a game is any module in a folder of scenes."""

import importlib
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from kit import storage
from kit.errors import Mistake, quoted, suggest
from kit.game import Game

BUILT_IN = Path(__file__).resolve().parent.parent / "scenes"


@dataclass
class Entry:
    """One game that was found."""

    id: str
    path: Path  # its one file, or its folder
    game: type[Game] | None = None
    error: BaseException | None = None  # why it could not be loaded

    @property
    def title(self) -> str:
        return (self.game.title if self.game else "") or self.id

    @property
    def picture(self) -> Path:
        """Where its card's picture is, if it comes with one."""
        return self.path / "picture.png" if self.path.is_dir() else self.path.with_suffix(".png")

    def game_class(self) -> type[Game]:
        if self.game is None:
            raise Mistake(f"{self.path} cannot be loaded: {self.error!r}.")
        return self.game


class Catalog:
    """The pack's own games, then those in the player's `scenes/` folder, then any others."""

    def __init__(self, more_folders: list[Path] | None = None) -> None:
        for folder in more_folders or []:
            if not folder.is_dir():
                raise Mistake(f"there is no folder of scenes at {folder}.")
        folders = [BUILT_IN, storage.home() / "scenes", *(more_folders or [])]
        self.folders = list(dict.fromkeys(folder.resolve() for folder in folders))
        self.entries: dict[str, Entry] = {}
        self.load()

    def load(self) -> None:
        # Every folder counts as a part of the `scenes` package, so that a game called `random`
        # is `scenes.random`, and hides nothing.
        package = importlib.import_module("scenes")
        package.__path__ = [str(folder) for folder in self.folders]
        self.entries = {}
        for name, path in self.scene_files().items():
            try:
                if game := game_in(importlib.import_module(f"scenes.{name}")):
                    self.entries[name] = Entry(name, path, game)
            except (Exception, SystemExit) as error:
                self.entries[name] = Entry(name, path, error=error)

    def scene_files(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in filter(Path.is_dir, self.folders):
            for path in sorted(folder.iterdir()):
                is_module = path.suffix == ".py" or (path / "__init__.py").is_file()
                if not is_module or path.name.startswith(("_", "#", "~")) or "." in path.stem:
                    continue
                if found.setdefault(path.stem, path) != path:
                    print(f"lanterne: {path} is left out: that name is taken.", file=sys.stderr)
        return found

    def find(self, name: str) -> Entry:
        for entry in self.entries.values():
            if name.casefold() in (entry.id.casefold(), entry.title.casefold()):
                return entry
        raise Mistake(f"there is no game called {quoted(name)}: {suggest(name, self.entries)}")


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
