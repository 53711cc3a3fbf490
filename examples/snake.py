"""Snake: eat, grow, and bite neither the fence nor yourself."""

from dataclasses import dataclass
from typing import Annotated

from ursina import color

from audio.bank import arpeggio, recipe
from entities.props import Prop, Room, Scoreboard, Sparks
from kit.algorithms.geometry import Point, Rect
from kit.algorithms.search import distance_map, downhill
from kit.controls.actions import Actions
from kit.entity import GameEntity
from kit.game import Game
from kit.host.records import Result
from kit.render.repeated import Repeated
from kit.render.shapes import Disc, Style
from kit.tuning import Between

FIELD = Rect(0, 2, 20, 13)  # the scoreboard goes above it
CELLS = [Point(x + 0.5, y + 0.5) for x in range(20) for y in range(2, 15)]  # by their middles


@dataclass(frozen=True)
class Tuning:
    ticks_a_move: Annotated[int, Between(2, 30)] = 8
    apples_to_win: Annotated[int, Between(1, 200)] = 30


@dataclass
class SnakeState:
    body: list[Point]  # the head comes first
    way: Point = Point(1, 0)
    apples: int = 0


@recipe
def snake_munch():
    return arpeggio("C5 G5", gap=0.05) * 0.3


class Snake(GameEntity):
    def __init__(self):
        super().__init__()
        self.state = SnakeState([Point(x - 0.5, 7.5) for x in (6, 5, 4, 3)])

    def step(self, game):
        state, (x, y) = self.state, game.actions.direction
        way = Point(round(x), 0) if abs(x) > abs(y) else Point(0, round(y))
        if way.length and state.body[0] + way != state.body[1]:
            state.way = way
        if game.ticks % game.tuning.ticks_a_move or game.outcome != "playing":
            return
        head = state.body[0] + state.way
        if not FIELD.contains(head) or head in state.body[:-1]:
            game.lose()
        elif head == game.apple.state.place:
            state.body, state.apples = [head, *state.body], state.apples + 1
            game.apple.state.place = game.rng.choice([c for c in CELLS if c not in state.body])
            game.emit("munch", at=head, pitch=1 + state.apples / 40)
        else:
            state.body = [head, *state.body[:-1]]

    def build(self):
        def scale(parent, number):
            green = color.hsv(150 - number * 3, 0.7, 0.95 - number % 2 * 0.15)
            return Disc(parent, 0.46, Style(green, glow=green.tint(-0.5), glow_width=0.25))

        self.scales = Repeated(self, scale)
        self.eyes = Repeated(self, lambda parent, _: Disc(parent, 0.1, Style(color.black)))

    def draw(self):
        body, way = self.state.body, self.state.way
        self.scales.show_at(body)
        self.eyes.show_at([body[0] + way.turned(side) * 0.28 for side in (-0.8, 0.8)])


class Apple(Prop):
    bob = 0.05

    def build(self):
        Disc(self, 0.38, Style(color.hex("#ff5468"), glow=color.red, glow_width=0.4))
        Disc(self, 0.13, Style(color.lime), at=(0.14, -0.38))


def hungry(game):
    """A pilot: the shortest way to the apple, if there is one."""
    while True:
        body = game.snake.state.body
        distances = distance_map([game.apple.state.place], set(CELLS) - set(body))
        yield Actions(move=Point(*downhill(body[0], distances)) - body[0])


class SnakeGame(Game):
    title = "Snake"
    words = {
        "en": {"tagline": "Eat, grow, and mind your tail", "score": "Apples: {apples}"},
        "fr": {"tagline": "Mangez, grandissez, gare à la queue", "score": "Pommes : {apples}"},
    }
    sounds = {"munch": "snake_munch", "lost": "fil_bump", "won": "fil_bravo"}
    pilots = {"hungry": hungry}
    canvas_size = (20, 15)
    tuning = Tuning()

    def set_up(self):
        self.add(Room(FIELD, tint="#3fbf8a"))
        self.snake, self.apple = self.add(Snake()), self.add(Apple((14.5, 7.5)))
        self.add(Sparks(munch="#ff5468"))
        self.add(Scoreboard())

    def step(self):
        if self.snake.state.apples >= self.tuning.apples_to_win:
            self.win()

    def result(self):
        return Result(self.snake.state.apples)

    def report(self):
        return {"apples": self.snake.state.apples, "head": list(self.snake.state.body[0])}
