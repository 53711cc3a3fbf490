"""`bench --web`: exports each game's page, and measures two visits to it."""

import contextlib
import importlib.util
import io
import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from tqdm import tqdm

from lanterne.app.cli import Options
from lanterne.app.commands.bench.lab import Figures
from lanterne.app.commands.bench.plan import busiest_start, plan_of
from lanterne.app.commands.bench.session import CROWD, FORMAT, rounded
from lanterne.app.commands.bench.tables import cell
from lanterne.app.commands.export import page_of
from lanterne.app.commands.new import command as new
from lanterne.app.commands.terminal import as_json, print_table, said, say
from lanterne.app.export.web.serving import HOST, server_of
from lanterne.app.untouched import files_put_back
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACKAGE
from lanterne.disk.version import VERSION
from lanterne.engine.threads import Task
from lanterne.errors import Mistake, phrase
from lanterne.rules.game import Setup

if TYPE_CHECKING:
    from lanterne.app.commands.bench.visit import Chromium

STARTERS = ("starter", "starter_3d", *(kind for kind in new.KINDS if kind != "script"))
SLOWER = 4  # times
WARM_UP, FRAMES, FEWER_FRAMES = 60, 300, 90
SEARCH = 2  # seconds, for the busiest moment. Each visit must then play up to it, more slowly
TITLE = phrase(
    "In Chromium, at 640x360 on low: the tab's CPU up to the first frame, then the main thread's"
    " in a frame."
)
COLUMNS = {
    phrase("first visit"): "{first_visit_s:.2f} s",
    phrase("second visit"): "{second_visit_s:.2f} s",
    phrase("frame"): "{frame_ms:.1f} ms",
    phrase("slowed"): "{slowed_ms:.1f} ms",
    phrase("slowed by"): "{slowed_by:.1f}x",  # near SLOWER, unless the computer is busy
    "ticks": "{ticks}",  # fewer than the frames, if the game has ended or waits
}


def main(options: Namespace) -> int:
    if options.scaling:
        raise Mistake("--scaling cannot go with --web.")
    if not importlib.util.find_spec("playwright"):
        raise Mistake("--web needs Playwright: run `pip install playwright`.")
    from lanterne.app.commands.bench.visit import Chromium

    rows, failures, catalog = [], [], Catalog(options.scenes)
    games = [entry.id for entry in catalog.entries.values() if entry.kind == "game"]
    names = options.games or dict.fromkeys([*games, *STARTERS, CROWD])
    folder = tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True)
    with folder as top, Chromium() as chromium, files_put_back():
        entries = {name: entry_of(name, catalog, Path(top)) for name in names}
        bar = tqdm(entries.items(), unit="game", leave=False, disable=not sys.stderr.isatty())
        for name, entry in bar:
            try:
                frames, profile = FEWER_FRAMES if options.quick else FRAMES, Path(top, entry.id)
                rows.append({"scene": name} | measured(entry, catalog, chromium, profile, frames))
            except Mistake as mistake:  # one game's fault must not cost the others' figures
                failures.append(phrase("{name}: {cause}", name, mistake))
    if options.json:
        report = {"format": FORMAT, "version": VERSION, "web": rows, "failures": failures}
        print(as_json(rounded(report)))
        return 0
    say(TITLE)
    cells = [[row["scene"], *(cell(form, row) for form in COLUMNS.values())] for row in rows]
    print_table([said("scene", *COLUMNS), *cells])
    for failure in failures:
        say(phrase("Not measured: {cause}", failure))
    return 0


def entry_of(name: str, catalog: Catalog, folder: Path) -> Entry:
    """A game's own name comes before a starter's."""
    if name in catalog.entries or name not in (*STARTERS, CROWD):
        return catalog.find(name, (*STARTERS, CROWD))
    if name == CROWD:
        return catalog.find(str(shutil.copy(PACKAGE / "benchmarks" / "crowd_scene.py", folder)))
    source = name if name in new.KINDS else None
    wish = Options(name=f"new {name}", source=source, is_3d=name == "starter_3d")
    wish.into = folder / "starters"
    return catalog.find(str(new.made(wish, catalog)[1]))


def measured(
    entry: Entry, catalog: Catalog, chromium: "Chromium", profile: Path, frames: int
) -> Figures:
    """Both visits play the same ticks, the second with the CPU slowed."""
    with contextlib.redirect_stdout(io.StringIO()):
        site, plan = page_of(entry, catalog, is_tried=False), plan_of(entry)
        setup = Setup(0, plan.setup.level)
        start = busiest_start(entry, plan._replace(setup=setup), frames, SEARCH) - WARM_UP
    query = {"seed": setup.seed, "level": setup.level, "quality": "low"}
    query |= {"autopilot": ""} if entry.game_class().pilots else {}
    with server_of(site, 0) as server:
        Task(server.serve_forever)
        address = f"http://{HOST}:{server.server_port}/?{urlencode(query)}"
        try:
            with chromium.visit(profile) as visit:
                row = {"first_visit_s": visit.open(address)}
                visit.go_to(start)
                visit.play(WARM_UP)
                first_tick, row["frame_ms"] = visit.ticks(), visit.play(frames)
                row["ticks"] = visit.ticks() - first_tick
                visit.wait_until_kept()
            with chromium.visit(profile) as visit:
                row["second_visit_s"] = visit.open(address)
                visit.go_to(start)
                visit.play(WARM_UP)
                visit.slow_down(SLOWER)
                row["slowed_ms"] = visit.play(frames)
        finally:
            server.shutdown()
    return row | {"slowed_by": row["slowed_ms"] / row["frame_ms"]}
