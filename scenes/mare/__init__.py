"""La Mare: a pond at night, with no goal. Touch the water, and the lilies sing."""

from lanterne.rules import Exercise

from .game import Mare

__all__ = ["Mare"]

Mare.exercises = (
    Exercise(
        1,
        en="In `tuning.py`, make the rings twice as fast.",
        fr="Dans `tuning.py`, rendez les ronds deux fois plus rapides.",
    ),
    Exercise(
        2,
        en="In `entities/mare/lily.py`, change the scale to D minor pentatonic: D, F, G, A and C.",
        fr="Dans `entities/mare/lily.py`, passez en pentatonique de ré mineur : D, F, G, A et C.",
    ),
    Exercise(
        2,
        en="In `audio/bank/mare.py`, make the drop fall an octave and die away (lesson 7).",
        fr="Dans `audio/bank/mare.py`, la goutte doit descendre d’une octave en "
        "s’éteignant (leçon 7).",
    ),
    Exercise(
        3,
        en="Make the lily in hand push the others aside: start from `Hand.step` (lesson 3).",
        fr="Le nénuphar tenu doit écarter les autres : partez de `Hand.step` (leçon 3).",
    ),
    Exercise(
        4,
        en="Make a lily that sings send out a softer ring. What stops it going on for ever?",
        fr="Un nénuphar qui chante doit lancer un rond plus doux. Comment l’empêcher de "
        "durer sans fin ?",
    ),
)
