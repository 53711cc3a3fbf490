"""What the checks of lessons C to F need of the pupil's game: its hero, and its coins."""

from typing import Any

from lanterne.lessons.goals import Trials, Wrong
from lanterne.rules.actor import Actor
from lanterne.rules.tile_map import TileMap


def actors_called(name: str, game: Any) -> list[Any]:
    """Those of a class of that name, or of one that is made from it."""
    actors = game.all(Actor)
    return [each for each in actors if name in (kind.__name__ for kind in type(each).__mro__)]


def hero_of(game: Any) -> Any:
    heroes = actors_called("Hero", game)
    if len(heroes) != 1:
        if game.all(TileMap):
            raise Wrong("The map has {count} `@` for the hero, and needs one.", count=len(heroes))
        raise Wrong("The game has {count} of the class `Hero`, and needs one.", count=len(heroes))
    return heroes[0]


def coins_of(game: Any) -> list[Any]:
    if not (coins := actors_called("Coin", game)):
        raise Wrong("The game has no `Coin`. It needs the class, and `self.add(Coin(x, y))`.")
    return coins


def touch(trials: Trials, coin: Any) -> list[Any]:
    """Put the hero on a coin for a moment. Returns the events of that moment."""
    game, events = trials.runs[-1].game, []
    hero_of(game).place = coin.place
    for _ in range(4):
        if game.outcome == "playing":
            trials.play(1)
            events += game.events
    return events
