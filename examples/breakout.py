"""Keep the ball in the air, and clear the wall."""

import math

from lanterne import (
    TICK,
    Actions,
    Actor,
    Game,
    Point,
    Rect,
    Room,
    Scoreboard,
    Sparks,
    bounce,
    clamp,
    fence,
    heading,
    play,
)

PADDLE_SPEED = 620  # px/s
PADDLE_WIDTH = 108  # px
BALL_SPEED = 400  # px/s

COURT = Rect(0, 0, 800, 600)
ROWS = ["#ff5c8a", "#ff9a4d", "#ffd84d", "#5fe3a1", "#5ab8ff"]


class Brick(Actor):
    size = (64, 24)


class Paddle(Actor):
    size = (PADDLE_WIDTH, 16)

    def step(self, game):
        self.x += game.actions.direction.x * PADDLE_SPEED * TICK
        if game.actions.drag:
            self.move_toward((game.actions.drag.x, self.y), PADDLE_SPEED)
        self.x = clamp(self.x, PADDLE_WIDTH / 2, COURT.width - PADDLE_WIDTH / 2)


class Ball(Actor):
    model, color, size = "circle", "#c8f6ff", 16
    way = Point(0, 0)  # none, while it waits on the paddle
    lives = 3

    def step(self, game):
        if not self.way.length:
            self.place = game.paddle.place - (0, 18)
            if game.pressed("confirm") or game.actions.tap:
                self.way = heading(-math.pi / 2 + game.rng.uniform(-0.5, 0.5))
        self.bounce_off_things(game)
        if self.y > COURT.bottom:
            self.way, self.lives = Point(0, 0), self.lives - 1
            game.emit("miss")
        self.velocity = self.way * BALL_SPEED

    def bounce_off_things(self, game):
        for wall in fence(COURT)[:3]:
            self.way = bounce(self.place, 8, self.way, wall)
        for brick in self.touching(Brick):
            way = bounce(self.place, 8, self.way, brick.area)
            if way != self.way:
                self.way = way
                game.remove(brick)
                game.emit("crack", at=self, tint=brick.color, pitch=2 - (brick.y - 100) / 120)
        if 0 < abs(self.way.y) < 0.3:  # or it could go from side to side for ever
            self.way = heading(Point(self.way.x, math.copysign(0.35, self.way.y)).angle)
        if self.way.y > 0 and self.touching(Paddle):  # the ends of the paddle aim it
            self.way = heading(-math.pi / 2 + 1.8 * (self.x - game.paddle.x) / PADDLE_WIDTH)
            game.emit("bat", at=self)


def keeper(game):
    """A pilot: stay under the ball, a little to one side and then the other."""
    while True:
        under = Point(game.ball.x + 30 * math.sin(game.seconds), game.paddle.y)
        yield Actions(drag=under, tap=under)


class Breakout(Game):
    title = "Breakout"
    words = {
        "en": {"tagline": "{key_confirm} serves", "score": "Bricks: {bricks} · Balls: {lives}"},
        "fr": {"tagline": "{key_confirm} sert", "score": "Briques : {bricks} · Balles : {lives}"},
    }
    sounds = {"crack": "fil_lantern", "bat": "fil_bump", "miss": "fil_unwind", "won": "fil_bravo"}
    pilots = {"keeper": keeper}
    keeps_best_time = True

    def set_up(self):
        self.add(Room(COURT, tint="#8a6bff"))
        self.paddle = self.add(Paddle(400, 552))
        for row, tint in enumerate(ROWS):
            for column in range(10):
                self.add(Brick(85 + column * 70, 100 + row * 30, color=tint))
        self.ball = self.add(Ball(400, 534))
        self.add(Sparks(crack="white"))
        self.add(Scoreboard())

    def step(self):
        if not self.all(Brick):
            self.win()
        elif self.ball.lives == 0:
            self.lose()

    def report(self):
        return {"bricks": len(self.all(Brick)), "lives": self.ball.lives}


if __name__ == "__main__":
    play()
