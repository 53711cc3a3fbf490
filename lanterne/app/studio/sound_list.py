"""The recipes of the bank, file by file, and the list that the sound page shows of them."""

import ast
import itertools
from pathlib import Path
from typing import NamedTuple

from lanterne.algorithms.geometry import Rect, clamp
from lanterne.app.studio.style import CARD, CODE, THEME, short_name
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.engine.panda import NodePath
from lanterne.loading import sources
from lanterne.looks.button import Hotspot
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import LEFT, Label
from lanterne.sound.recipes import RECIPES

ROW = 26  # points


class Listed(NamedTuple):
    path: Path
    line: int
    name: str


def listed() -> list[Listed]:
    """A game of one's own comes first."""
    codes = {name: recipe.__code__ for name, recipe in RECIPES.items()}
    found = [Listed(Path(c.co_filename), c.co_firstlineno, name) for name, c in codes.items()]
    return sorted(found, key=lambda one: (one.path.is_relative_to(PACK), one))


def source_of(recipe: Listed) -> list[str]:
    """Its lines as they were loaded, from its `def` on."""
    text = sources.as_parsed(storage.decode(sources.LOADED.get(recipe.path, b""))[0])
    try:
        nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]
    except (SyntaxError, ValueError):  # a later save, which was not taken in
        return []
    found = [node for node in nodes if node.name == recipe.name]
    return text.splitlines()[found[-1].lineno - 1 : found[-1].end_lineno] if found else []


class SoundList(Group):
    """As many rows as fit. It scrolls no more than it must to show the selected one."""

    def __init__(
        self, parent: NodePath, area: Rect, recipes: list[Listed], selected: Listed, first: int
    ) -> None:
        super().__init__(parent)
        rows: list[Path | Listed] = []
        for path, group in itertools.groupby(recipes, lambda recipe: recipe.path):
            rows += [path, *group]
        count, here = max(int((area.height - 12) // ROW), 3), rows.index(selected)
        first = int(clamp(first, here - count + 2, here - 1))
        self.first = int(clamp(first, 0, max(len(rows) - count, 0)))
        Box(self, area, CARD, corner=10)
        for index, row in enumerate(rows[self.first : self.first + count]):
            place = Rect(area.x + 6, area.y + 6 + index * ROW, area.width - 12, ROW)
            at, fit = (place.x + 8, place.center.y), place.width - 28
            if isinstance(row, Path):
                Label(self, short_name(row), at, THEME.font(12, 700), THEME.faint, LEFT, fit=fit)
                continue
            Hotspot(self, place, f"choose {row.name}")
            if row == selected:
                Box(self, place, Style(THEME.accent), corner=7)
            tint = THEME.on_accent if row == selected else THEME.text
            Label(self, row.name, (at[0] + 10, at[1]), CODE, tint, LEFT, fit=fit)
