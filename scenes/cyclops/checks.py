"""What can make the island unplayable. The `check` command asks."""

from collections.abc import Iterator

import numpy as np

from entities.cyclops.landscape import AREA, ground_of, landscape_of
from lanterne import Point
from lanterne.rules import Fault, phrase

from . import dawn, evening, levels, night
from .tuning import Tuning

WIDTHS = dict.fromkeys(("coast", "path", "jetty", "sheep"), 2)
WIDTHS |= dict.fromkeys(("olives", "cypresses", "boulders", "columns"), 3)


def faults(tuning: Tuning) -> Iterator[Fault]:
    for name, width in WIDTHS.items():
        for index, item in enumerate(getattr(levels.ISLAND, name)):
            if not isinstance(item, tuple) or len(item) != width:
                cause = phrase(
                    "each of {name} needs {count} numbers in round brackets, not {text}",
                    name,
                    width,
                    repr(item),
                )
                yield Fault(cause, ("ISLAND", name, index))
                return
    coast, room = levels.ISLAND.coast, AREA.grown(-3)
    if len(coast) < 3 or not all(room.contains(Point(*place)) for place in coast):
        cause = phrase("the coast needs 3 points or more, all within {reach}", f"±{room.right:g}")
        yield Fault(cause, ("ISLAND", "coast"))
        return
    yield from in_the_sea()
    ground = ground_of(levels.ISLAND, levels.START)
    shortfall = ground.shortfall
    hero, giant = tuning.player.radius, tuning.giant.radius
    if not ground.fits(Point(*levels.START), hero):
        yield Fault("the start is in the sea, or inside something", ("levels.START",))
    elif shortfall(levels.PROVISIONS, hero) >= tuning.quest.pick_up:
        yield Fault("the provisions cannot be reached", ("levels.PROVISIONS",))
    elif shortfall(levels.ZONE, hero) >= tuning.quest.zone_radius:
        yield Fault("the boarding zone cannot be reached", ("ZONE",))
    elif shortfall(levels.GIANT, giant) > 1 or shortfall(levels.ZONE, giant) > tuning.giant.reach:
        yield Fault("the giant has no way wide enough from his bed to the jetty", ("levels.GIANT",))
    for file, site in (("night", night), ("dawn", dawn), ("evening", evening)):
        for name in ("START", "PROVISIONS", "STAKE", "ROPES"):
            given = getattr(site, name, [])  # one place, or a list of them
            if any(shortfall(at, hero) > 1 for at in np.reshape(given, (-1, 2)).tolist()):
                yield Fault("this cannot be reached", (f"{file}.{name}",))


def in_the_sea() -> Iterator[Fault]:
    island = levels.ISLAND
    places: dict[tuple[str | int, ...], tuple[float, ...]] = {
        ("ISLAND", name, index): place
        for name in ("sheep", "olives", "cypresses", "columns")
        for index, place in enumerate(getattr(island, name))
    }
    places |= {("ISLAND", "fire"): island.fire, ("ISLAND", "cave"): island.cave}
    places |= {("levels.CREW", index): place for index, place in enumerate(levels.CREW)}
    inland = landscape_of(island.coast, island.beach).inland
    for where, (x, z, *_) in places.items():
        if inland.at(x, z) < 0:
            yield Fault("this is in the sea", where)
