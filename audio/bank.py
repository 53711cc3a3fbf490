"""Every sound in the pack, as a recipe. Change one and listen.

A game asks for a sound by its function's name, in its `sounds` table. A game of your own can
bring its own recipes: import `recipe` and write them in the game's file.
"""

from audio.recipes import recipe
from audio.synth import Sound, after, arpeggio, bell, echo, envelope, mix, noise, note, tone

# Menus


@recipe
def menu_move() -> Sound:
    return envelope(tone(note("E5"), 0.09, "triangle"), decay=0.025) * 0.2


@recipe
def menu_choose() -> Sound:
    return arpeggio("A4 E5 A5", gap=0.055) * 0.24


@recipe
def menu_back() -> Sound:
    return arpeggio("E5 A4", gap=0.07) * 0.2


# Écho Lumineux


@recipe
def echo_pulse() -> Sound:
    """Low and falling. The triangle's harmonics let a laptop's small speakers play it."""
    fall = envelope(tone(220, 0.9, "triangle", glide_to=55), decay=0.4, release=0.2)
    breath = envelope(noise(0.7, low=200, high=900), attack=0.03, decay=0.15)
    return echo(mix(fall * 0.45, breath * 0.1), delay=0.24, feedback=0.25, repeats=2)


@recipe
def echo_ready() -> Sound:
    return envelope(tone(note("A4"), 0.18, glide_to=note("E5")), attack=0.04, decay=0.07) * 0.16


@recipe
def echo_fragment() -> Sound:
    return echo(arpeggio("E5 B5", gap=0.06), delay=0.16) * 0.3


@recipe
def echo_unlock() -> Sound:
    return after(0.16, echo(arpeggio("A5 C#6 E6", gap=0.07), delay=0.21)) * 0.2


@recipe
def echo_spotted() -> Sound:
    """Two buzzes a semitone apart, which is the sourest pair there is."""
    clash = mix(tone(311, 0.4, "saw", glide_to=140), tone(330, 0.4, "saw", glide_to=148))
    hit = envelope(noise(0.15, low=300, high=3000), decay=0.04)
    return mix(envelope(clash, decay=0.2, release=0.1) * 0.24, hit * 0.15)


@recipe
def echo_level() -> Sound:
    return echo(arpeggio("A4 C#5 E5 A5", gap=0.08), delay=0.24) * 0.28


@recipe
def echo_victory() -> Sound:
    chord = mix(*(tone(note(name), 2.2, "triangle") for name in ("A2", "E3", "C#4")))
    climb = echo(arpeggio("A4 C#5 E5 A5 B5 C#6 E6 A6", gap=0.1), delay=0.3)
    return mix(envelope(chord, attack=0.3, release=1.5) * 0.06, climb * 0.26)


# Taquin


@recipe
def taquin_slide() -> Sound:
    """A short scrape, then the knock of one tile against the next."""
    scrape = envelope(noise(0.07, low=1200, high=4000), attack=0.02, decay=0.03)
    knock = envelope(tone(520, 0.1, glide_to=380), attack=0.002, decay=0.022)
    return mix(scrape * 0.1, after(0.035, knock * 0.34))


@recipe
def taquin_home() -> Sound:
    return after(0.04, bell(note("G5"), 0.35)) * 0.16


@recipe
def taquin_row() -> Sound:
    return after(0.08, arpeggio("C5 E5 G5 C6", gap=0.06)) * 0.22


@recipe
def taquin_shuffle() -> Sound:
    pitches = (1.0, 1.3, 0.9, 1.5, 1.1, 0.8, 1.4, 1.0, 1.2, 0.9, 1.6)
    knocks = [envelope(tone(430 * pitch, 0.08), attack=0.002, decay=0.018) for pitch in pitches]
    rattle = mix(*(after(i * 0.036, knock) for i, knock in enumerate(knocks)))
    return mix(rattle * 0.27, envelope(noise(0.45, 900, 3500), attack=0.15, release=0.25) * 0.07)


@recipe
def taquin_reset() -> Sound:
    sweep = envelope(tone(660, 0.25, "triangle", glide_to=330), attack=0.02, decay=0.1)
    return mix(sweep * 0.2, after(0.2, bell(note("C5"), 0.4) * 0.22))


@recipe
def taquin_hint() -> Sound:
    return bell(note("E6"), 0.3) * 0.13


@recipe
def taquin_bravo() -> Sound:
    chord = arpeggio("C4 C5 E5 G5 C6", gap=0.012, voice=lambda pitch: bell(pitch, 1.8))
    return mix(arpeggio("G4 C5 E5 G5", gap=0.11) * 0.28, after(0.5, chord * 0.16))
