"""La Mare's one button, and the one line that says what to do."""

from entities.mare.dream import Dream
from entities.mare.hand import Hand
from entities.mare.shore import MIDDLE
from lanterne import Rect, clamp
from lanterne.menus import Button  # this kind presses an action, as a key does
from lanterne.pixel import Canvas, PixelGame

BUTTON = (250, 44)  # points


class Hud:
    def __init__(self, game: PixelGame, hand: Hand, dream: Dream, is_touched: bool) -> None:
        self.view, self.hand, self.dream = game.view, hand, dream
        self.invitation, self.advice = float(not is_touched), 0.0  # how much each of them shows
        self.has_carried = bool(game.setup.memory)
        game.view.by_pointer.update({"move", "confirm"})  # a finger needs no buttons for these
        stage, (width, height) = game.view.stage, BUTTON
        pond, wide = game.place_picture(), stage.area.width - 24
        top = min(pond.bottom + 24, stage.area.bottom - height - 8)
        place = Rect(stage.area.center.x - width / 2, top, width, height)
        self.button = Button(stage.front, place, "", "dream", game.theme)
        above, low = Rect(12, 8, wide, pond.y - 16), Rect(12, top - 104, wide, 96)
        game.view.briefing_room = above if above.height > 90 else low  # for the card with the goal

    def paint(self, canvas: Canvas, is_touched: bool) -> None:
        say, dt, place = self.view.say, self.view.dt, MIDDLE + canvas.up * 11
        self.button.label.text = say("wake" if self.dream.is_asked_for else "dream_button")
        if is_touched or self.dream.is_asked_for:
            self.invitation = clamp(self.invitation - 2 * dt)
        canvas.write(say("invitation"), place, opacity=self.invitation)
        # The advice comes next, until a lily has been taken in hand.
        self.has_carried = self.has_carried or self.hand.holding != ""
        is_wanted = not (self.has_carried or self.invitation or self.dream.mood())
        self.advice = clamp(self.advice + (0.7 if is_wanted else -2) * dt)
        canvas.write(say("drag_a_lily"), place, opacity=self.advice)
