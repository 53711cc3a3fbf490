"""The end of a run, as a place to start from and the actions that followed."""

from typing import NamedTuple

from lanterne.app.play.playing import Playing
from lanterne.catalog.entry import Entry
from lanterne.clock import ticks_in
from lanterne.controls.input_file import Script
from lanterne.host import save_file
from lanterne.host.eligibility import TRIAL
from lanterne.host.run import Parked
from lanterne.saving.portable import portable

LENGTH = ticks_in(10)


class Clip(NamedTuple):
    entry: Entry
    folders: list[str]  # of scenes
    start: Parked  # its recording goes on to the end of the clip
    points: tuple[float, float]  # the size of the window
    language: str


def clip_of(playing: Playing) -> Clip | None:
    """It goes back no further than the last edit, as older rules cannot be played again."""
    run, history = playing.run, playing.timeline.history
    recent = [each for each in history if 0 < run.game.ticks - each.ticks <= LENGTH]
    recent = [each for each in recent if each.opening.rules == history[-1].opening.rules]
    if not recent:
        return None
    lines = save_file.from_tick(run.recording.lines, portable(recent[0]).needs_actions_from)
    start = Parked(run.game.setup, recent[0], {}, Script(lines), TRIAL, None, None)
    folders = [str(folder) for folder in playing.services.catalog.folders if folder.is_dir()]
    (width, height), zoom = playing.services.window.size, playing.view.stage.zoom
    size = (width / zoom, height / zoom)
    return Clip(run.entry, folders, start, size, playing.say.language)
