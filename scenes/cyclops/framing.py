"""What the camera shows: the whole island, or the hero from closer by."""

from typing import TYPE_CHECKING, Any

from lanterne.algorithms import Point
from lanterne.rules import Event

if TYPE_CHECKING:
    from .game import Cyclops

MIDDLE = Point(-1.1, 0.2)
FIELD, NARROW_FIELD = (31, 23.5), (17, 23.5)  # units in view: a phone follows the hero instead
TRACKING_ZOOM = 1.6


def fit_to_window(game: "Cyclops") -> None:
    view, rig = game.view, game.rig
    is_narrow = view.stage.area.width < view.stage.area.height
    rig.heights, rig.field = game.island.land.heights, NARROW_FIELD if is_narrow else FIELD
    if not (is_narrow or view.kept.get("is_framed")):
        show_the_island(rig)
    view.kept["is_framed"] = True


def show_the_island(rig: Any) -> None:
    rig.framing.is_tracking, rig.framing.focus, rig.framing.zoom = False, MIDDLE, 1


def react(rig: Any, event: Event) -> None:
    if event.name in ("zoom_in", "zoom_out"):
        rig.scroll(-1 if event.name == "zoom_in" else 1)
    elif event.name == "track" and rig.framing.is_tracking:
        show_the_island(rig)
    elif event.name == "track":
        rig.framing.is_tracking, rig.framing.zoom = True, max(rig.framing.zoom, TRACKING_ZOOM)
