"""For a game that was saved by Lanterne 0.3.0 or before. Nothing here matters to a new one."""

from entities.echo.treasure import Fragment
from lanterne import Game


def convert(game: Game) -> None:
    """A fragment that had been taken stayed in the cast."""
    for fragment in game.all(Fragment):
        if fragment.__dict__.pop("is_taken", False):
            game.remove(fragment)
