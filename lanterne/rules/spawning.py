"""Makes the actor that a map asks for."""

import copy
import inspect
from typing import Any

from lanterne.algorithms.geometry import Rect
from lanterne.assets.maps import Spawn
from lanterne.errors import phrase
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import sides_of
from lanterne.rules.entity import GameEntity
from lanterne.rules.hit_boxes import hit_area
from lanterne.rules.known_looks import NUMBERS, require_known_looks

NUMERIC = frozenset([*NUMBERS, "scale_x", "scale_y", "layer", "lifetime"])
LOOKS = ("texture", "model", "animation", "color", "size")


def made_by(spawn: Spawn) -> Any:
    """Its class may take `x` and `y`, or a place, or nothing."""
    maker, place = spawn.maker, spawn.place
    is_own = isinstance(maker, type) and issubclass(maker, GameEntity)
    method = maker.__init__ if is_own else maker
    names = list(inspect.signature(method).parameters)[is_own:]
    is_given_a_place = names[:1] in (["place"], ["start"], ["position"], ["pos"])
    actor = maker(place) if is_given_a_place else maker(*place) if names else maker()
    if isinstance(actor, Actor):
        actor.place = place if not names else actor.place
        dress(actor, spawn.usual)
    for name in sorted(spawn.given, key=lambda name: name not in ("texture", "model")):
        give(actor, name, spawn)
    if (part := spawn.usual.get("hit_box")) and getattr(actor, "hit_box", True) is None:
        width, height = sides_of(actor)[:2]
        actor.hit_box = Rect(part.x * width, part.y * height, part[2] * width, part[3] * height)
    return actor


def dress(actor: Actor, usual: dict[str, Any]) -> None:
    """With the picture and the size that it has in the map, unless it has its own."""
    is_dressed = actor.texture or actor.model or "color" in vars(type(actor))
    for name, is_free in (("size", type(actor).size is Actor.size), ("texture", not is_dressed)):
        if is_free and name in usual and name not in vars(actor):
            setattr(actor, name, usual[name])


def give(actor: Any, name: str, spawn: Spawn) -> None:
    """One of its properties. A colour that was left unset gives way to that of its class."""
    value = spawn.given[name]
    is_taken = name in actor._kit_names or callable(getattr(type(actor), name, None))
    if is_taken or name.startswith("_") or (value is None and hasattr(actor, name)):
        return
    vars(actor)[name] = copy.deepcopy(value)  # a file is read once, for all who use it
    try:
        if isinstance(actor, Actor):
            require_usable(actor, name)
    except ValueError as error:
        raise ValueError(
            phrase(
                "in {file}, the property {name} of {thing} at {place} is wrong: {cause}",
                spawn.origin[1],
                repr(name),
                repr(spawn.origin[0]),
                f"({spawn.place.x:g}, {spawn.place.y:g})",
                str(error),
            )
        ) from None


def require_usable(actor: Actor, name: str) -> None:
    """If it is one of the attributes that every actor has."""
    value = vars(actor)[name]
    if name in NUMERIC and not isinstance(value, int | float):
        raise ValueError(phrase("{name} must be a number, not {text}", name, repr(value)))
    if name in LOOKS and (type(actor).build is Actor.build or name == "texture"):
        require_known_looks(actor)
    if name == "hit_box":
        hit_area(actor, sides_of(actor))
