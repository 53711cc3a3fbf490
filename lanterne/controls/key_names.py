"""From the names that a maker writes, which are Ursina's, to a row of the table of actions."""

from string import ascii_lowercase, digits

from lanterne.controls.table import BINDINGS, DIRECTIONS, FRAME, STICK_WAYS, Binding
from lanterne.errors import phrase, quoted, suggest

SIDES = {"left": "l", "right": "r"}
KEYS: dict[str, tuple[str, ...]] = {
    **{key: (key,) for key in ascii_lowercase + digits + "`-=[];',./\\"},
    **{key: (key,) for key in ("space", "enter", "tab", "backspace", "escape")},
    **{key: (key,) for key in ("insert", "delete", "home", "end")},
    **{key: (key.replace(" ", "_"),) for key in ("page up", "page down", "caps lock")},
    **{f"f{number}": (f"f{number}",) for number in range(1, 13)},
    **{f"{way} arrow": (f"arrow_{way}",) for way in DIRECTIONS},
    **{key: (f"l{key}", f"r{key}") for key in ("shift", "control", "alt")},
    **{f"{s} {key}": (SIDES[s] + key,) for s in SIDES for key in ("shift", "control", "alt")},
    **{"left mouse": ("mouse1",), "middle mouse": ("mouse2",), "right mouse": ("mouse3",)},
    **{"scroll up": ("wheel_up",), "scroll down": ("wheel_down",)},
}
BUTTONS = {
    **{f"gamepad {letter}": f"face_{letter}" for letter in "abxy"},
    **{f"gamepad {name}": name for name in ("start", "back")},
    **{f"gamepad dpad {way}": f"dpad_{way}" for way in DIRECTIONS},
    **{f"gamepad {s} {n}": SIDES[s] + n for s in SIDES for n in ("shoulder", "trigger", "stick")},
    **{f"gamepad {name.replace('_', ' ')}": name for name in STICK_WAYS},
}
LETTERS = {f"letter {letter}": letter for letter in ascii_lowercase}
ALSO_WRITTEN = {
    **{form: f"{way} arrow" for way in DIRECTIONS for form in (way, f"arrow {way}")},
    **{f"{name} mouse down": f"{name} mouse" for name in ("left", "middle", "right")},
    **{"return": "enter", "ctrl": "control", "esc": "escape", "": "space"},
}
THE_FRAMES = {
    key: action
    for action in FRAME
    for key in (*BINDINGS[action].keys, *BINDINGS[action].pad, BINDINGS[action].letter)
}


def binding_of(written: object) -> Binding:
    """It takes one name, or a list of them. A ValueError says what is wrong with one."""
    binding = Binding()
    for each in written if isinstance(written, list | tuple) else [written]:
        if not isinstance(each, str) or not each:
            raise ValueError(
                phrase(
                    "a key is a name in quotes, such as {code}, not {value}", '"space"', repr(each)
                )
            )
        name = each.lower().replace("_", " ").strip()
        name = ALSO_WRITTEN.get(name, name)
        if name in KEYS:
            found, binding = KEYS[name][0], binding._replace(keys=binding.keys + KEYS[name])
        elif name in BUTTONS:
            found, binding = BUTTONS[name], binding._replace(pad=(*binding.pad, BUTTONS[name]))
        elif name in LETTERS and binding.letter:
            raise ValueError(
                phrase("an action has one key by its letter: write {code}", repr(LETTERS[name]))
            )
        elif name in LETTERS:
            found, binding = LETTERS[name], binding._replace(letter=LETTERS[name])
        else:
            advice = suggest(name, [*KEYS, *BUTTONS])
            raise ValueError(
                phrase("there is no key called {name}: {advice}", quoted(each), advice)
            )
        if found in THE_FRAMES:
            raise ValueError(
                phrase(
                    "Lanterne keeps {name} for {action}: choose another key",
                    repr(each),
                    THE_FRAMES[found],
                )
            )
    return binding
