"""The sounds of the hub and of every menu."""

from lanterne.sound import Piece, Sound, arpeggio, chime, envelope, looping, note, recipe, tone


@recipe
def menu_move() -> Sound:
    return envelope(tone(note("E5"), 0.09, "triangle"), decay=0.025) * 0.2


@recipe
def menu_choose() -> Sound:
    return arpeggio("A4 E5 A5", gap=0.055) * 0.24


@recipe
def menu_back() -> Sound:
    return arpeggio("E5 A4", gap=0.07) * 0.2


# In D major, on a music box. Two phrases ask and answer; two more go away, and come home.
THEME = Piece(
    """
    F#4 - A4 - D5 - A4 -          | E4 - A4 - C#5 - - .
    D5 - C#5 B4 F#4 - B4 -        | B4 - A4 G4 D4 - - .
    F#4 - A4 - D5 - E5 -          | C#5 - B4 A4 E4 - - .
    D4 - G4 - B4 - A4 G4          | A4 - - - - - . .
    B4 - B4 C#5 D5 - B4 -         | A4 - F#4 - C#4 - - .
    G4 - G4 A4 B4 - D5 -          | A4 - - - F#4 - - .
    G4 - F#4 E4 B4 - G4 -         | D4 - G4 - B4 - A4 G4
    E4 - A4 - C#5 - E5 -          | D5 - - - - - . .
    """,
    chords="D A Bm G | D A G A | Bm F#m G D | Em G A D",
    tempo=84,
    voice=chime,
)


@looping
def hub_music() -> Sound:
    return THEME.played()
