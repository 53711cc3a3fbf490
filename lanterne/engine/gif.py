"""The frames of a GIF or a WebP. Some browsers cannot decode them, so `export` makes an atlas."""

import io
import struct
import warnings
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageSequence

from lanterne.engine.marks import TooLarge

# Milliseconds. GIFs are made for browsers, which do the same.
_TOO_SHORT = 10
_INSTEAD = 100


def frames_in(content: bytes, longest_side: int) -> Iterator[tuple[np.ndarray, float]]:
    """Each as it is seen, with its seconds. A still picture has none. It raises ValueError."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=["GIF", "WEBP", "PNG", "JPEG", "BMP"])
        for frame in ImageSequence.Iterator(image) if getattr(image, "is_animated", 0) else ():
            if max(frame.size) > longest_side:
                raise TooLarge
            rows, duration = np.asarray(frame.convert("RGBA")), frame.info.get("duration", 0)
            yield rows, (duration if duration > _TOO_SHORT else _INSTEAD) / 1000
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError, EOFError, IndexError, struct.error) as error:
        raise ValueError(error) from None
