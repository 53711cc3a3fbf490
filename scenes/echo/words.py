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
        "goal_on_touch": (
            "L’onde lumineuse révèle 1,5 s et attire\n"
            "Récupérez au moins 2 fragments pour déverrouiller le cristal\n"
            "Évitez les cônes rouges des patrouilles d’ombres"
        ),
        "pointer": "À la souris : maintenez pour avancer, cliquez sur ONDE pour émettre.",
        "pointer_on_touch": "Maintenez pour avancer, touchez ONDE pour émettre.",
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
        "first_rooms": "Les trois salles",
        "first_rooms_about": "Là où tout commence",
        "rooms": "Quinze salles de plus",
        "rooms_about": "Des guetteurs, des portes et des lampes",
        "rooms_row_1": "I · LE LEURRE",
        "rooms_row_2": "II · LES PORTES",
        "rooms_row_3": "III · LES LAMPES",
        "daily": "La salle du jour",
        "daily_about": "La même pour tout le monde, et toujours possible",
        "clock": "{time} / {par} s",
        "medal_thrifty": "Sans onde de trop",
        "xray_watcher": "guetteur",
        "xray_door": "porte",
        "xray_lamp": "lampe",
        "xray_pulse": "onde",
        "rooms_1": "Le guetteur : seule une onde le fait bouger",
        "rooms_2": "La niche : les ombres traversent les murs",
        "rooms_3": "Deux guetteurs, une seule onde",
        "rooms_4": "L’aller et le retour",
        "rooms_5": "La ronde entend l’onde, elle aussi",
        "rooms_6": "La porte s’ouvre à la lumière",
        "rooms_7": "L’enfilade : courez",
        "rooms_8": "La meurtrière",
        "rooms_9": "Le sas",
        "rooms_10": "La cour aux trois portes",
        "rooms_11": "La lampe retient les ombres",
        "rooms_12": "Le cul-de-sac",
        "rooms_13": "Deux lampes",
        "rooms_14": "Le manège",
        "rooms_15": "Le cœur",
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
        "goal_on_touch": (
            "A pulse of light reveals for 1.5 s, and lures\n"
            "Collect at least 2 fragments to unlock the crystal\n"
            "Keep out of the red cones of the patrolling shadows"
        ),
        "pointer": "With the mouse: hold to walk, click PULSE to send one.",
        "pointer_on_touch": "Hold to walk, and tap PULSE to send one.",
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
        "first_rooms": "The three rooms",
        "first_rooms_about": "Where it all begins",
        "rooms": "Fifteen more rooms",
        "rooms_about": "Watchers, doors and lamps",
        "rooms_row_1": "I · THE DECOY",
        "rooms_row_2": "II · THE DOORS",
        "rooms_row_3": "III · THE LAMPS",
        "daily": "Room of the day",
        "daily_about": "The same for everyone, and it can always be won",
        "clock": "{time} / {par} s",
        "medal_thrifty": "No pulse to spare",
        "xray_watcher": "watcher",
        "xray_door": "door",
        "xray_lamp": "lamp",
        "xray_pulse": "pulse",
        "rooms_1": "The watcher: only a pulse moves it",
        "rooms_2": "The niche: shadows go through walls",
        "rooms_3": "Two watchers, one pulse",
        "rooms_4": "There and back",
        "rooms_5": "The patrol hears a pulse too",
        "rooms_6": "Light opens the door",
        "rooms_7": "Three in a line: run",
        "rooms_8": "The slit",
        "rooms_9": "The lock",
        "rooms_10": "The yard with three doors",
        "rooms_11": "A lamp holds a shadow",
        "rooms_12": "The dead end",
        "rooms_13": "Two lamps",
        "rooms_14": "The roundabout",
        "rooms_15": "The heart",
        "xray_active": "active",
        "xray_locked": "locked",
        "xray_crystal": "crystal",
    },
}
