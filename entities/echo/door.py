"""A door, which a pulse opens for a moment if nothing hides it from the pulse."""

from dataclasses import dataclass

from entities.echo.colors import BLACK, PALE_YELLOW, YELLOW
from lanterne import Actor, Box, Disc, Game, Player, Point, Style, clamp
from lanterne.algorithms import centered, in_sight, touches
from lanterne.looks import Group, Pen, blended, faded
from lanterne.rules import Seconds, ticks_in

LEAF = Style(blended(YELLOW, BLACK, 0.75), None, YELLOW, 2, faded(YELLOW, 0.5), 14)
SLIDING = 10  # ticks that the eye sees it take to open


@dataclass(frozen=True)
class DoorTuning:
    seconds: Seconds = 3.0


class Door(Actor):
    """Emits "opened" and "shut". It stops the spark, and neither light nor shadows."""

    spark: Player
    tuning: DoorTuning
    layer = 0
    open_left = 0  # ticks

    def is_lit_from(self, place: Point) -> bool:
        return in_sight(place, self.place, self.spark.walls)

    def step(self, game: Game) -> None:
        is_in_the_way = touches(self.spark.place, self.spark.tuning.radius, [self.area])
        if game.happened("pulse") and self.is_lit_from(self.spark.place):
            self.open_left = ticks_in(self.tuning.seconds)
            game.emit("opened", at=self)
        elif self.open_left > 1:
            self.open_left -= 1
        elif self.open_left == 1 and not is_in_the_way:  # it never shuts on the spark
            self.open_left = 0
            game.emit("shut", at=self)

    def build(self) -> None:
        """Two leaves, each of which shrinks into its wall."""
        long, thick = max(self.size), min(self.size)
        frame = Group(self)
        frame.rotation_z = 0 if long == self.area.width else 90
        self.leaves = [Group(frame, (side * long / 2, 0)) for side in (-1, 1)]
        for side, leaf in zip((-1, 1), self.leaves, strict=True):
            Box(leaf, centered(Point(-side * long / 4, 0), long / 2, thick), LEAF, corner=2)
        self.eye = Disc(self, thick * 0.4, Style(PALE_YELLOW, glow=YELLOW, glow_width=10))

    def draw(self) -> None:
        """They creep together as the time runs out, and then snap shut."""
        left, whole = self.open_left, max(ticks_in(self.tuning.seconds), 1)
        shut = max(clamp(1 - (whole - left) / SLIDING), 0.5 - 0.4 * left / whole) if left else 1
        for leaf in self.leaves:
            leaf.scale_x = shut
        self.eye.visible = not left

    def xray(self, pen: Pen) -> None:
        pen.box(self.area, pen.FAINT if self.open_left else pen.BODY)
