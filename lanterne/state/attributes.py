"""Which attributes of a game or an entity are state: all, but for the kit's own and its looks."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from types import MemberDescriptorType, SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar, Self

SIMPLE = frozenset([int, float, bool, str, type(None)])
OUR_PACKAGES = ("lanterne.", "ursina.", "panda3d.", "builtins")

# `game` is the one whose rules ran last. `rules` is the same while they run, and else None.
RUNNING = SimpleNamespace(game=None, rules=None)


class Unchanging:
    """Build a class on this to promise that play never changes its objects: a map, say.

    They are then neither copied nor saved. `state = Unchanging()` promises that of an entity.
    """


@dataclass(eq=False, slots=True)  # slots are the quickest to read
class Notes:
    """What the kit knows about one game or entity."""

    key: str = ""  # an entity's name: no other has it in this level
    level: int = 0  # a number that stands for the level that gave it the key
    looks: frozenset[str] = frozenset()  # the attributes that `build`, `draw` or `react` set
    disputed: frozenset[str] = frozenset()  # those that they set, and that stay state
    born_with: dict[str, Any] = field(default_factory=dict)  # as its `__init__` left them
    pose: Any = None  # where Ursina had it, when it was removed
    layer: float = 0  # as it was last drawn
    sides: tuple[float, float, float] | None = None  # an actor's: see lanterne/rules/boxes.py
    offset: tuple[float, float] | None = None  # with those sides: the way to its hit box, if any
    is_a_box: bool = False  # it is known to be flat, and neither solid nor a disc or an outline
    coasts: bool = False  # it is known to have only a speed: see lanterne/rules/moving.py
    corners: Any = None
    nearby: Any = None  # where an actor says that it has moved: see lanterne/rules/nearby.py
    number: int = 0  # it grows along the cast, so that the entity can be found there by halving
    asleep_in: Any = None  # what must hear of any change to it: see lanterne/rules/sleepers.py
    drawing: Any = None  # what keeps its looks up to date: see lanterne/showing/drawings.py
    member: Any = None  # its place in a batch, if it is drawn in one: see lanterne/showing/crowd.py
    heeded: Any = None  # a game's: the actions that its rules have asked about in this tick
    rays: Any = ()  # and those that they have cast, for x-ray
    sleepers: Any = None  # a game's


class Stateful:
    """A game or an entity. The kit's names begin with _kit, to leave all others to the maker."""

    state: Any = None
    old_names: ClassVar[dict[str, Any]] = {}  # for an old save: {"old name": "new name"}
    _kit: Notes
    _kit_names: ClassVar[frozenset[str]] = frozenset()  # attributes that are not the maker's
    _kit_kept: ClassVar[frozenset[str]] = frozenset()  # those of them that are state all the same
    _kit_fields: ClassVar[frozenset[str]] = frozenset()  # those that the kit's own rules read

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        thing = super().__new__(cls)
        # Python reads a dictionary of its own more quickly than the shared kind that it would make.
        object.__setattr__(thing, "__dict__", {"_kit": Notes()})
        return thing


def wake(thing: Stateful) -> None:
    """For whatever changes it with no `setattr`."""
    if sleepers := thing._kit.asleep_in:
        sleepers.wake(thing)


def own_attributes(thing: Stateful) -> dict[str, Any]:
    """Those that the maker's rules have set."""
    skipped = thing._kit_names | thing._kit.looks if thing._kit.looks else thing._kit_names
    return {name: value for name, value in vars(thing).items() if name not in skipped}


def makers_classes(kind: type) -> list[type]:
    return [each for each in kind.__mro__ if not each.__module__.startswith(OUR_PACKAGES)]


def class_attributes(kind: type, base: type) -> dict[str, Any]:
    """Those that a maker's classes add to one of the kit's, but for constants in capitals."""
    classes = reversed(makers_classes(kind))
    found = {name: value for each in classes for name, value in vars(each).items()}
    return {
        name: value
        for name, value in found.items()
        if not (name[0] == "_" or name.isupper())
        if not hasattr(base, name) or (callable(getattr(base, name)) and not callable(value))
    }


def slots_of(kind: type) -> dict[str, Any]:
    """The fields that an object has outside its `__dict__`."""
    return {
        name: slot
        for base in reversed(kind.__mro__)
        if ("__slots__" in vars(base) and base.__module__ != "panda3d.core") or base is defaultdict
        for name, slot in vars(base).items()
        if isinstance(slot, MemberDescriptorType) and not name.startswith("__")
    }


def parts_of(thing: object) -> dict[str, Any]:
    """Its fields, by name."""
    if (own := getattr(thing, "__dict__", None)) is not None:
        return own.copy()
    names = getattr(thing, "_fields", None) or getattr(thing, "__slots__", ())
    return {name: getattr(thing, name) for name in names if hasattr(thing, name)}


class Default[Value]:
    """Like a property, but a maker's own attribute of the same name takes its place."""

    def __init__(self, method: Callable[[Any], Value]) -> None:
        self.method, self.__doc__ = method, method.__doc__

    if TYPE_CHECKING:

        def __set__(self, thing: object, value: Value) -> None: ...

    def __get__(self, thing: object, kind: object = None) -> Value:
        return self if thing is None else self.method(thing)  # type: ignore[return-value]
