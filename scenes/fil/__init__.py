"""Le Fil: one path through every lantern of a cave. There is a new cave each day."""

from lanterne.rules import Exercise

from .game import Fil

__all__ = ["Fil"]

Fil.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, allow only caves with a single solution. Are they harder?",
        fr="Dans `tuning.py`, ne gardez que les grottes à une seule solution. Sont-elles "
        "plus dures ?",
    ),
    Exercise(
        2,
        en="In `entities/fil/thread.py`, change `WINDING`, the tune that a path plays.",
        fr="Dans `entities/fil/thread.py`, changez `WINDING`, l’air que joue un chemin.",
    ),
    Exercise(
        2,
        en="In `scenery.py`, give the cave new colours.",
        fr="Dans `scenery.py`, donnez d’autres couleurs à la grotte.",
    ),
    Exercise(
        3,
        en="In `rules.py`, count the hints, and let only a cave solved without any add to "
        "the streak.",
        fr="Dans `rules.py`, comptez les indices : seule une grotte résolue sans eux "
        "allonge la série.",
    ),
    Exercise(
        4,
        en="Turn the thread red as soon as it can no longer be finished: start from "
        "`Hint.steps_back`.",
        fr="Faites rougir le fil dès qu’il ne peut plus aboutir : partez de `Hint.steps_back`.",
    ),
)
