"""Gives the state of a game to a newer version of it: this is how an edit keeps your place."""

import copy
from typing import Any

from kit.entity import GameEntity
from kit.game import Game
from kit.state import attributes, snapshot
from kit.state.capture import GAME, NO_NAME, Capture, Opening
from kit.state.matching import old_name_of_each
from kit.state.merging import Merger, Misfit
from kit.state.snapshot import Snapshot, Things
from kit.state.values import latest, same


def carry_over(game: Game, saved: Snapshot) -> str:
    """Put the game where the snapshot was. If its level had to restart instead, return why."""
    if saved.opening.rules == snapshot.rules_of(game):
        snapshot.restore(game, saved)
        return ""
    untouched = attributes.state_attributes(game)
    try:
        hand_back(game, saved)
        if reason := game.settle():
            raise Misfit(reason)
    except Misfit as misfit:
        for name in attributes.state_attributes(game):
            delattr(game, name)
        vars(game).update(untouched)
        game.start(min(saved.opening.level, game.levels))
        return str(misfit)
    return ""


def hand_back(game: Game, saved: Snapshot) -> None:
    old, now = saved.opening, saved.now
    open_again(game, old)
    first_cast = game._kit_first_cast
    old_names = old_name_of_each(old.constructions, game.opening.constructions)
    matched: Things = {GAME: game} | {was: first_cast[name] for name, was in old_names.items()}
    renamed = {old.constructions[was].kind: type(matched[was]) for was in old_names.values()}
    blanks = blanks_for(now, renamed)
    things = matched | blanks
    newcomers = [entity for name, entity in first_cast.items() if name not in old_names]

    merger = Merger(newcomers)
    unknown = {name: object() for name in old.first.made}  # so they are the same as nothing else
    firsts = old.first.values(snapshot.follower(matched | unknown), renew=True)
    nows = now.values(snapshot.follower(things), renew=True)
    merged = {n: merger.values(matched[n], nows[n], firsts[n]) for n in matched if n in nows}
    try:
        snapshot.initialize(blanks, now, things, renew=True)
    except Exception as error:
        name = getattr(error, "__notes__", ["an entity"])[-1]
        raise Misfit(f"{name} cannot be made again from its old arguments") from error
    merged |= {name: merger.values(blanks[name], nows[name], None) for name in blanks}
    for name, values in merged.items():
        snapshot.put(things[name], *values)

    added = game.added
    snapshot.restore_counters(game, saved)
    game.added |= {kind: max(count, game.added.get(kind, 0)) for kind, count in added.items()}
    for name in blanks:
        if not name.startswith(NO_NAME):
            game._kit_enrol(blanks[name], "" if name in first_cast else name)
    snapshot.recast(game, in_order(saved, things, first_cast, newcomers), now, things)


def open_again(game: Game, old: Opening) -> None:
    """Set the level up from today's files, starting from what the old `set_up` started from."""
    if old.level > game.levels:
        raise Misfit(f"there is no level {old.level} any more")

    def start_of(opening: Opening) -> Any:
        return opening.level, opening.ticks, opening.dice, opening.before.values(renew=True)

    opening, is_whole = game.opening, game.cast == list(game._kit_first_cast.values())
    if is_whole and same(start_of(opening), start_of(old)):  # then its looks can stay too
        if game.ticks:
            snapshot.restore(
                game, Snapshot(opening.ticks, opening, opening.first, opening.dice, {})
            )
    else:
        snapshot.go_back_before(game, old, renew=True)
        before = game.state, attributes.state_attributes(game)
        game.state = copy.deepcopy(type(game).state)
        attributes.note_its_state(game)
        snapshot.put(game, *Merger([]).values(game, before, None))
        game.load_level(old.level)


def blanks_for(saved: Capture, renamed: dict[type, type]) -> Things:
    blanks = {}
    for name, made in saved.made.items():
        if kind := renamed.get(made.kind) or latest(made.kind):
            blanks[name] = snapshot.blank(kind)
        elif name in saved.cast:
            raise Misfit(f"{name} is a {made.kind.__name__}, and that class is gone")
    return blanks


def in_order(
    saved: Snapshot, things: Things, first_cast: Things, newcomers: list[GameEntity]
) -> list[GameEntity]:
    """As today's `set_up` adds them, and then as play did: unless play has changed that order."""
    names, opening = saved.now.cast, saved.opening.constructions
    cast = [things[name] for name in names if name in things] + newcomers
    places = {name: place for place, name in enumerate(opening)}
    if names == sorted(names, key=lambda name: places.get(name, len(places))):
        today = {entity: place for place, entity in enumerate(first_cast.values())}
        cast.sort(key=lambda entity: today.get(entity, len(today)))
    return cast
