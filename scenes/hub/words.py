"""Everything that the hub says."""

from lanterne.messages.catalogue import Sentences

ENGLISH = {
    "motto": "Small games to play, to change, to learn from",
    "play": "Play",
    "carry_on": "Continue",
    "old": "It was made with an earlier Lanterne. Upgrade it, and the old one is kept beside it.",
    "upgrade": "Upgrade",
    "change": "Change or share",
    "begin": "Begin",
    "yours": "YOUR GAMES",
    "make a game": "Make a game",
    "about make a game": (
        "Start from a small game that works already, or from a copy of one of ours. Change"
        " it while it runs, and then give it to a friend."
    ),
    "the course": "Lessons",
    "about the course": (
        "Six first steps to write your own game in Python, and then eight lessons in the"
        " code of ours. Each exercise checks itself."
    ),
    "best": "Record",
    "progress": "Modes and levels won: {won} of {count}",
    "all_modes": "Modes",
    "in_progress": "You have a game in progress. A new one takes its place.",
    "keep_it": "Continue my game",
    "replace_it": "Begin a new one",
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
}
WORDS = Sentences("hub", ENGLISH)
