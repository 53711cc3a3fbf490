"""What Écho is: its name, its words, its sounds and its modes. Its rules are in rules.py."""

from collections.abc import Iterator
from contextlib import closing
from datetime import date
from itertools import islice

from lanterne import Rect
from lanterne.looks import Stage
from lanterne.rules import Event, Fault, Mistake, Mode, Setup

from . import checks, hud, poster, rooms
from .decoys import LegPlanner
from .levels import ROOM
from .pilot import ghost, silent
from .rules import EchoRules
from .words import WORDS


class Echo(EchoRules):
    title = "Écho Lumineux"
    order = 1
    language = "fr"
    words = WORDS
    sounds = {
        "pulse": "echo_pulse",
        "ready": "echo_ready",
        "fragment": "echo_fragment",
        "unlocked": "echo_unlock",
        "caught": "echo_spotted",
        "next_level": "echo_level",
        "won": "echo_victory",
        "opened": "echo_door",
        "shut": "echo_shut",
        "lamp": "echo_lamp",
    }
    pilots = {"ghost": ghost, "silent": silent}
    modes = {
        "first_rooms": Mode(),
        "rooms": Mode(needs="best", levels=len(rooms.LEVELS)),
        "daily": Mode(needs="best", levels=1, seed_of_the_day=lambda day: Echo.winnable_seed(day)),
    }
    difficulties = {
        "easy": {"light.radius": 150, "door.seconds": 4.0, "pulse.cooldown": 3.5},
        "hard": {"light.radius": 55, "pulse.seconds": 0.9},
    }
    medals = {
        "unseen": lambda game: game.detections == 0,
        "under_par": lambda game: game.seconds <= game.par,
        "thrifty": lambda game: game.pulses <= len(game.room.pulses),
    }
    theme = poster.THEME

    @classmethod
    def winnable_seed(cls, day: date) -> int:
        """The first of that day's rooms in which the planner finds a way."""
        seeds = range(day.toordinal() * 100, day.toordinal() * 100 + 100)
        for seed in seeds:
            with closing(cls(Setup(seed, mode="daily"))) as game:
                if any(islice(LegPlanner(game, None, None).search(start_in=60), 1500)):
                    return seed
        raise Mistake("no room of the day can be won with this tuning.")

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    # The looks are in hud.py and poster.py.

    def place_canvas(self, area: Rect) -> Rect:
        room = area if self.setup.demo == "card" else hud.room_for_canvas(area)
        return room.fit(ROOM.width, ROOM.height)

    def build(self) -> None:
        self.hud = hud.Hud(self)

    def draw(self) -> None:
        self.hud.draw()

    def react(self, event: Event) -> None:
        self.hud.react(event)

    def build_poster(self, stage: Stage) -> Rect:
        return poster.build(stage, self.outcome == "won", hud.footer_text(self))
