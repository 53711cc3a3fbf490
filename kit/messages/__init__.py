"""The French of messages that are written out in English: ours, and Python's own.

Python words its errors itself, so a message is known by its shape and not by a name. Each line of
the tables is a sentence with {blanks}, and a blank that holds a message is translated in its turn.
"""

import re
import sys
from functools import cache
from string import Formatter
from typing import Any

from kit.words import Narrator, named_in_english

language = "en"  # of the terminal, and of notices: the command line and the settings set it


def in_users_language(message: Any) -> str:
    if hasattr(message, "line"):  # a Problem
        return f"{message.path}:{message.line}: {message.cause(language)}"
    return translated(str(message), language)


def complain(message: Any) -> None:
    print(f"lanterne: {in_users_language(message)}", file=sys.stderr)


def translated(message: str, language: str) -> str:
    """One that is not known stays as it is."""
    answers = []
    for english, shape in shapes() if language == "fr" and len(message) < 2000 else ():
        if found := shape.fullmatch(message):
            blanks = found.groupdict()
            inner = {name: translated(blanks[name], language) for name in MESSAGES & blanks.keys()}
            answers.append(narrator().sentences[english].format(**blanks | inner))
            if inner and inner.items().isdisjoint(blanks.items()):
                return answers[-1]  # it is a sentence round another, and both are known
    return answers[0] if answers else message


MESSAGES = {"advice", "cause"}  # the blanks that hold messages. Others hold people's own text


@cache
def narrator() -> Narrator:
    from kit.messages import checks, commands, makers, python, sharing  # only if they are needed

    french = commands.FRENCH | checks.FRENCH | makers.FRENCH | sharing.FRENCH | python.FRENCH
    return Narrator(named_in_english(french), "fr")


@cache
def shapes() -> list[tuple[str, re.Pattern[str]]]:
    """The sentences with the most words of their own come first."""
    found = []
    for english in narrator().words["en"]:
        pattern, seen, words = "", set(), 0
        for text, blank, _, _ in Formatter().parse(english):
            pattern += re.escape(text) + (
                "" if not blank else f"(?P={blank})" if blank in seen else f"(?P<{blank}>.*?)"
            )
            seen.add(blank)
            words += len(text)
        found.append((-words, english, re.compile(pattern, re.DOTALL)))
    return [(english, shape) for _, english, shape in sorted(found, key=lambda each: each[0])]
