"""There is one bank, and games from outside the pack may bring recipes with any name."""

from pathlib import Path

from lanterne.disk.places import PACK
from lanterne.rules.game import Game
from lanterne.sound.recipes import RECIPES, Recipe


def scene_of(module_name: str) -> list[str]:
    """["scenes", "snake"] for scenes.snake.sounds, and ["audio", "bank"] for a file of the bank."""
    return module_name.split(".")[:2]


def keep_apart(game_id: str, game: type[Game] | None, before: dict[str, Recipe]) -> None:
    """Two students may each write a recipe called `beep`. Each game keeps to its own."""
    for name, old in before.items():
        new = RECIPES.get(name, old)
        is_ours, was_ours = (scene_of(r.__module__) == ["scenes", game_id] for r in (new, old))
        if is_ours and not was_ours and old.__name__ == name:
            own_name = f"{game_id}-{name}"  # no function can have this name
            RECIPES[name], RECIPES[own_name] = old, new
            if game and isinstance(game.sounds, dict):
                game.sounds = {
                    event: own_name if sound == name else sound
                    for event, sound in game.sounds.items()
                }


def forget_those_from_outside() -> None:
    """For a new catalog, which may have other folders."""
    for name, recipe in list(RECIPES.items()):
        is_a_games, file = recipe.__module__.startswith("scenes."), recipe.__code__.co_filename
        if is_a_games and not Path(file).is_relative_to(PACK / "scenes"):
            del RECIPES[name]
