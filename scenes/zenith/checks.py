"""What can make a mission unplayable. The `check` command asks."""

from collections.abc import Iterator
from types import ModuleType

from entities.zenith.yard import ground_of
from lanterne import Point
from lanterne.rules import Fault, phrase

from . import levels, railway, village
from .tuning import Tuning
from .words import WORDS


def faults(tuning: Tuning) -> Iterator[Fault]:
    for file, site in (("levels", levels), ("village", village), ("railway", railway)):
        for cause, (name, *rest) in faults_in(site, tuning):
            yield Fault(cause, (f"{file}.{name}", *rest))


def faults_in(site: ModuleType, tuning: Tuning) -> Iterator[Fault]:
    for index, prop in enumerate(site.PROPS):
        if prop.mistake:
            yield Fault(prop.mistake, ("PROPS", index))
            return
        if min(*prop.area[2:], prop.height) <= 0:
            yield Fault("a prop needs a width, a depth and a height above 0", ("PROPS", index))

    if not site.OBJECTIVES:
        yield Fault("the mission needs an objective", ("OBJECTIVES",))
    for index, objective in enumerate(site.OBJECTIVES):
        names = [objective.name + ending for ending in ("", "_prompt", "_done")]
        if missing := [name for name in names if name not in WORDS["fr"]]:
            cause = phrase("words.py needs a sentence called {name}", repr(missing[0]))
            yield Fault(cause, ("OBJECTIVES", index))

    yield from out_of_reach(site, tuning)


def out_of_reach(site: ModuleType, tuning: Tuning) -> Iterator[Fault]:
    start, radius = Point(*site.START), tuning.player.radius
    blocks = tuple(block for prop in site.PROPS for block in prop.blocks)
    ground = ground_of(site.YARD, blocks, start)

    if not ground.fits(start, radius):
        yield Fault("the start is inside something, or outside the yard", ("START",))
        return
    for index, objective in enumerate(site.OBJECTIVES):
        if ground.shortfall(objective.place, radius) >= objective.radius:
            yield Fault("this objective cannot be reached", ("OBJECTIVES", index))
    if ground.shortfall(site.AMMO, radius) >= tuning.ammo.reach:
        yield Fault("the ammunition cannot be reached", ("AMMO",))
    beats = {("GUARDS", index): beat for index, beat in enumerate(site.GUARDS)}
    for where, beat in [*beats.items(), (("OFFICER",), site.OFFICER)]:
        if not beat.route:
            yield Fault("a route needs at least one point", where)
        elif any(ground.shortfall(stop, radius) > 0 for stop in beat.route):
            yield Fault("a stop of this route is inside something, or shut in", where)
