"""What a game saved by version 0.3.0 kept in another way."""

from lanterne import Game, Player


def convert(game: Game) -> None:
    for soldier in game.all(Player):
        game.camera.pitch = vars(soldier).pop("pitch", game.camera.pitch)
    for thing in [thing for thing in game.cast if vars(thing).pop("is_taken", False)]:
        game.remove(thing)
