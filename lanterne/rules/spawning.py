"""Makes the actor that a map asks for."""

import copy
import inspect
from typing import Any

from lanterne.assets.maps import Spawn
from lanterne.rules.actor import Actor
from lanterne.rules.entity import GameEntity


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
        is_dressed = actor.texture or actor.model or "color" in vars(type(actor))
        for name, value in spawn.usual.items():
            is_free = not is_dressed if name == "texture" else type(actor).size is Actor.size
            if is_free and name not in vars(actor):
                setattr(actor, name, value)
    for name, value in spawn.given.items():
        is_taken = name in actor._kit_names or callable(getattr(type(actor), name, None))
        if not (is_taken or name.startswith("_")):
            vars(actor)[name] = copy.deepcopy(value)  # a file is read once, for all who use it
    return actor
