"""Checks lesson 7: the drop falls an octave, from A5 to A4, in 0.3 s, and dies away."""

import numpy as np

from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.sound.analysis import name_of, pitch_of
from lanterne.sound.recipes import RECIPES
from lanterne.sound.synth import RATE, Sound

SECONDS, GLIMPSE = 0.3, RATE // 50  # a pitch is measured over a glimpse of 20 ms
FIRST, LAST = 880, 440  # Hz
SEMITONE = 2 ** (1 / 12)


def drop(trials: Trials) -> Sound:
    """As its recipe makes it, before the bank smooths its ends and limits it."""
    sound = RECIPES[trials.start().sounds["plop"]]()
    if not isinstance(sound, np.ndarray) or sound.ndim != 1 or not sound.any():
        raise Wrong("The drop's recipe makes no sound. Does it end with `return`?")
    return sound


def lasts(trials: Trials) -> None:
    if abs((seconds := len(drop(trials)) / RATE) - SECONDS) > 0.02:
        raise Wrong(
            "It lasts {seconds:.2f} s. In sounds.py, that is the second argument of `tone`.",
            seconds=seconds,
        )


def falls(trials: Trials) -> None:
    sound = drop(trials)
    first, last = max(pitch_of(sound[:GLIMPSE]), 20), max(pitch_of(sound[-GLIMPSE:]), 20)
    if not all(1 / SEMITONE < ratio < SEMITONE for ratio in (first / FIRST, last / LAST)):
        start, end = (f"{name_of(pitch)} ({pitch:.0f} Hz)" for pitch in (first, last))
        raise Wrong(
            "It goes from about {start} to {end}. `tone` starts on its first argument, and "
            "ends on `glide_to`.",
            start=start,
            end=end,
        )


def dies_away(trials: Trials) -> None:
    first, _, last = (np.abs(part).max() for part in np.array_split(drop(trials), 3))
    if last > first / 2:
        raise Wrong(
            "Its last third is still {percent:.0f}% as strong as its first: that must be "
            "under 50%. Give `envelope` a `decay` of 0.2 s or less.",
            percent=100 * last / first,
        )


def has_harmonics(trials: Trials) -> None:
    start = drop(trials)[GLIMPSE : 2 * GLIMPSE]
    strengths = np.abs(np.fft.rfft(start * np.hanning(GLIMPSE)))
    if strengths[1400 * GLIMPSE // RATE :].max() < 0.04 * strengths.max():
        raise Wrong(
            'It is a pure sine. `tone` also knows the shapes "triangle", "square" and "saw".'
        )


def leaves_room(trials: Trials) -> None:
    if not 0.05 <= (peak := float(np.abs(drop(trials)).max())) <= 0.2:
        raise Wrong("Its peak is {peak:.2f}. Multiply the whole sound by a number.", peak=peak)


GOALS = [
    Goal(lasts, "The drop lasts 0.3 s."),
    Goal(falls, "It falls from A5 to A4."),
    Goal(dies_away, "It dies away."),
    Goal(has_harmonics, "It has harmonics."),
    Goal(leaves_room, "Its peak is between 0.05 and 0.2."),
]
