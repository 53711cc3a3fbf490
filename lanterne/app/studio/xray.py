"""X-ray: the hidden workings, the place under the pointer, an entity's state, and frame times."""

import dataclasses
import math
import re
from collections import deque
from dataclasses import replace
from typing import Any

from lanterne.algorithms import Field, Ground
from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.studio.machine import Diagram, Watch
from lanterne.app.studio.style import ALARM, CODE, PANEL, THEME, WIDTH, short_name
from lanterne.engine.discard import discard
from lanterne.films.words import WORDS as FILM_WORDS
from lanterne.loading import literals
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, faded
from lanterne.looks.pen import Machine, Offer, Pen
from lanterne.looks.shapes import Box, Fill
from lanterne.looks.sketch import Sketch
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.messages.words import Narrator, Words
from lanterne.rules.body import Body
from lanterne.rules.game import Game
from lanterne.showing.workings import show_workings
from lanterne.state.attributes import (
    SIMPLE,
    Stateful,
    Unchanging,
    class_attributes,
    own_attributes,
    parts_of,
)
from lanterne.world.eye import Eye
from lanterne.world.pen import WorldPen

GRAPH = Rect(10, 26, WIDTH - 20, 40)
FRAMES_SHOWN, TALLEST = 108, 1 / 20  # the top of the graph is a frame of this many seconds
VEIL = faded(THEME.background, 0.42)  # so that the pen shows on a bright game too
MOST_OF_A_CROWD = 60
READABLE = 0.1  # seconds between two updates of a number that changes all the time


