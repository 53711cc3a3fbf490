"""La Mare's one button, and the one line that says what to do."""

from typing import TYPE_CHECKING

from entities.mare.shore import MIDDLE
from lanterne.algorithms import Rect, clamp
from lanterne.menus import Button
from lanterne.pixel import Canvas

if TYPE_CHECKING:
    from .game import Mare

BUTTON = (250, 44)  # points


class Hud:
    def __init__(self, game: "Mare") -> None:
        self.game, self.say = game, game.view.say
        self.invitation = 0.0 if game.state.is_touched else 1.0
        self.advice, self.has_carried = 0.0, bool(game.setup.memory)
        game.view.by_pointer |= {"move", "confirm"}
        stage, (width, height) = game.view.stage, BUTTON
        pond, wide = game.place_picture(), stage.area.width - 24
        top = min(pond.bottom + 24, stage.area.bottom - height - 8)
        place = Rect(stage.area.center.x - width / 2, top, width, height)
        self.button = Button(stage.front, place, self.say("dream_button"), "dream", game.theme)
        above, low = Rect(12, 8, wide, pond.y - 16), Rect(12, top - 104, wide, 96)
        game.view.briefing_room = above if above.height > 90 else low
        self.button.visible = not game.setup.demo

    def paint(self, canvas: Canvas) -> None:
        game, is_dreaming = self.game, self.game.dream.state.is_asked_for
        self.button.label.text = self.say("wake" if is_dreaming else "dream_button")
        if game.state.is_touched or is_dreaming:
            self.invitation = clamp(self.invitation - 2 * game.view.dt)
        if not game.setup.demo:
            canvas.write(self.say("invitation"), MIDDLE + canvas.up * 11, opacity=self.invitation)
            self.paint_advice(canvas)

    def paint_advice(self, canvas: Canvas) -> None:
        """Once the water has been touched, and until a lily has been taken in hand."""
        game = self.game
        self.has_carried |= game.hand.lily_in_hand is not None
        is_wanted = not (self.has_carried or self.invitation or game.dream.tuning)
        self.advice = clamp(self.advice + (0.7 if is_wanted else -2) * game.view.dt)
        canvas.write(self.say("drag_a_lily"), MIDDLE + canvas.up * 11, opacity=self.advice)
