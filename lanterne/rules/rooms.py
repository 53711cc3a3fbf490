"""Rooms: each has a cast of its own, which waits as it was left while the game is in another."""

from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne.errors import phrase
from lanterne.rules.calls import Call
from lanterne.rules.camera import Camera
from lanterne.rules.entity import GameEntity
from lanterne.rules.room_plans import Plan, planned
from lanterne.rules.timers import stand_still
from lanterne.state import nodes

if TYPE_CHECKING:
    from lanterne.rules.game import Game


@dataclass(eq=False, repr=False)
class Visited:
    """A room. The rest is filled in when the game leaves it."""

    name: Call  # the method that fills it, and its arguments
    plan: Plan | None = None  # None if `set_up` filled it, since an edit runs that again anyway
    cast: tuple[GameEntity, ...] = ()
    camera: Camera | None = None
    left_at: int = 0  # the game's tick


class Trip(NamedTuple):
    """What `go_to` has asked for."""

    room: Call
    keep: tuple[GameEntity, ...]
    is_fresh: bool
    asked_at: tuple[str, int]  # the file and the line


def travellers_in(keep: Any) -> tuple[GameEntity, ...]:
    """It may be one actor, or have lists inside it: `[self.hero, self.all(Pet)]`."""
    if keep is None or isinstance(keep, GameEntity):
        return () if keep is None else (keep,)
    if not isinstance(keep, list | tuple):
        raise TypeError(
            phrase("keep takes actors, as in keep=[self.hero], not {value}", repr(keep))
        )
    return tuple(entity for each in keep for entity in travellers_in(each))


def travel(game: "Game", is_in_set_up: bool = False) -> None:
    """The game's rooms are in `_kit_rooms`, and the last is the one that it is in."""
    while trip := game._kit_trip:
        del game._kit_trip
        rooms = game._kit_rooms or (Visited(Call(game, "set_up", ())),)
        travellers = list(dict.fromkeys(filter(None, trip.keep)))  # one that is removed stays so
        for entity in travellers:
            added_at = getattr(entity, "added_at", trip.asked_at)
            game.add(entity)  # it may be new, or in another room
            entity.added_at = added_at
        known = next((room for room in rooms if room.name == trip.room), None)
        if known is rooms[-1] and not trip.is_fresh:
            continue
        leave(game, rooms, set(travellers))
        room = known if known and not trip.is_fresh else Visited(trip.room)
        game._kit_rooms = (*(each for each in rooms if each is not known), room)
        if room is known:
            come_back(game, room)
        else:
            for entity in known.cast if known else ():
                nodes.leave(entity)
            if is_in_set_up:
                room.name.make()
            else:
                room.plan = planned(game, room.name)
        if game._kit_camera:
            game._kit_camera.approach(1)
        if not is_in_set_up:
            game._kit_entered_at = game.ticks


def leave(game: "Game", rooms: tuple[Visited, ...], travellers: set[GameEntity]) -> None:
    room, present = rooms[-1], set(game.cast)
    for other in rooms[:-1]:  # an entity is in one room at a time
        if not present.isdisjoint(other.cast):
            other.cast = tuple(entity for entity in other.cast if entity not in present)
    room.cast = tuple(entity for entity in game.cast if entity not in travellers)
    room.left_at, room.camera = game.ticks, copy(camera := game._kit_camera)
    for entity in room.cast:
        nodes.drop_looks(entity)
        entity._kit.nearby = None
    game._kit_waiting.update(room.cast)
    set_cast(game, [entity for entity in game.cast if entity in travellers])
    if camera:
        camera.enter_a_room([target for target in camera.targets if target in travellers])


def come_back(game: "Game", room: Visited) -> None:
    """Those that came along are on top, unless their `layer` says otherwise."""
    stayed = [entity for entity in room.cast if entity]
    stand_still(stayed, game.ticks - room.left_at)
    set_cast(game, stayed + game.cast)
    if room.camera and game._kit_camera:
        game._kit_camera.take_after(room.camera, game.cast)
    room.cast, room.camera = (), None


def set_cast(game: "Game", cast: list[GameEntity]) -> None:
    for number, entity in enumerate(cast):
        entity.game, entity._kit.number, entity._kit.nearby = game, number, None
        entity.before.clear()  # it does not glide from where it was in the last room
        if entity._kit.member:
            entity._kit.member.note_rewind(entity)
    game.cast, game._kit_index = cast, None
