"""What a game saved by version 0.3.0 kept in another way."""

from entities.zenith.guard import Guard
from lanterne import Game


def convert(game: Game) -> None:
    for thing in list(game.cast):
        game.camera.pitch = thing.__dict__.pop("pitch", game.camera.pitch)
        if thing.__dict__.pop("is_taken", False):
            game.remove(thing)
        elif isinstance(thing, Guard) and not thing.is_alive:
            thing.height = 0
