"""After a live edit, gives the rooms that play has visited what their methods now make.

The method runs again, from the game as it then was, and all that it did is undone.
What it made is compared with what it made the first time, and only the differences reach the room:
a coin that was taken stays taken.
"""

from copy import copy
from typing import Any

from lanterne.loading.problems import explain
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.rules.room_plans import Held, Piece, Plan, checksum_of, makers_attributes, planned
from lanterne.rules.rooms import Visited, set_cast
from lanterne.saving.matching import Likeness, paired
from lanterne.state import nodes, snapshot
from lanterne.state.attributes import RUNNING, Stateful, class_attributes
from lanterne.state.capture import put_back
from lanterne.state.contents import content_of


def renew_rooms(game: Game) -> None:
    """A room stays as it is if its method has been renamed, or fails."""
    for room in game._kit_rooms:
        old = room.plan
        if old and room.name.exists and old.checksum != checksum_of(game, room.name, old.pieces):
            try:
                new, attributes = tried(game, room, old)
            except Exception as error:
                problem = explain(error)
                game._kit_problems[problem.path, problem.line] = problem
            else:
                renew(game, room, old, new, attributes)


def renew(game: Game, room: Visited, old: Plan, new: Plan, attributes: dict[str, Any]) -> None:
    pairs = paired([*map(likeness_of, old.pieces)], [*map(likeness_of, new.pieces)])
    pairs = {a: b for a, b in pairs.items() if type(old.pieces[a][0]) is type(new.pieces[b][0])}
    lasting = {new.pieces[b].entity: old.pieces[a].entity for a, b in pairs.items()}
    for a, b in pairs.items():
        update(old.pieces[a], new.pieces[b])
    for number, piece in enumerate(old.pieces):
        if number not in pairs:
            game.remove(piece.entity)
    newcomers = [piece.entity for piece in new.pieces if piece.entity not in lasting]
    for entity in newcomers:
        nodes.join(entity, game)
        game._kit_enrol(entity, "")
        vars(entity).update(repointed(makers_attributes(entity), lasting))
    for name, value in repointed(attributes, lasting).items():
        if name not in vars(game) or any(value is entity for entity in newcomers):
            setattr(game, name, value)
    pieces = tuple(p._replace(entity=lasting.get(p.entity, p.entity)) for p in new.pieces)
    room.plan = old._replace(checksum=new.checksum, pieces=pieces)
    if room is game._kit_rooms[-1]:
        set_cast(game, game.cast + newcomers)
    else:
        room.cast += tuple(newcomers)
        game._kit_waiting.update(newcomers)


def tried(game: Game, room: Visited, old: Plan) -> tuple[Plan, dict[str, Any]]:
    """What the method makes now, and the attributes that it leaves the game with."""
    moment = snapshot.take(game)
    outer, RUNNING.game, RUNNING.rules = RUNNING.rules, game, game
    try:
        game.rng = copy(old.dice)
        go_back_to(game, old.before)
        return planned(game, room.name), makers_attributes(game)
    finally:
        RUNNING.rules = outer
        snapshot.put_in_place(moment)


def go_back_to(game: Game, before: tuple[Held, ...]) -> None:
    """As it was when it first came to the room."""
    players = [held for held in before if isinstance(held.thing, Stateful)]
    for thing, names, values in players:
        for name in makers_attributes(thing).keys() & class_attributes(type(thing), object).keys():
            del vars(thing)[name]  # back to what its class says, unless it had its own
        vars(thing).update(zip(names, values, strict=True))
    contents = [
        (thing, content_of(dict(zip(names, values, strict=False)), values[len(names) :]))
        for thing, names, values in before[len(players) :]
    ]
    put_back(game._kit_keeper.kinds, contents)
    set_cast(game, [held.thing for held in players[1:] if held.thing])


def likeness_of(piece: Piece) -> Likeness:
    facts = dict(piece.facts)
    return Likeness("", type(piece.entity).__name__, tuple(facts), tuple(facts.values()))


def update(old: Piece, new: Piece) -> None:
    """An attribute follows the edit, unless play has changed it."""
    entity, was, now = old.entity, dict(old.facts), dict(new.facts)
    for name in [*was, *(name for name in now if name not in was)]:
        if name not in was or vars(entity).get(name) == was[name]:
            setattr(entity, name, now[name]) if name in now else delattr(entity, name)
    if entity._kit_needs_init:  # a map's tiles, or the heights of hills, are no part of its state
        for name in entity._kit_names - GameEntity._kit_names | {"made_with"}:
            setattr(entity, name, getattr(new.entity, name))


def repointed(attributes: dict[str, Any], lasting: dict[Any, Any]) -> dict[str, Any]:
    """From the entities that were only tried, to those that are in the room."""

    def like(value: Any) -> Any:
        if type(value) is list:
            return [like(each) for each in value]
        return lasting.get(value, value) if snapshot.is_entity(value) else value

    return {name: like(value) for name, value in attributes.items()}
