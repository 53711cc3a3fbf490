"""Measuring sound."""

import numpy as np

from lanterne.sound.synth import RATE
from lanterne.sound.tape import Tape


class Notebook(Tape):
    """A tape that also writes down what it is told to play: (seconds, name, volume, pitch)."""

    def __init__(self):
        super().__init__()
        self.played = []

    def play(self, name, volume=1, pan=0, pitch=1, delay=0, on_beat=0):
        super().play(name, volume, pan, pitch, delay, on_beat)
        voice = self.mixer.voices[-1]
        start = (self.mixer.samples_mixed - voice.position / voice.pitch) / RATE
        self.played.append((start, name, voice.volume, pitch))

    def times_of(self, name):
        return [start for start, played, *_ in self.played if played == name]

    def between(self, start, end):
        """Both sides together."""
        return self.sound[round(start * RATE) : round(end * RATE)].mean(axis=1)


def spectrum_of(sound):
    """The strength of each whole number of hertz."""
    return np.abs(np.fft.rfft(sound * np.hanning(len(sound)), RATE))


def pitch_of(sound):
    return int(spectrum_of(sound).argmax())


def loudness(sound):
    return float(np.sqrt(np.mean(sound**2)))
