"""A maker's world of blocks, four deep, seen from above one edge. `bench blocks` measures it."""

from lanterne import Actor, Daylight, Game

SIDE = 32
DIGS_EVERY = 0  # ticks


class Block(Actor):
    texture = "brick"
    size = 1
    solid = True


class Blocks(Game):
    title = "Blocks"
    canvas_size = None

    def set_up(self) -> None:
        self.add(Daylight())
        for z in range(-4, 0):
            for y in range(SIDE):
                for x in range(SIDE):
                    self.add(Block(x - SIDE // 2, SIDE // 2 - y, z=z))
        self.camera.first_person(self.add(Actor(0, SIDE // 2, size=1, rotation_z=-90)))
        self.camera.pitch = 20

    def step(self) -> None:
        if DIGS_EVERY and self.ticks % DIGS_EVERY == 0:
            self.remove(self.rng.choice(self.cast[-SIDE * SIDE : -1]))
