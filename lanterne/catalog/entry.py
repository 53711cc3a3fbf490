"""One game that was found, and the importing of its files."""

import ast
import importlib
import re
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from lanterne import tuning
from lanterne.catalog import identity, old_owner, own_sounds, validation
from lanterne.disk.places import PACK
from lanterne.disk.program import PROGRAM
from lanterne.loading import constants, literals, sources
from lanterne.loading.advice import UPGRADE
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Game, NoTuning
from lanterne.sound.recipes import RECIPES, Recipe
from lanterne.state import variables

GAME_CLASSES = {"Game", "PixelGame", "TurningGame"}
MOST_VERSIONS = 4  # of a game with other constants: a slider makes one after another


class Version(NamedTuple):
    """A game's files, as they were imported with some constants changed, or none."""

    game: type[Game]
    modules: dict[str, ModuleType]
    recipes: dict[str, Recipe]


class Entry:
    """One game that was found. Its files are imported when `game` or `problem` is first wanted."""

    kind = "game"

    def __init__(self, id: str, path: Path) -> None:
        self.id = id
        self.path = path  # its one file, or its folder
        self.known_key = ""  # it outlives a live edit
        self.is_read = False
        self.must_be_a_game = False  # otherwise it may be a helper that games import
        self._game: type[Game] | None = None
        self._problem: Problem | None = None
        self.files: dict[Path, bytes] = {}  # as they were when it was read
        self._versions: dict[object, Version] = {}  # by their changes. The last is in use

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
    def needs_upgrade(self) -> bool:
        return bool(self.problem and UPGRADE in self.problem.detail)

    @property
    def title(self) -> str:
        return str(self.game.title if self.game else "") or self.id

    @property
    def order(self) -> int:
        """Its place in the hub. One that is broken goes with those that have no place."""
        if not self.is_read and self.written_order is not None:
            return self.written_order
        return self.game.order if self.game and isinstance(self.game.order, int) else Game.order

    @cached_property
    def written_order(self) -> int | None:
        return order_in_text(self)

    @property
    def is_ours(self) -> bool:
        return is_one_of_ours(self.path)

    @cached_property
    def key(self) -> str:
        """What its save, records and memory are stored under. No other game has it."""
        if self.is_ours:
            return self.id
        born = PROGRAM.born if PROGRAM else 0
        self.known_key = identity.key_of(
            self.id, self.path, self.known_key, lambda: old_owner.may_own(self), born
        )
        return self.known_key

    @property
    def picture(self) -> Path:
        """Where its card's picture is, if it comes with one."""
        return self.path / "picture.png" if self.path.is_dir() else self.path.with_suffix(".png")

    @cached_property
    def main_file(self) -> Path:
        return sources.main_file_in(self.path) or self.path

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self.path) or path in self.files

    def game_class(self, changes: dict[str, tuning.Value] | None = None) -> type[Game]:
        """If these change its constants, it is another class: from its files, imported again."""
        if self.problem:
            raise self.problem
        assert self.game
        if changes is None or not isinstance(self.game.tuning, tuning.Constants):
            return self.game
        in_file = tuning.values(self.game.tuning)
        changes = {
            name: value for name, value in changes.items() if in_file.get(name, value) != value
        }
        key = frozenset(changes.items())
        if key != next(reversed(self._versions)):
            version = (
                self._versions.pop(key) if key in self._versions else self._import_with(changes)
            )
            self._versions[key] = self._use(version)
            for old in [key for key in self._versions if key][:-MOST_VERSIONS]:
                del self._versions[old]
        return self._versions[key].game

    def forget_versions(self) -> None:
        """Those that the sliders made. Each has its own pictures and maps."""
        if len(self._versions) > 1:
            variables.let_go(f"scenes.{self.id}")
            self._versions = {frozenset(): self._use(self._versions[frozenset()])}

    def read(self) -> None:
        if self.is_read:
            return
        self.is_read = True
        try:
            with guarded(self.main_file):
                self._game = game = self._import()
                if game and isinstance(game.tuning, NoTuning | tuning.Constants):
                    game.tuning = constants.tuning_of(file_of(game))
                self._problem = self._first_problem(game)
                if game and not self._problem:
                    self._versions[frozenset()] = version = self._version_of(game)
                    paths = [Path(module.__file__ or "") for module in version.modules.values()]
                    self.files = {p: sources.LOADED[p] for p in paths if p in sources.LOADED}
        except Problem as problem:
            self._problem = problem.alone()

    def _import(self) -> type[Game] | None:
        game, recipes_before = None, dict(RECIPES)
        try:
            game = game_in(importlib.import_module(f"scenes.{self.id}"))
            if game is None and (file := sources.main_file_in(self.path, ["game.py"])):
                if file.name != "game.py":  # Python itself would not find it
                    sources.PLACES[f"scenes.{self.id}.game"] = file
                game = game_in(importlib.import_module(f"scenes.{self.id}.game"))
                if b"@recipe" in sources.content_of(self.path / "sounds.py"):
                    importlib.import_module(f"scenes.{self.id}.sounds")  # as its __init__.py did
        finally:
            own_sounds.keep_apart(self.id, game, recipes_before)
        return game

    def _first_problem(self, game: type[Game] | None) -> Problem | None:
        if game:
            if fault := next(validation.faults_of(game), None):
                return validation.located(fault, game, self.main_file)
            fill_in_words(game, self.id)
            return next(validation.wrong_hooks(game), None)
        if not "".join(sources.lines_of(self.main_file)).strip():
            return Problem(self.main_file, 1, "empty")
        return Problem(self.main_file, 1, "no_game") if self.must_be_a_game else None

    def _version_of(self, game: type[Game]) -> Version:
        game._kit_modules = modules = {each.__name__: each for each in literals.modules_of(game)}
        return Version(game, modules, {n: r for n, r in RECIPES.items() if r.__module__ in modules})

    def _use(self, version: Version) -> Version:
        """Snapshots and saves find a class by its name, so the names must be this version's."""
        sys.modules.update(version.modules)
        if package := version.modules.get(f"scenes.{self.id}"):
            setattr(importlib.import_module("scenes"), self.id, package)
        RECIPES.update(version.recipes)
        return version

    def _import_with(self, changes: dict[str, tuning.Value]) -> Version:
        assert self.game
        file = Path(self._versions[frozenset()].modules[self.game.__module__].__file__ or "")
        sources.STAND_INS.update(
            self.files | {file: constants.with_changes(self.files[file], changes)}
        )
        sources.forget(f"scenes.{self.id}")
        try:
            with guarded(self.main_file):
                if game := self._import():
                    game.tuning = self.game.tuning
                problem = self._first_problem(game)
            if problem or game is None:
                raise problem or Problem(self.main_file, 1, "no_game")
            return self._version_of(game)
        finally:
            sources.STAND_INS.clear()
            self._use(next(reversed(self._versions.values())))


