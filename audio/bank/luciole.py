"""The sounds of Luciole. Those that are one note are a C: the composer plays them at any pitch."""

import numpy as np

from lanterne.sound import (
    RATE,
    Sound,
    after,
    arpeggio,
    bell,
    envelope,
    mix,
    noise,
    note,
    recipe,
    tone,
)


def warm(pitch: float, seconds: float = 1.5) -> Sound:
    """Softer than a bell, like a plucked string heard from afar."""
    return envelope(
        tone(pitch, seconds, "triangle"), attack=0.012, decay=seconds / 3.5, release=0.4
    )


def swell(notes: str, seconds: float, attack: float) -> Sound:
    """A held chord. Each note is two that are slightly out of tune, which makes it shimmer."""
    voices = [tone(note(name) * off, seconds) for name in notes.split() for off in (0.9985, 1.0015)]
    return envelope(mix(*voices), attack=attack, release=seconds - attack) / len(voices)


@recipe
def luciole_pollen() -> Sound:
    return bell(note("C5"), 1.3) * 0.27


@recipe
def luciole_crystal() -> Sound:
    """One soft wave, lower than the pollen."""
    return envelope(tone(note("C4"), 1.2), attack=0.015, decay=0.32, release=0.3) * 0.2


@recipe
def luciole_lantern() -> Sound:
    return arpeggio("C4 G4 C5 E5", gap=0.07, voice=lambda pitch: warm(pitch, 2.2)) * 0.115


@recipe
def luciole_rift() -> Sound:
    return after(0.6, arpeggio("G4 A4 C5 D5 E5 G5 A5 C6", gap=0.085)) * 0.17


@recipe
def luciole_descent() -> Sound:
    fall = arpeggio("C6 A5 G5 E5 D5 C5 G4 E4 C4", gap=0.1, voice=lambda pitch: warm(pitch, 1))
    return mix(fall * 0.13, after(0.5, swell("C3 G3 D4", 2.2, attack=0.7) * 0.34))


@recipe
def luciole_source() -> Sound:
    climb = arpeggio("C4 E4 G4 A4 C5 E5 G5 A5 C6 E6 G6 A6 C7", gap=0.11)
    return mix(swell("C3 G3 C4 E4 G4 D5", 5, attack=0.8) * 0.5, after(0.5, climb * 0.15))


@recipe
def luciole_found() -> Sound:
    return arpeggio("E5 G5 C6 G5 C6 E6", gap=0.085) * 0.18


@recipe
def luciole_flash() -> Sound:
    rush = envelope(noise(0.5, low=1000, high=4000), attack=0.015, decay=0.12)
    rise = envelope(tone(note("C5"), 0.25, glide_to=note("C6")), decay=0.1)
    return mix(rush * 0.14, rise * 0.16, after(0.05, arpeggio("G5 C6 G6", gap=0.02) * 0.1))


@recipe
def luciole_bite() -> Sound:
    breath = envelope(noise(0.3, low=400, high=2600), decay=0.07)
    fall = envelope(tone(note("A3"), 0.4, "triangle", glide_to=note("A1")), decay=0.16)
    return mix(breath * 0.2, fall * 0.3)


@recipe
def luciole_extinction() -> Sound:
    def sigh(start: str, end: str, seconds: float) -> Sound:
        slide = tone(note(start), seconds, "triangle", glide_to=note(end))
        return envelope(slide, attack=0.03, decay=seconds / 2, release=0.3)

    return mix(sigh("E4", "C4", 0.7), after(0.5, sigh("A3", "A2", 1.5))) * 0.26


@recipe
def luciole_heart() -> Sound:
    """The triangle's harmonics let a laptop's small speakers play it."""
    thump = envelope(tone(82, 0.16, "triangle", glide_to=55), attack=0.008, decay=0.05)
    return mix(thump * 0.4, after(0.15, thump * 0.27))


@recipe
def luciole_plip() -> Sound:
    """A drop rings a bubble, whose note goes up. Then comes a second drop, and a low lapping."""

    def drop(start: str, end: str) -> Sound:
        return envelope(tone(note(start), 0.07, glide_to=note(end)), attack=0.003, decay=0.03)

    lapping = envelope(noise(0.4, low=150, high=500), attack=0.05, decay=0.12)
    return mix(drop("G5", "E6") * 0.2, after(0.1, drop("C6", "G6") * 0.1), lapping * 0.04)


@recipe
def luciole_breath() -> Sound:
    """The calm drone: air in a cave, with hardly a note in it."""
    air = noise(8, low=90, high=420) * (
        0.8 + 0.2 * np.sin(np.arange(8 * RATE) * 2 * np.pi / RATE / 3)
    )
    return envelope(mix(air * 0.16, tone(65.5, 8) * 0.03))


@recipe
def luciole_dread() -> Sound:
    """A C and the semitone above it, which rub. Whole numbers of hertz loop with no seam."""
    rub = mix(*(tone(pitch, 4, "triangle") for pitch in (65, 131, 139)))
    return envelope(rub) * 0.06


@recipe
def luciole_dazzle() -> Sound:
    """A chord that opens, one note after another."""
    return arpeggio("C3 G3 C4 E4 G4 C5 E5", gap=0.16, voice=lambda pitch: _held(pitch, 2.8)) * 0.075


def _held(pitch: float, seconds: float) -> Sound:
    return envelope(tone(pitch, seconds), attack=0.5, release=seconds - 0.9)


@recipe
def luciole_bass() -> Sound:
    return envelope(tone(note("C3"), 2.1, "triangle"), attack=0.03, decay=1.3, release=0.5) * 0.17


@recipe
def luciole_pad() -> Sound:
    return swell("C4", 3, attack=0.7) * 0.1


@recipe
def luciole_chime() -> Sound:
    return bell(note("C5"), 1.3) * 0.17
