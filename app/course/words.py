"""What is said about an answer. The goals and their advice are in `lessons/`."""

from kit.words import Narrator, named_in_english
from lessons.french import FRENCH
from lessons.french_first_steps import FRENCH as FIRST_STEPS

WORDS = {
    "en": {
        "heading": "Lesson {lesson}, on {game}",
        "done": "Well done: the exercise is solved.",
        "not_yet": "Not yet: {met} of {all}. Change it, save, and run this command again.",
        "no_lesson": "there is no lesson {lesson}: they go from A to F, and from 1 to 8.",
        "other_game": (
            "lesson {lesson} is done on a copy of {original}, and {game} is not one. "
            "Make one with: lanterne new NAME --from {original}"
        ),
        "needs_a_script": "lesson {lesson} is done on an Ursina script, and {game} is not one.",
        "needs_a_game": (
            "{game} is still a script. Lesson C begins by replacing its text with a Game."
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
        **{word: word for word in ("name", "solved", "goals", "note", "yes", "no")},
    },
    "fr": {
        "heading": "Leçon {lesson}, sur {game}",
        "done": "Bravo : l’exercice est réussi.",
        "not_yet": "Pas encore : {met} sur {all}. Modifiez, enregistrez, et relancez la commande.",
        "no_lesson": "il n’y a pas de leçon {lesson} : elles vont de A à F, puis de 1 à 8.",
        "other_game": (
            "la leçon {lesson} se fait sur une copie de {original}, et {game} n’en est pas une. "
            "Pour en faire une : lanterne new NOM --from {original}"
        ),
        "needs_a_script": (
            "la leçon {lesson} se fait sur un script Ursina, et {game} n’en est pas un."
        ),
        "needs_a_game": (
            "{game} est encore un script. La leçon C commence par remplacer son texte par un Game."
        ),
        "line": "{path}, ligne {line} : {cause}",
        "changed": "La vérification ne peut pas utiliser votre jeu. Un nom a-t-il changé ? {cause}",
        "ended": "Le jeu a arrêté tout le programme avant la fin de la vérification.",
        "too_slow": "La vérification a été arrêtée après {seconds} s. Une boucle sans fin ?",
        "too_large": "La vérification a été arrêtée : le jeu prenait plus de {megabytes} Mo.",
        "no_game": "Il n’y a pas de jeu dedans.",
        "not_a_hand_in": "Ce n’est ni un dossier, ni un fichier .py, ni un .zip.",
        "damaged": "Le zip est abîmé, ou protégé par un mot de passe.",
        "leads_out": "Le zip contient un chemin qui sort de son dossier : {path}",
        "huge": "Il dépasse la limite de {megabytes} Mo ou de {count} fichiers.",
        "unreadable": "Il est illisible : {reason}",
        "one_file": "Son seul fichier a été mis dans une copie neuve, comme {file}.",
        "best_of": "Le meilleur de {count} jeux : {file}.",
        "many_games": "Seuls ses {count} premiers jeux ont été essayés.",
        "many_zips": "Seuls ses {count} premiers zips ont été ouverts.",
        "with_parts": "Avec {names}.",
        "passed_over": "Ne sont pas des travaux pour cette leçon : {names}",
        "no_folder": "il n’y a pas de dossier {path}.",
        "empty_folder": "il n’y a aucun travail dans {path}.",
        "summary": "Réussi : {solved} sur {all}.",
        **{"name": "nom", "solved": "réussi", "goals": "objectifs", "note": "remarque"},
        **{"yes": "oui", "no": "non"},
    },
}


def narrator(language: str) -> Narrator:
    say = Narrator(WORDS, language)
    say.sentences |= named_in_english(FRENCH | FIRST_STEPS)[language]
    return say