class Xray(Group):
    def __init__(
        self, stage: Stage, game: Game, say: Narrator, old: "Xray | None", side: Rect | None
    ) -> None:
        """With no `side` for its panels, there is only what it draws over the game."""
        super().__init__(stage.back)
        self.game, self.say, self.area = game, say, game.view.stage.area
        self.chosen: str = old.chosen if old is not None else ""  # the entity being inspected
        self.watch: Watch = old.watch if old is not None else Watch()
        self.films: dict[str, Offer] = {}  # by title
        self.over_game, self.side = Group(self), side or Rect(0, 0, WIDTH, 0)
        stage.clip(self.over_game, self.area)
        Fill(self.over_game, self.area, VEIL)
        self.panels = Group(self, self.side[:2])
        self.panels.visible = side is not None
        self.menu, self.menu_height = Group(self.panels), 0
        self.pen = self.new_pen()
        self.shapes: list[tuple[Rect, str]] = []
        self.coordinates = Label(
            self, "", font=replace(CODE, weight=700), tint=THEME.accent, anchor=LEFT
        )

        self.corner = corner = Group(self.panels, (0, self.side.height - 76))
        Box(corner, Rect(0, 0, WIDTH, 76), PANEL, corner=8)
        self.frame_time = Label(corner, "", (10, 14), CODE, THEME.faint, LEFT)
        self.graph = Sketch(corner)
        self.times: deque[float] = deque(maxlen=FRAMES_SHOWN)
        self.inspector = Group(self.panels)
        self.inspector_box = Box(self.inspector, Rect(0, 0, WIDTH, 76), PANEL, corner=8)
        bold, room = replace(CODE, weight=700), WIDTH - 20
        self.heading = Label(self.inspector, "", (10, 16), bold, THEME.accent, LEFT, fit=room)
        self.state = Label(
            self.inspector, "", (10, 28), replace(CODE, size=11), THEME.text, TOP_LEFT, WIDTH - 20
        )
        self.since_text = math.inf
        self.diagram = Diagram(self.panels, Point(0, 0), self.watch, self.translate)

    def new_pen(self) -> Pen:
        shown, rig = self.game.view.stage, self.game.view.rig
        self.has_map = bool(self.game.canvas_size) or isinstance(rig, Eye)
        if isinstance(rig, Eye):
            pen: Pen = WorldPen(self.over_game, rig)
        else:
            pen = Pen(self.over_game, shown.canvas_area, shown.canvas.get_sx())
        self.view = self.game.view
        pen.translate = self.translate = LabelNarrator(self.game.words, self.say.language)
        return pen

    def follow(self, game: Game) -> None:
        """An edit, a slider or a restart makes a new game."""
        is_zoomed = type(self.pen) is Pen and self.pen.zoom != game.view.stage.canvas.get_sx()
        if game is not self.game or game.view is not self.view or is_zoomed:
            discard(self.pen)
            self.game = game
            self.pen = self.new_pen()

    def click(self, pixel: Point) -> None:
        """Choose the smallest shape under the pointer, or else the game itself."""
        place, slack = self.pen.from_pixels(pixel), self.pen.points(4)
        hits = [
            (area.width * area.height, place.distance_to(area.center), name)
            for area, name in self.shapes
            if area.grown(slack).contains(place)
        ]
        self.chosen = min(hits)[2] if hits else ""
        self.since_text = math.inf

    def draw(self, seconds: float, pointer: Point | None) -> None:
        pen = self.pen
        if self.game.canvas_size and self.game._kit_camera:
            pen.set_pos(self.view.stage.canvas.get_pos())
        self.shapes = []
        machines: dict[str, Machine] = {}
        films: dict[str, Offer] = {}
        shown = self.chosen if self.chosen in self.watch.machines else self.watch.followed
        for entity in self.worth_drawing(pointer) if self.has_map else []:
            pen.shapes, pen.films, pen.machine = [], {}, None
            entity.xray(pen)
            self.shapes += [(area, entity._kit.key) for area in pen.shapes]
            machines |= {entity._kit.key: pen.machine} if pen.machine else {}
            # When several offer the same film, it is that of the one in the diagram.
            films |= {
                t: f for t, f in pen.films.items() if entity._kit.key == shown or t not in films
            }
            if entity._kit.key in (self.chosen, shown) and pen.shapes:
                marked = pen.shapes[-1].grown(pen.points(4)).corners
                tint = THEME.success if entity._kit.key == self.chosen else THEME.accent
                pen.line([*marked, marked[0]], tint, width=2)
        pen.films = films
        self.game.xray(pen)
        show_workings(self.game, pen)
        pen.finish()
        self.list_films(films)
        self.watch.look(self.game, machines)
        self.diagram.draw(shown, self.game.ticks)
        self.draw_coordinates(pointer if self.has_map else None)
        self.draw_graph(seconds)
        self.since_text += seconds
        top = self.menu_height + (self.diagram.height + 8) * self.diagram.visible
        if self.since_text >= READABLE or top != self.inspector.y:
            self.since_text = 0
            self.draw_text(top)

    def worth_drawing(self, pointer: Point | None) -> list[Any]:
        """Of those in a crowd's batches, only the nearest to the pointer, and the chosen one."""
        cast = self.game.cast
        crowd = [each for each in cast if each._kit.member and each._kit.key != self.chosen]
        if len(crowd) <= MOST_OF_A_CROWD:
            return cast
        middle = self.pen.from_pixels(pointer or self.area.center * self.pixels_per_unit)
        crowd.sort(key=lambda each: math.dist(each._kit_box()[:2], middle))
        left_out = set(crowd[MOST_OF_A_CROWD:])
        return [each for each in cast if each not in left_out]

    def list_films(self, films: dict[str, Offer]) -> None:
        if list(films) != list(self.films):
            discard(self.menu)
            self.menu = Group(self.panels)
            height = 32 * len(films) + 4 * bool(films)
            Box(self.menu, Rect(0, 0, WIDTH, height), PANEL, corner=8).visible = bool(films)
            for index, title in enumerate(films):
                text = self.say("watch", film=self.translate(title))
                place = Rect(4, 4 + 32 * index, WIDTH - 8, 28)
                Button(self.menu, place, text, f"watch {title}", THEME, text_size=13)
            self.diagram.y = self.menu_height = height + 8 * bool(films)
        self.films = films

    def draw_coordinates(self, pointer: Point | None) -> None:
        self.coordinates.visible = pointer is not None
        if pointer:
            x, y = self.pen.from_pixels(pointer)
            self.coordinates.text = (
                f"({math.floor(x)}, {math.floor(y)})"
                if self.game.canvas_size
                else f"({x:.1f}, {y:.1f})"
            )
            at = self.from_pixels(pointer) + (16, -10)
            self.coordinates.position = min(at.x, self.area.right - self.coordinates.width), at.y

    def draw_graph(self, seconds: float) -> None:
        def height(time: float) -> float:
            return GRAPH.bottom - GRAPH.height * min(time / TALLEST, 1)

        self.times.append(seconds)
        sixty = [Point(GRAPH.x, height(1 / 60)), Point(GRAPH.right, height(1 / 60))]
        self.graph.line(sixty, faded(THEME.faint, 0.4), 0.5)
        step = GRAPH.width / FRAMES_SHOWN
        curve = [Point(GRAPH.x + i * step, height(time)) for i, time in enumerate(self.times)]
        self.graph.line(curve, THEME.success if max(self.times) < 1 / 30 else ALARM, 1)
        self.graph.finish()

    def draw_text(self, top: float) -> None:
        recent = list(self.times)[-20:]
        self.frame_time.text = self.say("frame_time", ms=round(1000 * sum(recent) / len(recent), 1))
        thing = next(
            (entity for entity in self.game.cast if entity._kit.key == self.chosen), self.game
        )
        spot = literals.class_spot(type(thing))
        lines = [f"{short_name(spot.path)}:{spot.line}"] if spot else []
        self.corner.visible = self.side.height - top > 280  # the state matters more than the graph
        room = self.side.height - top - 84 * self.corner.visible - 38
        lines = (lines + fields_of(shown_state(thing)))[: 14 if thing is self.game else 16]
        if thing is self.game:
            lines += [f"ticks = {self.game.ticks}", self.say("click_hint")]
        self.heading.text = f"{type(thing).__name__}  {getattr(thing, 'name', '')}"
        self.state.text = "\n".join(lines)
        while self.state.height > room and len(lines) > 1:
            del lines[max(int(len(lines) * room / self.state.height), 1) :]
            self.state.text = "\n".join(lines)
        height = self.state.height + 38
        self.inspector_box.resize(WIDTH, height)
        self.inspector_box.y, self.inspector.y = height / 2, top


