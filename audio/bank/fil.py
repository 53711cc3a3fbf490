"""The sounds of le Fil. A lantern is a C, which the thread plays higher as it grows."""

from lanterne.sound import Sound, after, arpeggio, bell, envelope, mix, note, recipe, tone


@recipe
def fil_lantern() -> Sound:
    return bell(note("C4"), 1.4) * 0.21


@recipe
def fil_unwind() -> Sound:
    """The same note, muffled and sagging."""
    return envelope(tone(note("C4"), 0.16, "triangle", glide_to=note("A3")), decay=0.06) * 0.13


@recipe
def fil_bump() -> Sound:
    return envelope(tone(150, 0.1, "triangle", glide_to=100), attack=0.004, decay=0.03) * 0.16


@recipe
def fil_hint() -> Sound:
    return arpeggio("G5 D6", gap=0.09) * 0.1


@recipe
def fil_cave() -> Sound:
    return arpeggio("G3 C4 G4", gap=0.06) * 0.14


@recipe
def fil_bravo() -> Sound:
    chord = mix(*(tone(note(name), 3, "triangle") for name in ("C3", "G3", "E4")))
    climb = arpeggio("C5 D5 E5 G5 A5 C6 E6 G6", gap=0.09, voice=lambda pitch: bell(pitch, 1))
    return mix(envelope(chord, attack=0.5, release=2.2) * 0.05, after(0.25, climb * 0.12))
