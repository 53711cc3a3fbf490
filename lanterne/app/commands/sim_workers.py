"""Shares the runs of `sim` among the cores. A run is the same wherever it is played."""

import contextlib
import json
import os
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from functools import cache
from itertools import batched, islice
from pathlib import Path
from typing import Any, NamedTuple

import lanterne.engine.start  # noqa: F401  (a new process starts here, and this must come before Ursina)
from lanterne import messages
from lanterne.app.commands.terminal import as_json
from lanterne.app.play.recordings import warn
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.clock import ticks_in
from lanterne.controls.input_file import Script
from lanterne.engine.children import pool_of
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup

USUAL_LIMIT = ticks_in(15 * 60)  # for a run that nothing else would end
WORTH_SHARING = 2.0  # seconds of runs still to play: a process takes most of a second to start
BATCH = 0.1  # seconds of runs that are sent at a time
MOST_PROCESSES = 60  # Windows can wait on no more

type Report = dict[str, Any]


class Job(NamedTuple):
    """What all the runs have in common."""

    game: str
    folders: tuple[Path, ...]
    script: Script | None
    pilot: str | None
    most_ticks: int | None

    def play(self, entry: Entry, setup: Setup) -> Run:
        """Until the game ends, the limit is reached, or the inputs end with no pilot to go on."""
        run = Run(entry, setup, self.script, self.pilot)
        limit = run.script_ticks + USUAL_LIMIT if self.most_ticks is None else self.most_ticks
        if run.script is not None and run.pilot is None:
            limit = min(limit, run.script_ticks)
        while run.game.ticks < limit and not run.game.is_over:
            run.tick()
        return run

    def report(self, entry: Entry, setup: Setup) -> Report:
        run = self.play(entry, setup)
        report = json.loads(as_json(run.report()))
        warn_of_lost_state(run)
        run.close()
        return report


def warn_of_lost_state(run: Run) -> None:
    """It does no harm with no window, but would in one."""
    with contextlib.suppress(Problem):
        run.save()
    for problem in run.state_problems:
        warn_once(messages.in_users_language(problem))


warn_once = cache(warn)


def play_all(
    job: Job, entry: Entry, setups: Iterator[Setup], count: int
) -> Generator[Report, None, None]:
    """The reports, in order. Runs are played here until there are plainly enough to share."""
    start = time.perf_counter()
    for done, setup in enumerate(setups, 1):
        yield job.report(entry, setup)
        each, left = (time.perf_counter() - start) / done, count - done
        if (processes := min(cores(), left)) > 1 and each * left > WORTH_SHARING:
            size = max(int(BATCH / each), 1)
            yield from shared(job, entry, batched(setups, size), processes)


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_PROCESSES)


def shared(
    job: Job, entry: Entry, batches: Iterable[tuple[Setup, ...]], processes: int
) -> Iterator[Report]:
    with pool_of(processes) as pool:
        orders = ((batch, pool.submit(play_batch, job, batch)) for batch in batches)
        waiting = deque(islice(orders, 4 * processes))
        while waiting:
            waiting.extend(islice(orders, 1))
            batch, future = waiting.popleft()
            yield from (played := future.result())
            for setup in batch[len(played) :]:  # one has failed: let it fail here, and be explained
                yield job.report(entry, setup)


def play_batch(job: Job, setups: tuple[Setup, ...]) -> list[Report]:
    """As far as the first that fails."""
    played = []
    try:
        for setup in setups:
            played.append(job.report(catalog_of(job.folders).find(job.game), setup))
    except Mistake:
        pass
    return played


@cache
def catalog_of(folders: tuple[Path, ...]) -> Catalog:
    return Catalog(list(folders))
