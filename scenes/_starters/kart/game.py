"""Three laps, against the clock and the ghost of your best race."""

from math import atan, cos, degrees, sin, tau

from lanterne import Actions, Actor, Daylight, Game, Hills, Point, Rect, Scoreboard, Slope, TileMap
from lanterne import Model, Scenery, ball, box, clamp, lathe, play, rod

SPEED, STEERING, LAPS, RED = 26, 95, 3, "#e8402f"  # units a second, and degrees a second
ROUND = [n * tau / 64 - 0.4 for n in range(65)]
ROAD = [Point(23 + 80 * sin(a), max(46 - 52 * cos(a) + 3 * a * sin(2 * a), 0)) for a in ROUND]


def height(x, y):  # it is level in the north, where the ramps are, and rises all round
    rim = 20 * clamp(Point(x - 25, y - 50).length / 35 - 2.7) * (1 + sin(x / 13 + y / 17) / 3)
    return rim + (4 + 4 * sin(x / 15) * cos(y / 19)) * clamp((y - 12) / 30)


class Kart(Actor):
    size, gravity, speed, passed = 1.8, 40, 0, 0  # the last counts places of the road

    def step(self, game):
        way, aim, ground = game.actions.direction, game.road[self.passed % 64], game.hills.height_at
        grip = 1 if min(map(self.distance_to, game.road)) < 7.5 else 0.4  # grass is slow
        self.speed += (clamp(-2 * way.y, -0.4, 1) * SPEED * grip - self.speed) / 40
        self.rotation_z += way.x * STEERING / 60 * clamp(self.speed / 6, -1, 1)
        self.velocity = self.facing * self.speed
        if self.on_ground and game.map.letter_at(self) == "/" and self.z > 1.2:  # a ramp's top
            self.vz = self.speed / 2
            game.emit("jump")
        climb = ground(self.place + self.facing) - ground(self) + self.vz / 40
        self.rotation_y += (degrees(atan(climb)) - self.rotation_y) / 4
        self.rotation_x = degrees(ground(self.place + self.facing.turned(tau / 4)) - ground(self))
        self.passed += self.distance_to(aim) < 14
        if self.distance_to(aim) > 45:  # it is lost: back to the road
            self.place, self.z, self.speed = aim, ground(aim) + 3, 0
            self.face(game.road[self.passed % 64 + 1])

    def build(self):
        body = box((1.3, 0.4, 2.5), RED, (0, 0.5, 0), 0.8) + box((1.7, 0.1, 0.4), RED, (0, 1, -1))
        body += ball(0.9, "#24304a", (0, 0.9, -0.2)) + ball(0.75, "white", (0, 1.55, -0.2), 0, 2)
        wheel = rod((0.6, 0.4, 0.85), (1.05, 0.4, 0.85), 0.4, "#22222a", sides=12)
        Model(self, body + (wheel + wheel.moved(z=-1.65)).paired())


class Tree(Actor):
    size, solid, tints = (1, 1, 6), True, ("#3f7d45", "#d98f35")

    def build(self):
        leaves = lathe([(0, 1.5), (2.4, 1.5), (1, 4), (1.8, 4), (0, 8)], self.color, 7).speckled()
        Scenery(self, rod((0, -1, 0), (0, 2, 0), 0.4, "#6b4a2f") + leaves)


def racer(game):  # F9 lets it play
    while kart := game.kart:
        way = kart.direction_to(game.road[kart.passed % 64]).turned(-kart.facing.angle)
        yield Actions(move=(round(clamp(3 * way.angle, -1, 1), 1), -1))


class MyGame(Game):
    title = "Kart"
    canvas_size, pilots, keeps_best_time, lap = None, {"racer": racer}, True, 1
    sounds = {"jump": "jump", "won": "win"}

    def set_up(self):  # the whole circuit is laid out from the map's +
        self.add(Daylight(sun_height=32))
        self.map = self.add(TileMap(["+  /     /"], {"/": Slope("#f0641e", 0, 0.3), "+": None}, 5))
        self.road = road = [self.map.places_of("+")[0] + place for place in ROAD]
        rows = [[height(x, y) for x in range(-115, 166, 5)] for y in range(-90, 191, 5)]
        self.hills = self.add(Hills(rows, Rect(*self.map.places_of("+")[0] - (115, 90), 280, 280)))
        for width, tint in ((14, "#f0e2c0"), (12, "#5d606c"), (0.4, "#f0e2c0")):
            self.hills.paint(road, width, tint)
        self.hills.paint([road[1] - (0, 5), road[1] + (0, 5)], 1.2, "white")  # the finish
        for place in road:
            at = place.toward(self.hills.area.center, self.rng.choice([24, 16, -15, -22]))
            self.add(Tree(at, z=self.hills.height_at(at), color=self.rng.choice(Tree.tints)))
        self.kart = self.add(Kart(road[0]))
        self.camera.behind(self.kart, distance=9)
        self.add(Scoreboard("Lap {lap}  ·  {seconds} s"))

    def step(self):
        self.lap = clamp((self.kart.passed - 3) // 64 + 1, 1, LAPS)
        if self.kart.passed - 3 >= 64 * LAPS:
            self.win()

    def ghost_place(self):  # your best race is shown as a pale copy of this actor
        return self.kart


if __name__ == "__main__":
    play()
