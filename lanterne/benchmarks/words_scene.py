"""Actors that keep apart, tween, or carry lights in a cave. `bench words` measures it."""

from lanterne import Actor, Background, Darkness, Floor, Game, TileMap, heading

COUNT = 200
CHASE = 0  # 1, 2 or 3: one of the ways to chase the hero
TWEEN = 0  # 1, 2 or 3: of x, of scale, of alpha
CAVE = 0  # 1 for a map, 2 with a Darkness, 3 with a light on each actor


class Hero(Actor):
    def step(self, game: Game) -> None:
        self.velocity = heading(game.seconds * 0.6) * 160


class Dot(Actor):
    size = 20

    def again(self) -> None:
        part, seconds = self.game.rng.random(), self.game.rng.uniform(0.5, 1.5)
        if TWEEN == 1:
            self.tween(seconds, x=800 * part).then(self.again)
        elif TWEEN == 2:
            self.tween(seconds, scale=0.5 + part).then(self.again)
        else:
            self.tween(seconds, alpha=part).then(self.again)

    def step(self, game: "Words") -> None:
        if CHASE == 1:
            self.move_toward(game.hero, 50)
        elif CHASE == 2:
            self.move_toward(self.nearest(Hero), 50)
        elif CHASE == 3:
            self.velocity = self.direction_to(game.hero) * 50
        elif CAVE:
            self.place += heading(game.seconds * 2)


class Words(Game):
    title = "Words"

    def set_up(self) -> None:
        if CAVE:
            rows = ["".join(self.rng.choices("#.........", k=25)) for _ in range(19)]
            self.add(TileMap(rows, {"#": "stone", ".": Floor("floor")}))
        else:
            self.add(Background("stars"))
        if CAVE > 1:
            self.add(Darkness())
        self.hero = self.add(Hero(0, 0))
        given = {"keeps_apart": 20} if CHASE else {"light": 130} if CAVE == 3 else {"vx": 3}
        for number in range(COUNT):
            place = self.rng.uniform(0, 800), self.rng.uniform(0, 600)
            dot = self.add(Dot(place, texture="coin" if number % 2 else None, **given))
            if TWEEN:
                dot.again()
