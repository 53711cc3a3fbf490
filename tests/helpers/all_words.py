"""Two games in which the makers' words all meet: a flat one, and one in 3D."""

FLAT = """\
from lanterne import *

LEGEND = {"#": "brick", "/": Slope("grass", 0, 1), "H": Ladder("plank"), "-": OneWay("plank")}
EASES = ["linear", "in", "out", "in_out", "back", "bounce", "elastic"]


class Hero(Actor):
    gravity, texture, hit_box, light = 900, "hero", "tight", 130

    def step(self, game):
        self.vx = game.actions.direction.x * 200
        if self.on_ladder or (self.on_ground and game.held("up")):
            self.vy = game.actions.direction.y * 300
        if self.y > 600:
            self.place, self.vy = (80, 40), 0
        for bat in self.touching(Bat):
            bat.tween(0.3, game.rng.choice(EASES), alpha=0).wait(0.1).then(game.catch, bat)


class Bat(Actor):
    texture, modes, keeps_apart = "bat", ("looking", "hunting"), 20

    def step(self, game):
        self.switch_to("hunting" if self.sees(Hero) else "looking")
        if self.mode == "hunting":
            self.follow(self.nearest(Hero), 90)
        else:
            self.walk_route([(60, 40), (300, 70)], 80)


class Quest(Game):
    has_title_screen, caught, seen, name = False, 0, 0, ""

    def set_up(self):
        self.hero = self.add(Hero(80, 40))
        self.every(0.7, self.surprise)
        self.go_to(self.village, keep=[self.hero])

    def village(self):
        self.add(TileMap(["", "#     H--  #", "#  /# H    #", "############"], LEGEND))
        self.add(Button("Shop", 400, 300, on_press=self.shop))
        self.add(Text("{name} has caught {caught}", 400, 500, width=200))

    def crypt(self, depth):
        self.add(TileMap(["", "", "#    /#    #", "#" * (8 + depth)], LEGEND))
        self.add(Darkness(0.9))
        self.add(Polygon([(0, 0), (50, 0), (0, 50)])).tween(2, place=(300, 90), color="red")

    def step(self):
        hit = self.ray(self.hero, self.actions.direction, Bat) or self.pick(Bat)
        self.seen += round(hit.distance) if hit else 0

    def surprise(self):
        self.rng.choice([self.shop, self.travel, self.travel, self.hatch, self.hatch])()

    def hatch(self):
        bat = self.add(Bat(self.rng.randint(40, 300), 40, lifetime=6))
        self.add(Line(bat, self.hero, lifetime=7))
        self.camera.tween(0.5, zoom=self.rng.choice([1, 1.5]))

    def travel(self):
        keep = [self.hero, self.hero.nearest(Bat)]
        if depth := self.rng.randrange(3):
            self.go_to(self.crypt, depth, keep=keep, fresh=self.rng.random() < 0.2)
        else:
            self.go_to(self.village, keep=keep)

    def catch(self, bat):
        self.caught += 1
        self.remove(bat)
        self.camera.flash("red")
        self.remember({"caught": [self.caught, {"by": self.name}]})

    def shop(self):
        self.ask("Well?", {"Talk": self.talk, "Leave": self.travel, "No": None})

    def talk(self):
        self.tell("One", "Two", then=self.sign)

    def sign(self):
        self.ask_text("Who?", then=self.greet)

    def greet(self, name):
        self.name = name
"""

WORLD = """\
from lanterne import *


class Block(Actor):
    size, solid, texture = 1, True, "brick"


class Hero(Actor):
    size, gravity, light = (0.6, 0.6, 1.8), 28, 5

    def step(self, game):
        self.velocity = game.camera.steering * 5
        self.vz = 9 if game.pressed("jump") and self.on_ground else self.vz
        if self.z < -5:
            self.place, self.vz = (0, 0, 6), 0
        if game.pressed("dig") and (hit := game.pick(Block)):
            hit.actor.tween(0.3, rotation_x=90, rotation_y=45).then(game.remove, hit.actor)
        if game.pressed("build") and (hit := game.pick() or game.ray(self, (1, 0, -1))):
            game.add(Block(hit.beside, lifetime=20))


class Valley(Game):
    canvas_size, controls, height = None, {"jump": "space", "dig": "x", "build": "c"}, 0

    def set_up(self):
        self.hero = self.add(Hero(0, 0, 4))
        self.every(1.3, self.surprise)
        self.go_to(self.hillside, keep=[self.hero])

    def hillside(self):
        self.hills = self.add(Hills([[0, 1, 0], [2, 0, 3], [0, 1, 0]], (-12, -12, 24, 24)))
        self.add(Daylight())
        for n in range(9):
            self.add(Block(n - 4, n % 3 * 3 - 2, 1))

    def cellar(self):
        ramp = Slope("plank", 0, 1, along="y")
        self.add(TileMap(["#####", "#./.#", "#####"], {"#": "stone", "/": ramp}))
        self.add(Darkness(0.8))

    def surprise(self):
        camera = self.camera
        self.rng.choice([camera.first_person, camera.behind, camera.orbit])(self.hero)
        self.height = self.hills.height_at(self.hero.place)
        if self.rng.random() < 0.4:
            self.go_to(self.rng.choice([self.hillside, self.cellar]), keep=[self.hero])
        elif self.rng.random() < 0.3:
            self.tell("Rest a while")
"""
GAMES = {"quest": FLAT, "valley": WORLD}