class LabelNarrator(Narrator):
    """A label is its own English. The game's sentence "xray_dizzy" is what "dizzy" becomes."""

    def __init__(self, words: Words, language: str) -> None:
        super().__init__(words, language)
        own = {name[5:]: text for name, text in self.sentences.items() if name.startswith("xray_")}
        self.sentences = FILM_WORDS[language] | own

    def __call__(self, name: str, /, **values: object) -> str:
        text = super().__call__(name, **values) if values else self.sentences.get(name, name)
        return re.sub(r"(?<=\d)\.(?=\d)", ",", text) if self.language == "fr" else text


def shown_state(thing: Stateful) -> dict[str, object]:
    """The fields of its `state`, if that is a dataclass. Or else its plain attributes."""
    fields = parts_of(thing.state) if dataclasses.is_dataclass(thing.state) else {}
    if fields and not thing._kit_fields:
        return fields
    defaults = class_attributes(type(thing), Game if isinstance(thing, Game) else Body)
    plain = {name: value for name, value in defaults.items() if type(value) in SIMPLE}
    plain |= own_attributes(thing)
    return fields | {
        name: value
        for name, value in sorted(plain.items(), key=order_in_the_inspector)
        if not name.startswith("_kit") and (name != "state" or not (fields or value is None))
        if not isinstance(value, Unchanging | Field | Ground)
    }


def order_in_the_inspector(item: tuple[str, object]) -> tuple[bool, bool]:
    return item[0] not in ("x", "y"), is_cast(item[1])


def is_cast(value: object) -> bool:
    """An entity, or a list of them: each has its own inspector, a click away."""
    return isinstance(value[0] if isinstance(value, list) and value else value, Stateful)


def fields_of(parts: dict[str, object], prefix: str = "") -> list[str]:
    lines = []
    for name, value in parts.items():
        if dataclasses.is_dataclass(value) and not is_frozen(value):
            lines += fields_of(parts_of(value), f"{prefix}{name}.")
        else:
            lines.append(f"{prefix}{name} = {brief(value)}")
    return lines


def is_frozen(value: object) -> bool:
    return getattr(getattr(value, "__dataclass_params__", None), "frozen", False)


def brief(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return f"({', '.join(map(brief, value))})" if len(value) <= 4 else f"{len(value)} items"
    if isinstance(value, Stateful):
        return getattr(value, "name", "game")
    if dataclasses.is_dataclass(value):
        return type(value).__name__
    return repr(value)[:60]
