"""The sprites that the pixel-art games share. Change a letter, save, and look."""

from lanterne.pixel import Sprite, frames, tint, tints

WINGBEATS = 16  # frames a second


def flapping(sprites: list[Sprite], time: float) -> Sprite:
    return sprites[int(time * WINGBEATS) % len(sprites)]


FIREFLY_ART = """
    ...b.b...  ...b.b...
    ww..h..ww  ....h....
    wvw.h.wvw  ...bhb...
    .wvbbbvw.  .wwbbbww.
    ..wbbbw..  wvvbbbvvw
    ...oXo...  ww.oXo.ww
    ...XXX...  ...XXX...
    ...oXo...  ...oXo...
    ....o....  ....o....
"""
BODY = {"h": tint("#e8562e"), "b": tint("#2a1622"), "X": tints.WHITE}
FIREFLY = frames(FIREFLY_ART, w=tint("#e4f6ff"), v=tint("#8fb4d8"), o=tint("#eaff7a"), **BODY)
GOLDEN_FIREFLY = frames(FIREFLY_ART, w=tint("#ffdf70"), v=tint("#c88a2a"), o=tints.GOLD, **BODY)

LANTERN_ART = """
    ...mmm...  ...mmm...
    ...m.m...  ...m.m...
    ..MMMMM..  ..MMMMM..
    .MMmmmMM.  .MMmmmMM.
    MmmmmmmmM  MmmmmmmmM
    .mgggggm.  .mgggggm.
    .mggfggm.  .mgfgggm.
    .mgfFfgm.  .mgfFfgm.
    .mgfFfgm.  .mgFFfgm.
    .mggfggm.  .mggfggm.
    .MMMMMMM.  .MMMMMMM.
    ..mmmmm..  ..mmmmm..
"""
LIT_LANTERN = frames(
    LANTERN_ART, m=tint("#5a2e1c"), M=tint("#b8742e"), g=tints.AMBER, f=tints.GOLD, F=tints.WHITE
)
DARK_LANTERN = frames(
    LANTERN_ART, m=tint("#6a6480"), M=tint("#a8a2b8"), g=tints.INK, f=tints.INK, F=tints.RUST
)[0]

FLAME = tint("#ffab54")  # the light of a lantern
