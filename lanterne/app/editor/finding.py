"""Finds what a level places: in the syntax of its files, and then in the cast that they made.

A pair of numbers is a place, four are an area, and a list of places may be a route. Only what was
read as the level was set up counts, and of that only what the cast was made with.
"""

import ast
import dataclasses
import inspect
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path as File
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.app.editor import others
from lanterne.app.editor.reading import At, Files, name_of, parameters_of
from lanterne.app.editor.source import Source
from lanterne.app.editor.things import TURN, Path, Shape, Slot, Thing, Written
from lanterne.rules.body import Body
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

LOOKS = ("build", "draw", "react", "xray", "build_poster", "dress_page", "place_canvas")
NOT_PLACES = re.compile(r"size|scale|colou?r|tint|veloc|speed|offset|range|direction|palette")
ROUTES = re.compile(r"(route|path|road|beat|waypoint|stop|track)s?$")
MOST_LOOKED_AT = 50_000  # values, among those that the cast holds
MOST_COMPUTED = 500  # entities that are marked as locked


class Finder:
    def __init__(self, files: Files, game: Game) -> None:
        self.files, self.game = files, game
        self.hints = game.level_shapes if isinstance(game.level_shapes, dict) else {}
        self.things: list[Thing] = []
        self.slots: list[Slot] = []
        self.by_level: dict[str, At] = {}  # the lists that have an item for each level
        self.items: dict[str, Any] = {}  # and their values
        self.seen: set[ast.AST] = set()
        self.here: set[ast.AST] = set(files.record.ran)  # all that this level was read from
        self.is_here, self.level_at = (
            True,
            0,
        )  # where in a path its level's number is, if it has one
        self.used = pairs_in(game)
        self.bodies = {place: each for each in reversed(game.cast) if (place := place_of(each))}
        fixed = [p for p in self.bodies if getattr(self.bodies[p], "parallax", 1) != 1]
        self.on_the_screen = set(fixed) if game._kit_camera else set()  # and not in the level
        self.find()

    def find(self) -> None:
        self.visit_choices()
        classes = self.files.classes
        for source in dict.fromkeys(each.source for each in classes):
            methods = [line for each in classes if each.source is source for line in each.node.body]
            self.find_in(source, [*methods, *source.tree.body])
        self.tell_apart()
        others.visit_other_modes(self)
        self.slots += others.lists_left_out(self)

    def may_be_places(self, name: str) -> bool:
        return not NOT_PLACES.search(name) and self.hints.get(name, "") is not None

    def find_in(self, source: Source, functions: list[ast.stmt]) -> None:
        rules = [f for f in functions if isinstance(f, ast.FunctionDef) and f.name not in LOOKS]
        record = self.files.record
        nodes = [node for function in rules for node in ast.walk(function)]
        nodes = [node for node in nodes if node in record.ran]
        used = record.used.keys() | map(id, vars(self.game).values())
        statements: dict[Any, ast.Expr] = {n.value: n for n in nodes if isinstance(n, ast.Expr)}
        adds = {call.args[0]: line for call, line in statements.items() if is_an_add(call)}
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for index, call in enumerate(
            sorted(calls, key=lambda node: (node.lineno, node.col_offset))
        ):
            kind = self.files.class_of(At(source, call))
            if kind and issubclass(kind, GameEntity):
                name, line = spaced(kind.__name__), adds.get(call)
                slot = Slot(("add", index), name, source, line, key=("add",)) if line else None
                self.confirmed(At(source, call), (kind.__name__, index), name, slot)
        for index, node in enumerate(nodes):
            if isinstance(node, ast.For) and isinstance(node.iter, ast.List | ast.Tuple):
                made = [self.files.class_of(At(source, n)) for n in ast.walk(node) if n in calls]
                name = next((spaced(kind.__name__) for kind in made if kind), "place")
                self.confirmed(At(source, node.iter), ("for", index), name + "s")
            elif (
                isinstance(node, ast.Assign)
                and isinstance(node.value, ast.List)
                and node.value.elts
            ):
                name = name_of(At(source, node.targets[0]))
                self.confirmed(At(source, node.value), (name,), name.lower())
            elif (there := self.files.definition(At(source, node))) and (
                id(record.values.get(node, node)) in used and there.node not in self.seen
            ):
                name = name_of(At(source, node))
                self.confirmed(there, (name,), name.lower())

    def tell_apart(self) -> None:
        """Two files may each have a START. If one is this mode's own, the other is another's."""
        in_play, things = self.files.in_play, self.things
        firsts: dict[Path, Thing] = {}
        for thing in sorted(things, key=lambda each: each.source.path.stem not in in_play):
            first = firsts.setdefault(thing.path, thing)
            if first.source is not thing.source:
                is_anothers = first.source.path.stem in in_play
                thing.is_here &= not is_anothers or thing.source.path.stem in in_play
                thing.path = (thing.source.path.stem, *thing.path)

    def confirmed(self, at: At, path: Path, name: str, slot: Slot | None = None) -> None:
        """What the cast was not made with is in another level, or is no place at all."""
        things, slots = len(self.things), len(self.slots)
        self.visit(at, path, name, slot)
        new = self.things[things:]
        is_empty_list = not new and isinstance(at.node, ast.List) and not at.node.elts
        is_used = any(point in self.used for thing in new for point in thing.shape.points)
        if not (is_used or (is_empty_list and str(path[0]).isupper())):
            del self.things[things:], self.slots[slots:]

    def visit_choices(self) -> None:
        """`LEVELS[self.level - 1]`, `ROUTES[: self.level]`, or `MAPS[self.setup.mode]`."""
        written, game = self.files.written, self.game
        choices = list(self.files.record.choices(game.level, game.setup.mode))
        # In ROOMS[mode][level], the inner list must come before all that holds it.
        choices.sort(key=lambda each: -written.get(id(each[0]), [""])[0].count(" "))
        for items, keys, is_by_level in choices:
            if id(items) in written:
                self.visit_items(items, keys, is_by_level)
            else:  # code has put the list together, from items that may be written somewhere
                for name, at in filter(None, (written.get(id(items[key])) for key in keys)):
                    self.confirmed(at, (name,), name.split()[0].lower())

    def visit_items(self, items: Any, keys: list[Any], is_by_level: bool) -> None:
        """Those of the other levels are only models, for the palette."""
        name, at = self.files.written[id(items)]
        if at.node in self.seen or isinstance(at.node, ast.Call):
            return
        self.seen.add(at.node)
        if is_by_level and not isinstance(items, dict):
            self.by_level[name], self.items[name] = at, items
        parts, word = self.files.parts_of(at, items), name.split()[0].lower()
        self.level_at = 1
        for key in sorted(parts, key=lambda key: key not in keys):  # they may share something
            self.is_here = key in keys
            if self.is_here or is_by_level:
                self.visit(parts[key][0], (name, key), word, is_inner=self.is_sliced(items))
        self.is_here, self.level_at = True, 0

    def is_sliced(self, items: Any) -> bool:
        return any(isinstance(each[2], slice) for each in self.files.record.lookups[id(items)])

    def visit(
        self, at: At, path: Path, name: str, slot: Slot | None = None, is_inner: bool = False
    ) -> None:
        """`slot` is the list that it is an item of."""
        item, at = at, self.files.followed(at)
        if self.is_here:
            self.here.add(at.node)
        if at.node in self.seen or not self.may_be_places(name):
            return
        self.seen.add(at.node)
        node, slot = at.node, slot if item == at else None
        if thing := self.geometry(at, path, name, slot is not None or is_inner):
            thing.node, thing.slot = node, slot
            self.keep(thing)
        elif isinstance(node, ast.Call) and self.files.class_of(at):
            self.visit_call(at, path, name, slot)
        elif isinstance(node, ast.Dict):
            for key, value in self.files.entries(at).items():
                self.visit(value, (*path, key), key.lower())
        elif isinstance(node, ast.List | ast.Tuple):
            own = self.slot_of(at, path, name)
            self.slots += [own] if own and self.is_here else []
            for index, part in enumerate(node.elts):
                self.visit(at.inner(part), (*path, index), name, own, is_inner=True)

    def slot_of(self, at: At, path: Path, name: str) -> Slot | None:
        """None for a list that has no brackets, or has an item in brackets of its own."""
        source, (start, end) = at.source, at.source.span(at.node)
        ends = [start + 1, *(n for item in at.node.elts for n in source.span(item)), end - 1]
        gaps = [source.text[a:b] for a, b in zip(ends[::2], ends[1::2], strict=True)]
        if ends != sorted(ends) or any("(" in re.sub("#.*", "", gap) for gap in gaps):
            return None
        key = path[: self.level_at] + path[self.level_at + 1 :] if self.level_at else path
        return Slot(path, name, source, at.node, key, has_an_ending=self.hints.get(name) == "steps")

    def geometry(self, at: At, path: Path, name: str, is_an_item: bool) -> Thing | None:
        """The place, the area or the route that this is, if it is one."""
        numbers, hint = self.files.numbers(at), self.hints.get(name, "")
        words = [part for part in getattr(at.node, "elts", []) if isinstance(part, ast.Constant)]
        word = next((part.value for part in words if isinstance(part.value, str)), "")
        known = [number for number in numbers if number]
        is_whole = len(known) == len(numbers) or (is_an_item and word)  # as in ("coin", 10, 20)
        thing = Thing(
            path, word or singular(name), "place", Shape((), {}), at.source, at.node.lineno
        )
        if is_whole and len(known) in ((2, 3, 4) if is_an_item else (2, 4)):
            thing.xy = [(known[0], known[1])]
            if len(known) == 4:
                thing.kind, thing.sides = "area", self.sides
                thing.written = dict(zip(self.sides, known[2:], strict=True))
            elif len(known) == 3:
                thing.written = {"radius" if hint == "discs" else "size": known[2]}
            return thing
        stops = [self.files.numbers(at.inner(part)) for part in getattr(at.node, "elts", [])]
        is_a_line = hint in ("line", "loop", "ends") or (
            not hint and ROUTES.search(name) and (is_an_item or not self.is_plural_list(name))
        )
        if is_a_line and stops and all(len(stop) == 2 and all(stop) for stop in stops):
            thing.kind, thing.xy = "route", [(x, y) for x, y in stops if x and y]
            thing.stops = None if hint == "ends" else self.slot_of(at, path, name)
            thing.is_closed = hint == "loop" or (not hint and bool(re.search("route|beat", name)))
            return thing
        return None

    @staticmethod
    def is_plural_list(name: str) -> bool:
        """PATHS = [(1, 2), (3, 4)] would be two places."""
        return name.endswith("s") and not name.endswith(("stops", "waypoints"))

    @property
    def sides(self) -> tuple[str, str]:
        return ("width", "height") if self.game.canvas_size else ("width", "depth")

    def visit_call(self, at: At, path: Path, name: str, slot: Slot | None) -> None:
        """`Beat(route, reach=90)` is one thing. `Level(start=…, walls=…)` holds many."""
        kind, given = self.files.class_of(at), self.files.arguments(at)
        assert kind
        is_entity = issubclass(kind, GameEntity)
        values = {n: self.files.followed(given[n]) for n in given if not NOT_PLACES.search(n)}
        parts = {n: t for n in values if (t := self.geometry(values[n], path, n, False))}
        lists = [n for n in values if isinstance(values[n].node, ast.List) and n not in parts]
        numbers = {n: number for n in given if (number := self.files.number(given[n]))}
        first, thing = next(iter(parts), ""), None
        if {"x", "y"} <= numbers.keys():
            thing = Thing(path, "", "place", Shape((), {}), at.source, at.node.lineno)
            thing.xy, first = [(numbers.pop("x"), numbers.pop("y"))], ""
        elif parts and (first == next(iter(given)) if is_entity else len(parts) + len(lists) == 1):
            thing = parts[first] if values[first].node not in self.seen else None
            slot = slot if values[first] == given[first] else None
        if thing:
            self.seen.update([values[first].node] if first else [])
            words = [
                each.node.value for each in given.values() if isinstance(each.node, ast.Constant)
            ]
            word = "" if is_entity else next((w for w in words if isinstance(w, str)), "")
            thing.name = word or (spaced(kind.__name__) if is_entity else singular(name))
            thing.node = slot.node if slot and isinstance(slot.node, ast.stmt) else at.node
            thing.slot, thing.source, thing.line = slot, at.source, at.node.lineno
            if is_entity and first and self.files.definition(given[first]):
                thing.path, thing.name = (name_of(given[first]),), name_of(given[first]).lower()
                thing.source, thing.line = values[first].source, values[first].node.lineno
            self.add_numbers(thing, numbers, at, given.get("size"))
            self.keep(thing)
            self.slots += [slot] if slot and slot.node is thing.node else []
        for field, value in given.items():
            own_name = name_of(value) if is_entity and self.files.definition(value) else ""
            self.visit(
                value, (own_name,) if own_name else (*path, field), (own_name or field).lower()
            )

    def add_numbers(
        self, thing: Thing, numbers: dict[str, Written], at: At, size: At | None
    ) -> None:
        for name, usual in parameters_of(self.files.class_of(at)).items():
            if type(usual) in (int, float) and name not in self.files.arguments(at):
                numbers[name] = Written(usual, at.source, None, call=at.node)
        kind = self.files.class_of(at)
        if not self.game.canvas_size and can_turn(kind) and TURN not in self.files.arguments(at):
            numbers[TURN] = Written(getattr(kind, TURN), at.source, None, call=at.node)
        if size and len(sides := self.files.numbers(size)) in (2, 3) and sides[0] and sides[1]:
            numbers |= {self.sides[0]: sides[0], self.sides[1]: sides[1]}
        thing.written = thing.written | {n: numbers[n] for n in numbers if n not in thing.written}
        for sides_named in (self.sides, ("w", "h")):
            if thing.kind == "place" and set(sides_named) <= thing.written.keys():
                place = Point(*(number.value for number in thing.xy[0]))
                thing.kind, thing.sides = "area", sides_named
                thing.is_centered = isinstance(self.bodies.get(place), Body)

    def keep(self, thing: Thing) -> None:
        points = tuple(Point(x.value, y.value) for x, y in thing.xy)
        thing.shape = Shape(points, {name: each.value for name, each in thing.written.items()})
        thing.is_here = self.is_here
        if thing.kind == "place":
            thing.size = size_of(self.bodies.get(points[0]))
        is_the_canvas = thing.area() == (0, 0, *(self.game.canvas_size or ()))
        if not (is_the_canvas or points[0] in self.on_the_screen):
            self.things.append(thing)

    def computed(self, placed: set[Point]) -> Iterator[Thing]:
        """The entities that code has placed, such as a loop. They are shown, and locked."""
        placed = placed | self.on_the_screen | {Point(0, 0)}  # there, the darkness has no place
        places = [place for place in self.bodies if place not in placed]
        alike = Counter(type(self.bodies[place]) for place in places)
        for place in sorted(places, key=lambda at: alike[type(self.bodies[at])])[:MOST_COMPUTED]:
            entity = self.bodies[place]
            file, line = File(entity.added_at[0]), entity.added_at[1]
            name, shape = spaced(type(entity).__name__), Shape((place,), {})
            thing = Thing(("cast", entity._kit.key), name, "place", shape, Source(file, b""), line)
            thing.size = size_of(entity)
            yield thing


