"""What a game remembers from one go to the next: anything that JSON can hold, under names."""

import json
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

import numpy as np

from lanterne.errors import phrase

DEEPEST, MOST_LETTERS = 16, 200_000


class Memory(dict[str, Any]):
    """It gives copies, so that a game that changes its bag still replays from the old one."""

    def __getitem__(self, name: str) -> Any:
        return deepcopy(super().__getitem__(name))

    def __iter__(self) -> Iterator[str]:
        return super().__iter__()  # so that `dict(memory)` goes through `__getitem__`

    def get(self, name: str, usual: Any = None) -> Any:
        return self[name] if name in self else usual  # noqa: SIM401

    @cached_property
    def texts(self) -> list[str]:
        """Those that look as if they had {blanks}. A player may have typed them."""
        things = list(super().values())
        for thing in things:  # it grows as it is read
            if isinstance(thing, list | dict):
                things += [*thing, *(thing.values() if isinstance(thing, dict) else ())]
        return [thing for thing in things if isinstance(thing, str) and "{" in thing]

    def items(self) -> Any:
        return dict(self).items()

    def values(self) -> Any:
        return dict(self).values()


def remembered(things: object) -> dict[str, Any]:
    """As they will come back. It raises a ValueError that says what could not."""
    if not isinstance(things, Mapping):
        code = 'remember({"coins": 3})'
        raise ValueError(phrase("give each thing a name, as in {code}", code))
    plain = as_json(things)
    if len(json.dumps(plain)) > MOST_LETTERS:
        raise ValueError(
            phrase("at most {most} letters can be remembered at once", f"{MOST_LETTERS:,}")
        )
    return plain


def as_json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, Mapping) and depth < DEEPEST:
        for name in (name for name in value if not isinstance(name, str)):
            raise ValueError(phrase("what is remembered has text for names, not {name}", name))
        return {name: as_json(each, depth + 1) for name, each in value.items()}
    if isinstance(value, list | tuple) and depth < DEEPEST:
        return [as_json(each, depth + 1) for each in value]
    is_a_number = isinstance(value, int | float) and abs(value) < 1e300
    if is_a_number or value is None or isinstance(value, str):
        return json.loads(json.dumps(value))
    raise ValueError(
        phrase(
            "only numbers, text, lists and dictionaries can be remembered, not {value}",
            repr(value)[:60],
        )
    )


def is_memory(name: str, value: object) -> bool:
    try:
        as_json({name: value})
    except ValueError:
        return False
    return True
