"""What a `texture` can be: the name of a picture, a Sheet of frames, or Art made of letters."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.disk.files import BadFile, refuse_if_larger
from lanterne.engine import raster
from lanterne.engine.marks import TooLarge
from lanterne.engine.pixels import Pixels
from lanterne.errors import phrase, suggest
from lanterne.looks import sprite
from lanterne.looks.colors import AnyColor, as_color
from lanterne.looks.sprites import Bitmap

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
MOST_PIXELS, MOST_MEGABYTES = 4096, 32  # along a side; of the file
OPTIONS = ("frame", "fps", "once", "margin", "spacing")  # a Sheet's other words are animations
# What other tools call a margin or a spacing.
GAPS = re.compile(r"(?i)padding|^(pad|gaps?|gutter|border|offset|extrude|space|separation)_?[xy]?$")

type Picture = str | Path | Art
type Part = int | str  # of an animation: the number of a frame, or a name from its file
type Animations = dict[Part, tuple[int, ...]]


@dataclass(frozen=True, init=False)
class Art:
    """A picture in which each letter is a pixel, and a dot is see-through.

    Frames that are drawn side by side, with spaces between them, are played in a loop.
    """

    text: str
    inks: tuple[tuple[str, tuple[float, ...]], ...]
    zoom: float  # units for each letter

    def __init__(
        self, text: str, inks: dict[str, AnyColor] | None = None, zoom: float = 4, **more: AnyColor
    ) -> None:
        colors = tuple((key, tuple(as_color(c))) for key, c in ((inks or {}) | more).items())
        vars(self).update(text=text, inks=colors, zoom=zoom)
        frames_of_art(self)  # so that a mistake is found at this line


@dataclass(frozen=True, init=False)
class Sheet:
    """A picture cut into frames of one size. They are numbered from 0, as words are read.

    `Sheet("hero.png", (16, 16), idle=0, run=[1, 2, 3])`. An actor's `animation` chooses one.
    The picture may also be a list of files, a folder, a GIF, or the JSON or XML of an atlas.
    """

    picture: Picture | tuple[Picture, ...]
    frame: tuple[int, int] | None
    fps: float
    once: tuple[str, ...]  # the animations that stop at their last frame
    animations: tuple[tuple[str, tuple[Part, ...]], ...]
    margin: tuple[int, int] = (0, 0)
    spacing: tuple[int, int] = (0, 0)
    has_own_fps: bool = False  # it then ignores the durations that are in its file

    def __init__(
        self,
        picture: Picture | Iterable[Picture],
        frame: int | tuple[int, int] | None = None,
        fps: float | None = None,
        once: str | Iterable[str] = (),
        **words: Part | Iterable[Part],
    ) -> None:
        sides = (frame, frame) if isinstance(frame, int) else frame and tuple(frame)
        if sides and not (len(sides) == 2 and all(type(n) is int and n > 0 for n in sides)):
            raise ValueError(
                phrase("a frame is a width and a height like (16, 16), not {value}", repr(frame))
            )
        for name in ("margin", "spacing"):
            is_an_animation = isinstance(words.get(name), list | range)
            vars(self)[name] = gap_of(name, 0 if is_an_animation else words.pop(name, 0))
        stopping = (once,) if isinstance(once, str) else tuple(once)
        vars(self).update(picture=pictures_of(picture), frame=sides, once=stopping)
        vars(self).update(fps=10 if fps is None else fps, has_own_fps=fps is not None)
        vars(self).update(animations=tuple((n, parts_of(n, each)) for n, each in words.items()))

    def cells_in(self, width: int, height: int) -> list[Rect]:
        """With no size of frame, a picture is one row of squares."""
        side = max(min(width - 2 * self.margin[0], height - 2 * self.margin[1]), 1)
        across, down = self.frame or (side, side)
        lefts = starts_along(width, across, self.margin[0], self.spacing[0])
        tops = starts_along(height, down, self.margin[1], self.spacing[1])
        if not (lefts and tops):
            raise ValueError(
                phrase(
                    "a frame of {size} does not fit in a picture of {whole}",
                    f"{across}×{down}",
                    f"{width}×{height}",
                )
            )
        if (lefts[-1] + across, tops[-1] + down) != (width, height):  # perhaps for a misspelt gap
            for name, parts in self.animations:
                if len(parts) == 1 and get_close_matches(name, ("margin", "spacing"), cutoff=0.75):
                    raise no_animation(name)
                if len(parts) <= 2 and GAPS.search(name):
                    advice = phrase("write margin= for the edge, and spacing= between frames")
                    raise ValueError(
                        phrase("a Sheet has no option {name}: {advice}", repr(name), advice)
                    )
        return [Rect(x, y, across, down) for y in tops for x in lefts]


def pictures_of(given: Picture | Iterable[Picture]) -> Picture | tuple[Picture, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return given
    if (found := tuple(given)) and all(isinstance(each, str | Path | Art) for each in found):
        return found
    raise ValueError(phrase("a list of pictures looks like {code}", '["a.png", "b.png"]'))


def gap_of(name: str, value: object) -> tuple[int, int]:
    match value if isinstance(value, tuple) else (value, value):
        case (int(across), int(down)) if min(across, down) >= 0:
            return across, down
    raise ValueError(phrase("{name} is a whole number of pixels, not {value}", name, repr(value)))


def parts_of(name: str, value: Part | Iterable[Part]) -> tuple[Part, ...]:
    parts = (value,) if isinstance(value, str) or not isinstance(value, Iterable) else tuple(value)
    if not parts or not all(isinstance(p, int | str) and type(p) is not bool for p in parts):
        raise no_animation(name)
    return parts


def no_animation(name: str) -> ValueError:
    if not get_close_matches(name, OPTIONS, cutoff=0.55):
        return ValueError(
            phrase("an animation is a list of frames, as in {code}", f"{name}=[0, 1, 2]")
        )
    advice = suggest(name, OPTIONS)
    return ValueError(phrase("a Sheet has no option {name}: {advice}", repr(name), advice))


def starts_along(whole: int, side: int, margin: int, spacing: int) -> range:
    """Some sheets have their margin all round, and others only at the left and the top."""
    is_all_round = (whole - 2 * margin + spacing) % (side + spacing) == 0
    return range(margin, whole - margin * is_all_round - side + 1, side + spacing)


def numbers_in(sheet: Sheet, names: Animations, count: int) -> Animations:
    """The sheet's own animations, for a picture that has these names and so many frames."""
    found: Animations = {}
    for name, parts in sheet.animations:
        try:
            found[name] = tuple(n for part in parts for n in numbers_of(part, names, count))
        except ValueError:
            if get_close_matches(name, OPTIONS):
                raise no_animation(name) from None
            raise
    return found


