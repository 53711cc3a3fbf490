"""Photo: a picture that only the looks use, such as one that the player has chosen."""

from pathlib import Path

from lanterne.algorithms.geometry import Rect
from lanterne.assets.pictures import SUFFIXES, read_picture
from lanterne.disk.places import PACK
from lanterne.engine.pixels import Pixels


class Photo(Pixels):
    """`Photo(rows)` makes one from rows of greys or of (red, green, blue), from 0 to 255."""

    SUFFIXES = SUFFIXES

    @classmethod
    def from_file(cls, path: Path | str, size: tuple[int, int]) -> "Photo":
        """Cropped to that size, and never stretched. It raises BadFile or OSError."""
        return cls(read_picture(Path(path)).image.fitted(size, "lanczos").on(255))

    @staticmethod
    def file_of(game: str) -> Path | None:
        """The picture on the card of one of the pack's games. An exported game has none."""
        return next((PACK / "scenes" / game).glob("picture.*"), None)

    def part(self, area: Rect, of: float = 1) -> "Photo":
        """That area of it, if the whole is `of` units wide."""
        x, y, width, height = (each * self.width / of for each in area)
        return Photo(self.crop((x, y, x + width, y + height)))
