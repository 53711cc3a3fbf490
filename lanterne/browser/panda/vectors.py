"""Vectors. As in Panda3D, their numbers have 32 bits."""

import math
import operator
from array import array
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

type Numbers = Sequence[float]


def _part(index: int) -> Any:
    return property(operator.itemgetter(index), lambda self, value: self.__setitem__(index, value))


class Vector(array):  # type: ignore[type-arg]
    SIZE: ClassVar[int]
    x, y = _part(0), _part(1)

    def __new__(cls, *given: Any) -> Self:
        """Its numbers, a row of them, one number for all, or a shorter vector and one more."""
        if len(given) != cls.SIZE:
            first: Any = given[0] if given else 0
            given = (
                (*first, *given[1:]) if hasattr(first, "__len__") else (given or (0,)) * cls.SIZE
            )
            if len(given) != cls.SIZE:
                raise TypeError(f"{cls.__name__} takes {cls.SIZE} numbers")
        return array.__new__(cls, "f", given)

    def __init__(self, *given: Any) -> None:
        """`__new__` has done it."""

    def _plain(self, numbers: Iterable[float]) -> Any:
        return array.__new__(PLAIN[self.SIZE], "f", numbers)

    def assign(self, numbers: Iterable[float]) -> Self:
        self[:] = array("f", numbers)
        return self

    def __add__(self, other: Numbers) -> Any:
        return self._plain(map(operator.add, self, other))

    def __sub__(self, other: Numbers) -> Any:
        return self._plain(map(operator.sub, self, other))

    def __rsub__(self, other: Numbers) -> Any:
        return self._plain(map(operator.sub, other, self))

    def __mul__(self, times: float) -> Any:
        return self._plain([part * times for part in self])

    def __truediv__(self, times: float) -> Any:
        return self * (1 / times if times else math.inf)

    def __neg__(self) -> Any:
        return self._plain(map(operator.neg, self))

    def __iadd__(self, other: Numbers) -> Self:  # type: ignore[override]
        return self.assign(Vector.__add__(self, other))

    def __isub__(self, other: Numbers) -> Self:
        return self.assign(Vector.__sub__(self, other))

    def __imul__(self, times: float) -> Self:
        return self.assign(self * times)

    def __itruediv__(self, times: float) -> Self:
        return self.assign(self / times)

    __radd__, __rmul__ = __add__, __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple) and all(isinstance(part, int | float) for part in other):
            other = array("f", other)
        return array.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"LVector{self.SIZE}f({', '.join(f'{part:g}' for part in self)})"

    def __copy__(self) -> Self:
        return type(self)(*self)

    def __deepcopy__(self, memo: object) -> Self:
        return type(self)(*self)

    def __reduce_ex__(self, protocol: object) -> tuple[type, tuple[float, ...]]:
        return type(self), tuple(self)

    def set(self, *numbers: float) -> None:
        self.assign(numbers)

    def add_x(self, more: float) -> None:
        self[0] += more

    def add_y(self, more: float) -> None:
        self[1] += more

    def add_z(self, more: float) -> None:
        self[2] += more

    def dot(self, other: Numbers) -> float:
        return math.sumprod(self, other)

    def length(self) -> float:
        return math.hypot(*self)

    def length_squared(self) -> float:
        return self.dot(self)

    def normalized(self) -> Any:
        return Vector.__mul__(self, 1 / (self.length() or 1))

    def normalize(self) -> bool:
        return any(self.assign(self.normalized()))


class LVecBase2f(Vector):
    SIZE = 2


class LVecBase3f(Vector):
    SIZE, z = 3, _part(2)
    xy = property(lambda self: LVector2f(self[0], self[1]))
    xz = property(lambda self: LVector2f(self[0], self[2]))

    def cross(self, other: Numbers) -> "LVector3f":
        (a, b, c), (x, y, z) = self, other
        return LVector3f(b * z - c * y, c * x - a * z, a * y - b * x)


class LVecBase4f(Vector):
    SIZE, z, w = 4, _part(2), _part(3)
    xyz = property(lambda self: LVector3f(self[0], self[1], self[2]))


class LVector2f(LVecBase2f):
    pass


class LVector3f(LVecBase3f):
    pass


class LVector4f(LVecBase4f):
    pass


class Quat(LVecBase4f):
    """A turn: w, x, y and z."""


PLAIN = {2: LVector2f, 3: LVector3f, 4: LVector4f}
