"""The `sim` command: runs a game's rules with no window, as fast as they go."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from typing import Any

from tqdm import tqdm

from app import files
from app.recordings import read_setup, write_recording
from app.terminal import print_table
from kit.catalog import Catalog
from kit.clock import TICKS_PER_SECOND, ticks_in
from kit.errors import Mistake
from kit.run import Run

USUAL_LIMIT = ticks_in(15 * 60)  # for a run that nothing else would end


def main(options: Namespace) -> int:
    entry = Catalog(options.scenes).find(options.game)
    setup, script = read_setup(entry, options, usual_seed=0)
    if options.record and options.runs > 1:
        raise Mistake("--record keeps one run, so it cannot be used with --runs.")
    files.check_writable(options.record)

    reports = []
    has_bar = options.runs > 1 and sys.stderr.isatty()
    for number in tqdm(range(options.runs), unit="run", leave=False, disable=not has_bar):
        run = Run(entry, replace(setup, seed=setup.seed + number), script, options.autopilot)
        play_out(run, options.ticks)
        if options.json:
            tqdm.write(json.dumps(run.report()))
        else:
            reports.append(run.report())
        if options.record:
            write_recording(run, options.record)
        run.close()
    if reports:
        print_reports(reports)
    return 0


def play_out(run: Run, most_ticks: int | None) -> None:
    """Run until the game ends, the limit is reached, or the inputs end with no pilot to go on."""
    limit = run.script_ticks + USUAL_LIMIT if most_ticks is None else most_ticks
    if run.script is not None and run.pilot is None:
        limit = min(limit, run.script_ticks)
    while run.game.ticks < limit and not run.game.is_over:
        run.tick()


def print_reports(reports: list[dict[str, Any]]) -> None:
    shown = [
        name for name, value in reports[0]["state"].items() if not isinstance(value, list | dict)
    ]
    rows = [["seed", "outcome", "ticks", "time", *shown]]
    for report in reports:
        values = [report["state"].get(name) for name in shown]
        time = f"{report['ticks'] / TICKS_PER_SECOND:.1f} s"
        values = [round(value, 2) if isinstance(value, float) else value for value in values]
        rows.append([report["seed"], report["outcome"], report["ticks"], time, *values])
    print_table(rows)
