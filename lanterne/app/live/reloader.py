"""Imports edited files again. What fails to load leaves its last good version in place."""

import ast
import contextlib
import importlib
import re
import sys
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from lanterne.catalog import validation
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACK
from lanterne.loading import projects, sources
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.sound import recipes

BANK_FOLDER = PACK / "audio" / "bank"
ENTITIES = PACK / "entities"
CHECK_PATIENCE = 1  # seconds


def scenes_touched(catalog: Catalog, changed: set[Path]) -> set[str]:
    """The scenes to import again: those that were edited, or all if it was something shared."""
    own = set()
    for path in changed:
        folder = next((f for f in catalog.folders if path.is_relative_to(f)), None)
        named = {name for name, at in catalog.by_path.items() if folder_of(at) in path.parents}
        if folder:
            own.add(Path(path.relative_to(folder).parts[0]).stem)
        else:
            own |= (
                named if named and not is_an_entity(path) and path.parent != BANK_FOLDER else {""}
            )
    everything = {HUB, *catalog.entries, *catalog.scene_files()}
    if own <= {HUB, *catalog.entries} and not any(map(is_imported_by_name, own)):
        forgotten = sources.forget(*(f"scenes.{name}" for name in own))
        sys.modules.update(untouched_entities(forgotten, changed))
        return own
    sources.forget("scenes", *entities_touched(changed))
    return everything | own


def untouched_entities(modules: dict[str, ModuleType], changed: set[Path]) -> dict[str, ModuleType]:
    """A copy of a game has an entities/ of its own. As the pack's do, those keep their models."""
    own = {name: module for name, module in modules.items() if name.split(".")[2:3] == ["entities"]}
    for name, module in own.items():
        path, depth = Path(module.__file__ or ""), name.count(".") - 2 + hasattr(module, "__path__")
        reaches_out = rb"from +\.{%d}|(from|import) +scenes\b" % (depth + 1)
        is_tied = vars(module).get(projects.REACHES_OUT)
        if is_tied or path in changed or re.search(reaches_out, sources.LOADED.get(path, b"")):
            return {}
    return own


def folder_of(game: Path) -> Path:
    return game.parent if game.suffix.lower() == ".py" else game


def folders_of_games_by_path(catalog: Catalog) -> list[Path]:
    """Such a game may be on a desktop: only the folders that it has files in are watched."""
    entries = [catalog.find(name) for name in catalog.by_path]
    files = [file for entry in entries for file in (entry.main_file, *entry.files)]
    return sorted({file.parent for file in files})


def folders_of_projects(catalog: Catalog) -> list[Path]:
    """A maker who has our layout has an entities/ and an audio/ beside their scenes/."""
    tops = {each.parent for each in catalog.folders if each.name == "scenes"} - {PACK}
    return [top / name for top in tops for name in ("entities", "audio") if (top / name).is_dir()]


def entities_touched(changed: set[Path]) -> set[str]:
    """The modules that were edited, and all that import them. The rest keep their cached models."""
    touched = set(changed)
    others = set(filter(is_an_entity, sources.LOADED)) - touched
    while True:
        names = {path.parent.name if path.stem == "__init__" else path.stem for path in touched}
        names |= {"bank"} if any(path.parent == BANK_FOLDER for path in touched) else set()
        users = {path for path in others - touched if imports_any(path, names)}
        if not users:
            break
        touched |= users
    inside = [path.relative_to(PACK) for path in touched if is_an_entity(path)]
    return {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in inside}


def is_an_entity(path: Path) -> bool:
    return path.parts[: len(ENTITIES.parts)] == ENTITIES.parts  # `is_relative_to` is much slower


def imports_any(path: Path, names: set[str]) -> bool:
    """Is one of these a part of a name that the file imports? One too many only costs time."""
    content = sources.LOADED[path]
    is_mentioned = any(name.encode() in content for name in names)  # much quicker than parsing
    return is_mentioned and not names.isdisjoint(names_imported(path, content))


@lru_cache(maxsize=1024)
def names_imported(path: Path, content: bytes) -> set[str]:
    dotted = []
    for node in ast.walk(sources.tree_of(path)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted += [getattr(node, "module", None) or "", *(each.name for each in node.names)]
    return set(".".join(dotted).split("."))


def is_imported_by_name(scene: str) -> bool:
    """A game of one's own may be built on another: `from scenes.other import Other`."""
    others = [path for path in sources.LOADED if scene not in path.parts and not is_an_entity(path)]
    return any(imports_any(path, {scene}) for path in others)


def reload_bank(changed: set[Path]) -> None:
    before = dict(recipes.RECIPES)
    old = sources.forget(sources.BANK)
    for name in [name for name in before if before[name].__module__.startswith(sources.BANK)]:
        del recipes.RECIPES[name]
    try:
        for path in changed:
            if path.exists() and not "".join(sources.lines_of(path)).strip():
                raise Problem(path, 1, "empty")
        with guarded(min(changed)):
            importlib.import_module(sources.BANK)
            for name in edited_recipes(before):
                recipes.render(name)
        for name in before.keys() - recipes.RECIPES.keys():
            recipes.RECIPES[name] = before[name]  # a game may still use it
    except Problem:
        recipes.RECIPES.update(before)
        sys.modules.update(old)
        raise


def edited_recipes(before: dict[str, recipes.Recipe]) -> list[str]:
    def essence(recipe: recipes.Recipe) -> object:
        code = recipe.__code__
        return code.co_code, code.co_names, [c for c in code.co_consts if not hasattr(c, "co_code")]

    now = recipes.RECIPES
    return [
        name for name in now if name not in before or essence(now[name]) != essence(before[name])
    ]


def blame(problem: Problem, changed: set[Path], entry: Entry | None) -> Problem:
    """A mistake often shows up in another file than the one that was saved. Name the right one."""
    for path in changed:
        lines = sources.lines_of(path)
        is_missed = (
            problem.kind in ("ImportError", "AttributeError") and path.stem in problem.detail
        )
        if is_missed and not "".join(lines).strip():
            return Problem(path, 1, "empty" if lines else "deleted")
    if entry and entry.game and not entry.problem and problem.path not in changed:
        with contextlib.suppress(Problem), guarded():
            for fault in entry.game.check_levels():
                found = validation.located(fault, entry.game, entry.main_file)
                if found.path in changed:
                    return found
    return problem


def first_fault(entry: Entry) -> Problem | None:
    """What makes a level unplayable, if the game's own checks can tell quickly."""
    game = entry.game_class()
    with contextlib.suppress(Problem), guarded(patience=CHECK_PATIENCE):
        for fault in game.check_levels():
            return validation.located(fault, game, entry.main_file)
    return None
