"""What the pointer does between a press and its release. Places are in the level's own units."""

import math

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.app.editor import handles
from lanterne.app.editor.changes import Draft, Kind
from lanterne.app.editor.handles import Handle, snapped
from lanterne.app.editor.letters import Letters
from lanterne.app.editor.things import Shape, Thing


class Gesture:
    def __init__(self, start: Point, grid: float) -> None:
        self.start = self.end = start
        self.grid = grid
        self.is_a_drag = False  # or else only a click, so far

    def move_to(self, place: Point) -> None:
        self.end = place

    def shapes(self) -> dict[Thing, Shape]:
        """The things that it holds, as they would be if it ended now."""
        return {}

    def write(self, draft: Draft) -> None:
        for thing, shape in self.shapes().items():
            if shape != thing.shape:
                draft.reshape(thing, shape)


class Moving(Gesture):
    def __init__(
        self, start: Point, grid: float, things: list[Thing], held: Thing, cell: float
    ) -> None:
        """`cell` is the side of a text map's: its actors move by whole ones."""
        super().__init__(start, grid)
        self.things, self.held = things, held
        self.cell = cell if any(thing.cell for thing in things) else 0

    @property
    def by(self) -> Point:
        by, anchor = self.end - self.start, self.held.shape.points[0]
        if not self.is_a_drag:
            return Point(0, 0)
        if self.cell:
            return snapped(by, self.cell)
        to = snapped(anchor + by, self.grid) - anchor  # along one axis, the other is left alone
        return Point(*(new * (abs(raw) >= self.grid / 2) for new, raw in zip(to, by, strict=True)))

    def shapes(self) -> dict[Thing, Shape]:
        by = self.by
        return {thing: thing.shape.moved(by) if by.length else thing.shape for thing in self.things}


class Pulling(Gesture):
    def __init__(self, start: Point, grid: float, thing: Thing, handle: Handle) -> None:
        super().__init__(start, grid)
        self.thing, self.handle = thing, handle

    def shapes(self) -> dict[Thing, Shape]:
        if not self.is_a_drag and self.handle.role != "new stop":
            return {self.thing: self.thing.shape}
        return {
            self.thing: handles.pulled(self.thing, self.handle, self.start, self.end, self.grid)
        }

    def write(self, draft: Draft) -> None:
        is_new = self.handle.role == "new stop"
        draft.reshape(self.thing, self.shapes()[self.thing], self.handle.number if is_new else None)


class Adding(Gesture):
    """A click puts one down. A drag draws an area, or a route from its first stop to its second."""

    def __init__(self, start: Point, grid: float, kind: Kind) -> None:
        super().__init__(start, grid)
        self.kind = kind

    def shapes(self) -> dict[Thing, Shape]:
        model, grid = self.kind.model, self.grid
        start, end, area = snapped(self.start, grid), snapped(self.end, grid), model.area()
        is_drawn = self.is_a_drag and start != end
        if model.kind == "area" and is_drawn:
            thin = min(
                area.width, area.height
            )  # a drag along a line makes a wall as thick as its model
            width, height = abs(end.x - start.x) or thin, abs(end.y - start.y) or thin
            shape = model.with_area(Rect(min(start.x, end.x), min(start.y, end.y), width, height))
        elif model.kind == "route" and model.stops:
            along = model.shape.points[:2][-1] - model.shape.points[0]
            inward = min(start + along, start - along, key=area.center.distance_to)
            shape = model.shape._replace(points=(start, end if is_drawn else snapped(inward, grid)))
        else:
            first = model.shape.points[0]
            shape = model.shape.moved(snapped(self.end + first - area.center, grid) - first)
        return {model: shape}

    def write(self, draft: Draft) -> None:
        draft.add(self.kind.model, self.kind.slot, self.shapes()[self.kind.model], is_fresh=True)


class Painting(Gesture):
    def __init__(self, start: Point, letters: Letters, letter: str, fills: bool) -> None:
        """With `fills`, it paints the whole rectangle from its first cell to its last."""
        super().__init__(start, letters.map.cell.x)
        self.letters, self.letter, self.fills = letters, letter, fills
        self.cells: dict[Cell, str] = {}
        self.move_to(start)

    def move_to(self, place: Point) -> None:
        cell_at, steps = (
            self.letters.map.cell_at,
            math.ceil(2 * place.distance_to(self.end) / self.grid),
        )
        if self.fills:
            (left, right), (top, bottom) = map(
                sorted, zip(cell_at(self.start), cell_at(place), strict=True)
            )
            cells = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            self.cells = {}
        else:  # a quick hand skips cells
            cells = [
                cell_at(self.end + (place - self.end) * (n / (steps or 1)))
                for n in range(steps + 1)
            ]
        self.cells |= dict.fromkeys(filter(self.letters.can_hold, cells), self.letter)
        self.end = place

    def write(self, draft: Draft) -> None:
        draft.cells |= self.cells


class Stamping(Painting):
    """A copy of some tiles follows the pointer, by its middle."""

    def __init__(self, start: Point, letters: Letters, block: Thing) -> None:
        self.block = block
        super().__init__(start, letters, "", fills=False)

    def move_to(self, place: Point) -> None:
        across, down = map(round, (place - self.block.area().center) / self.grid)
        self.cells = {(x + across, y + down): each for (x, y), each in self.block.tiles.items()}
        self.end = place


class Surrounding(Gesture):
    """A box, drawn round the things to select."""

    @property
    def area(self) -> Rect:
        return Rect(*self.start, 0, 0).joined(Rect(*self.end, 0, 0))


def is_inside(thing: Thing, area: Rect) -> bool:
    corners = thing.area().corners if thing.kind == "area" else thing.shape.points
    return all(area.grown(1e-6).contains(corner) for corner in corners)


def with_contents(things: list[Thing], everything: list[Thing]) -> list[Thing]:
    """An area carries what stands wholly inside it, as a barn does its hay."""
    areas = [thing.area() for thing in things if thing.kind == "area" and not thing.tiles]
    free = [each for each in everything if not each.is_locked and each not in things]
    return things + [
        each for each in free if any(each.area() != a and is_inside(each, a) for a in areas)
    ]
