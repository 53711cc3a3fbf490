"""Imports the pack and people's games, in a way that can be done again while they run.

Nothing is put on `sys.path`. Each game is the package `scenes.ID`, and its own modules are inside
that: so two games may each have an `entities`, and neither hides the other's, or the pack's.
"""

import builtins
import importlib.util
import re
import sys
import time
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from lanterne.disk.places import PACK
from lanterne.disk.program import ONLY_GAME
from lanterne.errors import phrase
from lanterne.loading import set_order, sources
from lanterne.loading.sources import EDITED, FAILED, LOADED, PLACES, STAND_INS, compiled

PACKS_OWN = ("scenes", "entities", "audio")
HAS_A_GAME = re.compile(rb"(?m)^class \w+\([\w., ]*Game\b|\bUrsina\(")
REACHES_OUT = "__reaches_out__"  # in a module: it imports a part of its game, outside entities/


class Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType | None:
        path, is_a_scene = Path(self.path), fullname.startswith("scenes.")
        if path in STAND_INS:
            return compiled(STAND_INS[path], self.path, is_a_scene)
        is_first_time = path not in LOADED
        if path.stat().st_size > sources.MOST_BYTES:
            most = sources.MOST_BYTES // 2**20
            raise ImportError(phrase("{name} is over the limit of {most} MB", path.name, most))
        content = path.read_bytes()
        if LOADED.get(path, content) != content:
            EDITED.add(path)
        LOADED[path] = content
        # Python's saved bytecode knows a file by its size and the second that it was written, so
        # it misses a quick second save. It is trusted only to start the pack's own games faster.
        is_at_rest = bool(ONLY_GAME) or time.time() - path.stat().st_mtime > 3
        if is_first_time and is_at_rest and is_the_packs(path):
            return super().get_code(fullname)
        return compiled(LOADED[path], self.path, is_a_scene)

    def exec_module(self, module: ModuleType) -> None:
        """An endless loop in a shared file is waited for once, and not once for each game."""
        if self.path in FAILED:
            raise FAILED[self.path]
        if module.__name__.startswith("scenes."):
            vars(module)["__builtins__"] = vars(builtins) | FOR_SCENES
        try:
            code = self.get_code(module.__name__)
            vars(module)["__code__"] = code  # a saved game names a lambda by its place in this
            exec(code or "", vars(module))
        except BaseException as error:
            FAILED[self.path] = error
            raise

    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # type: ignore[override]
        return compiled(bytes(data), str(path))


class Finder:
    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in PACKS_OWN:
            return PathFinder.find_spec(name, [str(PACK)])
        if not name.startswith(sources.EDITABLE):
            return None
        spec = (
            spec_at(name, PLACES[name]) if name in PLACES else PathFinder.find_spec(name, folders)
        )
        if spec and spec.origin and spec.origin.lower().endswith(".py"):
            spec.loader = Loader(name, spec.origin)
        return spec


def open_the_pack() -> None:
    """Until then, `import entities` is the maker's own, as in a test of theirs."""
    if not any(isinstance(finder, Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, Finder())


def is_the_packs(path: Path) -> bool:
    """A checkout may hold people's own games too: in a folder of theirs, or as a lone file."""
    is_inside = any(path.is_relative_to(PACK / name) for name in PACKS_OWN)
    return is_inside and path.parent != PACK / "scenes"


def folders_of(game: Path) -> list[Path]:
    """Where its modules are: with it, and beside its folder of scenes if that is `scenes`."""
    is_in_a_project = game.parent.name == "scenes" and game.parent.parent != PACK
    return [game if game.is_dir() else game.parent] + [game.parent.parent] * is_in_a_project


def spec_at(name: str, path: Path) -> ModuleSpec | None:
    """Even a lone file is a package, so that the files beside it are its own."""
    file, search = path / "__init__.py" if path.is_dir() else path, [*map(str, folders_of(path))]
    if file.is_file():
        return importlib.util.spec_from_file_location(
            name, file, loader=Loader(name, str(file)), submodule_search_locations=search
        )
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = search
    return spec if path.is_dir() else None


def module_in(folder: Path, name: str) -> Path | None:
    """A folder of pictures is no module."""
    if (file := folder / f"{name}.py").is_file():
        return file
    return folder / name if any((folder / name).glob("*.py")) else None


def own_folder_with(name: str, user: Path, game: Path) -> Path | None:
    """Where the game has a module of this name for that file, as plain Python would find it."""
    own, *project = folders_of(game)
    for folder in (own, *(project if name != "scenes" else ()), user.parent):
        if (found := module_in(folder, name)) is None or name == "lanterne" or folder == PACK:
            continue
        is_elsewhere = name in sys.stdlib_module_names or (
            name not in PACKS_OWN and (name in sys.modules or PathFinder.find_spec(name))
        )
        is_another_game = found.is_file() and HAS_A_GAME.search(sources.content_of(found))
        is_private = name in sys.stdlib_module_names and (folder / "__init__.py").is_file()
        if is_elsewhere and (is_another_game or is_private or folder not in (own, *project)):
            continue
        return folder
    return None


def hides(file: str, name: str) -> str:
    return phrase("{file} hides Python's own {name}: give it another name", file, name)


def import_own_first(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> ModuleType:
    """`import levels` finds the game's own levels.py."""
    package = ".".join(str((globals or {}).get("__name__")).split(".")[:2])
    first = name.partition(".")[0]
    if level == 0 and package in PLACES and "__file__" in globals:
        user, game = Path(globals["__file__"]), PLACES[package]
        if folder := own_folder_with(first, user, game):
            if first in sys.stdlib_module_names:
                raise ImportError(hides(f"{first}.py", first))
            globals[REACHES_OUT] = globals.get(REACHES_OUT) or first != "entities"
            inside = package if folder in folders_of(game) else globals["__package__"]
            return builtins.__import__(name, {"__package__": inside}, None, fromlist, 1)
        if first == game.name and (game / "__init__.py").is_file():  # a package that names itself
            return builtins.__import__(name, {"__package__": "scenes"}, None, fromlist, 1)
    return builtins.__import__(name, globals, locals, fromlist, level)


FOR_SCENES = {
    "__import__": import_own_first,
    "open": lambda *arguments, **named: builtins.open(*arguments, **named),  # noqa: SIM115, PTH123
    set_order.HOOK: set_order.in_order,
}
