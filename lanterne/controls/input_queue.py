"""A person's presses, dealt out to the rules one tick at a time."""

from collections import deque
from collections.abc import Iterable

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Press, Touch
from lanterne.controls.scheme import seat_of
from lanterne.controls.table import DIRECTIONS, FRAME, VIEW_ONLY

MOST_WAITING = 60


class InputQueue:
    """Frames and ticks do not line up: a key can go down and up twice between two ticks.

    So presses wait in a queue, and none is lost or taken out of order.
    """

    def __init__(
        self, already_down: Iterable[Press] = (), view_only: frozenset[str] = VIEW_ONLY
    ) -> None:
        # The press that starts a game must not act in it, but a direction may be held early.
        self.held = {
            press.source: frozenset(
                name for name in press.actions if seat_of(name)[1] in DIRECTIONS
            )
            for press in already_down
        }
        self.view_only = view_only
        self.on_click: frozenset[str] = frozenset()  # the actions of the left button
        self.drag: Point | None = None
        self.look = Point(0, 0)  # degrees turned since the last tick
        self.waiting: deque[Press | Touch | Actions] = deque()

    def feed(self, signal: Press | Touch) -> None:
        """A Touch given here is in the game's own terms, not in pixels."""
        if (
            isinstance(signal, Touch)
            and signal.phase == "down"
            and len(self.waiting) > MOST_WAITING
        ):
            return  # more than one a tick, for so long, is no longer what a person means
        if not (isinstance(signal, Press) and signal.repeat):
            self.waiting.append(signal)

    def click(self, action: str) -> None:
        """Press an action and let go of it, as a button on the screen does."""
        self.feed(Press("button", frozenset([action])))
        self.feed(Press("button", frozenset([action]), down=False))

    def answer(self, choose: int | None = None, text: str | None = None) -> None:
        self.waiting.append(Actions(choose=choose, text=text))

    def next_actions(self, stick: Point | None = None) -> Actions:
        tap, drag_before, answer = None, self.drag, Actions()
        released: set[str] = set()
        while self.waiting:
            signal = self.waiting[0]
            if isinstance(signal, Press) and signal.down and signal.actions & released:
                break  # the rules must see it up for a tick, or they would miss the second press
            if isinstance(signal, Touch) and signal.phase == "down" and self.on_click & released:
                break
            if isinstance(signal, Touch) and signal.phase == "up" and self.drag != drag_before:
                break  # the rules must see where the pointer was let go
            match self.waiting.popleft():
                case Press(source, actions, down=True):
                    self.held[source] = actions - FRAME - self.view_only
                    break  # one press a tick keeps them in order
                case Actions() as answer:
                    break
                case Press(source):
                    released |= self.held.pop(source, frozenset())
                case Touch("down", at):
                    tap = self.drag = rounded(at)
                    self.held["pointer"] = self.on_click
                    break
                case Touch("move", at) if self.drag is not None:
                    self.drag = rounded(at)
                case Touch("up"):
                    self.drag = None
                    released |= self.held.pop("pointer", frozenset())
        held = frozenset[str]().union(*self.held.values())
        look = rounded(self.look)
        self.look -= look
        move, turn = stick and rounded(stick), look if look.length else None
        return Actions(held, move, turn, tap, self.drag, choose=answer.choose, text=answer.text)


def rounded(place: Point) -> Point:
    """Finer than anyone can point, and it keeps recordings short."""
    return Point(round(place.x, 3), round(place.y, 3))
