from lanterne import Actor, Game, Room, play


class Hero(Actor):
    color = "orange"
    size = 30


class MyGame(Game):
    title = "My game"

    def set_up(self):
        self.add(Room())
        self.add(Hero(100, 300))


play()
