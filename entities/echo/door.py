"""A door, which a pulse opens for a moment if nothing hides it from the pulse."""

from dataclasses import dataclass

from entities.echo.colors import BLACK, PALE_YELLOW, YELLOW
from lanterne.algorithms import Point, Rect, centered, clamp, in_sight, touches
from lanterne.looks import Box, Disc, Group, Pen, Style, blended, faded
from lanterne.rules import Game, GameEntity, Seconds, ticks_in
from lanterne.rules.ready_made.player import Player

LEAF = Style(blended(YELLOW, BLACK, 0.75), None, YELLOW, 2, faded(YELLOW, 0.5), 14)
SLIDING = 10  # ticks that the eye sees it take to open


@dataclass(frozen=True)
class DoorTuning:
    seconds: Seconds = 3.0


@dataclass
class DoorState:
    open_left: int = 0  # ticks


class Door(GameEntity):
    """Emits "opened" and "shut". It stops the spark, and neither light nor shadows."""

    state: DoorState

    def __init__(
        self, area: tuple[float, float, float, float], spark: Player, tuning: DoorTuning
    ) -> None:
        super().__init__()
        self.area, self.spark, self.tuning = Rect(*area), spark, tuning
        self.state = DoorState()

    def is_lit_from(self, place: Point) -> bool:
        return in_sight(place, self.area.center, self.spark.walls)

    def step(self, game: Game) -> None:
        state, place = self.state, self.spark.state.place
        is_in_the_way = touches(place, self.spark.tuning.radius, [self.area])
        if game.happened("pulse") and self.is_lit_from(place):
            state.open_left = ticks_in(self.tuning.seconds)
            game.emit("opened", at=self.area.center)
        elif state.open_left > is_in_the_way:  # it never shuts on the spark
            state.open_left -= 1
            if state.open_left == 0:
                game.emit("shut", at=self.area.center)

    def build(self) -> None:
        """Two leaves, each of which shrinks into its wall."""
        long, thick = max(self.area[2:]), min(self.area[2:])
        self.position, self.rotation_z = self.area.center, 90 * (long != self.area.width)
        self.leaves = [Group(self, (side * long / 2, 0)) for side in (-1, 1)]
        for side, leaf in zip((-1, 1), self.leaves, strict=True):
            Box(leaf, centered(Point(-side * long / 4, 0), long / 2, thick), LEAF, corner=2)
        self.eye = Disc(self, thick * 0.4, Style(PALE_YELLOW, glow=YELLOW, glow_width=10))

    def draw(self) -> None:
        """They creep together as the time runs out, and then snap shut."""
        left, whole = self.state.open_left, max(ticks_in(self.tuning.seconds), 1)
        shut = max(clamp(1 - (whole - left) / SLIDING), 0.5 - 0.4 * left / whole) if left else 1
        for leaf in self.leaves:
            leaf.set_sx(shut)
        self.eye.visible = not left

    def xray(self, pen: Pen) -> None:
        pen.box(self.area, pen.FAINT if self.state.open_left else pen.BODY)
