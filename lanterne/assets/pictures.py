"""What a `texture` can be: the name of a picture, a Sheet of frames, or Art made of letters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
    """

    picture: str | Art
    frame: tuple[int, int] | None
    fps: float
    once: tuple[str, ...]  # the animations that stop at their last frame
    animations: tuple[tuple[str, tuple[int, ...]], ...]

    def __init__(
        self,
        picture: str | Art,
        frame: int | tuple[int, int] | None = None,
        fps: float = 10,
        once: str | Iterable[str] = (),
        **animations: int | Iterable[int],
    ) -> None:
        sides = (frame, frame) if isinstance(frame, int) else frame and tuple(frame)
        if sides and not (len(sides) == 2 and all(type(n) is int and n > 0 for n in sides)):
            raise ValueError(
                phrase("a frame is a width and a height like (16, 16), not {value}", repr(frame))
            )
        lists = {
            n: (each,) if isinstance(each, int) else tuple(each) for n, each in animations.items()
        }
        stopping = (once,) if isinstance(once, str) else tuple(once)
        vars(self).update(picture=picture, frame=sides, fps=fps, once=stopping)
        vars(self).update(animations=tuple(lists.items()))


class Cutout(NamedTuple):
    """A part of a picture: what an actor wears when it comes from a tile of a Tiled map."""

    picture: str
    area: Rect


@dataclass(frozen=True)
class Frames:
    """Any of those, once it has been read."""

    bitmap: Bitmap
    cells: list[Rect]  # in pixels
    animations: dict[str, tuple[int, ...]]
    fps: float = 10
    once: tuple[str, ...] = ()
    zoom: float = 1  # units for each pixel

    @property
    def size(self) -> tuple[float, float]:
        return self.cells[0].width * self.zoom, self.cells[0].height * self.zoom

    def numbers(self, animation: Any) -> tuple[int, ...]:
        """The frames of an animation. A number is that frame alone, and None is the first one."""
        if animation is None:
            return next(iter(self.animations.values()), tuple(range(len(self.cells))))
        if isinstance(animation, int):
            if not 0 <= animation < len(self.cells):
                raise ValueError(
                    phrase(
                        "there is no frame {number}: the last is {last}",
                        animation,
                        len(self.cells) - 1,
                    )
                )
            return (animation,)
        if animation not in self.animations:
            advice = suggest(str(animation), self.animations)
            raise ValueError(
                phrase(
                    "{name} is not an animation of this picture: {advice}", repr(animation), advice
                )
            )
        return self.animations[animation]

    def cell(self, animation: Any, seconds: float) -> Rect:
        numbers, step = self.numbers(animation), int(seconds * self.fps + 1e-6)
        name = next(iter(self.animations), None) if animation is None else animation
        step = min(step, len(numbers) - 1) if name in self.once else step % len(numbers)
        return self.cells[numbers[step]]

    def cells_after(self, animation: Any, seconds: np.ndarray) -> np.ndarray:
        """The same for many at once, as a row of four numbers for each."""
        if len(self.numbers(animation)) == 1:
            return np.tile(self.cell(animation, 0), (len(seconds), 1))
        steps, which = np.unique((seconds * self.fps + 1e-6).astype(int), return_inverse=True)
        return np.array([self.cell(animation, step / (self.fps or 1)) for step in steps])[which]

    def cut(self, sheet: Sheet) -> "Frames":
        cells, (width, height) = self.cells, self.bitmap.image.size
        if sheet.frame or len(cells) == 1:  # with no size, it is one row of squares
            across, down = sheet.frame or (min(width, height),) * 2
            if across > width or down > height:
                raise ValueError(
                    phrase(
                        "a frame of {size} does not fit in a picture of {whole}",
                        f"{across}×{down}",
                        f"{width}×{height}",
                    )
                )
            tops, lefts = range(0, height - down + 1, down), range(0, width - across + 1, across)
            cells = [Rect(x, y, across, down) for y in tops for x in lefts]
        animations = dict(sheet.animations)
        frames = replace(self, cells=cells, animations=animations, fps=sheet.fps, once=sheet.once)
        for name, numbers in animations.items():
            if not numbers or not all(isinstance(number, int) for number in numbers):
                raise ValueError(
                    phrase("an animation is a list of frames, as in {code}", f"{name}=[0, 1, 2]")
                )
            for number in numbers:
                frames.numbers(number)
        return frames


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
    refuse_if_larger(path, MOST_MEGABYTES)
    try:
        return Bitmap(Pixels(raster.decoded(path.read_bytes(), MOST_PIXELS)))
    except TooLarge:
        raise BadFile(
            phrase("{name} is over the limit of {count} pixels a side", path.name, MOST_PIXELS)
        ) from None
    except ValueError:
        raise BadFile(phrase("{name} is not a whole PNG or JPEG picture", path.name)) from None
