"""What covers the whole picture for a moment: the camera's flash, and the fade into a room."""

from typing import TYPE_CHECKING

from ursina import color

from lanterne.algorithms.geometry import clamp, ease_in_out
from lanterne.clock import TICK
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Fill

if TYPE_CHECKING:
    from lanterne.showing.view import View

FADE = 0.4  # seconds
STRONGEST, FAINT = 0.8, 0.08  # a flash: as usual, and for a player who wants less flashing


class Veil:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.fill: Fill | None = None

    def draw(self) -> None:
        view, game = self.view, self.view.game
        tint, camera = game.theme.background, game._kit_camera
        opacity = 1 - ease_in_out((view.time - game._kit_entered_at * TICK) / FADE)
        if camera and camera.flash_ticks and not opacity:
            left = 1 - clamp((view.time / TICK - camera.flashed_at) / camera.flash_ticks)
            opacity = left**2 * (FAINT if view.settings.reduced_flashing else STRONGEST)
            tint = color.rgba(*camera.flash_color)
        if opacity and self.fill is None:
            stage = view.stage
            self.fill = Fill(
                stage.front, stage.canvas_area if game.canvas_size else stage.area, tint
            )
            self.fill.reparent_to(stage.front, -1)  # under the game's own HUD
        if self.fill is not None and (opacity or self.fill.visible):
            self.fill.visible = opacity > 0
            self.fill.set_tint(faded(tint, opacity))
