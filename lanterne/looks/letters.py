"""The pixel font, as ASCII art. Each sheet starts with its letters, and has one column for each."""

import unicodedata
from functools import cache, lru_cache

import numpy as np

from lanterne.looks.tints import Mask

ROWS_ABOVE, ROWS, ROWS_BELOW = 3, 7, 2  # dots: for an accent, for a capital, and for a tail
LINE = ROWS_ABOVE + ROWS + ROWS_BELOW
EM = 10  # dots: the size of any other font whose capitals are as high
SPACE = 2  # dots, without the gap that follows every letter
SMALL_LETTERS_DROP = 2  # they are this much shorter than capitals, and so is their accent

SHEETS = """
A     B     C     D     E     F     G     H     I   J     K     L     M
.###. ####. .###. ####. ##### ##### .###. #...# ### ..### #...# #.... #...#
#...# #...# #...# #...# #.... #.... #...# #...# .#. ...#. #..#. #.... ##.##
#...# #...# #.... #...# #.... #.... #.... #...# .#. ...#. #.#.. #.... #.#.#
##### ####. #.... #...# ####. ####. #..## ##### .#. ...#. ##... #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# .#. ...#. #.#.. #.... #...#
#...# #...# #...# #...# #.... #.... #...# #...# .#. #..#. #..#. #.... #...#
#...# ####. .###. ####. ##### #.... .#### #...# ### .##.. #...# ##### #...#

N     O     P     Q     R     S     T     U     V     W     X     Y     Z
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

a    b    c    d    e    f   g    h    i   j   k    l  m     ı
.... #... .... ...# .... .## .... #... .#. ..# #... #. ..... ...
.... #... .... ...# .... #.. .... #... ... ... #... #. ..... ...
.##. ###. .### .### .##. ### .### ###. ##. .## #..# #. ####. ##.
...# #..# #... #..# #..# #.. #..# #..# .#. ..# #.#. #. #.#.# .#.
.### #..# #... #..# #### #.. #..# #..# .#. ..# ##.. #. #.#.# .#.
#..# #..# #... #..# #... #.. #..# #..# .#. ..# #.#. #. #.#.# .#.
.### ###. .### .### .### #.. .### #..# ### ..# #..# .# #.#.# ###
.... .... .... .... .... ... ...# .... ... ..# .... .. ..... ...
.... .... .... .... .... ... .##. .... ... ##. .... .. ..... ...

n    o    p    q    r    s    t   u    v     w     x    y    z    œ
.... .... .... .... .... .... ... .... ..... ..... .... .... .... .......
.... .... .... .... .... .... #.. .... ..... ..... .... .... .... .......
###. .##. ###. .### #.## .### ### #..# #...# #...# #..# #..# #### .##.##.
#..# #..# #..# #..# ##.. #... #.. #..# #...# #...# #..# #..# ...# #..#..#
#..# #..# #..# #..# #... .##. #.. #..# .#.#. #.#.# .##. #..# .##. #..####
#..# #..# #..# #..# #... ...# #.. #..# .#.#. #.#.# #..# #..# #... #..#...
#..# .##. ###. .### #... ###. .## .### ..#.. .#.#. #..# .### #### .##.###
.... .... #... ...# .... .... ... .... ..... ..... .... ...# .... .......
.... .... #... ...# .... .... ... .... ..... ..... .... .##. .... .......

0     1     2     3     4     5     6     7     8     9     %     /   Œ
.###. ..#.. .###. ####. #..#. ##### .###. ##### .###. .###. ##..# ..# .######
#...# .##.. #...# ....# #..#. #.... #.... ....# #...# #...# ##..# ..# #..#...
#...# ..#.. ....# ....# #..#. ####. #.... ...#. #...# #...# ...#. .#. #..#...
#.#.# ..#.. ..##. .###. ##### ....# ####. ...#. .###. .#### ..#.. .#. #..###.
#...# ..#.. .#... ....# ...#. ....# #...# ..#.. #...# ....# .#... .#. #..#...
#...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# #..## #.. #..#...
.###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. #..## #.. .######

. ,  : ;  ! ?     ' ’  "   (  )  -   +     =    ·  …     °   ×     _
. .. . .. # .###. # .# #.# .# #. ... ..... .... .. ..... .#. ..... ....
. .. . .. # #...# # .# #.# #. .# ... ..#.. .... .. ..... #.# #...# ....
. .. # .# # ....# . #. ... #. .# ... ..#.. #### .. ..... .#. .#.#. ....
. .. . .. # ..##. . .. ... #. .# ### ##### .... ## ..... ... ..#.. ....
. .. . .. # ..#.. . .. ... #. .# ... ..#.. #### ## ..... ... .#.#. ....
. .. # .. . ..... . .. ... #. .# ... ..#.. .... .. ..... ... #...# ....
# .# . .# # ..#.. . .. ... .# #. ... ..... .... .. #.#.# ... ..... ####
. #. . #. . ..... . .. ... .. .. ... ..... .... .. ..... ... ..... ....

<    >    «     »     ←     →     ↑     ↓     –     ✓
...# #... ..... ..... ..... ..... ..#.. ..#.. ..... ......
..#. .#.. ..... ..... ..#.. ..#.. .###. ..#.. ..... .....#
.#.. ..#. ..... ..... .#... ...#. #.#.# ..#.. ..... ....##
#... ...# .#..# #..#. ##### ##### ..#.. ..#.. ##### #..##.
.#.. ..#. #..#. .#..# .#... ...#. ..#.. #.#.# ..... ####..
..#. .#.. .#..# #..#. ..#.. ..#.. ..#.. .###. ..... .##...
...# #... ..... ..... ..... ..... ..#.. ..#.. ..... ......

[  ]  \\   `  “     ”     —       @     #     &     *     $     {   }   | ^   ~
## ## #.. #. .#..# .#..# ....... .###. .#.#. .##.. ..... ..#.. ..# #.. # .#. .....
#. .# #.. .# #..#. .#..# ....... #...# .#.#. #..#. ..#.. .#### .#. .#. # #.# .....
#. .# .#. .. #..#. #..#. ....... #.### ##### #.#.. #.#.# #.#.. .#. .#. # ... .#...
#. .# .#. .. ..... ..... ####### #.#.# .#.#. .#... .###. .###. #.. ..# # ... #.#.#
#. .# .#. .. ..... ..... ....... #.### ##### #.#.# #.#.# ..#.# .#. .#. # ... ...#.
#. .# ..# .. ..... ..... ....... #.... .#.#. #..#. ..#.. ####. .#. .#. # ... .....
## ## ..# .. ..... ..... ....... .###. .#.#. .##.# ..... ..#.. ..# #.. # ... .....
"""

