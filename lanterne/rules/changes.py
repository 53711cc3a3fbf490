"""For each attribute of an actor that the kit relies on: who is told when it is set."""

from collections.abc import Callable
from typing import Any

from lanterne.rules.boxes import box_of, forget_box, has_hit_box, may_be_solid
from lanterne.rules.nearby import Nearby

type Tell = Callable[[Any], object]

# Setting one of these changes what it touches, or what it stops.
SIZING = frozenset(
    ["size", "width", "height", "scale", "scale_x", "scale_y", "texture", "parallax", "hit_box"]
)
STOPPING = frozenset(["solid", "one_way", "passes_walls"])
PLACING = SIZING | STOPPING | {"x", "y", "z"}
# These change which batch can draw it, and these how that batch poses it.
STYLING = frozenset(["size", "width", "height", "texture", "parallax", "__class__"])
STYLING |= {"model", "color", "animation", "layer"}
TILTS = frozenset(["rotation_x", "rotation_y"])
TURNS = TILTS | {"rotation_z"}
FLIPS = frozenset(["flip_x", "flip_y"])
POSING = TURNS | FLIPS | {"scale", "scale_x", "scale_y", "visible"}
# With these, its turn is more than its `step` and a move by its speed.
BUSYING = frozenset(["gravity", "vz", "lifetime", "hit_wall"])
BUSYING |= {"_kit_once", "_kit_repeating", "_kit_tweens"}


def put_at(actor: Any, x: float, y: float) -> None:
    """`actor.x, actor.y = x, y`, in a third of the time."""
    if actor._kit_traits.is_plain and not actor._kit.asleep_in:
        own = actor.__dict__
        own["x"], own["y"] = x, y
        moved(actor)
    else:
        actor.x, actor.y = x, y


def moved(actor: Any) -> None:
    notes = actor._kit
    notes.corners = None
    if notes.nearby:
        notes.nearby.moved.add(actor)


def resized(actor: Any) -> None:
    actor._kit.sides, actor._kit.is_a_box = None, False


def busied(actor: Any) -> None:
    actor._kit.coasts = False


def restyled(actor: Any) -> None:
    if member := actor._kit.member:
        member.note_new_looks()


def posed(actor: Any) -> None:
    notes = actor._kit
    if notes.member and notes.member.roster:
        notes.member.roster.stances.unread.add(notes.member.row)
    if notes.nearby and notes.nearby.minds_turns:
        notes.nearby.moved.add(actor)


def tilted(actor: Any) -> None:
    if (member := actor._kit.member) and member.roster and actor.game.canvas_size:
        member.note_new_looks()  # no flat batch can draw that


def flipped(actor: Any) -> None:
    if has_hit_box(actor):
        forget_box(actor)


def hardened(actor: Any) -> None:
    if actor._kit.nearby and may_be_solid(actor):
        actor._kit.nearby.has_solids = actor._kit.nearby.has_solid_actors = True


def new_color(actor: Any) -> None:
    if (member := actor._kit.member) and actor.game.canvas_size:
        member.note_new_color(actor)
    elif member:
        member.note_new_looks()


def new_animation(actor: Any) -> None:
    if actor._kit.sides and actor.game._kit_files().has_uneven_frames:
        forget_box(actor)


def new_texture(actor: Any) -> None:
    if "game" in vars(actor) and actor.texture:
        actor.game._kit_files().frames(actor.texture)  # so that a mistake is found at this line


def new_hit_box(actor: Any) -> None:
    if "game" in vars(actor):
        box_of(actor)  # and here too


def new_class(actor: Any) -> None:
    forget_box(actor)
    if actor._kit.nearby:
        actor._kit.nearby.forget_classes()


def new_flock(actor: Any) -> None:
    if actor._kit.nearby:
        actor.game._kit_index = Nearby(actor.game.cast)


def new_mode(actor: Any) -> None:
    if actor.mode is not actor._kit_mode[0]:
        actor._kit_note_mode()


def in_turn(first: Tell, second: Tell) -> Tell:
    return lambda actor: (first(actor), second(actor))


TELLS: dict[str, Tell] = {}
for _names, _tell in (
    (PLACING | {"model"}, moved),
    (SIZING | STOPPING | {"model"}, resized),
    (STOPPING, hardened),
    (POSING, posed),
    (TILTS, tilted),
    (FLIPS, flipped),
    ({"color"}, new_color),
    ({"animation"}, new_animation),
    ({"texture"}, new_texture),
    ({"hit_box"}, new_hit_box),
    ({"__class__"}, new_class),
    (STYLING - {"color"}, restyled),
    ({"keeps_apart"}, new_flock),
    ({"mode"}, new_mode),
    (BUSYING, busied),
):
    TELLS |= {name: in_turn(TELLS[name], _tell) if name in TELLS else _tell for name in _names}

# With any of these, an actor's turn or its looks may be different.
STIRRING = {*TELLS, "vx", "vy", "light"}
