"""The words that `raster` is spoken to in, on a desktop and in a page."""

from typing import Literal, NamedTuple

type Box = tuple[float, float, float, float]  # left, top, right, bottom
type Blending = Literal["nearest", "box", "bilinear", "bicubic", "lanczos"]


class TooLarge(ValueError):
    """A picture has more pixels than are allowed."""


class Mark(NamedTuple):
    """A rectangle or an ellipse has two points: the corners of its box."""

    kind: Literal["line", "polygon", "outline", "rectangle", "ellipse"]
    points: list[tuple[float, float]]
    grey: int = 255
    width: int = 1
