"""What a game is measured on. `benchmarks/GAME.py` says so, or a `bench.py` in its own folder."""

import importlib
import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lanterne.catalog.entry import Entry
from lanterne.clock import ticks_in
from lanterne.disk.places import PACKAGE
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.rules.game import Setup

LONGEST_SEARCH = ticks_in(60)


class Plan(NamedTuple):
    setup: Setup  # BUSIEST: the level and the tuning; or else the last level, as it is
    event: str  # EVENT: the moment must have it; or else any will do
    moved: tuple[str | int, ...]  # MOVED: the way to a number in its levels, for a live edit
    switch: str  # SWITCH: an event that changes its looks, to be timed
    crowds: dict[str, Callable[[int], Setup]]  # CROWDS: each makes so many times more of a thing


def plan_of(entry: Entry) -> Plan:
    declared = {}
    if (entry.path / "bench.py").is_file():
        with guarded(entry.path / "bench.py"):
            declared = vars(importlib.import_module(f"scenes.{entry.id}.bench"))
    elif (PACKAGE / "benchmarks" / f"{entry.id}.py").is_file():
        declared = vars(importlib.import_module(f"lanterne.benchmarks.{entry.id}"))
    return Plan(
        declared.get("BUSIEST", Setup(level=entry.game_class().levels)),
        declared.get("EVENT", ""),
        declared.get("MOVED", ()),
        declared.get("SWITCH", ""),
        declared.get("CROWDS", {}),
    )


def piloted(entry: Entry, setup: Setup) -> Run:
    return Run(entry, setup, pilot="" if entry.game_class().pilots else None)


def busiest_start(entry: Entry, plan: Plan, ticks: int, patience: float = math.inf) -> int:
    """When this many ticks hold the most kinds of event, and among those, the most events.

    The search stops after `patience` seconds of CPU.
    """
    end = time.process_time() + patience
    run, happened = piloted(entry, replace(plan.setup, one_level=True)), []
    while run.game.ticks < LONGEST_SEARCH and run.game.outcome == "playing":
        run.tick()
        happened.append([event.name for event in run.game.events])
        if time.process_time() > end:
            break
    run.close()

    def bustle(start: int) -> tuple[bool, int, int]:
        names = [name for tick in happened[start : start + ticks] for name in tick]
        return plan.event in names, len(set(names)), len(names)

    return max(range(0, max(len(happened) - ticks, 1), 10), key=bustle)


def rules_alone(entry: Entry, ticks: int) -> float:
    """Ticks in a second of CPU, with no window: the pilot plays from level 1, seed after seed."""
    done, seed, start = 0, 0, time.process_time()
    while done < ticks:
        run = piloted(entry, Setup(seed))
        while done + run.game.ticks < ticks and not run.game.is_over:
            run.tick()
        done, seed = done + max(run.game.ticks, 1), seed + 1
        run.close()
    return done / max(time.process_time() - start, 1e-3)
