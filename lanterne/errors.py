"""Mistakes that a person made, as opposed to faults in the program."""

import difflib
from collections.abc import Iterable
from string import Formatter
from typing import Any

MOST_CHOICES = 60  # in one sentence


class WordedError(Exception):
    """It is made as a phrase is: `Mistake("{path} is empty.", path)`."""

    def __init__(self, message: object = "", *values: object) -> None:
        super().__init__(phrase(str(message), *values) if values else message)


class Mistake(WordedError):
    """Its message is one sentence that names the cause. It is shown without a traceback."""


class Phrase(str):
    """A message in English, which remembers how it was made so that it can be translated."""

    context: str | None = None  # its msgctxt, if it has a name
    english: str
    blanks: dict[str, str]

    def __str__(self) -> str:
        return self  # so `str(error)` remembers too


def phrase(english: str, *values: object) -> Phrase:
    """The values fill the blanks in order: `phrase("{path} is empty.", path)`."""
    names = dict.fromkeys(name for _, name, _, _ in Formatter().parse(english) if name)
    blanks = dict(zip(names, values, strict=True))
    said = Phrase(english.format_map(blanks))
    said.english, said.blanks = english, {name: str(value) for name, value in blanks.items()}
    return said


def packed(text: str) -> Any:
    """For JSON, so that another process can still translate it."""
    if not isinstance(text, Phrase):
        return text
    return [text.context, text.english, *map(packed, text.blanks.values())]


def unpacked(data: Any) -> str:
    if isinstance(data, str):
        return data
    said = phrase(data[1], *map(unpacked, data[2:]))
    said.context = data[0]
    return said


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest name, or else all of them."""
    names = sorted(known)
    if nearest := difflib.get_close_matches(wrong[:80].lower(), names, n=1, cutoff=0.55):
        return phrase("did you mean {name}?", f"'{nearest[0]}'")
    if len(names) > MOST_CHOICES:
        return phrase(
            "there are {count}, such as {names}.", len(names), ", ".join(names[:: len(names) // 6])
        )
    return (
        phrase("the choices are {names}.", ", ".join(names)) if names else phrase("there are none.")
    )


def quoted(text: str) -> str:
    """A person's text, made short and safe enough to repeat in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
