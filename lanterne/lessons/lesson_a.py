"""Checks lesson A: the script shows a coin, which is round, yellow, small and in view."""

import colorsys

from lanterne.lessons.goals import Goal, Wrong
from lanterne.lessons.script_trials import ScriptTrials

RIGHT_EDGE, TOP_EDGE = 7, 4  # of what the window shows


def is_there(trials: ScriptTrials) -> None:
    coin = trials.entity("coin")
    if coin is trials.entity("hero"):
        raise Wrong("`coin` is only another name for the hero. Make a new one, with `Entity(`.")
    if not (coin.enabled and coin.visible and coin.alpha > 0.2):
        raise Wrong("It is there, but it is hidden.")


def is_round(trials: ScriptTrials) -> None:
    coin = trials.entity("coin")
    if not coin.model or not coin.model.name.startswith(("circle", "sphere", "icosphere")):
        raise Wrong('Its `model` is not round. Write `model="circle"`.')
    if abs(abs(coin.scale_x) - abs(coin.scale_y)) > 0.01:
        raise Wrong("It is an oval. Give `scale` only one number.")


def is_yellow(trials: ScriptTrials) -> None:
    hue, strength, light = colorsys.rgb_to_hsv(*tuple(trials.entity("coin").color)[:3])
    if not (40 <= hue * 360 <= 70 and strength > 0.4 and light > 0.5):
        raise Wrong("It has another colour. Write `color=color.yellow`.")


def is_small(trials: ScriptTrials) -> None:
    coin, hero = (abs(trials.entity(name).scale_x) for name in ("coin", "hero"))
    if coin >= hero:
        raise Wrong("Its `scale` is {coin:g}, and the hero's is {hero:g}.", coin=coin, hero=hero)
    if coin < 0.1:
        raise Wrong("With a `scale` under 0.1, it is too small to be seen.")


def is_in_view(trials: ScriptTrials) -> None:
    coin, hero = trials.entity("coin"), trials.entity("hero")
    if abs(coin.x) > RIGHT_EDGE or abs(coin.y) > TOP_EDGE or abs(coin.z) > 10:
        raise Wrong("It is outside the window, where x goes from -7 to 7, and y from -4 to 4.")
    apart = (
        abs(coin.x - hero.x) - abs(hero.scale_x) / 2,
        abs(coin.y - hero.y) - abs(hero.scale_y) / 2,
    )
    if max(apart) < abs(coin.scale_x) / 2:
        raise Wrong("It touches the hero. Give it another `x`, or another `y`.")


GOALS = [
    Goal(is_there, "There is an entity called `coin`."),
    Goal(is_round, "It is round."),
    Goal(is_yellow, "It is yellow."),
    Goal(is_small, "It is smaller than the hero."),
    Goal(is_in_view, "It is in view, away from the hero."),
]
