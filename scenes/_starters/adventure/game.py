"""Buy the key, open the crypt, and bring back the gem."""

from functools import partial

from lanterne import Actions, Actor, Darkness, Floor, Game, Scoreboard, Sparks, TileMap, hold, play


class Hero(Actor):
    texture, hit_box, light, layer = "hero", (16, 24), 150, 3

    def step(self, game):
        self.velocity = game.actions.direction * 170
        self.animation = "run" if self.velocity.length else "idle"
        self.flip_x = self.vx < 0 if self.vx else self.flip_x
        thing = self.nearest(Thing)
        if self.distance_to(thing) < 44 and (not thing.solid or game.pressed("use")):
            thing.use(game)


class Thing(Actor):  # what is solid waits for "use"
    def use(self, game):
        game.gain(self.coins, *self.items)
        game.remove(self)


class Elder(Thing):
    texture, solid, gift = "elder", True, 5

    def use(self, game):
        question = "Ah, {name}. Our gem lies in the crypt. Will you fetch it for us?"
        if "gem" in game.bag:
            game.win("Well done, {name}!")
        else:
            game.ask(question, {"Yes": self.thank, "No": None}, who="Elder")

    def thank(self):
        self.game.tell("Take all the coins I have.", "The shop sells the key.", who="Elder")
        self.game.gain(self.gift)
        self.gift = 0


class Trader(Thing):
    texture, solid = "trader", True

    def use(self, game):
        answers = {"Key (6)": (self.sell, "key", 6), "Heart (2)": (self.sell, "heart", 2)}
        game.ask("What will it be? You have {coins} coins.", answers | {"Nothing": None}, "Trader")

    def sell(self, item, price):
        if self.game.coins < price:
            self.game.tell("You have not enough coins.", who="Trader")
        else:
            self.game.gain(-price, item)


class Door(Thing):
    solid = True

    def use(self, game):
        if "key" in game.bag:
            game.travel(self.to)
        else:
            game.tell("It is locked.")


LEGEND = {"T": "tree", "b": "bush", "w": "water", "#": "brick", "^": "roof", "X": "stone"}
LEGEND |= {":": Floor("sand"), "d": "door", "E": Elder, "S": Trader}
LEGEND["@"] = partial(Actor, texture="hero", visible=False)  # where you first come in
LEGEND["f"] = partial(Actor, texture="flower")
LEGEND["o"] = partial(Thing, texture="coin", coins=1, items=[])
LEGEND["C"] = partial(Thing, texture="chest", coins=3, items=[], solid=True)
LEGEND["G"] = partial(Thing, texture="gem", coins=0, items=["gem"], light=70, light_color="cyan")
LEGEND["i"] = partial(Actor, texture="torch", light=170, light_color="#ffc880")
LEGEND["D"] = partial(Door, texture="door", to="crypt")
LEGEND["U"] = partial(Door, texture="stairs", to="village")


def tour(game):  # F9 lets it play
    yield Actions(text="Zoé")
    for letter in "EoSDGUE":
        goal = game.all(TileMap)[0].places_of(letter)[0]
        for place in game.all(TileMap)[0].path(game.hero, goal)[: None if letter in "oG" else -1]:
            while game.hero.distance_to(place) > 3:
                yield Actions(move=game.hero.direction_to(place))
        yield from [hold("use"), hold()]
        while game.is_talking:
            yield from [hold()] * 70 + [hold("confirm"), hold()]


class MyGame(Game):
    title = "Adventure"
    canvas_size = (853, 480)
    controls = {"use": ["space", "enter", "e"]}
    music = "tune"
    sounds = {"gain": "coin", "won": "win"}
    pilots = {"tour": tour}

    def set_up(self):
        self.name, self.coins, self.bag = "", self.setup.memory.get("coins", 0), []
        self.hero = self.add(Hero(light_color="#fff0d0"))
        self.hud = [self.add(Scoreboard("Coins: {coins}")), self.add(Sparks(gain="gold"))]
        self.camera.follow(self.hero)
        self.here, self.left_at = "", {}
        self.travel("village")
        self.ask_text("What is your name, traveller?", then=self.greet)

    def greet(self, name):
        self.name = name

    def travel(self, name):  # back in a room, the hero is where he left it
        self.left_at[self.here], self.here = self.hero.place, name
        self.hero.place = self.left_at.get(name, self.hero.place)
        self.go_to(self.room, name, keep=[self.hero, self.hud])

    def room(self, name):  # on the first visit only: later, it is as it was left
        legend = LEGEND | {".": Floor("lawn" if name == "village" else "floor")}
        self.hero.place = self.add(TileMap(f"{name}.txt", legend)).places_of("@")[0]
        self.add(Darkness(0.92 if name == "crypt" else 0))

    def gain(self, coins, *items):
        self.coins += coins
        self.remember({"coins": self.coins})  # for the next go
        self.emit("gain", at=self.hero)
        for item in items:
            self.bag.append(item)
            self.hud.append(self.add(Actor(34 * len(self.bag), 70, texture=item, parallax=0)))


if __name__ == "__main__":
    play()
