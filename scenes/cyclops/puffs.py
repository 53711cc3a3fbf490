"""The kinds of dust, smoke and sparks. `effects.py` says when each is seen."""

from entities.cyclops import colors
from lanterne.world import Puff

FLASH = Puff(1, "#ffd9a0", size=3.4, life=0.13, speed=0, growth=1.3, is_light=True, variety=0)
CLOUD = Puff(
    18, "#a8906a", size=0.7, life=1.1, speed=6, rise=1.4, drag=3.6, growth=2.3, opacity=0.7
)
SPARKS = Puff(
    22,
    "#ffb347",
    size=0.07,
    life=0.7,
    speed=8,
    rise=9,
    gravity=14,
    drag=1.6,
    is_light=True,
    streak=0.05,
    variety=0.7,
)
ROCKS = Puff(
    14,
    "#75624a",
    size=0.46,
    life=1.05,
    speed=3.6,
    rise=8.5,
    gravity=17,
    drag=0.3,
    is_solid=True,
    variety=0.55,
)
SPRAY = Puff(9, colors.GOLD, size=0.16, life=0.4, speed=3, rise=3, is_light=True)
SCUFF = Puff(2, "#dccaa2", size=0.2, life=0.5, speed=0.4, rise=0.5, growth=2.4, opacity=0.5)
STOMP = Puff(6, "#d9c59c", size=0.4, life=0.7, speed=2.2, rise=0.5, drag=4, growth=2.2, opacity=0.5)
TRAIL = Puff(
    2,
    "#2fc8c0",
    size=0.62,
    life=0.34,
    speed=0.15,
    growth=0.3,
    opacity=0.5,
    variety=0.2,
)
PAIN = Puff(
    14, "#ff5030", size=0.1, life=0.5, speed=4, rise=3.5, gravity=8, is_light=True, streak=0.04
)
GLITTER = Puff(22, colors.GOLD, size=0.16, life=0.9, speed=2, rise=3.2, is_light=True)
CHARGE = Puff(2, colors.GOLD, size=0.16, life=0.45, speed=-3, rise=4, is_light=True, streak=0.06)
FLAME = Puff(
    1, "#ff7a20", size=0.75, life=0.55, speed=0.15, rise=1.5, growth=0.3, opacity=0.8, is_light=True
)
SMOKE = Puff(
    1, "#c9c2b8", size=0.35, life=3, speed=0.1, rise=1.3, drag=0.3, growth=3.6, opacity=0.26
)
