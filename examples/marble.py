"""Roll round the garden, and pick every mushroom before the time is up."""

import math

from lanterne import (
    TICK,
    Actions,
    Actor,
    Game,
    Meadow,
    Model,
    Point,
    Puffs,
    Rect,
    Scoreboard,
    ball,
    bounce,
    fence,
    heading,
    lathe,
    play,
    rod,
)

PUSH = 20.0  # m/s, gained in each second
FRICTION = 0.015  # of its speed, lost in each tick
TIME = 6.0  # s, at the start
BONUS = 1.0  # s, for each mushroom

GARDEN = Rect(-18, -14, 36, 28)  # metres
WALLS = [Rect(x - 1.5, y - 1.5, 3, 3) for x in (-5, 5) for y in (-3.5, 3.5)]
MUSHROOMS = [
    Point(14 * math.cos(n * math.pi / 6), 10 * math.sin(n * math.pi / 6)) for n in range(12)
]


class Marble(Actor):
    size = 2.4
    rolled = 0  # metres
    passes_walls = True  # as a box would meet them. `bounce` treats it as a ball

    def step(self, game):
        self.velocity += game.actions.direction * PUSH * TICK
        self.velocity *= 1 - FRICTION
        for wall in WALLS + fence(GARDEN):
            after = bounce(self.place, 1.2, self.velocity, wall)
            if after.distance_to(self.velocity) > 4:
                game.emit("knock", at=self)
            self.velocity = after
        self.face(self.place + self.velocity)
        self.rolled += self.velocity.length * TICK

    def build(self):
        glass = ball(2.4, "#2f7dff", detail=2, smooth=True)
        self.body = Model(self, glass.painted("#ffffff", abs(glass.places[:, 1]) < 0.3).shiny())
        self.body.y = 1.2

    def draw(self):
        self.body.rotation_x = math.degrees(self.smooth("rolled") / 1.2)


class Mushroom(Actor):
    def step(self, game):
        if self.distance_to(game.marble) < 2.2:
            game.remove(self)
            game.emit("picked", at=self, pitch=2 - len(game.all(Mushroom)) / 12)

    def build(self):
        mushroom = rod((0, 0, 0), (0, 1, 0), (0.4, 0.3), "#fff1d6")
        mushroom += lathe([(0, 1), (1.2, 1), (0.9, 1.6), (0, 1.9)], "#f0382e", sides=10)
        for spot in (heading(turn * 1.26) * 0.7 for turn in range(5)):
            mushroom += ball((0.4, 0.2, 0.4), "#ffffff", at=(spot.x, 1.68, spot.y))
        Model(self, mushroom)


def picker(game):
    """A pilot: aim at the next mushroom, and allow for the speed that it already has."""
    while mushrooms := game.all(Mushroom):
        yield Actions(move=mushrooms[0].place - game.marble.place - game.marble.velocity * 0.3)


class MarbleGame(Game):
    title = "Marble"
    words = {
        "en": {"tagline": "Each mushroom buys a second", "score": "{left} to pick · {clock} s"},
        "fr": {"tagline": "Un champignon, une seconde", "score": "Encore {left} · {clock} s"},
    }
    sounds = {"picked": "fil_lantern", "knock": "fil_bump", "won": "fil_bravo"}
    pilots = {"picker": picker}
    canvas_size = None
    keeps_best_time = True

    def set_up(self):
        self.add(Meadow(GARDEN, WALLS, grass="#8fae45"))
        self.marble = self.add(Marble(0, 0))
        self.camera.follow(self.marble, lag=0.4)
        self.camera.zoom = 0.85
        for place in MUSHROOMS:
            self.add(Mushroom(place))
        self.add(Puffs(picked="#f0382e"))
        self.add(Scoreboard())
        self.left, self.clock = len(MUSHROOMS), math.ceil(TIME)

    def step(self):
        self.left = len(self.all(Mushroom))
        self.clock = math.ceil(TIME + BONUS * (len(MUSHROOMS) - self.left) - self.seconds)
        if self.left == 0:
            self.win()
        elif self.clock <= 0:
            self.lose()


if __name__ == "__main__":
    play()
