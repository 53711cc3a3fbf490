"""Which font draws which letter. What a font lacks comes from another, or is drawn here."""

import math
import sys
import traceback
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import fontpkg_cormorant_garamond as serif
import fontpkg_dm_sans as sans
import fontpkg_jetbrains_mono as mono
import numpy as np

from lanterne.disk.files import search
from lanterne.engine import raster
from lanterne.engine.letters import Typeface
from lanterne.engine.marks import Mark
from lanterne.engine.pixels import stamp
from lanterne.errors import phrase
from lanterne.looks.letters import EM, PixelTypeface

SANS, MONO, SERIF = sans.FAMILY, mono.FAMILY, serif.FAMILY
PIXEL = "pixel"
SYMBOL = ""  # the family of what no font of ours has
SYMBOL_WIDTH = 0.95  # times the size of the letters
TURNS = [step * math.tau / 60 for step in range(60)]
HEART = [
    (
        math.sin(t) ** 3 / 2,
        -(13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)) / 32
        - 0.08,
    )
    for t in TURNS
]
STAR = [
    (math.sin(t) * r, 0.04 - math.cos(t) * r)
    for t, r in zip(TURNS[::6], [0.55, 0.24] * 5, strict=True)
]
STEM = [(0, 0), (0.18, 0.48), (-0.18, 0.48)]
SPADE = [(0.92 * x, -0.86 * y - 0.1) for x, y in HEART]
DIAMOND = [(0, -0.52), (0.42, 0), (0, 0.52), (-0.42, 0)]
LEAVES = [
    [(x + 0.24 * math.cos(t), y + 0.24 * math.sin(t)) for t in TURNS]
    for x, y in ((0, -0.26), (-0.24, 0.08), (0.24, 0.08), (0, -0.02))
]
# Each is some outlines round (0, 0), about 1 wide. The hollow ones are not filled.
SYMBOLS = {each: [HEART] for each in "♥❤♡"} | {each: [STAR] for each in "★⭐☆"}
SYMBOLS |= {"♠": [SPADE, STEM], "♣": [*LEAVES, STEM], "♦": [DIAMOND]}
HOLLOW = "♡☆"


def located(family: str) -> str:
    """The name of a font's file becomes its path: beside the game's file, or in its `assets/`."""
    if not family.lower().endswith((".ttf", ".otf")) or Path(family).is_absolute():
        return family
    callers = [frame.f_globals for frame, _ in traceback.walk_stack(sys._getframe())]
    own = (each for each in callers if each.get("__name__", "").startswith(("scenes.", "__main__")))
    files = [each.get("__file__", "") for each in own]
    game_file = Path(files[0] if files else "game.py").absolute()
    if not (path := search(family, game_file, (".ttf", ".otf"))):
        raise ValueError(
            phrase("there is no font called {name} in {path}", repr(family), game_file.parent)
        )
    try:
        typeface(str(path), 400, 20)
    except OSError:
        raise ValueError(phrase("{name} cannot be read as a font", path.name)) from None
    return str(path)


@cache
def font_file(family: str) -> Path:
    """`fontpkg` searches every installed package, which is slow. Our own three need no search."""
    for package in (sans, mono, serif):
        if family == package.FAMILY:
            return next(file for file in package.ROOT.glob("*/*.ttf") if "Italic" not in file.name)
    if Path(family).is_absolute():
        return Path(family)
    import fontpkg

    return fontpkg.path(family)


@lru_cache(maxsize=12)  # each holds up to a megabyte
def typeface(family: str, weight: int, pixels: int) -> Typeface | PixelTypeface:
    if family == PIXEL:
        return PixelTypeface(pixels)
    # A ligature would turn the != of a line of code into ≠.
    return Typeface(font_file(family), weight, pixels, has_ligatures=family != MONO)


@lru_cache(maxsize=4096)
def has(family: str, letter: str) -> bool:
    if letter.isascii() and family in (SANS, MONO, SERIF):
        return True
    return letter.isspace() or typeface(family, 400, 20).has(letter)


def family_for(letters: str, family: str) -> str | None:
    """The first that has them all."""
    families = (family, MONO, SANS, SERIF)
    return next((each for each in families if all(has(each, one) for one in letters)), None)


def missing_from(text: str, family: str) -> list[str]:
    """The characters that would be drawn as boxes."""
    return [one for one in composed(text) if one not in SYMBOLS and not family_for(one, family)]


def font_faults(text: str, family: str) -> list[str]:
    """What `check` says of the first of those."""
    code = 'theme = Theme(family="file.ttf")'
    for letter in missing_from(text, family):
        named = f"{letter} ({unicodedata.name(letter, f'U+{ord(letter):04X}')})"
        return [phrase("no font has {letter}: bring one, with {code}", named, code)]
    return []


def composed(text: str) -> str:
    """With each accent joined to its letter, and without the mark that asks for an emoji."""
    return unicodedata.normalize("NFC", text).replace("\ufe0f", "")


def runs_of(text: str, family: str) -> list[tuple[str, str]]:
    """Its pieces, each with the family that draws it. A word keeps to one family."""
    if all(has(family, letter) for letter in text):
        return [(family, text)]
    runs = []
    for is_word, letters in groupby(composed(text), str.isalpha):
        word = "".join(letters)
        for piece in [word] if is_word and family_for(word, family) else word:
            is_symbol = piece in SYMBOLS and not has(family, piece)
            runs.append((SYMBOL if is_symbol else family_for(piece, family) or family, piece))
    return runs


def length_of(text: str, family: str, weight: int, pixels: int) -> float:
    runs = runs_of(text, family)
    length = sum(
        SYMBOL_WIDTH * pixels if own == SYMBOL else typeface(own, weight, pixels).length_of(piece)
        for own, piece in runs
    )
    return length - pixels // EM if text and runs[-1][0] == PIXEL else length  # less the last gap


@lru_cache(maxsize=64)
def picture_of(symbol: str, pixels: int) -> np.ndarray:
    """It is drawn large and then shrunk, which smooths its edges."""
    side = 4 * max(pixels, 1)
    marks = [
        Mark(
            "outline" if symbol in HOLLOW else "polygon",
            [((0.5 + 0.8 * x) * side, (0.5 + 0.8 * y) * side) for x, y in outline],
            width=side // 14 + 1,
        )
        for outline in SYMBOLS[symbol]
    ]
    return raster.reduced(raster.drawn(side, marks), 4)


def write(
    page: np.ndarray, at: tuple[float, int], text: str, family: str, weight: int, pixels: int
) -> None:
    """`at` is the left end of the line that the letters stand on."""
    x, y = at
    for own, piece in runs_of(text, family):
        if own == SYMBOL:
            corner = round(x + (SYMBOL_WIDTH - 1) * pixels / 2), round(y - 0.855 * pixels)
            stamp(page, picture_of(piece, pixels), corner, 255)
            x += SYMBOL_WIDTH * pixels
        else:
            letters, (left, top) = typeface(own, weight, pixels).printed(piece, x % 1)
            stamp(page, letters, (int(x) + left, y + top), 255)
            x += typeface(own, weight, pixels).length_of(piece)
