"""Plays a game in two new processes, one of which draws it. One seed must give one game.

The other also rewinds, saves and edits it, which must change nothing.
"""

import contextlib
import itertools
import json
import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lanterne.app.commands.check import disturbed
from lanterne.app.untouched import files_put_back
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry, is_one_of_ours
from lanterne.engine.children import Child, command_for
from lanterne.engine.window import Window
from lanterne.errors import Mistake, phrase
from lanterne.host.demo import plain_narrator
from lanterne.host.run import Run
from lanterne.loading import literals, usage
from lanterne.loading.guard import PATIENCE, guarded
from lanterne.loading.problems import Problem
from lanterne.looks.stage import Stage
from lanterne.rules.faults import faults_in
from lanterne.rules.game import Setup
from lanterne.saving.fingerprints import Field
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker

TICKS, EVERY = 180, 6  # of each trial, and between two frames of it
LOOK_EVERY = 30  # ticks between two looks at its whole state
SEEDS = 3

type Trace = list[list[Any]]  # rows of a trial, a tick, a Field and its fingerprint


def problems_in(entries: list[Entry]) -> Iterator[Problem]:
    """Sets and dictionaries of text are ordered by a number that each process draws anew."""
    with tempfile.TemporaryDirectory(prefix="lanterne-") as folder:
        files = [Path(folder, name) for name in ("drawn", "unseen")]
        paths = [str(entry.path) for entry in entries]
        children = []
        for number, file in enumerate(files, 1):
            command = command_for(__name__, file, *paths, with_engine=True)
            children.append(Child(command, None, {"PYTHONHASHSEED": str(number)}))
            if not all(is_one_of_ours(entry.path) for entry in entries):
                children[-1].wait()  # both might write one file, such as a high score
        for child in children:
            child.wait()
        drawn, unseen = (file.read_text().splitlines() if file.exists() else [] for file in files)
    for entry, *answers in itertools.zip_longest(entries, drawn, unseen, fillvalue=""):
        assert isinstance(entry, Entry)
        if not all(answers):
            yield Problem(entry.main_file, 1, detail=phrase("this game ended the whole program"))
            return
        first, second = (json.loads(str(answer)) for answer in answers)
        if problem := first["problem"] or second["problem"]:
            yield Problem.from_list(problem)
        else:
            yield from itertools.islice(differences(entry, first["trace"], second["trace"]), 1)


def differences(entry: Entry, first: Trace, second: Trace) -> Iterator[Problem]:
    """What the rules never mention is looks. A private field of an object may be a cache."""
    game = entry.game_class()
    mentioned = set().union(*usage.functions_from(usage.RULES, literals.modules_of(game)).values())
    mentioned |= {"x", "y", "vx", "vy", "rng", "cast"}
    values = {tuple(row[:-1]): row[-1] for row in second}
    for *where, value in first:
        tick, field = where[1], Field(*where[2:])
        is_cache = field.place > 0 and field.name[0] == "_"
        if values.get(tuple(where), value) != value and field.name in mentioned and not is_cache:
            cause = partial(differs_by, tick)
            yield disturbed.problem_with(field, cause, game, usage.LOOKS)


def differs_by(tick: object, field: str) -> str:
    return phrase(
        "one seed gave two games: {field} differs by tick {tick}. Sort a set before"
        " using its order, and change nothing in build, draw or react",
        field,
        tick,
    )


def main(file: str, *paths: str) -> None:
    window = None
    with contextlib.suppress(Mistake):  # there may be nothing here to draw with
        window = Window((320, 180), offscreen=True, vsync=False) if file.endswith("drawn") else None
    catalog = Catalog(list({Path(path).parent for path in paths if len(paths) > 1}))
    with Path(file).open("w") as answers:
        for path in paths:
            trace: Trace = []
            problem = None
            try:
                with files_put_back():
                    try_out(catalog.find(path), window, trace, file.endswith("unseen"))
            except Problem as found:
                problem = found.as_list()
            print(json.dumps({"problem": problem, "trace": trace}), file=answers, flush=True)
    os._exit(0)  # a scene may have started a thread


def try_out(entry: Entry, window: Window | None, trace: Trace, is_disturbed: bool) -> None:
    game = entry.game_class()
    for trial in range(SEEDS):
        pilot = "" if trial == 0 and game.pilots else None
        run = Run(entry, Setup(trial, min(trial + 1, game.levels)), pilot=pilot)
        mashing = run.random_keys(trial)
        view = None
        if window and (trial == 0 or game.canvas_size):  # a world is slow to build
            say = plain_narrator(game, game.language)
            view = View(run.game, Stage(window.output), say, Speaker(), "low")
        try:
            with guarded(entry.main_file, 5 * PATIENCE):
                show(view, window, View.build)
            for tick in range(TICKS):
                if tick % EVERY == 0:
                    with guarded(entry.main_file, 5 * PATIENCE):
                        show(view, window if tick % 60 == 0 else None, View.draw)
                if tick % LOOK_EVERY == 0:
                    state = disturbed.state_of(run).items()
                    trace += [[trial, tick, *field, value] for field, value in state]
                if not run.game.is_over:
                    run.tick(next(mashing))
                    with guarded(entry.main_file):
                        show(view, None, View.after_tick)
            for part in view.parts if view else ():
                for cause in faults_in(part):
                    raise Problem(Path(part.added_at[0]), part.added_at[1], detail=cause)
            unknown_words = view.ursina_words.problems.values() if view else ()
            for problem in (*run.state_problems, *unknown_words):
                raise problem
            if trial == 0:
                keys = itertools.chain(run.recording, mashing)
        finally:
            show(view, None, View.close)
            run.close()
    for problem in disturbed.problems_in(entry, keys) if is_disturbed else ():
        raise problem


def show(view: View | None, window: Window | None, method: Any) -> None:
    if view:
        method(view)
        if window and method is View.draw:
            window.step()
