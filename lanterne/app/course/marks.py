"""A class's marks, as a table and as a CSV file. It needs no process, thread or window."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from lanterne.app.course import class_folder
from lanterne.app.course.class_folder import HandIn, listed, printable
from lanterne.app.making.words import WORDS
from lanterne.errors import Mistake
from lanterne.lessons.course import LESSONS, Lesson
from lanterne.loading import sources
from lanterne.messages.catalogue import languages
from lanterne.messages.words import Narrator

NOT_TEXT = re.compile(r"\s*[-=+@].*|[\d\s.,:/%eE-]*\d[\d\s%]*|true|false|vrai|faux", re.IGNORECASE)


class Mark(NamedTuple):
    name: str
    is_solved: bool
    met: int  # how many of the goals
    note: str


def hand_ins_in(folder: Path, lesson: Lesson, say: Narrator) -> tuple[dict[HandIn, str], str]:
    """Each with the name of its row; and a sentence on what was passed over, if anything was."""
    if not folder.is_dir():
        raise Mistake(say("no_folder", path=folder))
    things, others = things_to_mark(folder, lesson)
    if not (found := class_folder.hand_ins_among(things)):
        raise Mistake(say("empty_folder", path=folder))
    passed_over = say("passed_over", names=listed(others, folder)) if others else ""
    return dict(zip(found, names_of(found, folder), strict=True)), passed_over


def things_to_mark(folder: Path, lesson: Lesson) -> tuple[list[Path], list[Path]]:
    """And those that are nobody's answer to it. The hub keeps a folder for each lesson."""
    names = {WORDS[each]["lesson"].format(lesson=n): n for each in languages() for n in LESSONS}
    lessons = {p: names[name] for p in folder.glob("*/") if (name := printable(p.name)) in names}
    places = [folder, *sorted(path for path in lessons if lessons[path] == lesson.name)]
    things = [path for place in places for path in class_folder.things_in(place)]
    things = [path for path in things if path not in lessons and not is_our_table(path)]
    return things, sorted(
        {path for place in places for path in place.iterdir()} - {*things, *places}
    )


def is_our_table(path: Path) -> bool:
    is_a_table = path.suffix.lower() == ".csv" and path.is_file()
    return is_a_table and bool(re.match(rb"\W*name\W+solved\W+passed", sources.content_of(path)))


def names_of(found: list[HandIn], folder: Path) -> list[str]:
    """Two that would have the same name go by those of their files."""
    names = [each.pupil for each in found]
    return [e.pupil if names.count(e.pupil) == 1 else listed([e.path], folder) for e in found]


def table_of(marks: list[Mark], goals: int, say: Narrator) -> list[tuple[str, ...]]:
    """The first row is the heading."""
    rows = [
        (m.name, say("yes" if m.is_solved else "no"), f"{m.met}/{goals}", m.note) for m in marks
    ]
    return [tuple(map(say, ("name", "solved", "goals", "note"))), *rows]


def summary_of(marks: list[Mark], say: Narrator) -> str:
    return say("summary", solved=sum(mark.is_solved for mark in marks), all=len(marks))


def as_csv(marks: list[Mark], goals: int, say: Narrator) -> bytes:
    """A French spreadsheet parts its columns at a semicolon. Both need the BOM, for accents."""
    content = io.StringIO()
    table = csv.writer(content, delimiter=";" if say.language == "fr" else ",")
    table.writerow(["name", "solved", "passed", "of", "note"])
    for name, is_solved, met, note in marks:
        table.writerow(
            [as_text(name), say("yes" if is_solved else "no"), met, goals, as_text(note)]
        )
    return content.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """A spreadsheet would work out =1+1, and take 3-12 for a date."""
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell
