"""Everything that la Mare says."""

WORDS = {
    "fr": {
        "tagline": "Un jouet sonore : des ronds dans l’eau",
        "goal": (
            "Touche l’eau : chaque nénuphar que le rond atteint chante.\n"
            "Déplace les nénuphars pour changer le rythme. Les grands sont graves."
        ),
        "pointer": "Au clavier : maintiens {key_confirm} sur un nénuphar pour l’emporter.",
        "pointer_on_touch": "Glisse un nénuphar pour l’emporter.",
        "pointer_on_gamepad": "Maintiens {key_confirm} sur un nénuphar pour l’emporter.",
        "briefing": "{key_help} : aide",
        "briefing_on_touch": "Touche l’eau",
        "move": "Curseur",
        "confirm": "Toucher",
        "dream": "Rêver",
        "invitation": "Touche l’eau",
        "dream_button": "Laisser rêver la mare",
        "wake": "Réveiller la mare",
        "no_record": "Rien à gagner ici",
        "xray_in {seconds:.1f} s": "dans {seconds:.1f} s",
        "xray_lily": "nénuphar",
    },
    "en": {
        "tagline": "A sound toy: rings on the water",
        "goal": (
            "Touch the water: each lily that the ring reaches sings.\n"
            "Move the lilies to change the rhythm. The large ones are low."
        ),
        "pointer": "With the keys: hold {key_confirm} on a lily to carry it.",
        "pointer_on_touch": "Drag a lily to carry it.",
        "pointer_on_gamepad": "Hold {key_confirm} on a lily to carry it.",
        "briefing": "{key_help}: help",
        "briefing_on_touch": "Touch the water",
        "move": "Cursor",
        "confirm": "Touch",
        "dream": "Dream",
        "invitation": "Touch the water",
        "dream_button": "Let the pond dream",
        "wake": "Wake the pond",
        "no_record": "Nothing to win here",
        "xray_in {seconds:.1f} s": "in {seconds:.1f} s",
        "xray_lily": "lily",
    },
}
