"""What is said about an answer. The goals and their advice are in `lessons/`."""

from lanterne.messages.catalogue import Sentences, catalogue
from lanterne.messages.words import Narrator

ENGLISH = {
    "heading": "Lesson {lesson}, on {game}",
    "done": "Well done: the exercise is solved.",
    "not_yet": "Not yet: {met} of {all}. Change it, save, and run this command again.",
    "no_lesson": "there is no lesson {lesson}: they go from A to F, and from 1 to 8.",
    "other_game": (
        "lesson {lesson} is done on a copy of {original}, and this game is not one. Make one"
        " with: lanterne new NAME --from {original}"
    ),
    "needs_a_game": (
        "This is an Ursina script, as lessons A and B were in Lanterne 0.3. It still plays, but it"
        " cannot be checked: the first steps now build a Game. Start the lesson on a fresh game."
    ),
    "line": "{path}, line {line}: {cause}",
    "changed": "The check cannot use your game. Has something been renamed? {cause}",
    "ended": "The game ended the whole program before the check was over.",
    "too_slow": "The check was stopped after {seconds} s. Is there a loop that never ends?",
    "too_large": "The check was stopped, as the game took over {megabytes} MB of memory.",
    "no_game": "There is no game in it.",
    "not_a_hand_in": "It is not a folder, a .py file or a .zip.",
    "damaged": "The zip is damaged, or has a password.",
    "leads_out": "The zip has a path that leaves its folder: {path}",
    "huge": "It is over the limit of {megabytes} MB or {count} files.",
    "unreadable": "It cannot be read: {reason}",
    "one_file": "Its one file was put in a fresh copy, as {file}.",
    "best_of": "The best of {count} games: {file}.",
    "many_games": "Only the first {count} of its games were tried.",
    "many_zips": "Only the first {count} of its zips were opened.",
    "with_parts": "With {names}.",
    "passed_over": "Not hand-ins for this lesson: {names}",
    "no_folder": "there is no folder at {path}.",
    "empty_folder": "there is no hand-in in {path}.",
    "summary": "{solved} of {all} solved.",
    "name": "name",
    "solved": "solved",
    "goals": "goals",
    "note": "note",
    "yes": "yes",
    "no": "no",
}
WORDS = Sentences("course", ENGLISH)


def narrator(language: str) -> Narrator:
    say = Narrator(WORDS, language)
    say.sentences |= {en: text for (name, en), text in catalogue(language).items() if not name}
    return say
