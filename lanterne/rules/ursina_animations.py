"""Ursina's animations follow the frames, so they cannot be rules. Each is told the tween to use."""

from typing import Any

from ursina import Entity

from lanterne.errors import phrase
from lanterne.state.attributes import RUNNING

# Each of Ursina's, and what to write in its place. {0} is its first argument.
INSTEAD = {
    **{
        f"animate_{name}": f"tween({name}={{0}}, seconds={{seconds}})"
        for name in ("x", "y", "z", "rotation_x", "rotation_y", "rotation_z", "color")
        + ("scale", "scale_x", "scale_y")
    },
    "animate": "tween({name}={1}, seconds={seconds})",
    "animate_position": "tween(place={0}, seconds={seconds})",
    "animate_rotation": "tween(rotation_z=90, seconds={seconds})",
    "animate_scale_z": "tween(scale={0}, seconds={seconds})",
    "fade_out": "tween(alpha=0, seconds={seconds})",
    "fade_in": "tween(alpha=1, seconds={seconds})",
    "blink": 'tween(0.1, color="red").tween(0.1, color="white")',
    "shake": "game.camera.shake()",
}


class NoAnimations:
    """In `build`, `draw` and `react` they are still Ursina's."""


def refusal(method: str) -> Any:
    def refuse(self: Any, *given: Any, **named: Any) -> Any:
        if not RUNNING.rules:
            return getattr(Entity, method)(self, *given, **named)
        values = [*map(repr, given), "…", "…"]
        seconds = named.get("duration", (*given, 1, 1, 1)[2 if method == "animate" else 1])
        code = INSTEAD[method].format(*values, name=values[0].strip("'"), seconds=seconds)
        raise TypeError(phrase("{name} cannot be replayed or saved: write {code}", method, code))

    refuse.__module__ = Entity.__module__  # so that no timer takes it for a method of the game's
    return refuse


for _method in INSTEAD:
    setattr(NoAnimations, _method, refusal(_method))
