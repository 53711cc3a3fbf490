"""Turns letters into pixels."""

import contextlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont


class Typeface:
    def __init__(self, file: Path, weight: int, pixels: int, has_ligatures: bool = True) -> None:
        """It raises OSError if the file is not a font."""
        layout = None if has_ligatures else ImageFont.Layout.BASIC
        self._face = face = ImageFont.truetype(file, pixels, layout_engine=layout)
        wanted = {b"Weight": weight, b"Optical size": 14}
        with contextlib.suppress(OSError):  # a game's own font may have only one weight
            face.set_variation_by_axes(
                [wanted.get(a["name"] or b"", a["default"] or 0) for a in face.get_variation_axes()]
            )

    def has(self, letter: str) -> bool:
        """A font draws the same box for every letter that it lacks."""
        drawn, box = (self._face.getmask(each) for each in (letter, "\U000f0000"))
        return (drawn.size, bytes(drawn)) != (box.size, bytes(box))

    def length_of(self, text: str) -> float:
        return self._face.getlength(text)

    def printed(self, text: str, shift: float = 0) -> tuple[np.ndarray, tuple[int, int]]:
        """A grey picture, and where its corner is from the start of the line that it stands on.

        `shift` moves it to the right by a part of a pixel.
        """
        ascent, descent = (2 * each for each in self._face.getmetrics())  # with room for accents
        image = Image.new("L", (round(self.length_of(text)) + 2 * descent + 2, ascent + descent))
        ImageDraw.Draw(image).text((descent + shift, ascent), text, 255, self._face, anchor="ls")
        left, top, *_ = inked = image.getbbox() or (0, 0, 1, 1)
        return np.asarray(image.crop(inked)), (left - descent, top - ascent)
