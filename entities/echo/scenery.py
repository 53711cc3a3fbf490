"""What has only looks: the floor, the neon walls, and the dark over them."""

import math
from functools import reduce

from entities.echo.chapters import CHAPTERS
from entities.echo.colors import BLACK, PALE_YELLOW, WHITE
from entities.echo.lamp import Lamp
from entities.echo.light import Light
from lanterne import TICK, Box, GameEntity, Rect, Style, clamp, heading
from lanterne.algorithms import centered, ease_out
from lanterne.looks import Fill, Gloom, Pen, Shine, Sketch, blended, faded

RIPPLE_SPEED = 800  # px/s
RIPPLE_SIZE = 400  # px: the radius at which the ring is drawn, before it is scaled
STROKE = 3.5  # px, of a wall's neon
OPENING, CLOSING = 0.2, 0.2  # seconds that the eye sees the light take to grow and to shrink
RIM = 12  # px over which a light fades out


class Floor(GameEntity):
    """It is faintly ruled, and a pulse sends a ripple over it."""

    layer = -2

    def __init__(self, room: Rect, light: Light, chapter: int = 0) -> None:
        super().__init__()
        self.room, self.light, self.chapter = room, light, chapter

    def build(self) -> None:
        neon, tint, pattern, strength, ruling = CHAPTERS[self.chapter]
        Fill(self, self.room, blended(BLACK, tint, strength)).make_opaque()
        lines = Sketch(self)
        for line in pattern(self.room):
            lines.line(line, faded(tint, ruling), width=1)
        lines.finish()

        self.ripple = Sketch(self)
        ring = [heading(i * math.tau / 120) * RIPPLE_SIZE for i in range(121)]
        self.ripple.line(ring, faded(neon, 0.55), width=6, glow=24)
        self.ripple.line(ring, faded(PALE_YELLOW, 0.9), width=2)
        self.ripple.finish()

    def draw(self) -> None:
        light = self.light
        self.ripple.opacity = 1 - light.pulse_age**2 if light.pulse_left else 0
        if self.ripple.visible:
            self.ripple.position = light.pulsed_at
            self.ripple.scale = (light.pulse_age * RIPPLE_SPEED + 1) / RIPPLE_SIZE


class Walls(GameEntity):
    """Those who bump into them are given their rectangles."""

    def __init__(self, walls: list[Rect], chapter: int = 0) -> None:
        super().__init__()
        self.walls, self.chapter = walls, chapter

    def build(self) -> None:
        neon = CHAPTERS[self.chapter].neon
        halo = Style(glow=faded(neon, 0.6), glow_width=22)
        tube, core = Style(blended(neon, WHITE, 0.25)), Style(blended(neon, BLACK, 0.6))
        # One coat at a time over all the walls, so that those that meet look like one.
        for style, inset in ((halo, 0), (tube, 0), (core, STROKE)):
            for wall in self.walls:
                if min(wall.width, wall.height) > 2 * inset:
                    Box(self, wall.grown(-inset), style, corner=1.5)

    def xray(self, pen: Pen) -> None:
        for wall in self.walls:
            pen.box(wall, pen.BODY)


class Dark(GameEntity):
    """A black sheet, with a hole for the spark's light and one for each lit lamp."""

    layer = 1

    def __init__(self, room: Rect, light: Light) -> None:
        super().__init__()
        self.room, self.light = room, light

    @property
    def radius(self) -> float:
        """That of the light, with the jump to and from the pulse made into a quick swell."""
        light = self.light
        closing = clamp(light.pulse_left * TICK / CLOSING) ** 2
        swell = min(ease_out((light.pulse_age + TICK) / OPENING), closing)
        return light.glow + (light.radius - light.glow) * swell

    def build(self) -> None:
        self.sheet = Gloom(self)

    def draw(self) -> None:
        view, center = self.game.view, self.light.smooth("place")
        radius = self.room.width * 2 if view.is_xray else self.radius
        lamps = [lamp for lamp in self.game.all(Lamp) if lamp.is_lit]
        holes = [Shine(lamp.place, lamp.tuning.radius + 18, RIM) for lamp in lamps]
        grain = 4 if self.light.pulse_left else 2  # px
        holes.append(Shine(center, radius - grain / 4, RIM))
        # Nothing outside the box round the holes is drawn at all; the sheet hides its corners.
        squares = (centered(each.place, 2 * each.radius, 2 * each.radius) for each in holes)
        lit = reduce(Rect.joined, squares).within(self.room)
        view.stage.clip(view.stage.canvas, view.stage.from_canvas(lit))
        self.sheet.visible = radius < max(map(center.distance_to, self.room.corners))
        if self.sheet.visible:
            self.sheet.paint(lit, grain, holes)
