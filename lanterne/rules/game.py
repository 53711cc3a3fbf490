"""Game: a cast of entities, stepped in order 60 times a second, until it is won or lost."""

import copy
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, is_dataclass
from datetime import date
from numbers import Real
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from lanterne import tuning
from lanterne.algorithms.geometry import Point, Rect
from lanterne.clock import TICKS_PER_SECOND, ticks_in
from lanterne.controls.actions import Actions
from lanterne.controls.seat import Seat
from lanterne.disk.memory import Memory, remembered
from lanterne.disk.records import Result
from lanterne.errors import Mistake, phrase, suggest
from lanterne.loading.problems import Fault
from lanterne.looks.poster import build_plain_poster
from lanterne.looks.theme import Theme
from lanterne.messages.words import Words
from lanterne.rules import picking, running
from lanterne.rules.camera import Camera
from lanterne.rules.cast import Member
from lanterne.rules.entity import GameEntity
from lanterne.rules.rays import Hit, cast_ray
from lanterne.rules.running import Bookkeeping
from lanterne.rules.story import Story
from lanterne.sound.synth import Sound
from lanterne.state import attributes, snapshot
from lanterne.state.attributes import parts_of
from lanterne.state.class_lists import copy_lists_of_class

if TYPE_CHECKING:
    from lanterne.looks.pen import Pen
    from lanterne.looks.stage import Stage
    from lanterne.menus.screen import Page
    from lanterne.showing.view import View

RETURNED = "returned"  # an action that no key has: see `Game.long_pause`

type Outcome = Literal["playing", "won", "lost"]
# A pilot looks at the game, and yields what a person would press: once for each tick.
type Pilot = Callable[[Any], Iterator[Actions]]


@dataclass(frozen=True)
class Event:
    """Something that happened in the rules. Sounds, particles and messages listen for these."""

    name: str
    at: Point | None = None
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    """How a game begins. The same setup and the same actions always give the same game."""

    seed: int = 0
    level: int = 1
    changes: dict[str, tuning.Value] = field(default_factory=dict)  # to the tuning
    one_level: bool = False  # the game ends when this level is first won or lost
    today: date | None = None  # for a daily game: the day on which this go began
    memory: Any = field(default_factory=dict)  # what earlier goes gave to `remember`
    demo: Literal["", "card", "title"] = ""  # where it is, if it plays itself as a decoration
    mode: str = ""  # one of the game's `modes`, or "" for the first of them
    difficulty: str = ""  # "easy" or "hard", or "" for the one between them
    last_level: int = 0  # the game is won with this level. With 0, it goes on to its last

    def __post_init__(self) -> None:
        object.__setattr__(self, "memory", Memory(self.memory))


@dataclass(frozen=True)
class Mode:
    """A way to play: changes to the tuning, and whatever the rules make of `setup.mode`."""

    changes: dict[str, tuning.Value] = field(default_factory=dict)
    needs: str = ""  # it is locked until there is a record of this category: "best", or a mode
    levels: int = 0  # its own. The player picks one at a time, and each unlocks the next
    seed_of_the_day: Callable[[date], int] | None = None  # for a mode that changes each day


@dataclass(frozen=True)
class Exercise:
    """Something to try on a copy of the game. The help screen lists them."""

    grade: int  # 1 changes a number, 2 some data or looks, 3 a rule, and 4 adds a mechanic
    en: str
    fr: str = ""

    def text(self, language: str) -> str:
        return self.fr if language == "fr" and self.fr else self.en


@dataclass(frozen=True)
class NoTuning:
    pass


