"""The `mark` command: a row for each hand-in of a class."""

import contextlib
import os
from argparse import Namespace
from collections.abc import Generator

from tqdm import tqdm

from lanterne import messages
from lanterne.app import files
from lanterne.app.commands.terminal import print_table
from lanterne.app.course.class_folder import HandIn
from lanterne.app.course.marker import Marker
from lanterne.app.course.marks import Mark, as_csv, hand_ins_in, summary_of, table_of
from lanterne.app.course.verdict import lesson_named
from lanterne.app.course.words import narrator
from lanterne.engine.threads import side_by_side


def main(options: Namespace) -> int:
    say = narrator(messages.language)
    lesson = lesson_named(options.lesson, say)
    files.check_writable(options.csv)
    names, passed_over = hand_ins_in(options.folder, lesson, say)
    marks = [*tqdm(marks_of(names, Marker(lesson, say)), None, len(names), False, disable=None)]
    goals = len(lesson.check.GOALS)
    print_table(table_of(marks, goals, say))
    print(f"\n{summary_of(marks, say)}\n{passed_over}".rstrip())
    if options.csv:
        files.write(options.csv, as_csv(marks, goals, say))
    return 0


def marks_of(names: dict[HandIn, str], marker: Marker) -> Generator[Mark, None, None]:
    """In order, though several are marked at once."""
    marking = side_by_side(marker.mark, names, min(os.cpu_count() or 1, 8), marker.give_up)
    with contextlib.closing(marking):
        for name, (verdict, note) in zip(names.values(), marking, strict=True):
            yield Mark(name, not verdict.advice, verdict.met, note)
