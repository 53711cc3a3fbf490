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


class MyGame(Game):
    title = "My game"

    def set_up(self):
        self.add(Room())
        self.add(Hero(100, 300))
        self.add(Actor(650, 500, model="circle", color="yellow", size=20))


play()
