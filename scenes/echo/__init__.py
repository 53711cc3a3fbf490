"""Écho Lumineux: cross three dark rooms unseen, by the light of a spark."""

from lanterne.rules import Exercise

from .game import Echo

__all__ = ["Echo"]

Echo.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, double the player's speed. Is level 3 easier or harder?",
        fr="Dans `tuning.py`, doublez la vitesse du joueur. Le niveau 3 est-il plus facile "
        "ou plus dur ?",
    ),
    Exercise(
        2,
        en="In `levels.py`, add a wall to level 1, and give its patrol a route with four stops.",
        fr="Dans `levels.py`, ajoutez un mur au niveau 1, et donnez quatre arrêts à sa patrouille.",
    ),
    Exercise(
        2,
        en="In `audio/bank/echo_lumineux.py`, make the pulse rise instead of fall.",
        fr="Dans `audio/bank/echo_lumineux.py`, faites monter le son de l’onde.",
    ),
    Exercise(
        3,
        en="Make the light fade by 5 px a second, down to 40 px: start from `Light.step` "
        "(lesson 1).",
        fr="Faites faiblir la lumière de 5 px par seconde, jusqu’à 40 px : voyez "
        "`Light.step` (leçon 1).",
    ),
    Exercise(
        4,
        en="Make Shift a leap of 60 px: start from `Spark` (lesson 2).",
        fr="Faites de Maj un bond de 60 px : partez de `Spark` (leçon 2).",
    ),
    Exercise(
        4,
        en="Give the spark three lives, and lose the game with the last: start from `rules.py`.",
        fr="Donnez trois vies à l’étincelle, la dernière perdant la partie : partez de `rules.py`.",
    ),
)
