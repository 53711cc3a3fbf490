"""A short sound as a few numbers, and the recipe that spells them out."""

import math
import random
import re
from dataclasses import dataclass, replace
from typing import Any

from lanterne import sound
from lanterne.sound.recipes import Recipe

FIRST_NOTE = 0.07  # seconds
LIMITS = {  # of each slider. One that does not start at 0 moves by ratios, as the ear does
    "pitch": (40, 3000),
    "glide_to": (40, 3000),
    "seconds": (0.05, 1.5),
    "decay": (0.02, 1.0),
    "hiss": (0, 0.95),
    "leap": (0, 12),
    "volume": (0.05, 0.7),
}
WHOLE = ("pitch", "glide_to", "leap")
# For each kind, the range of its tries. `slide` multiplies the pitch, and `fade` the length.
RANGES = ("pitch", "slide", "seconds", "fade", "hiss", "leap")
KINDS = {
    "jump": ((170, 400), (1.8, 3.2), (0.12, 0.26), (0.5, 0.9), (0, 0), (0, 0)),
    "coin": ((950, 1700), (1, 1), (0.2, 0.4), (0.25, 0.4), (0, 0), (4, 8)),
    "shot": ((800, 2000), (0.12, 0.3), (0.09, 0.2), (0.3, 0.5), (0, 0.2), (0, 0)),
    "hit": ((180, 420), (0.25, 0.45), (0.1, 0.22), (0.25, 0.4), (0.3, 0.6), (0, 0)),
    "explosion": ((90, 220), (0.3, 0.5), (0.6, 1.2), (0.2, 0.3), (0.6, 0.9), (0, 0)),
}
LOUDNESS = {"jump": 0.22, "coin": 0.2, "shot": 0.22, "hit": 0.45, "explosion": 0.6}
# At one peak, a square is the loudest.
SHAPES = {"sine": 1.1, "triangle": 1.25, "square": 0.8, "saw": 1.15}


@dataclass(frozen=True)
class Blip:
    shape: str
    pitch: float
    glide_to: float
    seconds: float
    decay: float
    hiss: float  # the share of noise
    leap: float  # semitones up from a short first note. With 0 there is none
    volume: float

    def moved(self, name: str, value: float) -> "Blip":
        """Few digits, for whoever reads the recipe."""
        value = min(max(value, LIMITS[name][0]), LIMITS[name][1])
        change: dict[str, Any] = {name: round(value) if name in WHOLE else round(value, 2)}
        return replace(self, **change)

    def slid(self, name: str, share: float) -> "Blip":
        """The end of a slide follows its start, so the sound keeps its shape."""
        low, high = LIMITS[name]
        new = self.moved(name, low * (high / low) ** share if low else high * share)
        return new.moved("glide_to", new.glide_to * new.pitch / self.pitch)

    def share(self, name: str) -> float:
        (low, high), value = LIMITS[name], getattr(self, name)
        return math.log(value / low, high / low) if low else value / high

    def lines(self, prefix: str = "") -> list[str]:
        """The body of its recipe. `prefix` goes before each of the synthesizer's names."""
        slide = f", glide_to={self.glide_to}" * (self.glide_to != self.pitch)
        lines = [f'wave = {prefix}tone({self.pitch}, {self.seconds}, "{self.shape}"{slide})']
        if self.hiss:
            hiss = f"{prefix}noise({self.seconds}, high={min(7 * self.pitch, 9000)})"
            lines += [f"wave = wave * {round(1 - self.hiss, 2)} + {hiss} * {self.hiss}"]
        faded = f"{prefix}envelope(wave, decay={self.decay})"
        if not self.leap:
            return [*lines, f"return {faded} * {self.volume}"]
        lower = round(self.pitch / 2 ** (self.leap / 12))
        return [
            *lines,
            f'first = {prefix}envelope({prefix}tone({lower}, {FIRST_NOTE}, "{self.shape}"))',
            f"second = {prefix}after({FIRST_NOTE}, {faded})",
            f"return {prefix}mix(first, second) * {self.volume}",
        ]

    def recipe(self) -> Recipe:
        """From those very lines, which hold only our numbers: what is heard is what is written."""
        names = {"__name__": __name__, "sound": sound}
        exec("\n    ".join(["def blip():", *self.lines("sound.")]), names)
        return names["blip"]  # type: ignore[return-value]


def a_try(kind: str, dice: random.Random) -> Blip:
    rolled = {name: dice.uniform(*ends) for name, ends in zip(RANGES, KINDS[kind], strict=True)}
    shape = dice.choice(list(SHAPES)[1:])
    rolled["glide_to"] = rolled["pitch"] * rolled["slide"]
    rolled["decay"] = rolled["seconds"] * rolled["fade"]
    rolled["volume"] = LOUDNESS[kind] * SHAPES[shape]
    blip = Blip(shape, 0, 0, 0, 0, 0, 0, 0)
    for name in LIMITS:
        blip = blip.moved(name, rolled[name])
    return blip


def blip_in(lines: list[str], prefix: str) -> Blip | None:
    """The one that wrote these lines. None if they have been changed by hand."""

    def number(pattern: str, otherwise: float = 0) -> float:
        found = re.search(pattern.replace("#", r"(\d{1,9}(?:\.\d+)?)"), "\n".join(lines))
        return float(found[1]) if found else otherwise

    pitch, shape = number(r"tone\(#"), next((s for s in SHAPES if f'"{s}"' in lines[0]), "")
    lower = number(r"first = .*tone\(#")
    numbers = {
        "pitch": pitch,
        "glide_to": number("glide_to=#", pitch),
        "seconds": number(r"tone\(\d+, #"),
        "decay": number("decay=#"),
        "hiss": number(r"noise\(.*\* #"),
        "leap": 12 * math.log2(pitch / lower) if pitch and lower else 0,
        "volume": number(r"return .*\* #"),
    }
    blip = Blip(shape, 0, 0, 0, 0, 0, 0, 0)
    for name, value in numbers.items():
        blip = blip.moved(name, value)
    return blip if shape and blip.lines(prefix) == lines else None
