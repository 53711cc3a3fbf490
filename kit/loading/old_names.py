"""The names of earlier releases, and today's. Old imports and old saves both come through here."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    **{f"kit.{n}": f"kit.state.{n}" for n in ("carry_over", "matching", "save_file", "snapshot")},
    **{f"kit.{n}": f"kit.loading.{n}" for n in ("blame", "catalog", "errors", "guard", "literals")},
    **{f"kit.{n}": f"kit.loading.{n}" for n in ("own_sounds", "problems", "sources", "validation")},
    **{f"kit.{n}": f"kit.host.{n}" for n in ("demo", "engine", "memory", "records", "run")},
    **{f"kit.{n}": f"kit.host.{n}" for n in ("scene", "settings", "storage", "version", "window")},
    "audio.kitchen": "audio.background",
    "kit.common_words": "kit.ui.common_words",
    "kit.controls.hands": "kit.controls.input_queue",
    "kit.frozen": "kit.state.capture",
    "kit.imports": "kit.assets",  # and all that is in it
    "kit.imports.guest": "kit.assets.imported_model",
    "kit.imports.mend": "kit.assets.converter",
    "kit.lessons": "lessons.goals",
    "kit.plain": "kit.state.json_values",
    "kit.render.keeper": "kit.render.layer_cache",
    "kit.render.world.film": "kit.render.world.post_process",
}
RENAMED = {  # within a module that has moved
    "Bench": "Trials",
    "Film": "PostProcess",
    "Guest": "ImportedModel",
    "Hands": "InputQueue",
    "House": "Services",
    "Keeper": "LayerCache",
    "Kitchen": "BackgroundRenderer",
    "Recipe": "Construction",
}


def module_today(name: str) -> str:
    package, _, last = name.rpartition(".")
    return MOVED.get(name) or (f"{MOVED[package]}.{last}" if package in MOVED else name)


def class_today(name: str) -> str:
    """From "kit.imports.guest.Guest" to "kit.assets.imported_model.ImportedModel"."""
    module, _, last = name.rpartition(".")
    today = module_today(module)
    return name if today == module else f"{today}.{RENAMED.get(last, last)}"


class OldModules:
    """Answers the import of an old name with a module that has all that today's has."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_old = module_today(name) != name
        return ModuleSpec(name, self, is_package=True) if is_old else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, old: ModuleType) -> None:
        names = vars(importlib.import_module(module_today(old.__name__)))
        vars(old).update({name: names[name] for name in names if not name.startswith("__")})
        vars(old).update({was: names[now] for was, now in RENAMED.items() if now in names})


sys.meta_path.insert(0, OldModules())
