"""Plays a game in two new processes, one of which draws it. One seed must give one game."""

import contextlib
import itertools
import json
import os
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from audio.speaker import Speaker
from kit.controls.actions import random_actions
from kit.controls.keyboard import Keyboard
from kit.game import Setup
from kit.host.child import command_for
from kit.host.reports import simplified
from kit.host.run import Run
from kit.host.window import Window
from kit.loading import literals, lost_state
from kit.loading.catalog import Catalog, Entry
from kit.loading.errors import Mistake
from kit.loading.guard import PATIENCE, guarded
from kit.loading.problems import Problem
from kit.render.stage import Stage
from kit.state.attributes import Stateful, is_typed, own_attributes
from kit.state.values import SIMPLE, parts_of
from kit.view import View
from kit.words import Narrator

TICKS, EVERY = 180, 6  # of each trial, and between two looks at it
SEEDS = 3

type Trace = list[list[Any]]  # rows of a trial, a tick, a class, an attribute and its value


def problems_in(entries: list[Entry]) -> Iterator[Problem]:
    """Sets and dictionaries of text are ordered by a number that each process draws anew."""
    with tempfile.TemporaryDirectory(prefix="lanterne-") as folder:
        files = [Path(folder, name) for name in ("drawn", "unseen")]
        paths = [str(entry.path) for entry in entries]
        children = [
            subprocess.Popen(
                command_for(__name__, file, *paths, with_engine=True),
                env=os.environ | {"PYTHONHASHSEED": str(number)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            for number, file in enumerate(files, 1)
        ]
        for child in children:
            child.wait()
        drawn, unseen = (file.read_text().splitlines() if file.exists() else [] for file in files)
    for entry, *answers in itertools.zip_longest(entries, drawn, unseen, fillvalue=""):
        assert isinstance(entry, Entry)
        if not all(answers):
            yield Problem(entry.main_file, 1, detail="this game ended the whole program")
            return
        first, second = (json.loads(str(answer)) for answer in answers)
        if problem := first["problem"] or second["problem"]:
            yield Problem(Path(problem[0]), *problem[1:])
        else:
            yield from itertools.islice(differences(entry, first["trace"], second["trace"]), 1)


def differences(entry: Entry, first: Trace, second: Trace) -> Iterator[Problem]:
    game = entry.game_class()
    values = {tuple(row[:-1]): row[-1] for row in second}
    for *where, value in first:
        if values.get(tuple(where), value) != value:
            tick, class_name, name = where[1], where[3], where[4]
            kinds = (getattr(module, class_name, None) for module in literals.modules_of(game))
            kind = next(filter(None, kinds), game)
            place = lost_state.line_that_sets(name, kind, game, anywhere=True)
            cause = (
                f"one seed gave two games: {name} of {class_name} differs by tick {tick}. "
                "Sort a set before using its order, and change nothing in build, draw or react"
            )
            yield Problem(*place or (entry.main_file, 1), detail=cause)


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
                try_out(catalog.find(path), window, trace)
            except Problem as found:
                problem = [str(found.path), found.line, found.kind, found.detail]
            print(json.dumps({"problem": problem, "trace": trace}), file=answers, flush=True)
    os._exit(0)  # a scene may have started a thread


def try_out(entry: Entry, window: Window | None, trace: Trace) -> None:
    game = entry.game_class()
    for trial in range(SEEDS):
        pilot = "" if trial == 0 and game.pilots else None
        run = Run(entry, Setup(trial, min(trial + 1, game.levels)), pilot=pilot)
        scheme, dice = game._kit_scheme(), Random(trial)
        mashing = random_actions(game.action_names(), game.canvas_size, dice, scheme.has_pointer)
        view = None
        if window and (trial == 0 or game.canvas_size):  # a world is slow to build
            say = Narrator(game.words, game.language, Keyboard().with_scheme(scheme).key_for)
            view = View(run.game, Stage(window.output), say, Speaker(), "low")
        try:
            with guarded(entry.main_file, 5 * PATIENCE):
                show(view, window, View.build)
            for tick in range(TICKS):
                if tick % EVERY == 0:
                    with guarded(entry.main_file, 5 * PATIENCE):
                        show(view, window if tick % 60 == 0 else None, View.draw)
                    trace += [[trial, tick, *row] for row in rows_of(run)]
                if not run.game.is_over:
                    run.tick(next(mashing))
                    with guarded(entry.main_file):
                        show(view, None, View.after_tick)
            for part in view.parts if view else ():
                for cause in part._kit_faults():
                    raise Problem(Path(part.added_at[0]), part.added_at[1], detail=cause)
            for problem in view.ursina_words.problems.values() if view else ():
                raise problem
        finally:
            show(view, None, View.close)
            run.close()


def show(view: View | None, window: Window | None, method: Any) -> None:
    if view:
        method(view)
        if window and method is View.draw:
            window.step()


def rows_of(run: Run) -> Iterator[list[Any]]:
    """What is plain in each state. Looks are in only one of the two traces, so are not compared."""
    for thing in list[Stateful]([run.game, *run.game.cast]):
        parts = parts_of(thing.state) | ({} if is_typed(thing) else own_attributes(thing))
        for name, value in parts.items():
            if is_plain(value):
                checksum = zlib.crc32(json.dumps(simplified(value)).encode())
                yield [thing._kit.key, type(thing).__name__, name, checksum]


def is_plain(value: object) -> bool:
    is_row = isinstance(value, list | tuple)
    return all(map(is_plain, value)) if is_row else type(value) in SIMPLE  # type: ignore[call-overload]
