"""A copy of all the state of a game and of its entities, in the cast or out of it."""

import dataclasses
import itertools
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from panda3d.core import NodePath

from kit.state import attributes
from kit.state.attributes import Stateful
from kit.state.copying import Copier, Copy, Link, Named, Part
from kit.state.values import SIMPLE, dice_from, is_fixed, is_state_itself, parts_of

GAME = ""  # its name, beside those of the entities
NO_NAME = "~"  # before a number: an entity that this level has not added

type Values = dict[str, tuple[Any, dict[str, Any]]]  # by name: a `state`, and plain attributes


class Construction(NamedTuple):
    """How an entity was made."""

    kind: Any
    args: tuple[Any, ...] | None  # None if a saved game could not hold them
    kwargs: dict[str, Any]
    needs_init: bool = True  # false if its state is all that it has


class Lost(NamedTuple):
    """An attribute that play has set to something that cannot be state."""

    kind: type
    name: str
    what: str


class Capture(NamedTuple):
    cast: list[str]
    waiting: list[str]  # made, and not added yet. Any other that is not in the cast was removed
    made: dict[str, Construction]  # all that `set_up` did not add
    copy: Copy
    lost: tuple[Lost, ...] = ()

    def values(self, follow: Callable[[Link], Any] = lambda x: x, renew: bool = False) -> Values:
        found: Values = {}
        copies = self.copy.read(follow, renew)
        for states, plain in zip(copies, copies, strict=True):
            found |= {name: (states[name], plain.get(name, {})) for name in states}
        return found


def copy_of(values: Values) -> Copy:
    copier = Copier(lambda thing: None)
    copier.add({name: state for name, (state, _) in values.items()})
    copier.add({name: plain for name, (_, plain) in values.items()})
    return copier.finish()


def parts_of_tuning(tuning: object, path: str = "tuning") -> dict[Part, object]:
    """Whoever holds one of these gets the new one, after a slider or an edit."""
    parts = {Part(GAME, path): tuning}
    for name, part in parts_of(tuning).items():
        if dataclasses.is_dataclass(part):
            parts |= parts_of_tuning(part, f"{path}.{name}")
    return parts


def capture(game: Any) -> Capture:
    """`game` is a Game, which this module stands under."""
    lost: dict[tuple[int, str], Lost] = {}
    while True:
        walk = _Walk(game, lost)
        try:
            return walk.capture()
        except Exception:
            if not walk.set_obstacles_aside():
                raise


