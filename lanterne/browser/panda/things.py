"""What the renderer has a copy of. Only what has changed is sent to it, once in each frame.

A thing is first sent when another that has been sent names it. So a game that is not drawn sends
nothing. page/renderer-things.js is the other end.
"""

import itertools
import json
from array import array

import numpy as np

_numbers = itertools.count(1)
_changes: dict[int, dict[str, object]] = {}
_matrices: dict[int, tuple[float, ...]] = {}  # they go as bytes: a float is slow to write out
_gone: list[int] = []


class Thing:
    __slots__ = ("is_sent", "number")

    def __init__(self) -> None:
        self.number, self.is_sent = next(_numbers), False

    def described(self) -> dict[str, object]:
        """All that the renderer must know of it."""
        raise NotImplementedError

    def tell(self, name: str, value: object) -> None:
        if self.is_sent:
            _changes.setdefault(self.number, {})[name] = value

    def tell_matrix(self, cells: tuple[float, ...]) -> None:
        if self.is_sent:
            _matrices[self.number] = cells

    def give_back(self) -> None:
        """Frees what the card has of it."""
        if self.is_sent:
            _gone.append(self.number)
        self.is_sent = False

    __del__ = give_back


def news(frame: object) -> tuple[str, bytes]:
    """The frame and what has changed since the last, as JSON, and the bytes of their arrays.

    The bytes end with the matrix of each node that has moved.
    """
    arrays: list[bytes] = []

    def written(value: Thing | np.ndarray | array[float]) -> object:
        if not isinstance(value, Thing):
            start = sum(map(len, arrays))
            arrays.append(value.tobytes())
            return {"start": start, "size": len(arrays[-1])}
        if not value.is_sent:
            value.is_sent = True
            _changes[value.number] = value.described()
        return {"thing": value.number}

    encode = json.JSONEncoder(default=written, check_circular=False).encode
    parts = [encode(frame)]
    while _changes:  # each round may name more things
        changes = list(_changes.items())
        _changes.clear()
        parts.append(encode(changes))
    gone, _gone[:] = _gone[:], []
    moved, cells = [*_matrices], array("d", [*itertools.chain(*_matrices.values())])
    _matrices.clear()
    text = f"[{gone},{moved},{','.join(parts)}]"
    return text.replace("NaN", "0").replace("Infinity", "1e999"), b"".join([*arrays, cells])
