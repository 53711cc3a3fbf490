"""How results are printed: as tables, or as JSON."""

import json
from collections.abc import Sequence


def print_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())


def as_json(report: object) -> str:
    """One line. What a game reports that JSON has no form for, such as a Vec3, is shown as text."""
    return json.dumps(report, default=str)
