from lanterne import Actor, Game, Room, play

SPEED = 4


class Hero(Actor):
    color = "orange"
    size = 30

    def step(self, game):
        if game.held("right"):
            self.x += SPEED
        if game.held("left"):
            self.x -= SPEED
        if game.held("up"):
            self.y -= SPEED
        if game.held("down"):
            self.y += SPEED


class Coin(Actor):
    model = "circle"
    color = "yellow"
    size = 20


class MyGame(Game):
    title = "My game"

    def set_up(self):
        self.add(Room())
        self.add(Hero(100, 300))
        for number in range(5):
            self.add(Coin(250 + 100 * number, 450))


play()
