"""A shadow: a patrol that a pulse draws in, that walls can hide, and that a lamp can hold."""

from collections.abc import Sequence

from entities.echo.colors import ALMOST_BLACK, BLACK, GREY, RED, WHITE
from entities.echo.lamp import Lamp
from lanterne.algorithms import heading, in_sight, turn_toward
from lanterne.looks import Disc, Sketch, Style, blended
from lanterne.rules import TICK, Game
from lanterne.rules.ready_made.patrol import Patrol, PatrolState

BODY = Style(fill=ALMOST_BLACK, outline=GREY, outline_width=1.5, glow=BLACK, glow_width=12)
CALM_EYE = Style(fill=RED, glow=RED, glow_width=4)
ALERT_EYE = Style(fill=blended(RED, WHITE, 0.7), glow=RED, glow_width=12)
DAZZLED_EYE = Style(fill=GREY)
RETURN = 0.6  # of its speed, at which a watcher goes back to its post


class Shadow(Patrol):
    tint = RED
    lamps: Sequence[Lamp] = ()
    can_hide = True  # behind a wall

    @property
    def is_dazzled(self) -> bool:
        return any(lamp.state.is_lit and lamp.shines_on(self.state.place) for lamp in self.lamps)

    def step(self, game: Game) -> None:
        if not self.is_dazzled:
            super().step(game)

    def build(self) -> None:
        self.beam = Sketch(self)
        self.body = Disc(self, self.tuning.radius, BODY)
        self.eye = Disc(self.body, self.tuning.radius / 4, CALM_EYE)

    def draw(self) -> None:
        # The dark may hide the shadow and leave its cone in view. Only a wall hides both.
        in_view = in_sight(self.state.place, self.target.state.place, self.walls)
        self.visible = in_view or self.game.view.is_xray or not self.can_hide
        if self.visible:
            super().draw()
            self.eye.position = heading(self.smooth("facing")) * (self.tuning.radius / 2.4)
            eye = ALERT_EYE if self.state.lure_left else CALM_EYE
            self.eye.style = DAZZLED_EYE if self.is_dazzled else eye
            self.beam.visible = not self.is_dazzled


class Watcher(Shadow):
    """It stands on the first stop of its route, and stares at the second. Only a pulse moves it."""

    def walk(self, state: PatrolState) -> None:
        if state.lure_left:
            super().walk(state)
            return
        post, watched = self.route[0], self.route[-1]
        toward = (watched if state.place == post else post) - state.place
        state.facing = turn_toward(state.facing, toward.angle, self.tuning.turn_speed * TICK)
        state.place = state.place.toward(post, self.beat.speed * RETURN * TICK)

    def build(self) -> None:
        super().build()
        Disc(self.body, self.tuning.radius + 4, Style(outline=GREY, outline_width=1))
