"""Everything that Écho says. {key_…} becomes the key as it is printed on this keyboard."""

WORDS = {
    "fr": {
        "heading": "ÉCHO LUMINEUX",
        "tagline": "Puzzle & infiltration minimaliste",
        "start": "Appuyez sur {key_confirm} ou cliquez pour commencer",
        "goal": (
            "{key_move} / Flèches : se déplacer\n"
            "{key_pulse} : émettre une onde lumineuse (révèle 1,5 s et attire)\n"
            "Récupérez au moins 2 fragments pour déverrouiller le cristal\n"
            "Évitez les cônes rouges des patrouilles d’ombres"
        ),
        "pointer": "Au pointeur : maintenez pour avancer, touchez ONDE pour émettre.",
        "pulse": "Onde lumineuse",
        "level": "NIVEAU {level}/{levels}",
        "fragments": "FRAGMENTS {taken}/{needed}",
        "wave": "ONDE",
        "footer": (
            "{key_move} / Flèches : déplacer | {key_pulse} : onde lumineuse"
            " | Collectez {needed} fragments"
        ),
        "spotted": "REPÉRÉ",
        "unlocked": "CRISTAL DÉVERROUILLÉ",
        "won": "VICTOIRE",
        "won_text": "L’énergie a été récupérée.",
        "again_prompt": "Appuyez sur {key_reset} ou cliquez pour rejouer",
        "record": "{score} s · repéré {detections} fois",
    },
    "en": {
        "heading": "ÉCHO LUMINEUX",
        "tagline": "A minimalist stealth puzzle",
        "start": "Press {key_confirm} or click to start",
        "goal": (
            "{key_move} / Arrows: move\n"
            "{key_pulse}: send out a pulse of light (reveals for 1.5 s, and lures)\n"
            "Collect at least 2 fragments to unlock the crystal\n"
            "Keep out of the red cones of the patrolling shadows"
        ),
        "pointer": "With a pointer: hold to walk, tap PULSE to send one.",
        "pulse": "Pulse of light",
        "level": "LEVEL {level}/{levels}",
        "fragments": "FRAGMENTS {taken}/{needed}",
        "wave": "PULSE",
        "footer": (
            "{key_move} / Arrows: move | {key_pulse}: pulse of light | Collect {needed} fragments"
        ),
        "spotted": "SPOTTED",
        "unlocked": "CRYSTAL UNLOCKED",
        "won": "VICTORY",
        "won_text": "The energy has been recovered.",
        "again_prompt": "Press {key_reset} or click to play again",
        "record": "{score} s · spotted {detections}×",
    },
}
