"""The tuning panel: a slider for every number in the game's tuning."""

import math
from collections.abc import Callable
from dataclasses import replace

from lanterne import tuning
from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.app.studio.style import CODE, PANEL, THEME
from lanterne.engine.panda import NodePath
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Disc, Fill, Style
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, RIGHT, Label
from lanterne.messages.words import Narrator
from lanterne.tuning import Knob, Value

WIDTH, ROW = 272, 50  # points
HEADER = 48
NOTCHES = 30  # presses of a key, from one end of a slider to the other
TRACK = Rect(14, 39, WIDTH - 36, 3)


class Slider(Group):
    """It runs from 0 to three times the number in the file, within the number's own limits."""

    def __init__(self, parent: NodePath, top: float, knob: Knob, comment: str) -> None:
        super().__init__(parent, (0, top))
        self.knob = knob
        span = 3 * abs(knob.value) or 10
        self.low = max(-span if knob.value < 0 else 0, knob.limits.low)
        self.high = min(max(span, 0 if knob.kind is float else 10), knob.limits.high)
        if knob.kind is bool:
            self.low, self.high = 0, 1

        Label(self, knob.name, (TRACK.x, 10), CODE, THEME.text, LEFT, fit=TRACK.width - 50)
        Label(self, comment, (TRACK.x, 26), THEME.font(11.5), THEME.faint, LEFT, fit=TRACK.width)
        self.number = Label(self, "", (TRACK.right, 10), replace(CODE, weight=700), anchor=RIGHT)
        Fill(self, TRACK, faded(THEME.faint, 0.3))
        Fill(self, Rect(self.x_of(knob.value) - 0.5, TRACK.y - 3, 1, 9), THEME.faint)
        self.handle = Disc(self, 6, Style(THEME.accent), at=TRACK.center)

    def x_of(self, value: Value) -> float:
        return TRACK.x + TRACK.width * clamp((value - self.low) / (self.high - self.low or 1))

    def value_at(self, x: float) -> Value:
        if abs(x - self.x_of(self.knob.value)) < 2:
            return self.knob.value  # the file's own number is easy to come back to
        value = self.low + (self.high - self.low) * clamp((x - TRACK.x) / TRACK.width)
        return self.rounded(value)

    def nudged(self, way: int) -> Value:
        """One notch up (1) or down (-1)."""
        notch = (self.high - self.low) / NOTCHES
        notch = notch if self.knob.kind is float else max(round(notch), 1)
        return self.rounded(clamp(self.value + way * notch, self.low, self.high))

    def rounded(self, value: float) -> Value:
        if self.knob.kind is bool:
            return value > 0.5
        digits = (
            2 - math.floor(math.log10(self.high - self.low or 1)) if self.knob.kind is float else 0
        )
        return round(value, digits) if digits > 0 else round(value)

    def show_value(self, value: Value) -> None:
        self.value, self.number.text = value, str(value)
        self.number.set_tint(THEME.text if value == self.knob.value else THEME.success)
        self.handle.x = self.x_of(value)


