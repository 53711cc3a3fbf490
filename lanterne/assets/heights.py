"""From whatever was given to Hills, to rows of heights."""

from itertools import islice
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.assets.game_files import GameFiles
from lanterne.engine import raster
from lanterne.errors import phrase

MOST_ROWS = 257  # and as many in a row. A larger picture is shrunk
HIGHEST = 10_000  # units
WHITE = 10  # units: how high that is in a picture, unless the game says


def heights_from(own: GameFiles, source: Any, height: float | None) -> np.ndarray:
    """`height` is that of a 1, or of white."""
    if isinstance(source, str) and "\n" in source:
        source = [
            row.split() if " " in row.strip() else row.strip()
            for row in source.strip().splitlines()
        ]
    if isinstance(source, str | Path):
        heights = greys_of(own, source) * (WHITE if height is None else height)
    else:
        heights = numbers_of(source) * (1 if height is None else height)
    for row, column in np.argwhere(~(np.abs(heights) <= HIGHEST))[:1].tolist():
        raise not_a_height(heights[row, column].item(), row, column)
    return np.pad(heights, [(0, int(side == 1)) for side in heights.shape], "edge")  # two at least


def greys_of(own: GameFiles, name: str | Path) -> np.ndarray:
    greys = own.frames(name).bitmap.image.rows[:, :, :3].mean(axis=2, dtype=np.float32) / 255
    if max(greys.shape) > MOST_ROWS:
        rows, columns = (min(side, MOST_ROWS) for side in greys.shape)
        greys = raster.resized(greys, (columns, rows), "bilinear")
    return greys.astype(float)


def numbers_of(source: Any) -> np.ndarray:
    try:
        rows = [list(islice(row, MOST_ROWS + 1)) for row in islice(source, MOST_ROWS + 1)]
    except TypeError:
        rows = []
    if not (rows and rows[0]):
        example = "[[0, 1, 0], [0, 2, 1]]"
        raise TypeError(phrase("hills are a grey picture, or rows of numbers like {code}", example))
    if max(len(rows), *map(len, rows)) > MOST_ROWS:
        raise ValueError(phrase("hills have at most {most} rows, and as many columns", MOST_ROWS))
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            cause = phrase(
                "row {row} of the hills has {count} numbers, and the first has {first}",
                number + 1,
                len(row),
                len(rows[0]),
            )
            raise ValueError(cause)
        for column, value in enumerate(row):
            try:
                row[column] = float(value if isinstance(value, Real | str) else "")
            except (ValueError, OverflowError):
                raise not_a_height(value, number, column) from None
    return np.array(rows, float)


def not_a_height(value: object, row: int, column: int) -> ValueError:
    return ValueError(
        phrase(
            "a height is a number up to {most}, not {value}: see row {row}, column {column}",
            f"{HIGHEST:,}",
            repr(value)[:40],
            row + 1,
            column + 1,
        )
    )
