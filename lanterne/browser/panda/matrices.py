"""Matrices. A point is a row, on their left. Axes are Ursina's: x right, y up and z ahead."""

import math
from math import atan2, cos, degrees, hypot, radians, sin, sumprod
from typing import NamedTuple

import numpy as np

from lanterne.browser.panda.vectors import LVector3f, LVector4f, Numbers, Quat

type Cells = tuple[float, ...]  # sixteen, row by row
type Triple = tuple[float, ...]

IDENTITY: Cells = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
ZEROS, ONES = (0, 0, 0), (1, 1, 1)


def product(first: Cells, second: Cells) -> Cells:
    """It is written out, as every joint of every figure needs it in each frame."""
    if first is IDENTITY or second is IDENTITY:
        return second if first is IDENTITY else first
    a, b, c, p, d, e, f, q, g, h, i, r, x, y, z, s = first
    j, k, l, t, m, n, o, u, mm, nn, oo, v, xx, yy, zz, w = second  # noqa: E741
    if p or q or r or t or u or v or s != 1 or w != 1:  # one has a perspective
        return tuple((np.reshape(first, (4, 4)) @ np.reshape(second, (4, 4))).ravel().tolist())
    return (
        a * j + b * m + c * mm, a * k + b * n + c * nn, a * l + b * o + c * oo, 0,
        d * j + e * m + f * mm, d * k + e * n + f * nn, d * l + e * o + f * oo, 0,
        g * j + h * m + i * mm, g * k + h * n + i * nn, g * l + h * o + i * oo, 0,
        x * j + y * m + z * mm + xx, x * k + y * n + z * nn + yy, x * l + y * o + z * oo + zz, 1,
    )  # fmt: skip


def inverse(cells: Cells) -> Cells:
    """Of one that has no perspective."""
    if cells is IDENTITY:
        return cells
    a, b, c, _, d, e, f, _, g, h, i, _, x, y, z, _ = cells
    over = 1 / (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g) or 1e-30)
    axes = (
        (e * i - f * h) * over, (c * h - b * i) * over, (b * f - c * e) * over, 0,
        (f * g - d * i) * over, (a * i - c * g) * over, (c * d - a * f) * over, 0,
        (d * h - e * g) * over, (b * g - a * h) * over, (a * e - b * d) * over, 0,
    )  # fmt: skip
    return (*axes, *moved((*axes, 0, 0, 0, 1), (-x, -y, -z)), 1)


def moved(m: Cells, point: Numbers, weight: float = 1) -> Triple:
    """With a weight of 0, it is a direction."""
    x, y, z = point
    return (
        x * m[0] + y * m[4] + z * m[8] + weight * m[12],
        x * m[1] + y * m[5] + z * m[9] + weight * m[13],
        x * m[2] + y * m[6] + z * m[10] + weight * m[14],
    )


def composed(place: Numbers, angles: Numbers, size: Numbers) -> Cells:
    """The angles are heading, pitch and roll, in degrees."""
    (h, p, r), (x, y, z) = angles, size
    if not (h or p or r):
        return (x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, *place, 1)
    h, p, r = radians(h), radians(p), radians(r)
    ch, sh, cp, sp, cr, sr = cos(h), sin(h), cos(p), sin(p), cos(r), sin(r)
    return (
        x * (cr * ch - sr * sp * sh), -x * sr * cp, x * (cr * sh + sr * sp * ch), 0,
        y * (sr * ch + cr * sp * sh), y * cr * cp, y * (sr * sh - cr * sp * ch), 0,
        -z * cp * sh, z * sp, z * cp * ch, 0,
        *place, 1,
    )  # fmt: skip


class Transform(NamedTuple):
    place: Triple = ZEROS
    angles: Triple = ZEROS
    size: Triple = ONES
    cells: Cells = IDENTITY

    def is_identity(self) -> bool:
        return self.cells == IDENTITY

    def get_mat(self) -> "Mat4":
        return Mat4(*self.cells)

    def get_pos(self) -> LVector3f:
        return LVector3f(*self.place)

    def get_scale(self) -> LVector3f:
        return LVector3f(*self.size)


