"""What can make a mission unplayable. The `check` command asks."""

from collections.abc import Iterator

from entities.zenith.yard import ground_of
from lanterne import Point
from lanterne.rules import Fault, phrase

from . import levels, railway, village
from .levels import Mission
from .tuning import Tuning
from .words import WORDS


def faults(tuning: Tuning) -> Iterator[Fault]:
    for file, site in (("levels", levels), ("village", village), ("railway", railway)):
        for number, mission in enumerate(site.MISSIONS):
            for cause, where in faults_in(mission, tuning):
                yield Fault(cause, (f"{file}.MISSIONS", number, *where))


def faults_in(mission: Mission, tuning: Tuning) -> Iterator[Fault]:
    for index, prop in enumerate(mission.props):
        if prop.mistake:
            yield Fault(prop.mistake, ("props", index))
            return
        if min(*prop.area[2:], prop.height) <= 0:
            yield Fault("a prop needs a width, a depth and a height above 0", ("props", index))

    if not mission.objectives:
        yield Fault("the mission needs an objective", ("objectives",))
    for index, objective in enumerate(mission.objectives):
        names = [objective.name + ending for ending in ("", "_prompt", "_done")]
        if missing := [name for name in names if name not in WORDS["fr"]]:
            cause = phrase("words.py needs a sentence called {name}", repr(missing[0]))
            yield Fault(cause, ("objectives", index))

    yield from out_of_reach(mission, tuning)


def out_of_reach(mission: Mission, tuning: Tuning) -> Iterator[Fault]:
    start, radius = Point(*mission.start), tuning.player.radius
    blocks = tuple(block for prop in mission.props for block in prop.blocks)
    ground = ground_of(mission.yard, blocks, start)

    if not ground.fits(start, radius):
        yield Fault("the start is inside something, or outside the yard", ("start",))
        return
    for index, objective in enumerate(mission.objectives):
        if ground.shortfall(objective.place, radius) >= objective.radius:
            yield Fault("this objective cannot be reached", ("objectives", index))
    if ground.shortfall(mission.ammo, radius) >= tuning.ammo.reach:
        yield Fault("the ammunition cannot be reached", ("ammo",))
    beats = {("guards", index): beat for index, beat in enumerate(mission.guards)}
    for where, beat in [*beats.items(), (("officer",), mission.officer)]:
        if not beat.route:
            yield Fault("a route needs at least one point", where)
        elif any(ground.shortfall(stop, radius) > 0 for stop in beat.route):
            yield Fault("a stop of this route is inside something, or shut in", where)
