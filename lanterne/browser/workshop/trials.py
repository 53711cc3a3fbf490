"""Plays a level for the level editor, in a sandbox of its own, one answer at a time."""

import gc
import json
from collections.abc import Iterator
from typing import Any

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne.app.editor.trials import Trials

_trials = Trials()
_answers: Iterator[dict[str, Any]] = iter(())


def take_job(job: str) -> None:
    global _answers
    gc.enable()
    _answers = _trials.answers(json.loads(job))


def next_answer() -> str:
    """Nothing, once the job is done."""
    answer = next(_answers, None)
    return json.dumps(answer) if answer else ""
