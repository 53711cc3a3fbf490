"""An actor's `hit_box`: the part of it that touches, and that walls stop."""

import math
from difflib import get_close_matches
from typing import TYPE_CHECKING

import numpy as np

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets.game_files import GameFiles
from lanterne.assets.pictures import Part
from lanterne.errors import phrase

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

FAINTEST = 32  # of 255: a pixel that is less opaque is a glow or a shadow
FARTHEST = 2  # times its size: a Rect that is further from its middle is a place in the world


def hit_area(actor: "Actor", sides: tuple[float, ...]) -> Rect | None:
    """Round (0, 0), before any scale or flip. None if the name holds something of the maker's."""
    given, (width, height) = actor.hit_box, sides[:2]
    if isinstance(given, str):
        if given != "tight" and get_close_matches(given.lower(), ["tight"], cutoff=0.75):
            raise ValueError(refusal(given))
        if not (given == "tight" and actor.texture and actor.game.canvas_size):
            return None
        x, y, across, down = actor.game._kit_files().once(
            covered_part, actor.texture, actor.animation
        )
        return Rect((x - 0.5) * width, (y - 0.5) * height, across * width, down * height)
    numbers = given if isinstance(given, tuple | list) else (given, given)
    if not (2 <= len(numbers) <= 4 and all(map(is_a_number, numbers))):
        return None
    area = Rect(*numbers) if len(numbers) == 4 else centered(Point(0, 0), *numbers[:2])
    if not (math.isfinite(sum(numbers)) and area.width >= 0 and area.height >= 0):
        raise ValueError(refusal(given))
    return area if area.nearest(Point(0, 0)).length <= FARTHEST * max(width, height) else None


def is_a_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def refusal(given: object) -> str:
    return phrase(
        'a hit_box is a size like (20, 30), a Rect round the middle, or "tight", not {value}',
        repr(given),
    )


def covered_part(own: GameFiles, texture: object, animation: Part | None) -> Rect:
    """From 0 to 1 each way. It holds all the frames in use, so it keeps still as they change."""
    frames = own.frames(texture, animation)
    used = {number for each in frames.animations.values() for number in each}
    corners = []
    for x, y, width, height in (frames.cells[n] for n in used or range(len(frames.cells))):
        opacity = frames.bitmap.image.crop((x, y, x + width, y + height)).rows[:, :, 3]
        if len(spots := np.argwhere(opacity >= FAINTEST)[:, ::-1]):
            corners += [spots.min(0) / (width, height), (spots.max(0) + 1) / (width, height)]
    if not corners:
        return Rect(0, 0, 1, 1)
    return Rect(*np.min(corners, 0).tolist(), *np.ptp(corners, axis=0).tolist())
