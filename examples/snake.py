"""Eat, grow, and bite neither the fence nor yourself."""

from lanterne import (
    Actions,
    Actor,
    Disc,
    Game,
    Point,
    Rect,
    Repeated,
    Result,
    Room,
    Scoreboard,
    Sparks,
    Style,
    arpeggio,
    color,
    play,
    recipe,
    shortest_path,
)

TICKS_A_MOVE = 8  # fewer is faster
APPLES_TO_WIN = 30

FIELD = Rect(0, 2, 20, 13)  # the scoreboard goes above it
CELLS = [Point(x + 0.5, y + 0.5) for x in range(20) for y in range(2, 15)]  # by their middles
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


@recipe
def snake_munch():
    return arpeggio("C5 G5", gap=0.05) * 0.3


class Apple(Actor):
    model, color, size = "circle", "#ff5468", 0.76


class Snake(Actor):
    body = [Point(x - 0.5, 7.5) for x in (6, 5, 4, 3)]  # the head comes first
    way = Point(1, 0)
    apples = 0

    def step(self, game):
        x, y = game.actions.direction
        way = Point(round(x), 0) if abs(x) > abs(y) else Point(0, round(y))
        if way.length and self.body[0] + way != self.body[1]:
            self.way = way
        if self.every(TICKS_A_MOVE / 60) and game.outcome == "playing":
            self.move_to(self.body[0] + self.way, game)

    def move_to(self, head, game):
        if not FIELD.contains(head) or head in self.body[:-1]:
            game.lose()
        elif head == game.apple.place:
            self.body.insert(0, head)
            self.apples += 1
            game.apple.place = game.rng.choice([cell for cell in CELLS if cell not in self.body])
            game.emit("munch", at=head, pitch=1 + self.apples / 40)
        else:
            self.body = [head, *self.body[:-1]]

    def build(self):
        def ring(parent, number):
            green = color.hsv(150 - number * 3, 0.7, 0.95 - number % 2 * 0.15)
            return Disc(parent, 0.46, Style(green, glow=green.tint(-0.5), glow_width=0.25))

        self.rings = Repeated(self, ring)
        self.eyes = Repeated(self, lambda parent, _: Disc(parent, 0.1, Style(color.black)))

    def draw(self):
        self.rings.show_at(self.body)
        self.eyes.show_at([self.body[0] + self.way.turned(side) * 0.28 for side in (-0.8, 0.8)])


def hungry(game):
    """A pilot: the shortest way to the apple, if there is one."""

    def free_beside(cell):
        cells = [cell + way for way in WAYS]
        return [cell for cell in cells if FIELD.contains(cell) and cell not in game.snake.body]

    while True:
        head = game.snake.body[0]
        path = shortest_path(head, lambda cell: cell == game.apple.place, free_beside)
        yield Actions(move=(path or free_beside(head) or [head])[0] - head)


class SnakeGame(Game):
    title = "Snake"
    words = {
        "en": {"tagline": "Eat, grow, and mind your tail", "score": "Apples: {apples}"},
        "fr": {"tagline": "Mangez, grandissez, gare à la queue", "score": "Pommes : {apples}"},
    }
    sounds = {"munch": "snake_munch", "lost": "fil_bump", "won": "fil_bravo"}
    pilots = {"hungry": hungry}
    canvas_size = (20, 15)

    def set_up(self):
        self.add(Room(FIELD, tint="#3fbf8a"))
        self.snake = self.add(Snake(size=1))
        self.apple = self.add(Apple(14.5, 7.5))
        self.add(Sparks(munch="#ff5468"))
        self.add(Scoreboard())

    def step(self):
        if self.snake.apples >= APPLES_TO_WIN:
            self.win()

    def result(self):
        return Result(self.snake.apples)

    def report(self):
        return {"apples": self.snake.apples, "head": list(self.snake.body[0])}


if __name__ == "__main__":
    play()
