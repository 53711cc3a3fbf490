"""The compass and its little map. It turns with the camera, so that up on it is up the screen."""

import math

import numpy as np

from lanterne import Disc, Point, Style, color, heading
from lanterne.algorithms import rounded
from lanterne.looks import Group, Label, Sketch, faded

from .rules import CyclopsRules
from .style import CREAM, GLASS, GOLD, INK, ORANGE, serif

SHOWN = 17.5  # units from its middle to its rim


class Minimap(Group):
    def __init__(self, game: CyclopsRules, at: Point, radius: float) -> None:
        super().__init__(game.view.stage.front, at)
        self.game, self.radius, self.rig = game, radius, game.view.rig
        Disc(self, radius, GLASS)
        self.chart = Group(self, zoom=radius / SHOWN)
        island, pen, dot = game.island, Sketch(self.chart), 3.2 * SHOWN / radius
        coast, green = [*island.land.coast[::2], island.land.coast[0]], color.hex("#6d8050")
        pen.fan(Point(*np.mean(coast, axis=0)), coast, green, green)
        pen.line(coast, faded(CREAM, 0.7), dot / 4)
        pen.line(rounded([Point(*stop) for stop in island.map.path]), "#e0cc9c", dot / 2.5)
        pen.line([island.mooring + island.seaward * end for end in (-2, 2)], ORANGE, dot / 2)
        pen.finish()
        self.goal = Disc(self.chart, dot * 1.3, Style(outline=GOLD, outline_width=dot / 2.2))
        self.giant = Disc(self.chart, dot * 1.2, Style(ORANGE, None, INK, dot / 4))
        self.hero = Disc(self.chart, dot, Style(color.white, None, INK, dot / 4))
        self.north = Group(self)
        Disc(self.north, 8, Style(CREAM))
        Label(self.north, "N", font=serif(13, 700), tint=INK)
        self.yaw = math.inf

    def draw(self) -> None:
        if self.yaw != self.rig.yaw:
            self.yaw = self.chart.rotation_z = self.rig.yaw
            self.north.position = heading(math.radians(-90 - self.yaw)) * (self.radius - 2)
        self.goal.position = self.game.goal
        self.giant.position, self.hero.position = self.game.giant.place, self.game.hero.place
