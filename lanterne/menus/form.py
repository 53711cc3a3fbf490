"""A page of lines, each a name and some buttons, that keys, a gamepad or a pointer can fill in."""

from dataclasses import replace
from typing import NamedTuple

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered, clamp
from lanterne.controls.devices import Press, Signal
from lanterne.engine.discard import discard
from lanterne.engine.panda import GraphicsOutput
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.shapes import Box, Fill, Gradient, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import CENTER, LEFT, Label
from lanterne.looks.theme import Theme
from lanterne.menus.focus import PAGE_TURNS, Focus

WIDEST, NARROW = 660, 480  # points: in a narrow window, a long line takes two
BUTTON, GAP, COLUMNS = 44, 4, 22
WARNING = color.hex("#ffa98f")


class Cell(NamedTuple):
    answer: str
    text: str
    is_chosen: bool = False


class Line(NamedTuple):
    name: str
    cells: list[Cell]
    about: str = ""  # shown at the foot, while the focus is on this line
    warning: str = ""
    is_dial: bool = False  # its cells are less, the value, and more: left and right turn it
    level: float | None = None  # from 0 to 1, for a bar under a dial's value


class Form:
    def __init__(self, output: GraphicsOutput, theme: Theme, focus: Focus) -> None:
        self.theme, self.focus = theme, focus
        self.stage = stage = Stage(output, SCREENS + 50, mostly_still=True)
        area, glow = stage.area, blended(theme.panel, theme.faint, 0.05)
        reach = max(area.width, area.height) * 0.6
        Gradient(stage.back, area, area.center, reach, glow, theme.background).make_opaque()
        self.room = centered(area.center, min(area.width - 20, WIDEST), min(area.height - 16, 680))
        self.is_low = self.room.height < 440  # then there is no room for a heading
        self.columns: list[str] = []  # headings, for the cells of the lines that are not dials
        self.sheet = Group(stage.front)
        focus.on_new_page = self._build  # its rows are the tabs, the lines and the foot

    def show(self, heading: str, tabs: list[Cell], lines: list[Line], foot: list[Cell]) -> None:
        self.heading, self.lines = heading, [Line("", tabs), *lines, Line("", foot)]
        has_long = any(not line.is_dial for line in lines)
        self.is_stacked = has_long and self.room.width < NARROW
        self.pitch = BUTTON + GAP + (26 if self.is_stacked else 4)
        self.top = self.room.y + (0 if self.is_low else 52) + BUTTON + 12
        spare = self.room.bottom - BUTTON - (36 if self.is_low else 50) - self.top
        spare -= COLUMNS * bool(self.columns)
        self.per_page = max(int(spare // self.pitch), 1)
        self._build()

    def handle(self, signal: Signal) -> str:
        """The answer of a cell, or ""."""
        focus, was = self.focus, self.focus.row
        keys = signal.actions if isinstance(signal, Press) and signal.down else frozenset()
        across = ("right" in keys) - ("left" in keys)
        if across and self.lines[was].is_dial:
            return self.lines[was].cells[1 + across].answer
        answer = focus.handle(signal)
        focus.cell += across
        if keys and focus.row != was and not (was in focus.paged and focus.row in focus.paged):
            chosen = [cell.is_chosen for cell in self.lines[focus.row].cells]
            focus.cell = chosen.index(True) if any(chosen) else 0
        self._show_focus()
        return self.lines[0].cells[focus.cell].answer if across and not focus.row else answer

    def close(self) -> None:
        self.stage.close()

    def _show_focus(self) -> None:
        focus, line = self.focus, self.lines[self.focus.row]
        focus.cell = 1 if line.is_dial else int(clamp(focus.cell, 0, len(line.cells) - 1))
        focus.show()
        self.about.text = line.about

    def _build(self) -> None:
        room, theme = self.room, self.theme
        discard(self.sheet)
        self.sheet = Group(self.stage.front)
        rows = self.focus.arrange(self.stage.root, len(self.lines), self.per_page, 1, 1)
        if not self.is_low:
            font = replace(theme.font(30, 800), family=theme.heading_family or theme.family)
            Label(self.sheet, self.heading, (room.center.x, room.y + 22), font, theme.text)
        self._cells(0, Rect(room.x, self.top - BUTTON - 12, room.width, BUTTON))
        columns, top = self.columns, self.top
        for row in rows:
            if columns and not self.lines[row].is_dial:
                self._headings(top + COLUMNS / 2)
                columns, top = [], top + COLUMNS
            self._line(row, Rect(room.x, top, room.width, self.pitch - GAP + 2))
            top += self.pitch
        self._foot(Rect(room.x, room.bottom - BUTTON, room.width, BUTTON))
        self._show_focus()

    def _headings(self, y: float) -> None:
        each = self.room.width * (1 if self.is_stacked else 0.56) / len(self.columns)
        for index, text in enumerate(reversed(self.columns)):
            at = (self.room.right - (index + 0.5) * each, y)
            Label(self.sheet, text, at, self.theme.font(12, 700), self.theme.faint)

    def _line(self, row: int, area: Rect) -> None:
        line, theme = self.lines[row], self.theme
        Box(self.sheet, area, Style(faded(theme.faint, 0.07)), theme.corner)
        width = area.width - 6 if self.is_stacked else area.width * (0.5 if line.is_dial else 0.56)
        buttons = Rect(area.right - width - 3, area.bottom - BUTTON - 3, width, BUTTON)
        self._cells(row, buttons)
        left, y = area.x + 12, area.y + 13 if self.is_stacked else area.center.y
        room = area.width - 24 if self.is_stacked else buttons.x - left - 6
        if line.warning:
            room /= 1 + self.is_stacked
            at = (left + room, y) if self.is_stacked else (left, y + 11)
            Label(self.sheet, line.warning, at, theme.font(12.5, 700), WARNING, LEFT, fit=room)
            y -= 0 if self.is_stacked else 9
        font = theme.font(14 if self.room.width < NARROW else 16, 600)
        Label(self.sheet, line.name, (left, y), font, theme.text, LEFT, fit=room)

    def _cells(self, row: int, area: Rect) -> None:
        line = self.lines[row]
        each = (area.width + GAP) / len(line.cells) - GAP
        widths = [each] * len(line.cells)
        if line.is_dial:
            widths = [BUTTON, max(area.width - 2 * (BUTTON + GAP), 16), BUTTON]
        left, size = area.x, 14 if self.room.width < NARROW else 15
        for index, (cell, width) in enumerate(zip(line.cells, widths, strict=True)):
            place = area._replace(x=left, width=max(width, 16))
            self.focus.buttons[row, index] = Button(
                self.sheet, place, cell.text, cell.answer, self.theme, cell.is_chosen, size
            )
            left += width + GAP
        if line.level is not None:
            bar = Rect(10 - widths[1] / 2, BUTTON / 2 - 8, widths[1] - 20, 3)
            dial = self.focus.buttons[row, 1]
            Fill(dial, bar, faded(self.theme.faint, 0.3))
            Fill(dial, bar._replace(width=bar.width * line.level), self.theme.accent)

    def _foot(self, area: Rect) -> None:
        theme, width = self.theme, min(area.width - 130 * (self.focus.pages > 1), 320)
        self._cells(len(self.lines) - 1, area._replace(x=area.right - width, width=width))
        at, font = (area.center.x, area.y - (19 if self.is_low else 26)), theme.font(13)
        font = replace(font, line_height=1.2)
        self.about = Label(self.sheet, "", at, font, theme.faint, CENTER, wrap=area.width)
        if self.focus.pages > 1:
            middle = Point(area.x + 60, area.center.y)
            count = f"{self.focus.page + 1}/{self.focus.pages}"
            Label(self.sheet, count, middle, theme.font(13, 600), theme.faint, fit=36)
            for (action, step), arrow in zip(PAGE_TURNS.items(), "↑↓", strict=True):
                place = centered(middle + (step * 40, 0), BUTTON, BUTTON)
                Button(self.sheet, place, arrow, action, theme)
