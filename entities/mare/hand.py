"""The hand touches the pond: with the pointer, or with a cursor that keys and a stick move."""

from dataclasses import dataclass

from entities.mare.lily import Lily
from entities.mare.shore import MIDDLE, is_water
from lanterne.algorithms import Point, Rect
from lanterne.pixel import Canvas, Lightmap, PixelEntity, frames, tints
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.rules import TICK, Game

PICTURE = Rect(0, 0, WIDTH, HEIGHT)
PICKED_UP = 0.3  # how loud a lily is when it is taken in hand
OPEN, CLOSED = frames(
    """
    ....X....  .........
    ....X....  ....X....
    .........  ....X....
    .........  .........
    XX.....XX  .XX...XX.
    .........  .........
    .........  ....X....
    ....X....  ....X....
    ....X....  .........
    """,
    X=tints.CREAM,
)


@dataclass
class HandState:
    place: Point = MIDDLE
    is_down: bool = False
    has_cursor: bool = False  # the keys or the stick were used last, and not the pointer
    holding: str = ""  # the name of a lily
    grip: Point = Point(0, 0)  # from the hand to the middle of that lily
    taken_from: Point = MIDDLE


class Hand(PixelEntity):
    """Emits "touch" where it meets the water, and "moved" when it puts a lily down elsewhere."""

    state: HandState
    layer = 5

    def __init__(self, lilies: list[Lily], speed: float) -> None:
        super().__init__()
        self.lilies = lilies
        self.speed = speed
        self.state = HandState()

    def step(self, game: Game) -> None:
        state = self.state
        self.move(game)
        is_new_tap = game.actions.tap is not None
        was_down = state.is_down
        state.is_down = is_new_tap or game.actions.drag is not None or game.held("confirm")
        if is_new_tap or not state.is_down:
            self.let_go(game)
        lily = self.lily_in_hand
        if is_new_tap or (state.is_down and not was_down):
            self.touch(game)
        elif lily is not None:
            lily.move_to(state.place + state.grip)

    def move(self, game: Game) -> None:
        state, actions = self.state, game.actions
        pointer = actions.drag or actions.tap
        if pointer is not None:
            state.place = pointer
            state.has_cursor = False
        elif actions.direction.length > 0 or game.held("confirm"):
            state.place = PICTURE.nearest(state.place + actions.direction * (self.speed * TICK))
            state.has_cursor = True

    @property
    def lily_in_hand(self) -> Lily | None:
        for lily in self.lilies:
            if lily.name == self.state.holding:
                return lily
        return None

    def let_go(self, game: Game) -> None:
        lily = self.lily_in_hand
        if lily is not None and lily.state.place != self.state.taken_from:
            game.emit("moved", at=lily.state.place, lily=lily.index)
        self.state.holding = ""

    def touch(self, game: Game) -> None:
        state = self.state
        under = [lily for lily in self.lilies if lily.covers(state.place)]
        if under:
            lily = under[-1]  # the one that is painted on top
            state.holding, state.grip = lily.name, lily.state.place - state.place
            state.taken_from = lily.state.place
            lily.strike(game, PICKED_UP)
        elif is_water(state.place):
            game.emit("touch", at=state.place)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if self.state.has_cursor:
            canvas.stamp(CLOSED if self.state.is_down else OPEN, self.smooth("place"))
