"""Turns text into a mask, in the 5×7 letters of `letters.py`."""

import unicodedata
from functools import cache, lru_cache

import numpy as np

from lanterne.looks.tints import Mask
from lanterne.pixel.letters import ACCENTS, SHEETS
from lanterne.pixel.patterns import eroded

ROWS_ABOVE, ROWS, ROWS_BELOW = 3, 7, 2  # for an accent, for a capital, and for a tail
LINE = ROWS_ABOVE + ROWS + ROWS_BELOW
SPACE = 2  # pixels, without the gap that follows every letter
SMALL_LETTERS_DROP = 2  # they are this much shorter than capitals, and so is their accent


def _mask(rows: list[str]) -> Mask:
    return np.array([[pixel == "#" for pixel in row] for row in rows], bool)


@cache
def _plain_letters() -> dict[str, Mask]:
    letters: dict[str, Mask] = dict.fromkeys(" \u00a0\u202f", np.zeros((LINE, SPACE), bool))
    for sheet in SHEETS.strip().split("\n\n"):
        for letter, *rows in zip(*map(str.split, sheet.splitlines()), strict=True):
            below = LINE - ROWS_ABOVE - len(rows)
            letters[letter] = np.pad(_mask(rows), ((ROWS_ABOVE, below), (0, 0)))
    return letters


def has(character: str) -> bool:
    plain, *accents = list(unicodedata.normalize("NFD", character))
    return plain in _plain_letters() and all(accent in ACCENTS for accent in accents)


@lru_cache(maxsize=256)
def _letter(character: str) -> Mask:
    """One that the font lacks becomes a question mark."""
    plain, *accents = list(unicodedata.normalize("NFD", character if has(character) else "?"))
    mask = _plain_letters()["ı" if plain == "i" and accents else plain].copy()
    for accent in accents:
        is_under = accent == "\N{COMBINING CEDILLA}"
        top = ROWS_ABOVE + ROWS if is_under else SMALL_LETTERS_DROP * plain.islower()
        left = max((mask.shape[1] - 3) // 2, 0)
        spot = mask[top : top + 2, left : left + 3]
        spot[:] = _mask(ACCENTS[accent].split())[:, : spot.shape[1]]
    return mask


def width_of(text: str) -> int:
    """The width of the longest line, in pixels."""
    lines = text.split("\n")
    return max(1, *(sum(_letter(each).shape[1] + 1 for each in line) - 1 for line in lines))


@lru_cache(maxsize=256)
def printed(text: str, align: float = 0.5) -> Mask:
    """Its lines are lined up on the left with an `align` of 0, and on the right with 1."""
    lines, width = text.split("\n"), width_of(text)
    page = np.zeros((LINE * len(lines), width), bool)
    for row, line in enumerate(lines):
        x = int((width - width_of(line)) * align)
        for letter in map(_letter, line):
            page[row * LINE : (row + 1) * LINE, x : x + letter.shape[1]] = letter
            x += letter.shape[1] + 1
    return page


@lru_cache(maxsize=64)
def outline(text: str, align: float = 0.5) -> Mask:
    """The pixels round the letters, which let them be read on any ground. It is 1 px larger."""
    letters = np.pad(printed(text, align), 1)
    return ~eroded(~letters) & ~letters
