"""What is under the pointer. It is worked out from the rules alone, so that it replays."""

import math
from typing import TYPE_CHECKING, Any

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.rays import spot_along
from lanterne.algorithms.viewpoint import EYES, FARTHEST_SEEN
from lanterne.errors import phrase
from lanterne.rules.body import Body
from lanterne.rules.camera import usual_viewpoint
from lanterne.rules.rays import Hit, Probe, require_kind
from lanterne.rules.shapes_3d import foot_of, height_of, is_in_the_world
from lanterne.rules.solids import is_solid
from lanterne.rules.tweens import is_a_number

if TYPE_CHECKING:
    from lanterne.rules.game import Game


def pick(game: "Game", kind: Any, reach: float) -> Hit | None:
    require_kind(kind, "pick")
    if not (is_a_number(reach) or reach == math.inf):
        raise ValueError(phrase("{name} must be a number, not {text}", "reach", repr(reach)))
    place = game.actions.tap or game.actions.pointer
    if game.canvas_size:
        return pick_flat(game, place, kind) if place else None
    return pick_3d(game, place, kind, reach)


def pick_3d(game: "Game", place: Point | None, kind: Any, reach: float) -> Hit | None:
    """With a class, it sees through all others but those that are solid."""
    camera = game._kit_camera
    view = camera.viewpoint() if camera else usual_viewpoint(game)
    start, way, own = view.eye, view.forward, None
    if camera and camera.mode == EYES:
        own = camera.targets[0]
    elif place is None:
        return None
    elif camera and camera.field:  # with no perspective, all lines of sight go the same way
        start = spot_along((*place, 0), way, -FARTHEST_SEEN / 2)
    else:
        way = view.way_to(place)
    if not any(way):
        return None

    def is_seen(actor: Any) -> bool:
        is_wanted = kind is None or isinstance(actor, kind) or is_solid(actor)
        return is_wanted and actor is not own and actor.visible

    probe = Probe(game, start, way, min(reach, FARTHEST_SEEN))
    probe.starts_outside = True
    hit = probe.look(kind, is_seen)
    return hit if hit and (kind is None or isinstance(hit.actor, kind)) else None


def pick_flat(game: "Game", place: Point, kind: Any) -> Hit | None:
    if (actor := top_actor(game, place, kind or Body)) is not None:
        return Hit(place, 0, actor)
    maps = [each for each in game._kit_nearby().terrains if each._kit_limits_camera]
    return Hit(place, 0) if not kind and any(each.is_solid(place) for each in maps) else None


def top_actor(game: "Game", place: Any, kind: Any) -> Any:
    """In 3D, the pointer's place stands for a line of sight. Elsewhere, the highest is on top."""
    spot, actions = place and (place[0], place[1]), game.actions
    is_3d = game.canvas_size is None and getattr(kind, "_kit_has_body", True)
    if is_3d and spot and spot in (actions.tap, actions.drag, actions.point):
        hit = pick_3d(game, Point(place[0], place[1]), kind, math.inf)
        return hit and hit.actor
    found = [each for each in game.all(kind) if each.visible and each.touching(spot)]
    return max(reversed(found), key=top_of if is_3d else lambda each: each.layer, default=None)


def top_of(body: Any) -> tuple[float, float]:
    return foot_of(body)[2] + height_of(body) if is_in_the_world(body) else 0, body.layer
