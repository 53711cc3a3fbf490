"""A list of exercises: each has its number, stars that say how hard it is, and its text."""

from typing import NamedTuple

from lanterne.algorithms.geometry import Rect
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Star, Style
from lanterne.looks.text import LEFT, Label
from lanterne.looks.theme import Theme

MOST_STARS = 4
MARGIN, LOWEST = 58, 46  # points: left of the text, and the height of a row


class Task(NamedTuple):
    number: int
    stars: int
    text: str


class TaskList(Group):
    """It hangs from `at`, its top left corner."""

    def __init__(
        self,
        parent: NodePath,
        at: tuple[float, float],
        tasks: list[Task],
        theme: Theme,
        width: float,
    ) -> None:
        super().__init__(parent, at)
        self.height = 0.0
        font, room = theme.font(14), width - MARGIN - 8
        for task in tasks:
            lines = len(font.wrap(task.text, room))
            row = Rect(
                0, self.height, width, max(lines * font.size * font.line_height + 12, LOWEST)
            )
            middle = row.center.y
            Box(self, row, Style(faded(theme.faint, 0.08)), theme.corner / 2)
            Label(self, str(task.number), (MARGIN / 2, middle - 7), theme.font(16, 800), theme.text)
            for star in range(MOST_STARS):
                tint = theme.success if star < task.stars else faded(theme.faint, 0.3)
                Star(self, 5, Style(tint), (MARGIN / 2 + 11 * (star - 1.5), middle + 11))
            Label(self, task.text, (MARGIN, middle), font, theme.text, LEFT, room)
            self.height = row.bottom + 4
