"""Says a message in the language of the moment. `errors.phrase` makes one."""

import sys
from typing import Any

from lanterne.errors import Phrase
from lanterne.messages import python
from lanterne.messages.catalogue import catalogue

language = "en"  # of the terminal, and of notices: the command line and the settings set it
MESSAGES = {"advice", "cause"}  # the blanks that hold messages. Others hold people's own text


def in_users_language(message: Any) -> str:
    if hasattr(message, "line"):  # a Problem
        return f"{message.path}:{message.line}: {message.cause(language)}"
    return translated(str(message), language)


def complain(message: Any) -> None:
    print(f"lanterne: {in_users_language(message)}", file=sys.stderr)


def translated(message: str, language: str) -> str:
    """One that is not known stays as it is."""
    if not (known := catalogue(language)):
        return message
    if (None, message) in known:
        return known[None, message]
    said = message if isinstance(message, Phrase) else python.recognised(message)
    if said is None:
        return message
    blanks = {
        name: translated(text, language) if name in MESSAGES or isinstance(text, Phrase) else text
        for name, text in said.blanks.items()
    }
    return known.get((said.context, said.english), said.english).format_map(blanks)
