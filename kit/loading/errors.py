"""Mistakes that a person made, as opposed to faults in the program."""

import difflib
from collections.abc import Iterable

MOST_CHOICES = 60  # in one sentence


class Mistake(Exception):
    """Its message is one sentence that names the cause. It is shown without a traceback."""


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest name, or else all of them."""
    names = sorted(known)
    if nearest := difflib.get_close_matches(wrong[:80].lower(), names, n=1, cutoff=0.55):
        return f"did you mean '{nearest[0]}'?"
    if len(names) > MOST_CHOICES:
        return f"there are {len(names)}, such as {', '.join(names[:: len(names) // 6])}."
    return f"the choices are {', '.join(names)}." if names else "there are none."


def quoted(text: str) -> str:
    """A person's text, made short and safe enough to repeat in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
