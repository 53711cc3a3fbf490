"""Button: an actor that is pressed with the pointer, the keys or a gamepad."""

import math
import re
from typing import TYPE_CHECKING, Any

from lanterne.algorithms.geometry import Point
from lanterne.controls.scheme import seat_of
from lanterne.controls.table import DIRECTIONS
from lanterne.errors import phrase
from lanterne.rules.actor import Actor
from lanterne.rules.calls import call_of
from lanterne.state.attributes import Default

if TYPE_CHECKING:
    from lanterne.rules.game import Game

CHOSEN, FOCUSED = "menu chosen", "menu moved"  # events, which have the sounds of the menus
NARROWEST, WIDEST, HEIGHT = 180, 450, 52
STEP = 90  # a width is a number of these, so that those of a menu are mostly the same
LETTER, LINE, PADDING = 12, 28, 40  # the rules have no font, so a letter has the usual width


class Button(Actor):
    """`Button("Play", 400, 300, on_press=self.begin)`. Its text can have {blanks}, as a Text's."""

    enabled = True  # or else it is faint, and cannot be pressed
    layer = 9
    parallax = 0
    passes_walls = True
    on_press: Any = None  # a method, or a method and its arguments: (self.buy, "key")

    def __init__(
        self, text: object, x: Any = None, y: float | None = None, **attributes: Any
    ) -> None:
        super().__init__(x, y, **attributes)
        self.text = text
        if "on_click" in attributes:
            raise TypeError(phrase("write {code}", "on_press=…"))
        if self.on_press is not None:
            call_of(self.on_press)  # so that a mistake is found at this line

    @Default
    def color(self) -> Any:
        """By default, that of the game's own menus."""
        game = getattr(self, "game", None)
        return game.theme.panel if game and not self.texture else "white"

    @Default
    def size(self) -> Any:
        """Its width and its height. By default, enough for its text in any language."""
        game = getattr(self, "game", None)
        if game and self.texture:
            return game._kit_files().frames(self.texture, self.animation).size
        text = str(self.text)
        forms = [own[text] for own in (game.words.values() if game else ()) if text in own]
        lines = re.sub(r"{.*?}", "000", max(forms or [text], key=len)).split("\n")
        rows = sum(math.ceil(len(line) * LETTER / (WIDEST - PADDING)) or 1 for line in lines)
        width = math.ceil((max(map(len, lines)) * LETTER + PADDING) / STEP) * STEP
        return min(max(width, NARROWEST), WIDEST), HEIGHT + LINE * (rows - 1)

    def build(self) -> None:
        """It is made as it is drawn, since its text and its size may change."""

    def _kit_box(self) -> tuple[float, float, float, float]:
        self._kit.sides = None  # its words can change, so its box is never kept
        box = super()._kit_box()
        self._kit.sides = None
        return box


def buttons_of(game: "Game") -> list[Button]:
    return [each for each in game.all(Button) if each.visible and each.enabled]


def focus_among(game: "Game", buttons: list[Button]) -> Button:
    """The one that the keys are on."""
    return game._kit_focus if game._kit_focus in buttons else buttons[0]


def newly_pressed(game: "Game") -> set[str]:
    """By any of the players."""
    return {seat_of(action)[1] for action in game.actions.held - game.held_before}


def pressed_button(game: "Game") -> Button | None:
    """Once a tick, after the steps. A key that the game has just used itself presses nothing."""
    actions = game.actions
    is_idle = actions.held <= game.held_before and not (actions.tap or actions.choose)
    if is_idle or not (buttons := buttons_of(game)):
        return None
    focus, pressed = focus_among(game, buttons), newly_pressed(game)
    if actions.choose:
        return buttons[actions.choose - 1] if actions.choose <= len(buttons) else None
    if actions.tap:
        tapped = game.actor_at(actions.tap, Button) if game.canvas_size else None
        return tapped if tapped in buttons else None
    used = {seat_of(action)[1] for action in game._kit.heeded} - DIRECTIONS.keys()
    if "confirm" in pressed and not used & pressed:
        return focus
    for way in sorted(pressed & DIRECTIONS.keys()):
        if (other := neighbour(focus, Point(*DIRECTIONS[way]), buttons)) is not focus:
            game._kit_focus = focus = other
            game.emit(FOCUSED)
    return None


def press(game: "Game", button: Button) -> None:
    game._kit_focus = button
    game.emit(CHOSEN)
    if button.on_press is not None:
        call_of(button.on_press).make()


def neighbour(button: Button, way: Point, buttons: list[Button]) -> Button:
    """The nearest that way. From the last one, it goes round to the first."""

    def order(other: Button) -> tuple[bool, float]:
        x, y = other.place - button.place
        ahead, aside = x * way.x + y * way.y, abs(x * way.y - y * way.x)
        return ahead <= 0, ahead + 3 * aside

    return min(buttons, key=order)
