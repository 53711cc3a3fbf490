"""What a game saved by version 0.3.0 kept in another way."""

from entities.zenith.guard import Guard
from lanterne import Game, Player


def convert(game: Game) -> None:
    for soldier in game.all(Player):
        game.camera.pitch = vars(soldier).pop("pitch", game.camera.pitch)
    for guard in game.all(Guard):
        if not guard.is_alive:
            guard.height = 0
    for thing in [thing for thing in game.cast if vars(thing).pop("is_taken", False)]:
        game.remove(thing)
