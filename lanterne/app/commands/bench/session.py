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
CROWD = "crowd"  # like "hub", it can be named among the games
MOST_BUSY = 2000  # more would be heaped on each other, and each would touch a dozen
YARDSTICK_FRAMES = 2  # in each of its turns


class Effort(NamedTuple):
    frames: int
    starts: int
    saves: int
    sim_ticks: int
    idle_seconds: float
    crowds: tuple[int, ...]


THOROUGH, QUICK = (
    Effort(300, 7, 5, 7200, 2, (1000, 2000, 10_000)),
    Effort(60, 1, 1, 1200, 0.5, (2000,)),
)


def main(options: Namespace) -> int:
    catalog = Catalog(options.scenes)
    names = [name for name in options.games if name.casefold() != HUB]
    has_hub = len(names) < len(options.games) or not names
    has_crowd = not options.games or (CROWD in names and CROWD not in catalog.entries)
    names = [name for name in names if not (has_crowd and name == CROWD)]
    entries = [*map(catalog.find, names)] if options.games else catalog.read_all()
    entries = [entry for entry in entries if options.games or entry.kind == "game"]
    for entry in entries if options.games else []:
        entry.game_class()  # a game that was asked for by name must be one that can be played
    with contextlib.ExitStack() as stack:
        folder = tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True)
        offscreen = options.offscreen or display() is None
        lab = Lab(Path(stack.enter_context(folder)), entries, offscreen)
        yardstick = stack.enter_context(lab.yardstick())
        session = Session(lab, yardstick, QUICK if options.quick else THOROUGH)
        if options.scaling:
            session.plan_scaling(entries)
        else:
            session.plan_scenes(entries, has_hub)
            if has_crowd:
                session.plan_crowd()
        report = session.run()
    if options.json:
        print(as_json(report))
    else:
        tables.print_report(report)
    return 0


@cache  # and so kept open: an X server may restart when its last client leaves
def display() -> GraphicsPipe | None:
    with quiet():
        pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    return pipe if pipe and pipe.is_valid() and pipe.get_display_width() else None


class Session:
    def __init__(self, lab: Lab, yardstick: Program, effort: Effort) -> None:
        self.lab, self.yardstick, self.effort = lab, yardstick, effort
        self.jobs: list[tuple[str, Figures, Callable[[], Figures]]] = []  # each fills in its row
        self.yardsticks: list[Figures] = []
        self.report: Figures = {
            "format": FORMAT,
            "version": VERSION,
            "system": f"{platform.system()} {platform.machine()}",
            "cores": os.cpu_count(),
            "renderer": "",
            "offscreen": lab.offscreen,
            **{name: [] for name in ("frames", "scenes", "scaling", "crowd", "failures")},
        }

    def add(self, table: str, row: Figures, *jobs: Callable[[], Figures]) -> None:
        self.report[table].append(row)
        self.jobs += [(" ".join(str(cell) for cell in row.values() if cell), row, j) for j in jobs]

    def plan_scenes(self, entries: list[Entry], has_hub: bool) -> None:
        lab, effort = self.lab, self.effort
        games = [entry for entry in entries if self.can_be_played(entry)]
        flat = [entry.id for entry in games if entry.game_class().canvas_size]
        deep = [entry.id for entry in games if entry.id not in flat]
        for game in [*(flat[:1] or [""]), *deep] * has_hub:
            self.add("frames", {"scene": HUB, "with": game}, partial(self.frames, HUB, game))
        for game in (entry.id for entry in games):
            for quality in ("medium", "low") if game in deep else ("",):
                job = partial(self.frames, "game", game, quality or "medium")
                self.add("frames", {"scene": game, "quality": quality}, job)
        for entry in games if effort is THOROUGH else ():
            modes = [*entry.game_class().modes][1:] if entry.id in deep else []
            for mode, quality in itertools.product(modes, ("medium", "low")):
                job = partial(self.frames, "game", entry.id, quality, mode=mode)
                self.add("frames", {"scene": entry.id, "mode": mode, "quality": quality}, job)

        if has_hub:
            tour = partial(lab.probe, "tour", games=flat + deep, frames=effort.frames // 5)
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

    def plan_crowd(self) -> None:
        game = self.lab.add_scene("crowd_scene")
        for count in self.effort.crowds:
            for is_busy in (False, True) if count <= MOST_BUSY else (False,):
                changes = {"COUNT": count, "REPLACED": is_busy * count // 100, "ASKS": int(is_busy)}
                row = {"scene": CROWD, "thing": "busy" * is_busy, "entities": count}
                self.add("crowd", row, partial(self.frames, "crowd", game, changes=changes))
        game = self.lab.add_scene("blocks_scene")
        for side, gap in itertools.product((32, 64), (0, 7)) if self.effort is THOROUGH else ():
            row = {"scene": "blocks", "thing": "digging" * bool(gap), "entities": 4 * side**2}
            changes = {"SIDE": side, "DIGS_EVERY": gap}
            self.add("crowd", row, partial(self.frames, "crowd", game, changes=changes))

    def plan_scaling(self, entries: list[Entry]) -> None:
        for entry in filter(self.can_be_played, entries):
            for thing in plan_of(entry).crowds:
                for times in (1, 10):
                    job = partial(self.frames, "scaled", entry.id, thing=thing, times=times)
                    self.add("scaling", {"scene": entry.id, "thing": thing, "times": times}, job)
        if not self.jobs:
            raise Mistake(
                phrase("none of these games has CROWDS in a bench.py, so nothing can be scaled.")
            )

    def can_be_played(self, entry: Entry) -> bool:
        if entry.problem:
            self.report["failures"].append(f"{entry.id}: {entry.problem}")
        return not entry.problem

    def run(self) -> Figures:
        self.yardstick.ask(5)  # to warm up
        self.take_turn()
        bar = tqdm(self.jobs, unit="measure", leave=False, disable=not sys.stderr.isatty())
        for name, row, job in bar:
            bar.set_description(name)
            try:
                row |= job()
            except Mistake as mistake:  # one game's fault must not cost the others' figures
                self.report["failures"].append(phrase("{name}: {cause}", name, mistake))
        self.report["yardstick"] = {
            kind: statistics.median(each[kind] for each in self.yardsticks)
            for kind in ("cpu_ms", "wall_ms")
        }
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
            raise Mistake(phrase("the yardstick's window was closed."))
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
