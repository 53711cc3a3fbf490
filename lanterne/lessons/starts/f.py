from lanterne import Actor, Game, Room, play
from lanterne import Scoreboard
from lanterne import Art
from lanterne import envelope, recipe, tone

SPEED = 4
FACE = """
.X....X.
.XXXXXX.
XXoXXoXX
XXXXXXXX
XXXooXXX
.XXXXXX.
"""


@recipe
def my_ding():
    return envelope(tone(660, 0.2, glide_to=1320), decay=0.08) * 0.3


class Hero(Actor):
    texture = Art(FACE, X="orange", o="black")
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
    texture = "coin"
    size = 20

    def step(self, game):
        if self.touching(Hero):
            game.remove(self)
            game.score += 1
            game.emit("taken")


class MyGame(Game):
    title = "My game"

    sounds = {"taken": "my_ding"}

    def set_up(self):
        self.add(Room())
        self.add(Hero(100, 300))
        for number in range(5):
            self.add(Coin(250 + 100 * number, 450))
        self.score = 0
        self.add(Scoreboard())

    def step(self):
        if len(self.all(Coin)) == 0:
            self.win()


play()
