"""Renders recipes in the page's second Python (page/composer.js), so that music costs no frame."""

import gc
import importlib

from lanterne.disk.program import ONLY_GAME
from lanterne.sound import recipes
from lanterne.sound.synth import Sound


def as_bytes(sound: Sound) -> bytes:
    return sound.astype("float32").tobytes()


def composed(name: str, module: str) -> tuple[bytes, int]:
    """Its samples, and its number of channels. `module` has its recipe: notes need none."""
    gc.enable()
    if module.startswith("audio."):
        importlib.import_module(module)
    elif module and name not in recipes.RECIPES:
        load_the_game()
    sound = recipes.render(name)
    return as_bytes(sound), sound.ndim


def load_the_game() -> None:
    importlib.import_module("lanterne.engine.start")
    from lanterne.catalog.catalog import Catalog

    Catalog().find(ONLY_GAME).game_class()
