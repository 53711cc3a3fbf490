"""A shadow: a patrol that a pulse draws in, that walls can hide, and that a lamp can hold."""

import math

from entities.echo.colors import ALMOST_BLACK, BLACK, GREY, RED, WHITE
from entities.echo.lamp import Lamp
from lanterne import Disc, Game, Patrol, Style
from lanterne.algorithms import in_sight
from lanterne.looks import Sketch, blended

BODY = Style(fill=ALMOST_BLACK, outline=GREY, outline_width=1.5, glow=BLACK, glow_width=12)
CALM_EYE = Style(fill=RED, glow=RED, glow_width=4)
ALERT_EYE = Style(fill=blended(RED, WHITE, 0.7), glow=RED, glow_width=12)
DAZZLED_EYE = Style(fill=GREY)
RETURN = 0.6  # of its speed, at which a watcher goes back to its post


class Shadow(Patrol):
    tint, layer = RED, 0

    @property
    def is_dazzled(self) -> bool:
        return any(lamp.is_lit and lamp.shines_on(self) for lamp in self.game.all(Lamp))

    def step(self, game: Game) -> None:
        if not self.is_dazzled:
            super().step(game)

    def build(self) -> None:
        self.beam = Sketch(self)  # a Patrol's `draw` puts its cone here
        Disc(self, self.tuning.radius, BODY)
        self.eye = Disc(self, self.tuning.radius / 4, CALM_EYE)

    def draw(self) -> None:
        # The dark may hide the shadow and leave its cone in view. In the first three rooms,
        # a wall hides both.
        is_in_view = in_sight(self.place, self.target.place, self.walls)
        self.visible = is_in_view or self.game.view.is_xray or bool(self.game.setup.mode)
        if self.visible:
            super().draw()
            self.eye.position = self.facing * (self.tuning.radius / 2.4)
            eye = ALERT_EYE if self.lure_left else CALM_EYE
            self.eye.style = DAZZLED_EYE if self.is_dazzled else eye
            self.beam.visible = not self.is_dazzled


class Watcher(Shadow):
    """It stands on the first stop of its route, and stares at the second. Only a pulse moves it."""

    def walk(self) -> None:
        if self.lure_left:
            super().walk()
            return
        post, watched = self.route[0], self.route[-1]
        turn_speed = math.degrees(self.tuning.turn_speed)
        self.turn_toward(watched if self.place == post else post, turn_speed)
        self.move_toward(post, self.beat.speed * RETURN)

    def build(self) -> None:
        super().build()
        Disc(self, self.tuning.radius + 4, Style(outline=GREY, outline_width=1))
