"""An error in a game leaves a log and a replay. Whoever is only playing is taken to the hub."""

import contextlib
import platform
import sys
import traceback
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from lanterne.app.play import recordings
from lanterne.app.play.playing import Playing
from lanterne.app.play.unfinished import UnfinishedGames
from lanterne.catalog.catalog import BUILT_IN, HUB
from lanterne.disk import storage
from lanterne.disk.program import ONLY_GAME
from lanterne.disk.version import VERSION
from lanterne.loading.problems import Problem

MOST_LOGS = 20


def log_and_leave(problem: Problem, playing: Playing, unfinished: UnfinishedGames) -> None:
    """A player's own game stays open, so that they can mend it."""
    run, told = playing.run, playing.say("failed_unlogged", game=playing.run.entry.title)
    with contextlib.suppress(OSError):
        if sys.platform != "emscripten":  # nobody could open a page's log
            told = playing.say("failed", game=run.entry.title, log=write_log(problem, playing))
    if ONLY_GAME:  # there is no hub
        playing.services.notices.tell(told)
    elif run.entry.path.is_relative_to(BUILT_IN):
        playing.services.notices.tell(told)
        playing.services.wish = HUB
        unfinished.fails_at_once = run.game.ticks == playing.first_tick


def write_log(problem: Problem, playing: Playing) -> Path:
    run, folder = playing.run, storage.home() / "logs"
    log = folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{run.entry.id}.log"
    replay = log.with_suffix(".txt")
    recording = replace(run.recording, lines=list(run.recording.lines))
    recording.add(run.last_actions)  # the tick that failed was never recorded
    storage.write_atomically(replay, recordings.text_of(run.entry, run.game.setup, recording))
    width, height = playing.services.window.size
    game = run.entry.id if run.entry.path.parent == BUILT_IN else f'"{run.entry.path}"'
    lines = [
        f"Lanterne {VERSION}, Python {platform.python_version()}, {platform.platform()}",
        f"{run.entry.id}, at tick {run.game.ticks}: {problem}",
        "To see it again:",
        f'  lanterne play {game} --inputs "{replay}" --size {width}x{height}',
        f"Settings: {playing.services.settings}",
        "",
        "".join(traceback.format_exception(problem.__cause__ or problem)),
    ]
    storage.write_atomically(log, "\n".join(lines).encode(errors="replace"))
    for old in sorted(folder.glob("*.log"))[:-MOST_LOGS]:
        old.with_suffix(".txt").unlink(missing_ok=True)
        old.unlink()
    return log
