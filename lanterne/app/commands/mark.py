"""The `mark` command: a row for each hand-in of a class."""

import contextlib
import csv
import io
import os
import re
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from lanterne import messages
from lanterne.app import files
from lanterne.app.commands.terminal import print_table
from lanterne.app.course import class_folder
from lanterne.app.course.class_folder import HandIn, listed, printable
from lanterne.app.course.marker import Marker
from lanterne.app.course.verdict import lesson_named
from lanterne.app.course.words import narrator
from lanterne.app.making.words import WORDS
from lanterne.engine.threads import side_by_side
from lanterne.errors import Mistake
from lanterne.lessons.course import LESSONS, Lesson
from lanterne.loading import sources
from lanterne.messages.catalogue import languages

NOT_TEXT = re.compile(r"\s*[-=+@].*|[\d\s.,:/%eE-]*\d[\d\s%]*|true|false|vrai|faux", re.IGNORECASE)


def main(options: Namespace) -> int:
    say = narrator(messages.language)
    lesson, folder = lesson_named(options.lesson, say), options.folder
    if not folder.is_dir():
        raise Mistake(say("no_folder", path=folder))
    files.check_writable(options.csv)
    things, passed_over = things_to_mark(folder, lesson)
    if not (found := class_folder.hand_ins_among(things)):
        raise Mistake(say("empty_folder", path=folder))
    marker, goals = Marker(lesson, say), len(lesson.check.GOALS)
    marking = side_by_side(marker.mark, found, min(os.cpu_count() or 1, 8), marker.give_up)
    with contextlib.closing(marking):
        verdicts = list(tqdm(marking, None, len(found), False, disable=None))
    rows = [
        (name, not each.advice, each.met, note)
        for name, (each, note) in zip(names_of(found, folder), verdicts, strict=True)
    ]
    heading = [say(word) for word in ("name", "solved", "goals", "note")]
    shown = [
        (n, say("yes" if done else "no"), f"{met}/{goals}", note) for n, done, met, note in rows
    ]
    print_table([heading, *shown])
    print("\n" + say("summary", solved=sum(row[1] for row in rows), all=len(rows)))
    if passed_over:
        print(say("passed_over", names=listed(passed_over, folder)))
    if options.csv:
        files.write(options.csv, as_csv(rows, goals, say.language))
    return 0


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


def as_csv(rows: list[tuple[str, bool, int, str]], goals: int, language: str) -> bytes:
    """A French spreadsheet parts its columns at a semicolon. Both need the BOM, for accents."""
    content = io.StringIO()
    table = csv.writer(content, delimiter=";" if language == "fr" else ",")
    table.writerow(["name", "solved", "passed", "of", "note"])
    for name, is_solved, met, note in rows:
        table.writerow([as_text(name), "yes" if is_solved else "no", met, goals, as_text(note)])
    return content.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """A spreadsheet would work out =1+1, and take 3-12 for a date."""
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell
