"""The three pictures of a sound: all of its wave, a close-up, and its spectrum."""

import math
from dataclasses import replace

import numpy as np
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.app.studio.style import CARD, CODE, THEME
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Fill
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import CENTER, LEFT, RIGHT, Label
from lanterne.messages.words import Narrator
from lanterne.sound.analysis import name_of, peaks, spectrum
from lanterne.sound.synth import RATE, Sound

CLOSE_UP = 0.01  # seconds
LOWEST, HIGHEST, QUIETEST = 40, 16_000, -60  # hertz, hertz and decibels
GRID, BEFORE = faded(THEME.faint, 0.16), faded(THEME.faint, 0.6)
SMALL = replace(CODE, size=11)


class Plot(Group):
    """A card with a heading. `before` is the sound as it was before the last edit, if any."""

    def __init__(self, parent: NodePath, area: Rect, heading: str, note: str) -> None:
        super().__init__(parent)
        Box(self, area, CARD, corner=10)
        at, font = Point(area.x + 12, area.y + 16), THEME.font(14, 700)
        room = area.width - 34 - Label(self, heading, at, font, THEME.text, LEFT).width
        self.note = Label(self, note, (area.right - 12, at.y), SMALL, THEME.faint, RIGHT, fit=room)
        self.inside = Rect(area.x + 12, area.y + 32, area.width - 24, max(area.height - 42, 9))
        self.sketch = Sketch(self)

    def curve(self, heights: Sound, tint: Color, width: float = 1.4) -> list[Point]:
        """Heights go from 0 at the bottom to 1 at the top."""
        area = self.inside
        xs = np.linspace(area.x, area.right, len(heights))
        points = list(map(Point, xs.tolist(), (area.bottom - heights * area.height).tolist()))
        self.sketch.line(points, tint, width)
        return points

    def fill(self, lows: Sound, highs: Sound, tint: Color) -> None:
        tops, bottoms = self.curve(highs, tint, 0.6), self.curve(lows, tint, 0.6)
        for index in range(len(tops) - 1):
            edge = [tops[index + 1], bottoms[index + 1], bottoms[index]]
            self.sketch.fan(tops[index], edge, tint, tint)


class Wave(Plot):
    def __init__(
        self, parent: NodePath, area: Rect, sound: Sound, before: Sound | None, say: Narrator
    ) -> None:
        seconds, peak = round(len(sound) / RATE, 2), round(float(np.abs(sound).max()), 2)
        super().__init__(parent, area, say("wave"), say("wave_note", seconds=seconds, peak=peak))
        both = [sound] if before is None else [sound, before]
        self.samples = max(map(len, both))
        self.loudest = max(*(float(np.abs(one).max()) for one in both), 1e-6)
        self.curve(np.full(2, 0.5), GRID, 1)
        self.fill(*self.outline(sound), THEME.accent)
        for heights in () if before is None else self.outline(before):
            self.curve(heights, BEFORE, 1)
        self.sketch.finish()

    def outline(self, sound: Sound) -> tuple[Sound, Sound]:
        """There are far more samples than pixels: keep the lowest and the highest of each slice."""
        padded = np.pad(sound, (0, self.samples - len(sound))) / (2 * self.loudest) + 0.5
        starts = np.linspace(0, self.samples, max(int(self.inside.width / 2), 2), False).astype(int)
        return np.minimum.reduceat(padded, starts), np.maximum.reduceat(padded, starts)

    def x_of(self, seconds: float) -> float:
        return self.inside.x + self.inside.width * clamp(seconds * RATE / self.samples)

    def seconds_at(self, x: float) -> float:
        return clamp((x - self.inside.x) / self.inside.width) * self.samples / RATE


class CloseUp(Plot):
    def show_moment(self, sound: Sound, seconds: float, loudest: float, note: str) -> None:
        start, count = round(seconds * RATE), round(CLOSE_UP * RATE)
        part = sound[start : start + count]
        self.note.text = note
        self.curve(np.full(2, 0.5), GRID, 1)
        self.curve(np.pad(part, (0, count - len(part))) / (2 * loudest) + 0.5, THEME.success, 1.8)
        self.sketch.finish()


class Spectrum(Plot):
    """Each octave has the same width, as on a piano."""

    def __init__(
        self, parent: NodePath, area: Rect, sound: Sound, before: Sound | None, say: Narrator
    ) -> None:
        super().__init__(parent, area, say("spectrum"), say("spectrum_note"))
        x, y, width, height = self.inside
        self.inside = inside = Rect(x, y + 12, width, max(height - 26, 9))
        for pitch in (55 * 2**octave for octave in range(9)):
            Fill(self, Rect(self.x_of(pitch), inside.y, 1, inside.height), GRID)
            if pitch < 9000 and (width > 420 or round(math.log2(pitch / 55)) % 2):
                Label(self, str(pitch), (self.x_of(pitch), inside.bottom + 10), SMALL, THEME.faint)
        heights = self.heights_of(sound)
        self.fill(heights * 0, heights, faded(THEME.accent, 0.3))
        if before is not None:
            self.curve(self.heights_of(before), BEFORE, 1)
        points = self.curve(heights, THEME.accent)
        self.sketch.finish()
        apart = (HIGHEST / LOWEST) ** (26 / width)  # room for a name
        for pitch in peaks(sound, count=5, apart=apart):
            x = self.x_of(pitch)
            top = min(point.y for point in points if abs(point.x - x) < 5)
            Label(self, name_of(pitch), (x, top - 9), SMALL, THEME.text, CENTER)

    def x_of(self, pitch: float) -> float:
        part = math.log(pitch / LOWEST) / math.log(HIGHEST / LOWEST)
        return self.inside.x + self.inside.width * clamp(part)

    def heights_of(self, sound: Sound) -> Sound:
        pitches, strengths = spectrum(sound)
        bands = np.geomspace(LOWEST, HIGHEST, max(int(self.inside.width / 2), 2) + 1)
        strongest = np.maximum.reduceat(strengths, np.searchsorted(pitches, bands))[:-1]
        decibels = 20 * np.log10(np.maximum(strongest / (strengths.max() or 1), 1e-9))
        return np.clip(1 - decibels / QUIETEST, 0, 1)
