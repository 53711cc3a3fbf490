"""The editor's panels: the bar at the top, the palette, the inspector and the line at the foot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ursina.color import Color

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import CODE, THEME
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.engine.pixels import Pixels
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Fill
from lanterne.looks.text import LEFT, RIGHT, TOP_LEFT, Label

HEIGHT, GAP, APART, MARGIN, PHONE = 30, 4, 10, 10, 500  # points
PALETTE, WIDE_PALETTE, INSPECTOR, FOOT = 176, 236, 204, 30
GROUND = blended(THEME.background, THEME.panel, 0.55)
FONT = THEME.font(13, 700)


class Key(NamedTuple):
    """A button. With no action, it is only a label."""

    text: str
    action: str = ""
    is_on: bool = False
    can_be_used: bool = True
    picture: Pixels | None = None


class Row(NamedTuple):
    """A number in the inspector."""

    name: str
    value: str
    action: str
    unlock: Key | None = None
    is_typed_in: bool = False
    is_wide: bool = False  # for a text


class Panel(Group):
    """It is made again only when what it shows has changed."""

    def __init__(self, parent: NodePath, build: Callable[..., None]) -> None:
        super().__init__(parent)
        self.build_with, self.content, self.shown = build, Group(self), None

    def show_these(self, *things: object) -> bool:
        if is_new := things != self.shown:
            discard(self.content)
            self.content, self.shown = Group(self), things  # type: ignore[assignment]
            self.build_with(self.content, *things)
        return is_new


def ground(parent: Group, area: Rect) -> None:
    Fill(parent, area.grown(1), faded(THEME.faint, 0.25))
    Fill(parent, area, GROUND).make_opaque()


def build_key(parent: Group, area: Rect, key: Key) -> None:
    if not key.action:
        Label(parent, key.text, area.center, FONT, THEME.text, fit=area.width)
        return
    wraps = key.action.startswith("tool") and width_of([key]) > area.width + 12
    button = Button(parent, area, key.text, key.action, THEME, key.is_on, 13, wraps)
    button.opacity = 1 if key.can_be_used else 0.4
    if key.picture:
        zoom = 64 / max(key.picture.size)
        width, height = (max(round(side * zoom), 1) for side in key.picture.size)
        icon = Pixels.plain((64, 64), (0, 0, 0, 0))
        left, top = (64 - width) // 2, (64 - height) // 2
        fitted = key.picture.resized((width, height), "nearest")
        icon.rows[top : top + height, left : left + width] = fitted.rows
        icon = icon.on([round(255 * part) for part in THEME.panel.rgb])
        discard(button.label)
        Label(
            button.face,
            key.text,
            (34 - area.width / 2, 0),
            FONT,
            THEME.on_accent if key.is_on else THEME.text,
            LEFT,
            fit=area.width - 40,
        )
        Picture(button.face, Rect(4 - area.width / 2, -11, 22, 22), icon, corner=4)


def width_of(keys: list[Key]) -> float:
    return sum(max(round(FONT.width_of(key.text)) + 18, HEIGHT) + GAP for key in keys)


def lines_of_bar(groups: list[list[Key]], width: float) -> list[list[list[Key]]]:
    """A group stays whole, if a line can hold it. On a wide bar, the last is not left alone."""
    lines: list[list[list[Key]]] = [[]]

    def fit(line: list[list[Key]]) -> bool:
        return sum(width_of(group) + APART for group in line) - APART <= width

    for group in filter(None, groups):
        for part in [group] if fit([group]) else [[key] for key in group]:
            if lines[-1] and not fit([*lines[-1], part]):
                lines.append([])
            lines[-1].append(part)
    is_alone = width > PHONE and lines[1:] and len(lines[-1]) == 1
    if is_alone and lines[-2][1:] and fit([lines[-2][-1], *lines[-1]]):
        lines[-1].insert(0, lines[-2].pop())
    return lines


def places_in_bar(groups: list[list[Key]], width: float) -> Iterator[tuple[Rect, Key]]:
    """On a phone, the keys widen to fill each line."""
    room = width - 2 * MARGIN + GAP
    for number, line in enumerate(lines_of_bar(groups, room)):
        x, y = float(MARGIN), 7 + number * (HEIGHT + GAP)
        stretch = (room - APART * (len(line) - 1)) / sum(map(width_of, line))
        for group in line:
            for key in group:
                pitch = width_of([key]) * (stretch if width < PHONE else min(stretch, 1))
                yield Rect(round(x), y, round(pitch) - GAP, HEIGHT), key
                x += pitch
            x += APART


def build_bar(parent: Group, area: Rect, groups: list[list[Key]]) -> None:
    ground(parent, area)
    for place, key in places_in_bar(groups, area.width):
        build_key(parent, place, key)


def overflows(keys: list[Key], height: float) -> bool:
    return len(keys) * (HEIGHT + GAP) > height - MARGIN


def build_palette(parent: Group, area: Rect, keys: list[Key], first: int) -> None:
    """`first` is the row that it has been scrolled to."""
    ground(parent, area)
    y, pitch = area.y + MARGIN, HEIGHT + GAP
    least = WIDE_PALETTE if any(key.picture for key in keys) else PALETTE  # for two columns
    is_long = overflows(keys, area.height) and area.width >= least
    rows: list[list[Key]] = []
    for key in keys[1:]:
        shares = is_long and rows and len(rows[-1]) == 1 and key.action and rows[-1][0].action
        rows[-1].append(key) if shares else rows.append([key])
    fitting = int((area.height - MARGIN) // pitch) - 1
    fitting -= len(rows) > fitting  # the last row then has the arrows
    first = max(min(first, len(rows) - fitting), 0)
    for row in [keys[:1], *rows[first : first + fitting]]:
        width = (area.width - 2 * MARGIN + GAP) / (2 if is_long and row != keys[:1] else 1)
        for column, key in enumerate(row):
            place = Rect(area.x + MARGIN + column * width, y, width - GAP, HEIGHT)
            if key.action:
                build_key(parent, place, key)
            else:
                Label(parent, key.text, (place.x, y + 20), THEME.font(11, 700), THEME.faint, LEFT)
        y += pitch
    if len(rows) > fitting > 0:
        top, height = area.y + area.height * first / len(rows), area.height * fitting / len(rows)
        Fill(parent, Rect(area.right - 5, top, 3, height), faded(THEME.faint, 0.5))
        half = (area.width - 2 * MARGIN + GAP) / 2
        for column, (arrow, way) in enumerate((("↑", -fitting), ("↓", fitting))):
            to = max(min(first + way, len(rows) - fitting), 0)
            place = Rect(area.x + MARGIN + column * half, y, half - GAP, HEIGHT)
            build_key(parent, place, Key(arrow, f"palette {to}", can_be_used=to != first))


def build_inspector(
    parent: Group,
    area: Rect,
    title: str,
    notes: list[tuple[str, Color]],
    rows: list[Row],
    keys: list[Key],
) -> None:
    ground(parent, area)
    x, y, width = area.x + MARGIN, area.y + MARGIN, area.width - 2 * MARGIN
    if title:
        Label(parent, title, (x, y + 12), THEME.font(17, 800), THEME.text, LEFT, fit=width)
        y += 28
    for note, tint in notes:
        y += Label(parent, note, (x, y), THEME.font(12), tint, TOP_LEFT, width).height + 6
    for name, value, action, unlock, is_typed_in, is_wide in rows:
        field = 134 if is_wide else 84
        place = Rect(x + width - field, y + GAP, field, HEIGHT)
        tint = THEME.faint if unlock else THEME.text
        Label(
            parent,
            name,
            (x, place.center.y),
            THEME.font(13),
            tint,
            LEFT,
            fit=width - field - 6 - 34 * bool(unlock),
        )
        if unlock:
            Label(
                parent,
                value,
                (place.x + 16, place.center.y),
                replace(CODE, size=11),
                tint,
                RIGHT,
                fit=48,
            )
            build_key(parent, place._replace(x=place.x + 22, width=62), unlock)
        else:
            build_key(parent, place, Key(value, action, is_typed_in))
        y += HEIGHT + GAP
    for index, key in enumerate(keys):
        left, top = x + index % 2 * (width + GAP) / 2, y + 14 + index // 2 * (HEIGHT + GAP)
        build_key(parent, Rect(left, top, (width - GAP) / 2, HEIGHT), key)


def build_foot(parent: Group, area: Rect, verdict: str, tint: Color, hint: str) -> None:
    ground(parent, area)
    left, right, y = area.x + MARGIN, area.right - MARGIN, area.center.y
    taken = Label(parent, verdict, (left, y), FONT, tint, LEFT, fit=right - left).width
    if THEME.font(12).width_of(hint) < (right - left - taken - 20) * 1.1:
        Label(
            parent,
            hint,
            (right, y),
            THEME.font(12),
            THEME.faint,
            RIGHT,
            fit=right - left - taken - 20,
        )
