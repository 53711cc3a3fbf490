"""How results are printed: as tables, or as JSON."""

import json
from collections.abc import Sequence

from lanterne import messages
from lanterne.disk.reports import simplified


def print_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())


def as_json(report: object) -> str:
    return json.dumps(simplified(report))


def say(message: object, before: str = "") -> None:
    """Print a message, which is written in English, in the user's language."""
    print(before + messages.in_users_language(message))


def said(*words: str) -> list[str]:
    return list(map(messages.in_users_language, words))
