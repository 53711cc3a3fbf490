"""The `exercise` command: plays a student's copy of a game against a lesson's goals."""

import importlib
from argparse import Namespace

from kit import messages
from kit.loading.catalog import Catalog, Entry
from kit.loading.errors import Mistake
from kit.loading.guard import guarded
from kit.loading.problems import Problem
from kit.loading.sources import PACK
from kit.words import Narrator, named_in_english
from lessons.french import FRENCH
from lessons.goals import Goal, Trials, Wrong

CHECKS = PACK / "lessons"
PATIENCE = 6  # seconds, for the student's code to answer

WORDS = {
    "en": {
        "heading": "Lesson {lesson}, on {game}",
        "done": "Well done: the exercise is solved.",
        "not_yet": "Not yet: {met} of {all}. Change it, save, and run this command again.",
        "no_lesson": "there is no lesson {lesson}: they go from {first} to {last}.",
        "other_game": (
            "lesson {lesson} is done on a copy of {original}, and {game} is not one. "
            "Make one with: lanterne new NAME --from {original}"
        ),
        "line": "{path}, line {line}: {cause}",
        "changed": "The check cannot use your game. Has something been renamed? {cause}",
    },
    "fr": {
        "heading": "Leçon {lesson}, sur {game}",
        "done": "Bravo : l’exercice est réussi.",
        "not_yet": "Pas encore : {met} sur {all}. Modifiez, enregistrez, et relancez la commande.",
        "no_lesson": "il n’y a pas de leçon {lesson} : elles vont de {first} à {last}.",
        "other_game": (
            "la leçon {lesson} se fait sur une copie de {original}, et {game} n’en est pas une. "
            "Pour en faire une : lanterne new NOM --from {original}"
        ),
        "line": "{path}, ligne {line} : {cause}",
        "changed": "La vérification ne peut pas utiliser votre jeu. Un nom a-t-il changé ? {cause}",
    },
}


def main(options: Namespace) -> int:
    say = Narrator(WORDS, messages.language)
    say.sentences |= named_in_english(FRENCH)[say.language]
    checks, lesson = find_checks(), options.lesson
    if lesson not in checks:
        raise Mistake(say("no_lesson", lesson=lesson, first=min(checks), last=max(checks)))
    catalog, check = Catalog(options.scenes), importlib.import_module(checks[lesson])
    entry, original = catalog.find(options.game), catalog.find(check.GAME)
    try:
        if not reported_by(original) <= reported_by(entry):
            raise Mistake(say("other_game", lesson=lesson, original=original.id, game=entry.id))
    except Problem as problem:
        print(explained(problem, say))
        return 1

    goals: list[Goal] = check.GOALS
    print(say("heading", lesson=lesson, game=entry.id), end="\n\n", flush=True)
    met, advice, trials = 0, "", Trials(entry)
    for goal in goals:
        # Each goal stands on the one before, so advice on the later ones would only mislead.
        is_next = not advice
        advice = advice or judge(goal, trials, say)
        met += not advice
        mark = "[ ]" if not is_next else "[!]" if advice else "[x]"
        print(f"  {mark} {say(goal.sentence)}", flush=True)
        if advice and is_next:
            print(f"      {advice}")
    print("\n" + (say("not_yet", met=met, all=len(goals)) if advice else say("done")))
    return 1 if advice else 0


def find_checks() -> dict[int, str]:
    """The module of each lesson's check."""
    names = [path.stem for path in CHECKS.glob("lesson_*.py")]
    return {int(name.removeprefix("lesson_")): f"lessons.{name}" for name in names}


def reported_by(entry: Entry) -> set[str]:
    """A copy is known by its report, which says at least what its original's does."""
    trials = Trials(entry)
    trials.start()
    try:
        return set(trials.runs[0].report()["state"])
    finally:
        trials.clear()


def judge(goal: Goal, trials: Trials, say: Narrator) -> str:
    """What is still wrong, or nothing."""
    try:
        with guarded(trials.entry.main_file, PATIENCE):
            try:
                goal.judge(trials)
            except Wrong as wrong:
                return say(wrong.sentence, **wrong.blanks)
    except Problem as problem:
        return explained(problem, say)
    finally:
        trials.clear()
    return ""


def explained(problem: Problem, say: Narrator) -> str:
    cause = problem.cause(say.language)
    if problem.path.parent == CHECKS:
        return say("changed", cause=cause)
    return say("line", path=problem.path, line=problem.line, cause=cause)
