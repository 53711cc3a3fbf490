"""What the designer has chosen, and what each gesture and command then does. It draws nothing."""

import math
import re
from functools import reduce

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.app.editor import gestures, growing, handles
from lanterne.app.editor.changes import Change, Draft, Kind
from lanterne.app.editor.details import details_of
from lanterne.app.editor.document import Document
from lanterne.app.editor.gestures import Gesture
from lanterne.app.editor.letters import growth_for
from lanterne.app.editor.level_data import LARGEST
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.things import TURN, Path, Shape, Thing, Written, is_an_angle, tidy, turned
from lanterne.app.editor.viewport import Viewport

FLAT_GRIDS, WORLD_GRIDS = (10, 20, 40, 1), (0.5, 1, 2, 0.1)  # the last is as good as none
LONGEST_NAME = 80
DEGREES = re.compile(r"(.+)°|(?:math\.)?radians\((.+)\)")  # other ways to type an angle


def number_in(text: str) -> float:
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.inf
    if not abs(value) < LARGEST:
        raise Refusal("not_a_number", text=text)
    return value


class Tools:
    def __init__(self, document: Document, viewport: Viewport) -> None:
        self.document, self.viewport = document, viewport
        self.chosen: list[Path] = []
        self.stop: int | None = None  # of the chosen route
        self.tool = ""  # "" selects; or else "add 3" for a kind, "paint #" for a letter, or "stamp"
        self.cells: list[Cell] = []  # those of the map that are selected
        self.known_block: tuple[object, Thing | None] = None, None
        self.stamp: Thing | None = None  # the tiles that were last copied
        self.grids = FLAT_GRIDS if document.run.game.canvas_size else WORLD_GRIDS
        self.grid: float = self.grids[0]
        self.commit = document.commit  # the scene puts a question before it, for an installed game

    @property
    def selection(self) -> list[Thing]:
        chosen = set(self.chosen)
        things = [thing for thing in self.document.things if thing.path in chosen]
        return [block, *things] if (block := self.block) else things

    @property
    def block(self) -> Thing | None:
        """The selected tiles."""
        letters, now = self.document.letters, (self.document.version, self.cells)
        if self.known_block[0] != now:
            self.known_block = now, letters.block(self.cells) if letters else None
        return self.known_block[1]

    @property
    def only(self) -> Thing | None:
        selection = self.selection
        return selection[0] if len(selection) == 1 else None

    @property
    def cell(self) -> float:
        return self.document.letters.map.cell.x if self.document.letters else 0

    @property
    def kind(self) -> Kind | None:
        verb, _, number = self.tool.partition(" ")
        return [*self.document.kinds()[int(number) :], None][0] if verb == "add" else None

    def choose(self, things: list[Thing]) -> None:
        self.chosen, self.stop = [thing.path for thing in things], None
        self.cells = [cell for thing in things for cell in thing.tiles]

    def put_down(self) -> None:
        self.tool = ""
        self.choose([])

    def go_to_mode(self, mode: str) -> None:
        self.put_down()
        self.document.go_to_mode(mode)

    # The pointer. Places are in points of the window.

    def press(self, at: Point, shift: bool, control: bool) -> Gesture:
        document, place, only = self.document, self.viewport.in_level(at), self.only
        if kind := self.kind:
            return gestures.Adding(place, self.grid, kind)
        if self.tool.startswith("paint") and document.letters:
            return gestures.Painting(place, document.letters, self.tool[-1], fills=shift)
        if self.tool == "stamp" and self.stamp and document.letters:
            return gestures.Stamping(place, document.letters, self.stamp)
        thing = handles.thing_under(document.things, at, self.viewport)
        if (block := self.block) and block.area().contains(place) and not shift:
            thing = block
        handle = only and not shift and handles.handle_at(only, at, self.viewport)
        if only and handle and not (handle.role == "edge" and thing and thing.kind == "place"):
            self.stop = handle.number if "stop" in handle.role else None
            return gestures.Pulling(place, self.grid, only, handle)
        if thing is None:
            self.choose(self.selection if shift else [])
            return gestures.Surrounding(place, self.grid)
        if shift:
            others = [each for each in self.selection if each is not thing]
            self.choose(others if thing in self.selection else [*others, thing])
            return Gesture(place, self.grid)
        if thing not in self.selection:
            self.choose([thing])
            if (handle := handles.handle_at(thing, at, self.viewport)) and handle.role == "stop":
                self.stop = handle.number
                return gestures.Pulling(place, self.grid, thing, handle)
        self.stop = None
        held = (
            self.selection if control else gestures.with_contents(self.selection, document.things)
        )
        return gestures.Moving(place, self.grid, held, thing, self.cell)

    def release(self, gesture: Gesture) -> None:
        if isinstance(gesture, gestures.Surrounding):
            self.surround(gesture.area)
            return
        draft, shapes = self.document.draft(), gesture.shapes()
        gesture.write(draft)
        is_new = isinstance(gesture, gestures.Adding)
        self.finish(draft, {t: shapes[t] for t in shapes if is_new or t in self.selection})

    def surround(self, area: Rect) -> None:
        """A box that has tiles in it takes the map's actors as letters, with them."""
        letters, things = self.document.letters, self.document.things
        inside = [t for t in things if gestures.is_inside(t, area) and not t.is_locked]
        block = letters and letters.block([*self.cells, *letters.cells_in(area)])
        if letters and block and {*block.tiles.values()} - letters.map.makers.keys():
            inside = [block, *(thing for thing in inside if not thing.cell)]
        self.choose(self.selection + inside)

    def finish(self, draft: Draft, shapes: dict[Thing, Shape]) -> None:
        """Write it, and select the things that now have these shapes."""
        document, version = self.document, self.document.version
        growth = Point(*growth_for(document.with_lone_letters(draft).cells)) * self.cell
        letters, before = document.letters, growing.placed_in(document)
        if growth.length and letters and all(map(letters.can_hold, draft.cells)):
            draft.shift(growing.moving_with(letters, document), growth)
        self.commit(draft.change())
        if document.version != version:
            if growth.length:
                growing.require_followed(document, before, growth)
            self.viewport.center += growth  # so that nothing seems to move
            shapes = {t: s.moved(growth) if growth.length else s for t, s in shapes.items()}
            self.cells = [cell for t in shapes if t.tiles for cell in self.cells_of(t, shapes[t])]
            latest = {(thing.name, thing.shape.points): thing for thing in document.things}
            wanted = [(thing.name, shape.points) for thing, shape in shapes.items()]
            self.chosen = [latest[key].path for key in wanted if key in latest]

    def cells_of(self, block: Thing, shape: Shape) -> list[Cell]:
        across, down = map(round, (shape.points[0] - block.shape.points[0]) / self.cell)
        return [(x + across, y + down) for x, y in block.tiles]

    # Commands

    def turn(self) -> None:
        """A quarter of a turn, about the middle of all that is selected."""
        draft, selection = self.document.draft(), self.selection
        about = reduce(Rect.joined, (thing.area() for thing in selection)).center
        held = gestures.with_contents(selection, self.document.things)
        shapes = {thing: turned(thing, about) for thing in held if not thing.cell}
        for thing, shape in shapes.items():
            draft.reshape(thing, shape)
        self.finish(draft, {thing: shapes[thing] for thing in selection if thing in shapes})

    def nudge(self, way: Point) -> None:
        only, draft = self.only, self.document.draft()
        by = way * (self.cell if any(thing.cell for thing in self.selection) else self.grid)
        if only and self.stop is not None and self.stop < len(only.shape.points):
            points = [tidy(p + by * (n == self.stop)) for n, p in enumerate(only.shape.points)]
            shapes = {only: only.shape._replace(points=tuple(points))}
        else:
            held = gestures.with_contents(self.selection, self.document.things)
            shapes = {thing: thing.shape.moved(by) for thing in held}
        for thing, shape in shapes.items():
            draft.reshape(thing, shape)
        self.finish(draft, {thing: shapes[thing] for thing in self.selection})

    def duplicate(self) -> None:
        """Tiles are copied at each click from then on, but for the player and its like."""
        if (block := self.block) and (letters := self.document.letters):
            lone = self.document.lone_letters()
            self.stamp = letters.block(c for c in block.tiles if block.tiles[c] not in lone)
            if not self.stamp:
                raise Refusal("only_one", name=letters.name_of(min(block.tiles.values())))
            self.choose([])
            self.tool = "stamp"
            return
        draft, selection, by = self.document.draft(), self.selection, Point(2, 2) * self.grids[0]
        if (letters := self.document.letters) and any(thing.cell for thing in selection):
            lone = self.document.lone_letters()
            others = [t for t in selection if not (t.cell and letters.letter_at(t.cell) in lone)]
            if not others:
                raise Refusal("only_one", name=selection[0].name)
            selection = others
            by = Point(*letters.way_to_room([t.cell for t in others if t.cell])) * self.cell
        shapes = {thing: thing.shape.moved(by) for thing in selection}
        for thing, shape in shapes.items():
            draft.add(thing, thing.slot, shape)
        self.finish(draft, shapes)

    def delete(self) -> None:
        draft, only = self.document.draft(), self.only
        if only and self.stop is not None and 2 < len(only.xy) > self.stop:
            draft.remove_stop(only, self.stop)
            self.commit(draft.change())
        else:
            for thing in self.selection:
                draft.remove(thing)
            self.finish(draft, {})
        self.stop = None

    def numbers(self) -> dict[str, Written]:
        """Those of the one thing that is selected. For a route, x and y are its chosen stop's."""
        if not (only := self.only) or not only.xy:
            return {}
        x, y = only.xy[min(self.stop or 0, len(only.xy) - 1)]
        return {"x": x, "y": y} | only.written

    def describe(self, name: str, text: str) -> None:
        """Give the level itself a name, a par or the like."""
        if detail := details_of(self.document).get(name):
            value = (
                text.strip()[:LONGEST_NAME] if isinstance(detail.value, str) else number_in(text)
            )
            if name == "par" and not isinstance(value, str) and value <= 0:
                raise Refusal("no_size", name=name)
            self.commit(detail.changed_to(value))

    def type_in(self, name: str, text: str) -> None:
        if not self.selection:
            self.describe(name, text)
            return
        text = text.strip().removesuffix("°") if name == TURN else text
        is_angle = name in self.numbers() and is_an_angle(name, self.numbers()[name])
        degrees = is_angle and DEGREES.fullmatch(text.strip())
        value = number_in(degrees[1] or degrees[2] if degrees else text)
        value = round(math.radians(value) if is_angle else value, 3)
        if only := self.only:
            points, number = list(only.shape.points), min(self.stop or 0, len(only.xy) - 1)
            if name in ("x", "y"):
                points[number] = points[number]._replace(**{name: value})
            shape = Shape(tuple(points), only.shape.numbers)
            shape, draft = (
                shape.but(**{name: value}) if name in only.written else shape,
                self.document.draft(),
            )
            draft.reshape(only, shape)
            self.finish(draft, {only: shape})

    def unlock(self, name: str) -> None:
        draft = self.document.draft()
        draft.unlock(self.numbers()[name])
        self.commit(draft.change())

    def change_levels(self, command: str) -> None:
        document, levels = self.document, Levels(self.document)
        level, count = document.setup.level, levels.count
        self.choose([])
        if command in ("previous", "next"):
            document.reload(set(), (level - 1 + (1 if command == "next" else -1)) % count + 1)
        elif command == "delete":
            self.commit(levels.deleted(), min(level, count - 1))
        elif command in ("earlier", "later"):
            other = level + (1 if command == "later" else -1)
            change: Change = levels.swapped(other - 1) if 1 <= other <= count else {}
            self.commit(change, other)
        else:
            try:
                self.commit(levels.added(is_empty=command == "new"), count + 1)
            except Refusal as refusal:  # a level that cannot start empty starts as a copy
                if refusal.sentence != "would_break" or command != "new":
                    raise
                self.change_levels("copy")
