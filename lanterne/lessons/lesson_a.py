"""Checks lesson A: a coin, which is round, yellow, small and in the bottom right."""

import colorsys
from collections.abc import Callable
from functools import partial

from lanterne.lessons.coins import hero_of, require_in_view
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.looks.colors import numbers_of
from lanterne.rules.actor import Actor
from lanterne.rules.known_looks import BALLS


def is_there(coin: Actor) -> None:
    if not (coin.visible and coin.alpha > 0.2):
        raise Wrong("It is there, but it is hidden.")
    require_in_view(coin)


def is_round(coin: Actor) -> None:
    if coin.model not in BALLS:
        raise Wrong('Inside its brackets, add a comma and `model="circle"`.')
    if abs(coin.area.width - coin.area.height) > 1:
        raise Wrong("It is an oval. Give `size` only one number.")


def is_yellow(coin: Actor) -> None:
    hue, strength, light = colorsys.rgb_to_hsv(*numbers_of(coin.color)[:3])
    if not (40 <= hue * 360 <= 70 and strength > 0.4 and light > 0.5):
        raise Wrong('It has another colour. Inside its brackets, write `color="yellow"`.')


def is_small(coin: Actor) -> None:
    own, heros = coin.area.width, hero_of(coin.game).area.width
    if own >= heros:
        raise Wrong("Its `size` is {coin:g}, and the hero's is {hero:g}.", coin=own, hero=heros)
    if own < 4:
        raise Wrong("With a `size` under 4, it is too small to be seen.")


def is_bottom_right(coin: Actor) -> None:
    middle_x, middle_y = (side // 2 for side in coin.game.canvas_size or (0, 0))
    if coin.x <= middle_x:
        raise Wrong("Its x is {x:g}. The right half begins after {half}.", x=coin.x, half=middle_x)
    if coin.y <= middle_y:
        raise Wrong("Its y is {y:g}. y counts from the top: lower down, it is larger.", y=coin.y)


TESTS: list[Callable[[Actor], None]] = [is_there, is_round, is_yellow, is_small, is_bottom_right]


def coin_that(last: Callable[[Actor], None], trials: Trials) -> None:
    """The pupil may have added other things too: the coin is the one that gets furthest."""
    game = trials.start()
    hero = hero_of(game)
    if not (coins := [each for each in game.all(Actor) if each is not hero]):
        raise Wrong("Under the hero's line, in line with it, write `self.add(Actor(500, 300))`.")
    for test in TESTS[: TESTS.index(last) + 1]:
        faults = []
        for coin in coins[:]:
            try:
                test(coin)
            except Wrong as wrong:
                faults.append(wrong)
                coins.remove(coin)
        if not coins:
            raise faults[-1]


GOALS = [
    Goal(partial(coin_that, is_there), "There is a coin on the screen."),
    Goal(partial(coin_that, is_round), "It is round."),
    Goal(partial(coin_that, is_yellow), "It is yellow."),
    Goal(partial(coin_that, is_small), "It is smaller than the hero."),
    Goal(partial(coin_that, is_bottom_right), "It is at the bottom, on the right."),
]
