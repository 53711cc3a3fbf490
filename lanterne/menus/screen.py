"""A screen over a game or the hub: a column of text and buttons, as a dialog or as a poster."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, centered, ease_out
from lanterne.controls.devices import Press, Signal, Touch
from lanterne.engine.discard import discard
from lanterne.engine.panda import GraphicsOutput
from lanterne.engine.pixels import Pixels, mixed
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import LEFT, MONO, PIXEL, Font, Label
from lanterne.looks.theme import Theme
from lanterne.menus.focus import Focus
from lanterne.menus.keys import Hint, Keycaps, KeyHints
from lanterne.menus.medals import Medal, MedalRow
from lanterne.menus.prose import prose
from lanterne.menus.tasks import Task, TaskList
from lanterne.sound.speaker import Speaker

PADDING = 28  # points, inside a dialog
BUTTON_HEIGHT, BUTTON_GAP = 44, 10
APPEAR = 0.18  # seconds

type ControlRow = tuple[str, list[str], list[str]]  # what it does, its keys, its gamepad buttons


@dataclass
class Page:
    """What a screen says, from top to bottom, and what it can answer."""

    heading: str
    tint: Color | None = None  # of the heading
    # It draws above the heading, and returns the height that it took.
    emblem: Callable[[Group], float] | None = field(default=None, compare=False)
    text: str = ""
    highlight: str = ""  # a result or a record
    prompt: str = ""  # what to press
    lines: str = ""  # help, in smaller letters
    tasks: list[Task] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)  # the main controls, in a few rows
    columns: tuple[str, str] = ("", "")  # the headings of the controls
    controls: list[ControlRow] = field(default_factory=list)
    buttons: dict[str, str] = field(default_factory=dict)  # answer → its text
    note: str = ""
    shortcuts: dict[str, str] = field(default_factory=dict)  # action → answer
    anywhere: str = ""  # the answer to a click that is on no button
    poster: bool = False  # it fills the window
    over_game: bool = False  # a poster that has the blurred game behind it, as a dialog does
    # A poster with no background. Behind a title a pilot plays, and behind an ending the game's
    # looks carry on moving, though its rules have stopped.
    see_through: bool = False
    asides: dict[str, str] = field(default_factory=dict)  # small buttons, for the pointer alone
    medals: list[Medal] = field(default_factory=list)  # under the highlight
    news: str = ""  # under the medals: what has been unlocked, or will not be kept


class Screen:
    def __init__(
        self,
        output: GraphicsOutput,
        page: Page,
        theme: Theme,
        speaker: Speaker,
        behind: Pixels | None = None,
        decorate: Callable[[Stage], Rect] = lambda stage: stage.area,
    ) -> None:
        self.page, self.theme, self.speaker = page, theme, speaker
        self.stage = Stage(output, SCREENS, mostly_still=not page.see_through)
        self.age = 0.0
        self._pressed_here = False
        self._keys_seen: set[str] = set()
        self._behind = _dimmed(behind, theme.background) if behind else None
        self._decorate = decorate
        self.focus = Focus()  # with `anywhere`, its first row is no button
        self._lay_out()

    def reword(self, page: Page) -> None:
        """The same screen, whose prompts name other keys."""
        if page != self.page:
            self.page, pushed = page, self.focus.clicker.pushed
            for layer in (self.stage.back, self.stage.canvas, self.stage.front, self.stage.overlay):
                for child in layer.children:  # a poster's decoration may name keys too
                    discard(child)
            self._lay_out()
            self.draw(0)
            same = (b for b in self.focus.buttons.values() if pushed and b.action == pushed.action)
            self.focus.clicker.pushed = next(same, None)

    def _lay_out(self) -> None:
        page, stage = self.page, self.stage
        if self._behind and (page.over_game or not page.poster):
            Picture(stage.back, stage.area, self._behind).make_opaque()
        elif not page.see_through:
            Fill(stage.back, stage.area, self.theme.background).make_opaque()
        self.room = (self._decorate(stage) if page.poster else stage.area).grown(-12)

        # Text is sharp only at the size it was made for, so a column too tall is made again.
        self.zoom = 1.0
        self._build()
        for _ in range(2):
            if self.height * self.zoom > self.room.height:
                self.zoom = max(self.room.height, 1) / self.height
                is_halved = self.zoom < max(0.94, 1 / stage.zoom)  # the dots of the pixel font
                if self.theme.family == PIXEL and is_halved:
                    self.theme = replace(self.theme, family=MONO)
                discard(self.column)
                self._build()
        self.focus.show()

    def handle(self, signal: Signal) -> str:
        """The player's answer, or "" while there is none."""
        page, focus, answer = self.page, self.focus, ""
        match signal:
            case Touch(phase):
                answer = focus.handle(signal)
                if phase == "down":
                    self._pressed_here = focus.clicker.hovered is None
                if page.anywhere and focus.clicker.hovered is None:
                    focus.row, answer = 0, page.anywhere * (phase == "up" and self._pressed_here)
            case Press(source, repeat=True) if source not in self._keys_seen:
                pass  # it has been held since the game, and is not meant for this menu
            case Press(source, actions, down=True, repeat=repeat):
                self._keys_seen.add(source)
                if actions & {"up", "left", "down", "right"} - page.shortcuts.keys():
                    focus.move(1 if actions & {"down", "right"} else -1)
                    self.speaker.play("menu_move")
                elif "confirm" in actions and not repeat:
                    return focus.handle(signal) or page.anywhere
                answer = next((page.shortcuts[n] for n in page.shortcuts if n in actions), "")
        focus.show()
        return answer

    def draw(self, seconds: float) -> None:
        self.age += seconds
        arrived = ease_out(self.age / APPEAR)
        self.column.opacity = arrived
        self.column.y = self.top + 14 * (1 - arrived)
        if self.prompt:
            self.prompt.opacity = 0.8 + 0.2 * math.cos(self.age * 3)

    def close(self) -> None:
        self.stage.close()

    # The column is laid out downward from (0, 0); `self.height` is how far it has got.

    def _build(self) -> None:
        page, theme = self.page, self.theme
        self.spared = 1 / max(self.zoom, 0.85)  # buttons and small print shrink last
        self.button_height = BUTTON_HEIGHT * self.spared
        rows = len(page.controls)
        is_long = rows > 8 and self.room.height < max(640, 310 + 29 * rows)  # takes two columns
        widest = (
            900 if is_long else 720 if page.poster else 640 if page.controls or page.tasks else 380
        )
        outer = min(widest, self.room.width / self.zoom)
        padding = 0 if page.poster else min(PADDING, outer / 16)
        self.width, self.height = outer - 2 * padding, float(padding)
        self.column = Group(self.stage.front, zoom=self.zoom)
        panel = None if page.poster else self._panel(outer)

        if page.emblem and self.room.height > 460:
            self.height += page.emblem(Group(self.column, (0, self.height)))
        size = 60 if page.poster else 34
        heading = replace(theme.font(size, 800), glow=size / 3 if theme.neon else 0)
        heading = replace(heading, family=theme.heading_family or heading.family)
        tint = page.tint or (theme.accent if theme.neon or page.poster else theme.text)
        self._text(page.heading, heading.shrunk_to_fit(page.heading, self.width - 2), tint, 0)
        lead = theme.text if page.poster else theme.faint
        self._text(page.text, theme.font(18 if page.poster else 16), lead, 4)
        self._text(page.highlight, theme.font(16, 700), theme.success, 14)
        if page.medals:
            at = (-self.width / 2, self.height + 10)
            row = MedalRow(self.column, at, page.medals, theme, self.width, align=0.5)
            self.height = at[1] + row.height
        self._text(page.news, theme.font(14 * self.spared, 700), theme.text, 8)
        self.prompt = self._text(
            page.prompt, theme.font(17, 700), theme.text, 10 if page.see_through else 36
        )
        self._lines(page.lines, 30 if page.poster and not page.see_through else 6)
        if page.tasks:
            at = (-self.width / 2, self.height + 12)
            self.height = at[1] + TaskList(self.column, at, page.tasks, theme, self.width).height
        if page.hints:
            at = (-self.width / 2, self.height + (4 if page.see_through else 12))
            self.height = at[1] + KeyHints(self.column, at, page.hints, theme, self.width).height
        self._controls()
        self._buttons()
        self._asides()
        self._text(page.note, theme.font(12.5 * self.spared), theme.faint, 14)

        self.height += padding
        if panel:
            panel.resize(outer, self.height)
            panel.y = self.height / 2
        self.top = round(self.room.center.y - self.height * self.zoom / 2)
        self.column.position = (round(self.room.center.x), self.top)

    def _panel(self, width: float) -> Box:
        theme = self.theme
        style = Style(
            fill=blended(theme.panel, theme.faint, 0.02 if theme.neon else 0.08),
            fill_bottom=blended(theme.panel, theme.background, 0.45),
            outline=theme.accent if theme.neon else faded(theme.faint, 0.25),
            outline_width=1.5 if theme.neon else 1,
            glow=faded(theme.accent, 0.3) if theme.neon else faded(color.black, 0.6),
            glow_width=22 if theme.neon else 44,
            glow_drop=0 if theme.neon else 12,
        )
        return Box(self.column, centered(Point(0, 0), width, width), style, theme.corner * 2)

    def _text(self, text: str, font: Font, tint: Color, gap: float) -> Label | None:
        if not text:
            return None
        label = prose(self.column, text, self.height + gap, font, tint, self.width)
        self.height += gap + label.height
        return label

    def _lines(self, lines: str, gap: float) -> None:
        for index, line in enumerate(lines.splitlines()):
            tint = self.theme.faint if self.page.poster else self.theme.text
            self._text(line, self.theme.font(14), tint, 6 if index else gap)

    def _controls(self) -> None:
        rows, top = self.page.controls, self.height + 26
        if not rows:
            return
        half = math.ceil(len(rows) / 2) if self.width > 660 else len(rows)
        width = min(self.width / 2 - 10 if rows[half:] else self.width, 400)
        self._table(rows[:half], Rect(-width - 10 if rows[half:] else -width / 2, top, width, 0))
        if rows[half:]:
            self._table(rows[half:], Rect(10, top, width, 0))
        self.height = top + 29 * half + 12

    def _table(self, rows: list[ControlRow], area: Rect) -> None:
        theme, (left, y, width, _) = self.theme, area
        stripe = Style(faded(theme.faint, 0.07))
        keys_x, pad_x = left + width * 0.36, left + width * 0.76
        for x, heading in zip((keys_x, pad_x), self.page.columns, strict=True):
            Label(self.column, heading, (x, y), theme.font(12, 700), theme.faint, LEFT)
        for index, (text, keys, pad) in enumerate(rows):
            y += 29
            if index % 2 == 0:  # it leads the eye from a name to its keys
                Box(self.column, Rect(left - 6, y - 14, width + 12, 28), stripe, theme.corner / 2)
            room = keys_x - left - 8
            Label(self.column, text, (left, y), theme.font(14), theme.text, LEFT, fit=room)
            for x, names, room in (
                (keys_x, keys, pad_x - keys_x - 4),
                (pad_x, pad, area.right - pad_x),
            ):
                caps = Keycaps(self.column, Point(x, y), names, theme)
                caps.set_scale(min(room / max(caps.width, 1), 1) or 1)

    def _buttons(self) -> None:
        page, font = self.page, self.theme.font(16, 700)
        first = bool(page.anywhere)
        count = max(first + len(page.buttons), 1)
        self.focus.arrange(self.stage.root, count, count, 0, 0)
        widths = [math.ceil(font.width_of(text)) + 16 for text in page.buttons.values()]
        is_crowded = page.see_through or page.controls or page.tasks or (page.poster and count > 2)
        if is_crowded and sum(widths) + BUTTON_GAP * len(widths) <= self.width:
            places = self._row(widths)
        else:
            places = self._stack(max(160, max(widths, default=0) + 32) if page.poster else 324)
        for index, (answer, text) in enumerate(page.buttons.items()):
            primary = index == 0 and not page.anywhere
            button = Button(self.column, places[index], text, answer, self.theme, primary)
            self.focus.buttons[first + index, 0] = button
            self.height = places[index].bottom

    def _asides(self) -> None:
        count, width = len(self.page.asides), min(self.width, 324)
        for index, (answer, text) in enumerate(self.page.asides.items()):
            pitch = (width + BUTTON_GAP) / count
            left = index * pitch - width / 2
            place = Rect(left, self.height + 18, pitch - BUTTON_GAP, self.button_height)
            Button(self.column, place, text, answer, self.theme, text_size=13)
        self.height += (18 + self.button_height) * bool(count)

    def _stack(self, width: float) -> list[Rect]:
        """A poster's are two by two if they are many, under the first if they are odd."""
        count, pitch = len(self.page.buttons), self.button_height + BUTTON_GAP
        singles = count % 2 if self.page.poster and count > 3 else count
        width = min(width if singles == count else 2 * width, self.width)
        top, half = self.height + (28 if self.page.poster else 20), (width - BUTTON_GAP) / 2
        places = [
            Rect(-width / 2, top + n * pitch, width, self.button_height) for n in range(count)
        ]
        pairs = places[singles:][: (count - singles) // 2]
        lefts = (-width / 2, BUTTON_GAP / 2)
        return places[:singles] + [row._replace(x=x, width=half) for row in pairs for x in lefts]

    def _row(self, widths: list[int]) -> list[Rect]:
        """Side by side, to hide less of the game."""
        needed = sum(widths) + BUTTON_GAP * (len(widths) - 1)
        extra = min((self.width - needed) // max(len(widths), 1), 64)
        left, places = -(needed + extra * len(widths)) // 2, []
        top = self.height + (26 if self.page.poster and not self.page.see_through else 14)
        for width in widths:
            places.append(Rect(left, top, width + extra, self.button_height))
            left += width + extra + BUTTON_GAP
        return places


def _dimmed(image: Pixels, tint: Color) -> Pixels:
    return Pixels(mixed(image.rows[:, :, :3], [int(part * 128) for part in tint.rgb], 158))
