"""The compass and its little map. It turns with the camera, so that up on it is up the screen."""

import math
from typing import TYPE_CHECKING

import numpy as np
from ursina import color

from lanterne.algorithms import Point, heading
from lanterne.algorithms.geometry import rounded
from lanterne.engine.panda import NodePath
from lanterne.looks import Disc, Group, Label, Sketch, Style, faded

from .style import CREAM, GLASS, GOLD, INK, ORANGE, serif

if TYPE_CHECKING:
    from .game import Cyclops

SHOWN = 17.5  # units from its middle to its rim


class Minimap(Group):
    def __init__(self, parent: NodePath, at: Point, radius: float, game: "Cyclops") -> None:
        super().__init__(parent, at)
        self.game, self.radius = game, radius
        Disc(self, radius, GLASS)
        self.chart = Group(self, zoom=radius / SHOWN)
        island, pen, dot = game.island, Sketch(self.chart), 3.2 * SHOWN / radius
        coast, green = [*island.land.coast[::2], island.land.coast[0]], color.hex("#6d8050")
        pen.fan(Point(*np.mean(coast, axis=0)), coast, green, green)
        pen.line(coast, faded(CREAM, 0.7), dot / 4)
        pen.line(
            rounded([Point(*stop) for stop in island.map.path]), color.hex("#e0cc9c"), dot / 2.5
        )
        pen.line(
            [island.mooring - island.seaward * 2, island.mooring + island.seaward * 2],
            ORANGE,
            dot / 2,
        )
        pen.finish()
        self.goal = Disc(self.chart, dot * 1.3, Style(outline=GOLD, outline_width=dot / 2.2))
        self.giant = Disc(self.chart, dot * 1.2, Style(ORANGE, None, INK, dot / 4))
        self.hero = Disc(self.chart, dot, Style(color.white, None, INK, dot / 4))
        self.north = Group(self)
        Disc(self.north, 8, Style(CREAM))
        Label(self.north, "N", font=serif(13, 700), tint=INK)
        self.yaw = math.inf

    def draw(self) -> None:
        game = self.game
        if self.yaw != game.rig.yaw:
            self.yaw = game.rig.yaw
            self.chart.rotation_z = self.yaw
            self.north.position = heading(math.radians(-90 - self.yaw)) * (self.radius - 2)
        self.goal.set_pos(*game.goal, 0)
        self.giant.set_pos(*game.giant.state.place, 0)
        self.hero.set_pos(*game.hero.state.place, 0)
