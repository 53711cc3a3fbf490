"""The `sim` command: runs a game's rules with no window, as fast as they go."""

import contextlib
import itertools
import math
import statistics
import sys
from argparse import Namespace
from dataclasses import replace

from tqdm import tqdm

from lanterne.app import files
from lanterne.app.commands.sim_workers import Job, Report, play_all
from lanterne.app.commands.terminal import as_json, print_table, said
from lanterne.app.play.recordings import read_setup, with_changes, write_recording
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICKS_PER_SECOND
from lanterne.errors import Mistake

MOST_ROWS = 20  # with more runs than this, only the summary is printed
MOST_VARIANTS = 1000


def main(options: Namespace) -> int:
    entry = Catalog(options.scenes).find(options.game)
    choices = [choices_in(text) for text in options.set]
    if math.prod(map(len, choices)) > MOST_VARIANTS:
        raise Mistake("--set asks for more than {most} combinations.", MOST_VARIANTS)
    setup, script = read_setup(entry, options, usual_seed=0)
    variants = []
    for chosen in itertools.product(*choices):
        compared = [text for text, among in zip(chosen, choices, strict=True) if len(among) > 1]
        variants.append((with_changes(setup, entry, chosen), " ".join(compared)))
    if options.record and options.runs * len(variants) > 1:
        raise Mistake(
            "--record keeps one run, so it cannot be used with --runs or a list in --set."
        )
    files.check_writable(options.record)

    total = options.runs * len(variants)
    bar = tqdm(total=total, unit="run", leave=False, disable=total == 1 or not sys.stderr.isatty())
    groups: dict[str, list[Report]] = {}
    job = Job(options.game, tuple(options.scenes), script, options.autopilot, options.ticks)
    setups = (
        replace(setup, seed=setup.seed + number)
        for setup, _ in variants
        for number in range(options.runs)
    )
    if options.record:
        run = job.play(entry, next(setups))
        write_recording(entry, run.game.setup, run.recording, options.record)
    with contextlib.closing(play_all(job, entry, setups, total)) as played:
        for index, report in enumerate([run.report()] if options.record else played):
            if options.json:
                bar.write(as_json(report))
            else:
                groups.setdefault(variants[index // options.runs][1], []).append(report)
            bar.update()
    bar.close()

    if len(groups) == 1 and total <= MOST_ROWS:
        print_runs(*groups.values())
        print(end="\n" if total > 1 else "")
    if groups and total > 1:
        print_summary(groups)
    return 0


def choices_in(text: str) -> list[str]:
    """From "speed=1,2" to "speed=1" and "speed=2"."""
    name, equals, values = text.partition("=")
    return [f"{name.strip()}{equals}{value.strip()}" for value in values.split(",")]


def print_runs(reports: list[Report]) -> None:
    state = reports[0]["state"]
    shown = [name for name in state if not isinstance(state[name], list | dict)]
    rows = [said("seed", "outcome", "ticks", "time") + shown]
    for report in reports:
        values = [report["state"].get(name) for name in shown]
        values = [round(value, 2) if isinstance(value, float) else value for value in values]
        seed, ticks = report["seed"], report["ticks"]
        rows.append([seed, *said(report["outcome"]), ticks, seconds(ticks), *values])
    print_table(rows)


def print_summary(groups: dict[str, list[Report]]) -> None:
    """One row for each tuning. The times are those of the runs that were won."""
    rows = [said("tuning", "runs", "won", "lost", "win rate")]
    rows[0] += said("fastest", "median", "slowest", "deviation")
    for label, reports in groups.items():
        wins = [report["ticks"] for report in reports if report["outcome"] == "won"]
        losses = sum(report["outcome"] == "lost" for report in reports)
        times = ["-"] * 4
        if wins:
            spread = (min(wins), statistics.median(wins), max(wins), statistics.pstdev(wins))
            times = [seconds(ticks) for ticks in spread]
        counts = map(str, (len(reports), len(wins), losses))
        rows.append([label, *counts, f"{len(wins) / len(reports):.0%}", *times])
    print_table([row[1:] for row in rows] if len(groups) == 1 else rows)


def seconds(ticks: float) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"
