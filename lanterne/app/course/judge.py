"""The process in which a pupil's game is played against a lesson's goals.

It writes a line of JSON as each goal is met, so that the last one says how far the game got.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from lanterne import messages
from lanterne.app.commands.check.lint import findings_in
from lanterne.app.course.verdict import Verdict
from lanterne.app.course.words import narrator
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACKAGE
from lanterne.errors import Mistake
from lanterne.lessons.course import FIRST_STEPS, LESSONS, Lesson
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.messages.words import Narrator

PATIENCE = 6  # seconds, for the pupil's code to answer


def main(answers: str, lesson: str, language: str, path: str, *folders: str) -> None:
    messages.language, say = language, narrator(language)
    with Path(answers).open("w", encoding="utf-8") as file:
        for verdict in verdicts(LESSONS[lesson], path, [*map(Path, folders)], say):
            print(json.dumps(verdict), file=file, flush=True)
    os._exit(0)  # a game may have started a thread


def verdicts(lesson: Lesson, path: str, folders: list[Path], say: Narrator) -> Iterator[Verdict]:
    try:
        catalog = Catalog(folders)
        entry = catalog.find(path)
        refuse_if_it_is_another(entry, lesson, catalog, say)
    except Problem as problem:
        yield Verdict(0, explained(problem, say))
        return
    except Mistake as mistake:
        yield Verdict(0, messages.in_users_language(mistake), is_refused=True)
        return
    trials = Trials(entry)
    # Each goal stands on the one before, so advice on the later ones would only mislead.
    for met, goal in enumerate(lesson.check.GOALS):
        yield Verdict(met, say("ended"))  # unless another line follows
        if advice := judge(goal, trials, say, lesson.game == FIRST_STEPS):
            yield Verdict(met, advice)
            return
    yield Verdict(len(lesson.check.GOALS), "")


def refuse_if_it_is_another(entry: Entry, lesson: Lesson, catalog: Catalog, say: Narrator) -> None:
    if entry.problem:
        raise entry.problem
    if lesson.game == FIRST_STEPS:
        if entry.kind == "script":
            raise Mistake(say("needs_a_game"))
    elif entry.kind == "script" or reported_by(catalog.find(lesson.game)) - reported_by(entry):
        raise Mistake(say("other_game", lesson=lesson.name, original=lesson.game))


def reported_by(entry: Entry) -> set[str]:
    """A copy is known by its report, which says at least what its original's does."""
    trials = Trials(entry)
    trials.start()
    try:
        return set(trials.runs[0].report()["state"])
    finally:
        trials.clear()


def judge(goal: Goal, trials: Trials, say: Narrator, is_small: bool) -> str:
    """What is still wrong, or nothing. In a small game, a typing mistake is the likely cause."""
    try:
        with guarded(trials.entry.main_file, PATIENCE):
            try:
                goal.judge(trials)
            except Wrong as wrong:
                for typo in findings_in(trials.entry.game_class()) if is_small else ():
                    return explained(typo, say)
                return say(wrong.sentence, **wrong.blanks)
    except Problem as problem:
        return explained(problem, say)
    finally:
        trials.clear()
    return ""


def explained(problem: Problem, say: Narrator) -> str:
    cause = problem.cause(say.language)
    if problem.path.parent == PACKAGE / "lessons":
        return say("changed", cause=cause)
    return say("line", path=problem.path, line=problem.line, cause=cause)
