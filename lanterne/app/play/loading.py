"""While a 3D game is being built: its picture, its name, and how far it has got."""

from lanterne.algorithms.geometry import Rect
from lanterne.engine.buffers import draw_frame
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.looks.flat import faded
from lanterne.looks.picture import Picture, fitted
from lanterne.looks.shapes import Fill
from lanterne.looks.stage import NOTICES, Stage
from lanterne.looks.text import LEFT, RIGHT, Label

BAND = 84  # points


class LoadingScreen:
    def __init__(self, services: Services, run: Run) -> None:
        theme = run.game.theme
        say = services.narrator(run.game.words, run.game.language)
        self.stage = stage = Stage(services.window.output, NOTICES + 10)  # over the fade
        area = stage.area
        Fill(stage.back, area, theme.background)
        if image := fitted(run.entry.picture, (540 * area.width / area.height, 540)):
            Picture(stage.back, area, image)
        band = Rect(0, area.bottom - BAND, area.width, BAND)
        Fill(stage.front, band, faded(theme.background, 0.88))
        title, y = services.title_of(run.entry, say.language), band.center.y
        Label(
            stage.front, title, (24, y), theme.font(28, 800), theme.text, LEFT, fit=area.width - 170
        )
        Label(stage.front, say("loading"), (area.right - 24, y), theme.font(15), theme.faint, RIGHT)
        self.bar = Fill(stage.front, band._replace(height=5), theme.accent)
        self.show(0)

    def show(self, done: float) -> None:
        """The last quarter of the bar is for the first frame, in which shaders are compiled."""
        part = 0.08 + 0.67 * done
        self.bar.set_sx(part)
        draw_frame()

    def close(self) -> None:
        self.stage.close()
