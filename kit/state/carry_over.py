"""Hands the states of a game to a newer version of it: this is how an edit keeps your place."""

import copy
import dataclasses
from typing import TYPE_CHECKING, Any

from kit.state import snapshot
from kit.state.copies import latest, parts_of, thaw
from kit.state.matching import old_name_of_each
from kit.state.snapshot import Construction, Snapshot

if TYPE_CHECKING:
    from kit.game import Game


class Misfit(Exception):
    """A state that cannot be carried over. The message says why."""


def carry_over(game: "Game", saved: Snapshot) -> str:
    """Put the game where the snapshot was. If its level had to restart instead, return why."""
    if saved.opening.rules == snapshot.rules_of(game):
        snapshot.restore(game, saved)
        return ""
    try:
        hand_back(game, saved)
        if reason := game.settle():
            raise Misfit(reason)
    except Misfit as misfit:
        game.start(min(saved.opening.level, game.levels))
        return str(misfit)
    return ""


def hand_back(game: "Game", saved: Snapshot) -> None:
    old = saved.opening
    if old.level > game.levels:
        raise Misfit(f"there is no level {old.level} any more")
    is_open = (game.opening.level, game.opening.before.data) == (old.level, old.before.data)
    if not is_open or [entity.name for entity in game.cast] != list(game.opening.constructions):
        dice, state = thaw(old.before, renew=True)
        game.rng.setstate(dice)
        game.state = merged("the game", state, None, copy.deepcopy(type(game).state))
        game.load_level(old.level)

    game_now, now = thaw(saved.states, renew=True)
    game_first, first = thaw(old.states, renew=True)
    game_fresh, fresh = thaw(game.opening.states)
    game.state = merged("the game", game_now, game_first, game_fresh)
    old_names = old_name_of_each(old.constructions, game.opening.constructions)
    for entity in game.cast:
        entity.state, entity.before = fresh[entity.name], {}
        name = old_names.get(entity.name)
        if name in now:
            entity.state = merged(entity.name, now[name], first[name], entity.state)
        elif name is not None:
            game.remove(entity)  # it had been removed in play

    added = game.added
    snapshot.restore_counters(game, saved)
    game.added = {
        kind: max(added.get(kind, 0), game.added.get(kind, 0)) for kind in added | game.added
    }
    renamed = {
        old.constructions[was].kind: game.opening.constructions[name].kind
        for name, was in old_names.items()
    }
    for name, construction in saved.spawned.items():
        kind = renamed.get(construction.kind) or latest(construction.kind)
        if kind is None:
            raise Misfit(f"{name} is a {construction.kind.__name__}, and that class is gone")
        construction = retuned(construction._replace(kind=kind), old.rules[1], game.tuning)
        try:
            entity = snapshot.spawn(
                game, "" if name in game.opening.constructions else name, construction
            )
        except Exception as error:
            raise Misfit(f"{name} cannot be made again from its old arguments") from error
        entity.state = merged(name, now[name], None, entity.state)


def merged(owner: str, now: Any, first: Any, fresh: Any) -> Any:
    """What has changed in play is kept. What has not, or is new, comes from the edited files.

    `first` is the state as the old files made it, and `fresh` as the new ones do.
    """
    if not (dataclasses.is_dataclass(now) and dataclasses.is_dataclass(fresh)):
        return now if type(now) is type(fresh) and now != first else fresh
    before = parts_of(first)
    new = parts_of(fresh)
    for name, value in parts_of(now).items():
        if name not in new or (name in before and value == before[name]):
            continue
        was, becomes = kind_of(before.get(name, value)), kind_of(new[name])
        if was and becomes and was != becomes:
            raise Misfit(f"{name} of {owner} was {was} and is now {becomes}")
        object.__setattr__(fresh, name, with_defaults(value))
    return fresh


def kind_of(value: Any) -> str:
    if isinstance(value, int | float):
        return "a number"
    if isinstance(value, list | tuple):
        return "a list"
    return "text" if isinstance(value, str) else "a dictionary" if isinstance(value, dict) else ""


def with_defaults(value: Any) -> Any:
    """Give the fields that are new to any dataclass inside a value their defaults."""
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            if not hasattr(value, field.name) and field.default_factory is not dataclasses.MISSING:
                object.__setattr__(value, field.name, field.default_factory())
            if not hasattr(value, field.name):
                raise Misfit(f"the new field {field.name} has no default")
            with_defaults(getattr(value, field.name))
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            with_defaults(item)
    return value


def retuned(construction: Construction, old_tuning: Any, new_tuning: Any) -> Construction:
    """The same construction, with today's tuning."""
    parts = {id(old_tuning): new_tuning}
    parts |= {
        id(part): getattr(new_tuning, name, part) for name, part in parts_of(old_tuning).items()
    }

    def today(thing: Any) -> Any:
        return parts.get(id(thing), thing) if dataclasses.is_dataclass(thing) else thing

    args, kwargs = snapshot.swapped((construction.args, construction.kwargs), today)
    return Construction(construction.kind, args, kwargs)
