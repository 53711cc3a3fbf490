"""Which font draws which letter. What a font lacks comes from another, or is drawn here."""

import contextlib
import math
import sys
import traceback
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import fontpkg_cormorant_garamond as serif
import fontpkg_dm_sans as sans
import fontpkg_jetbrains_mono as mono
from PIL import Image, ImageDraw, ImageFont

from lanterne.disk.files import search
from lanterne.errors import phrase

SANS, MONO, SERIF = sans.FAMILY, mono.FAMILY, serif.FAMILY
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
SYMBOLS: dict[str, list[Any]] = dict.fromkeys("♥❤♡", [HEART]) | dict.fromkeys("★⭐☆", [STAR])  # noqa: RUF024
SYMBOLS |= {"♠": [SPADE, STEM], "♣": [*LEAVES, STEM], "♦": [DIAMOND]}
HOLLOW = "♡☆"


def located(family: str) -> str:
    """The name of a font's file becomes its path: beside the game's file, or in its `assets/`."""
    if not family.lower().endswith((".ttf", ".otf")) or Path(family).is_absolute():
        return family
    callers = [frame.f_globals for frame, _ in traceback.walk_stack(sys._getframe())]
    files = [
        each.get("__file__", "")
        for each in callers
        if each.get("__name__", "").startswith(("scenes.", "__main__"))
    ]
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
def typeface(family: str, weight: int, pixels: int) -> ImageFont.FreeTypeFont:
    # The basic layout has no ligatures, which would turn the != of a line of code into ≠.
    layout = ImageFont.Layout.BASIC if family == MONO else None
    face = ImageFont.truetype(font_file(family), pixels, layout_engine=layout)
    wanted = {b"Weight": weight, b"Optical size": 14}
    with contextlib.suppress(OSError):  # a game's own font may have only one weight
        axes = face.get_variation_axes()
        face.set_variation_by_axes([wanted.get(a["name"] or b"", a["default"] or 0) for a in axes])
    return face


@lru_cache(maxsize=4096)
def has(family: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks."""
    if letter.isascii() and family in (SANS, MONO, SERIF):
        return True
    drawn, box = (typeface(family, 400, 20).getmask(each) for each in (letter, "\U000f0000"))
    return letter.isspace() or (drawn.size, bytes(drawn)) != (box.size, bytes(box))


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
    return [
        phrase(
            "no font has {letter}: bring one, with {code}",
            f"{letter} ({unicodedata.name(letter, f'U+{ord(letter):04X}')})",
            code,
        )
        for letter in missing_from(text, family)[:1]
    ]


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
    return sum(
        SYMBOL_WIDTH * pixels if own == SYMBOL else typeface(own, weight, pixels).getlength(piece)
        for own, piece in runs_of(text, family)
    )


@lru_cache(maxsize=64)
def picture_of(symbol: str, pixels: int) -> Image.Image:
    """It is drawn large and then shrunk, which smooths its edges."""
    side = 4 * max(pixels, 1)
    image = Image.new("L", (side, side))
    for outline in SYMBOLS[symbol]:
        corners = [((0.5 + 0.8 * x) * side, (0.5 + 0.8 * y) * side) for x, y in outline]
        ImageDraw.Draw(image).polygon(
            corners, None if symbol in HOLLOW else 255, 255, side // 14 + 1
        )
    return image.reduce(4)


def write(
    pen: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    family: str,
    weight: int,
    pixels: int,
) -> None:
    """`at` is the left end of the line that the letters stand on."""
    x, y = at
    for own, piece in runs_of(text, family):
        if own == SYMBOL:
            corner = round(x + (SYMBOL_WIDTH - 1) * pixels / 2), round(y - 0.855 * pixels)
            pen.bitmap(corner, picture_of(piece, pixels), 255)
            x += SYMBOL_WIDTH * pixels
        else:
            pen.text((x, y), piece, 255, typeface(own, weight, pixels), anchor="ls")
            x += typeface(own, weight, pixels).getlength(piece)
