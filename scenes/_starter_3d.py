"""Take every gem, and keep out of the red light."""

from lanterne import Actor, Game, Meadow, Puffs, Rect, Scoreboard, Sentry, Walker, collector, play

SPEED = 10.0  # m/s. Change it, save, and watch: F4 gives each of these numbers a slider
PATROL_SPEED = 5.5  # m/s
PATROL_REACH = 7.5  # m: how far it sees

ROOM = Rect(-20, -15, 40, 30)  # a map in metres: x, y, width and height, with y going south
WALLS = [Rect(-11.5, -7, 1.5, 13), Rect(10, -7, 1.5, 13), Rect(-3.5, -0.75, 7, 1.5)]
GEMS = [(0, -4), (0, 4), (-6, -11), (6, 11), (16, -11), (16, 11), (-16, -2)]
ROUTES = [  # each level has one more patrol
    [(6.5, 8.5), (-6.5, 8.5), (-6.5, -8.5), (6.5, -8.5)],
    [(15, 11), (15, -11), (-15, -11), (-15, 11)],
]


class Gem(Actor):
    model, color, size = "diamond", "#ffc23e", 1.7

    def step(self, game):  # its rules, 60 times a second
        self.rotation_z += 1.5
        if self.touching(Walker):
            game.remove(self)
            game.score += 1
            game.emit("gem", at=self, pitch=1 + game.score / 30)


class MyGame(Game):
    title = "Starter"
    canvas_size = None  # no flat canvas: three dimensions
    words = {"en": {"tagline": "Take the gems unseen"}, "fr": {"tagline": "Tout prendre en douce"}}
    sounds = {"gem": "echo_fragment", "lost": "echo_spotted", "won": "echo_victory"}
    pilots = {"collector": collector(Gem)}  # F9 lets it play
    levels = len(ROUTES)
    keeps_best_time = True
    score = 0  # like any attribute, it is rewound and saved

    def set_up(self):  # at the start of each level
        self.add(Meadow(ROOM, WALLS, grass="#74a548"))
        self.player = self.add(Walker((-15, 5), walls=WALLS, room=ROOM, speed=SPEED, radius=1))
        for route in ROUTES[: self.level]:
            sentry = Sentry(route, self.player, walls=WALLS, speed=PATROL_SPEED, reach=PATROL_REACH)
            self.add(sentry)
        for x, y in GEMS:
            self.add(Gem(x, y))
        self.add(Puffs(gem="gold"))
        self.add(Scoreboard())

    def step(self):  # after the actors' steps
        if self.happened("spotted"):
            self.lose()
        elif not self.all(Gem):
            self.win_level()


if __name__ == "__main__":
    play()
