"""The hand touches the pond: with the pointer, or with a cursor that keys and a stick move."""

from entities.mare.lily import Lily
from entities.mare.shore import MIDDLE, is_water
from lanterne import TICK, Game, Point, Rect
from lanterne.pixel import HEIGHT, WIDTH, Canvas, Lightmap, PixelActor, frames, tints

PICTURE = Rect(0, 0, WIDTH, HEIGHT)
FINGERTIP = 10  # px: a smaller lily can still be picked up from this far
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


class Hand(PixelActor):
    """Emits "touch" where it meets the water, and "moved" when it puts a lily down elsewhere."""

    x, y = MIDDLE
    size, layer = 9, 5
    is_down = False
    has_cursor = False  # the keys or the stick were used last, and not the pointer
    holding = ""  # the name of a lily, such as "lily-3"
    grip = Point(0, 0)  # from the hand to the middle of that lily
    taken_from = MIDDLE

    def step(self, game: Game) -> None:
        self.move(game)
        is_new_tap, was_down = game.actions.tap is not None, self.is_down
        self.is_down = is_new_tap or game.actions.drag is not None or game.held("confirm")
        if self.holding and (is_new_tap or not self.is_down):
            self.let_go(game)
        lily = self.lily_in_hand() if self.holding else None
        if is_new_tap or (self.is_down and not was_down):
            self.touch(game)
        elif lily:
            lily.move_to(self.place + self.grip)

    def move(self, game: Game) -> None:
        pointer, way = game.actions.drag or game.actions.tap, game.actions.direction
        if pointer:
            self.place, self.has_cursor = pointer, False
        elif way.length > 0 or game.held("confirm"):
            self.place = PICTURE.nearest(self.place + way * (game.tuning.cursor_speed * TICK))
            self.has_cursor = True

    def lily_in_hand(self) -> Lily | None:
        for lily in self.game.all(Lily):
            if lily.name == self.holding:
                return lily
        return None

    def let_go(self, game: Game) -> None:
        lily = self.lily_in_hand()
        if lily and lily.place != self.taken_from:
            game.emit("moved", at=lily)
            game.remember({f"x{lily.index}": lily.x, f"y{lily.index}": lily.y})
        self.holding = ""

    def touch(self, game: Game) -> None:
        for lily in reversed(game.all(Lily)):  # the last one is painted on top
            if self.distance_to(lily) <= max(lily.radius, FINGERTIP):
                self.holding, self.taken_from = lily.name, lily.place
                self.grip = lily.place - self.place
                lily.strike(game, PICKED_UP)
                return
        if is_water(self.place):
            game.emit("touch", at=self, volume=1)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if self.has_cursor:
            canvas.stamp(CLOSED if self.is_down else OPEN, self.smooth("place"))
