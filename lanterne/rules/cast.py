"""Cast: the part of a Game that keeps its entities, in order and each under a name of its own."""

import sys
from bisect import bisect_left
from typing import TypeVar

from lanterne.errors import phrase
from lanterne.rules.actor import Actor
from lanterne.rules.entity import GameEntity, require_entity
from lanterne.rules.nearby import Nearby
from lanterne.rules.timers import Timers
from lanterne.rules.watched import KindOfActor
from lanterne.state import nodes

Member = TypeVar("Member", bound=GameEntity)  # Jedi cannot follow `def all[Member]`

MOST_CAST = 20_000
CROWD = 200  # with a cast of this many, the kit changes to the ways that suit a large one


class Cast(Timers):
    cast: list[GameEntity]
    added: dict[str, int]  # how many of each class, to name the next one
    ticks: int
    _kit_index: Nearby | None = None

    def add(self, entity: Member, name: str = "") -> Member:
        """Put an entity in the cast. It steps after those already there, and is drawn over them."""
        require_entity(entity)
        if len(self.cast) >= MOST_CAST:
            raise ValueError(
                phrase("a game has at most {most} entities at once: remove some", f"{MOST_CAST:,}")
            )
        caller = sys._getframe(1)
        entity.__dict__["added_at"] = (caller.f_code.co_filename, caller.f_lineno)
        if entity._kit.level is not self._kit.level:
            self._kit_enrol(entity, name, is_new=True)
            nodes.join(entity, self)
        elif entity.is_empty() or entity not in self.cast:  # it comes back
            nodes.join(entity, self)
        else:
            return entity
        if self._kit_index:
            self._kit_nearby().add(entity)
        entity._kit.number = self.cast[-1]._kit.number + 1 if self.cast else 0
        self.cast.append(entity)
        if entity._kit_added:
            entity._kit_added()
        return entity

    def remove(self, entity: GameEntity) -> None:
        """Take an entity out of the cast. Its attributes can still be read, and it is false."""
        if not isinstance(entity, GameEntity):
            raise TypeError(phrase("remove takes one actor, not {text}", repr(entity)))
        before = self.cast  # a loop may be going through it, so it must stay as it is
        at = bisect_left(before, entity._kit.number, key=lambda each: each._kit.number)
        if at < len(before) and before[at] is entity:
            self.cast = before.copy()
            del self.cast[at]
        elif not entity.is_empty():  # the game has sorted its cast
            self.cast = [other for other in before if other is not entity]
        if self._kit_index and self._kit_index.cast is before:
            self._kit_index.remove(entity, self.cast)
        nodes.leave(entity)

    def all(self, kind: type[Member]) -> list[Member]:
        """The members of the cast that are of this class."""
        if kind is Actor or (len(self.cast) >= CROWD and isinstance(kind, type)):
            return [*self._kit_nearby().of_class(kind).members]
        index = self._kit_index if type(kind) is KindOfActor else None
        if index and index.cast is self.cast and [*index.order] == self.cast:  # or it was sorted
            return [*index.of_class(kind).members]
        if isinstance(kind, str | GameEntity):
            raise TypeError(phrase("all takes a class, as in all(Coin), not {text}", repr(kind)))
        return [entity for entity in self.cast if isinstance(entity, kind)]

    def _kit_nearby(self) -> Nearby:
        index = self._kit_index
        if not (index and index.cast is self.cast and len(index.order) == len(self.cast)):
            index = self._kit_index = Nearby(self.cast)
        return index

    def _kit_enrol(self, entity: GameEntity, name: str, is_new: bool = False) -> None:
        """Give an entity a name that no other has had in this level."""
        key, kind = name, type(entity).__name__.lower()
        if is_new and name:
            is_counted = name.rpartition("-")[0] in self.added  # like "coin-3"
            is_taken = f"#{name}" in self.added or (
                is_counted and any(each._kit.key == name for each in self.cast)
            )
            self.added[f"#{name}"], key, entity.name = 1, "" if is_taken else name, name
        if is_new or not key:
            self.added[kind] = self.added.get(kind, 0) + 1
        entity._kit.key, entity._kit.level = key or f"{kind}-{self.added[kind]}", self._kit.level
        entity.game = self  # type: ignore[assignment]
        if is_new and isinstance(entity, Timers):
            entity._kit_born = self.ticks
