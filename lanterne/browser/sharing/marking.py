"""The `mark` command, for the teacher's page (teacher.js). No pupil's code runs in this Python.

Where the desktop would wait for a child process, this gives the game to the page to be judged, and
is asked again once the verdict is known.
"""

import hashlib
import tempfile
from pathlib import Path

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne import messages
from lanterne.app import files
from lanterne.app.course import hand_ins, marks
from lanterne.app.course.class_folder import HandIn
from lanterne.app.course.marker import Marker
from lanterne.app.course.verdict import Verdict
from lanterne.app.course.words import narrator
from lanterne.app.export.runtime import walk
from lanterne.catalog.catalog import game_at, is_a_scene
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.lessons.course import LESSONS

FOLDER = Path("/class")

VERDICTS: dict[str, Verdict] = {}  # by the lesson and the game's contents


class Unjudged(Exception):
    """It holds the game, and the key that its verdict is wanted under."""


def take(dropped: list[tuple[str, bytes]]) -> None:
    """Nothing replaces what is there, as two pupils may have one name."""
    with tempfile.TemporaryDirectory() as name:
        for path, content in dropped:
            files.write(hand_ins.free(Path(name, path)), content)
        things = sorted(Path(name).iterdir())
        if len(things) == 1 and things[0].is_dir() and not is_a_scene(things[0]):
            things = sorted(things[0].iterdir())  # the class's whole folder
        FOLDER.mkdir(exist_ok=True)
        for thing in things:
            place = FOLDER / thing.name
            if not (place.exists() and contents(place) == contents(thing)):
                thing.rename(hand_ins.free(place))


def contents(path: Path) -> bytes | dict[str, bytes]:
    if path.is_file():
        return path.read_bytes()
    return {name: each.read_bytes() for name, each in walk(path)}


def game_with(file: Path) -> dict[str, object]:
    main = file.name if game_at(file).is_file() else ""
    return {"name": file.parent.name, "main": main, "files": contents(file.parent)}


class Table:
    """The hand-ins, for one lesson."""

    def __init__(self, lesson: str, language: str) -> None:
        messages.language, self.say, self.lesson = language, narrator(language), LESSONS[lesson]
        self.marker = Marker(self.lesson, self.say, self.judge)
        self.names, self.passed_over = marks.hand_ins_in(FOLDER, self.lesson, self.say)
        self.marks: dict[HandIn, marks.Mark] = {}

    def judge(self, file: Path) -> Verdict:
        everything = [self.lesson.name, file.parts[-2:], contents(file.parent)]
        key = hashlib.sha256(repr(everything).encode()).hexdigest()
        if key not in VERDICTS:
            raise Unjudged(game_with(file), key)
        return VERDICTS[key]

    def mark(self, number: int) -> dict[str, object]:
        """The cells of a row, or else a game to judge first."""
        hand_in, goals = [*self.names][number], len(self.lesson.check.GOALS)
        try:
            verdict, note = self.marker.mark(hand_in)
        except Unjudged as wanted:
            return dict(zip(("game", "key"), wanted.args, strict=True))
        mark = marks.Mark(self.names[hand_in], not verdict.advice, verdict.met, note)
        self.marks[hand_in] = mark
        return {"cells": marks.table_of([mark], goals, self.say)[1], "isSolved": mark.is_solved}

    def outcome(self) -> tuple[str, bytes]:
        """The summary, and the CSV."""
        found, goals = [self.marks[each] for each in self.names], len(self.lesson.check.GOALS)
        return marks.summary_of(found, self.say), marks.as_csv(found, goals, self.say)

    def game(self, number: int) -> dict[str, object] | None:
        """The one that gave a row its mark."""
        with tempfile.TemporaryDirectory() as work:
            try:
                file = self.marker.game_of([*self.names][number], Path(work))
                return game_with(file) | {"lessonFile": self.lesson.file}
            except (Mistake, OSError):
                return None  # its row says why


TABLES: list[Table] = []


def begin(lesson: str, language: str) -> dict[str, object] | None:
    """None if there is no hand-in for that lesson."""
    try:
        TABLES[:] = [table := Table(lesson, language)]
    except Mistake:
        return None
    heading = marks.table_of([], 0, table.say)[0]
    return {"heading": heading, "names": [*table.names.values()], "passedOver": table.passed_over}


def ask(method: str, *details: object) -> object:
    return getattr(TABLES[0], method)(*details)


def judged(key: str, met: int, advice: str, is_refused: bool) -> None:
    VERDICTS[key] = Verdict(met, advice, is_refused)


def text_of(content: bytes) -> str:
    return storage.decode(content)[0]
