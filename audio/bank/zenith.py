"""The sounds of Opération Zénith."""

from lanterne.sound import (
    Piece,
    Sound,
    after,
    arpeggio,
    band_pass,
    crack,
    echo,
    envelope,
    horn,
    looping,
    mix,
    noise,
    note,
    recipe,
    thud,
    tone,
)


def clink(pitch: float, decay: float = 0.02) -> Sound:
    """Metal rings at pitches that are not in tune with each other."""
    ring = mix(*(tone(pitch * ratio, decay * 7) / ratio for ratio in (1, 1.47, 2.09)))
    return mix(envelope(ring, 0.001, decay) * 0.4, crack(1200, 3800, 0.008) * 0.7)


def bugle(pitch: float, seconds: float = 0.5) -> Sound:
    return envelope(band_pass(tone(pitch, seconds, "saw"), high=1500), 0.04, seconds, seconds / 3)


@recipe
def zenith_shot() -> Sound:
    """A crack, a thump, and the report coming back off the barn."""
    shot = mix(crack(600, 3200, 0.02) * 0.6, crack(80, 1400, 0.08) * 0.6, thud(170, 0.05) * 0.45)
    return mix(shot * 0.78, after(0.13, echo(crack(120, 900, 0.1) * 0.14, delay=0.19, repeats=2)))


@recipe
def zenith_far_shot() -> Sound:
    shot = mix(crack(500, 3200, 0.025) * 0.5, crack(120, 900, 0.07) * 0.45, thud(230, 0.035) * 0.3)
    return echo(shot, delay=0.16, feedback=0.22, repeats=2)


@recipe
def zenith_footstep() -> Sound:
    return mix(thud(120, 0.025) * 0.12, envelope(noise(0.16, 500, 3200), 0.02, 0.035) * 0.1)


@recipe
def zenith_impact() -> Sound:
    return after(0.06, mix(crack(300, 2500, 0.035) * 0.4, thud(260, 0.02) * 0.3))


@recipe
def zenith_hit() -> Sound:
    return after(0.07, mix(envelope(tone(1900, 0.07), 0.001, 0.018) * 0.2, thud(210, 0.03) * 0.25))


@recipe
def zenith_hurt() -> Sound:
    return mix(thud(110, 0.09) * 0.45, crack(150, 700, 0.06) * 0.3)


@recipe
def zenith_fall() -> Sound:
    return mix(
        after(0.3, mix(thud(95, 0.07) * 0.4, crack(200, 1500, 0.07) * 0.2)),
        after(0.42, clink(900) * 0.12),
    )


@recipe
def zenith_ping() -> Sound:
    """The empty clip springs out."""
    return after(0.12, clink(2400, decay=0.13) * 0.22)


@recipe
def zenith_click() -> Sound:
    return clink(1300, decay=0.008) * 0.3


@recipe
def zenith_reload() -> Sound:
    slide = envelope(noise(0.14, 900, 3500), attack=0.08, release=0.04) * 0.08
    return mix(
        slide, after(0.13, clink(1000) * 0.26), after(0.55, slide), after(0.69, clink(1500) * 0.3)
    )


@recipe
def zenith_bolt() -> Sound:
    return mix(clink(1200) * 0.22, after(0.06, mix(clink(800, 0.03) * 0.3, thud(240, 0.02) * 0.2)))


@recipe
def zenith_order() -> Sound:
    """Two low whistles. Each order has its own pitch."""
    first = envelope(tone(1150, 0.1, glide_to=1450), attack=0.02, release=0.04)
    second = envelope(tone(1300, 0.17, glide_to=1750), attack=0.02, release=0.08)
    return mix(first, after(0.13, second), envelope(noise(0.3, 1200, 2200), 0.05, 0.2) * 0.2) * 0.14


@recipe
def zenith_static() -> Sound:
    return envelope(noise(0.4, 700, 2600), attack=0.02, release=0.2) * 0.14


@recipe
def zenith_notice() -> Sound:
    return envelope(tone(note("D4"), 0.7, "triangle", glide_to=note("A4")), 0.4, release=0.2) * 0.26


@recipe
def zenith_whistle() -> Sound:
    """The pea in a guard's whistle makes it flutter."""
    flutter = 0.65 + 0.35 * tone(34, 0.45)
    return (
        envelope(mix(tone(2150, 0.45), tone(2310, 0.45) * 0.6) * flutter, 0.02, release=0.12) * 0.13
    )


@recipe
def zenith_objective() -> Sound:
    return echo(arpeggio("G3 C4 G4", gap=0.16, voice=bugle), delay=0.3, feedback=0.25) * 0.24


@recipe
def zenith_success() -> Sound:
    chord = arpeggio("C3 G3 E4 C5", gap=0.02, voice=lambda pitch: bugle(pitch, 2.2))
    return mix(arpeggio("G3 C4 E4 G4", gap=0.18, voice=bugle) * 0.24, after(0.78, chord * 0.15))


@recipe
def zenith_defeat() -> Sound:
    tune = arpeggio("G3 Eb3 C3", gap=0.42, voice=lambda pitch: bugle(pitch, 1.5))
    return mix(thud(80, 0.25) * 0.3, after(0.3, tune * 0.22))


@recipe
def zenith_wind() -> Sound:
    return envelope(mix(noise(4, 90, 420) * 0.13, noise(4, 900, 2400) * 0.015))


@recipe
def zenith_radio() -> Sound:
    """Static, and a Z in Morse code: dash dash dot dot."""
    beeps = [(0.8, 0.24), (1.12, 0.24), (1.44, 0.08), (1.6, 0.08)]
    morse = mix(*(after(start, envelope(tone(760, length))) for start, length in beeps))
    return mix(envelope(noise(3, 600, 2400)) * 0.08, morse * 0.14)


# In D minor: a slow horn call, twice, and each time its answer.
THEME = Piece(
    """
    D4 - - - A4 - - -             | F4 - E4 D4 A3 - - .
    D4 - - - Bb4 - - -            | A4 - G4 - F4 - - .
    G4 - - A4 Bb4 - G4 -          | A4 - - - F4 - D4 -
    E4 - - - C4 - D4 -            | E4 - - - - - . .
    D4 - - - A4 - - -             | C5 - Bb4 A4 F4 - - .
    G4 - - A4 C5 - G4 -           | Bb4 - A4 - G4 - - .
    F4 - - G4 Bb4 - F4 -          | E4 - - F4 G4 - E4 -
    D4 - - - - - - -              | . . . . . . . .
    """,
    chords="Dm Dm Bb F | Gm Dm Am Am | Dm F C Gm | Bb C Dm Dm",
    tempo=84,
    voice=horn,
)


@looping
def zenith_music_calm() -> Sound:
    return THEME.played("calm")


@looping
def zenith_music_noticed() -> Sound:
    return THEME.played("noticed")


@looping
def zenith_music_hunted() -> Sound:
    return THEME.played("hunted")
