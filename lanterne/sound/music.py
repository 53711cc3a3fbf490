"""Music, written as notes. Each word lasts half a beat: a note, `-` to hold it, or `.` to rest.

    WALK = Piece("C5 - E5 G5 A5 - G5 . | F5 - D5 - C5 - - .", chords="C F", tempo=110)

A bar has eight words, and `|` is only there for the eye. Each bar has one chord, such as F or Am.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from lanterne.errors import phrase
from lanterne.sound.synth import RATE, Sound, bell, envelope, mix, noise, note, tone

type Voice = Callable[[float, float], Sound]  # from a pitch and some seconds
type Note = tuple[float, int, int]  # its pitch, the step that it starts on, and how many it lasts

STEPS = 8  # in a bar
MOST_SECONDS = 300
LOUDNESS = 0.04  # the root mean square of each piece: low enough for any effect to stand out
WORDS = re.compile(r"\s*([A-Ga-g][#b]?\d|[-.|])(\s+([A-Ga-g][#b]?\d|[-.|]))+\s*")
# What the bass and the drums play in each mood. A number is a note of the chord, from its root.
MOODS = {
    "calm": {"bass": "1 - - - - - - -", "arpeggio": ". . 5 . 3 . 5 .", "drums": "........"},
    "noticed": {"bass": "1 . . 1 1 . . .", "arpeggio": "1 5 3 5 1 5 3 5", "drums": "x.t.x.t."},
    "hunted": {"bass": "1 1 5 1 1 1 5 1", "arpeggio": "1 3 5 3 1 3 5 3", "drums": "xtotxxot"},
}


def chime(pitch: float, seconds: float) -> Sound:
    return bell(pitch, seconds + 1.2)


def flute(pitch: float, seconds: float) -> Sound:
    wave = mix(tone(pitch, seconds + 0.1), tone(2 * pitch, seconds + 0.1) * 0.18)
    return envelope(wave, attack=0.06, decay=2.5, release=0.16) * 0.6


def horn(pitch: float, seconds: float) -> Sound:
    wave = mix(tone(pitch, seconds + 0.1, "triangle"), tone(pitch, seconds + 0.1, "saw") * 0.25)
    return envelope(wave, attack=0.09, decay=3, release=0.2) * 0.6


def pluck(pitch: float, seconds: float) -> Sound:
    bright = envelope(tone(pitch, 0.3, "saw"), decay=0.05) * 0.4
    return mix(envelope(tone(pitch, seconds + 0.5, "triangle"), decay=0.3, release=0.1), bright)


def pad(pitch: float, seconds: float) -> Sound:
    """Two tones a hair apart, which shimmer."""
    wave = mix(*(tone(pitch * off, seconds + 0.6) for off in (0.999, 1.001)))
    return envelope(wave, attack=0.6, release=0.7) * 0.5


def bass(pitch: float, seconds: float) -> Sound:
    return envelope(tone(pitch, seconds, "triangle"), attack=0.012, decay=1.6, release=0.08)


@cache
def drum(letter: str) -> Sound:
    if letter == "x":
        return envelope(tone(130, 0.25, glide_to=55), attack=0.003, decay=0.08) * 1.3
    low, high, decay, strength = (
        (300, 1800, 0.05, 0.5) if letter == "o" else (5000, 9000, 0.012, 0.14)
    )
    return envelope(noise(0.2, low, high), attack=0.002, decay=decay) * strength


@dataclass(frozen=True)
class Piece:
    melody: str
    chords: str = ""  # with none, the melody plays alone
    tempo: float = 110  # beats a minute
    voice: Voice = pluck  # of the melody
    accompaniment: Voice = pluck

    @property
    def steps(self) -> int:
        return len(words_of(self.melody))

    def played(self, mood: str = "calm") -> Sound:
        """Once through. What rings on past its end is at its start, so it loops with no seam."""
        if mood not in MOODS:
            raise ValueError(
                phrase("{name} is not a mood: choose one of {moods}", repr(mood), ", ".join(MOODS))
            )
        step = round(RATE * 30 / self.tempo)  # samples
        if self.steps * step > MOST_SECONDS * RATE:
            raise ValueError(phrase("a piece lasts at most {seconds} s", MOST_SECONDS))
        sound = np.zeros(self.steps * step, np.float32)

        def add(start: int, part: Sound) -> None:
            while len(part):
                room = min(len(part), len(sound) - start)
                sound[start : start + room] += part[:room]
                part, start = part[room:], 0

        for voice, volume, notes in self.parts(mood):
            played = cache(voice)
            for pitch, start, length in notes:
                add(start * step, played(pitch, length * step / RATE) * volume)
        for start in range(self.steps if self.chords else 0):
            if (letter := MOODS[mood]["drums"][start % STEPS]) != ".":
                add(start * step, drum(letter) * 0.8)
        sound += 0.22 * np.roll(sound, 3 * step)  # an echo, which falls on the beat
        return sound * (LOUDNESS / max(float(np.sqrt(np.mean(sound**2))), 1e-9))

    def parts(self, mood: str) -> list[tuple[Voice, float, list[Note]]]:
        """Each has its voice, its volume and its notes."""
        pattern = MOODS[mood]
        pads = [each for degree in "135" for each in self.on_chords(f"{degree}{' -' * 7}", 3)]
        return [
            (self.voice, 0.8, list(notes_of(words_of(self.melody), note))),
            (pad, 0.17, pads),
            (bass, 0.42, self.on_chords(pattern["bass"], 2)),
            (self.accompaniment, 0.17, self.on_chords(pattern["arpeggio"], 3)),
        ]

    def on_chords(self, pattern: str, octave: int) -> list[Note]:
        """The pattern once in each bar, on that bar's chord."""
        chords, notes = words_of(self.chords), []
        for bar in range(self.steps // STEPS if chords else 0):
            pitches = chord(chords[bar % len(chords)], octave)
            for pitch, start, length in notes_of(pattern.split(), pitches.__getitem__):
                notes.append((pitch, bar * STEPS + start, length))
        return notes


def words_of(text: str) -> list[str]:
    return text.replace("|", " ").split()


def wrong_note_in(text: str) -> str:
    """If most of its words are those of a melody, the first that is not."""
    wrong = [word for word in text.split() if not WORDS.fullmatch(f"{word} -")]
    return wrong[0] if 0 < 2 * len(wrong) < len(text.split()) - text.count(" - ") else ""


def notes_of(words: list[str], pitch_of: Callable[[str], float]) -> Iterator[Note]:
    for start, word in enumerate(words):
        if word not in ("-", "."):
            length = 1
            while words[start + length : start + length + 1] == ["-"]:
                length += 1
            yield pitch_of(word), start, length


def chord(name: str, octave: int) -> dict[str, float]:
    """Its root, its third and its fifth."""
    if not re.fullmatch("[A-G][#b]?m?", name):
        raise ValueError(phrase("{name} is not a chord: write it like C, Am or F#m", repr(name)))
    root, third = note(f"{name.removesuffix('m')}{octave}"), 3 if name.endswith("m") else 4
    return {"1": root, "3": root * 2 ** (third / 12), "5": root * 2 ** (7 / 12)}
