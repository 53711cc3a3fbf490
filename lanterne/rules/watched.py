"""Notices when an attribute of an actor is set, and forgets what was worked out from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ursina.ursinastuff import PostInitCaller

from lanterne.rules.body import Body
from lanterne.rules.boxes import box_of, forget_box
from lanterne.rules.changes import BUSYING, FLIPS, PLACING, STIRRING, STYLING, TELLS, TURNS, Tell
from lanterne.rules.entity import URSINAS_LOOKS, GameEntity
from lanterne.rules.nearby import Nearby
from lanterne.state.attributes import RUNNING, SIMPLE, makers_classes, wake

type Setter = Callable[[Any, Any], object]


class Setters(dict[str, tuple[Setter | None, Tell | None]]):
    """Of a class, by attribute: the setter of its property, and what tells of its change."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def __missing__(self, name: str) -> tuple[Setter | None, Tell | None]:
        found = next((vars(each)[name] for each in self.kind.__mro__ if name in vars(each)), None)
        setter: Setter | None = found.fset if type(found) is property else None
        if not setter and hasattr(type(found), "__set__"):  # a slot, say
            setter = lambda actor, value: object.__setattr__(actor, name, value)  # noqa: E731
        return self.setdefault(name, (setter, TELLS.get(name)))


@dataclass(frozen=True, slots=True)
class Traits:
    """Of a class of actor. What a property works out can change without being set."""

    is_plain: bool  # no property says where it is, or how large
    has_plain_looks: bool
    works_out_solid: bool
    takes_hit_box: bool  # a method or a property of that name is the maker's own
    has_plain_speed: bool
    has_plain_turns: bool
    tells_all: bool


class KindOfActor(PostInitCaller):
    """The class of Actor's classes, which is how `Tile.size = 40` reaches the tiles in play."""

    def __setattr__(cls, name: str, value: object) -> None:
        super().__setattr__(name, value)
        tell_actors(cls, name)

    def __delattr__(cls, name: str) -> None:
        super().__delattr__(name)
        tell_actors(cls, name)


def forget_setter(kind: Any, name: str) -> None:
    vars(kind).get("_kit_setters", {}).pop(name, None)
    for each in type.__subclasses__(kind):
        forget_setter(each, name)


def tell_actors(kind: Any, name: str) -> None:
    forget_setter(kind, name)
    if (name in STIRRING or name == "step") and RUNNING.game:
        for actor in [each for each in RUNNING.game._kit.sleepers.asleep if isinstance(each, kind)]:
            wake(actor)
    if name in PLACING | FLIPS | TURNS | BUSYING | {"animation", "model"} and RUNNING.game:
        for actor in RUNNING.game.cast:
            if isinstance(actor, kind):
                forget_box(actor)
    elif name == "keeps_apart" and RUNNING.game:
        RUNNING.game._kit_index = Nearby(RUNNING.game.cast)


def tells_all(kind: type) -> bool:
    """Whether nothing about its actors can change without our hearing of it."""
    return all(
        isinstance(each, KindOfActor)
        and not any(hasattr(vars(each).get(name), "__get__") for name in STIRRING)
        for each in makers_classes(kind)
        if each not in Watched.__mro__
    )


class Watched(Body, metaclass=KindOfActor):
    _kit_fields = frozenset(["x", "y", "vx", "vy", "size"])
    _kit_names = Body._kit_names - URSINAS_LOOKS
    _kit_traits: Traits
    _kit_setters: Setters
    _kit_box: Any = box_of

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls._kit_setters = Setters(cls)
        worked_out = {n for n in PLACING | STYLING if isinstance(getattr(cls, n, None), property)}
        is_plain = not worked_out & PLACING and cls.__setattr__ is Watched.__setattr__
        flips = [getattr(cls, name, False) for name in FLIPS]  # they move its hit box
        is_plain = is_plain and not (cls._kit_walls or any(isinstance(f, property) for f in flips))
        works_out_solid = bool(worked_out & {"solid", "one_way"})
        takes_hit_box = not hasattr(getattr(cls, "hit_box", None), "__get__")
        speeds = [getattr(cls, name, 0) for name in ("vx", "vy")]
        has_plain_speed = is_plain and not any(isinstance(each, property) for each in speeds)
        has_plain_turns = not any(isinstance(getattr(cls, n, 0), property) for n in TURNS)
        cls._kit_traits = Traits(
            is_plain,
            not worked_out,
            works_out_solid,
            takes_hit_box,
            has_plain_speed,
            has_plain_turns,
            is_plain and tells_all(cls),
        )
        cls._kit_may_sleep = cls._kit_traits.tells_all and cls.step is GameEntity.step

    def __setattr__(self: Any, name: str, value: Any) -> None:
        setter, tell = self._kit_setters[name]
        if setter:
            setter(self, value)
        elif (own := self.__dict__).get(name, own) is not value or type(value) not in SIMPLE:
            own[name] = value
        else:  # it is as it was
            return
        if sleepers := self._kit.asleep_in:
            sleepers.wake(self)
        if tell:
            tell(self)

    def __delattr__(self: Any, name: str) -> None:
        """It goes back to what its class says."""
        object.__delattr__(self, name)
        wake(self)
        forget_box(self)
        if member := self._kit.member:
            member.note_new_looks()
