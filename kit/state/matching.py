"""Who is who after an edit. Names count up, so deleting the first coin renames all the others."""

import itertools
import re
from collections.abc import Callable

from kit.state.capture import Construction

MOST_COMPARISONS = 10_000

type Cast = dict[str, Construction]

# Entities are paired by the first of these that makes them alike.
LIKENESSES: list[Callable[[str, Construction], object]] = [
    lambda name, made: not re.fullmatch(r"\w+-\d+", name) and name,  # a name that the game chose
    lambda name, made: (made.kind.__name__, written(made.args), written(made.kwargs)),
    lambda name, made: (made.kind.__name__, written((made.args or ())[:1])),
    lambda name, made: made.kind.__name__,
    lambda name, made: made.args and written(made.args),  # its class was renamed
]


def written(thing: object) -> str:
    """As Python prints it, less its address in memory, which is never the same twice."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(thing))


def old_name_of_each(old: Cast, new: Cast) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for likeness in LIKENESSES:
        groups: dict[object, tuple[Cast, Cast]] = {}
        for side, cast, paired in ((0, old, set(pairs.values())), (1, new, set(pairs))):
            for name, made in cast.items():
                if name not in paired and (alike := likeness(name, made)):
                    groups.setdefault(alike, ({}, {}))[side][name] = made
        for olds, news in groups.values():
            pairs |= paired_up(olds, news)

    # A class that is gone, and one that is new, at the same places in the cast: that is a renaming.
    old_kinds, new_kinds = ({made.kind.__name__ for made in cast.values()} for cast in (old, new))
    for was, now in zip(old, new, strict=True) if len(old) == len(new) else ():
        is_renamed = (
            old[was].kind.__name__ not in new_kinds and new[now].kind.__name__ not in old_kinds
        )
        if is_renamed and now not in pairs and was not in pairs.values():
            pairs[now] = was
    return pairs


def paired_up(old: Cast, new: Cast) -> dict[str, str]:
    """In order if there are as many of each. If some came or went, the nearest go together."""
    if len(old) == len(new) or len(old) * len(new) > MOST_COMPARISONS:
        return dict(zip(new, old, strict=False))
    pairs: dict[str, str] = {}
    for a, b in sorted(itertools.product(old, new), key=lambda two: gap(old[two[0]], new[two[1]])):
        if b not in pairs and a not in pairs.values():
            pairs[b] = a
    return pairs


def gap(first: Construction, second: Construction) -> float:
    """How much the numbers in two entities' arguments differ."""
    a, b = (
        re.findall(r"-?\d+\.?\d*", written((made.args, made.kwargs))) for made in (first, second)
    )
    return sum(abs(float(x) - float(y)) for x, y in zip(a, b, strict=False))
