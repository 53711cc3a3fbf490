from lanterne import Actor, Game, play


class Hero(Actor):
    color = "orange"
    size = 30


class MyGame(Game):
    title = "My game"

    def set_up(self):
        self.add(Hero(100, 300))


play()
