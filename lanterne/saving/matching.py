"""Who is who after an edit. Names count up, so deleting the first coin renames all the others.

Things are told apart by what `set_up` gave them, in the old files and in the new.
"""

import itertools
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from lanterne.state.attributes import SIMPLE

MOST_COMPARISONS = 10_000
MOST_ITEMS = 4
COUNTED = re.compile(r"\w+-\d+")

type Parts = tuple[tuple[str, ...], tuple[Any, ...]]  # its fields' names; their values, then items
type Facts = tuple[tuple[object, ...], tuple[object, ...]]  # as in a Likeness


class Likeness(NamedTuple):
    name: str  # an entity's
    kind: str
    ways: tuple[object, ...]  # to each of the plain values in it
    facts: tuple[object, ...]  # those values


# Things are paired by the first of these that makes them alike.
ALIKE: list[Callable[[Likeness], object]] = [
    lambda each: not COUNTED.fullmatch(each.name) and each.name,  # the game chose the name
    lambda each: each[1:],
    lambda each: each.kind,
    lambda each: each[2:] if each.ways else None,  # it has been given another class
]


def facts_of(parts: Parts, look_into: Callable[[Any], Parts | None], depth: int = 2) -> Facts:
    """`look_into` gives None for a plain value."""
    steps, places = _steps_into(tuple(parts[0]), min(len(parts[1]) - len(parts[0]), MOST_ITEMS))
    values = tuple(map(parts[1].__getitem__, places))
    if SIMPLE.issuperset(map(type, values)):
        return steps, values
    found: dict[object, object] = {}
    for step, value in zip(steps, values, strict=True):
        if (inner := look_into(value)) is None:
            found[step] = value
        elif depth > 1:
            ways, facts = facts_of(inner, look_into, depth - 1)
            found |= zip([(step, way) for way in ways], facts, strict=True)
    return tuple(found), tuple(found.values())


@lru_cache(1024)
def _steps_into(names: tuple[str, ...], items: int) -> tuple[tuple[object, ...], list[int]]:
    """The maker's fields in order, and then the first items. And where each is among the values."""
    steps = sorted((name, at) for at, name in enumerate(names) if not name.startswith("_kit"))
    both = [*steps, *((item, len(names) + item) for item in range(items))]
    return tuple(step for step, _ in both), [at for _, at in both]


def paired(old: list[Likeness], new: list[Likeness]) -> dict[int, int]:
    """For the place of each old one, that of the new one, if it has one."""
    if old == new:
        return dict(enumerate(range(len(new))))
    pairs: dict[int, int] = {}
    for alike in ALIKE:
        groups: dict[object, tuple[list[int], list[int]]] = {}
        for side, things, done in ((0, old, set(pairs)), (1, new, set(pairs.values()))):
            for place, each in enumerate(things):
                if place not in done and (key := alike(each)):
                    groups.setdefault(key, ([], []))[side].append(place)
        for olds, news in groups.values():
            if len(olds) == 1 == len(news):
                pairs[olds[0]] = news[0]
            elif olds and news:
                pairs |= _nearest(olds, news, lambda a, b: _gap(old[a], new[b]))

    # A class that is gone, and one that is new, at the same place: that is a renaming.
    old_kinds, new_kinds = ({each.kind for each in things} for things in (old, new))
    for place in range(len(old)) if len(old) == len(new) else ():
        is_renamed = old[place].kind not in new_kinds and new[place].kind not in old_kinds
        if is_renamed and place not in pairs and place not in pairs.values():
            pairs[place] = place
    return pairs


def _nearest(olds: list[int], news: list[int], gap: Callable[[int, int], float]) -> dict[int, int]:
    """In order if there are as many of each. If some came or went, the nearest go together."""
    if len(olds) == len(news) or len(olds) * len(news) > MOST_COMPARISONS:
        return dict(zip(olds, news, strict=False))
    pairs: dict[int, int] = {}
    for a, b in sorted(itertools.product(olds, news), key=lambda two: gap(*two)):
        if a not in pairs and b not in pairs.values():
            pairs[a] = b
    return pairs


def _gap(first: Likeness, second: Likeness) -> float:
    """How much their numbers differ."""
    theirs = dict(zip(second.ways, second.facts, strict=True))
    return sum(
        abs(a - b)
        for way, fact in zip(first.ways, first.facts, strict=True)
        for a, b in zip(_numbers(fact), _numbers(theirs.get(way)), strict=False)
    )


def _numbers(value: object) -> list[float]:
    values = value if isinstance(value, tuple) else [value]
    return [each for each in values if isinstance(each, int | float) and abs(each) < 1e300]
