"""The pen that entities draw their x-ray with. It takes places in the game's own units."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, centered, heading
from lanterne.engine.panda import Mat3, Mat4, NodePath
from lanterne.looks.film import Film
from lanterne.looks.flat import Group, faded, ink
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import MONO, TOP, Font, Label

SWAP = Mat4(Mat3(0, 1, 0, 1, 0, 0, 0, 0, 1))  # it exchanges x and y

type Place = tuple[float, float]
type Offer = Callable[[], Film]


class Machine(NamedTuple):
    """A state machine: the mode that it is in, and all those that it has."""

    mode: str
    modes: tuple[str, ...]


class Pen(Group):
    BODY = color.hex("#ffffff")  # what collides
    PLAN = color.hex("#ffc45e")  # routes, paths and goals
    DANGER = color.hex("#ff5c7a")  # what sees or hurts
    FAINT = faded(color.hex("#b3aac9"), 0.45)
    PLATE = faded(color.hex("#0d0b1a"), 0.75)  # under words

    def __init__(self, parent: NodePath, canvas: Rect, zoom: float) -> None:
        super().__init__(parent, canvas[:2], zoom)
        self.zoom = zoom
        self.altitude = 0.0  # in 3D, how far above the ground it draws
        self.across, self.below = Point(1, 0), Point(0, 1)  # on the screen
        self.sketch, self.plates = Sketch(self), Sketch(self)
        self.labels: list[Label] = []
        self.labels_used = 0
        self.shapes: list[Rect] = []  # round each circle and box, so that it can be clicked
        self.machine: Machine | None = None
        self.films: dict[str, Offer] = {}  # by title
        self.translate: Callable[..., str] = str.format  # x-ray puts its own here

    def turn(self) -> None:
        """For a picture whose x goes down and whose y goes across. Words stay upright."""
        if self.across.x:
            self.set_mat(SWAP * self.get_mat())
            self.across, self.below = self.below, self.across

    def points(self, count: float) -> float:
        """A length on the screen, in the game's units."""
        return count / self.zoom

    def line(self, places: Sequence[Place], tint: Color = PLAN, width: float = 1.2) -> None:
        self.sketch.line([Point(*place) for place in places], tint, self.points(width))

    def circle(self, center: Place, radius: float, tint: Color = BODY) -> None:
        self.line(self.ring(center, radius), tint)
        self.shapes.append(centered(Point(*center), 2 * radius, 2 * radius))

    def ring(self, center: Place, radius: float) -> list[Point]:
        """The places of a circle, for one that is not to be clicked."""
        sides = 12 if radius * self.zoom < 12 else 32
        return [heading(i * math.tau / sides) * radius + center for i in range(sides + 1)]

    def box(self, area: Rect, tint: Color = BODY) -> None:
        self.line([*area.corners, area.corners[0]], tint)
        self.shapes.append(area)

    def upright(self, area: Rect, low: float, high: float, is_round: bool = False) -> None:
        """In 3D, the edges and the top of a box or a pillar that stands on this area."""

    def dots(self, places: np.ndarray, tint: Color = FAINT) -> None:
        """Very many places at once, as rows of (x, y)."""
        self._dots(places, self.points(2), tint)

    def _dots(self, places: np.ndarray, radius: float, tint: Color) -> None:
        self.sketch.dots(places, np.full(len(places), radius), np.tile(ink(tint), (len(places), 1)))

    def text(self, at: Place, text: str, **blanks: object) -> None:
        """A few words of English under a place: `text(place, "{count} left", count=2)`."""
        self.label(at, self.translate(str(text), **blanks))

    def mode(self, at: Place, mode: str, modes: Sequence[str] = (), detail: str = "") -> None:
        """Name the mode of a state machine. X-ray draws a diagram of its changes."""
        self.machine = Machine(mode, tuple(modes))
        self.label(at, f"{self.translate(mode)} {self.translate(detail)}".rstrip())

    def offer(self, film: type[Film], *arguments: object) -> None:
        """Put a film on x-ray's list. It is made from these arguments only if it is watched."""
        self.films[film.title] = partial(film, *arguments)

    def label(self, at: Place, text: str) -> None:
        self.write(Point(*at) + self.below * self.points(22), text, self.points(12))

    def write(self, at: Point, text: str, size: float) -> None:
        if self.labels_used == len(self.labels):
            self.labels.append(Label(self, "", font=Font(size, 600, MONO), anchor=TOP))
        label = self.labels[self.labels_used]
        if self.across.y:
            label.set_mat(SWAP)
        label.text, label.position = text, at
        self.labels_used += 1
        half = self.across * (label.width / 2 + size / 4)
        middle = at + self.below * (label.height / 2)
        self.plates.line([middle - half, middle + half], self.PLATE, label.height)

    def finish(self) -> None:
        self.sketch.finish()
        self.plates.finish()
        for index, label in enumerate(self.labels):
            label.visible = index < self.labels_used
        self.labels_used = 0
