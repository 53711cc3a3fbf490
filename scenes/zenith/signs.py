"""What points at things: the reticle, the objective, who has noticed you, and who has hit you."""

import math

from entities.zenith.guard import HEIGHT, Guard
from lanterne import Box, Point, Rect, Style, clamp, color, heading
from lanterne.algorithms import centered
from lanterne.looks import Color, Fill, Group, Label, Sketch, faded
from lanterne.rules import Event, ticks_in
from lanterne.world import on_map

from .poster import GOLD, RED, THEME
from .rules import ZenithRules

INK = color.rgba(0.03, 0.04, 0.05, 0.76)
MARK = color.hex("#7fe3ff")
MARK_SECONDS, WOUND_SECONDS = 0.2, 1.4
ARROW = ((16, -7), (23, 0), (16, 7))
RING = 96  # points from the reticle to the arcs that show a direction


class Signs:
    def __init__(self, game: ZenithRules) -> None:
        self.game, self.view = game, game.view
        layer, self.center = game.view.stage.front, game.view.stage.area.center
        self.sketch = Sketch(layer)
        self.marker = Group(layer)
        glowing = Style(GOLD, outline=INK, outline_width=1, glow=faded(GOLD, 0.6), glow_width=9)
        Box(self.marker, centered(Point(0, 0), 11, 11), glowing, corner=1).rotation_z = 45
        Box(self.marker, centered(Point(0, 21), 42, 17), Style(INK), corner=3)
        self.distance = Label(self.marker, "", (0, 21), THEME.font(12, 700), GOLD)
        self.reticle = Group(layer, self.center)
        for tint, long, wide in ((INK, 16, 4), (GOLD, 14, 2)):
            Fill(self.reticle, centered(Point(0, 0), long, wide), tint)
            Fill(self.reticle, centered(Point(0, 0), wide, long), tint)
        self.hit_at, self.hit_tint = -math.inf, color.white
        self.wounds: list[tuple[float, Point]] = []  # when, and from where

    def draw(self) -> None:
        time = self.view.time
        self.reticle.visible = not self.view.is_xray
        self.draw_marker()
        for guard in self.game.guards:
            if guard.is_alert or guard.noticing:
                self.draw_guard(guard)
            elif self.game.support and self.game.support.is_marked(guard):
                self.draw_mark(guard)
        self.wounds = [wound for wound in self.wounds if 0 <= time - wound[0] < WOUND_SECONDS]
        for when, source in self.wounds:
            self.arc(source, RING + 16, 0.42, faded(RED, 1 - (time - when) / WOUND_SECONDS), 7)
        if 0 <= time - self.hit_at < MARK_SECONDS:
            for corner in range(4):
                way = heading((corner + 0.5) * math.pi / 2)
                self.sketch.line([self.center + way * far for far in (9, 17)], self.hit_tint, 2.2)
        self.sketch.finish()

    def draw_marker(self) -> None:
        """Over the objective, or with an arrow at the edge of the window, on its side."""
        objective, rig, area = self.game.objective, self.view.rig, self.view.stage.area
        self.marker.visible = objective is not None and not self.game.can_interact
        if not objective or not self.marker.visible:
            return
        seen = rig.in_view(on_map(objective.place, 2.6))
        at = rig.on_screen(seen) if seen.z > 0.1 else self.center + (math.copysign(9999, seen.x), 0)
        room = Rect(44, 100, max(area.width - 88, 1), max(area.height - 270, 1))
        self.marker.position = inside = room.nearest(at)
        if abs(at.x - inside.x) > 1:
            side = math.copysign(1, at.x - inside.x)
            self.sketch.line([inside + (x * side, y) for x, y in ARROW], GOLD, 2.5)
        self.distance.text = f"{round(self.game.soldier.distance_to(objective.place))} m"

    def draw_guard(self, guard: Guard) -> None:
        """A gauge that fills while he notices you: round the reticle, and over his head."""
        full = guard.noticing / max(ticks_in(guard.tuning.notice_seconds), 1)
        tint, place = RED if guard.is_alert else GOLD, guard.smooth("place")
        self.arc(place, RING, 0.15 if guard.is_alert else 0.31, INK, 8)
        self.arc(place, RING, 0.14 if guard.is_alert else 0.3 * full, tint, 5)
        if (at := self.over(guard)) and self.game.soldier.has_a_line_to(place, HEIGHT):
            left = guard.hp / max(guard.tuning.hp, 1) if guard.is_alert else full
            self.sketch.line([at - (17, 0), at + (17, 0)], INK, 6)
            self.sketch.line([at - (16, 0), at + (32 * clamp(left) - 16, 0)], tint, 3.5)

    def draw_mark(self, guard: Guard) -> None:
        """The scout's: an arrow over his head, which shows through walls."""
        if at := self.over(guard):
            for tint, width in ((INK, 6), (MARK, 3)):
                self.sketch.line([at + (-7, -9), at, at + (7, -9)], tint, width)

    def over(self, guard: Guard) -> Point | None:
        return self.view.rig.where_seen(on_map(guard.smooth("place"), HEIGHT + 0.3))

    def arc(self, toward: Point, radius: float, half: float, tint: Color, width: float) -> None:
        """On a ring round the reticle, where straight ahead is at the top."""
        way = toward - self.game.soldier.smooth("place")
        middle = way.angle - math.radians(self.view.rig.yaw)
        parts = (-1, 0, 1) if half < 0.2 else (-1, -0.5, 0, 0.5, 1)
        curve = [self.center + heading(middle + half * part) * radius for part in parts]
        self.sketch.line(curve, tint, width)

    def react(self, event: Event) -> None:
        if event.name == "hit":
            self.hit_at, self.hit_tint = self.view.time, color.white
        elif event.name == "guard_down" and not event.details["by_squad"]:
            self.hit_tint = RED
        elif event.name == "hurt":
            self.wounds.append((self.view.time, event.details["source"]))
