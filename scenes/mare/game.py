"""The cast of la Mare. Nothing is won or lost: a touch only makes a drop."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from entities.mare.dream import Dream
from entities.mare.drop import Drop
from entities.mare.hand import Hand
from entities.mare.lily import Lily
from entities.mare.pond import Pond
from lanterne.algorithms import Point, Rect
from lanterne.looks import Pen
from lanterne.pixel import Canvas, PixelGame, tints
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.pixel.turned import TurnedCanvas, TurnedRig
from lanterne.rules import Event, ticks_in

from . import scenery
from .hud import Hud
from .levels import LILIES
from .pilot import dabbler
from .tuning import Tuning
from .words import WORDS

MOST_NOTES = 64  # in a report
BETWEEN_PLOPS = 0.07  # seconds: drops that fall faster than this would be heard as a buzz


@dataclass
class MareState:
    notes: list[tuple[int, int, float]] = field(default_factory=list)  # tick, lily and hertz
    quiet_until: int = 0  # the tick before which a drop makes no sound
    is_touched: bool = False


class Mare(PixelGame):
    title = "La Mare"
    order = 7
    level_shapes = {"lilies": "discs"}
    language = "fr"
    words = WORDS
    controls = {"confirm": True, "dream": ["letter r", "gamepad y"]}
    sounds = {"plop": "mare_drop", "bell": "mare_lily"}
    pilots = {"player": dabbler}
    has_title_screen = False
    long_pause = 1.5
    tuning: Tuning = Tuning()
    state: MareState = MareState()

    def set_up(self) -> None:
        tuning, memory = self.tuning, self.setup.memory
        self.pond = self.add(Pond())
        self.lilies = []
        for index, (x, y, radius) in enumerate(LILIES):
            place = Point(memory.get(f"x{index}", x), memory.get(f"y{index}", y))
            self.lilies.append(self.add(Lily(place, radius, index)))
        self.hand = self.add(Hand(self.lilies, tuning.cursor_speed))
        self.dream = self.add(Dream(self.hand, tuning.dream, tuning.doze, tuning.dozes_after))

    def step(self) -> None:
        state = self.state
        state.is_touched |= self.hand.state.is_down
        for event in list(self.events):
            if event.name == "touch" and event.at:
                self.let_fall(event.at, event.details.get("volume", 1))
            elif event.name == "note":
                sung = (self.ticks, event.details["lily"], round(event.details["hertz"], 2))
                state.notes = [*state.notes, sung][-MOST_NOTES:]
            elif event.name == "moved" and event.at:
                index = event.details["lily"]
                self.remember({f"x{index}": event.at.x, f"y{index}": event.at.y})

    def let_fall(self, place: Point, volume: float) -> None:
        self.add(Drop(place, volume, self.pond, self.tuning.ring))
        if len(drops := self.all(Drop)) > self.tuning.most_drops:
            # Not the oldest, or in a downpour no ring would live to reach a lily.
            _, twin = min(pairwise(drops[:-1]), key=lambda two: two[0].lead_over(two[1]))
            self.remove(twin)
        if self.ticks >= self.state.quiet_until:
            self.state.quiet_until = self.ticks + ticks_in(BETWEEN_PLOPS)
            self.emit("plop", at=place, volume=volume)

    def report(self) -> dict[str, Any]:
        return {
            "lilies": [[*lily.state.place, lily.radius] for lily in self.lilies],
            "notes": [list(note) for note in self.state.notes],
            "drops": len(self.all(Drop)),
            "dreaming": self.dream.tuning is not None,
            "cursor": list(self.hand.state.place),
        }

    # The looks are in scenery.py and hud.py.

    @property
    def is_turned(self) -> bool:
        """In a tall window the pond stands on end, to fill it."""
        return self.view.stage.area.height > self.view.stage.area.width

    def picture_size(self) -> tuple[int, int]:
        return (HEIGHT, WIDTH) if self.is_turned else (WIDTH, HEIGHT)

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Rect(0, 0, WIDTH, HEIGHT))

    def new_canvas(self) -> Canvas:
        return TurnedCanvas(WIDTH, HEIGHT) if self.is_turned else Canvas(WIDTH, HEIGHT)

    def build(self) -> None:
        super().build()
        if self.is_turned:
            self.view.rig = TurnedRig(self.view.on_canvas)
        self.lights, self.hud = scenery.lightmap(), Hud(self)
        echo = self.tuning.echo
        self.view.speaker.set_echo(echo.delay, echo.feedback, echo.brightness)

    def react(self, event: Event) -> None:
        if event.name == "plop" and event.at:
            rising = self.picture.up * 14
            self.sparks.burst(event.at, 8, tints.SKY, speed=34, seconds=0.45, drift=rising)

    def paint(self, canvas: Canvas) -> None:
        self.paint_cast(self.lights, ambient=scenery.NIGHT)
        scenery.paint_reeds(canvas, self.view.time)
        self.hud.paint(canvas)

    def xray(self, pen: Pen) -> None:
        if self.is_turned:
            pen.turn()
