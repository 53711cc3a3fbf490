from lanterne import Actor, Game, play

SPEED = 200


class Hero(Actor):
    color = "orange"
    size = (30, 30)

    def step(self, game):
        self.vx = game.actions.direction.x * SPEED
        self.vy = game.actions.direction.y * SPEED


class MyGame(Game):
    title = "My game"

    def set_up(self):
        self.add(Hero(100, 300))


play()
