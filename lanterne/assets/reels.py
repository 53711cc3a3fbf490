"""Frames that come one by one, from files, a GIF or an atlas, and how they become one picture."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.assets.pictures import Animations, Frames, Part, Sheet, numbers_in, numbers_of
from lanterne.disk.files import BadFile
from lanterne.engine.pixels import Pixels
from lanterne.looks.sprites import Bitmap

MOST_FRAMES, MOST_MILLIONS = 4000, 32  # of pixels, in all the frames of an animation
ALL = "all"  # the animation that has every frame
USUAL_SECONDS = 0.1


class Shot(NamedTuple):
    """One frame. Its rows may cover only a part of it: the rest is see-through."""

    rows: np.ndarray
    box: tuple[int, int, int, int]  # where they begin in it; its width and its height
    name: str = ""
    seconds: float = 0  # if its file says

    def grown(self, width: int, height: int, is_standing: bool = False) -> "Shot":
        """It stays in the middle, or else on the bottom edge."""
        x, y, across, down = self.box
        above = height - down if is_standing else (height - down) // 2
        return self._replace(box=(x + (width - across) // 2, y + above, width, height))


def shot_of(rows: np.ndarray, name: str = "", seconds: float = 0) -> Shot:
    return Shot(rows, (0, 0, rows.shape[1], len(rows)), name, seconds)


@dataclass
class Reel:
    file: str  # what to call it in a message
    shots: list[Shot]
    names: Animations  # all that can be played. The first plays by itself
    once: tuple[str, ...] = ()
    zoom: float = 1
    fps: float = 10
    chosen: Animations = field(default_factory=dict)  # those that a Sheet has named
    _parts: dict[Part | None, Frames] = field(default_factory=dict, init=False)

    def under(self, sheet: Sheet) -> "Reel":
        """As that Sheet has it."""
        shots, names = self.shots, self.names
        if sheet.frame or any(sheet.margin + sheet.spacing):
            shots = [piece for shot in shots for piece in pieces_of(shot, sheet)]
            names = names if len(shots) == len(self.shots) else {ALL: tuple(range(len(shots)))}
        if sheet.has_own_fps:
            shots = [shot._replace(seconds=0) for shot in shots]
        chosen, once = numbers_in(sheet, names, len(shots)), self.once + sheet.once
        return Reel(self.file, shots, chosen | names | chosen, once, self.zoom, sheet.fps, chosen)

    @property
    def is_even(self) -> bool:
        """Whether one picture can hold all of its frames, in cells of one size."""
        sizes = {shot.box[2:] for shot in self.shots}
        return len(sizes) == 1 and is_within_limits(len(self.shots), *sizes.pop())

    def frames(self, shots: list[Shot], animations: Animations) -> Frames:
        refuse_if_too_many(self.file, len(shots), *shots[0].box[2:])
        is_timed = any(shot.seconds for shot in shots)
        durations = tuple(shot.seconds or USUAL_SECONDS for shot in shots) if is_timed else ()
        return Frames(*packed(shots), animations, self.fps, self.once, self.zoom, durations)

    def frames_for(self, animation: Part | None) -> Frames:
        """All that a Sheet has named have one size, so that an actor keeps its box."""
        name = next(iter(self.names)) if animation is None else animation
        key = None if name in self.chosen else name
        if key not in self._parts:
            numbers = numbers_of(name, self.names, len(self.shots))
            self._parts[key] = self._part(self.chosen if key is None else {name: numbers})
        return self._parts[key]

    def _part(self, wanted: Animations) -> Frames:
        shots: list[Shot] = []
        animations: Animations = {}
        for name, numbers in wanted.items():
            animations[name] = tuple(range(len(shots), len(shots) + len(numbers)))
            shots += of_one_size([self.shots[number] for number in numbers])
        frames = self.frames(of_one_size(shots, is_standing=True), animations)
        return replace(frames, is_a_part=True)


def names_of(shots: list[Shot]) -> tuple[Animations, Animations]:
    """Each series, such as "walk" for walk1.png and walk2.png; and each frame by itself."""
    series: dict[str, list[int]] = {}
    singles: Animations = {}
    for number in sorted(range(len(shots)), key=lambda n: as_people_sort(shots[n].name)):
        name = shots[number].name
        stem = re.sub(r"(?i)\.(png|jpe?g|gif|bmp|webp|tga|psd|svg|ase|aseprite)$", "", name)
        singles |= dict.fromkeys(filter(None, (name, stem)), (number,))
        if re.search(r"\d\)?$", stem):
            series.setdefault(stem.rstrip("0123456789)").rstrip(" _-./:("), []).append(number)
    long = {name: tuple(each) for name, each in series.items() if name and len(each) > 1}
    return {name: each for name, each in long.items() if name not in singles}, singles


def as_people_sort(name: str) -> list[str]:
    """walk2 comes before walk10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]


def of_one_size(shots: list[Shot], is_standing: bool = False) -> list[Shot]:
    width, height = (max(shot.box[side] for shot in shots) for side in (2, 3))
    return [shot.grown(width, height, is_standing) for shot in shots]


def pieces_of(shot: Shot, sheet: Sheet) -> list[Shot]:
    x, y, width, height = shot.box
    cells = (map(int, cell) for cell in sheet.cells_in(width, height))
    return [shot._replace(box=(x - left, y - top, w, h)) for left, top, w, h in cells]


def is_within_limits(count: int, width: int, height: int) -> bool:
    return count <= MOST_FRAMES and count * width * height <= MOST_MILLIONS * 10**6


def refuse_if_too_many(file: str, count: int, width: int, height: int) -> None:
    if not is_within_limits(count, width, height):
        raise BadFile(
            "{name} is over the limit of {count} frames, or {millions} million pixels in all",
            file,
            MOST_FRAMES,
            MOST_MILLIONS,
        )


def packed(shots: list[Shot]) -> tuple[Bitmap, list[Rect]]:
    """Frames of one size, in a grid that is about square."""
    width, height = shots[0].box[2:]
    columns = min(math.ceil(math.sqrt(len(shots) * height / width)), len(shots))
    lines = math.ceil(len(shots) / columns)
    rows, cells = np.zeros((lines * height, columns * width, 4), np.uint8), []
    for number in range(lines * columns):  # the last fills what is left: a hole would not be opaque
        shot = shots[min(number, len(shots) - 1)]
        left, top, (x, y) = number % columns * width, number // columns * height, shot.box[:2]
        room = rows[top + max(y, 0) : top + height, left + max(x, 0) : left + width]
        seen = shot.rows[max(-y, 0) :, max(-x, 0) :][: len(room), : room.shape[1]]
        room[: len(seen), : seen.shape[1]] = seen
        cells.append(Rect(left, top, width, height))
    return Bitmap(Pixels(rows)), cells[: len(shots)]
