"""Quick checks on a game that has just been imported: its tuning, its data and its settings."""

import dataclasses
import inspect
import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from lanterne import tuning
from lanterne.catalog.modes import difficulties_of
from lanterne.controls.scheme import MOST_SEATS, BadControl
from lanterne.disk.files import BadFile
from lanterne.errors import phrase, suggest
from lanterne.loading import literals
from lanterne.loading.problems import Fault, Problem
from lanterne.looks.theme import Theme
from lanterne.messages.words import LANGUAGES
from lanterne.rules.calls import can_take
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Exercise, Game, Mode
from lanterne.sound.recipes import RECIPES

type Where = tuple[str | int, ...]

MOST_ITEMS = 10_000  # in one list of a level
HOOKS = {"set_up", "step", "build", "draw", "react", "xray", "settle", "report", "result"}
HOOKS |= {"place_canvas", "build_poster", "dress_page"}
THE_FRAMES = {"start": 2, "tick": 2, "load_level": 2, "close": 1}  # methods, and their parameters


def is_table(value: Any, of: Callable[[Any], bool]) -> bool:
    return isinstance(value, dict) and all(map(of, value.values()))


def is_list(value: Any, of: type) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(item, of) for item in value)


def is_text(value: Any) -> bool:
    return isinstance(value, str)


def is_size(value: Any) -> bool:
    is_pair = isinstance(value, tuple | list) and len(value) == 2
    return is_pair and all(isinstance(side, int | float) and side > 0 for side in value)


SETTINGS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "title": ('"My game"', is_text),
    "order": ("100", lambda value: isinstance(value, int)),
    "language": ('"en" or "fr"', lambda value: value in LANGUAGES),
    "words": ('{"en": {"won": "Bravo"}}', lambda v: is_table(v, lambda w: is_table(w, is_text))),
    "controls": ('{"jump": "space"}', lambda value: isinstance(value, dict)),
    "sounds": ('{"won": "menu_choose"}', lambda value: is_table(value, is_text)),
    "pilots": ('{"name": function}', lambda value: is_table(value, callable)),
    "modes": ('{"easy": Mode()}', lambda v: is_table(v, lambda mode: isinstance(mode, Mode))),
    "soundtracks": ('{"name": function}', lambda value: is_table(value, callable)),
    "exercises": ('(Exercise(1, "Double the speed."),)', lambda value: is_list(value, Exercise)),
    "theme": ("Theme()", lambda value: isinstance(value, Theme)),
    "levels": ("3", lambda value: isinstance(value, int) and value > 0),
    "canvas_size": ("(800, 600)", lambda value: value is None or is_size(value)),
    "tuning": ("Tuning(), a dataclass", lambda value: dataclasses.is_dataclass(type(value))),
    "state": ("State(), with its brackets", lambda value: not isinstance(value, type)),
}


def faults_of(game: type[Game]) -> Iterator[Fault]:
    for name, (example, is_right) in SETTINGS.items():
        if not is_right(getattr(game, name)):
            yield Fault(phrase("{name} should look like {code}", name, example), (name,))
            return
    for knob in tuning.knobs(game.tuning):
        if problem := tuning.fault(knob, knob.value):
            cause = phrase("{cause}, not {text}", problem, repr(knob.value))
            yield Fault(cause, ("tuning", *knob.name.split(".")))
    knobs = [knob.name for knob in tuning.knobs(game.tuning)]
    tables: dict[Where, Any] = {("modes", name): mode.changes for name, mode in game.modes.items()}
    tables |= {("difficulties", n): game.difficulties[n] for n in difficulties_of(game) if n}
    for path, changes in tables.items():
        for name in set(changes) - set(knobs):
            advice = suggest(name, knobs)
            cause = phrase("there is no tuning value called {name}: {advice}", repr(name), advice)
            yield Fault(cause, path)
    for module in literals.modules_of(game):
        for name, value in vars(module).items():
            if name.isupper() and isinstance(value, list | tuple):
                yield from wrong_kinds(value, Any, (name,))

    if type(game.players) is int and not 1 <= game.players <= MOST_SEATS:
        cause = phrase(
            "players is a number from 1 to {most}, not {value}", MOST_SEATS, game.players
        )
        yield Fault(cause, ("players",))
    try:
        game._kit_scheme()
    except BadControl as bad:
        where = "view_controls" if bad.action in game.view_controls else "controls"
        yield Fault(str(bad), (where, bad.action))
    for path, sound in sounds_of(game).items():
        try:
            game._kit_files().sound(sound)
        except BadFile as bad:
            is_written = any(sound in vars(module) for module in literals.modules_of(game))
            advice = phrase("put @recipe above its def.") if is_written else suggest(sound, RECIPES)
            no_recipe = phrase("there is no sound called {name}: {advice}", repr(sound), advice)
            yield Fault(str(bad) if "." in sound or " " in sound else no_recipe, path)


