"""Shows the dialogue box that is open. It is measured in points, so a phone can read it too."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, clamp, ease_out
from lanterne.engine.discard import discard
from lanterne.looks.button import Hotspot
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import LEFT, RIGHT, TOP_LEFT, Label
from lanterne.rules.blanks import said_by
from lanterne.rules.dialogue import Talk
from lanterne.showing.button_looks import CHOOSE, ChoiceButton
from lanterne.showing.text_field import TextField

if TYPE_CHECKING:
    from lanterne.showing.view import View

WIDEST, MARGIN, PADDING, GAP, ROW = 720, 14, 20, 8, 44  # points
APPEAR = 0.16  # seconds


class TalkBox:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.root: Group | None = None
        self.field: TextField | None = None  # while a text is being typed
        self.has_letter_pad = False  # for a player who has no keyboard
        self.shown: object = None
        self.age = 0.0

    def draw(self) -> None:
        view, game = self.view, self.view.game
        talk = game._kit_talks[0] if game._kit_talks else None
        if talk is None and self.root is None:
            return
        wanted = talk and (talk, talk.pages, self.has_letter_pad, view.say.device() == "touch")
        if wanted != self.shown:
            self.age = 0 if self.root is None else APPEAR
            if self.root is not None:
                discard(self.root)
            self.shown, self.root, self.field = wanted, None, None
            if talk:
                self.build(talk)
        if talk is None:
            return
        self.age = self.age + view.dt if view.dt else max(self.age, APPEAR)
        self.card.opacity = arrived = ease_out(self.age / APPEAR)
        self.card.set_y(self.top + round(12 * (1 - arrived)))
        self.arrow.set_x(0 if view.settings.reduced_flashing else 2 * math.sin(view.time * 5))
        for number, answer in enumerate(self.answers):
            answer.set_focus(number == talk.chosen and view.say.device() != "touch")
        if self.field:
            self.field.draw(view.time)

    def build(self, talk: Talk) -> None:
        stage, text = self.view.stage, said_by(self.view.game, talk.pages[0])
        self.view.note_message(text)
        self.root = Group(stage.front)
        self.root.reparent_to(stage.front, 1)
        Hotspot(self.root, stage.area, "" if talk.offered or talk.wants_text else "confirm")
        canvas = stage.canvas_area if self.view.game.canvas_size else stage.area
        width = min(max(canvas.width, 520), stage.area.width, WIDEST + 2 * MARGIN) - 2 * MARGIN
        size = 20 if width > 480 and stage.area.height > 420 else 17
        while (height := self.lay_out(talk, text, width, size)) > stage.area.height - 3 * MARGIN:
            if size <= 9:
                break
            discard(self.card)
            size -= 2
        self.top = round(self.top_for(height, canvas, talk.wants_text))
        self.card.set_x(round(stage.area.center.x - width / 2))

    def top_for(self, height: float, canvas: Rect, wants_text: bool) -> float:
        """Under the game if there is room. A phone's keyboard takes the lower half."""
        area = self.view.stage.area
        if wants_text and not self.has_letter_pad:
            return clamp(area.height * 0.45 - height, MARGIN, max(area.height - height, MARGIN))
        return max(min(canvas.bottom + 2 * MARGIN, area.bottom - height - MARGIN), MARGIN)

    def lay_out(self, talk: Talk, text: str, width: float, size: float) -> float:
        """Returns its height."""
        assert self.root
        view, theme, inner = self.view, self.view.theme, width - 2 * PADDING
        card = self.card = Group(self.root)
        top, edge = blended(theme.panel, theme.faint, 0.07), faded(theme.accent, 0.85)
        style = Style(top, theme.panel, edge, 2, faded(color.black, 0.55), 16, 5)
        box = Box(card, Rect(0, 0, width, 99), style, theme.corner)
        y: float = PADDING + 4 * bool(talk.who)
        if talk.who:
            name = said_by(view.game, talk.who)
            plate = Box(card, Rect(PADDING - 6, -14, 99, 28), Style(theme.accent), theme.corner)
            at, font = (PADDING + 6, 0), theme.font(15, 700)
            label = Label(card, name, at, font, theme.on_accent, LEFT, fit=inner - 12)
            plate.resize(label.width + 24, 28)
            plate.x = PADDING - 6 + plate.width / 2
        font = replace(theme.font(size, 500), line_height=1.35)
        y += Label(card, text, (PADDING, y - 2), font, theme.text, TOP_LEFT, inner).height + 10
        self.answers: list[ChoiceButton] = []
        self.arrow = Sketch(card)
        if talk.wants_text:
            place = Rect(PADDING, y, inner, ROW)
            self.field = TextField(card, view, place, talk.longest, self.has_letter_pad)
            y += self.field.height
        elif talk.offered:
            y += self.offer([said_by(view.game, each) for each in talk.offered], y, inner, size)
        else:
            y = max(y, 64)
            self.prompt(Point(width - PADDING, y + 4))
        box.resize(width, y + PADDING)
        box.y = box.height / 2
        return box.height

    def offer(self, answers: list[str], top: float, width: float, size: float) -> float:
        """Side by side if they all fit, or else one under another. Returns their height."""
        theme, size, count = self.view.theme, size - 2, len(answers)
        font, height = theme.font(size, 700), ROW * min(size / 15, 1)
        longest = max(map(font.width_of, answers)) + 36
        columns = count if count * (longest + GAP) <= width + GAP else 1
        each = min(max(longest, 150), (width + GAP) / count - GAP) if columns > 1 else width
        y = top
        for number, text in enumerate(answers):
            tall = height + size * 1.2 * (len(font.wrap(text, each - 14)) - 1)
            area = Rect(PADDING + (each + GAP) * (number % columns), y, each, tall)
            action = f"{CHOOSE}{number + 1}"
            self.answers.append(
                ChoiceButton(self.card, area, text, action, theme, False, size, True)
            )
            y += tall + GAP if number % columns == columns - 1 else 0
        return y - top - GAP

    def prompt(self, at: Point) -> None:
        """What turns the page, and an arrow."""
        view, theme = self.view, self.view.theme
        if view.say.device() != "touch":
            key, font = view.say.key("confirm"), theme.font(12, 700)
            Label(self.card, key, at - (18, 0), font, theme.faint, RIGHT)
        corners = [at, at + (-10, -6), at + (-10, 6)]
        self.arrow.fan(at, corners[1:], theme.accent, theme.accent)
        self.arrow.line([*corners, at], theme.accent, 0)
        self.arrow.finish()
