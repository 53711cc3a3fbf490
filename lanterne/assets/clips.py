"""A model's clips in the engine: binding them, measuring them, and keeping a walk on the spot."""

from collections.abc import Iterable

import numpy as np

from lanterne.assets.clip_names import clip_for, rank_for, standing_clip
from lanterne.engine.panda import (
    AnimChannelMatrixXfmTable,
    AnimControl,
    AnimGroup,
    CPTA_float,
    Mat4,
    NodePath,
    PartGroup,
    PTA_float,
    Vec3,
)

BONE = "bone"  # how the names begin of the joints that vertices follow
MOST_VERTICES_POSED = 1_000_000  # in all, to find how far a model reaches


def bind(model: NodePath) -> dict[str, list[AnimControl]]:
    """The control of each clip, in the file's order."""
    return {
        clip.name: [character.node().get_bundle(0).bind_anim(clip.node().bundle, ~0)]
        for character in model.find_all_matches("**/+Character")
        for clip in character.children
        if not clip.node().is_geom_node()
    }


def stand(model: NodePath) -> dict[str, list[AnimControl]]:
    """Bind its clips, and put it in its idle pose. That lasts while the controls are kept."""
    controls = bind(model)
    for control in controls.get(standing_clip(controls) or "", []):
        control.pose(int(model.find("**/+Character").get_net_tag("standing frame")))
        control.get_part().force_update()
    return controls


def prepare(model: NodePath) -> dict[str, float]:
    """Take the travel out of its clips. Returns each clip's stride."""
    controls = bind(model)
    strides = dict.fromkeys(controls, 0.0)
    for name, (control,) in controls.items():
        channels = everything_in(control.get_anim())
        if rank_for("walk", name) or rank_for("run", name):
            stay_on_the_spot(channels)
        elif rank_for("dodge", name) or rank_for("jump", name):
            # These may end in another pose. Only a joint that carries most of the model travels.
            stay_on_the_spot(c for c in channels if 2 * len(everything_in(c)) >= len(channels))
    for name in filter(None, {clip_for("walk", controls), clip_for("run", controls)}):
        strides[name] = stride_of(model, controls[name][0])
    return strides


def reach_of(model: NodePath, middle: Vec3) -> float:
    """How far from its middle any clip takes any of it. A few poses of each are tried."""
    controls, reach = bind(model), 0.0
    nodes = [path.node() for path in model.find_all_matches("**/+GeomNode")]
    vertices = sum(geom.get_vertex_data().get_num_rows() for n in nodes for geom in n.get_geoms())
    for (control,) in controls.values():
        poses = min(max(MOST_VERTICES_POSED // (vertices * len(controls)), 2), 8)
        for pose in range(1, poses + 1):
            control.pose((control.get_num_frames() - 1) * pose / poses)
            control.get_part().force_update()
            low, high = model.get_tight_bounds()
            reach = max(reach, (middle - low).fmax(high - middle).length())
    return reach


def everything_in(group: PartGroup | AnimGroup) -> list[PartGroup | AnimGroup]:
    found = list(group.children)
    for each in found:
        found += each.children
    return found


def stay_on_the_spot(channels: Iterable[AnimGroup]) -> None:
    """The rules move the model. A clip that moved it too would do so twice, and jump back."""
    for channel in channels:
        for axis in (b"x", b"y", b"z") if isinstance(channel, AnimChannelMatrixXfmTable) else ():
            values = np.array(list(channel.get_table(axis)))
            if len(values) > 1:
                values -= np.linspace(0, values[-1] - values[0], len(values))
                channel.set_table(axis, CPTA_float(PTA_float(values.tolist())))


def stride_of(model: NodePath, control: AnimControl) -> float:
    """The ground that one turn of a clip covers: how fast its feet go back while they are down."""
    skeleton, frames = control.get_part(), control.get_num_frames()
    joints = [
        joint
        for joint in everything_in(skeleton)
        if any(child.name.startswith(BONE) for child in joint.children)
    ]
    to_model = model.find("**/+Character").get_mat(model)
    if frames < 3:
        return 0
    places, matrix = np.zeros((frames, len(joints), 3)), Mat4()
    for frame in range(frames):
        control.pose(frame)
        skeleton.force_update()
        for index, joint in enumerate(joints):
            joint.get_net_transform(matrix)
            places[frame, index] = tuple(to_model.xform_point(matrix.get_row3(3)))
    heights, backward = places[:-1, :, 1], -np.diff(places[:, :, 2], axis=0)
    tall, moves = np.ptp(places[:, :, 1]), np.ptp(places[:, :, 2], axis=0)
    is_foot = (
        (heights.min(axis=0) < heights.min() + 0.2 * tall)
        & (moves > 0.1 * tall)
        & (tall > 1e-3 * np.abs(places).max())
    )
    is_down = is_foot & (heights < heights.min(axis=0) + 0.04 * tall) & (backward > 0)
    return float(np.median(backward[is_down]) * (frames - 1)) if is_down.any() else 0
