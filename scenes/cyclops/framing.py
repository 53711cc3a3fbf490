"""What the camera shows: the whole island, or the hero from closer by."""

import math

from lanterne import Actor, Point, clamp, heading
from lanterne.algorithms import Relief
from lanterne.menus import View
from lanterne.rules import Event

MIDDLE = Point(-1.1, 0.2)
FIELD, NARROW_FIELD = (31, 23.5), (17, 23.5)  # units in view: a phone follows the hero instead
TRACKING_ZOOM = 1.6
GIANTS_ROOM = 3.7  # units from his middle to the edge of the window
MOST_ASIDE = 0.4  # of the way from the middle of the window to its edge


def fit_to_window(view: View, heights: Relief) -> None:
    is_narrow = view.stage.area.width < view.stage.area.height
    view.rig.heights, view.rig.field = heights, NARROW_FIELD if is_narrow else FIELD
    if not (is_narrow or view.kept.get("is_framed")):
        show_the_island(view)
    view.kept["is_framed"] = True


def keep_in_view(view: View, hero: Actor, giant: Actor) -> None:
    """On a phone the hero leaves the middle, by as much as it takes to show the giant whole."""
    framing, right = view.rig.framing, heading(math.radians(view.game.camera.yaw))
    half, apart = view.rig.field[0] / framing.zoom / 2, giant.place - hero.place
    across = apart.x * right.x + apart.y * right.y
    aside = clamp(abs(across) + GIANTS_ROOM - half, 0, min(half * MOST_ASIDE, abs(across)))
    framing.aside = right * math.copysign(aside, across)


def show_the_island(view: View) -> None:
    framing = view.rig.framing
    framing.is_tracking, framing.focus, framing.zoom = False, MIDDLE, 1


def react(view: View, event: Event) -> None:
    framing = view.rig.framing
    if event.name in ("zoom_in", "zoom_out"):
        view.rig.scroll(-1 if event.name == "zoom_in" else 1)
    elif event.name == "track" and framing.is_tracking:
        show_the_island(view)
    elif event.name == "track":
        framing.is_tracking, framing.zoom = True, max(framing.zoom, TRACKING_ZOOM)