class Sliders(Group):
    def __init__(
        self,
        stage: Stage,
        in_file: object,
        comment_on: Callable[[str], str],
        say: Narrator,
        old: "Sliders | None",
        room: Rect | None = None,
    ) -> None:
        """It takes over from the `old` panel, even in the middle of a drag."""
        knobs = list(tuning.knobs(in_file))
        top = 8 if stage.area.width > 900 else 38  # a narrow window has its status line there
        room = room or Rect(stage.area.right - WIDTH - 8, top, WIDTH, stage.area.height - top - 8)
        height = min(HEADER + max(len(knobs), 1) * ROW + 8, room.height)
        super().__init__(stage.back, room[:2])
        self.area = Rect(0, 0, WIDTH, height)
        Box(self, self.area, PANEL, corner=10)
        Label(self, say("tuning"), (14, 24), THEME.font(16, 800), THEME.text, LEFT, fit=72)
        Button(self, Rect(94, 9, 72, 30), say("revert"), "revert", THEME, text_size=13)
        Button(self, Rect(172, 9, 90, 30), say("save"), "save", THEME, primary=True, text_size=13)
        if not knobs:
            Label(self, say("no_tuning"), (14, HEADER + 20), THEME.font(13), THEME.faint, LEFT)

        self.window = Rect(0, HEADER, WIDTH, height - HEADER - 6)
        self.rows = Group(self)
        stage.clip(self.rows, self.window._replace(x=self.x, y=self.y + HEADER))
        self.focus: int = old.focus if old is not None else -1  # the slider that the keys are on
        self.mark = Fill(self.rows, Rect(4, HEADER - 1, WIDTH - 16, ROW), faded(THEME.accent, 0.14))
        self.mark.y, self.mark.visible = self.focus * ROW, 0 <= self.focus < len(knobs)
        self.sliders = [
            Slider(self.rows, HEADER + index * ROW, knob, comment_on(knob.name))
            for index, knob in enumerate(knobs)
        ]
        self.hidden = max(len(knobs) * ROW - self.window.height, 0)
        self.bar = Rect(
            WIDTH - 9, HEADER, 4, self.window.height**2 / (self.window.height + self.hidden or 1)
        )
        self.scrollbar = Fill(self, self.bar, faded(THEME.faint, 0.5 if self.hidden else 0))
        held = old.held.knob.name if old is not None and old.held else ""
        self.held: Slider | None = next((s for s in self.sliders if s.knob.name == held), None)
        self.is_scrolling = False
        self.scroll_to(old.scroll if old is not None else 0)
        self.show_values(tuning.values(in_file))

    def contains(self, pixel: Point) -> bool:
        return self.area.contains(self.from_pixels(pixel))

    def scroll_by(self, rows: float) -> None:
        self.scroll_to(self.scroll + rows * ROW)

    def scroll_to(self, scroll: float) -> None:
        self.scroll: float = clamp(scroll, 0, self.hidden)
        self.rows.y = -round(self.scroll)
        self.scrollbar.y = (self.window.height - self.bar.height) * self.scroll / (self.hidden or 1)

    def grab(self, pixel: Point) -> None:
        at = self.from_pixels(pixel)
        row = int((at.y - HEADER + self.scroll) // ROW)
        self.is_scrolling = self.window.contains(at) and at.x > TRACK.right + 7
        if self.window.contains(at) and not self.is_scrolling and row < len(self.sliders):
            self.held = self.sliders[row]

    def drag(self, pixel: Point) -> tuple[str, Value] | None:
        """The name and the new value of the slider that is being dragged, if one is."""
        at = self.from_pixels(pixel)
        if self.is_scrolling:
            self.scroll_to(self.hidden * ((at.y - HEADER) / self.window.height * 2 - 0.5))
        return (self.held.knob.name, self.held.value_at(at.x)) if self.held else None

    def nudge(self, directions: frozenset[str]) -> tuple[str, Value] | None:
        """Up and down choose a slider. Left and right give its name and its new value."""
        if not self.sliders:
            return None
        step = ("down" in directions) - ("up" in directions)
        self.focus = int(clamp(self.focus + step, 0, len(self.sliders) - 1))
        self.mark.y, self.mark.visible = self.focus * ROW, True
        self.scroll_to(clamp(self.scroll, self.mark.y + ROW - self.window.height, self.mark.y))
        slider, way = self.sliders[self.focus], ("right" in directions) - ("left" in directions)
        return (slider.knob.name, slider.nudged(way)) if way else None

    def let_go(self) -> None:
        self.held, self.is_scrolling = None, False

    def show_values(self, values: dict[str, Value]) -> None:
        for slider in self.sliders:
            slider.show_value(values[slider.knob.name])
