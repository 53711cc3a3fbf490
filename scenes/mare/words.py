"""Everything that la Mare says."""

WORDS = {
    "fr": {
        "tagline": "Un jouet sonore : des ronds dans l’eau",
        "goal": (
            "Touchez l’eau : chaque nénuphar que le rond atteint chante.\n"
            "Déplacez les nénuphars pour changer le rythme. Les grands sont graves."
        ),
        "pointer": "Glissez un nénuphar à la souris, ou maintenez {key_confirm} dessus.",
        "pointer_on_touch": "Glissez un nénuphar pour l’emporter.",
        "pointer_on_gamepad": "Maintenez {key_confirm} sur un nénuphar pour l’emporter.",
        "briefing": "{key_help} : aide",
        "briefing_on_touch": "Touchez l’eau",
        "move": "Curseur",
        "confirm": "Toucher",
        "dream": "Rêver",
        "invitation": "Touchez l’eau",
        "drag_a_lily": "Faites glisser un nénuphar",
        "drag_a_lily_on_gamepad": "Maintenez {key_confirm} sur un nénuphar",
        "dream_button": "Laisser rêver la mare",
        "wake": "Réveiller la mare",
        "xray_in {seconds:.1f} s": "dans {seconds:.1f} s",
        "xray_lily": "nénuphar",
    },
    "en": {
        "tagline": "A sound toy: rings on the water",
        "goal": (
            "Touch the water: each lily that the ring reaches sings.\n"
            "Move the lilies to change the rhythm. The large ones are low."
        ),
        "pointer": "Drag a lily with the mouse, or hold {key_confirm} on it.",
        "pointer_on_touch": "Drag a lily to carry it.",
        "pointer_on_gamepad": "Hold {key_confirm} on a lily to carry it.",
        "briefing": "{key_help}: help",
        "briefing_on_touch": "Touch the water",
        "move": "Cursor",
        "confirm": "Touch",
        "dream": "Dream",
        "invitation": "Touch the water",
        "drag_a_lily": "Drag a lily",
        "drag_a_lily_on_gamepad": "Hold {key_confirm} on a lily",
        "dream_button": "Let the pond dream",
        "wake": "Wake the pond",
        "xray_in {seconds:.1f} s": "in {seconds:.1f} s",
        "xray_lily": "lily",
    },
}
