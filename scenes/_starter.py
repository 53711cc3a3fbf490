"""Take every gem, and keep out of the red light."""

from lanterne import Actor, Game, Patrol, Player, Rect, Room, Scoreboard, Sparks, collector, play

SPEED = 200  # px/s. Change it, save, and watch: F4 gives each of these numbers a slider
PATROL_SPEED = 110  # px/s
PATROL_REACH = 150  # px: how far it sees

ROOM = Rect(0, 0, 800, 600)  # x, y, width and height, with y going down
WALLS = [Rect(170, 160, 30, 280), Rect(600, 160, 30, 280), Rect(330, 285, 140, 30)]
GEMS = [(400, 215), (400, 385), (270, 90), (530, 510), (720, 90), (720, 510), (690, 300)]
ROUTES = [  # each level has one more patrol
    [(530, 130), (530, 470), (270, 470), (270, 130)],
    [(710, 540), (710, 60)],
    [(700, 520), (100, 520), (100, 80), (700, 80)],
]


class Gem(Actor):
    model, color, size = "star", "gold", 32

    def step(self, game):  # its rules, 60 times a second
        self.rotation_z += 1
        if self.touching(Player):
            game.remove(self)
            game.score += 1
            game.emit("gem", at=self, pitch=1 + game.score / 30)


class MyGame(Game):
    title = "Starter"
    words = {"en": {"tagline": "Take the gems unseen"}, "fr": {"tagline": "Tout prendre en douce"}}
    sounds = {"gem": "echo_fragment", "lost": "echo_spotted", "won": "echo_victory"}
    pilots = {"collector": collector(Gem)}  # F9 lets it play
    levels = len(ROUTES)
    keeps_best_time = True
    score = 0  # like any attribute, it is rewound and saved

    def set_up(self):  # at the start of each level
        self.add(Room(ROOM, WALLS, tint="#5aa9ff"))
        self.player = self.add(Player((50, 300), walls=WALLS, room=ROOM, speed=SPEED))
        for route in ROUTES[: self.level]:
            patrol = Patrol(route, self.player, walls=WALLS, speed=PATROL_SPEED, reach=PATROL_REACH)
            self.add(patrol)
        for x, y in GEMS:
            self.add(Gem(x, y))
        self.add(Sparks(gem="gold"))
        self.add(Scoreboard())

    def step(self):  # after the actors' steps
        if self.happened("spotted"):
            self.lose()
        elif not self.all(Gem):
            self.win_level()


if __name__ == "__main__":
    play()
