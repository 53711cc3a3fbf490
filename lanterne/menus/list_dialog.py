"""A dialog with a list to choose from, over a game that stays in view."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Rect, centered
from lanterne.controls.devices import Press, Signal
from lanterne.engine.discard import discard
from lanterne.engine.panda import GraphicsOutput
from lanterne.engine.pixels import Pixels
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, faded
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.looks.theme import Theme
from lanterne.menus.focus import PAGE_TURNS, Focus

CLOSE = ":close"  # no file can be called this on Windows, and paths elsewhere begin with /
ROW, HEAD, FOOT, PADDING = 54, 96, 62, 18  # points


class Row(NamedTuple):
    answer: str
    text: str
    detail: str = ""
    tint: Color | None = None  # of the detail
    picture: Pixels | None = None  # a small square, before the text


class ListDialog:
    def __init__(
        self, output: GraphicsOutput, theme: Theme, close_text: str, answered: Callable[[str], None]
    ) -> None:
        self.theme, self.close_text, self.answered = theme, close_text, answered
        self.stage = Stage(output, SCREENS)
        Fill(self.stage.back, self.stage.area, faded(theme.background, 0.5))
        self.panel = Group(self.stage.front)
        self.per_page = min(max(int((self.stage.area.height - HEAD - FOOT - 16) // ROW), 1), 8)
        self.content: tuple[str, str, list[Row]] = ("", "", [])
        self.focus = Focus()  # its last row is the button that closes the dialog
        self.focus.on_new_page = self._build

    def show(self, heading: str, note: str, rows: list[Row], current: str = "") -> None:
        """It is fine to call this every frame."""
        if (heading, note, rows) != self.content:
            if (heading, note) != self.content[:2]:
                row = next((n for n, each in enumerate(rows) if each.answer == current), 0)
                self.focus.row, self.focus.page = row, row // self.per_page
            self.content = (heading, note, rows)
            self._build()

    def handle(self, signal: Signal) -> None:
        keys = signal.actions if isinstance(signal, Press) and signal.down else frozenset()
        self.focus.turn_page(("right" in keys) - ("left" in keys))
        answer = self.focus.handle(signal) or CLOSE * bool(keys & {"pause", "back"})
        self.focus.show()
        if answer:
            self.answered(answer)

    def close(self) -> None:
        self.stage.close()

    def _build(self) -> None:
        (heading, note, rows), theme, area = self.content, self.theme, self.stage.area
        discard(self.panel)
        shown = self.focus.arrange(self.stage.root, len(rows) + 1, self.per_page, 0, 1)
        self.panel = panel = Group(self.stage.front)
        count = min(max(len(rows), 1), self.per_page)
        head = HEAD if note else HEAD - 38
        box = centered(area.center, min(area.width - 16, 560), head + count * ROW + FOOT)
        edge = faded(theme.accent, 0.6)
        style = Style(theme.panel, None, edge, 1, faded(color.black, 0.5), 30, 8)
        Box(panel, box, style, theme.corner)
        left, width = box.x + PADDING, max(box.width - 2 * PADDING, 60)
        font = replace(theme.font(28, 700), family=theme.heading_family or theme.family)
        Label(panel, heading, (left, box.y + 30), font, theme.text, LEFT, fit=width)
        font = replace(theme.font(12), line_height=1.2)
        while len(font.wrap(note, width)) > 3:  # a long path loses its middle
            note = shortened(note, len(note) - 8)
        Label(panel, note, (left, box.y + 48), font, theme.faint, TOP_LEFT, width)

        for index, row in enumerate(shown):
            place = Rect(left, box.y + head + index * ROW, width, ROW - 5)
            self.focus.buttons[row, 0] = self._build_row(rows[row], place)
        self._build_foot(Rect(left, box.bottom - FOOT + 6, width, 44))
        self.focus.show()

    def _build_row(self, row: Row, place: Rect) -> Button:
        theme, x, room = self.theme, 12 - place.width / 2, place.width - 24
        button = Button(self.panel, place, "", row.answer, theme)
        text, detail = shortened(row.text, 48), shortened(row.detail, 120)
        if row.picture:
            side = place.height - 10
            Picture(button, Rect(x - 7, -side / 2, side, side), row.picture, theme.corner / 2)
            x, room = x + side + 5, room - side - 5
        y = -10 if detail else 0
        Label(button, text, (x, y), theme.font(15, 700), theme.text, LEFT, fit=room)
        Label(button, detail, (x, 11), theme.font(12), row.tint or theme.faint, LEFT, fit=room)
        return button

    def _build_foot(self, area: Rect) -> None:
        theme, panel, focus = self.theme, self.panel, self.focus
        place = area._replace(x=area.right - 110, width=110)
        focus.buttons[focus.count - 1, 0] = Button(
            panel, place, self.close_text, CLOSE, theme, True
        )
        if focus.pages > 1:
            count, at = f"{focus.page + 1} / {focus.pages}", (area.x + 76, area.center.y)
            Label(panel, count, at, theme.font(13), theme.faint)
            for action, arrow, x in zip(PAGE_TURNS, "‹›", (0, 108), strict=True):
                Button(panel, area._replace(x=area.x + x, width=44), arrow, action, theme)


def shortened(text: str, most: int) -> str:
    """On one line, and with its middle left out if it is long."""
    text = " ".join(text.split()).encode(errors="replace").decode()
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"
