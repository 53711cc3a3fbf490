"""The ghost of a 3D game: a pale copy of the looks of the player's actor."""

from typing import Any, NamedTuple

from ursina import scene

from lanterne.algorithms.geometry import Point
from lanterne.rules.actor import Actor
from lanterne.rules.body import place_of
from lanterne.rules.shapes_3d import sides_in_3d
from lanterne.showing.actor_looks_3d import solid_shape
from lanterne.world.mesh import on_map
from lanterne.world.model import GROUND, MOVING, STILL, Model

PALE, WASH = (0.5, 0.75, 1.0), 0.75


class Pose(NamedTuple):
    place: Point
    z: float = 0
    rotation_x: float = 0
    rotation_y: float = 0
    rotation_z: float = 0

    def toward(self, later: "Pose", part: float) -> "Pose":
        place = self.place + (later.place - self.place) * part
        return later._replace(place=place, z=self.z + (later.z - self.z) * part)


def pose_of(thing: Any) -> Pose | None:
    if isinstance(thing, Actor):
        return Pose(*(getattr(thing, name) for name in Pose._fields))
    return None if thing is None else Pose(place_of(thing))


class Double:
    def __init__(self) -> None:
        self.model: Model | None = None

    def draw(self, view: Any, actor: Any, pose: Pose | None) -> None:
        """It is hidden while it would be in the way: inside the player, or at the camera."""
        is_apart = pose and isinstance(actor, Actor) and actor and is_clear(view, actor, pose)
        if is_apart and not self.model:  # a new view has removed the last one
            self.model = pale_copy(view, actor)
        if self.model:
            self.model.visible = bool(is_apart)
        if self.model and pose and is_apart:
            turn = (-pose.rotation_z - 90, pose.rotation_y, -pose.rotation_x)
            self.model.set_pos_hpr_scale(on_map(pose.place, pose.z), turn, actor.scale or 1e-4)


def is_clear(view: Any, actor: Actor, pose: Pose) -> bool:
    side, is_shown = max(actor.area[2:]), actor.built_for is view
    if not is_shown or actor.distance_to(pose.place) < side / 2:
        return False
    return view.rig.in_view(on_map(pose.place, pose.z)).z > 3 * side


def pale_copy(view: Any, actor: Actor) -> Model | None:
    """None until the actor has been drawn. One that is in a batch has only a plain shape."""
    if actor._kit.member:
        model = Model(scene, solid_shape(actor.model, *sides_in_3d(actor), "white"))
    elif actor.get_num_children():
        model = Model(scene)
        for child in actor.get_children():
            child.copy_to(model)
    else:
        return None
    model.hide(MOVING | STILL | GROUND)
    model.flash(PALE, WASH)
    view.world.refresh(has_scenery=False)
    return model
