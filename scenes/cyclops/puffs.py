"""The kinds of dust, smoke and sparks. `effects.py` says when each is seen."""

from functools import partial

from entities.cyclops.colors import GOLD
from lanterne.world import Puff

spark = partial(Puff, is_light=True)
chip = partial(Puff, is_solid=True)

# Each begins with how many there are, their colour, their size, and the seconds that they last.
CLOUD = Puff(18, "#a8906a", 0.7, 1.1, speed=6, rise=1.4, drag=3.6, growth=2.3, opacity=0.7)
SCUFF = Puff(2, "#dccaa2", 0.2, 0.5, speed=0.4, rise=0.5, growth=2.4, opacity=0.5)
STOMP = Puff(6, "#d9c59c", 0.4, 0.7, speed=2.2, rise=0.5, drag=4, growth=2.2, opacity=0.5)
TRAIL = Puff(2, "#2fc8c0", 0.62, 0.34, speed=0.15, growth=0.3, opacity=0.5, variety=0.2)
SMOKE = Puff(1, "#c9c2b8", 0.35, 3, speed=0.1, rise=1.3, drag=0.3, growth=3.6, opacity=0.26)
ROCKS = chip(14, "#75624a", 0.46, 1.05, speed=3.6, rise=8.5, gravity=17, drag=0.3, variety=0.55)
FLASH = spark(1, "#ffd9a0", 3.4, 0.13, speed=0, growth=1.3, variety=0)
SPARKS = spark(
    22, "#ffb347", 0.07, 0.7, speed=8, rise=9, gravity=14, drag=1.6, streak=0.05, variety=0.7
)
SPRAY = spark(9, GOLD, 0.16, 0.4, speed=3, rise=3)
PAIN = spark(14, "#ff5030", 0.1, 0.5, speed=4, rise=3.5, gravity=8, streak=0.04)
GLITTER = spark(22, GOLD, 0.16, 0.9, speed=2, rise=3.2)
CHARGE = spark(2, GOLD, 0.16, 0.45, speed=-3, rise=4, streak=0.06)
FLAME = spark(1, "#ff7a20", 0.75, 0.55, speed=0.15, rise=1.5, growth=0.3, opacity=0.8)
