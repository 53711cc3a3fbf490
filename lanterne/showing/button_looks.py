"""The looks of a Button that is an actor: those of the menus' own, on the canvas."""

from dataclasses import replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.engine.discard import discard
from lanterne.looks import button
from lanterne.looks.colors import as_color
from lanterne.looks.shapes import Style
from lanterne.rules.blanks import said_by
from lanterne.rules.boxes import sides_of
from lanterne.rules.buttons import Button, buttons_of, focus_among
from lanterne.showing.actor_looks import Looks
from lanterne.showing.text_looks import go_on_the_sheet

TEXT_SIZE, DARK_INK = 21, color.hex("#1b1410")
FAINT = 0.4
CHOOSE = "choose "  # with a number, the action of a click on a button or on an answer


class ButtonLooks(Looks):
    actor: Button

    def __init__(self, actor: Button) -> None:
        super().__init__(actor)
        self.face: ChoiceButton | None = None
        self.face_for: object = None
        go_on_the_sheet(actor)

    def draw(self) -> None:
        actor, game = self.actor, self.actor.game
        self.show_face(said_by(game, actor.text))
        if actor.texture:
            super().draw()
        else:
            self.put(self.place(), actor.scale or 1e-4)
        assert self.face
        self.face.opacity = actor.alpha * (1 if actor.enabled else FAINT) if actor.visible else 0
        buttons = buttons_of(game)
        is_live = actor in buttons and not game._kit_talks
        self.face.action = f"{CHOOSE}{buttons.index(actor) + 1}" if is_live else ""
        has_keys = is_live and self.view.say.device() != "touch"
        self.face.set_focus(has_keys and actor is focus_among(game, buttons))
        self.face.label.sharpen()

    def show_face(self, text: str) -> None:
        actor, theme = self.actor, self.view.theme
        width, height = map(abs, sides_of(actor)[:2])
        tint = color.rgb(*tuple(as_color(actor.color))[:3])
        is_bare = bool(actor.texture) or type(actor).build is not Button.build
        if self.face_for == (wanted := (text, width, height, tuple(tint), is_bare)):
            return
        if self.face:
            discard(self.face)
        theme = replace(theme, is_in_points=False)
        if is_own := not is_bare and tuple(tint)[:3] != tuple(theme.panel)[:3]:
            is_light = 0.3 * tint[0] + 0.6 * tint[1] + 0.1 * tint[2] > 0.55
            theme = replace(theme, accent=tint, on_accent=DARK_INK if is_light else color.white)
        area, size = centered(Point(0, 0), width, height), min(TEXT_SIZE, 0.45 * height)
        self.face = ChoiceButton(actor, area, text, "", theme, is_own, size, wraps=True)
        self.face_for, self.face.is_bare = wanted, is_bare


class ChoiceButton(button.Button):
    """The rules say which one the keys are on. Under the pointer, it only swells."""

    area: Rect
    is_bare = False  # its box shows only as an outline, when the keys are on it

    def contains(self, pixel: Point) -> bool:
        return bool(self.action) and super().contains(pixel)

    def set_focus(self, has_focus: bool) -> None:
        if self.is_bare and self.lit.fill[3]:
            self.lit = Style(outline=self.lit.outline, outline_width=2)
            self.resting = Style()
        self.box.style = self.lit if has_focus else self.resting

    def set_look(self, lit: bool, pushed: bool = False) -> None:
        self.face.set_scale(0.96 if pushed else 1.03 if lit else 1)
