"""The word that was meant, by one that is in other letters or in another language."""

import difflib
import re
from collections.abc import Iterable

from ursina import color

from lanterne.disk.files import folded
from lanterne.messages.catalogue import Sentences, languages

COLORS = [name for name, value in vars(color).items() if isinstance(value, color.Color)]
SHAPES, ARROWS = ("circle", "quad", "star", "diamond"), ("left", "right", "up", "down")
USUAL_COLORS = ("red", "green", "blue", "yellow", "black", "white", "gray", "pink", "brown", "gold")
OTHERS = ("violet", "color", "size", "model", "title", "True", "False")
# Code is in English. A translation lists what a pupil might write instead: "vert, verte".
WORDS = Sentences("in_code", {word: word for word in (*USUAL_COLORS, *SHAPES, *ARROWS, *OTHERS)})


def in_english(text: str) -> str:
    """The first of its words that is known: "bleu clair" is "blue". Or else nothing."""
    english = {
        folded(other.strip()): word
        for language in languages()
        for word, others in WORDS[language].items()
        for other in others.split(",")
    }
    return next(filter(None, map(english.get, re.split(r"[\s_-]", folded(text)))), "")


def in_other_letters(name: str, known: Iterable[str]) -> str:
    """`hero` for `Hero`."""
    return next((each for each in known if each.lower() == name.lower() and each != name), "")


def color_meant(text: str) -> str:
    if (word := in_english(text)) in COLORS:
        return word
    return "".join(difflib.get_close_matches(text[:40].lower(), COLORS, n=1, cutoff=0.75))
