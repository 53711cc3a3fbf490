"""All that changes in a game, at one tick: to leave it and come back, or to rewind it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import Any

from kit.cast import CROWD
from kit.entity import GameEntity
from kit.game import Game
from kit.state import attributes
from kit.state.attributes import Stateful
from kit.state.capture import GAME, NO_NAME, Capture, Opening, capture, swapped
from kit.state.copying import Link, Named, Part
from kit.state.values import dice_from, latest, parts_of

COUNTERS = ("ticks", "outcome", "ended_at", "actions", "held_before", "added", "level")

type Things = dict[str, Any]  # the game and its entities, by their names in a capture


@dataclass(frozen=True)
class Snapshot:
    ticks: int
    opening: Opening
    now: Capture
    dice: Random
    counters: dict[str, Any]


def take(game: Game) -> Snapshot:
    counters = {name: getattr(game, name) for name in COUNTERS} | {"added": dict(game.added)}
    dice = dice_from(game.rng.getstate())
    return Snapshot(game.ticks, game.opening, capture(game), dice, counters)


def rules_of(game: Game) -> tuple[type, Any]:
    """A live edit changes the first of these, and a slider the second."""
    return type(game), game.tuning


class FromFile:
    """Stands for the game's class in the rules of a snapshot that was read from a saved game."""


def restore(game: Game, snapshot: Snapshot) -> None:
    """Put a game back exactly as it was."""
    opening, now = snapshot.opening, snapshot.now
    is_alike = [entity._kit.key for entity in game.cast] == now.cast
    if game.opening is not opening or not (is_alike or can_keep_its_crowd(game, now)):
        for name in attributes.state_attributes(game):
            delattr(game, name)
        go_back_before(game, opening)
        game.load_level(opening.level)
        game.opening = opening
    things: Things = {GAME: game, **game._kit_first_cast} | {e._kit.key: e for e in game.cast}
    blanks = {name: blank(made.kind) for name, made in now.made.items() if name not in things}
    things |= blanks
    for name in now.cast:
        if name in things and things[name].is_empty():  # `set_up` made it, and play removed it
            things[name]._kit_join(game)
    initialize(blanks, now, things)
    lost = {each.name for each in now.lost}
    for name, (state, plain) in now.values(follower(things)).items():
        thing = things[name]
        for later in attributes.state_attributes(thing).keys() - plain.keys():
            if later not in thing._kit.born_with and later not in lost:
                delattr(thing, later)
        put(thing, state, plain)
    restore_counters(game, snapshot)
    for name in blanks:
        if not name.startswith(NO_NAME):
            game._kit_enrol(blanks[name], name)
    recast(game, [things[name] for name in now.cast if name in things], now, things)


def can_keep_its_crowd(game: Game, saved: Capture) -> bool:
    """To make a whole crowd again takes too long, when only a few have come or gone."""
    return len(saved.cast) >= CROWD and all(
        type(entity) is made.kind
        for entity in game.cast
        if (made := saved.made.get(entity._kit.key))
    )


def go_back_before(game: Game, opening: Opening, renew: bool = False) -> None:
    """Give a game what it had just before the `set_up` of a level."""
    game.close()
    kinds = {
        name: latest(made.kind) if renew else made.kind
        for name, made in opening.before.made.items()
    }
    blanks = {name: blank(kind) for name, kind in kinds.items() if kind}
    things = {GAME: game, **blanks}
    initialize(blanks, opening.before, things, renew)
    for name, values in opening.before.values(follower(things), renew).items():
        if name in things:
            put(things[name], *values)
    recast(game, [], opening.before, things)
    game.ticks = opening.ticks
    game.rng.setstate(opening.dice.getstate())


def blank(kind: Any) -> GameEntity:
    """An entity with nothing in it yet, so that others can already refer to it."""
    entity = kind.__new__(kind)
    GameEntity.__init__(entity)
    return entity


def initialize(blanks: Things, saved: Capture, things: Things, renew: bool = False) -> None:
    """Run each one's `__init__` on its old arguments, to make what is not state.

    An `__init__` may look at other entities, or change them: give all their state afterward.
    """
    follow, GameEntity._kit_running.game = follower(things), things[GAME]
    values = saved.values(follow, renew) if blanks else {}
    for name, entity in blanks.items():
        put(entity, *values[name])
    for name, entity in blanks.items():
        made = saved.made[name]
        args, kwargs = entity.made_with = swapped(
            (made.args, made.kwargs), lambda x: follow(x) if isinstance(x, Named | Part) else x
        )
        entity.__dict__.pop("state", None)
        for attribute in attributes.state_attributes(entity):
            delattr(entity, attribute)
        try:
            entity.__init__(*args, **kwargs)
            entity.__post_init__()
        except Exception as error:  # what it looked at may be gone, or its arguments not kept
            if made.needs_init and name in saved.cast:
                error.add_note(name)
                raise
            put(entity, *values[name])


def follower(things: Things) -> Callable[[Link], Any]:
    """It turns each link into what it stands for now, or into None if that is gone."""

    def follow(link: Link) -> Any:
        if isinstance(link, Named):
            return things.get(link.name)
        owner = things.get(link.owner, things[GAME]._kit_modules.get(link.owner))
        parts = link.path.split(".")
        return reduce(lambda inside, name: parts_of(inside).get(name), parts, owner)

    return follow


def put(thing: Stateful, state: Any, plain: dict[str, Any]) -> None:
    own, notes = vars(thing), thing._kit
    notes.sides = notes.corners = None
    if notes.made_again:
        own.update({name: value for name, (value, _) in notes.made_again.items()})
    if notes.looks or not thing._kit_names.isdisjoint(plain):
        plain = {n: v for n, v in plain.items() if n not in notes.looks | thing._kit_names}
    own.update(plain)
    if state is not None or thing.state is not None:
        thing.state = state
        attributes.note_its_state(thing)


def recast(game: Game, cast: list[GameEntity], saved: Capture, things: Things) -> None:
    """Let go of every entity that is not in this cast, unless it is waiting to be added."""
    waiting = {things[name] for name in saved.waiting if name in things}
    for entity in {*game.cast, *things.values()} - {game, *cast, *waiting}:
        entity.game = game
        entity._kit_leave()
    for number, entity in enumerate(cast):
        entity._kit.number = number
        entity.before.clear()
        if entity._kit.member:
            entity._kit.member.note_rewind(entity)
    game.cast = cast
    game._kit_waiting |= waiting


def restore_counters(game: Game, snapshot: Snapshot) -> None:
    game.rng.setstate(snapshot.dice.getstate())
    for name in snapshot.counters.keys() & COUNTERS:
        setattr(game, name, snapshot.counters[name])
    game.added, game.events, game._next_level = dict(game.added), [], None
