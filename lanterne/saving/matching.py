"""Who is who after an edit. Names count up, so deleting the first coin renames all the others.

Things are told apart by what `set_up` gave them, in the old files and in the new.
"""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

MOST_COMPARISONS = 10_000

type Parts = tuple[dict[str, Any], tuple[Any, ...]]  # a thing's fields, and its items


class Likeness(NamedTuple):
    name: str  # an entity's
    kind: str
    facts: dict[tuple[object, ...], object]  # the plain values in it, by the way to each


# Things are paired by the first of these that makes them alike.
ALIKE: list[Callable[[Likeness], object]] = [
    lambda each: not re.fullmatch(r"\w+-\d+", each.name) and each.name,  # the game chose the name
    lambda each: (each.kind, *each.facts.items()),
    lambda each: each.kind,
    lambda each: tuple(each.facts.items()),  # it has been given another class
]


def facts_of(
    parts: Parts, look_into: Callable[[Any], Parts | None], depth: int = 2
) -> Iterator[tuple[tuple[object, ...], object]]:
    """`look_into` gives None for a plain value."""
    for step, value in (*sorted(parts[0].items()), *enumerate(parts[1][:4])):
        if isinstance(step, str) and step.startswith("_kit"):
            continue
        if (inner := look_into(value)) is None:
            yield (step,), value
        elif depth > 1:
            yield from (((step, *way), fact) for way, fact in facts_of(inner, look_into, depth - 1))


def paired(old: list[Likeness], new: list[Likeness]) -> dict[int, int]:
    """For the place of each old one, that of the new one, if it has one."""
    pairs: dict[int, int] = {}
    for alike in ALIKE:
        groups: dict[object, tuple[list[int], list[int]]] = {}
        for side, things, done in ((0, old, set(pairs)), (1, new, set(pairs.values()))):
            for place, each in enumerate(things):
                if place not in done and (key := alike(each)):
                    groups.setdefault(key, ([], []))[side].append(place)
        for olds, news in groups.values():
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
    return sum(
        abs(a - b)
        for way in first.facts.keys() & second.facts.keys()
        for a, b in zip(_numbers(first.facts[way]), _numbers(second.facts[way]), strict=False)
    )


def _numbers(value: object) -> list[float]:
    values = value if isinstance(value, tuple) else [value]
    return [each for each in values if isinstance(each, int | float) and abs(each) < 1e300]
