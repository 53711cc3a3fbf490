"""The script's own process: runs it as Python would, and looks in on it once a frame.

Until the script's first frame it imports next to nothing, and not Ursina: the script may have
settings to make first.
"""

import builtins
import faulthandler
import json
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from direct.showbase.EventManagerGlobal import eventMgr
from direct.task.TaskManagerGlobal import taskMgr

from lanterne.app.scripts import captures
from lanterne.app.scripts.endless import Lookout
from lanterne.app.scripts.modules import OwnFiles, our_imports
from lanterne.app.scripts.process import MARK, Launch
from lanterne.engine.children import listen_to_parent
from lanterne.engine.watchdog import watch
from lanterne.errors import phrase

if TYPE_CHECKING:
    from lanterne.app.scripts.workshop import Workshop

NO_INPUT = phrase(
    "input() would freeze the window: read keys in def input(key), or use an InputField"
)
NO_RUN = phrase("the script ends here, with nothing shown: its last line should be app.run()")
PICTURES_AT = (0.1, 3)  # seconds: for its card in the hub
TOOLS_AT = 0.5  # seconds: the panel is then made ready, so as to show at once


class Runner:
    def __init__(self, launch: Launch) -> None:
        self.launch, self.own = launch, OwnFiles(Path(launch.script))
        self.lookout = Lookout(self.own)
        self.orders: deque[dict[str, Any]] = deque()
        self.app: Any = None
        self.started_at = 0.0
        self.pictures_due = list(PICTURES_AT)
        self.is_halted = False  # `update` waits for a fix
        self.is_broken = False  # the top level has failed, so only a new start will do
        self.is_closed = False  # by the player or the pack, and not by the script
        self.to_pack = os.dup(2)

    @cached_property
    def workshop(self) -> "Workshop":
        with our_imports():
            from lanterne.app.scripts.workshop import Workshop

            return Workshop(self)

    def tell(self, event: str, **details: Any) -> None:
        line = MARK + json.dumps({"event": event, **details}).encode() + b"\n"
        with open(self.to_pack, "wb", closefd=False) as pipe:
            pipe.write(line)

    def run(self) -> None:
        faulthandler.enable()
        listen_to_parent(self.orders.append)
        watch(self.lookout.is_stuck_after)
        builtins.input = refuse_input
        taskMgr.add(self.before_frame, "lanterne", sort=-100)
        taskMgr.add(self.after_frame, "lanterne", sort=55)
        self.own.become_main()
        captures.prepare(self.launch)
        line = 0
        try:
            self.play()
        except (SystemExit, KeyboardInterrupt) as error:
            if not self.is_closed and isinstance(error, SystemExit):
                line = self.workshop.explain(error).line
        self.finish()
        self.tell("ended", line=line)

    def play(self) -> None:
        may_clash = False
        try:
            self.own.run_script(self.launch.held)
            if self.started_at:
                return
            last = self.own.files[-1].tree.body[-1:]
            problem = self.workshop.problem_at(last[0].lineno if last else 1, NO_RUN)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) or (self.started_at and is_an_exit(error)):
                raise
            problem = self.workshop.explain(error)
            may_clash = isinstance(error, OSError)  # the older version may hold a port or a file
        if not (self.started_at or self.launch.waits_for_a_fix):
            self.tell("failed", problem=problem.as_list(), may_clash=may_clash)
            sys.stdout.flush()
            os._exit(1)
        self.is_broken = self.is_halted = True
        self.workshop.wait_for_a_fix(problem)

    # Each frame

    def before_frame(self, task: Any) -> int:
        self.lookout.frames += 1
        if self.app is None and hasattr(getattr(builtins, "base", None), "_update_task"):
            self.take_over(vars(builtins)["base"])
        while self.app and self.orders:
            order = self.orders.popleft()
            if order["do"] == "stop":
                self.close()
            if order["do"] != "catch up" or any(file.is_stale for file in self.own.files):
                self.workshop.obey(order)
        is_due = self.started_at and time.monotonic() - self.started_at > TOOLS_AT
        if self.app and ("workshop" in vars(self) or (is_due and self.launch.has_tools)):
            self.workshop.frame()
        return task.cont

    def after_frame(self, task: Any) -> int:
        if self.app is None:
            return task.cont
        if not self.started_at:
            self.started_at = time.monotonic()
            self.tell("started")
        if self.pictures_due and time.monotonic() - self.started_at > self.pictures_due[0]:
            self.pictures_due.pop(0)
            if self.launch.picture and not ("workshop" in vars(self) and self.workshop.is_seen):
                captures.keep_picture(self.app.win, Path(self.launch.picture))
        if self.launch.frames is not None and self.lookout.frames >= self.launch.frames:
            self.close()
        return task.cont

    def take_over(self, app: Any) -> None:
        """An exception would take Ursina's update, or all of its events, out of the loop."""
        self.app, update, process = app, app._update_task.get_function(), eventMgr.processEvent

        def careful_update(task: Any) -> int:
            if not self.is_halted:
                self.is_halted = not self.attempt(update, task)
            return task.cont

        def careful_event(event: Any) -> None:
            if event.name == "lanterne-close":
                self.close()
            is_button = event.name in ("buttonDown", "buttonUp") and self.launch.has_tools
            key = eventMgr.parseEventParameter(event.parameters[0]) if is_button else ""
            if not (key and self.workshop.button(key, event.name == "buttonDown")):
                self.attempt(process, event)

        app._update_task.set_function(careful_update)
        eventMgr.processEvent = careful_event
        sys.modules["ursina"].application.hot_reloader.hotkeys.clear()  # it would wipe the scene
        if hasattr(app.win, "close_request_event") and not app.win.close_request_event:
            app.win.close_request_event = "lanterne-close"
        captures.place_window(app, self.launch)

    def attempt(self, work: Callable[[Any], object], argument: object) -> bool:
        try:
            work(argument)
        except BaseException as error:
            if is_an_exit(error):
                raise
            self.workshop.show_problem(self.workshop.explain(error))
            return False
        return True

    def close(self) -> NoReturn:
        self.is_closed = True
        self.finish()
        self.app.userExit()
        sys.exit()

    def finish(self) -> None:
        """While the window is still there."""
        if self.app and self.app.win and self.own.files:
            captures.write_files(self.launch, self.app.win, self.own.files[-1], self.lookout.frames)
            self.launch = self.launch._replace(screenshot="", report="")


def is_an_exit(error: BaseException) -> bool:
    return isinstance(error, SystemExit | KeyboardInterrupt)


def refuse_input(prompt: object = "") -> NoReturn:
    raise RuntimeError(NO_INPUT)


def main(launch: str) -> None:
    Runner(Launch(**json.loads(launch))).run()
