"""Where the answer to `ask_text` is typed. The rules hear only the finished text."""

import unicodedata
from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import Rect
from lanterne.controls.devices import Press, Signal, Typed
from lanterne.controls.table import DIRECTIONS
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.text import LEFT, Label
from lanterne.showing.button_looks import ChoiceButton

if TYPE_CHECKING:
    from lanterne.showing.view import View

KEY = "type "  # with a key of the pad, the action of a click on it
SHIFT, RUB_OUT, DONE = "↑", "←", "OK"
PAD = ["1234567890-'", "abcdefghijkl", "mnopqrstuvwx", "yzéèêàçôïüñ.", [SHIFT, " ", RUB_OUT, DONE]]
DONE_WIDTH, GAP = 76, 4  # points


class TextField:
    def __init__(
        self, parent: NodePath, view: "View", area: Rect, longest: int, has_pad: bool
    ) -> None:
        self.kept, self.longest, theme = view.kept, longest, view.theme
        field = area._replace(width=area.width - (0 if has_pad else DONE_WIDTH + 2 * GAP))
        hollow = Style(theme.background, outline=faded(theme.faint, 0.5), outline_width=1)
        Box(parent, field, hollow, min(theme.corner, 8))
        self.left, font = field.x + 12, theme.font(20, 600)
        at = self.left, field.center.y
        self.label = Label(parent, "", at, font, theme.text, LEFT, fit=field.width - 28)
        self.caret = Fill(parent, Rect(0, field.y + 10, 2, field.height - 20), theme.accent)
        self.height, self.is_shifted = area.height, False
        self.keys: dict[tuple[int, int], ChoiceButton] = {}
        self.row, self.column = 1, 0
        if not has_pad:
            place = area._replace(x=area.right - DONE_WIDTH, width=DONE_WIDTH)
            ChoiceButton(parent, place, DONE, KEY + DONE, theme, primary=True)
        for row, keys in enumerate(PAD if has_pad else []):
            width, height = (area.width + GAP) / len(keys), min(view.stage.area.height / 12, 42)
            for column, key in enumerate(keys):
                x, y = area.x + width * column, area.bottom + 2 * GAP + height * row
                place, text = (
                    Rect(x, y, width - GAP, height - GAP),
                    key.strip() or view.say.name_of("space"),
                )
                self.keys[row, column] = ChoiceButton(
                    parent, place, text, KEY + key, theme, key == DONE, 15
                )
            self.height = area.height + GAP + height * (row + 1)

    @property
    def text(self) -> str:
        """It outlives this field, which is made again for a new size of window or an edit."""
        return str(self.kept.get("typed", ""))

    @text.setter
    def text(self, text: str) -> None:
        self.kept["typed"] = unicodedata.normalize("NFC", text).lstrip()[: self.longest]

    @property
    def is_capital(self) -> bool:
        return self.is_shifted != (not self.text)

    def handle(self, signal: Signal) -> str | None:
        """The text, once it is finished."""
        match signal:
            case Typed(text, is_whole):
                self.text = text if is_whole else self.text + text
            case Press("enter", down=True):
                return self.press(DONE)
            case Press("backspace", down=True):
                self.press(RUB_OUT)
            case Press(source, down=True) if self.keys and source.startswith(("pad", "axis")):
                return self.use_the_pad(signal.in_a_menu().actions)
        return None

    def use_the_pad(self, actions: frozenset[str]) -> str | None:
        for across, down in (DIRECTIONS[name] for name in actions & DIRECTIONS.keys()):
            was, self.row = len(PAD[self.row]), (self.row + down) % len(PAD)
            self.column = (self.column * len(PAD[self.row]) // was + across) % len(PAD[self.row])
        if "back" in actions:
            self.press(RUB_OUT)
        return self.press(PAD[self.row][self.column]) if "confirm" in actions else None

    def press(self, key: str) -> str | None:
        if key == DONE:
            finished, self.text = self.text.strip(), ""
            self.kept["wants_letters"] = not finished  # it may be that there is only a mouse
            return finished or None
        if key == SHIFT:
            self.is_shifted = not self.is_shifted
        elif key == RUB_OUT:
            self.text = self.text[:-1]
        else:
            self.text += key.upper() if self.is_capital else key
            self.is_shifted = False
        return None

    def draw(self, time: float) -> None:
        self.label.text = self.text
        self.caret.set_x(self.left + (self.label.width if self.text else 0) + 1)
        self.caret.visible = time % 1 < 0.65
        for (row, column), key in self.keys.items():
            key.set_focus((row, column) == (self.row, self.column))
            if (letter := PAD[row][column]).islower():
                key.label.text = letter.upper() if self.is_capital else letter
