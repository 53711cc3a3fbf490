"""The cast of la Mare. Nothing is won or lost: a touch only makes a drop."""

from itertools import pairwise

from entities.mare.dream import Dream
from entities.mare.drop import Drop
from entities.mare.hand import Hand
from entities.mare.lily import Lily
from entities.mare.pond import Pond
from lanterne import Point
from lanterne.pixel import Canvas, TurningGame, tints
from lanterne.rules import Event, ticks_in

from . import scenery
from .hud import Hud
from .levels import LILIES
from .pilot import dabbler
from .tuning import Tuning
from .words import WORDS

MOST_NOTES = 64  # in a report
BETWEEN_PLOPS = 0.07  # seconds: drops that fall faster than this would be heard as a buzz


class Mare(TurningGame):  # pixel art, which stands on end in a tall window
    title = "La Mare"
    order = 7  # in the hub
    level_shapes = {"lilies": "discs"}  # for the level editor
    language = "fr"
    words = WORDS
    controls = {"confirm": True, "dream": ["letter r", "gamepad y"]}
    sounds = {"plop": "mare_drop", "bell": "mare_lily"}
    pilots = {"player": dabbler}
    has_title_screen = False
    long_pause = 1.5  # seconds: after a longer one, the action "returned" is held for a tick
    tuning: Tuning = Tuning()

    notes: list[tuple[int, int, float]] = []  # the latest: tick, lily and hertz
    quiet_until = 0  # the tick before which a drop makes no sound
    is_touched = False

    def set_up(self) -> None:
        self.pond, memory = self.add(Pond()), self.setup.memory  # what the hand has remembered
        for index, (x, y, radius) in enumerate(LILIES):
            place = Point(memory.get(f"x{index}", x), memory.get(f"y{index}", y))
            self.add(Lily(place, radius, index))
        self.hand = self.add(Hand())
        self.dream = self.add(Dream())

    def step(self) -> None:
        self.is_touched = self.is_touched or self.hand.is_down
        for event in list(self.events):  # all that the cast has emitted in this tick
            if event.name == "touch" and event.at:
                self.let_fall(event.at, event.details["volume"])
            elif event.name == "note":
                sung = (self.ticks, event.details["lily"], round(event.details["hertz"], 2))
                self.notes = [*self.notes, sung][-MOST_NOTES:]

    def let_fall(self, place: Point, volume: float) -> None:
        drops = self.all(Drop)
        self.add(Drop(place, volume, self.pond, self.tuning.ring))
        if len(drops) >= self.tuning.most_drops:
            # One of the closest two goes. Not the oldest, or no ring would live to reach a lily.
            _, twin = min(pairwise(drops), key=lambda two: two[0].radius - two[1].radius)
            self.remove(twin)
        if self.ticks >= self.quiet_until:
            self.quiet_until = self.ticks + ticks_in(BETWEEN_PLOPS)
            self.emit("plop", at=place, volume=volume)

    def report(self) -> dict[str, object]:
        return {
            "lilies": [[lily.x, lily.y, lily.radius] for lily in self.all(Lily)],
            "notes": [list(note) for note in self.notes],
            "drops": len(self.all(Drop)),
            "dreaming": self.dream.mood() is not None,
            "cursor": list(self.hand.place),
        }

    def build(self) -> None:
        super().build()
        self.lights, echo = scenery.lightmap(), self.tuning.echo
        self.hud = None if self.setup.demo else Hud(self, self.hand, self.dream, self.is_touched)
        self.view.speaker.set_echo(echo.delay, echo.feedback, echo.brightness)

    def react(self, event: Event) -> None:
        if event.name == "plop" and event.at:
            rising = self.picture.up * 14
            self.sparks.burst(event.at, 8, tints.SKY, speed=34, seconds=0.45, drift=rising)

    def paint(self, canvas: Canvas) -> None:
        self.paint_cast(self.lights, ambient=scenery.NIGHT)
        scenery.paint_reeds(canvas, self.view.time)
        if self.hud:
            self.hud.paint(canvas, self.is_touched)
