"""The list of recipes. The pack's own are in `bank/`, and a game can add more."""

from collections.abc import Callable

from audio.synth import Sound, envelope, limit

type Recipe = Callable[[], Sound]

RECIPES: dict[str, Recipe] = {}


def recipe(function: Recipe) -> Recipe:
    """Put a function in the bank, under its own name."""
    RECIPES[function.__name__] = function
    return function


def render(name: str) -> Sound:
    """Render a recipe. Whatever it says, the result neither clicks at its ends nor clips."""
    return limit(envelope(RECIPES[name](), attack=0.001, release=0.005))
