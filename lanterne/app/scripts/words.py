"""Everything that is said about a script."""

from lanterne.messages.catalogue import Sentences

ENGLISH = {
    "changed": "{name}",
    "added": "+ {name}",
    "number": "{name} {old} → {new}",
    "kept": "{name} stays at {value}: play has changed it",
    "read_at_start": "Line {line} has already read {name}: F5 starts the script again",
    "starts_again": "The script starts again: {why}",
    "asked": "you asked for it",
    "mended": "the file has changed",
    "line_new": "line {line} of {file} is new, and runs only at the start",
    "line_gone": "line {line} of {file} is gone, but it had already run",
    "line_changed": "line {line} of {file} has changed, and runs only at the start",
    "runs_once": "{name}() runs only at the start",
    "read_once": "{name} is read only at the start, on line {line}",
    "script_halted": "The script is waiting. Mend the file and save it. F5 starts it again.",
    "script_runs": "The script carries on. Mend the file and save it.",
    "only_a_game": (
        "A script cannot be frozen, rewound or saved. A Game can: see “Coming from Ursina”,"
        " in docs/coming-from-ursina.md"
    ),
    "no_such_key": 'Line {line} of {file}: Ursina has no key "{key}". Write "{key} arrow"',
    "is_now_a_game": "{title} is now a Game: start it again",
    "has_quit": "{title} has quit, on line {line}.",
    "has_vanished": "{title} stopped dead, with status {status}.",
    "is_playing": "This Ursina script has a window of its own.",
    "how_to": "Save its file, and it changes as it plays.\nF4: sliders · F5: start again",
    "stop": "Stop",
}
WORDS = Sentences("scripts", ENGLISH)
