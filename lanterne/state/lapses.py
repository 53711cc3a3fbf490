"""What a game does that no rewind or save could repeat. Each is noted as it happens."""

import builtins
import contextlib
import io
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

from lanterne.errors import phrase
from lanterne.loading import blame, projects, set_order, sources, usage
from lanterne.loading.problems import Problem
from lanterne.state.attributes import RUNNING

NOTED = "__set_order__"  # in a module: the line where it took a set's order, as it was imported


def note(game: Any, place: blame.Place | None, cause: str) -> None:
    """Once for each line. The game goes on."""
    place = place or (game._kit_files().game_file, 1)
    if place not in game._kit_problems:
        game._kit_problems[place] = Problem(*place, detail=cause)


def problems_of(game: Any) -> list[Problem]:
    for module in game._kit_modules.values() if not game._kit_problems else ():
        if line := vars(module).get(NOTED):
            note(game, (Path(module.__file__), line), SET_ORDER)
    return list(game._kit_problems.values())


SET_ORDER = phrase(
    "a set has no fixed order, so a replay could go another way: put sorted(…) round it"
)
WRITING = phrase(
    "set_up runs again for an edit or a saved game, so it must write no file: do that in step"
)


def _note_set_order(things: Any, frame: FrameType) -> None:
    game, first = RUNNING.rules, next(iter(things))
    if game is None:
        if frame.f_code.co_name == "<module>" and not set_order.is_steady(first):
            frame.f_globals.setdefault(NOTED, frame.f_lineno)
    elif not set_order.is_steady(first) or game._kit_keeper.has_changed(things, game):
        note(game, (Path(frame.f_code.co_filename), frame.f_lineno), SET_ORDER)


set_order.listener = _note_set_order


def note_what_cannot_go_back(game: Any) -> None:
    """A generator or a library's object at the top of a file, which play has used."""
    files = game._kit_keeper.files
    for thing in files.changed_unseen():
        home = files.homes.get(id(thing), ("", "?"))
        name = str(
            next(step for step in reversed(home) if isinstance(step, str) and step[0] != "[")
        )
        cause = phrase(
            "{name} is a {kind}, which cannot be put back: make it in set_up",
            name,
            type(thing).__name__,
        )
        note(game, usage.line_that_changes(name, "", type(game), usage.RULES), cause)


@contextlib.contextmanager
def no_writing(game: Any) -> Iterator[None]:
    """Round `set_up`, which runs again when a game is continued or edited."""
    usual = builtins.open

    def watched(file: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        if set(mode) & set("wax+") and (place := _writers_place()):
            note(game, place, WRITING)
        return usual(file, mode, *others, **named)

    builtins.open = io.open = watched
    try:
        yield
    finally:
        builtins.open = io.open = usual


def _writers_place() -> blame.Place | None:
    """None if it is the kit that writes."""
    for frame, line in traceback.walk_stack(sys._getframe(2)):
        path = Path(frame.f_code.co_filename)
        if path in sources.LOADED:
            return path, line
        module = str(frame.f_globals.get("__name__"))
        if module.startswith("lanterne.") and module != projects.__name__:
            return None
    return None
