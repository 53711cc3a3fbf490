"""The sounds of The Cyclops' Island. Its tunes are in D Dorian, on a lyre."""

from lanterne.sound import (
    Piece,
    Sound,
    after,
    arpeggio,
    band_pass,
    crack,
    echo,
    envelope,
    flute,
    looping,
    mix,
    noise,
    recipe,
    thud,
    tone,
)


def lyre(pitch: float, seconds: float = 1.2) -> Sound:
    """A plucked string: the higher a harmonic, the sooner it dies."""
    strings = (
        envelope(tone(pitch * n, seconds), 0.002, seconds / (3 + 2 * n), 0.1) / n
        for n in range(1, 7)
    )
    return mix(*strings) * 0.5


def throat(pitch: float, seconds: float, glide_to: float, rattle: float) -> Sound:
    """A low buzz through the hollow of a mouth, shaken `rattle` times a second."""
    buzz = mix(tone(pitch, seconds, "saw", glide_to), tone(pitch * 1.03, seconds, "saw", glide_to))
    voice = band_pass(buzz, 140, 900) + noise(seconds, 250, 1300) * 0.5
    return voice * (0.65 + 0.35 * tone(rattle, seconds))


@recipe
def cyclops_footstep() -> Sound:
    return envelope(noise(0.11, 700, 3600), attack=0.012, decay=0.025) * 0.2


@recipe
def cyclops_dodge() -> Sound:
    return mix(
        envelope(noise(0.34, 500, 2600), attack=0.12, release=0.2) * 0.3,
        after(0.27, thud(150, 0.03) * 0.2),
    )


@recipe
def cyclops_gasp() -> Sound:
    return envelope(noise(0.3, 600, 1500), attack=0.05, release=0.2) * 0.2


@recipe
def cyclops_hurt() -> Sound:
    cry = envelope(throat(230, 0.3, glide_to=140, rattle=40), 0.01, 0.15, 0.1)
    return mix(cry * 0.3, crack(900, 3000, 0.03) * 0.25)


@recipe
def cyclops_snore() -> Sound:
    breath_in = envelope(throat(52, 1.2, glide_to=66, rattle=23), attack=0.6, release=0.3)
    return mix(breath_in * 0.2, after(1.5, envelope(noise(1.3, 400, 1300), 0.2, 0.5, 0.4) * 0.12))


@recipe
def cyclops_roar() -> Sound:
    roar = envelope(throat(118, 1.2, glide_to=62, rattle=29), attack=0.12, release=0.6)
    return after(0.55, echo(roar, delay=0.27, feedback=0.3, repeats=2) * 0.4)


@recipe
def cyclops_stomp() -> Sound:
    return mix(thud(105, 0.07) * 0.4, crack(150, 800, 0.05) * 0.16)


@recipe
def cyclops_wind_up() -> Sound:
    """It ends as the club lands."""
    grunt = envelope(throat(70, 0.8, glide_to=105, rattle=26), attack=0.15, release=0.3)
    return mix(grunt * 0.26, after(0.85, envelope(noise(0.27, 300, 2000), attack=0.25) * 0.3))


@recipe
def cyclops_charge() -> Sound:
    rise = mix(tone(220, 1.12, "triangle", glide_to=880), tone(330, 1.12, glide_to=1320) * 0.6)
    return mix(cyclops_wind_up(), envelope(rise * (0.7 + 0.3 * tone(14, 1.12)), attack=0.6) * 0.16)


@recipe
def cyclops_slam() -> Sound:
    rubble = mix(*(after(0.3 + i * 0.09, crack(700 + i * 90, 2600, 0.012) * 0.1) for i in range(7)))
    return mix(
        thud(120, 0.16) * 0.42, crack(60, 1200, 0.12) * 0.38, crack(1000, 3600, 0.02) * 0.2, rubble
    )


@recipe
def cyclops_wave() -> Sound:
    ring = envelope(tone(880, 1.5, "triangle", glide_to=110), 0.01, 0.5, 0.4)
    return mix(ring * 0.14, envelope(noise(1.6, 120, 900), 0.1, 0.7, 0.5) * 0.25)


@recipe
def cyclops_close_call() -> Sound:
    return arpeggio("D5 A5 D6", gap=0.045, voice=lyre) * 0.18


@recipe
def cyclops_provisions() -> Sound:
    return arpeggio("D4 F4 A4 B4 D5", gap=0.06, voice=lyre) * 0.3


@recipe
def cyclops_aboard() -> Sound:
    return mix(thud(260, 0.025) * 0.25, arpeggio("A4 D5", gap=0.09, voice=lyre) * 0.3)


@recipe
def cyclops_escape() -> Sound:
    tune = arpeggio("D4 A4 B4 D5 E5 D5 E5 A5", gap=0.19, voice=lyre)
    chord = arpeggio("D3 A3 D4 F#4 A4 D5", gap=0.05, voice=lambda pitch: lyre(pitch, 3))
    return echo(mix(tune * 0.3, after(1.55, chord * 0.22)), delay=0.31, feedback=0.25, repeats=2)


@recipe
def cyclops_defeat() -> Sound:
    return after(
        0.3, arpeggio("A4 F4 E4 D4 D3", gap=0.27, voice=lambda pitch: lyre(pitch, 2)) * 0.3
    )


@recipe
def cyclops_gull() -> Sound:
    cry = envelope(tone(1500, 0.26, "triangle", glide_to=1050), attack=0.03, release=0.15)
    return mix(cry, after(0.33, cry * 0.7), after(0.6, cry * 0.45)) * 0.09


@recipe
def cyclops_sea() -> Sound:
    return envelope(mix(noise(4, 140, 800) * 0.12, noise(4, 1500, 4000) * 0.02))


@recipe
def cyclops_drums() -> Sound:
    """A drone loops three quarters of its sound, so this has four bars for a loop of three."""
    low, high = thud(130, 0.06) * 0.2, mix(thud(260, 0.025) * 0.1, crack(900, 3000, 0.012) * 0.05)
    bar = [(0, low), (0.3, high), (0.45, low), (0.6, high), (0.75, high)]
    return mix(*(after(i * 0.9 + time, hit) for i in range(4) for time, hit in bar))[
        : len(tone(1, 3.6))
    ]


# In the Dorian mode on D: the white keys. A shepherd's pipe, over a lyre.
THEME = Piece(
    """
    A4 - D5 E5 F5 - E5 D5         | E5 - C5 - G4 - - .
    A4 - D5 E5 F5 - G5 F5         | E5 - - - - - . .
    F5 - A5 - F5 - E5 D5          | E5 - G5 - E5 - D5 C5
    D5 - B4 - G4 - A4 B4          | A4 - - - - - . .
    C5 - F5 G5 A5 - - .           | B5 - A5 G5 D5 - - .
    C5 - E5 G5 A5 - G5 F5         | E5 - - - - - . .
    A4 - D5 E5 F5 - E5 D5         | E5 - C5 - G4 - - .
    B4 - D5 - G5 - F5 E5          | D5 - - - - - . .
    """,
    chords="Dm C Dm Am | F C G Dm | F G Am Am | Dm C G Dm",
    tempo=84,
    voice=flute,
)


@looping
def cyclops_music_calm() -> Sound:
    return THEME.played("calm")


@looping
def cyclops_music_noticed() -> Sound:
    return THEME.played("noticed")


@looping
def cyclops_music_hunted() -> Sound:
    return THEME.played("hunted")
