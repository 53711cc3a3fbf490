"""A folder of hand-ins, marked while the window goes on drawing."""

import atexit
import contextlib
import shutil
import tempfile
from pathlib import Path

from lanterne.app.commands.mark import marks_of
from lanterne.app.course import words
from lanterne.app.course.marker import Marker
from lanterne.app.course.marks import Mark, hand_ins_in
from lanterne.engine.threads import Event, Task
from lanterne.lessons.course import Lesson


class Marking:
    def __init__(self, folder: Path, lesson: Lesson, language: str) -> None:
        self.say = words.narrator(language)
        self.names, self.passed_over = hand_ins_in(folder, lesson, self.say)
        self.marker, self.goals = Marker(lesson, self.say), len(lesson.check.GOALS)
        self.marks: list[Mark] = []
        self.unpacked: dict[int, Path] = {}  # by their row
        self.carry_on()

    @property
    def is_done(self) -> bool:
        return len(self.marks) == len(self.names)

    def carry_on(self) -> None:
        self.marker.give_up = Event()
        self.task = Task(self.run)

    def run(self) -> None:
        waiting = dict([*self.names.items()][len(self.marks) :])
        with contextlib.closing(marks_of(waiting, self.marker)) as marks:
            for mark in marks:
                if self.marker.give_up.is_set():  # so this one was cut short
                    return
                self.marks.append(mark)

    def stop(self) -> None:
        self.marker.give_up.set()
        self.task.wait()

    def game_of(self, row: int) -> Path:
        """A copy, which lasts for as long as Lanterne is open."""
        if row not in self.unpacked:
            work = Path(tempfile.mkdtemp(prefix="lanterne-")).resolve()
            atexit.register(shutil.rmtree, work, ignore_errors=True)
            self.unpacked[row] = self.marker.game_of([*self.names][row], work)
        return self.unpacked[row]
