"""Figure: a model with joints. However many it has, it is drawn in one go."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lanterne.engine.meshes import shared_node_of
from lanterne.engine.panda import (
    BoundingSphere,
    CS_yup_left,
    Mat3,
    Mat4,
    NodePath,
    PTA_LMatrix4f,
    Vec3,
    compose_matrix,
    decompose_matrix,
)
from lanterne.errors import phrase
from lanterne.world.mesh import Mesh, Triple, merged
from lanterne.world.model import EVERY_CAMERA, MOVING, Model

MOST_JOINTS = 24  # as in shaders/pose.glsl

# Degrees for each joint that is bent: pitch (its top goes forward), yaw (right), roll (right).
type Pose = dict[str, Triple]
STRAIGHT = (0.0, 0.0, 0.0)
NO_SHEAR, UP = (
    Vec3(0),
    CS_yup_left,
)  # Ursina's axes, which are not the engine's until a window opens


class Part(NamedTuple):
    """A piece of a figure. Its mesh is made round its joint, as if that were at (0, 0, 0)."""

    mesh: Mesh
    parent: str = ""  # the part that it hangs from, which comes before it
    joint: Triple = (0, 0, 0)  # where, from that part's own joint

    def coarser(self, size: float) -> "Part":
        return self._replace(mesh=self.mesh.coarser(size))


class Joint:
    """Plain matrices. With a node for each joint, posing would take three times as long."""

    def __init__(self, at: Triple, above: Mat4) -> None:
        self.above = above  # the `in_figure` of the joint that it hangs from
        self.in_parent, self.in_figure, self.bend = Mat4(), Mat4(), STRAIGHT
        self.move(at)

    def move(self, at: Triple, size: float = 1) -> None:
        self.given = at, size
        self.at, self.size = Vec3(*at), Vec3(size)
        self.turn(self.bend)

    def turn(self, bend: Triple) -> None:
        pitch, yaw, roll = self.bend = bend
        compose_matrix(self.in_parent, self.size, NO_SHEAR, (-yaw, -pitch, roll), self.at, UP)


class Figure(Model):
    def __init__(
        self, parent: NodePath, parts: Mapping[str, Part], casts_shadow: bool = True
    ) -> None:
        if len(parts) >= MOST_JOINTS:
            raise ValueError(
                phrase(
                    "a figure has at most {most} parts, not {count}", MOST_JOINTS - 1, len(parts)
                )
            )
        super().__init__(parent, _jointed(parts), casts_shadow)
        self.stand_in: NodePath | None = None
        self.joints: dict[str, Joint] = {}
        self._feet = Mat4(Mat4.ident_mat())
        for name, part in parts.items():
            above = self.joints[part.parent].in_figure if part.parent else self._feet
            self.joints[name] = Joint(part.joint, above)
        self._matrices = PTA_LMatrix4f([Mat4.ident_mat()] * MOST_JOINTS)
        self.use_shader("figure.vert", "lit.frag")
        self.shape.set_shader_input("joints", self._matrices)
        self.pose({})
        # The engine cannot see the joints, so tell it how much room the figure can take up.
        ends = [
            (self.where(name), float(np.abs(part.mesh.places).max(initial=0)))
            for name, part in parts.items()
        ]
        middle = Vec3(0, max(joint[1] + size for joint, size in ends) * 0.45, 0)
        reach = max(math.dist(joint, middle) + size for joint, size in ends)
        self.shape.node().set_bounds(BoundingSphere(tuple(middle), reach * 1.2))
        self.shape.node().set_final(True)

    def pose(self, pose: Pose, lift: float = 0) -> None:
        """Bend the joints. Those left out go straight, and those it has not got are ignored."""
        self._feet.set_cell(3, 1, lift)
        matrices = self._matrices
        for number, (name, joint) in enumerate(self.joints.items(), 1):
            if (bend := pose.get(name, STRAIGHT)) != joint.bend:
                joint.turn(bend)
            joint.in_figure.multiply(joint.in_parent, joint.above)
            matrices[number] = joint.in_figure

    def move_joint(self, joint: str, at: Triple, size: float = 1) -> None:
        """Hang a part from another spot of its parent, or resize it. The next `pose` shows it."""
        if (moved := self.joints[joint]).given != (at, size):
            moved.move(at, size)

    def show_when_hidden(self, parts: Mapping[str, Part] | None = None) -> None:
        """Other `parts`, with the same joints and fewer triangles, make a cheaper outline."""
        if parts is None:
            super().show_when_hidden()
        else:
            body = Model(self._new_outline(), _jointed(parts), casts_shadow=False)
            body.set_shader_input("joints", self._matrices)

    def simplify_shadow(self, parts: Mapping[str, Part]) -> None:
        """On the low preset, a body with the same joints and fewer triangles casts the shadow."""
        self.stand_in = self.shape.copy_to(self)
        self.stand_in.node().remove_all_geoms()
        self.stand_in.node().add_geoms_from(shared_node_of(_jointed(parts).rows))
        self.stand_in.hide(EVERY_CAMERA)

    def choose_shadow(self, is_rough: bool) -> None:
        if self.stand_in:
            (self.stand_in.show if is_rough else self.stand_in.hide)(MOVING)
            (self.shape.hide if is_rough else self.shape.show)(MOVING)

    def where(self, joint: str, offset: Triple = (0, 0, 0)) -> Triple:
        """A point of a part as it is posed now, measured from the figure's feet."""
        return self.joints[joint].in_figure.xform_point(offset)


def _jointed(parts: Mapping[str, Part]) -> Mesh:
    return merged(part.mesh.on_joint(number) for number, part in enumerate(parts.values(), 1))


def mixed(first: Pose, second: Pose, amount: float) -> Pose:
    """The first pose at 0, the second at 1."""
    if not 0 < amount < 1:
        return first if amount <= 0 else second
    pose = {}
    for name in first.keys() | second.keys():
        (a, b, c), (x, y, z) = first.get(name, STRAIGHT), second.get(name, STRAIGHT)
        pose[name] = (a + (x - a) * amount, b + (y - b) * amount, c + (z - c) * amount)
    return pose


def reaching(side: str, shoulder: Triple, hand: Triple, bones: tuple[float, float]) -> Pose:
    """Bend an arm so that its hand is at a place. Its elbow goes down and out."""
    upper, lower = bones
    way = Vec3(*hand) - Vec3(*shoulder)
    far = min(way.length(), upper + lower - 1e-4)
    way.normalize()
    out = Vec3(-0.6 if side == "left" else 0.6, -1, -0.2)
    out = (out - way * out.dot(way)).normalized()
    along = (far**2 + upper**2 - lower**2) / (2 * far)  # the law of cosines
    elbow = way * along + out * math.sqrt(max(upper**2 - along**2, 0))
    up, forearm = -elbow.normalized(), (way * far - elbow).normalized()
    ahead = (forearm - up * forearm.dot(up)).normalized()
    turn, size = Vec3(), Vec3()
    decompose_matrix(Mat3(up.cross(ahead), up, ahead), size, Vec3(), turn, UP)
    bend = math.degrees(math.acos(max(min(-up.dot(forearm), 1), -1)))
    return {f"{side}_arm": (-turn.y, -turn.x, turn.z), f"{side}_forearm": (-bend, 0, 0)}
