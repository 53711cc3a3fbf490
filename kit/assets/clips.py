"""A skinned model's clips: which is for what, and making a walk stay on the spot."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from panda3d.core import (
    AnimChannelMatrixXfmTable,
    AnimControl,
    AnimControlCollection,
    CharacterJoint,
    CPTA_float,
    Mat4,
    NodePath,
    PartGroup,
    PTA_float,
    auto_bind,
)

# What a game asks for → how a word in a clip's name may begin, best first.
KEYWORDS = {
    "idle": ("idle", "survey", "stand", "breath", "rest", "wait", "look"),
    "walk": ("walk", "march"),
    "run": ("run", "sprint", "jog", "gallop"),
    "dodge": ("dodge", "roll", "dash", "jump"),
    "sleep": ("sleep", "lie", "lying", "sit"),
    "wake": ("wake", "awake", "getup", "rise", "roar"),
    "attack": ("attack", "slam", "smash", "strike", "swing", "slash", "punch"),
    "hurt": ("hurt", "hit", "pain", "damage"),
}
TRAVELS = ("walk", "run", "dodge")


def clip_for(purpose: str, names: Iterable[str]) -> str | None:
    """The plainest name that fits: "Walk" before "Walk_Backwards"."""
    for keyword in KEYWORDS[purpose]:
        for name in sorted(names, key=len):
            words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
            if any(word.lower().startswith(keyword) for word in words):
                return name
    return None


def bind(model: NodePath) -> dict[str, list[AnimControl]]:
    """The controls of each clip: one for each skeleton that it moves."""
    found = AnimControlCollection()
    auto_bind(model.node(), found, ~0)
    controls: dict[str, list[AnimControl]] = {}
    for control in map(found.get_anim, range(found.get_num_anims())):
        controls.setdefault(control.get_anim().name, []).append(control)
    return controls


def stand(model: NodePath) -> dict[str, list[AnimControl]]:
    """Bind its clips, and put it in its idle pose. That lasts while the controls are kept."""
    controls = bind(model)
    for control in controls.get(clip_for("idle", controls) or next(iter(controls), ""), []):
        control.pose(0)
        control.get_part().force_update()
    return controls


def prepare(model: NodePath) -> dict[str, float]:
    """Take the travel out of its clips. Returns each clip's stride."""
    controls = bind(model)
    strides = dict.fromkeys(controls, 0.0)
    for name in {clip for purpose in TRAVELS if (clip := clip_for(purpose, controls))}:
        for control in controls[name]:
            stay_on_the_spot(control.get_anim())
        strides[name] = stride_of(model, controls[name][0])
    return strides


def everything_in(group: PartGroup) -> Iterator[PartGroup]:
    for child in group.children:
        yield child
        yield from everything_in(child)


def stay_on_the_spot(clip: PartGroup) -> None:
    """The rules move the model. A clip that moved it too would do so twice, and jump back."""
    for channel in everything_in(clip):
        for axis in (b"x", b"y", b"z") if isinstance(channel, AnimChannelMatrixXfmTable) else ():
            values = np.array(list(channel.get_table(axis)))
            if len(values) > 1:
                values -= np.linspace(0, values[-1] - values[0], len(values))
                channel.set_table(axis, CPTA_float(PTA_float(values.tolist())))


def stride_of(model: NodePath, control: AnimControl) -> float:
    """The ground that one turn of a clip covers: how fast its feet go back while they are down."""
    skeleton, frames = control.get_part(), control.get_num_frames()
    joints = [part for part in everything_in(skeleton) if isinstance(part, CharacterJoint)]
    characters = model.find_all_matches("**/+Character")
    to_model = next(c for c in characters if skeleton in c.node().get_bundles()).get_mat(model)
    if frames < 3 or not joints:
        return 0
    places, matrix = np.zeros((frames, len(joints), 3)), Mat4()
    for frame in range(frames):
        control.pose(frame)
        skeleton.force_update()
        for index, joint in enumerate(joints):
            joint.get_net_transform(matrix)
            places[frame, index] = (matrix * to_model).get_row3(3)
    heights, backward = places[:-1, :, 1], -np.diff(places[:, :, 2], axis=0)
    tall, moves = np.ptp(places[:, :, 1]), np.ptp(places[:, :, 2], axis=0)
    is_foot = (
        (heights.min(axis=0) < heights.min() + 0.2 * tall)
        & (moves > 0.1 * tall)
        & (tall > 1e-3 * np.abs(places).max())
    )
    is_down = is_foot & (heights < heights.min(axis=0) + 0.04 * tall) & (backward > 0)
    return float(np.median(backward[is_down]) * frames) if is_down.any() else 0
