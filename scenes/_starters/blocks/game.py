"""Dig and build on an island of blocks. It is saved as you play."""

from itertools import product
from math import hypot, sin

from lanterne import Actions, Actor, Daylight, Game, Sheet, play

TURF, TREE = Sheet(["lawn", "grass", "earth"], top=0, side=1, bottom=2), ("earth", "lawn")
WALK, JUMP, REACH = 5, 9, 9  # two speeds, and a distance: a block is 1 wide


class Block(Actor):
    size, solid, texture = 1, True, "brick"


class Builder(Actor):
    size, gravity = (0.6, 0.6, 1.8), 28

    def step(self, game):
        self.velocity = game.camera.steering * WALK
        self.vz = JUMP if game.pressed("jump") and self.on_ground else self.vz
        if self.z < -1:  # in the sea
            self.place, self.vz = (2, 6, 14), 0
        if game.pressed("dig") and (hit := game.pick(Block, REACH)):
            game.remove(hit.actor)
            game.emit("dug")
        if game.pressed("build") and (hit := game.pick(Block, REACH)):
            game.emit("built", at=game.add(Block(hit.beside)))


def mason(game):  # F9 lets it play
    for action in ["jump", "build", "jump", "build", "dig", "build"] * 999:
        way = (-0.5, 0.6 - game.camera.place.length / 20)  # round the hill, 12 from its top
        yield from [Actions({action}, way, look=(0.19, 0.5 - game.camera.pitch / 24))] * 20


class MyGame(Game):
    title = "Blocks"
    canvas_size, pilots = None, {"mason": mason}
    controls = {"jump": "space", "dig": ["left mouse", "x"], "build": ["right mouse", "c"]}
    sounds = {"dug": "hit", "built": "bounce"}

    def set_up(self):
        self.add(Daylight(sun_from=222, sun_height=33, fog_start=22, fog_half=60, reach=32))
        for x, y in product(range(-24, 25), repeat=2):
            top = round(7 - hypot(x, y) / 3.3 + 2.5 * sin(x / 4 + 1) * sin(y / 5) + sin(y / 3))
            for z, looks in enumerate(["stone"] * (top - 1) + [TURF] * (top > 0)):
                shade = (1 - z % 2 / 9 - (x + y) % 2 / 30,) * 3  # so that each step shows
                self.add(Block(x, y, z, texture=looks if top > 2 else "sand", color=shade))
            if top > 2 and (x + 9 * y) % 83 == 30:  # a tree
                for i, j, k in product((-1, 0, 1), (-1, 0, 1), range(6)):
                    if i == j == 0 or k in (3, 4) or (k == 5 and i * j == 0):
                        self.add(Block(x + i, y + j, top + k, texture=TREE[k > 2]))
            if x % 3 == y % 3 == 0:
                self.add(Actor(x * 6, y * 6, size=(18, 18, 0.6), color="#2a8fd0"))  # the sea
        self.camera.first_person(self.add(Builder(-18, 6, z=3, rotation_z=-18)))


if __name__ == "__main__":
    play()