def is_one_of_ours(path: Path) -> bool:
    """A checkout may hold people's own games too. Each of ours has its folder in entities/."""
    return path.parent == PACK / "scenes" and (PACK / "entities" / path.name).is_dir()


def file_of(game: type[Game]) -> Path:
    return Path(sys.modules[game.__module__].__file__ or "")


def fill_in_words(game: type[Game], game_id: str) -> None:
    """A game that does not say what it is has its file's name, and its docstring's first line."""
    game.title = game.title or game_id
    about = (sys.modules[game.__module__].__doc__ or "").strip().partition("\n")[0]
    usual = {"tagline": about.replace("{", "{{").replace("}", "}}")} if about else {}
    usual |= {"record": "{score} s"} if game.keeps_best_time else {}
    missing = {n: usual[n] for n in usual if not any(n in own for own in game.words.values())}
    if missing:
        game.words = {
            language: missing | own for language, own in (game.words or {"en": {}}).items()
        }


def order_in_text(entry: Entry) -> int | None:
    """Its place in the hub, if its text shows a Game and that place, with no need to run it."""
    for path in (entry.path / "game.py", entry.main_file):
        inherited = rules_beside(path)
        for node in (each for each in sources.tree_of(path).body if isinstance(each, ast.ClassDef)):
            if (bases := {*map(ast.unparse, node.bases)}) & {*GAME_CLASSES, *inherited}:
                usual = ast.Constant(Game.order) if bases & GAME_CLASSES else None
                order = literals.assigned(node.body, "order") or usual
                is_plain = isinstance(order, ast.Constant) and isinstance(order.value, int)
                return ast.literal_eval(order) if order and is_plain else None
    return None


def text_of(path: Path) -> str:
    return "\n".join(sources.lines_of(path))


def rules_beside(path: Path) -> dict[str, Path]:
    """The Game classes that this file builds on, and the file beside it that each comes from."""
    text, found = text_of(path), {}
    for base in re.findall(r"(?m)^class +\w+ *\((\w+)\)", text):
        for module in re.findall(rf"(?m)^from \.?(\w+) import .*\b{base}\b", text):
            file = path.with_name(f"{module}.py")
            if file.is_file() and re.search(rf"(?m)^class +{base} *\(.*Game\b", text_of(file)):
                found[base] = file
    return found


def game_in(module: ModuleType) -> type[Game] | None:
    """The last Game class that a module defines, or else takes from the game's other files."""
    package = ".".join(module.__name__.split(".")[:2])
    classes = (each for each in vars(module).values() if isinstance(each, type))
    own = (each for each in classes if f"{each.__module__}.".startswith(f"{package}."))
    games = [each for each in own if issubclass(each, Game)]
    return max(reversed(games), key=lambda game: game.__module__ == module.__name__, default=None)
