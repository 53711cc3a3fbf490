"""A model's clips: which is for what, and making a walk stay on the spot."""

import re
from collections.abc import Iterable

import numpy as np
from panda3d.core import (
    AnimChannelMatrixXfmTable,
    AnimControl,
    AnimGroup,
    CPTA_float,
    Mat4,
    NodePath,
    PartGroup,
    PTA_float,
)

# What a game asks for → how a word in a clip's name may begin, best first.
KEYWORDS = {
    "idle": ("idle", "survey", "stand", "breath", "rest", "wait", "look"),
    "walk": ("walk", "march"),
    "run": ("run", "sprint", "jog", "gallop"),
    "jump": ("jump", "leap", "hop"),
    "fall": ("fall", "air", "midair"),
    "dodge": ("dodge", "roll", "dash", "jump"),
    "sleep": ("sleep", "lie", "lying", "sit"),
    "wake": ("wake", "awake", "getup", "rise", "roar"),
    "attack": ("attack", "slam", "smash", "strike", "swing", "slash", "punch"),
    "hurt": ("hurt", "hit", "pain", "damage"),
}
# With one of these, the action is done to the model: "Block_Attack" is not an attack.
DEFENCES = ("block", "parry", "counter", "defend", "guard", "evade", "death", "dead", "die", "dying")
INJURIES = ("receiv", "reciev", "react", "take", *KEYWORDS["hurt"])
# With one of these, it is a special case of the action: "Jump_Idle", "Walk_Backwards".
OTHER_ACTIONS = ("back", "strafe", "crouch", "land", "stop", *sum(KEYWORDS.values(), ()))
BONE = "bone"  # how the names begin of the joints that vertices follow


def action_of(name: str) -> str:
    """Without what an exporter adds: "Rig|Walk|BaseLayer" and "mixamo.com_Walk" give "Walk"."""
    bare = re.sub(r"(?i)mixamo\.com[\W_]*|\|(base ?)?layer ?\d*$", "", name)
    return bare.rstrip("|").rpartition("|")[2]


def clip_for(purpose: str, names: Iterable[str]) -> str | None:
    """The plainest name that fits: "Walk" before "Walk_Backwards"."""
    ranks = {name: rank for name in names if (rank := _rank(purpose, name))}
    return min(ranks, key=ranks.__getitem__, default=None)


def _rank(purpose: str, name: str) -> tuple[int, ...] | None:
    """Lower is better. None if the name has no word for this purpose."""
    keywords, action = KEYWORDS[purpose], action_of(name)
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", action)]
    others = [word for word in words if not word.startswith(keywords)]
    if others == words:
        return None
    reactions = DEFENCES if purpose == "hurt" else DEFENCES + INJURIES
    return (
        any(word.startswith(reactions) for word in others),
        sum(word.startswith(OTHER_ACTIONS) for word in others),
        min(i for i, keyword in enumerate(keywords) for word in words if word.startswith(keyword)),
        not words[0].startswith(keywords),
        len(action),
    )


def bind(model: NodePath) -> dict[str, list[AnimControl]]:
    """The control of each clip, in the file's order."""
    return {
        clip.name: [clip.parent.node().get_bundle(0).bind_anim(clip.node().bundle, ~0)]
        for clip in model.find_all_matches("**/+AnimBundleNode")
    }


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
    for name, (control,) in controls.items():
        channels = everything_in(control.get_anim())
        if _rank("walk", name) or _rank("run", name):
            stay_on_the_spot(channels)
        elif _rank("dodge", name) or _rank("jump", name):
            # These may end in another pose. Only a joint that carries most of the model travels.
            stay_on_the_spot(c for c in channels if 2 * len(everything_in(c)) >= len(channels))
        if name in (clip_for("walk", controls), clip_for("run", controls)):
            strides[name] = stride_of(model, control)
    return strides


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
            places[frame, index] = (matrix * to_model).get_row3(3)
    heights, backward = places[:-1, :, 1], -np.diff(places[:, :, 2], axis=0)
    tall, moves = np.ptp(places[:, :, 1]), np.ptp(places[:, :, 2], axis=0)
    is_foot = (
        (heights.min(axis=0) < heights.min() + 0.2 * tall)
        & (moves > 0.1 * tall)
        & (tall > 1e-3 * np.abs(places).max())
    )
    is_down = is_foot & (heights < heights.min(axis=0) + 0.04 * tall) & (backward > 0)
    return float(np.median(backward[is_down]) * (frames - 1)) if is_down.any() else 0
