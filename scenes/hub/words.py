"""Everything that the hub says."""

WORDS = {
    "fr": {
        "motto": "De petits jeux à jouer, à modifier, à comprendre",
        "play": "Jouer",
        "carry_on": "Continuer",
        "change": "Modifier, offrir",
        "begin": "Commencer",
        "yours": "VOS JEUX",
        "make a game": "Créer un jeu",
        "about make a game": (
            "Partez d’un petit jeu qui marche déjà, ou d’une copie de l’un des nôtres. Modifiez-le"
            " pendant qu’il tourne, puis offrez-le à un ami."
        ),
        "the course": "Les leçons",
        "about the course": (
            "Six premiers pas pour écrire votre jeu en Python, puis huit leçons dans le code des"
            " nôtres. Chaque exercice se vérifie tout seul."
        ),
        "best": "Record",
        "progress": "Modes et niveaux gagnés : {won} sur {count}",
        "demo": "DÉMO",
        "arrows": "Choisir",
        "confirm": "Jouer",
        "quit": "Quitter",
        "quit_question": "Quitter Lanterne ?",
        "quit_note": "Vos parties en cours vous attendront.",
        "records": "Records",
        "watch": "Revoir la meilleure partie",
        "sounds": "Sons",
        "stay": "Rester",
        "broken": "Ce jeu contient une erreur",
        "why": "Voir",
        "script": "Script Ursina",
        "no_picture": "Jouez-y une fois, et son image viendra ici",
    },
    "en": {
        "motto": "Small games to play, to change, to learn from",
        "play": "Play",
        "carry_on": "Continue",
        "change": "Change or share",
        "begin": "Begin",
        "yours": "YOUR GAMES",
        "make a game": "Make a game",
        "about make a game": (
            "Start from a small game that works already, or from a copy of one of ours. Change it"
            " while it runs, and then give it to a friend."
        ),
        "the course": "Lessons",
        "about the course": (
            "Six first steps to write your own game in Python, and then eight lessons in the code"
            " of ours. Each exercise checks itself."
        ),
        "best": "Record",
        "progress": "Modes and levels won: {won} of {count}",
        "demo": "DEMO",
        "arrows": "Choose",
        "confirm": "Play",
        "quit": "Quit",
        "quit_question": "Quit Lanterne?",
        "quit_note": "Your games in progress will wait for you.",
        "records": "Records",
        "watch": "Watch the best run",
        "sounds": "Sounds",
        "stay": "Stay",
        "broken": "This game has a mistake in it",
        "why": "Show",
        "script": "Ursina script",
        "no_picture": "Play it once, and its picture will be here",
    },
}
