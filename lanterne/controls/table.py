"""The one table of actions. A game adds its own rows, and never reads a key."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Binding(NamedTuple):
    keys: tuple[str, ...] = ()  # by position, named as on a US keyboard: "w" is Z on AZERTY
    letter: str = ""  # by what is printed on the key, wherever that is
    pad: tuple[str, ...] = ()


BINDINGS = {
    # Every game can use these.
    "up": Binding(("arrow_up", "w"), pad=("dpad_up",)),
    "down": Binding(("arrow_down", "s"), pad=("dpad_down",)),
    "left": Binding(("arrow_left", "a"), pad=("dpad_left",)),
    "right": Binding(("arrow_right", "d"), pad=("dpad_right",)),
    "confirm": Binding(("space", "enter"), pad=("face_a",)),
    "back": Binding(("backspace",), pad=("face_b",)),
    "sprint": Binding(("lshift", "rshift"), pad=("lshoulder",)),
    "interact": Binding(("e",), pad=("face_x",)),
    # These turn the view. The rules get the turn itself, as `look`.
    "look_up": Binding(("i",)),
    "look_left": Binding(("j",)),
    "look_down": Binding(("k",)),
    "look_right": Binding(("l",)),
    "turn_left": Binding(("q",)),
    "turn_right": Binding(("r",)),
    # A game may ask for these, and the frame answers them.
    "free_mouse": Binding(("tab", "mouse3")),
    "pause_too": Binding(letter="p"),
    "reset": Binding(letter="r", pad=("lshoulder",)),  # on any ending, it plays again
    # These belong to the frame around the games, and never reach the rules.
    "pause": Binding(("escape",), pad=("start",)),
    "help": Binding(("f1",), pad=("back",)),
    "mute": Binding(letter="m"),
    "fullscreen": Binding(("f11",)),
    # The studio, for designers.
    "film": Binding(("f2",)),
    "xray": Binding(("f3",)),
    "sliders": Binding(("f4",)),
    "restart_level": Binding(("f5",)),
    "freeze": Binding(("f6",)),
    "one_tick": Binding(("f7",)),
    "rewind": Binding(("f8",)),
    "pilot": Binding(("f9",)),
    "slow_motion": Binding(("f10",)),
    "screenshot": Binding(("f12",)),
    # Usual keys, which a game gets with `True`. Stored settings name these actions too.
    "pulse": Binding(("space",), pad=("face_a",)),
    "shuffle": Binding(letter="s", pad=("face_y",)),
    "hint": Binding(letter="h", pad=("face_x",)),
    "undo": Binding(("backspace",), letter="u", pad=("face_b",)),
    "flash": Binding(("space", "enter"), pad=("face_a",)),
    "dream": Binding(letter="r", pad=("face_y",)),
    "another": Binding(letter="n", pad=("face_y",)),
    "earlier": Binding(("page_up",), pad=("lstick",)),
    "later": Binding(("page_down",), pad=("rstick",)),
    "fire": Binding(("space", "mouse1"), pad=("rtrigger", "rshoulder")),
    "reload": Binding(letter="r", pad=("face_b",)),
    "follow": Binding(("1",), pad=("face_a",)),
    "hold": Binding(("2",), pad=("ltrigger",)),
    "engage": Binding(("3",), pad=("face_y",)),
    "dodge": Binding(("space",), pad=("face_a",)),
    "zoom_in": Binding(("=", "page_up"), pad=("rtrigger",)),
    "zoom_out": Binding(("-", "page_down"), pad=("ltrigger",)),
    "track": Binding(letter="f", pad=("face_y",)),
    "compare": Binding(letter="t", pad=("rshoulder",)),
    "models": Binding(letter="c", pad=("face_b",)),
}

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SHARED = frozenset([*DIRECTIONS, "confirm", "back", "sprint", "interact"])
STUDIO_KEYS = (
    "xray",
    "film",
    "sliders",
    "restart_level",
    "freeze",
    "one_tick",
    "rewind",
    "pilot",
    "slow_motion",
    "screenshot",
)
FOR_PLAYERS = ("screenshot",)  # the one that an exported game keeps
FRAME = frozenset(["pause", "help", "mute", "fullscreen", *STUDIO_KEYS])

# A game's `controls` names the four directions together. With "arrows" it leaves WASD out,
# so that those keys are free to be letters.
MOVE, ARROWS = "move", "arrows"
WASD = ("w", "a", "s", "d")
# In the same way, "look" names the four keys that look around, and "turn" the two that only turn.
LOOK, TURN = "look", "turn"
GROUPS = {
    LOOK: {"look_up": (0, -1), "look_left": (-1, 0), "look_down": (0, 1), "look_right": (1, 0)},
    TURN: {"turn_left": (-1, 0), "turn_right": (1, 0)},
}
TURNS = GROUPS[LOOK] | GROUPS[TURN]
VIEW_ONLY = frozenset(
    [*TURNS, "free_mouse", "zoom_in", "zoom_out", "track", "compare", "models", "pause_too"]
)
RETRY = "retry"  # no key has it: the frame presses it, on going back to a checkpoint
CONTROLS = frozenset([MOVE, ARROWS, RETRY, *GROUPS, *BINDINGS]) - FRAME  # what a game can name

# A stick that is pushed one way is one more button. These have the sticks unless the player says.
STICK_WAYS = {f"{side}_stick_{way}": way for side in ("left", "right") for way in DIRECTIONS}
USUAL_STICKS = {way: f"left_stick_{way}" for way in DIRECTIONS}
USUAL_STICKS |= {name: f"right_stick_{name.partition('_')[2]}" for name in TURNS}

PAD_LABELS = {
    "face_a": "A",
    "face_b": "B",
    "face_x": "X",
    "face_y": "Y",
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "L3",
    "rstick": "R3",
    "start": "Start",
    "back": "Select",
    **{f"dpad_{name}": f"dpad_{name}" for name in DIRECTIONS},
    **{name: name for name in STICK_WAYS},
}

# What these mean in a menu cannot be changed, so that nobody is ever locked out.
MENU_KEYS = {
    **{f"arrow_{name}": name for name in DIRECTIONS},
    **{f"pad-dpad_{name}": name for name in DIRECTIONS},
    **{f"axis-left_stick_{name}": name for name in DIRECTIONS},
    **{"enter": "confirm", "escape": "pause", "pad-start": "pause"},
    **{"pad-face_a": "confirm", "pad-face_b": "back"},
}


KEY_NAME = re.compile(
    r"[!-~]|f([1-9]|1[0-6])|mouse[1-5]|(arrow|wheel)_(up|down|left|right)|page_(up|down)"
    r"|[lr]?(shift|control|alt|meta)|(caps|shift|num|scroll)_lock|print_screen"
    r"|backspace|tab|enter|escape|space|delete|home|end|insert|help|pause|menu"
)


def is_key(name: str) -> bool:
    return bool(KEY_NAME.fullmatch(name))


def is_reserved(name: str) -> bool:
    """Escape and Start always pause, and do nothing else."""
    return name in ("escape", "start")


def members_of(control: str) -> list[str]:
    """The actions that one of a game's `controls` stands for."""
    if control in (MOVE, ARROWS):
        return list(DIRECTIONS)
    return [] if control == RETRY else list(GROUPS.get(control, [control]))


def actions_for(controls: Iterable[str]) -> frozenset[str]:
    """The actions that reach the rules of a game that names these rows of the table."""
    return SHARED | (frozenset(controls) - {MOVE, ARROWS, *GROUPS} - VIEW_ONLY)


def bindings_for(controls: Iterable[str]) -> frozenset[str]:
    """Every action that has a key in such a game."""
    return SHARED | FRAME | {name for control in controls for name in members_of(control)}