# Unicode can split é into e and an accent, so five accents are enough for all of French.
ACCENTS = {
    "\N{COMBINING ACUTE ACCENT}": "..# .#.",
    "\N{COMBINING GRAVE ACCENT}": "#.. .#.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".#. #.#",
    "\N{COMBINING DIAERESIS}": "... #.#",
    "\N{COMBINING CEDILLA}": ".#. ##.",
}


class PixelTypeface:
    """It does what the Typeface of a font's file does, in square dots."""

    def __init__(self, pixels: int) -> None:
        self.dot = pixels // EM

    def has(self, letter: str) -> bool:
        return has(letter)

    def length_of(self, text: str) -> float:
        return sum(_letter(each).shape[1] for each in text) * self.dot

    def printed(self, text: str, shift: float = 0) -> tuple[np.ndarray, tuple[int, int]]:
        dots = np.hstack([_letter(each) for each in text or " "]) * np.uint8(255)
        return dots.repeat(self.dot, 0).repeat(self.dot, 1), (0, -(ROWS_ABOVE + ROWS) * self.dot)


def has(character: str) -> bool:
    plain, *accents = list(unicodedata.normalize("NFD", character))
    return plain.isspace() or (plain in _plain_letters() and set(accents) <= ACCENTS.keys())


def _mask(rows: list[str]) -> Mask:
    return np.array([[pixel == "#" for pixel in row] for row in rows], bool)


@cache
def _plain_letters() -> dict[str, Mask]:
    letters = {" ": np.zeros((LINE, SPACE), bool)}
    for sheet in SHEETS.strip().split("\n\n"):
        for letter, *rows in zip(*map(str.split, sheet.splitlines()), strict=True):
            below = LINE - ROWS_ABOVE - len(rows)
            letters[letter] = np.pad(_mask(rows), ((ROWS_ABOVE, below), (0, 0)))
    return letters


@lru_cache(maxsize=256)
def _letter(character: str) -> Mask:
    """With the gap that follows it. One that no font has becomes a question mark."""
    known = " " if character.isspace() else character if has(character) else "?"
    plain, *accents = list(unicodedata.normalize("NFD", known))
    mask = _plain_letters()["ı" if plain == "i" and accents else plain].copy()
    for accent in accents:
        is_under = accent == "\N{COMBINING CEDILLA}"
        top = ROWS_ABOVE + ROWS if is_under else SMALL_LETTERS_DROP * plain.islower()
        left = max((mask.shape[1] - 3) // 2, 0)
        spot = mask[top : top + 2, left : left + 3]
        spot[:] = _mask(ACCENTS[accent].split())[:, : spot.shape[1]]
    return np.pad(mask, ((0, 0), (0, 1)))
