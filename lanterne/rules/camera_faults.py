"""What a camera cannot be given. Each mistake is named at the line that makes it."""

import inspect
from numbers import Real
from pathlib import Path
from typing import Any

from lanterne.errors import phrase
from lanterne.loading.problems import Problem

LARGEST = 1e12  # the engine's own numbers overflow long before Python's
NUMBERS = {"x", "y", "z", "yaw", "pitch", "zoom", "lag", "distance", "shake_size", "shake_seconds"}
HOW_MANY = {"offset": 2, "pitch_range": 2, "field": 2, "limits": 4}
MAY_BE_NONE = {"height", "field", "limits"}
URSINAS = {"fov": "zoom", "position": "place", "rotation": "yaw", "rotation_y": "yaw"}
URSINAS |= {"rotation_x": "pitch", "rotation_z": "yaw", "parent": "first_person(hero)"}
URSINAS |= {"target": "follow(hero)", "orthographic": "orbit(hero, field=(30, 20))"}
CHECKED = frozenset([*NUMBERS, *HOW_MANY, *MAY_BE_NONE, *URSINAS])


def is_in_range(value: object) -> bool:
    return isinstance(value, Real) and abs(float(value)) < LARGEST


def require_setting(name: str, value: Any) -> None:
    if name in URSINAS:
        code = f"camera.{URSINAS[name]}"
        raise AttributeError(phrase("a game's camera has no {name}: use {code}", name, code))
    if value is None and name in MAY_BE_NONE:
        return
    count = HOW_MANY.get(name, 1)
    parts = list(value) if count > 1 and hasattr(value, "__len__") else [value]
    if len(parts) != count or not all(map(is_in_range, parts)):
        raise ValueError(
            phrase("{name} must be {count} numbers, not {text}", name, count, repr(value))
            if count > 1
            else phrase("{name} must be a number, not {text}", name, repr(value))
        )
    if name in ("distance", "field") and min(parts) <= 0:
        raise ValueError(phrase("{name} must be more than 0, not {text}", name, repr(value)))


def require_actor(actor: Any, name: str) -> None:
    if isinstance(actor, type) or not hasattr(actor, "_kit_box"):
        code = f"{name}(self.hero)"
        raise TypeError(
            phrase("{name} takes actors, as in {code}, not {value}", name, code, repr(actor))
        )


def note_the_line(actor: Any) -> None:
    """It may yet be added, in this tick. If it is not, this is the line to blame."""
    frame: Any = inspect.currentframe()
    while frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    actor.added_at = frame.f_code.co_filename, frame.f_lineno


def require_added(actor: Any) -> None:
    if not actor._kit.key:
        (file, line), code = actor.added_at, f"self.add({type(actor).__name__}(…))"
        detail = phrase("the camera's actor is not in the game: add it with {code}", code)
        raise Problem(Path(file), line, detail=detail)
