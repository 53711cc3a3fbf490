"""Takes a game to a moment: one of its own, or one of another go, whose files may be older.

What cannot be copied, such as a generator, is brought back by playing the same actions again.
"""

import contextlib
from collections.abc import Iterable
from itertools import islice

from lanterne.controls.actions import Actions
from lanterne.errors import phrase
from lanterne.rules.game import Game
from lanterne.saving.building import Misfit, NotData
from lanterne.saving.edited_rooms import renew_rooms
from lanterne.saving.filling import Filler
from lanterne.saving.fingerprints import Field, differences, fingerprints
from lanterne.saving.portable import Portable, Saved, Start, portable
from lanterne.state import snapshot
from lanterne.state.snapshot import Snapshot

type Recording = Iterable[Actions]  # from the first tick of the go


def go_to(game: Game, saved: Saved, recording: Recording = (), is_new: bool = False) -> str:
    """If its level had to start again instead, return why. A new game has only been set up."""
    try:
        if isinstance(saved, Snapshot) and saved.game is game:
            _go_back(saved, recording)
            return ""
        _take_up(game, moment := portable(saved), recording, is_new)
        if moment.opening.rules != snapshot.rules_of(game):
            renew_rooms(game)
            if reason := game.settle():
                raise Misfit(reason)
        snapshot.take(game)  # a replay may have to start from here
    except Misfit as misfit:
        _start_the_level_again(game, portable(saved).opening, recording)
        return str(misfit)
    return ""


def _start_the_level_again(game: Game, opening: Start, recording: Recording) -> None:
    """With what the levels before it had earned, if that still fits."""
    with contextlib.suppress(Misfit):
        if opening.before and opening.ticks:
            _open_again(game, opening, recording)
            return
    snapshot.begin_again(game, min(opening.level, game.levels))


def _go_back(saved: Snapshot, recording: Recording) -> None:
    game, opening = saved.game, saved.opening
    if saved.is_whole:
        snapshot.put_in_place(saved)
        return
    if saved.start:
        _go_back(saved.start, recording)
    elif opening.before:
        snapshot.put_in_place(opening.before)
        game.load_level(opening.level)
    else:
        snapshot.begin_again(game)
    _replay(game, portable(saved), recording)


def _take_up(game: Game, saved: Portable, recording: Recording, is_new: bool = False) -> None:
    if saved.is_whole:
        _open_again(game, saved.opening, recording, is_new)
        try:
            Filler(game, saved.now, saved.opening.first).fill()
            return
        except NotData:
            pass
    if saved.start:
        _take_up(game, saved.start, recording)
        snapshot.take(game)
    else:
        _open_again(game, saved.opening, recording)
    _replay(game, saved, recording)


def _open_again(game: Game, old: Start, recording: Recording, is_new: bool = False) -> None:
    """Set the level up from today's files, starting from what the old `set_up` started from."""
    if old.level > game.levels:
        raise Misfit(phrase("there is no level {level} any more", old.level))
    own = game.opening
    is_the_same = (own.level, own.first.ticks, not own.before) == (
        old.level,
        old.ticks,
        not old.before,
    )
    if is_the_same and own.first.is_whole and not (old.before and old.ticks == 0):
        if not is_new:
            snapshot.put_in_place(own.first)  # its looks can stay, too
        return
    if game.ticks or not old.before:
        snapshot.begin_again(game, 0 if old.before else old.level)
    if old.before is None:
        return
    try:
        Filler(game, old.before, None).fill(set(old.lasting))
        game.load_level(old.level)
    except NotData:
        snapshot.begin_again(game)
        for actions in islice(recording, old.ticks):
            game.tick(actions)
        if (game.opening.level, game.opening.first.ticks) != (old.level, old.ticks):
            raise


def _replay(game: Game, wanted: Portable, recording: Recording) -> None:
    """It must end with all that play had changed as it was."""
    for actions in islice(recording, game.ticks, wanted.ticks):
        game.tick(actions)
    game.events = []
    first, now = fingerprints(wanted.opening.first, False), fingerprints(wanted.now, False)
    changed = {field: now[field] for field in differences(now, first)}
    for field in differences(changed, fingerprints(portable(snapshot.take(game)).now, False)):
        raise Misfit(_why(wanted, field))


def _why(saved: Portable, field: Field) -> str:
    rows = saved.now.rows.values()
    unseen = min(rows, key=lambda row: (row.role != "opaque", row.role != "fixed"))
    return phrase(
        "a {kind} cannot be copied, and playing the level again changes `{name}` of {owner}",
        unseen.kind.rpartition(".")[2],
        field.name,
        field.owner or phrase("the game"),
    )
