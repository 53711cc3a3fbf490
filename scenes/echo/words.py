"""Everything that Écho says. {key_…} becomes the key as it is printed on this keyboard."""

WORDS = {
    "fr": {
        "heading": "ÉCHO LUMINEUX",
        "tagline": "Puzzle & infiltration minimaliste",
        "start": "Appuyez sur {key_confirm} ou cliquez pour commencer",
        "goal": (
            "{key_move} / {key_arrows} : se déplacer\n"
            "{key_pulse} : émettre une onde lumineuse (révèle 1,5 s et attire)\n"
            "Récupérez au moins 2 fragments pour déverrouiller le cristal\n"
            "Évitez les cônes rouges des patrouilles d’ombres"
        ),
        "pointer": "Au pointeur : maintenez pour avancer, touchez ONDE pour émettre.",
        "start_on_gamepad": "Appuyez sur {key_confirm} pour commencer",
        "start_on_touch": "Touchez l’écran pour commencer",
        "again_prompt_on_touch": "Touchez l’écran pour rejouer",
        "again_prompt_on_gamepad": "Appuyez sur {key_confirm} pour rejouer",
        "footer_on_touch": "Maintenir : déplacer | ONDE : émettre | Collectez {needed} fragments",
        "pulse": "Onde lumineuse",
        "level": "NIVEAU {level}/{levels}",
        "fragments": "FRAGMENTS {taken}/{needed}",
        "wave": "ONDE",
        "footer": (
            "{key_move} / {key_arrows} : déplacer | {key_pulse} : onde lumineuse"
            " | Collectez {needed} fragments"
        ),
        "spotted": "REPÉRÉ",
        "unlocked": "CRISTAL DÉVERROUILLÉ",
        "won": "VICTOIRE",
        "won_text": "L’énergie a été récupérée.",
        "again_prompt": "Appuyez sur {key_reset} ou cliquez pour rejouer",
        "record": "{score} s · repéré {detections} fois",
        "xray_active": "actif",
        "xray_locked": "verrouillé",
        "xray_crystal": "cristal",
    },
    "en": {
        "heading": "ÉCHO LUMINEUX",
        "tagline": "A minimalist stealth puzzle",
        "start": "Press {key_confirm} or click to start",
        "goal": (
            "{key_move} / {key_arrows}: move\n"
            "{key_pulse}: send out a pulse of light (reveals for 1.5 s, and lures)\n"
            "Collect at least 2 fragments to unlock the crystal\n"
            "Keep out of the red cones of the patrolling shadows"
        ),
        "pointer": "With a pointer: hold to walk, tap PULSE to send one.",
        "start_on_gamepad": "Press {key_confirm} to start",
        "start_on_touch": "Tap to start",
        "again_prompt_on_touch": "Tap to play again",
        "again_prompt_on_gamepad": "Press {key_confirm} to play again",
        "footer_on_touch": "Hold: move | PULSE: send one | Collect {needed} fragments",
        "pulse": "Pulse of light",
        "level": "LEVEL {level}/{levels}",
        "fragments": "FRAGMENTS {taken}/{needed}",
        "wave": "PULSE",
        "footer": (
            "{key_move} / {key_arrows}: move | {key_pulse}: pulse of light"
            " | Collect {needed} fragments"
        ),
        "spotted": "SPOTTED",
        "unlocked": "CRYSTAL UNLOCKED",
        "won": "VICTORY",
        "won_text": "The energy has been recovered.",
        "again_prompt": "Press {key_reset} or click to play again",
        "record": "{score} s · spotted {detections}×",
        "xray_active": "active",
        "xray_locked": "locked",
        "xray_crystal": "crystal",
    },
}
