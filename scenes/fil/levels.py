"""The levels are not drawn by hand: cave N grows from its number, the same on every machine."""

import math
from functools import lru_cache

from lanterne.algorithms import Puzzle, make_puzzle
from lanterne.rules import Impossible, phrase

from .tuning import CaveTuning

TRIES = 3000  # the usual tuning needs about 70


@lru_cache(maxsize=8)
def cave_number(number: int, tuning: CaveTuning) -> Puzzle:
    cells, rocks = tuning.size**2, range(tuning.fewest_rocks, tuning.most_rocks + 1)
    if not rocks:
        raise Impossible("cave.most_rocks", "it must not be below cave.fewest_rocks")
    if tuning.most_rocks >= cells:
        raise Impossible("cave.most_rocks", phrase("there are only {count} cells", cells))
    least, most = math.ceil(tuning.least_floor * cells), tuning.most_solutions
    if least > (room := cells - tuning.fewest_rocks):
        raise Impossible(
            "cave.least_floor", phrase("the rocks leave only {room} of {count} cells", room, cells)
        )
    if puzzle := make_puzzle(number, tuning.size, rocks, least, most, TRIES):
        return puzzle
    raise Impossible(
        "cave.least_floor", phrase("no cave so large has at most {count} solutions", most)
    )
