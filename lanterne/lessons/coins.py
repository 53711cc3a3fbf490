"""What the checks of the first steps need of the pupil's game: its hero, and its coins."""

import difflib
from typing import Any

from lanterne.algorithms.geometry import Rect
from lanterne.lessons.goals import Trials, Wrong
from lanterne.rules.actor import Actor
from lanterne.rules.game import Game
from lanterne.rules.tile_map import TileMap


def actors_called(name: str, game: Any) -> list[Any]:
    """Those of a class of that name, or of one that is made from it."""
    actors = game.all(Actor)
    return [each for each in actors if name in (kind.__name__ for kind in type(each).__mro__)]


def require_spelling(name: str, game: Game) -> None:
    """For a class that is there, but in other letters or with a letter too many."""
    if not actors_called(name, game):
        own = {type(each).__name__.title(): type(each).__name__ for each in game.all(Actor)}
        for near in difflib.get_close_matches(name, own, n=1, cutoff=0.75):
            raise Wrong("Your class is `{own}`. Call it `{name}`.", own=own[near], name=name)


def require_in_view(actor: Actor) -> None:
    screen = Rect(0, 0, *actor.game.canvas_size or (0, 0))
    if not all(map(screen.contains, actor.area.corners)):
        raise Wrong(
            "The one at ({x:.0f}, {y:.0f}) sticks out. x goes from 0 to {width}, and y from "
            "0 to {height}.",
            x=actor.x,
            y=actor.y,
            width=screen.width,
            height=screen.height,
        )


def hero_of(game: Any) -> Any:
    require_spelling("Hero", game)
    heroes = actors_called("Hero", game)
    if len(heroes) != 1:
        if game.all(TileMap) and len(heroes) > 1:
            raise Wrong(
                "There are {count} heroes. Keep one `@` in the map, and no `self.add(Hero(…))`.",
                count=len(heroes),
            )
        if game.all(TileMap):
            raise Wrong("The map has {count} `@` for the hero, and needs one.", count=len(heroes))
        raise Wrong("The game has {count} of the class `Hero`, and needs one.", count=len(heroes))
    return heroes[0]


def coins_of(game: Any) -> list[Any]:
    require_spelling("Coin", game)
    if not (coins := actors_called("Coin", game)):
        if game.all(TileMap):
            raise Wrong('The map has no coin. It needs some `o`, and `"o": Coin` in its legend.')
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
