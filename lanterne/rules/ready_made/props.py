"""Ready-made pieces for a small game."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.errors import phrase
from lanterne.looks.colors import AnyColor, as_color, as_hex
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.particles import Burst, Particles
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Box, Disc, Gradient, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import Label
from lanterne.rules.blanks import said_by
from lanterne.rules.boxes import Corner
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Event
from lanterne.rules.obstacles import Obstacle
from lanterne.world.dust import Dust, Puff
from lanterne.world.mesh import on_map

GRID_SQUARES = 20  # across a room
SCOREBOARD_HEIGHT = 36  # points
PUFF = Puff(26, "white", size=0.3, life=0.9, speed=7, rise=9, gravity=14, is_solid=True)


def as_rects(walls: Sequence[Rect]) -> Sequence[Rect]:
    for wall in walls:
        if not isinstance(wall, Rect):
            raise TypeError(
                phrase("write a wall like Rect(x, y, width, height), not {text}", repr(wall))
            )
    return walls


class Room(GameEntity):
    """A floor with a grid, and walls. They stop actors."""

    layer = -1

    def __init__(
        self, area: Rect | None = None, walls: Sequence[Rect] = (), tint: AnyColor = "#5aa9ff"
    ) -> None:
        super().__init__()
        self.area, self.walls, self.tint = area, as_rects(walls), as_color(tint)

    def build(self) -> None:
        area = self.area or Rect(0, 0, *self.game.canvas_size or (1, 1))
        tint, night = self.tint, self.game.theme.background
        square = area.width / GRID_SQUARES
        middle, edge = blended(night, tint, 0.2), blended(night, tint, 0.04)
        Gradient(self, area, area.center, area.width * 0.65, middle, edge)

        lines, faint, thin = Sketch(self), faded(tint, 0.09), square / 60
        for column in range(1, GRID_SQUARES):
            x = area.x + column * square
            lines.line([Point(x, area.y), Point(x, area.bottom)], faint, thin)
        for row in range(1, math.ceil(area.height / square)):
            y = area.y + row * square
            lines.line([Point(area.x, y), Point(area.right, y)], faint, thin)
        corners = area.grown(-thin).corners
        lines.line([*corners, corners[0]], faded(tint, 0.5), 2 * thin)
        lines.finish()

        neon = Style(
            fill=blended(night, tint, 0.35),
            fill_bottom=blended(night, tint, 0.15),
            outline=tint,
            outline_width=square / 24,
            glow=faded(tint, 0.35),
            glow_width=square / 2.5,
        )
        for wall in self.walls:
            Box(self, wall, neon, corner=square / 8)

    def xray(self, pen: Pen) -> None:
        for wall in self.walls:
            pen.box(wall)

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        return [Obstacle((w.x, w.y, 0), (w.right, w.bottom, 1)) for w in self.walls]


class Sparks(GameEntity):
    """Bursts where an event happens: `Sparks(coin="#ffc45e")`. An event can bring its `tint`."""

    layer = 8

    def __init__(self, **tints: AnyColor) -> None:
        super().__init__()
        self.tints = {event: as_hex(tint) for event, tint in tints.items()}

    def build(self) -> None:
        if self.game.canvas_size:
            self.particles = Particles(self)
        else:
            self.dust = Dust(self)

    def react(self, event: Event) -> None:
        if not (event.at and event.name in self.tints):
            return
        tint = as_color(event.details.get("tint", self.tints[event.name]))
        if self.game.canvas_size:
            pixel = self.game.canvas_size[0] / 800
            burst = Burst(22, (tint, tint, color.white), 210 * pixel, life=0.7, radius=5 * pixel)
            self.particles.burst(event.at, burst)
        else:
            spot = on_map(event.at, 1.5 + event.details.get("height", 0))
            self.dust.burst(tuple(spot), replace(PUFF, tint=as_hex(tint)))

    def draw(self) -> None:
        if self.game.canvas_size:
            self.particles.advance(self.game.view.dt)
        else:
            self.dust.draw(self.game.view.time)


class Scoreboard(GameEntity):
    """Shows the score in a corner: `Scoreboard()`, or `Scoreboard("Lives: {lives}")`.

    Its text may be the name of one of the game's sentences, and has blanks as a Text does.
    Under it is a dot for each level, if there are several. It suits a 3D game too.
    """

    text = "score"

    def __init__(self, text: str = "") -> None:
        super().__init__()
        if text:
            self.text = text

    def build(self) -> None:
        game, height = self.game, SCOREBOARD_HEIGHT
        stage, theme = game.view.stage, game.theme
        self.parent = stage.front
        # In the canvas's corner, or above it if there is room. Notices take the middle.
        self.margin, top = stage.canvas_area.x + 10, stage.canvas_area.y
        self.board = board = Group(self, at=(0, top - 44 if top > 110 else top + 28))
        style = Style(
            faded(theme.background, 0.8), outline=faded(theme.faint, 0.35), outline_width=1
        )
        self.plate = Box(board, centered(Point(0, 0), height, height), style, corner=height)
        room = stage.area.width - 3 * height
        self.label = Label(board, "", (0, 0), theme.font(18, 700), theme.text, fit=room)
        for level in range(1, game.levels + 1) if 1 < game.levels <= 20 else []:
            tint = theme.accent if level <= game.level else faded(theme.faint, 0.5)
            Disc(board, 3.5, Style(tint), at=(13 * (level - (game.levels + 1) / 2), height * 0.8))

    def draw(self) -> None:
        text = said_by(self.game, self.text)
        if text != self.label.text:
            self.label.text = text
            self.plate.resize(self.label.width + SCOREBOARD_HEIGHT, SCOREBOARD_HEIGHT)
            self.board.x = self.margin + self.plate.width / 2
