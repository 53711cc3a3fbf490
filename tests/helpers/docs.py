"""Reading the manual: its pages, their blocks of code, their headings and their tables."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from helpers.command import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
MAKERS_PAGES = ("reference.md", "controls.md", "pictures-and-sounds.md", "maps.md", "recipes.md")
FENCE = r"(?ms)^(?: *<!-- ([^\n]*?) -->\n+)?( *)```(\w*)\n(.*?)^ *```"


class Block(NamedTuple):
    page: Path
    line: int
    marker: str  # the comment just before it
    language: str
    code: str

    def __str__(self):
        return f"{self.page.relative_to(ROOT).as_posix()}:{self.line}"


def blocks_of(page):
    text = page.read_text("utf-8")
    for found in re.finditer(FENCE, text):
        line = text.count("\n", 0, found.start()) + 1
        code = re.sub(rf"(?m)^{found[2]}", "", found[4])
        yield Block(page, line, found[1] or "", found[3], code)


def prose_of(page):
    return re.sub(FENCE, "", page.read_text("utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    anchors = [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {*anchors, *(f"{anchor}-1" for anchor in anchors if anchors.count(anchor) > 1)}


def is_excerpt(excerpt, source):
    """Are these lines in the source, but for a common indent and what each `...` leaves out?"""
    lines, start = source.splitlines(), 0
    for piece in re.split(r"(?m)^ *\.\.\.\n", excerpt):
        wanted = textwrap.dedent(piece).strip("\n").splitlines()
        for at in range(start, len(lines) - len(wanted) + 1):
            if textwrap.dedent("\n".join(lines[at : at + len(wanted)])).splitlines() == wanted:
                start = at + len(wanted)
                break
        else:
            return False
    return True


def tables_of(page):
    """Each table, as rows of cells. The first row is its header."""
    for table in re.findall(r"(?m)(?:^\|.*\n)+", prose_of(page)):
        rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in table.splitlines()]
        yield [rows[0], *rows[2:]]
