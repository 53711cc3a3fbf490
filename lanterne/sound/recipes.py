"""The list of recipes. The pack's own are in `bank/`, and a game can add more."""

from collections.abc import Callable
from pathlib import Path

from lanterne.sound import files
from lanterne.sound.music import WORDS, Piece
from lanterne.sound.synth import Sound, envelope, limit

type Recipe = Callable[[], Sound]

RECIPES: dict[str, Recipe] = {}


def recipe(function: Recipe) -> Recipe:
    """Put a function in the bank, under its own name."""
    RECIPES[function.__name__] = function
    return function


def looping(function: Recipe) -> Recipe:
    """A recipe that is played in a loop. Its ends are left as they are, so that they meet."""
    vars(function)["loops"] = True
    return recipe(function)


def loops(name: str) -> bool:
    return hasattr(RECIPES.get(name), "loops") or is_notes(name)


def is_notes(name: str) -> bool:
    """Wherever a recipe's name is taken, so is a melody: "C5 E5 G5 -"."""
    return bool(WORDS.fullmatch(name))


def is_a_file(name: str) -> bool:
    """Wherever a recipe's name is taken, so is the whole path of a sound file."""
    return name.lower().endswith(files.SUFFIXES + files.FOREIGN) and Path(name).is_absolute()


def render(name: str) -> Sound:
    """Render a recipe. Whatever it says, the result neither clicks at its ends nor clips."""
    if is_a_file(name):
        return files.decode(Path(name))
    if loops(name):
        return limit(Piece(name).played() if is_notes(name) else RECIPES[name]())
    return limit(envelope(RECIPES[name](), attack=0.001, release=0.005))
