"""Sounds that suit any game: nine effects and a tune."""

from lanterne.sound import (
    Piece,
    Sound,
    after,
    arpeggio,
    band_pass,
    echo,
    envelope,
    looping,
    mix,
    noise,
    recipe,
    tone,
)

MELODY = """
    E5 .  G5 E5 C5 .  D5 E5 | A5 .  G5 E5 .  C5 E5 .
    F5 .  A5 F5 C5 .  F5 A5 | G5 .  E5 G5 C6 .  G5 E5
    F5 A5 .  F5 D5 .  E5 F5 | G5 .  D5 B4 G4 B4 D5 .
"""


def chip(pitch: float | str, seconds: float = 0.2) -> Sound:
    """A square alone is shrill, so most of this is a triangle."""
    wave = mix(tone(pitch, seconds, "triangle") * 0.7, tone(pitch, seconds, "square") * 0.3)
    return envelope(band_pass(wave, high=6000), decay=seconds / 2, release=seconds / 4)


@recipe
def jump() -> Sound:
    rise = mix(tone(260, 0.17, "triangle", 700), tone(260, 0.17, "square", 700) * 0.3)
    return envelope(rise, decay=0.12, release=0.05) * 0.22


@recipe
def coin() -> Sound:
    flick = arpeggio("G5 C6", 0.045, lambda pitch: chip(pitch, 0.07))
    return mix(flick, after(0.09, chip("G6", 0.26))) * 0.2


@recipe
def shot() -> Sound:
    """Short and soft, because it is heard several times a second."""
    return envelope(tone(1100, 0.12, "triangle", glide_to=240), attack=0.002, decay=0.05) * 0.22


@recipe
def hit() -> Sound:
    blow = envelope(tone(260, 0.2, "square", glide_to=70), attack=0.002, decay=0.07)
    crunch = envelope(noise(0.12, low=400, high=3000), attack=0.002, decay=0.03)
    return mix(blow * 0.3, crunch * 0.22)


@recipe
def explosion() -> Sound:
    boom = envelope(tone(160, 0.6, "triangle", glide_to=40), decay=0.22, release=0.2)
    rumble = envelope(noise(0.9, low=70, high=700), decay=0.24, release=0.3)
    blast = envelope(noise(0.4, low=500, high=3500), attack=0.002, decay=0.08, release=0.1)
    return mix(boom * 0.34, rumble * 0.4, blast * 0.15)


@recipe
def bounce() -> Sound:
    return envelope(tone(190, 0.14, "triangle", glide_to=420), attack=0.003, decay=0.05) * 0.34


@recipe
def power_up() -> Sound:
    return echo(arpeggio("C5 D5 G5 A5 C6 D6 G6", 0.05, chip), delay=0.12, repeats=2) * 0.13


@recipe
def win() -> Sound:
    chord = mix(*(chip(name, 1.0) for name in ("C4", "G4", "E5", "C6")))
    return mix(arpeggio("G4 C5 E5 G5 F5 A5 B5", 0.1, chip) * 0.22, after(0.72, chord * 0.11))


@recipe
def lose() -> Sound:
    sag = envelope(tone("C4", 0.8, "triangle", glide_to="G3"), decay=0.4, release=0.3)
    return mix(arpeggio("G4 F4 Eb4 D4", 0.17, chip), after(0.68, sag)) * 0.24


@looping
def tune() -> Sound:
    return Piece(MELODY, chords="C Am F C Dm G", tempo=150, voice=chip).played("noticed")
