"""Which measurements are made, and in what order."""

import contextlib
import itertools
import os
import platform
import statistics
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from lanterne.app.commands.bench import tables
from lanterne.app.commands.bench.cases import CASES
from lanterne.app.commands.bench.lab import Figures, Lab, Program
from lanterne.app.commands.bench.plan import plan_of, rules_alone
from lanterne.app.commands.terminal import as_json
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.catalog.entry import Entry
from lanterne.clock import TICKS_PER_SECOND
from lanterne.disk.version import VERSION
from lanterne.engine.panda import GraphicsPipe, GraphicsPipeSelection
from lanterne.engine.window import quiet
from lanterne.errors import Mistake, phrase

FORMAT = 1
# These can be named among the games, as "hub" and the other CASES can.
CROWD, DEEP = "crowd", "3d"
YARDSTICK_FRAMES = 2  # in each of its turns

type Job = Callable[[], Figures]


class Effort(NamedTuple):
    frames: int
    starts: int
    saves: int
    sim_ticks: int
    idle_seconds: float


THOROUGH, QUICK = Effort(300, 7, 5, 7200, 2), Effort(60, 1, 1, 1200, 0.5)


def main(options: Namespace) -> int:
    catalog = Catalog(options.scenes)
    ours = {HUB, DEEP, *CASES} - {*catalog.entries} | {HUB}
    wanted = {name.casefold() for name in options.games} & ours if options.games else ours - {DEEP}
    names = [name for name in options.games if name.casefold() not in ours]
    entries = [*map(catalog.find, names)] if options.games else catalog.read_all()
    entries = [entry for entry in entries if options.games or entry.kind == "game"]
    for entry in entries if options.games else []:
        entry.game_class()  # a game that was asked for by name must be one that can be played
    pack = [entry for entry in catalog.read_all() if entry.kind == "game"] if DEEP in wanted else []
    with contextlib.ExitStack() as stack:
        folder = tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True)
        offscreen = options.offscreen or display() is None
        lab = Lab(Path(stack.enter_context(folder)), entries + pack, offscreen)
        yardstick = stack.enter_context(lab.yardstick())
        session = Session(lab, yardstick, QUICK if options.quick else THOROUGH)
        if options.scaling:
            session.plan_scaling(entries)
        else:
            session.plan_frames([entry for entry in pack if is_deep(entry)], has_hub=False)
            session.plan_scenes(entries, HUB in wanted)
            for name in filter(wanted.__contains__, CASES):
                session.plan_cases(name)
        report = session.run(is_printed=not options.json)
    if options.json:
        print(as_json(report))
    return 0


def is_deep(entry: Entry) -> bool:
    return not (entry.problem or entry.game_class().canvas_size)


@cache  # and so kept open: an X server may restart when its last client leaves
def display() -> GraphicsPipe | None:
    with quiet():
        pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    return pipe if pipe and pipe.is_valid() and pipe.get_display_width() else None


