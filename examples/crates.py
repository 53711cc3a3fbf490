"""Drop five rocks, and knock every crate off the ledge."""

import math

import pymunk

from lanterne import TICK, Actions, Actor, Background, Game, Point, Sparks, Text, play

GRAVITY = 900  # px/s²
ROCK_MASS = 12
FLOORS = 4
CRANE_SPEED = 300  # px/s


class Loose(Actor):
    """pymunk moves it. The actor only shows where it has got to."""

    def drop_into(self, space, shape, mass):
        shape.mass, shape.friction, shape.elasticity = mass, 0.5, 0.3
        self.body = shape.body
        self.body.position = self.x, self.y
        space.add(self.body, shape)

    def step(self, game):
        self.x, self.y = self.body.position
        self.rotation_z = math.degrees(self.body.angle)
        if self.y > 640:
            game.space.remove(self.body, *self.body.shapes)
            game.emit("fell", at=(self.x, 590))
            game.remove(self)


class Crate(Loose):
    texture, size = "crate", 40


class Rock(Loose):
    texture, size = "rock", 48


def pilot(game):
    while True:
        crate = min(game.all(Crate), key=lambda each: each.y)
        x = crate.x + (24 if crate.x < 400 else -24)
        yield Actions(tap=Point(x, 0))
        yield from [Actions()] * 150


class Crates(Game):
    title = "Crates"
    sounds = {"dropped": "jump", "fell": "coin", "won": "win", "lost": "lose"}
    pilots = {"crane": pilot}

    def set_up(self):
        self.rocks, self.waited = 5, 0
        self.space = pymunk.Space()
        self.space.gravity = 0, GRAVITY
        ledge = pymunk.Segment(self.space.static_body, (368, 500), (432, 500), 10)
        ledge.friction = 0.6
        self.space.add(ledge)

        self.add(Background("sky"))
        self.add(Actor(400, 500, size=(84, 20), color="#7a8699"))
        self.crane = self.add(Actor(400, 70, texture="rock", size=48))
        for floor in range(FLOORS):
            for x in (379, 421):
                box = pymunk.Poly.create_box(pymunk.Body(), (40, 40))
                self.add(Crate(x, 470 - 40 * floor)).drop_into(self.space, box, 1)
        self.add(Text("Rocks: {rocks}", 90, 30))
        self.add(Sparks(fell="gold"))

    def step(self):
        tap = self.actions.tap
        self.crane.x = (
            tap.x if tap else self.crane.x + self.actions.direction.x * CRANE_SPEED * TICK
        )
        if self.rocks and (tap or self.pressed("confirm")):
            ball = pymunk.Circle(pymunk.Body(), 24)
            self.add(Rock(self.crane)).drop_into(self.space, ball, ROCK_MASS)
            self.rocks -= 1
            self.crane.visible = self.rocks > 0
            self.emit("dropped")
        self.space.step(TICK)
        self.waited += 0 if self.rocks else TICK
        if not self.all(Crate):
            self.win()
        elif self.waited > 5:
            self.lose()


play()