def numbers_of(part: Part, names: Animations, count: int) -> tuple[int, ...]:
    if part in names:
        return names[part]
    if not isinstance(part, int):
        advice = suggest(str(part), map(str, names))
        raise ValueError(
            phrase("{name} is not an animation of this picture: {advice}", repr(part), advice)
        )
    if not 0 <= part < count:
        raise ValueError(phrase("there is no frame {number}: the last is {last}", part, count - 1))
    return (part,)


class Cutout(NamedTuple):
    """A part of a picture: what an actor wears when it comes from a tile of a Tiled map."""

    picture: str
    area: Rect


@dataclass(frozen=True)
class Frames:
    """Any of those, once it has been read."""

    bitmap: Bitmap
    cells: list[Rect]  # in pixels
    animations: Animations
    fps: float = 10
    once: tuple[str, ...] = ()
    zoom: float = 1  # units for each pixel
    durations: tuple[float, ...] = ()  # of each cell in seconds, if its file gives them
    is_a_part: bool = False  # of a file whose other animations have other Frames

    @property
    def size(self) -> tuple[float, float]:
        return self.cells[0].width * self.zoom, self.cells[0].height * self.zoom

    def numbers(self, animation: Part | None) -> tuple[int, ...]:
        """The frames of an animation. A number is that frame alone, and None is the first one."""
        if animation is None:
            return next(iter(self.animations.values()), None) or tuple(range(len(self.cells)))
        return self.animations.get(animation) or numbers_of(
            animation, self.animations, len(self.cells)
        )

    def seconds_of(self, number: int) -> float:
        return self.durations[number] if self.durations else 1 / (self.fps or 1)

    def cell(self, animation: Part | None, seconds: float) -> Rect:
        numbers = self.numbers(animation)
        if self.durations:
            ends = self._ends_of(animation)
            laps, rest = divmod(seconds + 1e-6, ends[-1])
            step = int(laps) * len(numbers) + bisect(ends, rest)
        else:
            step = int(seconds * self.fps + 1e-6)
        name = next(iter(self.animations), None) if animation is None else animation
        step = min(step, len(numbers) - 1) if name in self.once else step % len(numbers)
        return self.cells[numbers[step]]

    def cells_after(self, animation: Part | None, seconds: np.ndarray) -> np.ndarray:
        """The same for many at once, as a row of four numbers for each."""
        if len(self.numbers(animation)) == 1:
            return np.tile(self.cell(animation, 0), (len(seconds), 1))
        if self.durations:
            ends = self._ends_of(animation)
            laps, rests = np.divmod(seconds + 1e-6, ends[-1])
            steps = laps.clip(0, 1) * len(ends) + np.searchsorted(ends, rests, "right")
        else:
            steps = (seconds * self.fps + 1e-6).astype(int)
        _, firsts, which = np.unique(steps, return_index=True, return_inverse=True)
        return np.array([self.cell(animation, each) for each in seconds[firsts].tolist()])[which]

    def _ends_of(self, animation: Part | None) -> list[float]:
        """When each of its frames gives way to the next."""
        if animation not in self._ends:
            self._ends[animation] = [*accumulate(map(self.seconds_of, self.numbers(animation)))]
        return self._ends[animation]

    @cached_property
    def _ends(self) -> dict[Part | None, list[float]]:
        return {}

    def cut(self, sheet: Sheet) -> "Frames":
        is_cut = sheet.frame or len(self.cells) == 1
        cells = sheet.cells_in(*self.bitmap.image.size) if is_cut else self.cells
        animations = numbers_in(sheet, {}, len(cells))
        return replace(self, cells=cells, animations=animations, fps=sheet.fps, once=sheet.once)


