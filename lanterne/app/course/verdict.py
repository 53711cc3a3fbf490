"""Has a game judged in a process of its own, under a limit of time and of memory."""

import contextlib
import json
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lanterne.engine.children import Child, command_for
from lanterne.engine.threads import Event
from lanterne.errors import Mistake
from lanterne.lessons.course import LESSONS, Lesson
from lanterne.messages.words import Narrator

SECONDS, MEGABYTES = 20, 1000
SECONDS_FOR = {"8": 90}  # its pilot flies twenty times


class Verdict(NamedTuple):
    met: int  # how many of the goals, from the first
    advice: str  # on the next one. With none, the exercise is solved
    is_refused: bool = False  # it is not a game for this lesson


def lesson_named(name: str, say: Narrator) -> Lesson:
    if (name := name.strip().lstrip("+0") or name) not in LESSONS:
        raise Mistake(say("no_lesson", lesson=name))
    return LESSONS[name]


def verdict_on(
    path: Path,
    lesson: Lesson,
    say: Narrator,
    folders: Sequence[Path] = (),
    give_up: Event | None = None,
) -> Verdict:
    """`folders` are those of scenes that the game may import from."""
    import psutil  # a page has none, and has its own way (browser/sharing/judge.js)

    seconds, give_up = SECONDS_FOR.get(lesson.name, SECONDS), give_up or Event()
    with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as home:
        answers, stopped = Path(home, "answers"), ""
        arguments = (answers, lesson.name, say.language, path.absolute(), *folders)
        command = command_for("lanterne.app.course.judge", *arguments, with_engine=True)
        child = Child(command, path if path.is_dir() else path.parent, {"LANTERNE_HOME": home})
        family, deadline = set(child.family()), time.monotonic() + seconds
        try:
            while child.status is None and not stopped and not give_up.wait(0.08):
                family |= set(living := child.family())
                with contextlib.suppress(psutil.Error):  # one of them has just ended
                    if sum(each.memory_info().rss for each in living) > MEGABYTES * 2**20:
                        stopped = say("too_large", megabytes=MEGABYTES)
                if time.monotonic() > deadline:
                    stopped = say("too_slow", seconds=seconds)
        finally:
            child.end([*family])
        verdict = Verdict(0, say("ended"))
        with contextlib.suppress(OSError, ValueError, IndexError, TypeError):
            verdict = Verdict(*json.loads(answers.read_bytes().splitlines()[-1]))
    return verdict._replace(advice=stopped) if stopped else verdict
