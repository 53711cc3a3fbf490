"""Runs a game: opens its levels, and plays its ticks in the same order each time."""

import itertools
import sys
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from lanterne import tuning
from lanterne.algorithms.viewpoint import ABOVE
from lanterne.assets.game_files import GameFiles
from lanterne.clock import LONG_AGO
from lanterne.controls.actions import Actions
from lanterne.controls.scheme import MOST_SEATS, Scheme
from lanterne.errors import phrase
from lanterne.loading import literals
from lanterne.loading.problems import Problem
from lanterne.rules import buttons, dialogue, flocks, rooms
from lanterne.rules.camera import Camera
from lanterne.rules.cast import CROWD, Cast
from lanterne.rules.entity import GameEntity
from lanterne.rules.moving import take_turns
from lanterne.rules.nearby import Nearby
from lanterne.rules.sleepers import Sleepers
from lanterne.rules.timers import ring, stand_still
from lanterne.rules.tweens import advance
from lanterne.state import lapses, nodes, snapshot
from lanterne.state.attributes import RUNNING

if TYPE_CHECKING:
    from lanterne.rules.game import Game

LULL_EVERY = 8  # ticks

_level_numbers = itertools.count(1)


class Impossible(Exception):
    """For `set_up`, when no level can be made: `Impossible("maze.width", "a maze needs 3")`."""


class Bookkeeping(Cast):
    """What the kit keeps on a game, under names that no maker needs."""

    _kit_keeper: snapshot.Keeper
    _kit_problems: dict[object, Problem]
    _kit_waiting: set[GameEntity]  # made, and not added yet
    _kit_controls: Scheme
    _kit_own_files: GameFiles
    _kit_camera: Camera | None = None  # once `camera` has been asked for
    _kit_ending = ""
    _kit_talks: tuple[dialogue.Talk, ...] = ()  # the first is open, and the others wait
    _kit_typed: tuple[str, ...] = ()  # what the player has written, which is only ever text
    _kit_focus: Any = None  # the Button that the keys are on
    _kit_rooms: tuple[rooms.Visited, ...] = ()
    _kit_trip: rooms.Trip | None = None
    _kit_entered_at = LONG_AGO  # in this room
    _kit_lulled_from = CROWD  # in a cast of this many, idle actors sleep
    _kit_scrolls = True  # or else it paints what its camera sees by itself
    _kit_modules: dict[str, ModuleType] = {}  # its own, even when an edit has replaced them
    _kit_showing: object = None  # the game or the entity whose looks are being made
    _kit_names = frozenset(
        "setup tuning known_actions cast rng actions held_before ticks outcome ended_at "  # noqa: SIM905
        "events level added opening view _next_level _kit _kit_showing _kit_keeper "
        "_kit_waiting _kit_variables _kit_index _kit_problems".split()
    )
    _kit_kept = frozenset(
        "rng actions held_before ticks outcome ended_at level added _next_level".split()  # noqa: SIM905
    )

    @classmethod
    def _kit_scheme(cls: Any) -> Scheme:
        if "_kit_controls" not in vars(cls):
            seats = int(cls.players) if cls.players in range(1, MOST_SEATS + 1) else 1
            cls._kit_controls = Scheme(cls.controls, cls.view_controls, seats)
        return cls._kit_controls

    @classmethod
    def _kit_files(cls) -> GameFiles:
        if "_kit_own_files" not in vars(cls):
            module = cls._kit_modules.get(cls.__module__) or sys.modules.get(cls.__module__)
            file = getattr(module, "__file__", None) or "game.py"
            cls._kit_own_files = GameFiles(Path(file).absolute())
        return cls._kit_own_files


def prepare(game: "Game") -> None:
    game._kit_keeper = snapshot.Keeper(game)
    game._kit_keeper.files.hand_to(game)
    game._kit_problems = getattr(game, "_kit_problems", {})
    game.cast, game._kit_waiting = [], set()
    game._kit.heeded, game._kit.rays = set(), []
    game._kit.sleepers = game._kit.sleepers or Sleepers()


def open_level(game: "Game", level: int, is_first: bool = False) -> None:
    game.close()
    game.level, game._kit.level = level, next(_level_numbers)
    game.added = {}
    game._next_level = None
    for name in ("_kit_camera", "_kit_tweens", "_kit_focus", "_kit_rooms", "_kit_trip"):
        vars(game).pop(name, None)
    game._kit_born, game._kit_once, game._kit_repeating = game.ticks, (), ()
    snapshot.begin_level(game, is_first)
    outer, RUNNING.game, RUNNING.rules = RUNNING.rules, game, game
    try:
        with lapses.no_writing(game):
            game.set_up()
            rooms.travel(game, is_in_set_up=True)
            if game._kit_camera and game._kit_camera.mode != ABOVE:  # its walls are all there now
                game._kit_camera.require_its_actor()
                game._kit_camera.approach(1)
    except Impossible as impossible:
        game.close()
        raise blame(game, *impossible.args) from None
    finally:
        RUNNING.rules = outer
    snapshot.finish_level(game)


def blame(game: "Game", name: str, cause: str) -> Problem:
    """Name a tuning value, and point at its line."""
    spot, _ = literals.find(type(game), ("tuning", *name.split(".")))
    path, line = (spot.path, spot.line) if spot else (Path(type(game).__module__), 1)
    return Problem(
        path,
        line,
        detail=phrase("{name} is {value}: {cause}.", name, tuning.values(game.tuning)[name], cause),
    )


def tick(game: "Game", actions: Actions) -> None:
    game._kit_keeper.files.hand_to(game)
    outer, RUNNING.game, RUNNING.rules = RUNNING.rules, game, game
    try:
        play_tick(game, actions)
    finally:
        RUNNING.rules = outer


def play_tick(game: "Game", actions: Actions) -> None:
    game.held_before, game.actions = game.actions.held, actions
    game.ticks += 1
    # What `set_up` gave to `remember` has had no tick yet in which to be heard.
    game.events = [e for e in game.events if e.name == "remember"] if game.ticks == 1 else []
    if actions.look and game._kit_camera:
        game._kit_camera.look(actions.look)
    if game._kit_talks:
        stand_still([game, *game.cast], 1)
        dialogue.listen(game)
    else:
        step_everyone(game)
    if game._kit_trip and game._next_level is None:
        rooms.travel(game)
    if game._kit_camera:
        game._kit_camera.step()
    if game._next_level is not None:
        game.load_level(game._next_level)


def step_everyone(game: "Game") -> None:
    game._kit.heeded, game._kit.rays = set(), []
    if game._kit_index and list(game._kit_nearby().order) != game.cast:
        game._kit_index = Nearby(game.cast)
    if game.ticks % LULL_EVERY == 1:
        if game._kit_index:
            game._kit_index.drop_outgrown_neighbours()
        if len(game.cast) >= game._kit_lulled_from:
            game._kit.sleepers.lull(game.cast)
    if not game.cast_is_still:
        take_turns(game._kit.sleepers.turns(game.cast), game)
    if game._kit_index and game._kit_nearby().flocks and not game.cast_is_still:
        flocks.spread(game._kit_nearby())
    game.step()
    if not game._kit_talks and (button := buttons.pressed_button(game)):
        buttons.press(game, button)
    if game._kit_once or game._kit_repeating:
        ring(game)
    if game._kit_tweens:
        advance(game)


def close(game: "Game") -> None:
    for entity in (*game.cast, *game._kit_waiting):
        nodes.leave(entity)
    game.cast, game._kit_waiting, game._kit_index = [], set(), None
    if RUNNING.game is game:
        RUNNING.game = None
