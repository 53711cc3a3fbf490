"""What a room's method made on the first visit, so that a live edit can tell what it changes."""

import ast
import zlib
from copy import copy
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne import tuning
from lanterne.loading import literals
from lanterne.rules.calls import Call
from lanterne.state.attributes import own_attributes
from lanterne.state.contents import LOOKS, OPAQUE, inside
from lanterne.state.kinds import Holder, Kinds

if TYPE_CHECKING:
    from lanterne.rules.game import Game

MOST_HELD = 300  # things: to note more would slow every snapshot


class Piece(NamedTuple):
    entity: Any
    facts: tuple[tuple[str, Any], ...]  # its plain attributes, as the method left them


class Held(NamedTuple):
    """What a list, an object or an entity held."""

    thing: Any
    names: tuple[str, ...]
    values: tuple[Any, ...]  # those of its fields, and then its items


class Plan(NamedTuple):
    checksum: int
    pieces: tuple[Piece, ...]
    dice: Random  # as they were before
    before: tuple[Held, ...]  # the game, those that came along, and what they kept


def planned(game: "Game", room: Call) -> Plan:
    """Fill the room."""
    dice, before, came = copy(game.rng), held_by(game), set(game.cast)
    room.make()
    pieces = tuple(Piece(each, facts_of(each)) for each in game.cast if each not in came)
    return Plan(checksum_of(game, room, pieces), pieces, dice, before)


def held_by(game: "Game") -> tuple[Held, ...]:
    kinds, found = game._kit_keeper.kinds, []
    for thing in (game, *game.cast[:MOST_HELD]):
        own = {name: v for name, v in makers_attributes(thing).items() if is_data(kinds, v)}
        found.append(Held(thing, tuple(own), tuple(own.values())))
    seen = set(game._kit_keeper.stops)
    for held in found:  # it grows as it is read
        for thing in inside(held.values):
            is_new = isinstance(kind := kinds[type(thing)], Holder) and id(thing) not in seen
            if is_new and len(found) < MOST_HELD:
                seen.add(id(thing))
                names, *values = kind.read(thing)
                found.append(Held(thing, tuple(names), tuple(values)))
    return tuple(found)


def is_data(kinds: Kinds, value: object) -> bool:
    return not inside((value,)) or kinds[type(value)] not in (OPAQUE, LOOKS)


def makers_attributes(thing: Any) -> dict[str, Any]:
    return {name: v for name, v in own_attributes(thing).items() if not name.startswith("_kit")}


def facts_of(entity: Any) -> tuple[tuple[str, Any], ...]:
    own = own_attributes(entity).items()
    return tuple((name, value) for name, value in own if name[0] != "_" and is_fixed(value))


def is_fixed(value: Any) -> bool:
    """A number, a text or a tuple of such: play can replace it, but cannot change it."""
    return not inside((value,)) or (isinstance(value, tuple) and all(map(is_fixed, value)))


def checksum_of(game: "Game", room: Call, pieces: tuple[Piece, ...]) -> int:
    """Of the method, of all that it names in the game's files, and of its maps."""
    maps = [vars(piece.entity).get("_kit_map") for piece in pieces]
    spawns = [(name_of(s.maker), s.place, s.given) for each in maps if each for s in each.spawns]
    texts = text_of(type(game), tuning.values(game.tuning), room.method)
    return zlib.crc32(ascii([texts, spawns]).encode())


def name_of(maker: Any) -> str:
    """A legend may have a `partial`, whose own text would say where it is in memory."""
    plain = {n: v for n, v in getattr(maker, "keywords", {}).items() if not inside((v,))}
    return f"{getattr(getattr(maker, 'func', maker), '__name__', '')}{plain}"


def text_of(game: type, numbers: dict[str, Any], method: str) -> list[str]:
    written: dict[str, list[ast.stmt]] = {}
    for module in literals.modules_of(game):
        for node in literals.tree_of(module).body:
            for each in node.body if isinstance(node, ast.ClassDef) else [node]:
                targets = getattr(each, "targets", None) or [getattr(each, "target", each)]
                for name in {name for target in targets for name in names_given_by(target)}:
                    used_as = getattr(node, "name", name) if name == "__init__" else name
                    written.setdefault(used_as, []).append(each)
    names, texts = [method], list[str]()
    for name in names:  # it grows as it is read
        for each in written.pop(name, []):
            texts.append(ast.unparse(each))
            texts += [repr(numbers.get(name))]  # a slider changes it, and not the file
            names += [getattr(n, "attr", getattr(n, "id", "")) for n in ast.walk(each)]
    return texts


def names_given_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.FunctionDef):
        return [node.name]
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
