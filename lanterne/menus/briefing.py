"""A card with the goal and the controls, for a game that has a "goal" and no title screen.

It stops nothing: the first key or tap takes it away, and acts in the game as well.
"""

from dataclasses import replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered, clamp
from lanterne.controls.devices import Signal, Touch
from lanterne.engine.discard import discard
from lanterne.engine.panda import GraphicsOutput
from lanterne.looks.button import Button, Clicker
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.menus.keys import KeyHints, hints_for
from lanterne.menus.prose import prose
from lanterne.messages.words import LANGUAGE_NAMES, other_language
from lanterne.showing.view import View

PADDING, SWITCH, CORNER = 12, 44, 58  # points


class Briefing:
    def __init__(self, output: GraphicsOutput, view: View) -> None:
        self.stage = Stage(output, SCREENS, room=view.stage.pixels)
        area = self.stage.area
        room = view.briefing_room or Rect(12, area.height * 0.5, area.width - 24, area.height * 0.4)
        if room.y < CORNER:  # it keeps clear of the pause button
            room = room._replace(width=min(room.width, area.right - CORNER - room.x))
        width = max(min(room.width, 740) - 2 * PADDING, 40)
        card, height = self._card(view, width, is_short=False)
        if height > room.height:
            discard(card)
            card, height = self._card(view, width, is_short=True)
        top = room.center.y - height / 2
        if room.y > area.center.y:  # if it is too tall it grows upward, as buttons are under it
            top = min(top, room.bottom - height)
        top = clamp(top, 0, max(area.height - height, 0))
        card.position = (round(room.center.x), round(top))
        self.clicker = Clicker(self.stage.root)

    def handle(self, signal: Signal) -> str | None:
        """What its switch of language answers, or None if the signal is the game's."""
        if not isinstance(signal, Touch):
            return None
        was_pushed, answer = self.clicker.pushed, self.clicker.handle(signal)
        return answer if was_pushed or self.clicker.pushed else None

    def close(self) -> None:
        self.stage.close()

    def _card(self, view: View, width: float, is_short: bool) -> tuple[Group, float]:
        """The short one has the first line of the goal, and the controls of the device in hand."""
        game, say, theme = view.game, view.say, view.theme
        card = Group(self.stage.front)
        edge, shadow = faded(theme.accent, 0.7), faded(color.black, 0.5)
        style = Style(theme.panel, None, edge, 1.2, shadow, 14, 4)
        box = Box(card, centered(Point(0, 0), 99, 99), style, theme.corner)

        # The switch of language has a column to itself, or in a narrow card the last row.
        whole, is_wide = width, width > (280 if is_short else 400)
        width -= (SWITCH + 6) * is_wide
        words = Group(card, (round((width - whole) / 2), 0))
        air = 0 if is_short or is_wide else 10  # between the goal, the controls and the switch
        y, is_by_touch = PADDING + air / 2, say.device() == "touch"
        font = replace(theme.font(13 if is_short else 14.5, 600), line_height=1.3)
        goal = say("goal").splitlines()
        for index, line in enumerate(goal[:1] if is_short else goal):
            its_font = replace(font, size=13, weight=400) if index else font
            y += prose(words, line, y, its_font, theme.text, width).height + 5
        y += air
        if not is_by_touch:
            hints = hints_for(game._kit_scheme(), say)
            rows = 3 if not is_short else 2 if view.stage.area.height > 400 else 1
            y += KeyHints(words, (-width / 2, y), hints, theme, width, most_rows=rows).height
        if say("pointer") and (is_by_touch or not (is_short or say.device() == "gamepad")):
            y += prose(words, say("pointer"), y + 2, theme.font(13), theme.faint, width).height + 4
        if not is_short:
            y += air + 4
            y += prose(words, say("briefing"), y, font, theme.success, width).height + air / 2
        y = max(y, PADDING + SWITCH) if is_wide else y + SWITCH + 6
        at = Point((whole - SWITCH) / 2, (y + PADDING) / 2) if is_wide else Point(0, y - SWITCH / 2)
        other = other_language(say)
        text = other.upper() if is_wide else LANGUAGE_NAMES[other]
        place = centered(at, SWITCH if is_wide else min(width, 130), SWITCH)
        Button(card, place, text, "language", theme, text_size=14)
        box.resize(whole + 2 * PADDING, y + PADDING + air / 2)
        box.y = box.height / 2
        return card, box.height
