"""The sounds of la Mare. Its echo and its compressor are the mixer's."""

from lanterne.sound import Sound, bell, envelope, note, recipe, tone


@recipe
def mare_drop() -> Sound:
    """A sine that rises a fifth in 70 ms."""
    return envelope(tone(note("D5"), 0.07, glide_to=note("A5")), attack=0.004, release=0.018) * 0.1


@recipe
def mare_lily() -> Sound:
    """A D5. Each lily plays it faster or slower, so the low ones ring for longer."""
    return bell(note("D5"), 2.2) * 0.115