def whole(bitmap: Bitmap, zoom: float = 1) -> Frames:
    return Frames(bitmap, [Rect(0, 0, *bitmap.image.size)], {}, zoom=zoom)


def frames_of_art(art: Art) -> Frames:
    if len({len(line.split()) for line in art.text.strip().splitlines()}) != 1:
        raise ValueError(phrase("each row of this art must have the same number of frames"))
    inks: dict[str, Any] = {key: np.reshape(tint[:3], (3, 1, 1)) for key, tint in art.inks}
    sprites = sprite.frames(art.text, **inks)
    if len({each.mask.shape for each in sprites}) != 1:
        raise ValueError(phrase("the rows of a sprite must all be as long as each other"))
    pixels = np.hstack([np.dstack([*each.pixels, each.mask]) for each in sprites])
    height, width = sprites[0].mask.shape
    image = Pixels((pixels.clip(0, 1) * 255).round().astype(np.uint8))
    cells = [Rect(index * width, 0, width, height) for index in range(len(sprites))]
    return Frames(Bitmap(image), cells, {}, fps=8, zoom=art.zoom)


def read_picture(path: Path) -> Bitmap:
    with as_a_picture(path):
        return Bitmap(Pixels(raster.decoded(path.read_bytes(), MOST_PIXELS)))


@contextmanager
def as_a_picture(path: Path) -> Iterator[None]:
    """Names what goes wrong as it is decoded."""
    refuse_if_larger(path, MOST_MEGABYTES)
    try:
        yield
    except BadFile:
        raise
    except TooLarge:
        raise too_large(path) from None
    except ValueError:
        raise BadFile("{name} is not a whole PNG, JPEG or GIF picture", path.name) from None


def too_large(path: Path) -> BadFile:
    return BadFile("{name} is over the limit of {count} pixels a side", path.name, MOST_PIXELS)
