"""The ground under the light: warm in the middle, pale blue further out, and faintly ruled."""

import math

from entities.echo.colors import BLACK, CYAN, PALE_BLUE, PALE_YELLOW, YELLOW
from entities.echo.light import Light
from lanterne.algorithms import Point, heading
from lanterne.looks import Fill, Glow, Group, Sketch, blended, faded
from lanterne.rules import GameEntity

RULING = 40  # px between the lines, which show that the spark is moving
RIPPLE_SPEED = 800  # px/s
RIPPLE_SIZE = 400  # px: the radius at which the ring is drawn, before it is scaled


class Floor(GameEntity):
    layer = -1

    def __init__(self, light: Light) -> None:
        super().__init__()
        self.light = light

    def build(self) -> None:
        room, radius = self.light.area, self.light.tuning.radius
        Fill(self, room, blended(BLACK, PALE_BLUE, 0.085)).make_opaque()
        self.pool = Group(self)
        Glow(self.pool, radius * 1.8, faded(PALE_BLUE, 0.24))
        Glow(self.pool, radius * 0.85, faded(blended(PALE_YELLOW, YELLOW, 0.5), 0.4))

        lines, tint = Sketch(self), faded(PALE_BLUE, 0.09)
        for x in range(RULING, int(room.width), RULING):
            lines.line([Point(x, 0), Point(x, room.height)], tint, width=1)
        for y in range(RULING, int(room.height), RULING):
            lines.line([Point(0, y), Point(room.width, y)], tint, width=1)
        lines.finish()

        self.ripple = Sketch(self)
        ring = [heading(i * math.tau / 120) * RIPPLE_SIZE for i in range(121)]
        self.ripple.line(ring, faded(CYAN, 0.55), width=6, glow=24)
        self.ripple.line(ring, faded(PALE_YELLOW, 0.9), width=2)
        self.ripple.finish()

    def draw(self) -> None:
        light = self.light
        self.pool.position = light.spark.smooth("place")
        self.ripple.opacity = 1 - light.pulse_age**2 if light.state.pulse_left else 0
        if self.ripple.visible:
            self.ripple.position = light.state.pulsed_at
            self.ripple.scale = (light.pulse_age * RIPPLE_SPEED + 1) / RIPPLE_SIZE
