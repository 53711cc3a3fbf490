"""A shadow: a patrol that a pulse draws in, and that walls can hide."""

from entities.echo.colors import ALMOST_BLACK, BLACK, GREY, RED, WHITE
from entities.patrol import Patrol
from kit.algorithms.geometry import heading
from kit.algorithms.sight import in_sight
from kit.render.flat import blended
from kit.render.shapes import Disc, Style
from kit.render.sketch import Sketch

BODY = Style(fill=ALMOST_BLACK, outline=GREY, outline_width=1.5, glow=BLACK, glow_width=12)
CALM_EYE = Style(fill=RED, glow=RED, glow_width=4)
ALERT_EYE = Style(fill=blended(RED, WHITE, 0.7), glow=RED, glow_width=12)


class Shadow(Patrol):
    tint = RED

    def build(self) -> None:
        self.beam = Sketch(self)
        self.body = Disc(self, self.tuning.radius, BODY)
        self.eye = Disc(self.body, self.tuning.radius / 4, CALM_EYE)

    def draw(self) -> None:
        # The dark may hide the shadow and leave its cone in view. Only a wall hides both.
        in_view = in_sight(self.state.place, self.target.state.place, self.walls)
        self.visible = in_view or self.game.view.is_xray
        if self.visible:
            super().draw()
            self.eye.position = heading(self.smooth("facing")) * (self.tuning.radius / 2.4)
            self.eye.style = ALERT_EYE if self.state.lure_left else CALM_EYE
