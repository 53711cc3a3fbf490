"""The kinds of thing that change in place, and hold only numbers: arrays, vectors and dice."""

import random
from array import array
from collections.abc import Callable
from operator import is_
from typing import Any

import numpy as np

from lanterne.state.contents import NO_NAMES, Content, Kind


class Numbers(Kind):
    """An array, a vector or dice: it changes in place, and holds only numbers."""

    def __init__(self, read: Callable[[Any], Any], write: Callable[[Any, Any], object]) -> None:
        self.items_of, self.put = read, write

    def read(self, thing: Any) -> Content:
        return (NO_NAMES, *self.items_of(thing))

    def is_same(self, first: Content, second: Content) -> bool:
        return first == second

    def write(self, thing: Any, content: Content) -> None:
        self.put(thing, content[1:])


def _array_items(numbers: Any) -> Content:
    if numbers.dtype.hasobject:
        return ("O", numbers.shape, *numbers.flat)
    return (
        numbers.dtype.str if numbers.dtype.names is None else "?",
        numbers.shape,
        numbers.tobytes(),
    )


def _put_array(numbers: Any, items: Content) -> None:
    if numbers.shape != items[1]:
        numbers.resize(items[1], refcheck=False)
    if numbers.dtype.hasobject:
        for place, item in zip(np.ndindex(numbers.shape), items[2:], strict=True):
            numbers[place] = item
    elif numbers.flags.writeable:
        numbers[...] = np.frombuffer(items[2], numbers.dtype).reshape(items[1])


def _put_vector(vector: Any, items: Content) -> None:
    vector.set(*items)


def _put_all(row: Any, items: Content) -> None:
    row[:] = array(items[0], items[1]) if isinstance(row, array) else items[0]


def _dice_items(dice: random.Random) -> Content:
    version, words, spare = dice.getstate()
    return version, array("Q", words).tobytes(), spare


def _put_dice(dice: random.Random, items: Content) -> None:
    dice.setstate((items[0], tuple(array("Q", items[1])), items[2]))


def _numpy_dice_items(dice: Any) -> Content:
    state = dice.bit_generator.state
    inner = state.pop("state")
    return *state.items(), *[(f".{n}", tuple(map(int, np.ravel(v)))) for n, v in inner.items()]


def _put_numpy_dice(dice: Any, items: Content) -> None:
    inner = {n[1:]: v[0] if len(v) == 1 else v for n, v in items if n[0] == "."}
    dice.bit_generator.state = {n: v for n, v in items if n[0] != "."} | {"state": inner}


class Arrays(Numbers):
    def is_same(self, first: Content, second: Content) -> bool:
        if first[1] != "O":
            return first == second
        return first[:3] == second[:3] and all(map(is_, first[3:], second[3:]))


ARRAY, VECTOR = Arrays(_array_items, _put_array), Numbers(tuple, _put_vector)
NUMPYS_DICE = Numbers(_numpy_dice_items, _put_numpy_dice)
NUMBERS = {
    np.ndarray: ARRAY,
    bytearray: Numbers(lambda row: [bytes(row)], _put_all),
    array: Numbers(lambda row: (row.typecode, row.tobytes()), _put_all),
    random.Random: Numbers(_dice_items, _put_dice),
}
