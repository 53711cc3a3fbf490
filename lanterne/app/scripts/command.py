"""`play`, for a script. The pack opens no window of its own."""

import signal
import time
from argparse import Namespace

from lanterne import messages, tuning
from lanterne.app import files
from lanterne.app.scripts.process import Launch
from lanterne.app.scripts.supervisor import Supervisor
from lanterne.catalog.scripts import ScriptEntry
from lanterne.disk.program import ONLY_GAME
from lanterne.loading import constants

FOR_GAMES = ("seed", "level", "mode", "difficulty", "autopilot", "inputs", "record", "edit", "gif")


def play_script(entry: ScriptEntry, options: Namespace) -> int:
    if any(getattr(options, name) is not None for name in FOR_GAMES):
        entry.game_class()  # it says why not
    has_tools = options.frames is None and not ONLY_GAME
    can_wait = has_tools and not options.offscreen
    if entry.problem and (options.set or not can_wait):
        raise entry.problem
    files.check_writable(options.screenshot, options.report)
    numbers = constants.tuning_of(entry.main_file)
    launch = Launch(
        entry.id,
        str(entry.main_file),
        messages.language,
        str(entry.picture_taken),
        held=dict(tuning.read_change(numbers, text) for text in options.set),
        waits_for_a_fix=can_wait,
        has_tools=has_tools,
        size=options.size,
        offscreen=options.offscreen,
        frames=options.frames,
        screenshot=str(options.screenshot.absolute()) if options.screenshot else "",
        picture_format=files.picture_format(options.screenshot) if options.screenshot else "",
        report=str(options.report.absolute()) if options.report else "",
    )
    supervisor = Supervisor(entry, launch)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: setattr(supervisor, "is_over", True))
    try:
        while not supervisor.is_over:
            supervisor.poll()
            time.sleep(0.02)
    finally:
        supervisor.close()
    if supervisor.problem or supervisor.last_words:
        messages.complain(supervisor.problem or supervisor.last_words)
    return 2 if supervisor.has_failed else 0
