"""Notices when an attribute of an actor is set, and forgets what was worked out from it."""

from dataclasses import dataclass
from typing import Any

from ursina.ursinastuff import PostInitCaller

from lanterne.rules.body import Body
from lanterne.rules.boxes import box_of, forget_box, has_hit_box, may_be_solid
from lanterne.rules.entity import URSINAS_LOOKS, GameEntity
from lanterne.rules.nearby import Nearby
from lanterne.state.attributes import RUNNING, makers_classes, wake

# Setting one of these changes what it touches, or what it stops.
SIZING = frozenset(
    ["size", "width", "height", "scale", "scale_x", "scale_y", "texture", "parallax", "hit_box"]
)
PLACING = SIZING | {"x", "y", "z", "solid", "one_way", "passes_walls"}
# These change which batch can draw it, and these how that batch poses it.
STYLING = frozenset(["size", "width", "height", "texture", "parallax", "__class__"])
STYLING |= {"model", "color", "animation", "layer"}
TILTS = frozenset(["rotation_x", "rotation_y"])
TURNS = TILTS | {"rotation_z"}
POSING = TURNS | {"scale", "scale_x", "scale_y", "flip_x", "flip_y", "visible"}
FLIPS = frozenset(["flip_x", "flip_y"])
WATCHED = PLACING | STYLING | POSING | {"keeps_apart", "mode"}
# With any of these, an actor's turn or its looks may be different.
STIRRING = WATCHED | {"vx", "vy", "vz", "gravity", "lifetime", "hit_wall", "step", "light"}


@dataclass(frozen=True, slots=True)
class Traits:
    """Of a class of actor. What a property works out can change without being set."""

    is_plain: bool  # no property says where it is, or how large
    has_plain_looks: bool
    works_out_solid: bool
    takes_hit_box: bool  # a method or a property of that name is the maker's own
    has_plain_speed: bool
    has_plain_turns: bool


class KindOfActor(PostInitCaller):
    """The class of Actor's classes, which is how `Tile.size = 40` reaches the tiles in play."""

    def __setattr__(cls, name: str, value: object) -> None:
        super().__setattr__(name, value)
        tell_actors(cls, name)

    def __delattr__(cls, name: str) -> None:
        super().__delattr__(name)
        tell_actors(cls, name)


def tell_actors(kind: Any, name: str) -> None:
    if name in STIRRING and RUNNING.game:
        for actor in [each for each in RUNNING.game._kit.sleepers.asleep if isinstance(each, kind)]:
            wake(actor)
    if name in PLACING | FLIPS | TURNS | {"animation"} and RUNNING.game:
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
    _kit_box: Any = box_of

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        worked_out = {n for n in PLACING | STYLING if isinstance(getattr(cls, n, None), property)}
        is_plain = not worked_out & PLACING and cls.__setattr__ is Watched.__setattr__
        is_plain = is_plain and not cls._kit_walls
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
        )
        cls._kit_may_sleep = is_plain and cls.step is GameEntity.step and tells_all(cls)

    def __setattr__(self: Any, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if (notes := self._kit).asleep_in:
            notes.asleep_in.wake(self)
        if name not in WATCHED:
            return
        if name in PLACING:
            notes.corners = None
            if notes.nearby:
                notes.nearby.moved.add(self)
            if name == "x" or name == "y":
                return
            if name in SIZING:
                notes.sides = None
                if name == "texture" and value and "game" in vars(self):
                    self.game._kit_files().frames(value)  # so that a mistake is found at this line
                elif name == "hit_box" and "game" in vars(self):
                    box_of(self)  # and here too
            elif notes.nearby and may_be_solid(self):
                notes.nearby.has_solids = True
        if name in STYLING:
            if name == "animation" and self._kit.sides and self.game._kit_files().has_uneven_frames:
                forget_box(self)
            if (member := self._kit.member) and name == "color" and self.game.canvas_size:
                member.note_new_color(self)
            elif member:
                member.note_new_looks()
        elif name in POSING:
            if (member := self._kit.member) and member.roster:
                member.roster.kept = None
                if name in TILTS and self.game.canvas_size:  # no flat batch can draw that
                    member.note_new_looks()
            if name in FLIPS and has_hit_box(self):
                forget_box(self)
            elif (nearby := self._kit.nearby) and nearby.minds_turns:
                nearby.moved.add(self)
        elif name == "keeps_apart" and self._kit.nearby:
            self.game._kit_index = Nearby(self.game.cast)
        elif name == "mode" and value is not self._kit_mode[0]:
            self._kit_note_mode()

    def __delattr__(self: Any, name: str) -> None:
        """It goes back to what its class says."""
        object.__delattr__(self, name)
        wake(self)
        forget_box(self)
        if member := self._kit.member:
            member.note_new_looks()
