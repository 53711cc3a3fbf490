"""Reading the manual: its pages, their blocks of code, their headings and their tables."""

import importlib
import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from helpers.command import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
MODULES = ("rules", "algorithms", "looks", "world", "pixel", "sound", "menus", "films")
MAKERS_PAGES = (
    "reference.md",
    "controls.md",
    "pictures-and-sounds.md",
    "maps.md",
    "recipes.md",
    "three-dimensions.md",
    "kit.md",
    *(f"kit/{module}.md" for module in MODULES),
)
FENCE = r"(?ms)^(?: *<!-- ([^\n]*?) -->\n+)?( *)```(\w*)\n(.*?)^ *```"


class Block(NamedTuple):
    page: Path
    line: int
    marker: str  # the comment just before it
    language: str
    code: str

    def __str__(self):
        return f"{self.page.relative_to(ROOT).as_posix()}:{self.line}"


class Entry(NamedTuple):
    names: list[str]  # those of its heading
    anchor: str
    text: str


def entries_of(page):
    parts = re.findall(r"(?ms)^##+ ([^\n]*)(.*?)(?=^##+ |\Z)", page.read_text("utf-8"))
    return [Entry(re.findall(r"`(\w+)`", head), anchor_of(head), text) for head, text in parts]


def pages_for(thing, name, module):
    """Where a public name may have its entry: on the page of any module that has it too."""
    homes = {"reference.md": "lanterne"} | {
        f"kit/{m}.md": f"lanterne.{m}" for m in (module, *MODULES)
    }
    found = {page: importlib.import_module(home) for page, home in homes.items()}
    return [
        ROOT / "docs" / page
        for page, home in found.items()
        if name in home.__all__ and getattr(home, name) is thing
    ]


def blocks_of(page):
    text = page.read_text("utf-8")
    for found in re.finditer(FENCE, text):
        line = text.count("\n", 0, found.start()) + 1
        code = re.sub(rf"(?m)^{found[2]}", "", found[4])
        yield Block(page, line, found[1] or "", found[3], code)


def prose_of(page):
    return re.sub(FENCE, "", page.read_text("utf-8"))


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def anchors_of(page):
    anchors = [*map(anchor_of, re.findall(r"(?m)^#+ (.*)", prose_of(page)))]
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
