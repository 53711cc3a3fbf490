"""The rooms that `go_to` leads to. Only code knows of them, so they are learnt from play."""

from typing import Any, NamedTuple

from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.rules import rooms
from lanterne.rules.calls import Call
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.rules.room_plans import is_fixed
from lanterne.state.attributes import RUNNING


class Way(NamedTuple):
    """How a game that has just been set up can go straight to one of its rooms."""

    method: str
    arguments: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]
    travellers: frozenset[str]  # the keys of those who come along


def name_of(room: Call) -> str:
    """`go_to(self.room, "crypt")` leads to "room crypt"."""
    values = (*room.arguments, *(value for _, value in room.named))
    return " ".join([room.method, *map(str, values)])


def room_now(game: Game) -> str:
    return name_of(game._kit_rooms[-1].name) if game._kit_rooms else "set_up"


def ways_in(game: Game) -> dict[str, Way]:
    """To those that it has visited, but for any whose method was given an actor or a list."""
    ways = {}
    for room in game._kit_rooms:
        if room.plan and room.name.thing is game and is_fixed(room.name[2:]):
            came = [held.thing for held in room.plan.before if isinstance(held.thing, GameEntity)]
            ways[name_of(room.name)] = Way(*room.name[1:], frozenset(e._kit.key for e in came))
    return ways


def enter(run: Run, way: Way) -> None:
    game = run.game
    call = Call(game, way.method, way.arguments, way.named)
    if call.exists:
        keep = tuple(each for each in game.cast if each._kit.key in way.travellers)
        game._kit_trip = rooms.Trip(call, keep, False, (str(run.entry.main_file), 1))
        outer, RUNNING.game, RUNNING.rules = RUNNING.rules, game, game
        try:
            with guarded(run.entry.main_file):
                rooms.travel(game)
        finally:
            RUNNING.rules = outer
