"""Opération Zénith: reach the barn, take the dossier and get out, quietly or not."""

from lanterne.rules import Exercise

from .game import Zenith

__all__ = ["Zenith"]

Zenith.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, give the rifle a magazine of 3 rounds. Does the pilot still win?",
        fr="Dans `tuning.py`, réduisez le chargeur à 3 balles. Le pilote gagne-t-il encore ?",
    ),
    Exercise(
        2,
        en="In `levels.py`, move the hay while you play, and watch the guards' cones in x-ray.",
        fr="Dans `levels.py`, déplacez le foin en jouant, et regardez les cônes aux rayons X.",
    ),
    Exercise(
        2,
        en="Add a guard whose route goes all round the barn.",
        fr="Ajoutez un garde dont la ronde fait le tour de la grange.",
    ),
    Exercise(
        3,
        en="Make a guard who sees a fallen comrade raise the alert: start from `Guard.watch`.",
        fr="Un garde qui voit un camarade à terre doit donner l’alerte : partez de `Guard.watch`.",
    ),
    Exercise(
        4,
        en="Make the medic give the player 5 HP a second while they are near: start from "
        "`Ally.step`.",
        fr="Le médic doit rendre 5 PV par seconde au joueur proche : partez de `Ally.step`.",
    ),
)
