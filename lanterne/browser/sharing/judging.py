"""Plays a game to learn something of it, in a sandbox that the page can close (judge.js).

That takes the place of the desktop's child process. Each finding is told at once, as the game may
never let the next one come.
"""

import gc
import json
import shutil
from pathlib import Path

import page

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne import messages
from lanterne.app.course import judge, verdict
from lanterne.app.course.words import narrator
from lanterne.app.tracing import trial
from lanterne.lessons.course import LESSONS

SLOWER = 2  # than the desktop

gc.freeze()  # the engine is here to stay
gc.enable()


def terms(name: str, language: str) -> dict[str, object]:
    """A lesson's goals, its limit of time, and what to say of a game that had to be stopped."""
    messages.language, say = language, narrator(language)
    seconds = SLOWER * verdict.SECONDS_FOR.get(name, verdict.SECONDS)
    return {
        "goals": [say(goal.sentence) for goal in LESSONS[name].check.GOALS],
        "seconds": seconds,
        "ended": say("ended"),
        "too_slow": say("too_slow", seconds=seconds),
        "too_large": say("too_large", megabytes=verdict.MEGABYTES),
    }


def check(name: str, folder: str, main: str) -> None:
    """The game is `main` in `folder`, or else that folder, which is then removed."""
    for each in judge.verdicts(LESSONS[name], f"{folder}/{main}", [], narrator(messages.language)):
        advice = each.advice.replace(f"{folder}/", "").replace(folder, Path(folder).name)
        page.tell("verdict", json.dumps(each._replace(advice=advice)._asdict()))
    shutil.rmtree(Path(folder).parent, ignore_errors=True)


def trace(folder: str) -> None:
    """Which files does it open?"""
    trial.watch_play(
        Path(folder),
        Path(folder),
        lambda path: page.tell("opened", path.removeprefix(f"{folder}/")),
    )
