"""An exercise that checks itself on each save, and its goals as a list of ticks."""

import contextlib
from pathlib import Path

from ursina.color import Color

from lanterne.algorithms.geometry import Point
from lanterne.app.course import hand_ins, words
from lanterne.app.course.verdict import Verdict, verdict_on
from lanterne.app.making import choices
from lanterne.app.making.prose import Prose
from lanterne.app.studio.style import ALARM, THEME
from lanterne.disk.files import stamps_of
from lanterne.engine.panda import NodePath
from lanterne.engine.threads import Event, Task
from lanterne.errors import Mistake
from lanterne.lessons.course import Lesson
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.sketch import Sketch

LOOK_EVERY = 0.25  # seconds


class Exercise:
    """It starts when it is made, and goes on until `stop`."""

    def __init__(self, path: Path, lesson: Lesson, language: str) -> None:
        self.path, self.lesson, self.say = path, lesson, words.narrator(language)
        self.verdict: Verdict | None = None
        self.is_checking, self.stopped = True, Event()
        self.task = Task(self.run)

    def run(self) -> None:
        checked = None
        while not self.stopped.is_set():
            with contextlib.suppress(OSError):  # the game's folder is being moved
                own = hand_ins.files_in(self.path) if self.path.is_dir() else [self.path]
                if (stamps := stamps_of(own)) != checked:
                    self.is_checking = True
                    self.check()
                    checked, self.is_checking = stamps, False
            self.stopped.wait(LOOK_EVERY)

    def check(self) -> None:
        verdict = verdict_on(self.path, self.lesson, self.say, give_up=self.stopped)
        folder = self.path if self.path.is_dir() else self.path.parent
        before, found, after = verdict.advice.partition(str(folder))
        self.verdict = verdict._replace(advice=before + after[1:] if found else before)
        if not verdict.advice and self.lesson.name not in (kept := choices.load()).solved:
            kept.solved.append(self.lesson.name)
            with contextlib.suppress(Mistake):
                kept.save()

    def stop(self) -> None:
        self.stopped.set()
        self.task.wait()


class Ticks(Group):
    """It hangs from `at`, its top left corner."""

    def __init__(
        self, parent: NodePath, at: Point, width: float, exercise: Exercise, size: float
    ) -> None:
        super().__init__(parent, at)
        verdict, say, self.height = exercise.verdict, exercise.say, 0.0
        self.width, self.size = width, size
        met, marks = verdict.met if verdict else 0, []
        for index, goal in enumerate(exercise.lesson.check.GOALS):
            middle, is_next = Point(size * 0.6, self.height + size * 0.7), index == met and verdict
            ring = Style(
                outline=THEME.accent if is_next else faded(THEME.faint, 0.5), outline_width=2
            )
            Disc(self, size * 0.6, Style(THEME.success) if index < met else ring, middle)
            marks += [middle] * (index < met)
            self.write(say(goal.sentence), THEME.text if index <= met else THEME.faint, 600)
            if verdict and is_next:
                self.write(verdict.advice, ALARM if verdict.is_refused else THEME.accent)
        sketch = Sketch(self)
        for middle in marks:
            bends = [
                middle + Point(*each) * size for each in ((-0.3, 0), (-0.08, 0.24), (0.3, -0.22))
            ]
            sketch.line(bends, THEME.on_accent, 2.2)
        sketch.finish()
        if verdict and not verdict.advice:
            self.write(say("done"), THEME.success, 700, left=0)

    def write(self, text: str, tint: Color, weight: int = 400, left: float = 1.8) -> None:
        left *= self.size
        font, at = THEME.font(self.size, weight), Point(left, self.height)
        label = Prose(self, text[:400], at, font, tint, self.width - left)
        self.height += label.height + self.size * 0.45
