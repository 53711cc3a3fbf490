"""The art of Luciole. The firefly and the lanterns are in `entities/pixel_art.py`."""

from lanterne.pixel import Sprite, frames, tint, tints

MOTH = frames(
    """
    ..a.a..  ..a.a..
    ww.b.ww  ...b...
    wWwbwWw  .wwbww.
    .wwbww.  .WwbwW.
    .w.b.w.  ..wbw..
    """,
    w=tint("#b9b6c8"),
    W=tint("#5e5a74"),
    b=tint("#3a3448"),
    a=tint("#8a869c"),
)

SHADE = frames(
    """
    ..r.......r..  .r.......r...  ...r.......r.
    ..rr.....rr..  ..rr....rr...  ...rr....rr..
    ..rXr.r.rXr..  ..rXrr.rXXr..  ..rXXr.rrXr..
    .rXXXrXrXXXr.  .rXXXXrXXXXr.  .rXXXXrXXXXr.
    .rXXXXXXXXXr.  .rXXXXXXXXXr.  .rXXXXXXXXXr.
    rXXXXXXXXXXXr  rXXXXXXXXXXXr  rXXXXXXXXXXXr
    rXXXXXXXXXXXr  rXXXXXXXXXXXr  rXXXXXXXXXXXr
    rrXXXXXXXXXrr  .rXXXXXXXXXrr  rrXXXXXXXXXr.
    r.rXXXXXXXr.r  r.rXXXXXXXr.r  r.rXXXXXXXr.r
    ...rXXXXXr...  r..XXXXXXr...  ...rXXXXXX..r
    ..r.XXXX..r..  ....rXXXX.r..  ..r.XXXXr....
    ....rXX.r....  ...r..XXr....  ....rXX..r...
    ......Xr.....  .......X.....  .....X.......
    .....r.......  ......r......  ......r......
    """,
    X=tint("#0b0716"),
    r=tint("#4b2f7e"),
)
EYES = Sprite("X...X XX.XX", X=tints.WHITE)

POLLEN = frames(
    """
    .....  ..d..
    .dod.  .dod.
    .oXo.  doXod
    .dod.  .dod.
    .....  ..d..
    """,
    X=tint("#e8ffd0"),
    o=tint("#5fd83f"),
    d=tint("#1c5a18"),
)

RIFT_ART = """
    .......e.......
    ......ee.......
    ......eoe......
    ..e..eoXe......
    ...eeoXoe......
    .....eoXoe..e..
    ....eoXXXoee...
    ....eoXXXoe....
    ...eoXXXoe.....
    ....eoXXoe.....
    ...eeeoXXoe....
    ..e...eoXoe....
    ......eoXe.e...
    .......eoe..e..
    .......ee......
    .......e.......
"""
CLOSED_RIFT = Sprite(RIFT_ART, e=tint("#3c4c70"), o=tint("#0c1020"), X=tints.BLACK)
OPEN_RIFT = Sprite(RIFT_ART, e=tint("#2f6fd8"), o=tints.SKY, X=tints.WHITE)

SOURCE_ART = """
    .......LLs.......
    .....LLLssd......
    ....LLsssssd.....
    ...LLssrrsssd....
    ...Lssrssrssdd...
    ..LLsrssssrssd...
    ..LssrssXssrsdd..
    ..LssrsXXXsrssd..
    .LLsssrsXssrssd..
    .LsssssrssrsssDd.
    .LssrsssrrssrsDd.
    .LsssrssrssrssDd.
    LLssssrrrrrsssDDd
    LsssssssrsssssDDd
    LssssssrrrssssDDd
    .sssssssssssDDDd.
    ddDDDDDDDDDDDDddd
    .ddddddddddddddd.
"""
SLEEPING_SOURCE = Sprite(
    SOURCE_ART,
    L=tint("#b4aec8"),
    s=tint("#7e7896"),
    D=tint("#565070"),
    d=tint("#34304a"),
    r=tint("#423c58"),
    X=tint("#a86a3c"),
)
BLAZING_SOURCE = Sprite(
    SOURCE_ART,
    L=tints.CREAM,
    s=tint("#ffb84a"),
    D=tint("#e07828"),
    d=tints.RUST,
    r=tints.WHITE,
    X=tints.WHITE,
)

CRYSTALS = frames(
    """
    ....X....  .........  ......X..  .........
    ...XXo...  ..X......  .....XXo.  .........
    ...XXo...  .XXo.....  .....Xod.  .........
    ...Xod...  .XXo.....  ....XXod.  ....X....
    ...Xod..X  .Xod...X.  .X..Xod..  ...XXo...
    X..Xod.Xo  .Xod..XXo  XXo.Xod..  ...Xod...
    XX.Xod.Xd  .Xood.Xod  XooXXod..  .X.Xod...
    XodXodXod  ..XodXXod  .XodXod.X  XXoXod.Xo
    .XoXodod.  ..XodXod.  .XodXodXo  .XoXodXod
    .oodXodd.  ..Xododd.  ..XoXodod  .oodoodd.
    ..ddddd..  ...dddd..  ..dddddd.  ..ddddd..
    """,
    X=tints.WHITE,
    o=tint("#a8a8a8"),
    d=tint("#585858"),
)
GLINT = Sprite("..o.. ..X.. oXXXo ..X.. ..o..", X=tints.WHITE, o=tints.WHITE * 0.4)
