"""A game with only plain attributes, which does all that makes them hard to bring back."""

PLAIN_GAME = '''\
"""Nothing here is declared."""

from collections import Counter, deque
from enum import Enum

from lanterne.algorithms.ground import Ground
from lanterne import Actor, Disc, Game, GameEntity, Player, Point, Rect, Style, Text, color

SPEED = 120  # px/s
HALF = SPEED / 2
COINS = [(200, 300), (300, 300), (500, 100), (700, 500)]


class Mood(Enum):
    CALM = 1
    CROSS = 2


class Card:
    def __init__(self, number):
        self.number, self.turns = number, 0


def drift(shot):
    shot.vy += 1


class Coin(Actor):
    color = "gold"
    worth = 1

    def step(self, game):
        if self.touching(Hero):
            game.remove(self)
            game.coins.remove(self)
            game.last_coin = self  # it is out of the cast, and is still read
            game.score += self.worth


class Shot(Actor):
    size = 6

    def __init__(self, owner, steer):
        super().__init__(owner, vx=HALF)
        self.owner, self.steer = owner, steer
        self.after(1.5, self.fade)

    def step(self, game):
        self.steer(self)
        game.sum += self.owner.x + bool(self.owner)

    def fade(self):
        self.game.remove(self)


class Enemy(Actor):
    seen = []

    def step(self, game):
        self.move_toward(game.hero, 40)
        self.face(game.hero)
        self.seen[:] = [*self.seen[-2:], round(self.x)]
        if self.every(0.4):
            game.add(Shot(self, drift))
        if self.after(1):
            game.remove(self)


class Hero(Actor):
    def __init__(self, x, y):
        super().__init__(x, y)
        self.trail, self.halo, self.glow = deque(maxlen=4), None, 0

    def step(self, game):
        self.velocity = game.actions.direction * SPEED + (30, 0)
        self.x %= 800
        self.y %= 600
        self.trail.append(self.place)

    def build(self):
        super().build()
        self.halo = Disc(self, 4, Style(color.red))

    def draw(self):
        self.glow += 1
        self.halo.y = self.glow % 3


class Counting(GameEntity):
    def __init__(self, coins):
        super().__init__()
        self.coins, self.count = coins, 0  # the very list that the game has

    def step(self, game):
        self.count += len(self.coins)


class Friend(Player):
    naps = 0

    def step(self, game):
        self.x += 0.25
        self.naps += self.every(0.5)


class Plain(Game):
    title = "Plain"
    levels = 3
    score = 0
    log = []

    def set_up(self):
        self.ground = Ground(Rect(0, 0, 8, 8), [], Point(2, 2))
        self.double = lambda number: 2 * number
        self.began, self.sum, self.mood, self.tally = self.seconds, 0, Mood.CALM, Counter()
        self.hero = self.add(self.hero if hasattr(self, "hero") else Hero(100, 300))
        self.coins = [self.add(Coin(x, y)) for x, y in COINS]
        self.counting = self.add(Counting(self.coins))
        self.friend = self.add(Friend((10, 10)))
        self.door, self.reserve = self.add(Actor(400, 50)), [Enemy(0, y) for y in (0, 99, 200)]
        self.cards = [Card(number) for number in range(3)]
        self.chosen, self.last_coin = self.cards[0], None
        self.add(Text("Score: {score}", 400, 30))
        self.every(0.7, self.send_enemy)

    def send_enemy(self):
        self.add(self.reserve.pop() if self.reserve else Enemy(self.rng.randint(0, 800), 0))

    def step(self):
        if self.every(0.9):
            self.remove(self.door) if self.door else self.add(self.door)
            self.chosen = self.rng.choice(self.cards)
            self.log.append(self.double(self.ticks))
        if self.every(0.25):
            self.chosen.turns += 1
            self.tally[self.chosen.number] += 1
        if self.pressed("confirm"):
            self.mood, self.presses = Mood.CROSS, getattr(self, "presses", 0) + 1
        if self.after(6) and self.level < 3:
            self.win_level()

    def report(self):
        return super().report() | {
            "cast": [[each.name, round(each.x, 3)] for each in self.all(Actor)],
            "coins": [coin.name for coin in self.coins],
            "last": self.last_coin is not None and [self.last_coin.x, bool(self.last_coin)],
            "seen": [enemy.seen[:] for enemy in self.all(Enemy) + self.reserve],
            "others": [self.counting.count, self.friend.x, self.friend.naps, self.mood.name],
            "cards": [[card.turns for card in self.cards], self.tally.most_common(), self.log[:]],
            "trail": repr(self.hero.trail),
        }
'''
