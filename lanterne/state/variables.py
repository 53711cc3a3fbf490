"""The variables of a game's files and classes, which are state like any attribute.

Python has only one of each, however many goes at the game there are: a ghost's and a player's, say.
So they are put back as the files left them for each new go, and swapped as the goes take turns.
"""

import pickle
import warnings
import weakref
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from operator import is_
from pathlib import Path
from types import ModuleType
from typing import Any

from lanterne.loading import blame
from lanterne.state.attributes import SIMPLE
from lanterne.state.capture import Capture, Capturer, put_back
from lanterne.state.contents import OPAQUE, Content, Kind, fields_in, inside, items_in
from lanterne.state.kinds import FUNCTION, Holder, Kinds, Namespace, is_a_variable
from lanterne.state.number_kinds import Numbers

type Home = tuple[str | int, ...]  # a module's name, then the names and places that lead to a thing

DEEPEST = 8  # steps

_in_use: dict[str, "FileState"] = {}  # by package. An edit may leave some modules as they were


def let_go(package: str) -> None:
    if state := _in_use.pop(package, None):
        state.leave()


class FileState:
    """There is one for each Game class."""

    def __init__(self, modules: dict[str, ModuleType]) -> None:
        self.package = min(modules, default="", key=len)
        let_go(self.package)
        paths = [Path(module.__file__ or "") for module in modules.values()]
        self.is_a_makers = any(map(blame.is_suspect, paths))
        self.read_by_rules: dict[object, bool] = {}  # what has been asked of their text
        self.kinds = Kinds()
        self.spaces: dict[Home, Namespace] = {
            (name,): Namespace(module) for name, module in modules.items()
        }
        self.spaces |= dict(self._classes_in(self.spaces))
        self.first = self._first_capture()
        self.contents = self.first.by_id()
        self.steps: dict[int, dict[str | int, Any]] = {}  # what each holds, by name or by place
        self.counted: dict[Home, Any] = {}
        self.moving: dict[int, Any] = {}  # the things that have ever changed
        self.looks: set[int] = set()  # those that hold pieces of the engine
        self.user: Any = lambda: None  # a weak reference to the game whose turn it is
        self.unseen = [each for each in self.first.unseen if self.kinds[type(each)] is OPAQUE]
        self.imprints = list(map(imprint_of, self.unseen))
        if self.is_a_makers:
            self._watch_the_rest()

    def changed(self) -> list[Any]:
        """The things that are not as the files left them."""
        if not self.is_a_makers:  # the pack's own games change none
            return []
        is_still = self._outline() == self.outline
        if not (is_still and all(map(is_, chain.from_iterable(self.views), self.values))):
            self.moving |= {id(each): each for each in self.watched if self._has_changed(each)}
            self._watch_the_rest()
        return [
            each for each in chain(self.moving.values(), self.unwatched) if self._has_changed(each)
        ]

    def put_back(self) -> None:
        put_back(self.kinds, [(each, self.contents[id(each)]) for each in self.changed()])

    def hand_to(self, game: Any) -> None:
        if _in_use.get(self.package) is self and self.user() is game:
            return
        _in_use.get(self.package, self).leave()
        _in_use[self.package], self.user = self, weakref.ref(game)
        put_back(self.kinds, vars(game).pop("_kit_variables", ()))

    def leave(self) -> None:
        """The game whose turn it was keeps what it has changed, until its next."""
        if changed := self.changed():
            if game := self.user():
                game._kit_variables = [(t, self.kinds[type(t)].read(t)) for t in changed]
            put_back(self.kinds, [(each, self.contents[id(each)]) for each in changed])
        self.user = lambda: None

    def changed_unseen(self) -> list[Any]:
        """Generators and the like at the top of a file, that play has used. They cannot go back."""
        pairs = zip(self.unseen, self.imprints, strict=True)
        return [thing for thing, imprint in pairs if imprint_of(thing) != imprint]

    @cached_property
    def homes(self) -> dict[int, Home]:
        """By id: where each thing is found. So is each text and tuple, as a map may be one."""
        homes: dict[int, Home] = {id(space): home for home, space in self.spaces.items()}
        holders, counts = list(self.spaces.values()), Counter[Home]()
        for holder in holders:
            self.steps[id(holder)] = dict(self._steps_from(holder))
            for step, value in self.steps[id(holder)].items():
                if id(value) in homes or (type(value) in SIMPLE and not _is_text(value)):
                    continue
                home = (*homes[id(holder)], step)
                if len(home) > DEEPEST:  # as along a chain. From there on they are only counted
                    counts[start := home[:DEEPEST]] += 1
                    self.counted[home := (*start, counts[start])] = value
                homes[id(value)] = home
                holders += [value] if id(value) in self.contents else []
        return homes

    def at(self, home: Home) -> Any:
        """Raises LookupError if the files have no such thing."""
        if self.homes and len(home) > DEEPEST:
            return self.counted[home]
        start = next((n for n in range(len(home), 0, -1) if home[:n] in self.spaces), 0)
        thing = self.spaces[home[:start]]
        for step in home[start:]:
            thing = self.steps[id(thing)][step]
        return thing

    def _steps_from(self, thing: Any) -> Iterator[tuple[str | int, Any]]:
        if isinstance(thing, Namespace):
            yield from ((n, v) for n, v in thing.first.items() if is_a_variable(n, v))
        elif content := self.contents.get(id(thing)):
            yield from fields_in(content).items()
            items, kind = items_in(content), self.kinds[type(thing)]
            if isinstance(thing, dict):
                pairs = enumerate(zip(items, items[len(items) // 2 :], strict=False))
                for place, (key, value) in pairs:
                    yield f"[{key!r}]" if type(key) in SIMPLE else place, value
                    yield -1 - place, key
            elif isinstance(thing, set | frozenset):
                yield from enumerate(sorted(items, key=self._outline_of))
            elif not isinstance(kind, Numbers) or items[0] == "O":
                yield from enumerate(items)

    def _outline_of(self, thing: Any) -> str:
        """To put a set in the same order in every run."""
        content = self.contents.get(id(thing), (thing,))
        return ascii([each for each in content if not inside((each,))])

    def _classes_in(self, spaces: Any) -> Iterator[tuple[Home, Namespace]]:
        owners, seen = list(spaces.items()), set()
        for home, space in owners:
            for name, kind in space.first.items():
                is_own = isinstance(kind, type) and kind.__module__ == home[0] and kind not in seen
                if is_own:
                    seen.add(kind)
                    owners.append(((*home, name), Namespace(kind)))
                    yield owners[-1]

    def _first_capture(self) -> Capture:
        spaces = self.spaces.values()
        values = [value for space in spaces for _, value in self._steps_from(space)]
        return Capturer(self.kinds).capture([*spaces, values])

    def _has_changed(self, thing: Any) -> bool:
        kind = self.kinds[type(thing)]
        is_same = kind.is_same(kind.read(thing), self.contents[id(thing)])
        return not (is_same or id(thing) in self.looks)

    def _outline(self) -> list[object]:
        return [*map(len, self.views), *map(type, self.watched)]

    def _watch_the_rest(self) -> None:
        """Nearly all stay as they are. One pass over all their values tells that at little cost."""
        self.views: list[Any] = []
        self.watched: list[Any] = []
        self.unwatched: list[Any] = []
        for thing, content in zip(self.first.things, self.first.contents, strict=True):
            kind = self.kinds[type(thing)]
            if id(thing) not in self.moving and _can_change(thing, kind, content):
                views = _views_of(thing, kind)
                self.views += views
                (self.watched if views else self.unwatched).append(thing)
        self.outline = self._outline()
        self.values = list(chain.from_iterable(self.views))


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) > 1


def _can_change(thing: Any, kind: Kind, content: Content) -> bool:
    if type(kind) is Kind or kind.is_built_whole:
        return False
    is_frozen = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
    is_the_engines = type(thing).__name__ == "Color"  # games share these with the whole pack
    is_bare_function = kind is FUNCTION and not content[0]
    holds_a_class = len(content) == 2 and isinstance(content[1], type) and not content[0]
    return not (is_frozen or is_the_engines or is_bare_function) and (
        isinstance(kind, Holder) or not holds_a_class  # `super()` needs such a cell
    )


def _views_of(thing: Any, kind: Kind) -> list[Any]:
    """What Python keeps up to date with its content. Not all kinds have that."""
    if isinstance(thing, Namespace):
        return [vars(thing.owner).values()]
    if type(thing) is list or type(thing) is set:
        return [thing]
    if type(thing) is dict:
        return [thing.keys(), thing.values()]
    if isinstance(kind, Holder) and kind.has_dict and not (kind.base or kind.slots):
        return [vars(thing).keys(), vars(thing).values()]
    return []


def imprint_of(thing: Any) -> object:
    """As much as can be told of a thing that cannot be looked into. It is never read back."""
    if frame := getattr(thing, "gi_frame", None):
        return frame.f_lasti, repr(frame.f_locals)
    try:
        with warnings.catch_warnings(action="ignore"):
            return repr(thing), pickle.dumps(thing)
    except Exception:  # a library refuses in its own way
        return repr(thing), repr(getattr(thing, "__dict__", None))
