"""The Cyclops' Island: steal the giant's provisions, and hold the jetty until the crew is aboard.

After Jared's game, and Jason Chew's concept of an Odyssey island.
"""

from lanterne.rules import Exercise

from .game import Cyclops

__all__ = ["Cyclops"]

Cyclops.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, slow the giant's wind-up to 2 s. Can `--autopilot reckless` win now?",
        fr="Dans `tuning.py`, le géant arme son coup en 2 s. `--autopilot reckless` gagne-t-il ?",
    ),
    Exercise(
        2,
        en="In `levels.py`, move a point of the coast while you play, and plant an olive "
        "on the path.",
        fr="Dans `levels.py`, déplacez un point de la côte en jouant, et plantez un "
        "olivier sur le chemin.",
    ),
    Exercise(
        2,
        en="In `entities/cyclops/poses.py`, give the sleeping giant another pose.",
        fr="Dans `entities/cyclops/poses.py`, changez la pose du géant endormi.",
    ),
    Exercise(
        3,
        en="Make the giant a tenth faster for each heart that the hero has lost: see "
        "`Polyphemus.walk_toward`.",
        fr="Accélérez le géant d’un dixième par cœur perdu : voyez `Polyphemus.walk_toward`.",
    ),
    Exercise(
        4,
        en="Add a mode, `dizzy`, after each charged slam: start from `Polyphemus.step` (lesson 4).",
        fr="Ajoutez un mode `dizzy` après chaque coup chargé : partez de `Polyphemus.step` "
        "(leçon 4).",
    ),
)