def decomposed(cells: Cells) -> Transform:
    """If it mirrors, it is y that has the negative size."""
    right, up, (x, y, z) = cells[0:3], cells[4:7], cells[8:11]
    heading, pitch = degrees(atan2(-x, z)), degrees(atan2(y, hypot(x, z)))
    level = composed(ZEROS, (heading, pitch, 0), ONES)
    along, down = sumprod(right, level[0:3]), -sumprod(right, level[4:7])
    angles = heading, pitch, degrees(atan2(down, along))
    size = hypot(along, down), sumprod(up, composed(ZEROS, angles, ONES)[4:7]), hypot(x, y, z)
    return Transform(cells[12:15], angles, size, cells)


def quat_of(angles: Numbers) -> Quat:
    (ch, sh), (cp, sp), (cr, sr) = (
        (cos(a * math.pi / 360), -sin(a * math.pi / 360)) for a in angles
    )
    w, x, y, z = ch * cp, ch * sp, sh * cp, -sh * sp
    return Quat(w * cr - z * sr, x * cr + y * sr, y * cr - x * sr, z * cr + w * sr)


def angles_of(quat: Numbers) -> Triple:
    w, x, y, z = quat
    return decomposed((
        1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y), 0,
        2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x), 0,
        2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y), 0,
        0, 0, 0, 1,
    )).angles  # fmt: skip


class Mat3:
    def __init__(self, *given: float | Numbers) -> None:
        """Nine numbers, or three rows."""
        rows = np.eye(4)
        rows[:3, :3] = np.reshape(given, (3, 3))
        self.cells: Cells = tuple(rows.ravel().tolist())


class Mat4:
    __slots__ = ("cells",)

    def __init__(self, *given: "float | Mat3 | Mat4") -> None:
        self.cells: Cells = given[0].cells if len(given) == 1 else given or IDENTITY  # type: ignore[union-attr, assignment]

    @staticmethod
    def ident_mat() -> "Mat4":
        return Mat4()

    @staticmethod
    def scale_mat(*size: float) -> "Mat4":
        return Mat4(*composed(ZEROS, ZEROS, LVector3f(*size)))

    @staticmethod
    def translate_mat(*place: float) -> "Mat4":
        return Mat4(*composed(LVector3f(*place), ZEROS, ONES))

    def __array__(self, dtype: None = None, copy: None = None) -> np.ndarray:
        return np.array(self.cells, np.float32).reshape(4, 4)

    def __mul__(self, other: "Mat4") -> "Mat4":
        return Mat4(*product(self.cells, other.cells))

    def multiply(self, first: "Mat4", second: "Mat4") -> None:
        self.cells = product(first.cells, second.cells)

    def set_cell(self, row: int, column: int, value: float) -> None:
        self.cells = (*self.cells[: 4 * row + column], value, *self.cells[4 * row + column + 1 :])

    def get_row3(self, row: int) -> LVector3f:
        return LVector3f(*self.cells[4 * row : 4 * row + 3])

    def xform(self, vector: Numbers) -> LVector4f:
        return LVector4f(*(sumprod(vector, self.cells[column::4]) for column in range(4)))

    def xform_point(self, point: Numbers) -> LVector3f:
        return LVector3f(*moved(self.cells, point))

    def xform_point_general(self, point: Numbers) -> LVector3f:
        return self.xform_point(point) / sumprod((*point, 1), self.cells[3::4])


CS_yup_left = "the only axes that there are here"


def compose_matrix(
    into: Mat4, size: Numbers, no_shear: Numbers, angles: Numbers, place: Numbers, axes: str
) -> None:
    into.cells = composed(place, angles, size)


def decompose_matrix(
    matrix: Mat3, size: LVector3f, no_shear: LVector3f, angles: LVector3f, axes: str
) -> None:
    found = decomposed(matrix.cells)
    size.assign(found.size)
    angles.assign(found.angles)
