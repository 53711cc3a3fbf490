"""Luciole: a firefly goes down through ten dark caves. Her light is her life."""

from lanterne.rules import Exercise

from .game import Luciole

__all__ = ["Luciole"]

Luciole.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, change the drain until the pilot wins the first cave one time "
        "in two (lesson 8).",
        fr="Dans `tuning.py`, réglez l’usure : le pilote doit gagner la grotte 1 une fois "
        "sur deux (leçon 8).",
    ),
    Exercise(
        2,
        en="In `entities/pixel_art.py`, draw another firefly.",
        fr="Dans `entities/pixel_art.py`, dessinez une autre luciole.",
    ),
    Exercise(
        2,
        en="In `levels.py`, give the moss caves pools, and new colours.",
        fr="Dans `levels.py`, donnez des bassins et d’autres couleurs aux grottes de mousse.",
    ),
    Exercise(
        3,
        en="Make moths afraid of water, as shades are: start from `Creature.head_for`.",
        fr="Faites craindre l’eau aux phalènes, comme aux ombres : partez de `Creature.head_for`.",
    ),
    Exercise(
        4,
        en="Find the shortest way to a dark lantern, and show it in x-ray (lesson 5).",
        fr="Trouvez le plus court chemin vers une lanterne éteinte, et montrez-le aux "
        "rayons X (leçon 5).",
    ),
    Exercise(
        4,
        en="In `pilot.py`, teach the pilot to flash when three moths drink. Does it win "
        "more often?",
        fr="Dans `pilot.py`, faites lancer l’éclat quand trois phalènes boivent. Gagne-t- "
        "il plus souvent ?",
    ),
)
