"""Which of a model's clips is meant, going by their names."""

import re
from collections.abc import Collection, Iterable

# What a game asks for → how a word in a clip's name may begin, best first.
KEYWORDS = {
    "idle": ("idle", "survey", "stand", "breath", "rest", "wait", "look"),
    "walk": ("walk", "march", "move", "moving", "locomot"),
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
BLOCKS = ("block", "parry", "counter", "defend", "guard", "evade")
DEFENCES = (*BLOCKS, "death", "dead", "die", "dying")
INJURIES = ("receiv", "reciev", "react", "take", *KEYWORDS["hurt"])
# With one of these, it is a special case of the action: "Jump_Idle", "Walk_Backwards".
OTHER_ACTIONS = ("back", "strafe", "crouch", "land", "stop", *sum(KEYWORDS.values(), ()))


def action_of(name: str) -> str:
    """Without what an exporter adds: "Rig|Walk|BaseLayer" and "mixamo.com_Walk" give "Walk"."""
    bare = re.sub(r"(?i)mixamo\.com[\W_]*|\|(base ?)?layer ?\d*$", "", name)
    return bare.rstrip("|").rpartition("|")[2]


def clip_for(purpose: str, names: Iterable[str]) -> str | None:
    """The plainest name that fits: "Walk" before "Walk_Backwards"."""
    ranks = {name: rank for name in names if (rank := rank_for(purpose, name))}
    return min(ranks, key=ranks.__getitem__, default=None)


def rank_for(purpose: str, name: str) -> tuple[int, ...] | None:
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


def clip_named(name: str, names: Collection[str]) -> str | None:
    """This very name, or else nearly this name, or else the clip for this purpose."""
    if name in names:
        return name
    for clip in names:
        if _bare(name) in (_bare(clip), _bare(action_of(clip))):
            return clip
    return clip_for(_bare(name), names) if _bare(name) in KEYWORDS else None


def standing_clip(names: Collection[str]) -> str | None:
    """A model that plays nothing is held still in this one."""
    return clip_for("idle", names) or next(iter(names), None)


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name
