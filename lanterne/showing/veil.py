"""What covers the whole picture for a moment: the camera's flash, and the fade into a room."""

from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import clamp, ease_in_out
from lanterne.clock import TICK
from lanterne.looks.colors import AnyColor, numbers_of
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Fill

if TYPE_CHECKING:
    from lanterne.showing.view import View

FADE = 0.4  # seconds
STRONGEST = 0.8  # of a flash
FAINTEST = 0.2  # on the low preset, where a layer over the whole window is dear


class Veil:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.fill: Fill | None = None
        self.own_flash: tuple[tuple[float, ...], float, float] = (1, 1, 1, 1), 0, 0

    def flash(self, tint: AnyColor, seconds: float) -> None:
        """As `camera.flash`, but for `react`."""
        self.own_flash = numbers_of(tint), self.view.time, seconds

    def draw(self) -> None:
        view, game = self.view, self.view.game
        flash, start, seconds = self.own_flash
        if (camera := game._kit_camera) and camera.flash_ticks:
            flash, start = camera.flash_color, camera.flashed_at * TICK
            seconds = camera.flash_ticks * TICK
        tint: AnyColor = game.theme.background
        opacity = 1 - ease_in_out((view.time - game._kit_entered_at * TICK) / FADE)
        if not opacity and -2 * TICK < view.time - start < seconds > 0:
            left = 1 - clamp((view.time - start) / seconds)
            tint, opacity = flash, left**2 * (0 if view.settings.reduced_flashing else STRONGEST)
            if opacity < FAINTEST and view.stage.world and not view.world.has_trimmings:
                opacity = 0
        if opacity and self.fill is None:
            stage = view.stage
            self.fill = Fill(
                stage.front, stage.canvas_area if game.canvas_size else stage.area, tint
            )
            self.fill.reparent_to(stage.front, -1)  # under the game's own HUD
        if self.fill is not None and (opacity or self.fill.visible):
            self.fill.visible = opacity > 0
            self.fill.set_tint(faded(tint, opacity))