class Session:
    def __init__(self, lab: Lab, yardstick: Program, effort: Effort) -> None:
        self.lab, self.yardstick, self.effort = lab, yardstick, effort
        self.jobs: list[tuple[str, Figures, tuple[Job, ...]]] = []  # a table, a row, its fillers
        self.yardsticks: list[Figures] = []
        self.report: Figures = {
            "format": FORMAT,
            "version": VERSION,
            "system": f"{platform.system()} {platform.machine()}",
            "cores": os.cpu_count(),
            "renderer": "",
            "offscreen": lab.offscreen,
            **{name: [] for name in (*tables.TABLES, "failures")},
        }

    def add(self, table: str, row: Figures, *jobs: Job) -> None:
        self.report[table].append(row)
        self.jobs.append((table, row, jobs))

    def plan_frames(self, games: list[Entry], has_hub: bool) -> None:
        flat = [entry.id for entry in games if not is_deep(entry)]
        deep = [entry.id for entry in games if is_deep(entry)]
        for game in [*(flat[:1] or [""]), *deep] * has_hub:
            self.add("frames", {"scene": HUB, "with": game}, partial(self.frames, HUB, game))
        for game in (entry.id for entry in games):
            for quality in ("medium", "low") if game in deep else ("",):
                job = partial(self.frames, "game", game, quality or "medium")
                self.add("frames", {"scene": game, "quality": quality}, job)
        for entry in games if self.effort is THOROUGH else ():
            modes = [*entry.game_class().modes][1:] if entry.id in deep else []
            for mode, quality in itertools.product(modes, ("medium", "low")):
                job = partial(self.frames, "game", entry.id, quality, mode=mode)
                self.add("frames", {"scene": entry.id, "mode": mode, "quality": quality}, job)

    def plan_scenes(self, entries: list[Entry], has_hub: bool) -> None:
        lab, effort = self.lab, self.effort
        games = [entry for entry in entries if self.can_be_played(entry)]
        self.plan_frames(games, has_hub)
        if has_hub:
            visited = [entry.id for entry in sorted(games, key=is_deep)]
            tour = partial(lab.probe, "tour", games=visited, frames=effort.frames // 5)
            self.add("scenes", {"scene": HUB}, self.start, tour)
        for entry in games:
            live: Figures = {"saves": effort.saves, "seconds": effort.idle_seconds}
            self.add(
                "scenes",
                {"scene": entry.id},
                partial(self.start, "play", entry.id, "--seed", "0"),
                partial(self.sim, entry),
                partial(lab.probe, "live", game=entry.id, **live),
            )

    def plan_cases(self, name: str) -> None:
        game, (probe, cases) = self.lab.add_scene(f"{name}_scene"), CASES[name]
        for case in cases:
            if case.is_quick or self.effort is THOROUGH:
                job = partial(self.frames, probe, game, "medium", changes=case.changes)
                self.add(probe, {"scene": name, "thing": case.thing}, partial(job, **case.more))

    def plan_scaling(self, entries: list[Entry]) -> None:
        for entry in filter(self.can_be_played, entries):
            for thing in plan_of(entry).crowds:
                for times in (1, 10):
                    job = partial(self.frames, "scaled", entry.id, thing=thing, times=times)
                    self.add("scaling", {"scene": entry.id, "thing": thing, "times": times}, job)
        if not self.jobs:
            raise Mistake("none of these games has CROWDS in a bench.py, so nothing can be scaled.")

    def can_be_played(self, entry: Entry) -> bool:
        if entry.problem:
            self.report["failures"].append(f"{entry.id}: {entry.problem}")
        return not entry.problem

    def run(self, is_printed: bool) -> Figures:
        """If it `is_printed`, each row is, as soon as it is filled in."""
        self.yardstick.ask(5)  # to warm up
        self.take_turn()
        is_quiet = is_printed or not sys.stderr.isatty()
        for table, row, jobs in tqdm(self.jobs, unit="row", leave=False, disable=is_quiet):
            for job in jobs:
                try:
                    row |= job()
                except Mistake as mistake:  # one game's fault must not cost the others' figures
                    failure = phrase("{name}: {cause}", tables.name_of(row), mistake)
                    self.report["failures"].append(failure)
            if is_printed:
                tables.print_row(table, row, self.report[table])
        self.report["yardstick"] = {
            kind: statistics.median(each[kind] for each in self.yardsticks)
            for kind in ("cpu_ms", "wall_ms")
        }
        if is_printed:
            tables.print_notes(self.report)
        return rounded(self.report)

    def frames(self, kind: str, game: str, quality: str = "medium", **more: Any) -> Figures:
        """The yardstick takes turns with the scene, so that both meet the same load."""
        first, count = len(self.yardsticks), self.effort.frames
        figures = self.lab.probe(kind, quality, self.take_turn, game=game, frames=count, **more)
        self.report["renderer"] = figures.pop("renderer")
        yardstick = statistics.mean(turn["cpu_ms"] for turn in self.yardsticks[first:])
        return figures | {"cpu_ratio": figures["cpu_ms"] / max(yardstick, 1e-3)}

    def take_turn(self) -> None:
        turn = self.yardstick.ask(YARDSTICK_FRAMES)
        if turn is None:
            raise Mistake("the yardstick's window was closed.")
        self.yardsticks.append(turn)

    def start(self, *arguments: str) -> Figures:
        pairs = [
            (self.lab.seconds_to_start(*arguments), self.lab.seconds_to_start_empty())
            for _ in range(self.effort.starts)
        ]
        ours, empty = map(statistics.median, zip(*pairs, strict=True))
        return {"start_s": ours, "start_ratio": ours / empty}

    def sim(self, entry: Entry) -> Figures:
        speed = rules_alone(entry, self.effort.sim_ticks)
        return {"ticks_per_second": speed, "sim_ratio": speed / TICKS_PER_SECOND}


def rounded(thing: Any) -> Any:
    if isinstance(thing, dict):
        return {name: rounded(value) for name, value in thing.items()}
    if isinstance(thing, list):
        return [*map(rounded, thing)]
    return round(thing, 3) if isinstance(thing, float) else thing
