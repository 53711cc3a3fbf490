"""A stick on the screen, for those who play with one pointer."""

from lanterne.algorithms.geometry import Point, centered
from lanterne.engine.panda import NodePath
from lanterne.looks.button import Hotspot
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.theme import Theme

FULL_TILT = 0.6  # of its radius
SPRINT_FROM = 1.15


class Stick(Hotspot):
    """Hold it to walk, and pull past its rim to sprint."""

    is_held = True

    def __init__(self, parent: NodePath, at: Point, radius: float, theme: Theme) -> None:
        super().__init__(parent, centered(at, 2.3 * radius, 2.3 * radius), "")
        self.radius = radius
        self.tilt: Point | None = None
        self.is_sprinting = False
        Disc(self, radius, Style(faded(theme.panel, 0.45), None, faded(theme.accent, 0.7), 1.2))
        self.walking, self.running = Style(faded(theme.text, 0.55)), Style(theme.accent)
        self.knob = Disc(self, radius * 0.38, self.walking)

    def pull(self, pixel: Point | None) -> None:
        """None lets go of it."""
        reach = self.from_pixels(pixel) * (1 / self.radius) if pixel else Point(0, 0)
        self.tilt = (reach * (1 / FULL_TILT)).at_most(1) if pixel else None
        self.is_sprinting = reach.length > SPRINT_FROM
        self.knob.position = reach.at_most(FULL_TILT) * self.radius
        self.knob.style = self.running if self.is_sprinting else self.walking
