"""Taquin 10×10: slide 99 tiles back into order."""

from lanterne.rules import Exercise

from .game import Taquin

__all__ = ["Taquin"]

Taquin.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, make the board 4 tiles wide, and shuffle it with only 10 moves.",
        fr="Dans `tuning.py`, passez à 4 tuiles de côté, et mélangez en 10 coups seulement.",
    ),
    Exercise(
        2,
        en="In `entities/taquin/pieces.py`, give another colour to the tiles that are home.",
        fr="Dans `entities/taquin/pieces.py`, colorez autrement les tuiles qui sont à leur place.",
    ),
    Exercise(
        3,
        en="In `rules.py`, make each hint add ten seconds to the clock.",
        fr="Dans `rules.py`, faites coûter dix secondes à chaque indice.",
    ),
    Exercise(
        3,
        en="Deal the tiles at random, and keep only a board that can be solved (lesson 6).",
        fr="Distribuez les tuiles au hasard, en ne gardant qu’un plateau soluble (leçon 6).",
    ),
    Exercise(
        4,
        en="Let one tap slide a whole line of tiles toward the hole: start from `NumberTile.step`.",
        fr="D’un seul clic, faites glisser toute une ligne vers le trou : partez de "
        "`NumberTile.step`.",
    ),
)