def can_turn(kind: Any) -> bool:
    """Its class takes `rotation_z=`, as an actor does unless its `__init__` is its own."""
    is_an_actor = type(getattr(kind, TURN, None)) in (int, float)
    return is_an_actor and bool(inspect.getfullargspec(kind.__init__).varkw)


def is_an_add(node: ast.expr) -> Any:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "add" and node.args


def place_of(entity: GameEntity) -> Point | None:
    place = getattr(entity.state, "place", None)
    place = (entity.x, entity.y) if place is None and isinstance(entity, Body) else place
    return Point(*place) if isinstance(place, tuple) and len(place) == 2 else None


def size_of(entity: GameEntity | None) -> Point:
    return Point(*entity._kit_box()[2:]) if isinstance(entity, Body) else Point(0, 0)


def pairs_in(game: Game) -> set[tuple[float, float]]:
    """Any two numbers that stand side by side in what the cast was made with, or the game keeps."""
    own = [value for name, value in vars(game).items() if name not in game._kit_names]
    to_see: list[Any] = [*own, *(each.made_with for each in game.cast), *map(place_of, game.cast)]
    pairs = set()
    for index, value in enumerate(to_see):
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            value = [getattr(value, each.name, None) for each in dataclasses.fields(value)]
        value = [*value.values()] if isinstance(value, dict) else value
        if isinstance(value, list | tuple) and index < MOST_LOOKED_AT:
            numbers = [part for part in value[:6] if isinstance(part, int | float)]
            pairs |= set(itertools.pairwise(numbers))
            to_see += [part for part in value if not isinstance(part, int | float | str)]
    return pairs


def spaced(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", class_name).lower()


def singular(name: str) -> str:
    name = name.replace("_", " ")
    return re.sub(
        r"(?<=[^s])s$", "", re.sub(r"(?<=ss)es$|(?<=[xh])es$", "", re.sub("ies$", "y", name))
    )
