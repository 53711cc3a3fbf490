"""Sound from numbers: `synth` makes it, `recipes` names it, `mixer` and `speaker` play it."""

from lanterne.sound.music import Piece, chime, flute, horn, pad, pluck
from lanterne.sound.recipes import looping, recipe
from lanterne.sound.speaker import Speaker
from lanterne.sound.synth import (
    RATE,
    Sound,
    after,
    arpeggio,
    band_pass,
    bell,
    crack,
    echo,
    envelope,
    mix,
    noise,
    note,
    thud,
    tone,
)
from lanterne.sound.tape import Tape

# fmt: off
__all__ = [
    "RATE", "Piece", "Sound", "Speaker", "Tape", "after", "arpeggio", "band_pass", "bell", "chime",
    "crack", "echo", "envelope", "flute", "horn", "looping", "mix", "noise", "note", "pad", "pluck",
    "recipe", "thud", "tone",
]
