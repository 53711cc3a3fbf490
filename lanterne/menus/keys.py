"""Pictures of keys, to show a game's controls."""

from collections.abc import Iterable

from lanterne.algorithms.geometry import Point, Rect
from lanterne.controls.scheme import Scheme, as_scheme
from lanterne.controls.table import ARROWS, LOOK, MOVE, RETRY
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import LEFT, Label
from lanterne.looks.theme import Theme
from lanterne.messages.words import Narrator

type Hint = tuple[str, str]  # a key, and what it does


class Keycaps(Group):
    """A row of keys, starting from the middle of its left side."""

    def __init__(
        self, parent: NodePath, at: Point, names: list[str], theme: Theme, height: float = 24
    ) -> None:
        super().__init__(parent, at)
        font = theme.font(max(height / 2, 12), 700)
        fill = blended(theme.panel, theme.faint, 0.16)
        style = Style(fill, outline=faded(theme.faint, 0.35), outline_width=1)
        left = 0.0
        for name in names:
            cap = Rect(left, -height / 2, max(round(font.width_of(name) + 12), height), height)
            Box(self, cap, style, corner=5)
            Label(self, name, cap.center, font, theme.text)
            left = cap.right + 4
        self.width = left - 4


class KeyHints(Group):
    """Keys with what they do, flowing from row to row like words. `at` is the top left corner."""

    def __init__(
        self,
        parent: NodePath,
        at: tuple[float, float],
        hints: list[Hint],
        theme: Theme,
        width: float,
        align: float = 0.5,
        most_rows: int = 9,
    ) -> None:
        super().__init__(parent, at)
        font, rows, used = theme.font(13), [Group(self)], [0.0]
        for key, text in hints:
            needed = max(theme.font(12, 700).width_of(key) + 12, 22) + 6 + font.width_of(text)
            if used[-1] and used[-1] + needed > width:
                if len(rows) == most_rows:
                    break
                rows.append(Group(self))
                used.append(0)
            caps = Keycaps(rows[-1], Point(used[-1], 0), [key], theme, height=22)
            room = width - caps.width - 6
            label = Label(caps, text, (caps.width + 6, 0), font, theme.faint, LEFT, fit=room)
            used[-1] += caps.width + 6 + label.width + 14
        for index, row in enumerate(rows):
            row.position = (round((width + 14 - used[index]) * align), 13 + 27 * index)
        self.height = 27.0 * len(rows) if hints else 0


def hints_for(controls: Scheme | Iterable[str], say: Narrator) -> list[Hint]:
    """The controls that matter most, for the device in hand. The help screen has them all."""
    scheme = as_scheme(controls)
    names = [name for name in scheme.listed if name not in (RETRY, *scheme.view_only)]
    keys = {n: say.key(n) for name in names for n in scheme.for_each_seat(name)}
    if "free_mouse" in scheme.listed and say.device() in ("keyboard", "mouse"):  # it is locked
        with_mouse = {LOOK: say("name_mouse"), "fire": say.name_of("mouse1")}
        keys |= {name: key for name, key in with_mouse.items() if name in keys}
    return [(key, say.action(name)) for name, key in keys.items()]


def keys_of(control: str, say: Narrator) -> list[str]:
    return list(dict.fromkeys(map(say.key, [MOVE, ARROWS] if control == MOVE else [control])))
