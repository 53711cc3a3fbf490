"""What can make the farm unplayable. The `check` command asks."""

from collections.abc import Iterator

from entities.zenith.yard import KINDS, ground_of
from kit.algorithms.geometry import Point
from kit.loading.errors import suggest
from kit.loading.problems import Fault

from . import levels
from .tuning import Tuning
from .words import WORDS


def faults(tuning: Tuning) -> Iterator[Fault]:
    for index, prop in enumerate(levels.PROPS):
        if prop.kind not in KINDS:
            advice = suggest(prop.kind, KINDS)
            yield Fault(f"there is no prop called {prop.kind!r}: {advice}", ("PROPS", index))
            return
        if min(*prop.area[2:], prop.height) <= 0:
            yield Fault("a prop needs a width, a depth and a height above 0", ("PROPS", index))

    if not levels.OBJECTIVES:
        yield Fault("the mission needs an objective", ("OBJECTIVES",))
    for index, objective in enumerate(levels.OBJECTIVES):
        names = [objective.name + ending for ending in ("", "_prompt", "_done")]
        if missing := [name for name in names if name not in WORDS["fr"]]:
            yield Fault(f"words.py needs a sentence called {missing[0]!r}", ("OBJECTIVES", index))

    yield from out_of_reach(tuning)


def out_of_reach(tuning: Tuning) -> Iterator[Fault]:
    start, radius = Point(*levels.START), tuning.player.radius
    blocks = tuple(block for prop in levels.PROPS for block in prop.blocks)
    ground = ground_of(levels.YARD, blocks, start)

    if not ground.fits(start, radius):
        yield Fault("the start is inside something, or outside the yard", ("START",))
        return
    for index, objective in enumerate(levels.OBJECTIVES):
        if ground.shortfall(objective.place, radius) >= objective.radius:
            yield Fault("this objective cannot be reached", ("OBJECTIVES", index))
    if ground.shortfall(levels.AMMO, radius) >= tuning.ammo.reach:
        yield Fault("the ammunition cannot be reached", ("AMMO",))
    beats = {("GUARDS", index): beat for index, beat in enumerate(levels.GUARDS)}
    for where, beat in [*beats.items(), (("OFFICER",), levels.OFFICER)]:
        if not beat.route:
            yield Fault("a route needs at least one point", where)
        elif any(ground.shortfall(stop, radius) > 0 for stop in beat.route):
            yield Fault("a stop of this route is inside something, or shut in", where)