def sounds_of(game: type[Game]) -> dict[Where, str]:
    sounds: dict[Where, str] = {("sounds", event): sound for event, sound in game.sounds.items()}
    if game.music and is_text(game.music):
        sounds["music",] = game.music
    return sounds


def own_classes(game: type[Game]) -> Iterator[type]:
    """Those that are written in the game's own files."""
    for module in literals.modules_of(game):
        for thing in list(vars(module).values()):
            if isinstance(thing, type) and thing.__module__ == module.__name__:
                yield thing


@lru_cache
def hooks_of(base: type) -> dict[str, list[str]]:
    """The methods that the kit calls, and their parameters."""
    methods = {name: f for name, f in vars(base).items() if inspect.isfunction(f)}
    return {
        name: list(inspect.signature(methods[name]).parameters) for name in HOOKS & methods.keys()
    }


def wrong_hooks(game: type[Game]) -> Iterator[Problem]:
    """A `step` with no `self` would fail in the kit, where it is called. Name its own line."""
    for kind, base in itertools.product(own_classes(game), (Game, GameEntity)):
        for name, parameters in hooks_of(base).items() if issubclass(kind, base) else []:
            method = vars(kind).get(name)
            if inspect.isfunction(method) and not can_take(method, len(parameters)):
                code, wanted = method.__code__, f"def {name}({', '.join(parameters)}):"
                yield Problem(Path(code.co_filename), code.co_firstlineno, "signature", wanted)
        for name, count in THE_FRAMES.items() if base is Game and issubclass(kind, base) else []:
            if inspect.isfunction(method := vars(kind).get(name)) and not can_take(method, count):
                code, cause = method.__code__, name_is_taken(name)
                yield Problem(Path(code.co_filename), code.co_firstlineno, detail=cause)


def name_is_taken(name: str) -> str:
    return phrase("{name} is a name that Lanterne uses: choose another", name)


def wrong_kinds(value: Any, hint: Any, where: Where) -> Iterator[Fault]:
    """Hold the numbers in a level's dataclasses against what the annotations promise."""
    name = next(step for step in reversed(where) if isinstance(step, str))
    hint = hint.__origin__ if get_origin(hint) is Annotated else hint
    origin, inner = get_origin(hint), get_args(hint)
    if hint in (float, int) and (isinstance(value, str | list | tuple) or value is None):
        yield Fault(phrase("{name} needs a number here, not {text}", name, repr(value)), where)
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        for field in dataclasses.fields(value):
            wanted = tuning.hints_of(value.__class__).get(field.name)
            yield from wrong_kinds(getattr(value, field.name), wanted, (*where, field.name))
    elif origin is tuple and ... not in inner:
        if not isinstance(value, list | tuple) or len(value) != len(inner):
            count, text = len(inner), repr(value)
            cause = phrase(
                "{name} needs {count} values in brackets here, not {text}", name, count, text
            )
            yield Fault(cause, where)
        else:
            for index, (item, wanted) in enumerate(zip(value, inner, strict=True)):
                yield from wrong_kinds(item, wanted, (*where, index))
    elif isinstance(value, list | tuple) and len(value) > MOST_ITEMS:
        items, most = f"{len(value):,}", f"{MOST_ITEMS:,}"
        cause = phrase("{name} has {count} items, and the limit is {most}", name, items, most)
        yield Fault(cause, where)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from wrong_kinds(item, inner[0] if inner else Any, (*where, index))
    elif origin in (list, Sequence) and not hasattr(value, "__iter__"):
        yield Fault(phrase("{name} needs a list, not {text}", name, repr(value)), where)


def located(fault: Fault, game: type[Game], fallback: Path) -> Problem:
    spot, _ = literals.find(game, fault.where)
    return Problem(spot.path if spot else fallback, spot.line if spot else 1, detail=fault.cause)
