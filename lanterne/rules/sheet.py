"""The HUD of a 3D game: a flat sheet over the view, for the actors that have `parallax=0`."""

from typing import Any


def is_on_sheet(entity: Any) -> bool:
    """Nothing in the world touches, stops, picks or lights such an actor."""
    return bool(entity._kit_fields) and entity.parallax == 0 and not entity.game.canvas_size


def is_flat(actor: Any) -> bool:
    """Whether it is measured in pixels, with y going down the screen."""
    return bool(actor.game.canvas_size) or actor.parallax == 0
