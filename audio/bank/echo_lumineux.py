"""The sounds of Écho Lumineux."""

from lanterne.sound import (
    Piece,
    Sound,
    after,
    arpeggio,
    chime,
    echo,
    envelope,
    flute,
    looping,
    mix,
    noise,
    note,
    recipe,
    tone,
)


@recipe
def echo_pulse() -> Sound:
    """Low and falling. The triangle's harmonics let a laptop's small speakers play it."""
    fall = envelope(tone(220, 0.9, "triangle", glide_to=55), decay=0.4, release=0.2)
    breath = envelope(noise(0.7, low=200, high=900), attack=0.03, decay=0.15)
    return echo(mix(fall * 0.33, breath * 0.07), delay=0.24, feedback=0.25, repeats=2)


@recipe
def echo_ready() -> Sound:
    return envelope(tone(note("A4"), 0.18, glide_to=note("E5")), attack=0.04, decay=0.07) * 0.14


@recipe
def echo_fragment() -> Sound:
    return echo(arpeggio("E5 B5", gap=0.06), delay=0.16) * 0.22


@recipe
def echo_unlock() -> Sound:
    return after(0.16, echo(arpeggio("A5 C#6 E6", gap=0.07), delay=0.21)) * 0.15


@recipe
def echo_spotted() -> Sound:
    """Two buzzes a semitone apart, which is the sourest pair there is."""
    clash = mix(tone(311, 0.4, "saw", glide_to=140), tone(330, 0.4, "saw", glide_to=148))
    hit = envelope(noise(0.15, low=300, high=3000), decay=0.04)
    return mix(envelope(clash, decay=0.2, release=0.1) * 0.18, hit * 0.11)


@recipe
def echo_level() -> Sound:
    return echo(arpeggio("A4 C#5 E5 A5", gap=0.08), delay=0.24) * 0.2


@recipe
def echo_door() -> Sound:
    return envelope(tone("F#3", 0.4, "triangle", glide_to="C#4"), attack=0.04, release=0.25) * 0.14


@recipe
def echo_shut() -> Sound:
    return envelope(tone("C#3", 0.25, "triangle", glide_to="F#2"), decay=0.07) * 0.25


@recipe
def echo_lamp() -> Sound:
    return arpeggio("F#5 C#6 F#6", gap=0.09) * 0.15


@recipe
def echo_victory() -> Sound:
    chord = mix(*(tone(note(name), 2.2, "triangle") for name in ("A2", "E3", "C#4")))
    climb = echo(arpeggio("A4 C#5 E5 A5 B5 C#6 E6 A6", gap=0.1), delay=0.3)
    return mix(envelope(chord, attack=0.3, release=1.5) * 0.045, climb * 0.19)


# In F sharp minor, which has the notes of the effects above. Each phrase ends in silence.
THEME = Piece(
    """
    C#5 - - - A4 - F#4 -          | A4 - - - . . . .
    C#5 - - - E5 - C#5 -          | B4 - - - . . . .
    C#5 - - - A4 - F#4 -          | A4 - - - D5 - C#5 -
    B4 - - - F#4 - A4 -           | G#4 - - - . . . .
    F#5 - - - D5 - A4 -           | E5 - - - C#5 - - .
    D5 - - - B4 - F#4 -           | C#5 - - - . . . .
    A4 - B4 - D5 - - .            | B4 - C#5 - E5 - G#4 -
    A4 - - G#4 F#4 - - -          | . . . . . . . .
    """,
    chords="F#m D A E | F#m D Bm C#m | D A Bm F#m | D E F#m F#m",
    tempo=80,
    voice=chime,
    accompaniment=flute,
)


@looping
def echo_music_calm() -> Sound:
    return THEME.played("calm")


@looping
def echo_music_noticed() -> Sound:
    return THEME.played("noticed")


@looping
def echo_music_hunted() -> Sound:
    return THEME.played("hunted")