class Game(Story, Bookkeeping):
    """A cast of entities, and the rules that belong to none of them. Its attributes are state."""

    # What the game is. A subclass sets the ones that it needs.
    title = ""
    order = 100  # its place in the hub; those with the same number go by name
    language = "en"  # the one that it speaks unless the player asks for another
    words: Words = {}
    blanks: dict[str, Any] = {}  # values that any of its sentences can use
    controls: dict[str, Any] = {}  # its own: {"jump": "space", "fire": ["x", "left mouse"]}
    view_controls: dict[str, Any] = {}  # the same, for what `react` hears and the rules do not
    players = 1  # up to four, each with one of `seats`
    sounds: dict[str, str] = {}  # event → a file, or a recipe of audio/bank/
    music: str | None = None  # the same, played in a loop. It can be changed in play
    pilots: dict[str, Pilot] = {}  # the first one plays in the hub
    modes: dict[str, Mode] = {}  # each is named by the sentence of the same name
    difficulties: dict[str, dict[str, tuning.Value]] = {}  # {"easy": {"SPEED": 90}, "hard": {…}}
    # Each is asked at a win: {"untouched": lambda game: game.lives == 3}
    medals: dict[str, Callable[[Any], bool]] = {}
    soundtracks: dict[str, Callable[[Any], Sound]] = {}  # long pieces, made from the class
    exercises: tuple[Exercise, ...] = ()  # from the easiest to the hardest
    theme = Theme()
    levels = 1
    # For the level editor: {"coast": "loop"}. None says that its levels have nothing to place.
    level_shapes: Any = {}
    canvas_size: tuple[float, float] | None = (800, 600)  # y is down; None makes it a 3D game
    is_mostly_still = False  # true of a board game, which is then much cheaper to draw
    has_title_screen = True
    has_modes_screen = True  # or else the title turns from one of its modes to the next
    keeps_best_time = False  # the quickest win is the record: for any other kind, write `result`
    ending_delay = 0.0  # seconds that the rules run on between a win or a loss and its screen
    long_pause = 0.0  # seconds; if set, the rules get the action "returned" after a longer one
    again_action = ""  # the action that "Play again" presses in the new game
    tuning: Any = NoTuning()  # a frozen dataclass; or else the numbers in capitals in its file
    state: Any = None  # an attribute like any other, but each go starts with its own copy

    level: int  # the one that is being played, from 1
    view: "View"  # there is one only while the game is on a screen
    opening: snapshot.Opening
    _next_level: int | None = None

    def __init__(self, setup: Setup = Setup()) -> None:
        self.require_level(setup.level, setup.mode)
        self.setup = setup
        if self.levels_in(setup.mode) != self.levels:
            self.levels = self.levels_in(setup.mode)
        self.tuning = tuning.changed(type(self).tuning, setup.changes)
        running.prepare(self)
        self.known_actions = self.action_names()
        copy_lists_of_class(self, Game)
        self.start(setup.level)

    # What a game writes for itself. All are optional.

    def set_up(self) -> None:
        """Add the cast of `self.level`, with `self.add`."""

    def step(self) -> None:
        """The rules that belong to no one entity. It runs each tick, after theirs."""

    @property
    def cast_is_still(self) -> bool:
        """While this is true only the game itself steps: for a pause between two levels."""
        return False

    @classmethod
    def seed_of_the_day(cls, today: date) -> int | None:
        """A daily game says here which seed everyone plays on a date."""
        return None

    def report(self) -> dict[str, Any]:
        """The `state` part of a report. By default, its own numbers, text and booleans."""
        own = attributes.class_attributes(type(self), Game) | attributes.own_attributes(self)
        own |= parts_of(self.state) if is_dataclass(self.state) else {}
        shown = own.keys() - self._kit.looks
        return {
            name: value
            for name, value in own.items()
            if isinstance(value, Real | str) and name[0] != "_" and name in shown
        }

    def result(self) -> Result | None:
        """How well the finished game went, or None. By default its time, or else its `score`."""
        if self.keeps_best_time:
            return Result(round(self.seconds, 1), True) if self.outcome == "won" else None
        score = getattr(self, "score", None)
        return Result(score) if isinstance(score, Real) else None  # type: ignore[arg-type]

    def ghost_place(self) -> Any:
        """The player's actor, or its place. Then a ghost follows the best run."""
        return None

    def settle(self) -> str:
        """After a live edit: put right what the edit broke, or say why the level must restart."""
        for entity in self.cast:
            entity.settle()
        return ""

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        """For the `check` command: yield each thing that makes a level unplayable."""
        yield from ()

    def place_canvas(self, area: Rect) -> Rect:
        """Where the canvas goes in a window of this size."""
        return area.fit(*self.canvas_size) if self.canvas_size else area

    def build(self) -> None:
        """Make the scenery and the HUD, on `self.view.stage`. It runs again after a resize."""

    def draw(self) -> None:
        """Each frame: bring the scenery and the HUD up to date."""

    def react(self, event: Event) -> None:
        """Show that something happened."""

    def xray(self, pen: "Pen") -> None:
        """Draw the hidden workings that belong to no one entity."""

    def build_poster(self, stage: "Stage") -> Rect:
        """Decorate the title and ending screens, and return the room left for their words."""
        build_plain_poster(stage, self.theme)
        return stage.area

    def dress_page(self, name: str, page: "Page") -> None:
        """Change what a shared screen says or offers: "title", "pause", "help" or "ending"."""

    # What the rules can call.

    @attributes.Default
    def camera(self) -> Camera:
        """What scrolls the canvas: `self.camera.follow(hero)`. Each level has a new one."""
        if self._kit_camera is None:
            self._kit_camera = Camera(self, *Point(*self.canvas_size or (0, 0)) * 0.5)
        return self._kit_camera

    @attributes.Default
    def seats(self) -> list[Seat]:
        """Each player's `direction`, `held` and `pressed`."""
        return [Seat(self, number) for number in range(self._kit_scheme().seats)]

    def held(self, action: str) -> bool:
        if action not in self.known_actions:
            advice = suggest(action, self.known_actions)
            raise LookupError(
                phrase("this game has no action called {name}: {advice}", repr(action), advice)
            )
        if is_held := action in self.actions.held:
            self._kit.heeded.add(action)
        return is_held

    def pressed(self, action: str) -> bool:
        """Is this the first tick that the action is held?"""
        return self.held(action) and action not in self.held_before

    def ray(
        self, start: Any, direction: Any, kind: type | None = None, reach: float = math.inf
    ) -> Hit | None:
        """The first solid thing that way, or the first actor of that class: a raycast.

        `start` is an actor or a place. `direction` is an arrow, or an actor to aim at.
        In 3D, a place and an arrow may have three numbers.
        """
        return cast_ray(self, start, direction, kind, reach)

    def pick(self, kind: type | None = None, reach: float = math.inf) -> Hit | None:
        """What is under the pointer, or under the crosshair in first person.

        With a class, it is None unless that is an actor of the class.
        """
        return picking.pick(self, kind, reach)

    def actor_at(self, place: Any, kind: type[Member]) -> Member | None:
        """The one of this class that is drawn on top, at a place such as `actions.tap`."""
        return picking.top_actor(self, place, kind)

    def emit(self, name: str, at: Any = None, **details: Any) -> None:
        """Announce what happened. The details `pitch` and `volume` shape the event's sound."""
        if at is not None and type(at) is not Point:  # an actor, or a plain pair
            if getattr(at, "_kit_fields", None) and at.z:
                details.setdefault("height", at.z)
            at = Point(at.x, at.y) if isinstance(at, GameEntity) else Point(at[0], at[1])
        self.events.append(Event(name, at, details))

    def happened(self, name: str) -> bool:
        """Has this event been emitted during this tick?"""
        return bool(self.events) and any(event.name == name for event in self.events)

    def remember(self, things: dict[str, Any]) -> None:
        """Keep numbers, text or lists for the next go, which finds them in `setup.memory`."""
        self.events.append(Event("remember", None, remembered(things)))

    def submit(self, result: Result) -> None:
        """Offer a result as a record before the game is won: how far the player got, say."""
        self.emit("submitted", result=result)

    def win(self, heading: str = "") -> None:
        """`heading` is for the ending screen: `self.win("Red wins")`."""
        self._end("won", heading)

    def lose(self, heading: str = "") -> None:
        self._end("lost", heading)

    def restart(self) -> None:
        """Set this level up again, at the end of this tick."""
        self._next_level = self.level

    def win_level(self) -> None:
        """Go on to the next level, or win if this was the last."""
        if self.setup.one_level or self.level in (self.levels, self.setup.last_level):
            self.win()
        else:
            self._next_level = self.level + 1

    def lose_level(self) -> None:
        """Start this level again."""
        if self.setup.one_level:
            self.lose()
        else:
            self._next_level = self.level

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    # What the frame around the game calls.

    @classmethod
    def action_names(cls) -> frozenset[str]:
        return cls._kit_scheme().for_rules | ({RETURNED} if cls.long_pause else set())

    @classmethod
    def levels_in(cls, mode: str) -> int:
        return cls.modes.get(mode, Mode()).levels or cls.levels

    @classmethod
    def require_level(cls, level: int, mode: str = "") -> None:
        count = cls.levels_in(mode)
        if not 1 <= level <= count:
            choices = phrase("levels 1 to {last}", count) if count > 1 else phrase("only level 1")
            raise Mistake(
                "there is no level {level}: {title} has {choices}.",
                level,
                cls.title or phrase("this game"),
                choices,
            )

    def start(self, level: int) -> None:
        self.state = copy.deepcopy(type(self).state)
        self.rng = Random(self.setup.seed)
        self.actions = Actions()
        self.held_before: frozenset[str] = frozenset()
        self.ticks = 0
        self.outcome: Outcome = "playing"
        self.ended_at = 0  # the tick of the win or the loss
        self.events: list[Event] = []  # those of the latest tick
        running.open_level(self, level, is_first=True)

    def tick(self, actions: Actions) -> None:
        running.tick(self, actions)

    def load_level(self, level: int) -> None:
        running.open_level(self, level)

    @property
    def is_over(self) -> bool:
        delay = 0 if self.setup.one_level else ticks_in(self.ending_delay)
        is_ended = self.outcome != "playing" and self.ticks >= self.ended_at + delay
        return is_ended and not self._kit_talks

    def close(self) -> None:
        """Let go of the cast. Entities are not freed until they are discarded."""
        running.close(self)

    def _end(self, outcome: Outcome, heading: str = "") -> None:
        if self.outcome == "playing":
            if heading:
                self._kit_ending = str(heading)
            self.outcome, self.ended_at = outcome, self.ticks
            self.emit(outcome)
