"""The panel that shows a mistake: the file, the line, the source and the cause."""

import textwrap
from dataclasses import replace

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import ALARM, CODE, PANEL, THEME, short_name
from lanterne.loading.problems import Problem
from lanterne.loading.sources import lines_of
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Fill
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.messages.words import Narrator

PADDING = 16
AROUND = 2  # lines of source shown on each side of the mistake


class ProblemPanel(Group):
    def __init__(
        self, stage: Stage, area: Rect, problem: Problem, advice: str, say: Narrator
    ) -> None:
        """It stands at the foot of that area, and takes `self.height` of it."""
        super().__init__(stage.front)
        width = min(area.width - 16, 720)
        room = width - 2 * PADDING
        style = replace(PANEL, fill=THEME.background, outline=ALARM, outline_width=1.5)
        box = Box(self, Rect(0, 0, width, 99), style, corner=12)

        place = say("place", file=short_name(problem.path), line=problem.line)
        bold = replace(CODE, size=14, weight=700)
        Label(self, place, (PADDING, 24), bold, ALARM, LEFT, fit=room - 36)
        Button(self, Rect(width - 40, 10, 30, 28), "×", "dismiss", THEME)
        cause, font = problem.cause(say.language), THEME.font(15, 600)
        y = 42 + Label(self, cause, (PADDING, 42), font, THEME.text, TOP_LEFT, room).height

        first = max(problem.line - AROUND, 1)
        lines = lines_of(problem.path)[first - 1 : problem.line + AROUND]
        source = textwrap.dedent("\n".join(lines).expandtabs(4)).rstrip().splitlines()
        y += 8 if source else 0
        for number, line in enumerate(source, start=first):
            if number == problem.line:
                Fill(self, Rect(8, y, width - 16, 18), faded(ALARM, 0.2))
            text = f"{number:4}  {line}"[: max(int(room / CODE.width_of("x")), 0)]
            tint = THEME.text if number == problem.line else THEME.faint
            Label(self, text, (PADDING, y + 9), CODE, tint, LEFT)
            y += 18
        foot = Label(self, advice, (PADDING, y + 8), THEME.font(13), THEME.faint, TOP_LEFT, room)

        height = y + foot.height + 20
        box.resize(width, height)
        box.y = height / 2
        self.height, top = round(height) + 16, max(area.bottom - height - 8, 0)
        self.position = (round(area.center.x - width / 2), round(top))
