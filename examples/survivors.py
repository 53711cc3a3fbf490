"""Last three minutes against the swarm."""

from lanterne import Actions, Actor, Background, Game, Sparks, Text, heading, play

UPGRADES = {"rate": "Fire faster", "shots": "One more bolt", "pace": "Run faster", "pull": "Magnet"}


class Hero(Actor):
    texture, layer, health, rate, shots, pace, pull = "hero", 3, 100, 1, 1, 1, 1

    def step(self, game):
        self.velocity = game.actions.direction * (140 + 20 * self.pace)
        self.animation = "run" if self.velocity.length else "idle"
        if self.every(0.4 / self.rate) and (bat := self.nearest(Bat)):
            for number in range(self.shots):
                aim = self.direction_to(bat).turned(0.2 * (number - (self.shots - 1) / 2))
                game.add(Bolt(self, velocity=aim * 450)).face(self.place + aim)
        self.health -= 0.02 * len(self.touching(Bat))
        game.bar.place, game.bar.size = self.place - (0, 26), (0.4 * self.health, 4)


class Bat(Actor):
    texture, size, health, keeps_apart = "bat", 20, 2, 20

    def step(self, game):
        self.move_toward(game.hero, 50)


class Bolt(Actor):
    texture, lifetime = "shot", 1.2

    def step(self, game):
        for bat in self.touching(Bat):
            bat.health -= 1
            game.add(Text("1", bat, size=14, lifetime=0.4, vy=-50))
            if bat.health <= 0:
                game.score += 1
                game.emit("killed", at=game.add(Gem(bat)))
                game.remove(bat)


class Gem(Actor):
    texture, size = "gem", 14

    def step(self, game):
        self.move_toward(game.hero, 300 * (self.distance_to(game.hero) < 80 * game.hero.pull))
        if self.touching(game.hero):
            game.xp += 1
            game.remove(self)


def circler(game):
    while True:
        yield Actions(move=heading(game.seconds * 0.6), choose=1)


class Swarm(Game):
    sounds, pilots = {"killed": "hit", "levelled": "power_up"}, {"circler": circler}
    score, xp, rank = 0, 0, 1

    def set_up(self):
        self.add(Background("lawn", size=32, parallax=1))
        self.hero, self.bar = self.add(Hero(0, 0)), self.add(Actor(color="lime", layer=4))
        self.camera.follow(self.hero)
        self.add(Text("Rank {rank}   XP {xp}   {seconds} s", 400, 30))
        self.add(Sparks(killed="violet"))
        self.after(180, self.win)

    def step(self):
        for _ in range(min(20, 1000 - len(self.all(Bat)))):
            away = heading(self.rng.uniform(0, 6.283)) * self.rng.uniform(450, 800)
            self.add(Bat(self.hero.place + away))
        if self.xp >= 5 * self.rank:
            self.xp, self.rank = 0, self.rank + 1
            offers = self.rng.sample(list(UPGRADES), 3)
            self.ask("Rank {rank}!", {UPGRADES[name]: (self.improve, name) for name in offers})
            self.emit("levelled")
        if self.hero.health <= 0:
            self.lose()

    def improve(self, name):
        setattr(self.hero, name, getattr(self.hero, name) + 1)


play()
