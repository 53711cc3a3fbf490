"""Checks lesson C: a class of coins, of which five lie about the screen."""

from itertools import combinations

from lanterne.lessons.coins import coins_of, hero_of, require_in_view
from lanterne.lessons.goals import Goal, Trials, Wrong


def has_a_coin(trials: Trials) -> None:
    coins_of(trials.start())


def has_its_looks(trials: Trials) -> None:
    game = trials.start()
    for coin in coins_of(game):
        if not coin.visible or min(coin.area[2:]) < 4:
            raise Wrong("It is there, but it is hidden.")
        if coin.model not in ("circle", "sphere") and not coin.texture:
            raise Wrong('It is a box. In the class `Coin`, write `model = "circle"`.')
        if not coin.texture and coin.color in ("white", hero_of(game).color):
            raise Wrong('It has no colour of its own. In its class, write `color = "yellow"`.')


def has_five(trials: Trials) -> None:
    if (count := len(coins_of(trials.start()))) < 5:
        raise Wrong("There are {count}. Each `self.add(Coin(x, y))` makes one more.", count=count)


def are_in_view(trials: Trials) -> None:
    for coin in coins_of(trials.start()):
        require_in_view(coin)


def are_apart(trials: Trials) -> None:
    game = trials.start()
    for one, other in combinations([hero_of(game), *coins_of(game)], 2):
        if one.area.overlaps(other.area):
            raise Wrong("Two things touch, at ({x:.0f}, {y:.0f}).", x=other.x, y=other.y)


GOALS = [
    Goal(has_a_coin, "The game has a `Coin`."),
    Goal(has_its_looks, "It is round, with its own colour."),
    Goal(has_five, "There are at least five."),
    Goal(are_in_view, "They are all on the screen."),
    Goal(are_apart, "None touches another, or the hero."),
]
