"""Copies of everything that changes in a game: to leave it and come back, or to rewind it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.entity import GameEntity
from kit.state.copies import Frozen, freeze, thaw

if TYPE_CHECKING:
    from kit.game import Game

COUNTERS = ("ticks", "outcome", "ended_at", "actions", "held_before", "added")


class Named(NamedTuple):
    """Stands for an entity in a construction, so that a snapshot keeps no entity alive."""

    name: str


class Construction(NamedTuple):
    """How an entity was made."""

    kind: type[GameEntity]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


def construction_of(entity: GameEntity) -> Construction:
    def named(thing: Any) -> Any:
        return Named(thing.name) if isinstance(thing, GameEntity) else thing

    return Construction(type(entity), *swapped(entity.made_with, named))


def swapped(thing: Any, swap: Callable[[Any], Any]) -> Any:
    """A copy of some nested lists, tuples and dictionaries, with each thing in them swapped."""
    if type(thing) in (list, tuple):
        return type(thing)(swapped(item, swap) for item in thing)
    if type(thing) is dict:
        return {key: swapped(item, swap) for key, item in thing.items()}
    return swap(thing)


def rules_of(game: "Game") -> tuple[type, Any]:
    """A live edit changes the first of these, and a slider the second."""
    return type(game), game.tuning


class FromFile:
    """Stands for the game's class in the rules of a snapshot that was read from a saved game."""


class Opening:
    """A level as `set_up` made it."""

    def __init__(self, before: Frozen, game: "Game") -> None:
        self.level = game.level
        self.rules = rules_of(game)
        self.before = before  # the dice and the game's state, from which `set_up` started
        self.constructions = {entity.name: construction_of(entity) for entity in game.cast}
        self.states = freeze((game.state, {entity.name: entity.state for entity in game.cast}))


@dataclass(frozen=True)
class Snapshot:
    ticks: int
    opening: Opening
    spawned: dict[str, Construction]  # the entities that were added in play
    states: Frozen  # the game's, and each entity's by name
    counters: Frozen


def take(game: "Game") -> Snapshot:
    opening = game.opening
    return Snapshot(
        game.ticks,
        opening,
        {e.name: construction_of(e) for e in game.cast if e.name not in opening.constructions},
        freeze((game.state, {entity.name: entity.state for entity in game.cast})),
        freeze((game.rng.getstate(), [getattr(game, name) for name in COUNTERS])),
    )


def restore(game: "Game", snapshot: Snapshot) -> None:
    """Put a game back exactly as it was."""
    game_state, states = thaw(snapshot.states)
    if game.opening is not snapshot.opening or [e.name for e in game.cast] != list(states):
        dice, game.state = thaw(snapshot.opening.before)
        game.rng.setstate(dice)
        game.load_level(snapshot.opening.level)
        game.opening = snapshot.opening
        for entity in game.cast:
            if entity.name not in states:
                game.remove(entity)
        for name, construction in snapshot.spawned.items():
            spawn(game, name, construction)
    game.state = game_state
    for entity in game.cast:
        entity.state, entity.before = states[entity.name], {}
    restore_counters(game, snapshot)


def restore_counters(game: "Game", snapshot: Snapshot) -> None:
    dice, counters = thaw(snapshot.counters)
    game.rng.setstate(dice)
    for name, value in zip(COUNTERS, counters, strict=True):
        setattr(game, name, value)
    game.events, game._next_level = [], None


def spawn(game: "Game", name: str, construction: Construction) -> GameEntity:
    """Make an entity again, and put it in the cast."""
    cast = {entity.name: entity for entity in game.cast}

    def found(thing: Any) -> Any:
        return cast.get(thing.name) if isinstance(thing, Named) else thing

    return game.add(
        construction.kind(
            *swapped(construction.args, found), **swapped(construction.kwargs, found)
        ),
        name,
    )
