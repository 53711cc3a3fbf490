"""The kinds of dust, smoke and sparks. `effects.py` says when each is seen.

Each begins with how many particles it has, their colour and their size.
"""

from entities.zenith.colors import DUST, GOLD, MUD, RED_BROWN
from lanterne.world import Puff

TRACER = Puff(1, "#ffd890", 0.05, life=1, speed=0, drag=0, is_light=True, streak=0.04, variety=0)
FLAME = Puff(3, "#ffc060", 0.7, life=0.09, speed=1, is_light=True)
GUN_SMOKE = Puff(3, "#d8d2c4", 0.16, life=0.7, speed=0.3, rise=0.5, growth=4, opacity=0.3)
EARTH = Puff(7, DUST, 0.3, life=0.8, speed=0.9, rise=1.8, drag=3, growth=3.2, opacity=0.75)
CHIPS = Puff(7, MUD, 0.07, life=0.6, speed=2.4, rise=4, gravity=11, drag=0.5, is_solid=True)
CLOTH = Puff(8, RED_BROWN, 0.08, life=0.45, speed=2.4, rise=2, gravity=8, is_solid=True)
VANISH = Puff(12, DUST, 0.6, life=1.4, speed=1.3, rise=0.6, growth=2.4, opacity=0.5)
SIGNAL = Puff(
    1, GOLD, 0.45, life=5, speed=0.15, rise=1.5, drag=0.12, growth=7, opacity=0.5, variety=0.3
)
FLARE = Puff(2, "#ffe9a0", 0.4, life=0.3, speed=0.3, rise=1.2, is_light=True)
