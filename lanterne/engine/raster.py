"""What is too slow to do to a picture in Python: here, Pillow does it.

A picture is an array of rows, the top one first. Grey ones have a number for each pixel, and
coloured ones four: red, green, blue and opacity.
"""

import io
import warnings
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps

from lanterne.engine.marks import Blending, Box, Mark, TooLarge


def decoded(content: bytes, longest_side: int = 2**16, enough: float = 2**16) -> np.ndarray:
    """The coloured picture in a file. It raises ValueError.

    One that is several times larger than `enough` pixels a side may come back smaller.
    """
    formats = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=formats)
            if max(image.size) > longest_side:
                raise TooLarge
            ImageOps.exif_transpose(image, in_place=True)  # a phone notes which way up it was held
            if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            if image.mode == "RGB" and (times := int(min(image.size) / enough)) > 1:
                image = image.reduce(times)
            return np.asarray(image.convert("RGBA"))
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError, EOFError) as error:
        raise ValueError(error) from None


def resized(
    picture: np.ndarray, size: tuple[int, int], blending: Blending, part: Box | None = None
) -> np.ndarray:
    """A grey picture may be of fractions, too."""
    return np.array(Image.fromarray(picture).resize(size, Image.Resampling[blending.upper()], part))


def reduced(picture: np.ndarray, times: int) -> np.ndarray:
    """Each pixel is the average of a square of them."""
    return np.array(Image.fromarray(picture).reduce(times))


def blurred(picture: np.ndarray, radius: float) -> np.ndarray:
    return np.array(Image.fromarray(picture).filter(ImageFilter.GaussianBlur(radius)))


def drawn(side: int, marks: Iterable[Mark], background: int = 0) -> np.ndarray:
    """A grey square."""
    image = Image.new("L", (side, side), background)
    pen = ImageDraw.Draw(image)
    for kind, points, grey, width in marks:
        if kind == "line":
            pen.line(points, grey, width)
        elif kind in ("polygon", "outline"):
            pen.polygon(points, grey if kind == "polygon" else None, grey, width)
        else:
            getattr(pen, kind)(points, grey)
    return np.array(image)


def web_color(text: str) -> tuple[int, ...]:
    """Four numbers up to 255, for a colour as a web page writes it. It raises ValueError."""
    return (*ImageColor.getrgb(text), 255)[:4]
