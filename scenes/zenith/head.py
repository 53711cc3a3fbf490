"""How the soldier's head moves: it bobs as he walks, jerks when he is hit, and falls with him."""

import math
from typing import TYPE_CHECKING

from entities.zenith.soldier import FOOTSTEP
from lanterne.algorithms.geometry import ease_out

if TYPE_CHECKING:
    from .game import Zenith

SPRINTING = 5  # degrees more of view


def sway(game: "Zenith") -> None:
    view, rig, soldier, state = game.view, game.rig, game.soldier, game.soldier.state
    amount = 0 if view.settings.reduced_flashing else 1
    rig.wider += (SPRINTING * state.is_sprinting * amount - rig.wider) * min(view.dt * 8, 1)
    since_hurt = soldier.since(state.hurt_at)
    fallen = ease_out(since_hurt / 0.9) if state.hp <= 0 else 0
    bob = amount * 0.02 * math.cos(soldier.smooth("walked") / FOOTSTEP * math.tau)
    if not view.is_xray:
        rig.lean(bob - 1.2 * fallen, roll=amount * (2.5 * math.exp(-since_hurt * 8) + 65 * fallen))
