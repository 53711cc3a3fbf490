"""The course's pages, and applying the edits that they show."""

import re

from helpers.command import ROOT, lanterne
from lanterne.lessons.course import LESSONS

PAGES = ROOT / "docs" / "lessons"


def diffs_in(page):
    """By their lesson, as "A" or "1", or by their exercise, as "1.3"."""
    pattern = r"(?m)^##+ (?:Exerci[sc]e )?(\w(?:\.\d)?).*\n\n```diff\n((?s:.*?))```"
    return dict(re.findall(pattern, page.read_text("utf-8")))


SOLUTIONS = diffs_in(PAGES / "solutions" / "README.md")


def apply(diff, copy):
    """Each part of a diff must fit its file in exactly one place."""
    for each in re.split(r"(?m)^--- ", diff)[1:]:
        name, _, body = each.partition("\n")
        text = (copy / name).read_text("utf-8") if (copy / name).exists() else ""
        for part in body.split("@@\n"):
            old, new = (
                "".join(line[1:] or "\n" for line in part.splitlines(True) if line[0] != other)
                for other in "+-"
            )
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (copy / name).write_text(text, "utf-8")


def begun(lesson, folder, name="mine"):
    """A pupil's game, as that lesson finds it."""
    assert lanterne("new", name, "--from", LESSONS[lesson].source, "--into", folder).status == 0
    return folder / name


def solved(lesson, folder, name="mine"):
    apply(SOLUTIONS[lesson], game := begun(lesson, folder, name))
    return game
