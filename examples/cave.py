"""Climb out of the dark: slopes, ladders, a rope and a laser."""

from functools import partial

from lanterne import Actor, Background, Darkness, Game, Ladder, Line, Slope, TileMap, heading, play

LEVEL = """
########################################
#                                      #
#                                  F   #
#             L    o     R      #######
#          ###H######          ########
#             H                        #
#             H        Z               #
#        o    H                        #
#       /#### H    L                   #
#      /##### H                        #
# @ L /###### H          o             #
########################################
"""


class Hero(Actor):
    texture, gravity, hit_box, layer, light, rope = "hero", 1500, (14, 32), 3, 170, None

    def step(self, game):
        way = game.actions.direction
        self.vx = way.x * 180
        if self.rope:
            self.rope.spin += way.x * 2 / 60
            self.place, self.velocity = self.rope.line.end, (0, 0)
        elif self.vy > 0 and self.distance_to(self.nearest(Rope).line.end) < 24:
            self.rope = self.nearest(Rope)
        elif self.on_ladder and self.vy > -200:
            self.vy = way.y * 130
        if game.pressed("jump") and (self.on_ground or self.on_ladder or self.rope):
            self.vy, self.rope = -520, None
        self.animation = "run" if way.x else "idle"
        self.flip_x = way.x < 0 if way.x else self.flip_x
        for coin in self.touching(Coin):
            game.remove(coin)
        if self.distance_to(game.map.places_of("F")[0]) < 28:
            game.win()


class Coin(Actor):
    texture = "coin"


class Rope(Actor):
    size, color, angle, spin, line = 8, "orange", 0.8, 0, None

    def step(self, game):
        self.spin -= 9 * heading(self.angle).y / 60
        self.angle += self.spin / 60
        self.line = self.line or game.add(Line(self, self, color="orange", width=4))
        self.line.end = self.place + heading(1.57 - self.angle) * 110


class Laser(Actor):
    texture, light, light_color, line = "turret", 90, "red", None

    def step(self, game):
        hit = game.ray(self, heading(1.57 + heading(game.seconds).y), Hero)
        self.line = self.line or game.add(Line(self, self, color="red", layer=101))
        self.line.end = hit.place
        if hit.actor:
            game.lose_level()


class Cave(Game):
    controls = {"jump": "space"}

    def set_up(self):
        self.add(Background("floor", size=32, parallax=1))
        legend = {"#": "stone", "H": Ladder("ladder"), "/": Slope("stone", 0, 1), "@": Hero}
        legend |= {"o": Coin, "R": Rope, "Z": Laser, "F": partial(Actor, texture="flag")}
        legend["L"] = partial(Actor, texture="torch", light=170, light_color="#ffd9a0")
        self.map = self.add(TileMap(LEVEL, legend))
        self.camera.follow(self.all(Hero))
        self.add(Darkness(0.92))


play()
