"""Every sound in the pack, as a recipe: one file for each game. Change one and listen.

A game asks for a sound by its function's name, in its `sounds` table. A game of your own can
bring its own recipes: import `recipe` and write them in the game's file.
"""

import importlib
import pkgutil

from lanterne.sound import (
    Sound,
    after,
    arpeggio,
    bell,
    echo,
    envelope,
    mix,
    noise,
    note,
    recipe,
    tone,
)
from lanterne.sound.recipes import RECIPES

for _file in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_file.name}")

globals().update(RECIPES)  # so that one recipe can be built on another from here
