"""The shapes that an actor can have, and the refusing of looks that cannot be drawn."""

from operator import attrgetter
from typing import TYPE_CHECKING

from lanterne.disk.files import BadFile
from lanterne.errors import phrase, suggest
from lanterne.looks.colors import as_color

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor
    from lanterne.rules.game import Game

BOXES, BALLS, STARS = (None, "quad", "cube"), ("circle", "sphere"), ("star", "diamond")
SHAPES: tuple[str | None, ...] = (*BOXES, *BALLS, *STARS)
TURNS = ("rotation_x", "rotation_y", "rotation_z")
NUMBERS = ("x", "y", "z", "vx", "vy", "vz", "scale", *TURNS, "gravity", "bounciness", "parallax")
numbers_of, PLAIN_NUMBERS = attrgetter(*NUMBERS), frozenset([int, float])


def require_known_looks(actor: "Actor") -> None:
    """Refuse a wrong value at once, and not when it is first drawn."""
    if not (type(actor.color) is str and actor.color == "white"):
        as_color(actor.color)
    game = getattr(actor, "game", None)
    if actor.model not in SHAPES:
        require_model(actor, game)
    elif actor.texture and game:
        frames = game._kit_files().frames(actor.texture, actor.animation)
        if actor.animation is not None:
            frames.numbers(actor.animation)
    size = actor.size
    if not (type(size) in PLAIN_NUMBERS or is_a_size(size)):
        raise ValueError(
            phrase(
                "a size is a number, or a width and a height like (40, 20), not {text}", repr(size)
            )
        )
    if PLAIN_NUMBERS.issuperset(map(type, numbers_of(actor))):
        return
    for name in NUMBERS:
        if not hasattr(value := getattr(actor, name), "__float__"):
            raise ValueError(phrase("{name} must be a number, not {text}", name, repr(value)))


def is_a_size(size: object) -> bool:
    sides = size if isinstance(size, tuple | list) and len(size) in (2, 3) else [size]
    return all(isinstance(side, int | float) for side in sides)


def require_model(actor: "Actor", game: "Game | None") -> None:
    name = str(actor.model)
    if game and game.canvas_size is None:
        if actor.parallax == 0:
            raise ValueError(
                phrase("{name} is not flat: an actor on the HUD needs a texture", repr(name))
            )
        try:
            game._kit_files().model(name).clip(actor.animation)
            return
        except BadFile:
            if "." in name:
                raise
    if "." not in name:
        advice = suggest(name, [*filter(None, SHAPES), "robot"])
        raise ValueError(
            phrase("there is no model called {name}: {advice}", repr(actor.model), advice)
        )
    if game:
        raise ValueError(
            phrase("{name} is not flat: give a texture, or set canvas_size = None", repr(name))
        )
