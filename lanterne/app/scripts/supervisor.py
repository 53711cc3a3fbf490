"""Keeps a script going: tells it of each save, starts it again, and learns how it ended."""

import re
from typing import Any

from lanterne.app.live.watcher import Watcher
from lanterne.app.scripts.process import TO_LEAVE, Launch, ScriptProcess
from lanterne.app.scripts.words import WORDS
from lanterne.catalog import scripts
from lanterne.loading.problems import Problem
from lanterne.messages.words import Narrator


class Supervisor:
    def __init__(self, entry: scripts.ScriptEntry, launch: Launch) -> None:
        self.entry, self.launch = entry, launch
        self.say = Narrator(WORDS, launch.language)
        self.playing: ScriptProcess | None = None
        self.starting: ScriptProcess | None = ScriptProcess(launch)  # it takes over once it draws
        self.notice = ""  # why it was started again
        self.watcher = Watcher([], [entry.main_file.parent])
        self.is_over = self.has_failed = False
        self.problem: Problem | None = None  # why it is over, if a line is at fault
        self.last_words = ""  # or else in a sentence, unless the player closed it

    def poll(self) -> None:
        if self.launch.has_tools and self.watcher.changes() and self.playing:
            main = self.entry.main_file
            if scripts.HAS_A_GAME.search(scripts.text_of(main)) and not scripts.is_a_script(main):
                self.last_words = self.say("is_now_a_game", title=self.entry.title)
                self.close()
                return
            self.watch_helpers()
            self.give_up_starting()
            self.playing.send("edit")
        for process in filter(None, (self.starting, self.playing)):
            has_ended = process.has_ended()
            while process.events and process in (self.starting, self.playing):
                self.hear(process, process.events.popleft())
            if has_ended and process in (self.starting, self.playing):
                self.fail(process, self.crash_of(process))

    def watch_helpers(self) -> None:
        files = [self.entry.main_file, *scripts.helpers_of(self.entry.main_file)]
        self.watcher.shallow[:] = sorted({file.parent for file in files})

    def hear(self, process: ScriptProcess, event: dict[str, Any]) -> None:
        match event:
            case {"event": "started"}:
                if self.playing:
                    self.playing.stop(0)
                    process.send("tell", text=self.notice)
                self.playing, self.starting = process, None
                if self.launch.has_tools:
                    self.watch_helpers()
                    self.watcher.start()
                    process.send("catch up")  # with what was saved as it started
            case {"event": "restart", "notice": notice, "held": held, "place": place}:
                self.give_up_starting()
                self.launch = self.launch._replace(held=held, place=place)
                self.notice = notice
                self.starting = ScriptProcess(self.launch._replace(waits_for_a_fix=False))
            case {"event": "failed", "may_clash": True} if self.playing:
                self.give_up_starting()
                self.playing.stop(0)
                self.playing, self.starting = None, ScriptProcess(self.launch)
            case {"event": "failed", "problem": list(data)}:
                self.fail(process, Problem.from_list(data))
            case {"event": "ended"} if process is self.starting and self.playing:
                self.give_up_starting()
            case {"event": "ended", "line": line}:
                title = self.entry.title
                self.last_words = self.say("has_quit", title=title, line=line) if line else ""
                self.close()

    def fail(self, process: ScriptProcess, why: Problem | str) -> None:
        if process is self.starting and self.playing:  # the last good version carries on
            self.give_up_starting()
            if isinstance(why, Problem):
                self.playing.send("show", problem=why.as_list())
            else:
                self.playing.send("tell", text=why)
        else:
            self.problem, self.last_words = (why, "") if isinstance(why, Problem) else (None, why)
            self.has_failed = True
            self.close()

    def crash_of(self, process: ScriptProcess) -> Problem | str:
        """As it crashes, Python prints each line that it was running."""
        said = "".join(process.last_lines)
        cause = re.search(r"(?:Fatal Python error|Windows fatal exception): (.*)", said)
        lines = re.findall(r'File "(.+)", line (\d+) in', said[cause.end() :]) if cause else []
        own = {self.entry.main_file, *scripts.helpers_of(self.entry.main_file)}
        as_printed = {str(path).encode("ascii", "backslashreplace").decode(): path for path in own}
        for file, line in lines:
            if cause and file in as_printed:
                return Problem(as_printed[file], int(line), "crash", cause[1].strip())
        return self.say("has_vanished", title=self.entry.title, status=process.child.status)

    def give_up_starting(self) -> None:
        if self.starting:
            self.starting.stop(0)
        self.starting = None

    def close(self) -> None:
        self.give_up_starting()
        if self.playing:
            self.playing.stop(TO_LEAVE)
        self.playing, self.is_over = None, True
        self.watcher.stop()
