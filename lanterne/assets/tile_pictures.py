"""The pictures of a legend's tiles: from a file or a colour, and cut to the shape of a slope."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.assets import maps, pictures
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import Frame
from lanterne.assets.pictures import Art, Sheet
from lanterne.disk.files import search
from lanterne.engine.pixels import Pixels
from lanterne.looks.colors import as_color
from lanterne.looks.sprites import Bitmap

CRUST = 0.375  # the share of a tile, from its top, that follows a slope: its grass, say


def frames_of(own: GameFiles, looks: Any, stops: int) -> list[Frame]:
    """A word may be a picture or a colour, and then the picture comes first."""
    is_named = isinstance(looks, str) and not looks.startswith("#")
    if is_named and not search(looks, own.game_file, pictures.SUFFIXES):
        try:
            looks = as_color(looks)
        except ValueError:
            own.frames(looks)  # to name the nearest file
    if not isinstance(looks, Sheet | Art | Path) and not (is_named and isinstance(looks, str)):
        return [Frame(plain_tile(tuple(as_color(looks)), stops), Rect(0, 0, 16, 16))]
    frames = own.frames(looks)
    return [
        Frame(frames.bitmap, frames.cells[n], frames.seconds_of(n)) for n in frames.numbers(None)
    ]


@lru_cache(maxsize=64)
def plain_tile(tint: tuple[float, ...], stops: int) -> Bitmap:
    """A block is lit from the top left. A ledge is the top of one, and a floor is flat."""
    pixels = np.tile(np.clip(tint, 0, 1), (16, 16, 1))
    if stops == maps.LADDER:
        is_rail, is_rung = np.isin(range(16), (2, 3, 12, 13)), np.arange(16) % 8 // 2 == 1
        pixels[3::8, 4:12, :3] *= 0.78
        pixels[:, 3::10, :3] *= 0.78
        pixels[~is_rung[:, None] & ~is_rail] = pixels[:, :2] = pixels[:, 14:] = 0
    elif stops:
        bottom = 15 if stops == maps.SOLID else 5
        pixels[0, :, :3] = pixels[:, 0, :3] = 0.82 * pixels[0, 0, :3] + 0.18
        pixels[bottom, :, :3] = pixels[:, 15, :3] = 0.78 * pixels[1, 1, :3]
        pixels[bottom + 1 :] = 0
    return Bitmap(Pixels((pixels * 255).round().astype(np.uint8)))


@lru_cache(maxsize=256)
def sloping(frame: Frame, left: float, right: float) -> tuple[Frame, Frame]:
    """The picture is cut, and its crust is laid along the cut. One that has the shape is kept.

    The second is its hem: where the crust goes on into the cell below.
    """
    rows = frame.bitmap.image.crop((*frame.cell[:2], frame.cell.right, frame.cell.bottom)).rows
    height, width, _ = rows.shape
    tops = (1 - left - (right - left) * (np.arange(width) + 0.5) / width) * height
    depths = np.arange(2 * height)[:, None, None] - np.floor(tops[:, None] + 0.499).astype(int)
    is_sky = depths[:height, :, 0] < -height // 8
    both = np.vstack([rows, 0 * rows])
    if not (is_sky.any() and rows[is_sky, 3].mean() < 32):
        crust = np.take_along_axis(both, depths.clip(0), axis=0)
        both = np.where(depths < CRUST * height, crust, both) * (depths >= 0)
    bitmap, cell = Bitmap(Pixels(both)), Rect(0, 0, width, height)
    return Frame(bitmap, cell, frame.seconds), Frame(bitmap, cell._replace(y=height), frame.seconds)
