"""The frames of a GIF or a WebP, where the browser could decode them (page/renderer-files.js)."""

from collections.abc import Iterator

import numpy as np

from lanterne.browser import renderer
from lanterne.engine.raster import rows_of  # type: ignore[attr-defined]


def frames_in(content: bytes, longest_side: int) -> Iterator[tuple[np.ndarray, float]]:
    for picture, milliseconds in getattr(renderer().pictureOf(content), "frames", ()):
        yield rows_of(picture, longest_side), milliseconds / 1000
