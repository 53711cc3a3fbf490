"""Plays the same actions twice: undisturbed, and with rewinds, saves and empty edits."""

import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial

from lanterne.catalog.entry import Entry
from lanterne.controls.actions import Actions
from lanterne.errors import phrase
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.loading import sources, usage
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.cast import CROWD
from lanterne.rules.game import Game, Setup
from lanterne.saving.fingerprints import Field, differences, fingerprints
from lanterne.saving.portable import portable

TICKS, TICKS_OF_A_CROWD = 600, 120
LOOKS = 12  # at the whole state, in that time. Each second one is followed by a disturbance


def state_of(run: Run) -> dict[Field, int]:
    saved = run.save()
    with guarded(run.entry.main_file):
        return fingerprints(portable(saved).now)


def differs_after(what: str, field: str) -> str:
    return phrase(
        "after {cause}, {field} is not what it would have been."
        " Does it depend on a cache, a file or id(…)?",
        what,
        field,
    )


def problem_with(
    field: Field, cause: Callable[[str], str], game: type[Game], starts: set[str]
) -> Problem:
    """`cause` is given the attribute. It points at the line that changes that."""
    kind = field.kind.rpartition(".")[2]
    places = (usage.line_that_changes(n, kind, game, starts) for n in (field.name, field.attribute))
    place = next(filter(None, places), None) or (game._kit_files().game_file, 1)
    return Problem(*place, detail=cause(phrase("{name} of {kind}", field.name, kind)))


def problems_in(entry: Entry, keys: Iterator[Actions]) -> Iterator[Problem]:
    calm = Run(entry, Setup())
    gap = (TICKS if len(calm.game.cast) < CROWD else TICKS_OF_A_CROWD) // LOOKS
    actions = list(itertools.islice(keys, gap * LOOKS))
    wanted: list[dict[Field, int]] = []
    while len(wanted) < LOOKS and not calm.game.is_over:
        wanted.append(state_of(play(calm, actions, gap)))
    problems = calm.state_problems
    calm.close()
    if problems:
        yield from problems
        return

    run, what = Run(entry, Setup()), phrase("a second go")
    ways = itertools.cycle(
        [(phrase("a rewind"), rewound), (phrase("a save"), saved), (phrase("an edit"), edited)]
    )
    for count, state in enumerate(wanted):
        fields = unlike(state, state_of(play(run, actions, gap)))
        if not fields and count % 2 == 0:
            what, disturb = next(ways)
            run = disturb(run, actions[run.game.ticks :][:gap])
            fields = [] if run.restarted_because else unlike(state, state_of(run))
        if run.restarted_because:
            cause = phrase(
                "after {advice}, the level starts again: {cause}", what, run.restarted_because
            )
            yield Problem(entry.main_file, 1, detail=cause)
            break
        if fields:
            differs = partial(differs_after, what)
            yield problem_with(fields[0], differs, type(run.game), usage.RULES)
            break
    run.close()


def unlike(first: dict[Field, int], second: dict[Field, int]) -> list[Field]:
    """The maker's own come first."""
    fields = differences(first, second) + differences(second, first)
    return sorted(fields, key=lambda field: field.attribute in (*Game._kit_names, "_kit_born"))


def play(run: Run, actions: list[Actions], ticks: int) -> Run:
    for each in actions[run.game.ticks :][:ticks]:
        run.tick(each)
    return run


def rewound(run: Run, to_come: list[Actions]) -> Run:
    moment = run.save()
    for each in to_come:
        run.tick(each)
    run.go_to(moment)
    return run


def saved(run: Run, to_come: list[Actions]) -> Run:
    text = "".join(save_file.Writer().pieces(run.entry.id, run.park()))
    run.close()
    return save_file.run_from(imported_again(run.entry), json.loads(text), keeps_sliders=True)


def edited(run: Run, to_come: list[Actions]) -> Run:
    parked = run.park()
    run.close()
    return Run.resumed(imported_again(run.entry), parked)


def imported_again(entry: Entry) -> Entry:
    sources.forget(f"scenes.{entry.id}")
    return Entry(entry.id, entry.path)
