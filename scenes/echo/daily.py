"""The room of the day. Chance lays it out, and the planner has to win it before it is offered."""

from random import Random

from lanterne.rules import Beat

from .levels import Level

BAYS = 4  # from left to right, with a wall between each and the next
GAP = 90  # px


def room_of(seed: int) -> Level:
    dice, walls, patrols = Random(seed), [], []
    edges = [150 + bay * 160 + dice.randrange(-10, 11, 10) for bay in range(BAYS)]
    for left in edges:
        top = dice.randrange(100, 430, 10)
        walls += [(left, 0, 12, top), (left, top + GAP, 12, 600 - top - GAP)]
    for left in edges[:-1]:
        route = [(left + dice.choice((50, 110)), y) for y in dice.sample([90, 510], 2)]
        patrols.append(Beat(route, dice.randrange(45, 70, 5), dice.randrange(80, 110, 5)))
        walls.append((left + 55, dice.randrange(180, 400, 10), 60, 12))
    fragments = [(left + 85, dice.choice((45, 555))) for left in sorted(dice.sample(edges[:-1], 2))]
    start, crystal = ((x, dice.randrange(140, 500, 10)) for x in (70, 730))
    return Level(start, crystal, [*fragments], [*walls], patrols, par=25)
