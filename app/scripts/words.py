"""Everything that is said about a script."""

WORDS = {
    "fr": {
        "changed": "{name}",
        "added": "+ {name}",
        "number": "{name} {old} → {new}",
        "kept": "{name} reste à {value} : le jeu l’a changé",
        "read_at_start": "La ligne {line} a déjà lu {name} : F5 relance le script",
        "starts_again": "Le script reprend du début : {why}",
        "asked": "vous l’avez demandé",
        "mended": "le fichier a changé",
        "line_new": "la ligne {line} de {file} est nouvelle, et ne sert qu’au départ",
        "line_gone": "la ligne {line} de {file} a disparu, mais elle avait déjà servi",
        "line_changed": "la ligne {line} de {file} a changé, et ne sert qu’au départ",
        "runs_once": "{name}() ne sert qu’au départ",
        "read_once": "{name} ne sert qu’au départ, à la ligne {line}",
        "script_halted": "Le script attend. Corrigez, puis enregistrez. F5 le relance.",
        "script_runs": "Le script continue. Corrigez, puis enregistrez.",
        "only_a_game": (
            "Un script ne peut être ni figé, ni rembobiné, ni sauvegardé. Un Game, si : "
            "voir « Coming from Ursina », dans docs/coming-from-ursina.md"
        ),
        "is_now_a_game": "{title} est maintenant un Game : relancez-le",
        "has_quit": "{title} a quitté, à la ligne {line}.",
        "has_vanished": "{title} s’est arrêté net, avec le code {status}.",
        "is_playing": "Ce script Ursina a sa propre fenêtre.",
        "how_to": "Enregistrez son fichier : il change en jouant.\nF4 : curseurs · F5 : relancer",
        "stop": "Arrêter",
    },
    "en": {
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
            "A script cannot be frozen, rewound or saved. A Game can: "
            "see “Coming from Ursina”, in docs/coming-from-ursina.md"
        ),
        "is_now_a_game": "{title} is now a Game: start it again",
        "has_quit": "{title} has quit, on line {line}.",
        "has_vanished": "{title} stopped dead, with status {status}.",
        "is_playing": "This Ursina script has a window of its own.",
        "how_to": "Save its file, and it changes as it plays.\nF4: sliders · F5: start again",
        "stop": "Stop",
    },
}
