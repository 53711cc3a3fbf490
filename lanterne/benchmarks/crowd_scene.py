"""A maker's crowd: pictures that bounce round the window. `bench crowd` measures it."""

from lanterne import Actor, Game

COUNT = 2000
REPLACED = 0  # in each tick
ASKS = 0  # with 1, each of them asks which of the others it is touching
SPEED = 180


class Ball(Actor):
    texture = "ball"
    size = 16
    meetings = 0

    def step(self, game: Game) -> None:
        if not 0 < self.x < 1280:
            self.vx = -self.vx
        if not 0 < self.y < 720:
            self.vy = -self.vy
        if ASKS:
            self.meetings += len(self.touching(Ball))


class Crowd(Game):
    title = "Crowd"
    canvas_size = (1280, 720)

    def set_up(self) -> None:
        self.step()

    def step(self) -> None:
        for oldest in self.cast[:REPLACED]:
            self.remove(oldest)
        dice = self.rng.uniform
        while len(self.cast) < COUNT:
            x, y = dice(0, 1280), dice(0, 720)
            self.add(Ball(x, y, vx=dice(-SPEED, SPEED), vy=dice(-SPEED, SPEED)))
