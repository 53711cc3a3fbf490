"""Adds up the sounds that are playing into one stereo stream. It needs no sound device."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from lanterne.sound.effects import Compressor, Echo
from lanterne.sound.synth import RATE, Sound, limit

BLOCK = 441  # samples mixed at a time: 10 ms
MAX_VOICES = 48  # past this, the oldest sound fades out to make room
DRONE_GLIDE = 0.3  # seconds for a drone to go from silence to full level
MUSIC_GLIDE, MOOD_GLIDE = 0.05, 0.7
STEPS, RAMP = np.arange(BLOCK, dtype=float), np.linspace(0, 1, BLOCK)


@dataclass
class Voice:
    """One playing of one sound."""

    sound: Sound
    volume: float
    pan: float = 0  # -1 is left, 1 is right
    pitch: float = 1  # 2 is an octave up
    position: float = 0  # in samples; below zero, it has not begun
    loops: bool = False
    wanted_volume: float = 0
    glide: float = BLOCK / RATE  # seconds for the volume to change by 1

    @property
    def is_done(self) -> bool:
        faded_out = self.volume == self.wanted_volume == 0
        return faded_out or (not self.loops and self.position >= len(self.sound))

    def next_block(self) -> Sound:
        # This runs thousands of times a second, so it does only what this block needs.
        sound = self.sound
        mode: Literal["wrap", "clip"] = "wrap" if self.loops else "clip"
        places = self.position + STEPS * self.pitch
        self.position += BLOCK * self.pitch
        # At another pitch we read between two samples, and take some of each.
        before = places.astype(np.intp)
        first = sound.take(before, 0, mode=mode).T  # a file has two rows: left and right
        samples = first + (sound.take(before + 1, 0, mode=mode).T - first) * (places - before)
        if self.loops:
            self.position %= len(sound)
        elif places[0] < 0 or self.position >= len(sound):
            samples *= (places >= 0) & (places <= len(sound) - 1)

        start, most = self.volume, BLOCK / RATE / self.glide
        self.volume = min(max(self.wanted_volume, start - most), start + most)
        samples *= start if start == self.volume else start + (self.volume - start) * RAMP
        angle = (min(max(self.pan, -1), 1) + 1) * math.pi / 4  # as loud in the middle as at a side
        sides = [[math.cos(angle) * math.sqrt(2)], [math.sin(angle) * math.sqrt(2)]]
        return (samples * np.array(sides)).T


class Mixer:
    def __init__(self) -> None:
        self.sounds: dict[str, Sound] = {}
        # Orders that came while their sound was being rendered: the last for each delay.
        self.early: dict[str, dict[float, Callable[[], None]]] = {}
        self.voices: list[Voice] = []
        self.drones: dict[str, Voice] = {}
        self.music: Voice | None = None  # while it is silent, it keeps its place
        self.music_name = ""
        self.echo: Echo | None = None
        self.compressor = Compressor()
        self.volume = self.wanted_volume = 1.0
        self.samples_mixed = 0
        self.beat = RATE / 2  # samples
        self.first_beat = 0

    def load(self, name: str, sound: Sound) -> None:
        self.sounds[name] = sound
        if self.music and name == self.music_name:
            self.music.sound = sound
        for order in self.early.pop(name, {}).values():
            order()

    def unload(self, name: str) -> None:
        self.sounds.pop(name, None)

    def play(
        self,
        name: str,
        volume: float = 1,
        pan: float = 0,
        pitch: float = 1,
        delay: float = 0,
        on_beat: float = 0,
    ) -> None:
        """Start a sound. With `on_beat` it waits for the next beat (1) or half-beat (0.5) first."""
        if name not in self.sounds:
            late = partial(self.play, name, volume, pan, pitch, delay, on_beat)
            self.early.setdefault(name, {})[delay] = late
            return
        wait = delay * RATE
        if on_beat:
            wait += (self.first_beat - self.samples_mixed) % (self.beat * on_beat)
        pitch = max(pitch, 0.01)
        voice = Voice(self.sounds[name], volume, pan, pitch, -wait * pitch, wanted_volume=volume)
        self.voices.append(voice)

    def drone(self, name: str, level: float, pan: float = 0, pitch: float = 1) -> None:
        """Loop a sound, and slide it to this level. Call it again as the level changes."""
        if name not in self.sounds:
            self.early.setdefault(name, {})[-1] = partial(self.drone, name, level, pan, pitch)
            return
        if name not in self.drones:
            sound = self.sounds[name]  # a file has two sides, and was made to loop as it is
            sound = sound if sound.ndim == 2 else seamless(sound)
            self.drones[name] = Voice(sound, 0, loops=True, glide=DRONE_GLIDE)
        self.drones[name].wanted_volume = level
        self.drones[name].pan, self.drones[name].pitch = pan, min(max(pitch, 0.05), 20)

    def play_music(self, name: str, level: float) -> None:
        """Loop a sound from end to start, in place of the last one.

        One that is exactly as long is another mood of the same piece, and takes over in step.
        """
        if name != self.music_name and (old := self.music):
            old.wanted_volume, self.music = 0, None
            self.voices.append(old)  # to fade out
            if len(self.sounds.get(name, ())) == len(old.sound) and old.volume:
                old.glide = glide = MOOD_GLIDE / old.volume
                self.music = replace(old, sound=self.sounds[name], volume=0, glide=glide)
        self.music_name = name
        if name and self.music is None:  # until its sound has come, it is one silent sample
            self.music = Voice(self.sounds.get(name, np.zeros(1)), 0, loops=True, glide=MUSIC_GLIDE)
        if self.music:
            self.music.wanted_volume = level

    def set_tempo(self, beats_per_minute: float) -> None:
        """Set the beat that `on_beat` waits for. The first beat is now."""
        self.beat = RATE * 60 / beats_per_minute
        self.first_beat = self.samples_mixed

    def set_echo(self, delay: float, feedback: float, brightness: float = 3000) -> None:
        self.echo = Echo(delay, feedback, brightness) if feedback else None

    def set_volume(self, volume: float) -> None:
        self.wanted_volume = volume

    def hush(self) -> None:
        """A scene is over: fade its drones, drop the notes still to come, and let the rest ring."""
        self.voices = [voice for voice in self.voices if voice.position >= 0]
        self.early.clear()
        for drone in filter(None, [*self.drones.values(), self.music]):
            drone.wanted_volume = 0
        if self.music:
            self.music.glide = MUSIC_GLIDE

    def next_block(self) -> Sound:
        """The next 10 ms of sound, as rows of (left, right)."""
        block: Sound = np.zeros((2, BLOCK)).T
        sounding = list(self.drones.values())
        for voice in self.voices:
            if voice.position + BLOCK * voice.pitch > 0:
                sounding.append(voice)
            else:
                voice.position += BLOCK * voice.pitch
        for voice in sounding[len(self.drones) : -MAX_VOICES]:
            voice.wanted_volume = 0
        for voice in sounding + [self.music] if self.music and not self.music.is_done else sounding:
            block += voice.next_block()
        self.voices = [voice for voice in self.voices if not voice.is_done]
        self.drones = {name: voice for name, voice in self.drones.items() if not voice.is_done}

        if self.echo:
            block = self.echo.apply(block)
        block = limit(self.compressor.apply(block))
        block *= (self.volume + (self.wanted_volume - self.volume) * RAMP)[:, None]
        self.volume = self.wanted_volume
        self.samples_mixed += BLOCK
        return block

    def record(self, seconds: float) -> Sound:
        """Mix this much at once, to save it or measure it."""
        return np.concatenate([self.next_block() for _ in range(round(seconds * RATE / BLOCK))])


def seamless(sound: Sound) -> Sound:
    """Fade a sound's end into its start, so that it can loop without a gap."""
    overlap = len(sound) // 4
    rise = np.linspace(0, 1, overlap)
    joint = sound[:overlap] * rise + sound[len(sound) - overlap :] * (1 - rise)
    return np.concatenate([joint, sound[overlap : len(sound) - overlap]])
