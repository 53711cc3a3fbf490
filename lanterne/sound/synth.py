"""A small synthesizer. A sound is an array of numbers between -1 and 1, 44,100 to the second.

Make one with `tone` or `noise`, shape it with `envelope`, and combine sounds with `mix`:

    ping = envelope(tone(note("A5"), 0.4), decay=0.1)
    duet = mix(ping, after(0.2, ping * 0.5))
"""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from lanterne.errors import phrase

type Sound = NDArray[np.floating]

RATE = 44_100  # samples a second

# Each wave shape is a sum of harmonics: {multiple of the pitch: strength}. A true square or saw
# has harmonics too high to be sampled, which come back as a harsh buzz, so the sums stop early.
SHAPES = {
    "sine": {1: 1.0},
    "triangle": {n: 0.81 * (-1) ** (n // 2) / n**2 for n in range(1, 10, 2)},
    "square": {n: 1 / n for n in range(1, 14, 2)},
    "saw": {n: 0.56 / n for n in range(1, 14)},
}
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def note(name: str) -> float:
    """The pitch of a note such as "A4", "F#5" or "Bb3", in hertz."""
    parts = re.fullmatch(r"([A-G])([#b]?)(\d)", name.capitalize())
    if not parts:
        raise ValueError(phrase("{name} is not a note: write it like A4, F#5 or Bb3", repr(name)))
    letter, sign, octave = parts.groups()
    semitone = SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[sign] + 12 * int(octave)
    return 440 * 2 ** ((semitone - 57) / 12)  # A4 is semitone 57; twelve of them double the pitch


def hertz(pitch: float | str) -> float:
    return note(pitch) if isinstance(pitch, str) else pitch


def tone(
    pitch: float | str, seconds: float, shape: str = "sine", glide_to: float | str | None = None
) -> Sound:
    """An oscillator. With `glide_to`, its pitch slides there over the whole sound."""
    pitch, glide_to = hertz(pitch), hertz(glide_to or 0)
    if shape not in SHAPES:
        advice = phrase("the choices are {names}.", ", ".join(SHAPES))
        raise ValueError(phrase("there is no shape called {name}: {advice}", repr(shape), advice))
    count = round(seconds * RATE)
    pitches = np.geomspace(pitch, glide_to, count) if glide_to else np.full(count, pitch, float)
    turns = np.cumsum(pitches) / RATE
    # Only the last part of a turn matters. Short numbers hold it well, and are ten times quicker.
    angle = (2 * np.pi * (turns - np.floor(turns))).astype("float32")
    sound = np.zeros(count)
    for harmonic, strength in SHAPES[shape].items():
        if harmonic * max(pitch, glide_to or pitch) < RATE / 2:
            sound += strength * np.sin(harmonic * angle)
    return sound


def noise(seconds: float, low: float = 20, high: float = 16_000) -> Sound:
    """A hiss that keeps only the pitches between `low` and `high`. It is the same every time."""
    hiss = np.random.default_rng(0).uniform(-1, 1, round(seconds * RATE))
    filtered = band_pass(hiss, low, high)
    return filtered / np.abs(filtered).max()


def band_pass(sound: Sound, low: float = 20, high: float = 16_000) -> Sound:
    """Split the sound into its pitches, turn down those outside the band, and put it back."""
    pitches = np.fft.rfftfreq(len(sound), 1 / RATE) + 1e-9
    kept = 1 / np.sqrt((1 + (low / pitches) ** 6) * (1 + (pitches / high) ** 6))
    return np.fft.irfft(np.fft.rfft(sound) * kept, len(sound))


def envelope(
    sound: Sound, attack: float = 0.005, decay: float | None = None, release: float = 0.02
) -> Sound:
    """Rise over `attack` seconds, fall to a third every `decay`, and fade over the last `release`.

    A sound that starts or stops at full strength clicks, so every recipe uses this.
    """
    time = np.arange(len(sound), dtype="float32") / RATE
    rise = np.clip(time / max(attack, 1e-4), 0, 1)
    fall = np.clip(time[::-1] / max(release, 1e-4), 0, 1)
    dying = np.exp(-time / decay) if decay else 1.0
    return sound * np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2 * dying


def bell(pitch: float | str, seconds: float = 0.6) -> Sound:
    """A struck bell: the note, and two higher ones that die sooner."""
    pitch = hertz(pitch)
    return mix(
        envelope(tone(pitch, seconds), decay=seconds / 4, release=seconds / 4) * 0.7,
        envelope(tone(pitch * 2, seconds), decay=seconds / 8) * 0.22,
        envelope(tone(pitch * 3.01, seconds), decay=seconds / 16) * 0.08,
    )


def thud(pitch: float, decay: float) -> Sound:
    """A dull blow, whose pitch drops."""
    return envelope(tone(pitch, decay * 6, "triangle", glide_to=pitch / 2.5), 0.002, decay)


def crack(low: float, high: float, decay: float) -> Sound:
    """A sharp burst of noise between two pitches."""
    return envelope(band_pass(noise(decay * 7, low, high), high=7000), attack=0.001, decay=decay)


def after(seconds: float, sound: Sound) -> Sound:
    """The same sound, later."""
    return np.concatenate([np.zeros(round(seconds * RATE)), sound])


def mix(*sounds: Sound) -> Sound:
    """Several sounds at once."""
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def arpeggio(notes: str, gap: float, voice: Callable[[float], Sound] = bell) -> Sound:
    """Notes such as "C5 E5 G5", one every `gap` seconds. `voice` turns a pitch into a sound."""
    return mix(*(after(i * gap, voice(note(name))) for i, name in enumerate(notes.split())))


def echo(sound: Sound, delay: float = 0.18, feedback: float = 0.35, repeats: int = 3) -> Sound:
    """The sound, then the same again every `delay` seconds, weaker each time."""
    return mix(*(after(i * delay, sound * feedback**i) for i in range(repeats + 1)))


def limit(sound: Sound, knee: float = 0.7, ceiling: float = 0.98) -> Sound:
    """Leave quiet samples alone, and bend loud ones so that none passes the ceiling."""
    room = ceiling - knee
    size = np.abs(sound)
    if size.max(initial=0) <= knee:
        return sound
    bent = np.sign(sound) * (knee + room * np.tanh((size - knee) / room))
    return np.where(size > knee, bent, sound)


def to_pcm(sound: Sound) -> bytes:
    """The 16-bit whole numbers that WAV files and sound cards take."""
    return np.round(np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
