"""The `exercise` command: plays a student's copy of a game against a lesson's goals."""

from argparse import Namespace
from pathlib import Path

from lanterne import messages
from lanterne.app.course.verdict import lesson_named, verdict_on
from lanterne.app.course.words import narrator
from lanterne.catalog.catalog import BUILT_IN, game_at, is_a_scene
from lanterne.disk import storage
from lanterne.disk.files import folded
from lanterne.errors import Mistake, quoted, suggest


def main(options: Namespace) -> int:
    say = narrator(messages.language)
    lesson = lesson_named(options.lesson, say)
    path = game_called(options.game, options.scenes)
    verdict = verdict_on(path, lesson, say, [each for each in options.scenes if each.is_dir()])
    if verdict.is_refused:
        raise Mistake(verdict.advice)
    print(say("heading", lesson=lesson.name, game=path.stem), end="\n\n")
    for index, goal in enumerate(goals := lesson.check.GOALS):
        mark = "[x]" if index < verdict.met else "[!]" if index == verdict.met else "[ ]"
        print(f"  {mark} {say(goal.sentence)}" + f"\n      {verdict.advice}" * (mark == "[!]"))
    ending = say("not_yet", met=verdict.met, all=len(goals)) if verdict.advice else say("done")
    print(f"\n{ending}")
    return 1 if verdict.advice else 0


def game_called(name: str, folders: list[Path]) -> Path:
    """It is found without being run. The folders that were given come first."""
    known = []
    for folder in (*folders, storage.home() / "scenes", BUILT_IN):
        if folder in folders and not folder.is_dir():
            raise Mistake("there is no folder of scenes at {path}.", folder)
        games = sorted(filter(is_a_scene, folder.glob("[!._]*")))
        known += [game.stem for game in games]
        alike = [game for game in games if as_typed(game.stem) == as_typed(name)]
        found = [game for game in alike if game.stem == name] or alike
        if len(found) > 1:
            ids = ", ".join(game.name for game in found)
            raise Mistake(
                "{name} could be any of {ids}. Type one of those exactly.", quoted(name), ids
            )
        if found:
            return found[0]
    if name and (path := Path(name).expanduser()).exists():
        return game_at(path)
    raise Mistake("there is no game called {name}: {advice}", quoted(name), suggest(name, known))


def as_typed(name: str) -> str:
    """So that a title finds the file that `new` named after it."""
    return folded(name).replace(" ", "_")
