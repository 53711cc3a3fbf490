"""Copies of everything that changes in a game: to leave it and come back, or to rewind it.

States are copied with pickle, which is quick and exact. A snapshot lives only in memory.
"""

import pickle
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.entity import GameEntity

if TYPE_CHECKING:
    from kit.game import Game

COUNTERS = ("ticks", "outcome", "ended_at", "actions", "held_before", "added")


def freeze(thing: object) -> bytes:
    return pickle.dumps(thing, pickle.HIGHEST_PROTOCOL)


class Recipe(NamedTuple):
    """How an entity was made."""

    kind: type[GameEntity]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


def recipe_of(entity: GameEntity) -> Recipe:
    return Recipe(type(entity), *entity.made_with)


class Opening:
    """A level as `set_up` made it."""

    def __init__(self, before: bytes, game: "Game") -> None:
        self.level = game.level
        self.before = before  # the dice and the game's state, from which `set_up` started
        self.recipes = {entity.name: recipe_of(entity) for entity in game.cast}
        self.states = freeze((game.state, {entity.name: entity.state for entity in game.cast}))


@dataclass(frozen=True)
class Snapshot:
    ticks: int
    opening: Opening
    spawned: dict[str, Recipe]  # the entities that were added in play
    states: bytes  # the game's, and each entity's by name
    counters: bytes


def take(game: "Game") -> Snapshot:
    opening = game.opening
    return Snapshot(
        game.ticks,
        opening,
        {e.name: recipe_of(e) for e in game.cast if e.name not in opening.recipes},
        freeze((game.state, {entity.name: entity.state for entity in game.cast})),
        freeze((game.rng.getstate(), [getattr(game, name) for name in COUNTERS])),
    )


def restore(game: "Game", snapshot: Snapshot) -> None:
    """Put a game back exactly as it was."""
    game_state, states = pickle.loads(snapshot.states)
    if game.opening is not snapshot.opening or [e.name for e in game.cast] != list(states):
        dice, game.state = pickle.loads(snapshot.opening.before)
        game.rng.setstate(dice)
        game.load_level(snapshot.opening.level)
        game.opening = snapshot.opening
        for entity in game.cast:
            if entity.name not in states:
                game.remove(entity)
        for name, recipe in snapshot.spawned.items():
            spawn(game, name, recipe)
    game.state = game_state
    for entity in game.cast:
        entity.state, entity.before = states[entity.name], {}
    restore_counters(game, snapshot)


def restore_counters(game: "Game", snapshot: Snapshot) -> None:
    dice, counters = pickle.loads(snapshot.counters)
    game.rng.setstate(dice)
    for name, value in zip(COUNTERS, counters, strict=True):
        setattr(game, name, value)
    game.events = []


def spawn(game: "Game", name: str, recipe: Recipe) -> None:
    """Make an entity again. Any entity among its arguments gives way to today's of that name."""
    cast = {entity.name: entity for entity in game.cast}

    def current(argument: Any) -> Any:
        return cast.get(argument.name, argument) if isinstance(argument, GameEntity) else argument

    kwargs = {key: current(value) for key, value in recipe.kwargs.items()}
    game.add(recipe.kind(*map(current, recipe.args), **kwargs), name)
