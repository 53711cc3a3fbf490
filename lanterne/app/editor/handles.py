"""What the pointer can take hold of: a thing, an edge, a stop of a route, or a cone's handle."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from lanterne.algorithms.geometry import Point, Rect, angle_between, clamp, heading
from lanterne.app.editor.things import TURN, Shape, Thing, tidy
from lanterne.app.editor.viewport import Viewport

GRIP = 8  # points round a handle or a line
OUTSIDE = 5  # points between an area and its handles: its inside is for moving it
SMALLEST = 18  # points across, for what has no size of its own
TURN_STEP = 15  # degrees
ROOMY = 0.3  # an area that is more than this part of the level is held only by its edge


class Handle(NamedTuple):
    role: str  # "stop", "new stop", "edge", "radius", "reach", "cone" or TURN
    at: Point  # on the screen
    number: int = 0  # of the stop
    side: Point = Point(0, 0)  # of the edge: -1, 0 or 1 each way


def segments(thing: Thing, shape: Shape) -> list[tuple[Point, Point]]:
    points = [*shape.points, *shape.points[:1] * (thing.is_closed and len(shape.points) > 2)]
    return list(itertools.pairwise(points))


def facing(shape: Shape) -> float:
    return (shape.points[1] - shape.points[0]).angle if len(shape.points) > 1 else 0


def has_cone(shape: Shape) -> bool:
    return {"reach", "cone"} <= shape.numbers.keys()


def handles_of(thing: Thing, shape: Shape, viewport: Viewport) -> Iterator[Handle]:
    first, numbers, seen = shape.points[0], shape.numbers, viewport.on_screen
    if thing.kind == "route":
        yield from (Handle("stop", seen(point), n) for n, point in enumerate(shape.points))
        for number, (start, end) in enumerate(segments(thing, shape) if thing.stops else [], 1):
            if start.distance_to(end) * viewport.scale > 5 * GRIP:
                yield Handle("new stop", seen((start + end) / 2), number)
    if thing.turns_freely:
        box = outline_of(thing, shape, viewport)
        arm = math.hypot(box.width, box.height) / 2 + 4 * GRIP
        yield Handle(TURN, box.center + heading(math.radians(numbers[TURN])) * arm)
    if thing.kind == "area" and not thing.tiles:
        box = viewport.box(thing.area(shape)).grown(OUTSIDE)
        for side in (Point(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y):
            yield Handle(
                "edge", box.center + (side.x * box.width / 2, side.y * box.height / 2), 0, side
            )
    if "radius" in numbers:
        yield Handle("radius", seen(first + (numbers["radius"], 0)))
    if "reach" in numbers:  # beside the route, which has handles of its own
        turn = numbers.get("cone", 1) / 2
        yield Handle("reach", seen(first + heading(facing(shape) - turn / 2) * numbers["reach"]))
    if has_cone(shape):
        edge = heading(facing(shape) + numbers["cone"] / 2)
        yield Handle("cone", seen(first + edge * numbers["reach"] * 0.75))


def handle_at(thing: Thing, at: Point, viewport: Viewport) -> Handle | None:
    """All along an area's edge is as good as its handle."""
    box = viewport.box(thing.area())
    if thing.kind == "area" and not thing.tiles and box.grown(OUTSIDE + GRIP).contains(at):
        inner = box.grown(-min(3, box.width / 8, box.height / 8))
        side = Point(
            (at.x > inner.right) - (at.x < inner.x), (at.y > inner.bottom) - (at.y < inner.y)
        )
        return Handle("edge", at, side=side) if side.length else None
    near = [h for h in handles_of(thing, thing.shape, viewport) if h.at.distance_to(at) <= GRIP]
    return min(near, key=lambda handle: handle.at.distance_to(at), default=None)


def outline_of(thing: Thing, shape: Shape, viewport: Viewport) -> Rect:
    box = viewport.box(thing.area(shape))
    return box.grown(max(SMALLEST - max(box.width, box.height), 0) / 2)


def thing_under(things: list[Thing], at: Point, viewport: Viewport) -> Thing | None:
    """The smallest. A stop comes before a line, and a line before a large area."""
    hits = []
    whole = (
        viewport.room.width * viewport.room.height * (viewport.scale / viewport.whole_scale) ** 2
    )
    for thing in things:
        box = outline_of(thing, thing.shape, viewport)
        size = box.width * box.height
        if not box.grown(GRIP).contains(at):
            continue
        if thing.kind == "route":
            ends = [[*map(viewport.on_screen, pair)] for pair in segments(thing, thing.shape)]
            is_on_a_stop = any(
                viewport.on_screen(p).distance_to(at) <= GRIP for p in thing.shape.points
            )
            if is_on_a_stop or any(gap(at, *pair) <= GRIP / 2 for pair in ends):
                hits.append((False, 0.0 if is_on_a_stop else SMALLEST**2 * 2.0, 0.0, thing))
        elif box.grown(3).contains(at) and not (
            size > ROOMY * whole and box.grown(-GRIP).contains(at)
        ):
            hits.append((thing.is_locked, round(size), box.center.distance_to(at), thing))
    return min(hits, key=lambda hit: hit[:3])[3] if hits else None


def gap(point: Point, start: Point, end: Point) -> float:
    along, to_point = end - start, point - start
    part = (to_point.x * along.x + to_point.y * along.y) / (along.length**2 or 1)
    return point.distance_to(start + along * clamp(part))


def snapped(place: Point, grid: float) -> Point:
    return tidy(Point(round(place.x / grid) * grid, round(place.y / grid) * grid))


def pulled(thing: Thing, handle: Handle, start: Point, end: Point, grid: float) -> Shape:
    """The thing's shape, once its handle has been dragged from one place to another."""
    shape, first = thing.shape, thing.shape.points[0]
    points, number = list(shape.points), handle.number
    if handle.role == "stop":
        points[number] = snapped(points[number] + end - start, grid)
    elif handle.role == "new stop":
        points.insert(number, snapped(end, grid))
    elif handle.role == "edge":
        area, by, side = thing.area(), end - start, handle.side
        low, high = snapped(by + area[:2], grid), snapped(by + (area.right, area.bottom), grid)
        least = min(grid, area.width, area.height)  # so it never comes to have no size
        left = min(low.x, area.right - least) if side.x < 0 else area.x
        top = min(low.y, area.bottom - least) if side.y < 0 else area.y
        right = max(high.x, left + least) if side.x > 0 else area.right
        bottom = max(high.y, top + least) if side.y > 0 else area.bottom
        return thing.with_area(Rect(left, top, right - left, bottom - top))
    elif handle.role == TURN:
        degrees = math.degrees((end - thing.area().center).angle)
        return shape.but(**{TURN: round(degrees / TURN_STEP) * TURN_STEP % 360})
    elif handle.role == "cone":
        angle = abs(angle_between(facing(shape), (end - first).angle))
        return shape.but(cone=math.radians(max(round(math.degrees(2 * angle)), 5)))
    else:
        return shape.but(**{handle.role: max(round(end.distance_to(first) / grid), 1) * grid})
    return shape._replace(points=tuple(points))
