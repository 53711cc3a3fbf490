"""The sounds of Taquin."""

from lanterne.sound import Sound, after, arpeggio, bell, envelope, mix, noise, note, recipe, tone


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