class _Walk:
    """From the game and its cast, to every other entity that their state leads to."""

    def __init__(self, game: Any, lost: dict[tuple[int, str], Lost]) -> None:
        self.game, self.lost = game, lost
        self.things: dict[str, Any] = {GAME: game} | {e._kit.key: e for e in game.cast}
        self.links: dict[int, Link] = {id(part): at for at, part in game._kit_tuning.items()}
        self.links |= {id(game): Named(GAME), id(game.rng): Part(GAME, "rng")}

    def capture(self) -> Capture:
        game, done = self.game, 0
        copier = Copier(self.link_to, set(map(type, game._kit_tuning.values())))
        cast = list(self.things)[1:]
        later = [name for name in cast if name not in game._kit_first_cast]
        constructions = {
            name: self.things[name]._kit.construction
            or self.construction_of(self.things[name], True)
            for name in later
        }
        while new := list(self.things.items())[done:]:  # copying these may lead to more
            done += len(new)
            copier.add({name: thing.state for name, thing in new})
            plain = self.plain if self.lost else attributes.state_attributes
            copier.add({name: own for name, thing in new if (own := plain(thing))}, True)
        others = dict(itertools.islice(self.things.items(), 1 + len(cast), None))
        for name, entity in others.items():
            if name not in game._kit_first_cast:
                constructions[name] = self.construction_of(entity, False)
        waiting = {name: entity for name, entity in others.items() if not entity.is_empty()}
        game._kit_waiting.update(waiting.values())
        lost = tuple(dict.fromkeys(self.lost.values()))
        return Capture(cast, list(waiting), constructions, copier.finish(), lost)

    def plain(self, thing: Stateful) -> dict[str, Any]:
        own = attributes.state_attributes(thing)
        return {name: own[name] for name in own if (id(thing), name) not in self.lost}

    def link_to(self, thing: Any) -> Link | None:
        if link := self.links.get(id(thing)):
            return link
        if isinstance(thing, Stateful) and hasattr(thing, "made_with"):
            is_of_this_level = thing._kit.level is self.game._kit.level
            name = thing._kit.key if is_of_this_level else f"{NO_NAME}{len(self.things)}"
            self.things.setdefault(name, thing)
            return self.links.setdefault(id(thing), Named(name))
        return None if is_state_itself(thing) else self.made_by_set_up.get(id(thing))

    @cached_property
    def made_by_set_up(self) -> dict[int, Link]:
        """What is no state, but has its like in any game that is set up again."""
        links: dict[int, Link] = {}
        for key, thing in {GAME: self.game, **self.game._kit_first_cast}.items():
            if attributes.is_typed(thing):
                own = attributes.own_attributes(thing)
            else:
                own = {name: value for name, (value, _) in thing._kit.made_again.items()}
            links |= {id(value): Part(key, name) for name, value in own.items()}
        return links

    @cached_property
    def in_the_games_files(self) -> dict[int, Link]:
        modules = self.game._kit_modules.items()
        return {
            id(thing): Part(module, name)
            for module, own in modules
            for name, thing in vars(own).items()
        }

    def construction_of(self, entity: Any, is_in_cast: bool) -> Construction:
        def linked(thing: Any) -> Any:
            if type(thing) in SIMPLE:
                return thing
            is_new = isinstance(thing, Stateful) and self.things.get(thing._kit.key) is not thing
            if is_new and not is_in_cast:
                return self.links.get(id(thing))  # or each would keep the one before, for ever
            if link := self.link_to(thing):
                return link
            return (
                thing if is_state_itself(thing) else self.in_the_games_files.get(id(thing), thing)
            )

        needs_init = attributes.is_typed(entity) or bool(entity._kit.made_again)
        args, kwargs = swapped(entity.made_with, linked)
        made = Construction(type(entity), args, kwargs, needs_init)
        if all(map(is_fixed, (*entity.made_with[0], *entity.made_with[1].values()))):
            entity._kit.construction = made  # all later snapshots share it
        return made

    def set_obstacles_aside(self) -> bool:
        """Find the attributes that cannot be copied, to leave them out. False if there is none."""
        has_found = False
        for thing in list(self.things.values()):
            for name, value in self.plain(thing).items():
                if obstacle := attributes.obstacle_in(value, self.link_to):
                    has_found = True
                    if isinstance(obstacle.value, NodePath):  # such as a list that `build` filled
                        attributes.note_as_looks(thing, [name])
                    if name not in thing._kit.looks:
                        what = type(obstacle.value).__name__
                        self.lost[id(thing), name] = Lost(type(thing), name, what)
        return has_found


def swapped(thing: Any, swap: Callable[[Any], Any]) -> Any:
    """A copy of some nested lists, tuples and dictionaries, with each thing in them swapped."""
    if type(thing) in (list, tuple):
        return type(thing)(swapped(item, swap) for item in thing)
    if type(thing) is dict:
        return {key: swapped(item, swap) for key, item in thing.items()}
    return swap(thing)


class Opening(NamedTuple):
    """A level as `set_up` made it, and what `set_up` started from."""

    level: int
    rules: tuple[type, Any]  # the game's class, which an edit changes, and its tuning
    ticks: int
    dice: Random
    before: Capture
    constructions: dict[str, Construction]  # to tell who is who after an edit
    first: Capture


def open_level(game: Any) -> Opening:
    """Call the game's `set_up`, and note all that is needed to do so again."""
    ticks, dice, before = game.ticks, dice_from(game.rng.getstate()), capture(game)
    game.set_up()
    game._kit_first_cast = {entity._kit.key: entity for entity in game.cast}
    for thing in (game, *game.cast):
        attributes.note_as_made(thing)
    attributes.note_what_is_shared([game, *game.cast])

    def named(thing: Any) -> Any:
        return Named(thing._kit.key) if isinstance(thing, Stateful) else thing

    cast = {e._kit.key: Construction(type(e), *swapped(e.made_with, named)) for e in game.cast}
    return Opening(game.level, (type(game), game.tuning), ticks, dice, before, cast, capture(game))
