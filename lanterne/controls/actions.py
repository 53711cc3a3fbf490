"""Everything that a person, a pilot or an input file does during one tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from lanterne.algorithms.geometry import Point, Rect
from lanterne.controls.table import DIRECTIONS

PLACES = ("move", "look", "tap", "drag", "point", "aim")  # the actions that carry two numbers
LONGEST_TEXT = 200  # letters


@dataclass(frozen=True, slots=True)
class Actions:
    held: frozenset[str] = frozenset()
    move: Point | None = None  # a stick, from -1 to 1, with y down
    look: Point | None = None  # degrees to turn during this tick
    tap: Point | None = None  # where the pointer was just pressed, in the game's own terms
    drag: Point | None = None  # where the pointer is being held down
    point: Point | None = None  # where the pointer is, if it is not pressed
    aim: Point | None = None  # the other stick
    sticks: tuple[tuple[str, Point], ...] = ()  # those of the other seats: ("2:move", tilt)
    choose: int | None = None  # an answer to `ask`, from 1. With no box open, one of the buttons
    text: str | None = None  # the answer to `ask_text`

    def __post_init__(self) -> None:
        """However a pilot writes them, they are what a recording of them gives back."""
        if type(self.held) is not frozenset:
            object.__setattr__(
                self, "held", frozenset([self.held] if isinstance(self.held, str) else self.held)
            )
        if self.text is not None:
            object.__setattr__(self, "text", str(self.text)[:LONGEST_TEXT])
        if self.choose is not None:
            object.__setattr__(self, "choose", max(int(self.choose), 0) or None)
        for name in PLACES:
            if (at := getattr(self, name)) is not None and not (
                type(at) is Point and {*map(type, at)} <= {int, float}
            ):
                object.__setattr__(self, name, Point(float(at[0]), float(at[1])))

    @property
    def is_momentary(self) -> bool:
        """Some of it happens once, and cannot be held."""
        return not (self.tap is None and self.choose is None and self.text is None)

    @property
    def pointer(self) -> Point | None:
        """Where the pointer is, pressed or not."""
        return self.point or self.drag or self.tap

    def of_seat(self, seat: int) -> "Actions":
        """What one player does, from 0. The pointer is the first one's."""
        if seat == 0:
            return self
        start, sticks = f"{seat + 1}:", dict(self.sticks)
        held = frozenset(name[2:] for name in self.held if name.startswith(start))
        return Actions(held, sticks.get(f"{start}move"), aim=sticks.get(f"{start}aim"))

    @property
    def direction(self) -> Point:
        """Where to go, by stick or by keys. It is never longer than 1, even on a diagonal."""
        if self.move is not None:
            return self.move.at_most(1)
        arrow = Point(0, 0)
        for name in self.held:
            if name in DIRECTIONS:
                arrow += DIRECTIONS[name]
        return arrow.at_most(1)


def hold(*names: str) -> Actions:
    """For pilots: `yield hold("up", "left")`."""
    return Actions(frozenset(names))


def wait(ticks: int) -> list[Actions]:
    """For pilots: `yield from wait(30)`."""
    return [Actions()] * ticks


def random_actions(
    names: frozenset[str], canvas: tuple[float, float] | None, rng: Random, points: bool = False
) -> Iterator[Actions]:
    """Mash the keys, the stick and the pointer for ever, holding each choice for a while."""
    area = Rect(-1, -1, canvas[0] + 2, canvas[1] + 2) if canvas else Rect(-15, -15, 30, 30)
    while True:
        x, y = rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom)
        place = Point(round(x, 2), round(y, 2))
        stick = Point(round(rng.uniform(-1, 1), 2), round(rng.uniform(-1, 1), 2))
        extra = rng.choice([{}, {}, {}, {"tap": place}, {"drag": place}, {"move": stick}])
        extra = extra or (rng.choice([{}, {"point": place}, {"aim": stick}]) if points else {})
        if canvas is None and rng.random() < 0.4:
            extra["look"] = Point(round(rng.uniform(-6, 6), 2), round(rng.uniform(-0.5, 0.5), 2))
        held = frozenset(rng.sample(sorted(names), rng.randint(0, 3)))
        if "confirm" in held:  # or `ask_text` would wait for ever
            extra["text"] = "Zoé"  # type: ignore[assignment]
        yield from [Actions(held, **extra)] * rng.randint(1, 30)  # type: ignore[arg-type]
