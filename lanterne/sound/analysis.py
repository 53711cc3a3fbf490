"""Looking at a sound: which pitches it is made of, and what they are called."""

import math

import numpy as np

from lanterne.sound.synth import RATE, Sound

NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
STANDS_OUT = 5  # times stronger than the pitches round it
FINEST = 2**15  # samples: a shorter sound is padded with silence, to tell pitches 1.3 Hz apart


def spectrum(sound: Sound) -> tuple[Sound, Sound]:
    """Pitches in hertz, and how strong each is: the sine waves that add up to this sound."""
    count = max(len(sound), FINEST)
    return np.fft.rfftfreq(count, 1 / RATE), np.abs(np.fft.rfft(sound, count))


def pitch_of(sound: Sound) -> float:
    """The strongest pitch, in hertz."""
    pitches, strengths = spectrum(sound * np.hanning(len(sound)))
    return float(pitches[strengths.argmax()])


def peaks(sound: Sound, count: int, least: float = 0.01, apart: float = 1.22) -> list[float]:
    """The notes in a sound: its strongest pitches, down to `least` of the strongest of all.

    No two are within a ratio of `apart`. A hiss or a slide has none, as nothing in it stands out.
    """
    pitches, strengths = spectrum(sound)
    is_summit = (strengths > np.roll(strengths, 1)) & (strengths >= np.roll(strengths, -1))
    left = np.where(is_summit & (pitches >= 30), strengths, 0)
    found: list[float] = []
    while len(found) < count and left.max() > least * strengths.max():
        pitch = float(pitches[left.argmax()])
        around = (pitches > pitch / 1.3) & (pitches < pitch * 1.3)
        if left.max() > STANDS_OUT * np.median(strengths[around]):
            found.append(pitch)
        left[(pitches > pitch / apart) & (pitches < pitch * apart)] = 0
    return found


def name_of(pitch: float) -> str:
    """The nearest note: the reverse of `synth.note`."""
    octave, semitone = divmod(round(57 + 12 * math.log2(pitch / 440)), 12)
    return f"{NOTES[semitone]}{octave}"
