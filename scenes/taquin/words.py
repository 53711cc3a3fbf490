"""Everything that Taquin says."""

WORDS = {
    "fr": {
        "tagline": "99 cases à remettre dans l’ordre, et un seul trou",
        "goal": (
            "Fais glisser les cases dans le trou pour les ranger de 1 à 99.\n"
            "Seule une partie mélangée et finie sans indice bat un record."
        ),
        "pointer": "Au pointeur : clique une case voisine du trou.",
        "subtitle": "{tiles} cases numérotées · 1 trou · remets tout dans l’ordre",
        "moves": "COUPS",
        "time": "TEMPS",
        "tip": "Clique une case voisine du trou",
        "arrows": "Glisser",
        "shuffle": "Mélanger",
        "reset": "Réinitialiser",
        "hint": "Indice",
        "undo": "Annuler",
        "won": "Bravo !",
        "won_text": "Tu as remis les {tiles} cases dans l’ordre.",
        "again": "Rejouer",
        "record": "{score} coups en {time}",
    },
    "en": {
        "tagline": "99 tiles to put back in order, and only one hole",
        "goal": (
            "Slide the tiles into the hole to put them in order from 1 to 99.\n"
            "Only a shuffled game finished with no hints sets a record."
        ),
        "pointer": "With a pointer: click a tile next to the hole.",
        "subtitle": "{tiles} numbered tiles · 1 hole · put them back in order",
        "moves": "MOVES",
        "time": "TIME",
        "tip": "Click a tile next to the hole",
        "arrows": "Slide",
        "shuffle": "Shuffle",
        "reset": "Reset",
        "hint": "Hint",
        "undo": "Undo",
        "won": "Well done!",
        "won_text": "You put all {tiles} tiles back in order.",
        "again": "Play again",
        "record": "{score} moves in {time}",
    },
}
